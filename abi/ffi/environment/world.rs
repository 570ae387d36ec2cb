//! Start and end (MPI 5.0, sections 11.2 and 11.4), and a process's place in a communicator.

use crate::ffi::prelude::*;
use stride::world::{self, ThreadLevel};

kind! {
    Threading(c_int) -> ThreadLevel,
    decode: |raw, parameter| match raw {
        MPI_THREAD_SINGLE => Ok(ThreadLevel::Single),
        MPI_THREAD_FUNNELED => Ok(ThreadLevel::Funneled),
        MPI_THREAD_SERIALIZED => Ok(ThreadLevel::Serialized),
        MPI_THREAD_MULTIPLE => Ok(ThreadLevel::Multiple),
        _ => Err(parameter.rejects(Class::Arg, raw as isize, "it must be an MPI_THREAD_ level")),
    },
    encode: |level| Ok(match level {
        ThreadLevel::Single => MPI_THREAD_SINGLE,
        ThreadLevel::Funneled => MPI_THREAD_FUNNELED,
        ThreadLevel::Serialized => MPI_THREAD_SERIALIZED,
        ThreadLevel::Multiple => MPI_THREAD_MULTIPLE,
    }),
}

#[mpi(anytime)]
fn MPI_Init(_argc: Optional<InOut<Int>>, _argv: Optional<InOut<Words>>) -> Result<()> {
    MPI_Init_thread(None, None, ThreadLevel::Single, None)
}

#[mpi(anytime)]
fn MPI_Init_thread(
    _argc: Optional<InOut<Int>>,
    _argv: Optional<InOut<Words>>,
    required: Threading,
    provided: Optional<Out<Threading>>,
) -> Result<()> {
    world::init(required)?;
    provided.map_or(Ok(()), |provided| provided.set(world::thread_level()))
}

#[mpi(anytime)]
fn MPI_Finalize() -> Result<()> {
    // Another library may have been opened since the start.
    stride::tools::second_mpi::warn();
    world::finalize()
}

#[mpi(anytime, unlocked)]
fn MPI_Initialized(flag: Out<Flag>) -> Result<()> {
    flag.set(world::is_initialized())
}

#[mpi(anytime, unlocked)]
fn MPI_Finalized(flag: Out<Flag>) -> Result<()> {
    flag.set(world::is_finalized())
}

#[mpi(unlocked)]
fn MPI_Query_thread(provided: Out<Threading>) -> Result<()> {
    provided.set(world::thread_level())
}

#[mpi(unlocked)]
fn MPI_Is_thread_main(flag: Out<Flag>) -> Result<()> {
    flag.set(world::is_main_thread())
}

/// Ends the whole job whatever the communicator, even one that is not valid.
#[mpi(anytime, unlocked)]
fn MPI_Abort(_comm: Unchecked<Comm>, errorcode: Int) -> Result<()> {
    let message = format!("MPI_Abort was called with error code {errorcode}");
    stride::base::call::concurrently("MPI_Abort", || boundary::end_job(errorcode, &message))
}

// These two take the lock when it is on, as another thread may be growing the table. When it is off
// they write nothing that matters, since programs call them from any thread at any level.

#[mpi]
fn MPI_Comm_rank(comm: Unchecked<Comm>, rank: Out<Member>) -> Result<()> {
    rank.set(comm.peek(|comm| comm.rank())?)
}

#[mpi]
fn MPI_Comm_size(comm: Unchecked<Comm>, size: Out<Natural>) -> Result<()> {
    size.set(comm.peek(|comm| comm.size())?)
}
