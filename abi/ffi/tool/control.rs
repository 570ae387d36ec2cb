//! Control variables and their enumerations (MPI 5.0, sections 15.3.5 and 15.3.6).

use super::{Failure, Result, ToolObject, at, give, give_text, index_of, load, store, tool_object};
use crate::ffi::prelude::*;
use stride::base::settings::{self, ALL, Setting};
use stride::datatype::Basic;
use stride::object::Identity;

type MPI_T_enum = usize;
type MPI_T_cvar_handle = usize;

kind! {
    /// One more than the index of the setting whose words it lists.
    Enumeration(MPI_T_enum) -> usize,
    decode: |raw, _| Ok(raw),
    encode: |handle| Ok(handle),
}

kind! {
    ControlHandle(MPI_T_cvar_handle) -> usize,
    decode: |raw, _| Ok(raw),
    encode: |handle| Ok(handle),
}

/// What a handle of a control variable stands for.
struct Variable {
    identity: Identity,
    setting: &'static Setting,
}

tool_object!(Variable, "control variable", MPI_T_ERR_INVALID_HANDLE);

/// Settings shape what start-up builds and what ranks agree on, so they are fixed from then on.
fn are_fixed() -> bool {
    stride::bootstrap::job::current().is_some()
}

fn is_wide(setting: &Setting) -> bool {
    matches!(setting.kind, settings::Kind::Bytes(_))
}

fn words_of(enumtype: usize) -> Result<(&'static str, &'static [&'static str])> {
    match ALL.get(enumtype.wrapping_sub(1)).map(|setting| (setting.name, setting.kind)) {
        Some((name, settings::Kind::Word(words))) => Ok((name, words)),
        _ => Err(Failure(MPI_T_ERR_INVALID_HANDLE)),
    }
}

#[mpi(tool)]
fn MPI_T_enum_get_info(
    enumtype: Enumeration,
    num: Optional<Out<Natural>>,
    name: OutSizedText,
    name_len: Optional<InOut<Natural>>,
) -> Result<()> {
    let (setting, words) = words_of(enumtype)?;
    give(num, words.len())?;
    give_text(name, name_len, setting)
}

#[mpi(tool)]
fn MPI_T_enum_get_item(
    enumtype: Enumeration,
    indx: Int,
    value: Optional<Out<Int>>,
    name: OutSizedText,
    name_len: Optional<InOut<Natural>>,
) -> Result<()> {
    give_text(name, name_len, at(words_of(enumtype)?.1, indx)?)?;
    give(value, indx)
}

#[mpi(tool)]
fn MPI_T_cvar_get_num(num_cvar: Out<Natural>) -> Result<()> {
    Ok(num_cvar.set(ALL.len())?)
}

#[mpi(tool)]
fn MPI_T_cvar_get_index(name: Text, cvar_index: Out<Natural>) -> Result<()> {
    Ok(cvar_index.set(index_of(ALL.iter().map(|setting| setting.name), &name)?)?)
}

#[mpi(tool)]
fn MPI_T_cvar_get_info(
    cvar_index: Int,
    name: OutSizedText,
    name_len: Optional<InOut<Natural>>,
    verbosity: Optional<Out<Int>>,
    datatype: Optional<Out<Datatype>>,
    enumtype: Optional<Out<Enumeration>>,
    desc: OutSizedText,
    desc_len: Optional<InOut<Natural>>,
    bind: Optional<Out<Int>>,
    scope: Optional<Out<Int>>,
) -> Result<()> {
    let (setting, enumeration) = (at(ALL, cvar_index)?, cvar_index as usize + 1);
    give_text(name, name_len, setting.name)?;
    give_text(desc, desc_len, setting.help)?;
    give(verbosity, MPI_T_VERBOSITY_USER_BASIC)?;
    give(
        datatype,
        Datatype::of(if is_wide(setting) { Basic::UnsignedLongLong } else { Basic::Int }),
    )?;
    give(enumtype, words_of(enumeration).map_or(MPI_T_ENUM_NULL, |_| enumeration))?;
    give(bind, MPI_T_BIND_NO_OBJECT)?;
    let writable = if setting.agreed { MPI_T_SCOPE_ALL_EQ } else { MPI_T_SCOPE_LOCAL };
    give(scope, if are_fixed() { MPI_T_SCOPE_READONLY } else { writable })
}

#[mpi(tool)]
fn MPI_T_cvar_handle_alloc(
    cvar_index: Int,
    _obj_handle: Pointer,
    handle: Out<ControlHandle>,
    count: Out<Natural>,
) -> Result<()> {
    let variable = Variable { identity: Identity::default(), setting: at(ALL, cvar_index)? };
    handle.set(variable.into_handle()?)?;
    Ok(count.set(1)?)
}

#[mpi(tool)]
fn MPI_T_cvar_handle_free(handle: InOut<ControlHandle>) -> Result<()> {
    Variable::find(handle.get()?)?.free(&handle)
}

#[mpi(tool)]
fn MPI_T_cvar_read(handle: ControlHandle, buf: OutBuffer) -> Result<()> {
    let setting = Variable::find(handle)?.setting;
    match is_wide(setting) {
        true => store(buf, &(setting.get() as u64).to_ne_bytes()),
        false => store(buf, &(setting.get() as i32).to_ne_bytes()),
    }
}

#[mpi(tool)]
fn MPI_T_cvar_write(handle: ControlHandle, buf: InBuffer) -> Result<()> {
    let setting = Variable::find(handle)?.setting;
    let value = match is_wide(setting) {
        true => i64::from_ne_bytes(load(buf)?),
        false => i32::from_ne_bytes(load(buf)?).into(),
    };
    if are_fixed() && value != setting.get() as i64 {
        return Err(Failure(MPI_T_ERR_CVAR_SET_NEVER));
    }
    setting.set(value).then_some(()).ok_or(Failure(MPI_T_ERR_INVALID))
}
