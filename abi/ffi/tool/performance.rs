//! Performance variables (MPI 5.0, section 15.3.7).

use super::control::Enumeration;
use super::{Failure, Handles, Result, at, give, give_text, index_of, load, store};
use crate::ffi::prelude::*;
use stride::base::lock::Global;
use stride::datatype::Basic;
use stride::progress::counters::{ALL, Counter};

type MPI_T_pvar_session = usize;
type MPI_T_pvar_handle = usize;

kind! {
    MeterSession(MPI_T_pvar_session) -> usize,
    decode: |raw, _| Ok(raw),
    encode: |handle| Ok(handle),
}

kind! {
    MeterHandle(MPI_T_pvar_handle) -> usize,
    decode: |raw, _| Ok(raw),
    encode: |handle| Ok(handle),
}

/// One handle's view of a counter, which advances only while it is started.
struct Meter {
    counter: &'static Counter,
    earlier: u64,
    started_at: Option<u64>,
}

impl Meter {
    fn read(&self) -> u64 {
        self.earlier
            .wrapping_add(self.started_at.map_or(0, |at| self.counter.get().wrapping_sub(at)))
    }

    fn set(&mut self, value: u64, is_started: bool) {
        (self.earlier, self.started_at) = (value, is_started.then(|| self.counter.get()));
    }

    fn write(&mut self, value: u64) {
        self.set(value, self.started_at.is_some());
    }
}

// SAFETY: used only inside the engine.
static SESSIONS: Global<Handles<Handles<Meter>>> =
    unsafe { Global::new(Handles::new(MPI_T_ERR_INVALID_SESSION)) };

fn with_one(
    session: usize,
    handle: usize,
    work: impl FnOnce(&mut Meter) -> Result<()>,
) -> Result<()> {
    SESSIONS.with(session, |meters| meters.with(handle, work))
}

fn with_each(session: usize, handle: usize, change: impl Fn(&mut Meter)) -> Result<()> {
    SESSIONS.with(session, |meters| {
        let mut meters = meters.objects.borrow_mut();
        match handle {
            MPI_T_PVAR_ALL_HANDLES => meters.values_mut().for_each(change),
            _ => change(meters.get_mut(&handle).ok_or(Failure(MPI_T_ERR_INVALID_HANDLE))?),
        }
        Ok(())
    })
}

#[mpi(tool)]
fn MPI_T_pvar_get_num(num_pvar: Out<Natural>) -> Result<()> {
    Ok(num_pvar.set(ALL.len())?)
}

#[mpi(tool)]
fn MPI_T_pvar_get_index(name: Text, var_class: Int, pvar_index: Out<Natural>) -> Result<()> {
    let counters = if var_class == MPI_T_PVAR_CLASS_COUNTER { ALL } else { &[] };
    Ok(pvar_index.set(index_of(counters.iter().map(|counter| counter.name), &name)?)?)
}

#[mpi(tool)]
fn MPI_T_pvar_get_info(
    pvar_index: Int,
    name: OutSizedText,
    name_len: Optional<InOut<Natural>>,
    verbosity: Optional<Out<Int>>,
    var_class: Optional<Out<Int>>,
    datatype: Optional<Out<Datatype>>,
    enumtype: Optional<Out<Enumeration>>,
    desc: OutSizedText,
    desc_len: Optional<InOut<Natural>>,
    bind: Optional<Out<Int>>,
    readonly: Optional<Out<Flag>>,
    continuous: Optional<Out<Flag>>,
    atomic: Optional<Out<Flag>>,
) -> Result<()> {
    let counter = at(ALL, pvar_index)?;
    give_text(name, name_len, counter.name)?;
    give_text(desc, desc_len, counter.help)?;
    give(verbosity, MPI_T_VERBOSITY_USER_BASIC)?;
    give(var_class, MPI_T_PVAR_CLASS_COUNTER)?;
    give(datatype, Datatype::of(Basic::UnsignedLongLong))?;
    give(enumtype, MPI_T_ENUM_NULL)?;
    give(bind, MPI_T_BIND_NO_OBJECT)?;
    give(readonly, false)?;
    give(continuous, false)?;
    give(atomic, true)
}

#[mpi(tool)]
fn MPI_T_pvar_session_create(session: Out<MeterSession>) -> Result<()> {
    Ok(session.set(SESSIONS.insert(Handles::new(MPI_T_ERR_INVALID_HANDLE)))?)
}

#[mpi(tool)]
fn MPI_T_pvar_session_free(session: InOut<MeterSession>) -> Result<()> {
    SESSIONS.free(&session)
}

#[mpi(tool)]
fn MPI_T_pvar_handle_alloc(
    session: MeterSession,
    pvar_index: Int,
    _obj_handle: Pointer,
    handle: Out<MeterHandle>,
    count: Out<Natural>,
) -> Result<()> {
    let meter = Meter { counter: at(ALL, pvar_index)?, earlier: 0, started_at: None };
    handle.set(SESSIONS.with(session, |meters| Ok(meters.insert(meter)))?)?;
    Ok(count.set(1)?)
}

#[mpi(tool)]
fn MPI_T_pvar_handle_free(session: MeterSession, handle: InOut<MeterHandle>) -> Result<()> {
    SESSIONS.with(session, |meters| meters.free(&handle))
}

#[mpi(tool)]
fn MPI_T_pvar_start(session: MeterSession, handle: MeterHandle) -> Result<()> {
    with_each(session, handle, |meter| meter.set(meter.read(), true))
}

#[mpi(tool)]
fn MPI_T_pvar_stop(session: MeterSession, handle: MeterHandle) -> Result<()> {
    with_each(session, handle, |meter| meter.set(meter.read(), false))
}

#[mpi(tool)]
fn MPI_T_pvar_reset(session: MeterSession, handle: MeterHandle) -> Result<()> {
    with_each(session, handle, |meter| meter.write(0))
}

#[mpi(tool)]
fn MPI_T_pvar_read(session: MeterSession, handle: MeterHandle, buf: OutBuffer) -> Result<()> {
    with_one(session, handle, |meter| store(buf, &meter.read().to_ne_bytes()))
}

#[mpi(tool)]
fn MPI_T_pvar_write(session: MeterSession, handle: MeterHandle, buf: InBuffer) -> Result<()> {
    with_one(session, handle, |meter| load(buf).map(|bytes| meter.write(u64::from_ne_bytes(bytes))))
}

#[mpi(tool)]
fn MPI_T_pvar_readreset(session: MeterSession, handle: MeterHandle, buf: OutBuffer) -> Result<()> {
    MPI_T_pvar_read(session, handle, buf)?;
    MPI_T_pvar_reset(session, handle)
}
