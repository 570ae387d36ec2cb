//! Epochs (MPI 5.0, section 12.5).

use crate::ffi::prelude::*;

#[mpi]
fn MPI_Win_complete(win: Win) -> Result<()>;

#[mpi]
fn MPI_Win_fence(assert: Int, win: Win) -> Result<()>;

#[mpi]
fn MPI_Win_flush(rank: Rank, win: Win) -> Result<()>;

#[mpi]
fn MPI_Win_flush_all(win: Win) -> Result<()>;

#[mpi]
fn MPI_Win_flush_local(rank: Rank, win: Win) -> Result<()>;

#[mpi]
fn MPI_Win_flush_local_all(win: Win) -> Result<()>;

#[mpi]
fn MPI_Win_lock(lock_type: Int, rank: Rank, assert: Int, win: Win) -> Result<()>;

#[mpi]
fn MPI_Win_lock_all(assert: Int, win: Win) -> Result<()>;

#[mpi]
fn MPI_Win_post(group: Group, assert: Int, win: Win) -> Result<()>;

#[mpi]
fn MPI_Win_start(group: Group, assert: Int, win: Win) -> Result<()>;

#[mpi]
fn MPI_Win_sync(win: Win) -> Result<()>;

#[mpi]
fn MPI_Win_test(win: Win, flag: Out<Flag>) -> Result<()>;

#[mpi]
fn MPI_Win_unlock(rank: Rank, win: Win) -> Result<()>;

#[mpi]
fn MPI_Win_unlock_all(win: Win) -> Result<()>;

#[mpi]
fn MPI_Win_wait(win: Win) -> Result<()>;
