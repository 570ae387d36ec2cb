//! Transfers of plain arrays that have one count and datatype at both ends, and flushes that have
//! nothing to wait for. Each does nothing and gives `None` for any argument that is wrong or unusual.
//!
//! # Safety
//! As for [`Kind::decode`], for every argument.

#![allow(clippy::too_many_arguments, reason = "they are those of the MPI functions")]

use crate::ffi::encoding::RawHandle;
use crate::ffi::p2p::fast_path::{find, plain};
use crate::ffi::prelude::*;
use stride::datatype::{Buffer, BuiltinOp};

/// The origin's buffer, if the target's end has its count and datatype.
#[inline(always)]
unsafe fn alike(
    address: *const c_void,
    (count, datatype): (MPI_Count, MPI_Datatype),
    (target_count, target_datatype): (MPI_Count, MPI_Datatype),
) -> Option<Buffer> {
    let is_alike = count == target_count && datatype.bits() == target_datatype.bits();
    // SAFETY: the same promise.
    if is_alike { unsafe { plain(address, count, datatype) } } else { None }
}

#[inline(always)]
pub unsafe fn put(
    address: *const c_void,
    count: MPI_Count,
    datatype: MPI_Datatype,
    rank: c_int,
    disp: MPI_Aint,
    target_count: MPI_Count,
    target_datatype: MPI_Datatype,
    win: MPI_Win,
) -> Option<()> {
    // SAFETY: the same promise.
    let data = unsafe { alike(address, (count, datatype), (target_count, target_datatype)) }?;
    let win = find::<Win>(win)?;
    win.mapped(rank as usize, disp as _, data.len())?.memory.copy_from(&data, data.len());
    Some(())
}

#[inline(always)]
pub unsafe fn get(
    address: *mut c_void,
    count: MPI_Count,
    datatype: MPI_Datatype,
    rank: c_int,
    disp: MPI_Aint,
    target_count: MPI_Count,
    target_datatype: MPI_Datatype,
    win: MPI_Win,
) -> Option<()> {
    // SAFETY: the same promise.
    let into = unsafe { alike(address, (count, datatype), (target_count, target_datatype)) }?;
    let win = find::<Win>(win)?;
    into.copy_from(&win.mapped(rank as usize, disp as _, into.len())?.memory, into.len());
    Some(())
}

#[inline(always)]
pub unsafe fn accumulate(
    address: *const c_void,
    count: MPI_Count,
    datatype: MPI_Datatype,
    rank: c_int,
    disp: MPI_Aint,
    target_count: MPI_Count,
    target_datatype: MPI_Datatype,
    op: MPI_Op,
    win: MPI_Win,
) -> Option<()> {
    // SAFETY: the same promise.
    let operand = unsafe { alike(address, (count, datatype), (target_count, target_datatype)) }?;
    let win = find::<Win>(win)?;
    let mapped = win.mapped(rank as usize, disp as _, operand.len())?;
    let kernel = find::<Op>(op)?.kernel(&**find::<Datatype>(datatype)?)?;
    mapped.accumulate(Some((&operand, kernel)), None)
}

#[inline(always)]
pub unsafe fn fetch_and_op(
    address: *const c_void,
    result: *mut c_void,
    datatype: MPI_Datatype,
    rank: c_int,
    disp: MPI_Aint,
    op: MPI_Op,
    win: MPI_Win,
) -> Option<()> {
    // SAFETY: the same promise.
    let result = unsafe { plain(result, 1, datatype) }?;
    let (win, op, element) = (find::<Win>(win)?, find::<Op>(op)?, find::<Datatype>(datatype)?);
    let mapped = win.mapped(rank as usize, disp as _, result.len())?;
    element.basic()?;
    if op.builtin() == Some(BuiltinOp::NoOp) {
        return mapped.accumulate(None, Some(&result));
    }
    // SAFETY: the same promise.
    let operand = unsafe { plain(address, 1, datatype) }?;
    mapped.accumulate(Some((&operand, op.kernel(&element)?)), Some(&result))
}

#[inline(always)]
pub unsafe fn flush(rank: c_int, win: MPI_Win) -> Option<()> {
    find::<Win>(win)?.flush_if_settled(rank as usize, true)
}

#[inline(always)]
pub unsafe fn flush_local(rank: c_int, win: MPI_Win) -> Option<()> {
    find::<Win>(win)?.flush_if_settled(rank as usize, false)
}
