//! One-sided transfers (MPI 5.0, section 12.3).

use super::fast_path;
use crate::ffi::prelude::*;
use stride::datatype::{Buffer, BuiltinOp};
use stride::rma::TargetBuffer;

#[inline(always)]
fn remote_end(
    rank: Option<usize>,
    disp: isize,
    count: usize,
    datatype: &Datatype,
) -> TargetBuffer<'_> {
    TargetBuffer { rank, disp, count, datatype }
}

/// With `MPI_NO_OP` the origin's arguments are ignored, whatever they are.
#[inline(always)]
fn takes_operand(op: &Op) -> bool {
    op.builtin() != Some(BuiltinOp::NoOp)
}

#[inline(always)]
fn unless_ignored(op: &Op, datatype: &Unchecked<Datatype>) -> Result<Option<Rc<Datatype>>> {
    takes_operand(op).then(|| datatype.get()).transpose()
}

#[inline(always)]
fn typed(
    at: UserBuffer,
    count: usize,
    datatype: Option<&Datatype>,
) -> Result<Option<(Buffer, &Datatype)>> {
    datatype.map(|datatype| Ok((at.of(count, datatype)?, datatype))).transpose()
}

#[mpi(large, fast_path = accumulate)]
fn MPI_Accumulate(
    origin_addr: InBuffer,
    origin_count: Count,
    origin_datatype: Datatype,
    target_rank: Rank,
    target_disp: Address,
    target_count: Count,
    target_datatype: Datatype,
    op: Op,
    win: Win,
) -> Result<()> {
    let operand = (origin_addr.of(origin_count, &origin_datatype)?, &*origin_datatype);
    let remote_end = remote_end(target_rank, target_disp, target_count, &target_datatype);
    win.accumulate(Some(operand), None, remote_end, &op).map(drop)
}

#[mpi]
fn MPI_Compare_and_swap(
    origin_addr: InBuffer,
    compare_addr: InBuffer,
    result_addr: OutBuffer,
    datatype: Datatype,
    target_rank: Rank,
    target_disp: Address,
    win: Win,
) -> Result<()> {
    let (new, expected) = (origin_addr.of(1, &datatype)?, compare_addr.of(1, &datatype)?);
    let result = result_addr.of(1, &datatype)?;
    win.compare_and_swap(
        [&new, &expected, &result],
        remote_end(target_rank, target_disp, 1, &datatype),
    )
}

#[mpi(fast_path = fetch_and_op)]
fn MPI_Fetch_and_op(
    origin_addr: InBuffer,
    result_addr: OutBuffer,
    datatype: Datatype,
    target_rank: Rank,
    target_disp: Address,
    op: Op,
    win: Win,
) -> Result<()> {
    ensure!(datatype.basic().is_some(), Type, "the datatype must be a predefined one");
    let operand = typed(origin_addr, 1, takes_operand(&op).then_some(&datatype))?;
    let result = typed(result_addr, 1, Some(&datatype))?;
    win.accumulate(operand, result, remote_end(target_rank, target_disp, 1, &datatype), &op)
        .map(drop)
}

#[mpi(large, fast_path = get)]
fn MPI_Get(
    origin_addr: OutBuffer,
    origin_count: Count,
    origin_datatype: Datatype,
    target_rank: Rank,
    target_disp: Address,
    target_count: Count,
    target_datatype: Datatype,
    win: Win,
) -> Result<()> {
    let remote_end = remote_end(target_rank, target_disp, target_count, &target_datatype);
    win.get(origin_addr.of(origin_count, &origin_datatype)?, remote_end).map(drop)
}

#[mpi(large)]
fn MPI_Get_accumulate(
    origin_addr: InBuffer,
    origin_count: Count,
    origin_datatype: Unchecked<Datatype>,
    result_addr: OutBuffer,
    result_count: Count,
    result_datatype: Datatype,
    target_rank: Rank,
    target_disp: Address,
    target_count: Count,
    target_datatype: Datatype,
    op: Op,
    win: Win,
) -> Result<()> {
    let origin_datatype = unless_ignored(&op, &origin_datatype)?;
    let operand = typed(origin_addr, origin_count, origin_datatype.as_deref())?;
    let result = typed(result_addr, result_count, Some(&result_datatype))?;
    let remote_end = remote_end(target_rank, target_disp, target_count, &target_datatype);
    win.accumulate(operand, result, remote_end, &op).map(drop)
}

#[mpi(large, fast_path = put)]
fn MPI_Put(
    origin_addr: InBuffer,
    origin_count: Count,
    origin_datatype: Datatype,
    target_rank: Rank,
    target_disp: Address,
    target_count: Count,
    target_datatype: Datatype,
    win: Win,
) -> Result<()> {
    let remote_end = remote_end(target_rank, target_disp, target_count, &target_datatype);
    win.put(origin_addr.of(origin_count, &origin_datatype)?, remote_end).map(drop)
}

#[mpi(large)]
fn MPI_Raccumulate(
    origin_addr: InBuffer,
    origin_count: Count,
    origin_datatype: Datatype,
    target_rank: Rank,
    target_disp: Address,
    target_count: Count,
    target_datatype: Datatype,
    op: Op,
    win: Win,
    request: Out<Request>,
) -> Result<()> {
    let operand = (origin_addr.of(origin_count, &origin_datatype)?, &*origin_datatype);
    let remote_end = remote_end(target_rank, target_disp, target_count, &target_datatype);
    request.set(win.accumulate(Some(operand), None, remote_end, &op)?.into_request()?)
}

#[mpi(large)]
fn MPI_Rget(
    origin_addr: OutBuffer,
    origin_count: Count,
    origin_datatype: Datatype,
    target_rank: Rank,
    target_disp: Address,
    target_count: Count,
    target_datatype: Datatype,
    win: Win,
    request: Out<Request>,
) -> Result<()> {
    let remote_end = remote_end(target_rank, target_disp, target_count, &target_datatype);
    request
        .set(win.get(origin_addr.of(origin_count, &origin_datatype)?, remote_end)?.into_request()?)
}

#[mpi(large)]
fn MPI_Rget_accumulate(
    origin_addr: InBuffer,
    origin_count: Count,
    origin_datatype: Unchecked<Datatype>,
    result_addr: OutBuffer,
    result_count: Count,
    result_datatype: Datatype,
    target_rank: Rank,
    target_disp: Address,
    target_count: Count,
    target_datatype: Datatype,
    op: Op,
    win: Win,
    request: Out<Request>,
) -> Result<()> {
    let origin_datatype = unless_ignored(&op, &origin_datatype)?;
    let operand = typed(origin_addr, origin_count, origin_datatype.as_deref())?;
    let result = typed(result_addr, result_count, Some(&result_datatype))?;
    let remote_end = remote_end(target_rank, target_disp, target_count, &target_datatype);
    request.set(win.accumulate(operand, result, remote_end, &op)?.into_request()?)
}

#[mpi(large)]
fn MPI_Rput(
    origin_addr: InBuffer,
    origin_count: Count,
    origin_datatype: Datatype,
    target_rank: Rank,
    target_disp: Address,
    target_count: Count,
    target_datatype: Datatype,
    win: Win,
    request: Out<Request>,
) -> Result<()> {
    let remote_end = remote_end(target_rank, target_disp, target_count, &target_datatype);
    request
        .set(win.put(origin_addr.of(origin_count, &origin_datatype)?, remote_end)?.into_request()?)
}
