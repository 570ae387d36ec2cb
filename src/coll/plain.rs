//! Collectives on plain Rust data, for the engine's own use.
//!
//! A `T` travels as its bytes, so it must hold no reference. On an inter-communicator results come
//! from the remote group, as in MPI.

use super::call::Call;
use super::node::Short;
use super::outline::{Data, Kind, Root};
use super::reduction::Reduction;
use crate::Result;
use crate::datatype::Buffer;
use crate::object::Comm;
use crate::progress::Request;
use std::rc::Rc;

/// Only for a call that ends before `values` does, and that writes them only if they are mutable.
fn buffer<T>(values: *const [T]) -> Buffer {
    // SAFETY: every call with data is blocking, and made while its values are borrowed.
    unsafe { Buffer::bytes(values.cast(), values.len() * size_of::<T>()) }
}

fn whole<T>(values: *const [T]) -> Data<Buffer> {
    Data::Whole(buffer(values))
}

fn call(kind: Kind, send: Data<Buffer>, receive: Data<Buffer>) -> Call {
    Call { send, receive, internal: true, ..Call::new(kind) }
}

#[inline]
pub fn barrier(comm: &Comm) -> Result<()> {
    match Short::on(comm, Kind::Barrier) {
        Some(short) => short.barrier(),
        None => call(Kind::Barrier, Data::Absent, Data::Absent).run(comm),
    }
}

/// A barrier that always goes by messages.
pub fn start_barrier(comm: &Rc<Comm>) -> Result<Request> {
    call(Kind::Barrier, Data::Absent, Data::Absent).start(comm)
}

/// On an intra-communicator, gives every rank the root's `values`, which have one length everywhere.
pub fn broadcast_slice<T: Copy>(comm: &Comm, root: usize, values: &mut [T]) -> Result<()> {
    Call { root: Root::Rank(root), ..call(Kind::Bcast, Data::Absent, whole(&raw mut *values)) }
        .run(comm)
}

/// On an intra-communicator, replaces `bytes` by the root's, whatever their length.
pub fn broadcast(comm: &Comm, root: usize, bytes: &mut Vec<u8>) -> Result<()> {
    let mut len = [bytes.len()];
    broadcast_slice(comm, root, &mut len)?;
    bytes.resize(len[0], 0);
    broadcast_slice(comm, root, bytes)
}

pub fn allgather<T: Copy>(comm: &Comm, value: T) -> Result<Vec<T>> {
    let (own, mut values) = ([value], vec![value; comm.peers().len()]);
    call(Kind::Allgather, whole(&own), whole(&raw mut values[..])).run(comm)?;
    Ok(values)
}

/// `values` holds one for each rank.
pub fn alltoall<T: Copy>(comm: &Comm, values: &[T]) -> Result<Vec<T>> {
    assert_eq!(values.len(), comm.peers().len());
    let mut received = values.to_vec();
    call(Kind::Alltoall, whole(values), whole(&raw mut received[..])).run(comm)?;
    Ok(received)
}

pub fn allgather_bytes(comm: &Comm, bytes: &[u8]) -> Result<Vec<Vec<u8>>> {
    receive_blocks(comm, Kind::Allgatherv, whole(bytes), allgather(comm, bytes.len())?)
}

/// `blocks` holds one for each rank, of any length.
pub fn alltoall_bytes(comm: &Comm, blocks: &[impl AsRef<[u8]>]) -> Result<Vec<Vec<u8>>> {
    let blocks: Vec<Buffer> = blocks.iter().map(|block| buffer(block.as_ref())).collect();
    let lens = alltoall(comm, &blocks.iter().map(Buffer::len).collect::<Vec<_>>())?;
    receive_blocks(comm, Kind::Alltoallv, Data::Blocks(blocks), lens)
}

fn receive_blocks(
    comm: &Comm,
    kind: Kind,
    send: Data<Buffer>,
    lens: Vec<usize>,
) -> Result<Vec<Vec<u8>>> {
    let mut blocks: Vec<Vec<u8>> = lens.into_iter().map(|len| vec![0; len]).collect();
    let receive = Data::Blocks(blocks.iter_mut().map(|block| buffer(&raw mut block[..])).collect());
    call(kind, send, receive).run(comm)?;
    Ok(blocks)
}

/// Combines all ranks' values, in rank order, with an associative function.
pub fn allreduce<T: Copy + 'static>(comm: &Comm, value: T, combine: fn(T, T) -> T) -> Result<T> {
    let function = Rc::new(move |out: *mut u8, left: *const u8, right: *const u8| {
        // SAFETY: a reduction passes places of one value each, and the operands are copies of `T`s.
        unsafe {
            let [left, right] = [left, right].map(|operand| operand.cast::<T>().read_unaligned());
            out.cast::<T>().write_unaligned(combine(left, right));
        }
    });
    let (own, mut result) = ([value], [value]);
    let reduction = Some(Reduction::Value(size_of::<T>(), function));
    Call { reduction, ..call(Kind::Allreduce, whole(&own), whole(&raw mut result)) }.run(comm)?;
    Ok(result[0])
}
