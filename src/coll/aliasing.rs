//! Calls whose send and receive buffers share memory. The standard forbids them, but other MPIs run
//! many. They run in place where that means the same, and otherwise on a copy of the input.

use super::outline::{Aliasing, Call, Data, Kind::*};
use crate::datatype::Buffer;
use crate::object::{Comm, Errhandler};
use crate::{Result, error};
use std::ops::Range;
use std::rc::Rc;

#[inline(always)]
pub fn are_evidently_apart(call: &Call) -> bool {
    call.aliasing == Aliasing::Ignored || !meet(&hull(&call.send), &hull(&call.receive))
}

/// The call that does what `call` means, if that is another.
#[inline(always)]
pub fn mended(call: &Call, comm: &Comm) -> Result<Option<Box<Call>>> {
    if are_evidently_apart(call) { Ok(None) } else { separate(call, comm) }
}

#[inline(always)]
fn hull(side: &Data<Buffer>) -> Range<usize> {
    if let Data::Whole(buffer) = side {
        return buffer.span();
    }
    let (mut start, mut end) = (usize::MAX, 0);
    for buffer in side.buffers() {
        let span = if buffer.is_empty() { continue } else { buffer.span() };
        (start, end) = (start.min(span.start), end.max(span.end));
    }
    start..end
}

#[inline(never)]
fn separate(call: &Call, comm: &Comm) -> Result<Option<Box<Call>>> {
    let same_start = own_blocks(call, comm).filter(|[send, receive]| {
        !send.is_empty() && !receive.is_empty() && send.span().start == receive.span().start
    });
    if same_start.is_none() && !overlap(&call.send, &call.receive) {
        return Ok(None);
    }
    let mistake = error!(Buffer, "sendbuf and recvbuf are the same memory")
        .with_hint("to work in one buffer, pass MPI_IN_PLACE for the other");
    // Only this one kind of aliasing is an error to return.
    let is_returned = same_start.is_some() && call.aliasing == Aliasing::Possible(true);
    if is_returned { comm.errhandler.borrow().clone() } else { Errhandler::fatal() }
        .tolerate(mistake)?;
    let is_same_block = same_start.as_ref().is_some_and(|[send, receive]| {
        let layout = |buffer: &Buffer| buffer.layout().map(Rc::as_ptr);
        send.len() == receive.len() && layout(send) == layout(receive)
    });
    let mut call = Box::new(call.clone());
    match call.kind {
        Scatter | Scatterv if is_same_block => call.receive = Data::Absent,
        kind if is_same_block && kind != Alltoallv => call.send = Data::Absent,
        _ => call.aliasing = Aliasing::Overlap,
    }
    Ok(Some(call))
}

/// The parts of the two sides that are one in the call's `MPI_IN_PLACE` form, if it has that.
fn own_blocks(call: &Call, comm: &Comm) -> Option<[Buffer; 2]> {
    let own = |side: &Data<Buffer>, has_block_per_rank: bool| match side {
        Data::Whole(all) if has_block_per_rank => {
            let len = all.len() / comm.size();
            all.slice(len * comm.rank(), len)
        }
        Data::Blocks(blocks) => blocks[comm.rank()].clone(),
        _ => side.buffers()[0].clone(),
    };
    (!comm.is_inter()).then(|| {
        [
            own(&call.send, call.kind == Scatter),
            own(&call.receive, matches!(call.kind, Gather | Allgather)),
        ]
    })
}

#[inline(always)]
fn meet(one: &Range<usize>, other: &Range<usize>) -> bool {
    one.start.max(other.start) < one.end.min(other.end)
}

/// Of a buffer with gaps only the lowest byte counts, since correct programs interleave those.
fn overlap(send: &Data<Buffer>, receive: &Data<Buffer>) -> bool {
    fn ranges(side: &Data<Buffer>) -> impl Iterator<Item = Range<usize>> {
        side.buffers().iter().filter(|buffer| !buffer.is_empty()).map(|buffer| {
            let span = buffer.span();
            if buffer.contiguous().is_some() { span } else { span.start..span.start + 1 }
        })
    }
    let mut written: Vec<_> = ranges(receive).collect();
    written.sort_unstable_by_key(|range| range.start);
    ranges(send).any(|read| {
        let after = written.partition_point(|range| range.start < read.end);
        written[..after].last().is_some_and(|range| meet(range, &read))
    })
}
