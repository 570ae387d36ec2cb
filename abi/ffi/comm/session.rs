//! Sessions (MPI 5.0, section 11.3).

use crate::ffi::prelude::*;
use stride::object::Holder;
use stride::world;

#[mpi(anytime, threaded, errors = errhandler)]
fn MPI_Session_init(
    info: Maybe<Info>,
    errhandler: Maybe<Errhandler>,
    session: Out<Session>,
) -> Result<()> {
    session.clear();
    let handler = errhandler.unwrap_or_else(Errhandler::fatal).for_holder(Holder::Session)?;
    session.set(world::open_session(info.as_deref(), handler)?)
}

#[mpi]
fn MPI_Session_finalize(session: InOut<Session>) -> Result<()> {
    world::close_session(&*session.get()?)?;
    session.clear();
    Ok(())
}

#[mpi]
fn MPI_Session_get_info(session: Session, info_used: Out<Info>) -> Result<()> {
    info_used.set(session.info())
}

#[mpi]
fn MPI_Session_get_num_psets(
    _session: Session,
    _info: Maybe<Info>,
    npset_names: Out<Natural>,
) -> Result<()> {
    npset_names.set(Session::PROCESS_SETS.len())
}

#[mpi]
fn MPI_Session_get_nth_pset(
    _session: Session,
    _info: Maybe<Info>,
    n: Natural,
    pset_len: InOut<Natural>,
    pset_name: OutSizedText,
) -> Result<()> {
    let sets = Session::PROCESS_SETS;
    ensure!(n < sets.len(), Arg, "n is {n}, but there are {} process sets", sets.len());
    pset_name.exchange(sets[n], &pset_len)
}

#[mpi]
fn MPI_Session_get_pset_info(session: Session, pset_name: Text, info: Out<Info>) -> Result<()> {
    info.set(session.set_info(&pset_name)?)
}

#[mpi]
fn MPI_Group_from_session_pset(
    session: Session,
    pset_name: Text,
    newgroup: Out<Group>,
) -> Result<()> {
    newgroup.set(session.group(&pset_name)?)
}
