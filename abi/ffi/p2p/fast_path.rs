//! Sends and receives of plain arrays, with a named partner and tag. Each does nothing and gives
//! `None` for any argument that is wrong or unusual, which leaves the call, and the message about
//! it, to the general path.
//!
//! # Safety
//! As for [`Kind::decode`], for every argument.

use crate::ffi::encoding::{self, Encoded, RawHandle};
use crate::ffi::prelude::*;
use stride::datatype::Buffer;
use stride::p2p::{Address, fast_path};

#[inline(always)]
pub fn find<K: Encoded + Object>(raw: impl RawHandle) -> Option<std::mem::ManuallyDrop<Rc<K>>> {
    // SAFETY: no fast path frees a handle or runs a callback.
    unsafe { K::table().find(encoding::decode::<K>(raw.bits())?) }
}

/// Through `Buffer::plain`, each call would take a dozen more instructions.
#[inline(always)]
pub unsafe fn plain(
    buf: *const c_void,
    count: MPI_Count,
    datatype: MPI_Datatype,
) -> Option<Buffer> {
    let len = find::<Datatype>(datatype)?.plain_len(count as usize)?;
    if buf.is_null() || buf as usize == MPI_IN_PLACE {
        return None;
    }
    // SAFETY: the standard obliges the caller to keep this memory until the operation ends.
    Some(unsafe { Buffer::bytes(buf.cast(), len) })
}

#[inline(always)]
pub unsafe fn send(
    buf: *const c_void,
    count: MPI_Count,
    datatype: MPI_Datatype,
    rank: c_int,
    tag: c_int,
    comm: MPI_Comm,
) -> Option<()> {
    // SAFETY: the same promise.
    let buffer = unsafe { plain(buf, count, datatype) }?;
    fast_path::send(&**find::<Comm>(comm)?, &buffer, Address { rank, tag })
}

#[inline(always)]
pub unsafe fn isend(
    buf: *const c_void,
    count: MPI_Count,
    datatype: MPI_Datatype,
    rank: c_int,
    tag: c_int,
    comm: MPI_Comm,
    request: *mut MPI_Request,
) -> Option<()> {
    let completed = Request::completed().ok().filter(|_| !request.is_null())?;
    // SAFETY: the same promise, and `request` is not null.
    unsafe {
        send(buf, count, datatype, rank, tag, comm)?;
        request.write_unaligned(encoding::encode::<Request, _>(completed.handle()));
    }
    Some(())
}

#[inline(always)]
pub unsafe fn recv(
    buf: *mut c_void,
    count: MPI_Count,
    datatype: MPI_Datatype,
    rank: c_int,
    tag: c_int,
    comm: MPI_Comm,
    status: *mut MPI_Status,
) -> Option<()> {
    // SAFETY: the same promise.
    let (buffer, place) =
        unsafe { (plain(buf, count, datatype)?, StatusPlace::unless_null(status)?) };
    place.set_all_but_error(&fast_path::recv(
        &**find::<Comm>(comm)?,
        &buffer,
        Address { rank, tag },
    )?);
    Some(())
}

#[inline(always)]
pub unsafe fn irecv(
    buf: *mut c_void,
    count: MPI_Count,
    datatype: MPI_Datatype,
    rank: c_int,
    tag: c_int,
    comm: MPI_Comm,
    request: *mut MPI_Request,
) -> Option<()> {
    if request.is_null() {
        return None;
    }
    // SAFETY: the same promise, and `request` is not null.
    unsafe {
        let posted = fast_path::irecv(
            &*find::<Comm>(comm)?,
            &plain(buf, count, datatype)?,
            Address { rank, tag },
        )?;
        request.write_unaligned(encoding::encode::<Request, _>(posted.handle()));
    }
    Some(())
}
