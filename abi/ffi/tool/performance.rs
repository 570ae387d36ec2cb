//! Performance variables (MPI 5.0, section 15.3.7).

use super::control::Enumeration;
use super::{Failure, Result, ToolObject, at, give, give_text, index_of, load, store, tool_object};
use crate::ffi::prelude::*;
use std::cell::Cell;
use stride::datatype::Basic;
use stride::object::Identity;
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

#[derive(Default)]
struct PvarSession {
    identity: Identity,
}

tool_object!(PvarSession, "session of performance variables", MPI_T_ERR_INVALID_SESSION);

impl PvarSession {
    fn owns(&self, meter: &Meter) -> bool {
        std::ptr::eq(self, &*meter.session)
    }

    fn meters(&self) -> impl Iterator<Item = Rc<Meter>> {
        Meter::table().live().into_iter().filter(|meter| self.owns(meter))
    }

    fn meter(&self, handle: usize) -> Result<Rc<Meter>> {
        let meter = Meter::find(handle)?;
        self.owns(&meter).then_some(meter).ok_or(Failure(Meter::INVALID))
    }
}

/// One handle's view of a counter, which advances only while it is started.
struct Meter {
    identity: Identity,
    session: Rc<PvarSession>,
    counter: &'static Counter,
    earlier: Cell<u64>,
    started_at: Cell<Option<u64>>,
}

tool_object!(Meter, "performance variable", MPI_T_ERR_INVALID_HANDLE);

impl Meter {
    fn read(&self) -> u64 {
        let since = self.started_at.get().map_or(0, |at| self.counter.get().wrapping_sub(at));
        self.earlier.get().wrapping_add(since)
    }

    fn set(&self, value: u64, is_started: bool) {
        self.earlier.set(value);
        self.started_at.set(is_started.then(|| self.counter.get()));
    }

    fn write(&self, value: u64) {
        self.set(value, self.started_at.get().is_some());
    }
}

fn with_each(session: usize, handle: usize, change: impl Fn(&Meter)) -> Result<()> {
    let session = PvarSession::find(session)?;
    match handle {
        MPI_T_PVAR_ALL_HANDLES => session.meters().for_each(|meter| change(&meter)),
        _ => change(&*session.meter(handle)?),
    }
    Ok(())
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
    Ok(session.set(PvarSession::default().into_handle()?)?)
}

#[mpi(tool)]
fn MPI_T_pvar_session_free(session: InOut<MeterSession>) -> Result<()> {
    let found = PvarSession::find(session.get()?)?;
    for meter in found.meters() {
        meter.release();
    }
    found.free(&session)
}

#[mpi(tool)]
fn MPI_T_pvar_handle_alloc(
    session: MeterSession,
    pvar_index: Int,
    _obj_handle: Pointer,
    handle: Out<MeterHandle>,
    count: Out<Natural>,
) -> Result<()> {
    let meter = Meter {
        identity: Identity::default(),
        counter: at(ALL, pvar_index)?,
        session: PvarSession::find(session)?,
        earlier: Cell::new(0),
        started_at: Cell::new(None),
    };
    handle.set(meter.into_handle()?)?;
    Ok(count.set(1)?)
}

#[mpi(tool)]
fn MPI_T_pvar_handle_free(session: MeterSession, handle: InOut<MeterHandle>) -> Result<()> {
    PvarSession::find(session)?.meter(handle.get()?)?.free(&handle)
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
    store(buf, &PvarSession::find(session)?.meter(handle)?.read().to_ne_bytes())
}

#[mpi(tool)]
fn MPI_T_pvar_write(session: MeterSession, handle: MeterHandle, buf: InBuffer) -> Result<()> {
    let meter = PvarSession::find(session)?.meter(handle)?;
    load(buf).map(|bytes| meter.write(u64::from_ne_bytes(bytes)))
}

#[mpi(tool)]
fn MPI_T_pvar_readreset(session: MeterSession, handle: MeterHandle, buf: OutBuffer) -> Result<()> {
    MPI_T_pvar_read(session, handle, buf)?;
    MPI_T_pvar_reset(session, handle)
}
