//! Sessions (MPI 5.0, section 11.3).

use crate::ffi::prelude::*;

#[mpi]
fn MPI_Group_from_session_pset(
    session: Session,
    pset_name: Text,
    newgroup: Out<Group>,
) -> Result<()>;

#[mpi]
fn MPI_Session_finalize(session: InOut<Session>) -> Result<()>;

#[mpi]
fn MPI_Session_get_info(session: Session, info_used: Out<Info>) -> Result<()>;

#[mpi]
fn MPI_Session_get_nth_pset(
    session: Session,
    info: Maybe<Info>,
    n: Natural,
    pset_len: InOut<Natural>,
    pset_name: OutSizedText,
) -> Result<()>;

#[mpi]
fn MPI_Session_get_num_psets(
    session: Session,
    info: Maybe<Info>,
    npset_names: Out<Natural>,
) -> Result<()>;

#[mpi]
fn MPI_Session_get_pset_info(session: Session, pset_name: Text, info: Out<Info>) -> Result<()>;

#[mpi(anytime, errors = errhandler)]
fn MPI_Session_init(info: Maybe<Info>, errhandler: Errhandler, session: Out<Session>)
-> Result<()>;
