//! The fields of a status (MPI 5.0, sections 3.2.5, 3.8.4 and 13.3).

use crate::ffi::prelude::*;

#[mpi(anytime, unlocked)]
fn MPI_Status_get_source(status: InStatus, source: Out<Int>) -> Result<()> {
    source.set(status.MPI_SOURCE)
}

#[mpi(anytime, unlocked)]
fn MPI_Status_set_source(status: InOutStatus, source: Int) -> Result<()> {
    status.MPI_SOURCE = source;
    Ok(())
}

#[mpi(anytime, unlocked)]
fn MPI_Status_get_tag(status: InStatus, tag: Out<Int>) -> Result<()> {
    tag.set(status.MPI_TAG)
}

#[mpi(anytime, unlocked)]
fn MPI_Status_set_tag(status: InOutStatus, tag: Int) -> Result<()> {
    status.MPI_TAG = tag;
    Ok(())
}

#[mpi(anytime, unlocked)]
fn MPI_Status_get_error(status: InStatus, error: Out<Int>) -> Result<()> {
    error.set(status.MPI_ERROR)
}

#[mpi(anytime, unlocked)]
fn MPI_Status_set_error(status: InOutStatus, error: Int) -> Result<()> {
    status.MPI_ERROR = error;
    Ok(())
}

#[mpi(anytime, unlocked)]
fn MPI_Test_cancelled(status: InStatus, flag: Out<Flag>) -> Result<()> {
    flag.set(status.is_cancelled())
}

#[mpi(anytime, unlocked)]
fn MPI_Status_set_cancelled(status: InOutStatus, flag: Flag) -> Result<()> {
    status.set_hidden(status.bytes(), flag);
    Ok(())
}
