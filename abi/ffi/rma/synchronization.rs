//! Epochs (MPI 5.0, section 12.5).

use super::fast_path;
use crate::ffi::prelude::*;
use stride::rma::LockKind;

/// An assertion that means nothing to the call is ignored, as other libraries ignore it.
fn has_assertion(assert: c_int, wanted: c_int) -> Result<bool> {
    let all = MPI_MODE_NOCHECK
        | MPI_MODE_NOSTORE
        | MPI_MODE_NOPUT
        | MPI_MODE_NOPRECEDE
        | MPI_MODE_NOSUCCEED;
    ensure!(
        assert & !all == 0,
        Assert,
        "assert is {assert:#x}, which is not made of MPI_MODE_ flags"
    );
    Ok(assert & wanted != 0)
}

#[mpi]
fn MPI_Win_complete(win: Win) -> Result<()> {
    win.complete()
}

#[mpi]
fn MPI_Win_fence(assert: Int, win: Win) -> Result<()> {
    win.fence(has_assertion(assert, MPI_MODE_NOSUCCEED)?)
}

#[mpi(fast_path = flush)]
fn MPI_Win_flush(rank: Rank, win: Win) -> Result<()> {
    rank.map_or(Ok(()), |rank| win.flush(rank, true))
}

#[mpi]
fn MPI_Win_flush_all(win: Win) -> Result<()> {
    win.flush_all(true)
}

#[mpi(fast_path = flush_local)]
fn MPI_Win_flush_local(rank: Rank, win: Win) -> Result<()> {
    rank.map_or(Ok(()), |rank| win.flush(rank, false))
}

#[mpi]
fn MPI_Win_flush_local_all(win: Win) -> Result<()> {
    win.flush_all(false)
}

#[mpi]
fn MPI_Win_lock(lock_type: Int, rank: Rank, assert: Int, win: Win) -> Result<()> {
    let kind = match lock_type {
        MPI_LOCK_SHARED => LockKind::Shared,
        MPI_LOCK_EXCLUSIVE => LockKind::Exclusive,
        _ => {
            return Err(error!(Locktype, "lock_type is {lock_type}")
                .with_hint("it must be MPI_LOCK_SHARED or MPI_LOCK_EXCLUSIVE"));
        }
    };
    let is_promised = has_assertion(assert, MPI_MODE_NOCHECK)?;
    rank.map_or(Ok(()), |rank| win.lock(kind, rank, is_promised))
}

#[mpi]
fn MPI_Win_lock_all(assert: Int, win: Win) -> Result<()> {
    win.lock_all(has_assertion(assert, MPI_MODE_NOCHECK)?)
}

#[mpi]
fn MPI_Win_post(group: Group, assert: Int, win: Win) -> Result<()> {
    win.post(&group, has_assertion(assert, MPI_MODE_NOCHECK)?)
}

#[mpi]
fn MPI_Win_start(group: Group, assert: Int, win: Win) -> Result<()> {
    win.start(&group, has_assertion(assert, MPI_MODE_NOCHECK)?)
}

#[mpi]
fn MPI_Win_sync(win: Win) -> Result<()> {
    win.sync();
    Ok(())
}

#[mpi]
fn MPI_Win_test(win: Win, flag: Out<Flag>) -> Result<()> {
    flag.set(win.test()?)
}

#[mpi]
fn MPI_Win_unlock(rank: Rank, win: Win) -> Result<()> {
    rank.map_or(Ok(()), |rank| win.unlock(rank))
}

#[mpi]
fn MPI_Win_unlock_all(win: Win) -> Result<()> {
    win.unlock_all()
}

#[mpi]
fn MPI_Win_wait(win: Win) -> Result<()> {
    win.wait()
}
