//! Info objects (MPI 5.0, chapter 10). All of these may be called at any time.

use crate::ffi::prelude::*;

fn limited(text: String, parameter: Parameter, class: Class, limit: c_int) -> Result<String> {
    let length = text.len();
    if length > limit as usize {
        let message = format_args!("{parameter} has {length} characters, and the limit is {limit}");
        return Err(Error::new(class, message));
    }
    Ok(text)
}

kind! {
    InfoKey(*const c_char) -> String,
    decode: |raw, parameter| {
        ensure!(!raw.is_null(), InfoKey, "{parameter} is a null pointer");
        // SAFETY: the same promise.
        let key = unsafe { Text::decode(raw, parameter) }?;
        ensure!(!key.is_empty(), InfoKey, "{parameter} is empty");
        limited(key, parameter, Class::InfoKey, MPI_MAX_INFO_KEY)
    },
}

kind! {
    InfoValue(*const c_char) -> String,
    decode: |raw, parameter| {
        ensure!(!raw.is_null(), InfoValue, "{parameter} is a null pointer");
        // SAFETY: the same promise.
        limited(unsafe { Text::decode(raw, parameter) }?, parameter, Class::InfoValue, MPI_MAX_INFO_VAL)
    },
}

/// A key that fills the buffer of `MPI_Info_get_nthkey` also stands for a longer one that was cut to it.
fn whole_key(info: &Info, key: &str) -> String {
    let may_be_cut = key.len() == MPI_MAX_INFO_KEY as usize - 1 && info.get(key).is_none();
    let entries = if may_be_cut { info.entries() } else { Vec::new() };
    let mut keys = entries.into_iter().map(|entry| entry.0);
    keys.find(|whole| whole.starts_with(key)).unwrap_or_else(|| key.into())
}

#[mpi(concurrent)]
fn MPI_Info_create(info: Out<Info>) -> Result<()> {
    info.set(Arc::default())
}

/// The process's own arguments are known without `argv`. The result is the same at any time.
#[mpi(concurrent)]
fn MPI_Info_create_env(_argc: Int, _argv: InOutArray<Word>, info: Out<Info>) -> Result<()> {
    let environment = Info::default();
    stride::world::describe_command(&environment);
    info.set(Arc::new(environment))
}

#[mpi(concurrent)]
fn MPI_Info_dup(info: Info, newinfo: Out<Info>) -> Result<()> {
    newinfo.set(Arc::new(info.duplicate()))
}

#[mpi(concurrent)]
fn MPI_Info_free(info: InOut<Info>) -> Result<()> {
    ensure!(info.get()?.release(), Info, "MPI_INFO_ENV cannot be freed");
    info.clear();
    Ok(())
}

#[mpi(concurrent)]
fn MPI_Info_set(info: Info, key: InfoKey, value: InfoValue) -> Result<()> {
    info.set(&key, &value);
    Ok(())
}

#[mpi(concurrent)]
fn MPI_Info_delete(info: Info, key: InfoKey) -> Result<()> {
    ensure!(info.delete(&whole_key(&info, &key)), InfoNokey, "the info object has no key {key:?}");
    Ok(())
}

/// Sets `flag`, and reports the value if there is one.
fn look_up(
    info: &Info,
    key: &str,
    flag: Out<Flag>,
    report: impl FnOnce(&str) -> Result<()>,
) -> Result<()> {
    let value = info.get(&whole_key(info, key));
    flag.set(value.is_some())?;
    value.as_deref().map_or(Ok(()), report)
}

#[mpi(concurrent)]
fn MPI_Info_get_string(
    info: Info,
    key: InfoKey,
    buflen: InOut<Natural>,
    value: OutSizedText,
    flag: Out<Flag>,
) -> Result<()> {
    look_up(&info, &key, flag, |text| value.exchange(text, &buflen))
}

#[mpi(concurrent)]
fn MPI_Info_get(
    info: Info,
    key: InfoKey,
    valuelen: Natural,
    value: OutSizedText,
    flag: Out<Flag>,
) -> Result<()> {
    look_up(&info, &key, flag, |text| {
        // Programs give the size of a buffer of `MPI_MAX_INFO_VAL`, since the peers' values are
        // shorter. Our own, such as a file's name, need not be.
        let is_size = valuelen == MPI_MAX_INFO_VAL as usize && text.len() > valuelen;
        value.set(text, valuelen + usize::from(!is_size))
    })
}

#[mpi(concurrent)]
fn MPI_Info_get_valuelen(
    info: Info,
    key: InfoKey,
    valuelen: Out<Natural>,
    flag: Out<Flag>,
) -> Result<()> {
    look_up(&info, &key, flag, |text| valuelen.set(text.len()))
}

#[mpi(concurrent)]
fn MPI_Info_get_nkeys(info: Info, nkeys: Out<Natural>) -> Result<()> {
    nkeys.set(info.key_count())
}

#[mpi(concurrent)]
fn MPI_Info_get_nthkey(info: Info, n: Natural, key: OutText<MPI_MAX_INFO_KEY>) -> Result<()> {
    let beyond = || error!(Arg, "n is {n}, and the info object has {} keys", info.key_count());
    key.set(&info.nth_key(n).ok_or_else(beyond)?);
    Ok(())
}
