//! Sends and receives of plain arrays, with a named partner and tag, and their completion. Each does
//! nothing and gives `None` for any argument that is wrong or unusual, which leaves the call, and the
//! message about it, to the general path. With a `vci` the caller holds only that lock.
//!
//! # Safety
//! As for [`Kind::decode`], for every argument.

#![allow(clippy::too_many_arguments, reason = "they are those of the MPI functions")]

use crate::ffi::encoding::{self, Encoded, RawHandle};
use crate::ffi::prelude::*;
use stride::base::vci_lock::InVci;
use stride::datatype::Buffer;
use stride::p2p::{Address, fast_path};
use stride::progress::Status;

#[inline(always)]
pub fn find<K: Encoded + Object>(raw: impl RawHandle) -> Option<std::mem::ManuallyDrop<Rc<K>>> {
    // SAFETY: no fast path frees a handle or runs a callback while it uses an object.
    unsafe { K::table().find(encoding::decode::<K>(raw.bits())?) }
}

/// Also moves to the lock of its VCI.
#[inline(always)]
fn find_comm(
    vci: &mut Option<&mut InVci>,
    raw: MPI_Comm,
) -> Option<std::mem::ManuallyDrop<Rc<Comm>>> {
    let comm = find::<Comm>(raw)?;
    if let Some(vci) = vci {
        vci.move_to(comm.context().vci())?;
    }
    Some(comm)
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
    mut vci: Option<&mut InVci>,
    buf: *const c_void,
    count: MPI_Count,
    datatype: MPI_Datatype,
    rank: c_int,
    tag: c_int,
    comm: MPI_Comm,
) -> Option<()> {
    let comm = find_comm(&mut vci, comm)?;
    // SAFETY: the same promise.
    let buffer = unsafe { plain(buf, count, datatype) }?;
    fast_path::send(vci.as_deref(), &comm, &buffer, Address { rank, tag })
}

#[inline(always)]
pub unsafe fn isend(
    vci: Option<&mut InVci>,
    buf: *const c_void,
    count: MPI_Count,
    datatype: MPI_Datatype,
    rank: c_int,
    tag: c_int,
    comm: MPI_Comm,
    request: *mut MPI_Request,
) -> Option<()> {
    (!request.is_null()).then_some(())?;
    // SAFETY: the same promise, and `request` is not null.
    unsafe {
        send(vci, buf, count, datatype, rank, tag, comm)?;
        request.write_unaligned(encoding::encode::<Request, _>(Request::COMPLETED.handle()));
    }
    Some(())
}

#[inline(always)]
pub unsafe fn recv(
    mut vci: Option<&mut InVci>,
    buf: *mut c_void,
    count: MPI_Count,
    datatype: MPI_Datatype,
    rank: c_int,
    tag: c_int,
    comm: MPI_Comm,
    status: *mut MPI_Status,
) -> Option<()> {
    let comm = find_comm(&mut vci, comm)?;
    // SAFETY: the same promise.
    let (buffer, place) =
        unsafe { (plain(buf, count, datatype)?, StatusPlace::unless_null(status)?) };
    place.set_all_but_error(&fast_path::recv(
        vci.as_deref(),
        &comm,
        &buffer,
        Address { rank, tag },
    )?);
    Some(())
}

#[inline(always)]
pub unsafe fn irecv(
    mut vci: Option<&mut InVci>,
    buf: *mut c_void,
    count: MPI_Count,
    datatype: MPI_Datatype,
    rank: c_int,
    tag: c_int,
    comm: MPI_Comm,
    request: *mut MPI_Request,
) -> Option<()> {
    let comm = find_comm(&mut vci, comm).filter(|_| !request.is_null())?;
    // SAFETY: the same promise, and `request` is not null.
    unsafe {
        let posted = fast_path::irecv(
            vci.as_deref(),
            &comm,
            &plain(buf, count, datatype)?,
            Address { rank, tag },
        )?;
        request.write_unaligned(encoding::encode::<Request, _>(posted.handle()));
    }
    Some(())
}

/// Finishes all the requests, if they are done or it `waits`, and says whether it did. `report` gets
/// each one's index and status.
#[inline(always)]
unsafe fn complete(
    mut vci: Option<&mut InVci>,
    (requests, count): (*mut MPI_Request, usize),
    waits: bool,
    report: impl Fn(usize, &Status),
) -> Option<bool> {
    let null = encoding::null::<Request, MPI_Request>();
    (!requests.is_null()).then_some(())?;
    let handle_at = |index: usize| {
        // SAFETY: the standard obliges the caller to pass so many.
        match unsafe { requests.add(index).read_unaligned() } {
            raw if raw == null => Some(Request::COMPLETED.handle()),
            raw => encoding::decode::<Request>(raw.bits()),
        }
    };
    let handles = (0..count).map(handle_at);
    if let Some(vci) = &mut vci
        && let Some(first) = handles.clone().find(|&it| it != Some(Request::COMPLETED.handle()))
    {
        vci.move_to(Request::vci_of(first?)?)?;
    }
    if !fast_path::complete(vci.as_deref(), handles, waits)? {
        return Some(false);
    }
    for index in 0..count {
        let (status, is_persistent) = Request::finish_plainly(handle_at(index)?)?;
        report(index, &status);
        if !is_persistent {
            // SAFETY: as above.
            unsafe { requests.add(index).write_unaligned(null) };
        }
    }
    Some(true)
}

#[inline(always)]
unsafe fn complete_one(
    vci: Option<&mut InVci>,
    (request, status): (*mut MPI_Request, *mut MPI_Status),
    waits: bool,
) -> Option<bool> {
    // SAFETY: the same promise. A null request also sets the status's error.
    unsafe {
        StatusPlace::unless_null(status)?;
        (!request.is_null()
            && request.read_unaligned() != encoding::null::<Request, MPI_Request>())
        .then_some(())?;
        complete(vci, (request, 1), waits, |_, found| {
            StatusPlace::unless_null(status).into_iter().for_each(|it| it.set_all_but_error(found))
        })
    }
}

#[inline(always)]
unsafe fn complete_all(
    vci: Option<&mut InVci>,
    (count, requests, statuses): (MPI_Count, *mut MPI_Request, *mut MPI_Status),
    waits: bool,
) -> Option<bool> {
    let are_ignored = statuses as usize == MPI_STATUSES_IGNORE;
    let count = usize::try_from(count).ok().filter(|_| are_ignored || !statuses.is_null())?;
    // SAFETY: the same promise, by which there is a status for each request.
    unsafe {
        complete(vci, (requests, count), waits, |index, found| {
            let place = (!are_ignored).then(|| StatusPlace::unless_null(statuses.add(index)));
            place.flatten().into_iter().for_each(|it| it.set_with_code(found, MPI_SUCCESS))
        })
    }
}

#[inline(always)]
pub unsafe fn wait(
    vci: Option<&mut InVci>,
    request: *mut MPI_Request,
    status: *mut MPI_Status,
) -> Option<()> {
    // SAFETY: the same promise.
    unsafe { complete_one(vci, (request, status), true) }.map(drop)
}

#[inline(always)]
pub unsafe fn test(
    vci: Option<&mut InVci>,
    request: *mut MPI_Request,
    flag: *mut c_int,
    status: *mut MPI_Status,
) -> Option<()> {
    (!flag.is_null()).then_some(())?;
    // SAFETY: the same promise, and `flag` is not null.
    unsafe { flag.write_unaligned(complete_one(vci, (request, status), false)?.into()) };
    Some(())
}

#[inline(always)]
pub unsafe fn waitall(
    vci: Option<&mut InVci>,
    count: MPI_Count,
    requests: *mut MPI_Request,
    statuses: *mut MPI_Status,
) -> Option<()> {
    // SAFETY: the same promise.
    unsafe { complete_all(vci, (count, requests, statuses), true) }.map(drop)
}

#[inline(always)]
pub unsafe fn testall(
    vci: Option<&mut InVci>,
    count: MPI_Count,
    requests: *mut MPI_Request,
    flag: *mut c_int,
    statuses: *mut MPI_Status,
) -> Option<()> {
    (!flag.is_null()).then_some(())?;
    // SAFETY: the same promise, and `flag` is not null.
    unsafe { flag.write_unaligned(complete_all(vci, (count, requests, statuses), false)?.into()) };
    Some(())
}
