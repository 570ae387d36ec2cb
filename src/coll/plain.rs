//! Collectives on plain Rust data, for the engine's own use.
//!
//! A `Pod` travels as its bytes. Any other value may have padding or invalid bit patterns, so it
//! travels encoded. On an inter-communicator results come from the remote group, as in MPI.

use super::outline::{Call, Data, Kind, PerPeer, Root};
use super::reduction::Reduction;
use super::request::Pending;
use super::state::Form;
use crate::Result;
use crate::datatype::Buffer;
use crate::object::Comm;
use crate::progress::Request;
use bytemuck::Pod;
use serde::{Serialize, de::DeserializeOwned};
use std::rc::Rc;

/// What can travel encoded. `Copy` rules out the types whose length varies.
pub trait Encodable: Copy + Serialize + DeserializeOwned + 'static {
    /// The bytes of a value's field. A variable-length integer takes at most half as much again as
    /// in memory, and a tag that memory hides in a niche one byte more.
    const WIDTH: usize = 2 * size_of::<Self>() + 1;
}

impl<T: Copy + Serialize + DeserializeOwned + 'static> Encodable for T {}

/// `field` holds zeros.
fn encode_into<T: Encodable>(value: T, field: &mut [u8]) {
    postcard::to_slice(&value, field).expect("a value fits its field");
}

fn encode<T: Encodable>(value: T) -> Vec<u8> {
    let mut field = vec![0; T::WIDTH];
    encode_into(value, &mut field);
    field
}

fn decode<T: Encodable>(field: &[u8]) -> T {
    postcard::from_bytes(field).expect("all ranks make the same collective call")
}

/// Only for a call that ends before `values` does, and that writes them only if they are mutable.
fn buffer<T: Pod>(values: *const [T]) -> Buffer {
    // SAFETY: every call with data is blocking, and made while its values are borrowed.
    unsafe { Buffer::bytes(values.cast(), values.len() * size_of::<T>()) }
}

fn whole<T: Pod>(values: *const [T]) -> Data<Buffer> {
    Data::Whole(buffer(values))
}

fn call(kind: Kind, send: Data<Buffer>, receive: Data<Buffer>) -> Call {
    Call { send, receive, internal: true, ..Call::new(kind) }
}

pub fn barrier(comm: &Comm) -> Result<()> {
    call(Kind::Barrier, Data::Absent, Data::Absent).run(comm)
}

/// A barrier that always goes by messages.
pub fn start_barrier(comm: &Rc<Comm>) -> Result<Request> {
    let mut pending = Pending::new(comm, Form::NonBlocking);
    pending.call().internal = true;
    pending.into_request()
}

/// On an intra-communicator, gives every rank the root's `values`, which have one length everywhere.
pub fn broadcast_slice<T: Pod>(comm: &Comm, root: usize, values: &mut [T]) -> Result<()> {
    let bcast = call(Kind::Bcast, Data::Absent, whole(&raw mut *values));
    Call { root: Root::Rank(root), ..bcast }.run(comm)
}

/// On an intra-communicator, gives every rank the root's `value`.
pub fn broadcast_encoded<T: Encodable>(comm: &Comm, root: usize, value: T) -> Result<T> {
    let mut field = encode(value);
    broadcast_slice(comm, root, &mut field)?;
    Ok(decode(&field))
}

/// On an intra-communicator, replaces `bytes` by the root's, whatever their length.
pub fn broadcast(comm: &Comm, root: usize, bytes: &mut Vec<u8>) -> Result<()> {
    let mut len = [bytes.len()];
    broadcast_slice(comm, root, &mut len)?;
    bytes.resize(len[0], 0);
    broadcast_slice(comm, root, bytes)
}

pub fn allgather<T: Pod>(comm: &Comm, value: T) -> Result<Vec<T>> {
    let (own, mut values) = ([value], vec![value; comm.peers().len()]);
    call(Kind::Allgather, whole(&own), whole(&raw mut values[..])).run(comm)?;
    Ok(values)
}

pub fn allgather_encoded<T: Encodable>(comm: &Comm, value: T) -> Result<Vec<T>> {
    let (own, mut fields) = (encode(value), vec![0; T::WIDTH * comm.peers().len()]);
    call(Kind::Allgather, whole(&own[..]), whole(&raw mut fields[..])).run(comm)?;
    Ok(fields.chunks(T::WIDTH).map(decode).collect())
}

/// `values` holds one for each rank.
pub fn alltoall<T: Pod>(comm: &Comm, values: &[T]) -> Result<Vec<T>> {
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
    let blocks: PerPeer<Buffer> = blocks.iter().map(|block| buffer(block.as_ref())).collect();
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
pub fn allreduce<T: Encodable>(comm: &Comm, value: T, combine: fn(T, T) -> T) -> Result<T> {
    let function = Rc::new(move |out: *mut u8, left: *const u8, right: *const u8| {
        // SAFETY: a reduction passes one field each. `out` may be an operand, so both are decoded
        // first, and it may be fresh scratch, so it is zeroed before it is borrowed.
        unsafe {
            let [left, right] =
                [left, right].map(|field| decode(std::slice::from_raw_parts(field, T::WIDTH)));
            out.write_bytes(0, T::WIDTH);
            encode_into(combine(left, right), std::slice::from_raw_parts_mut(out, T::WIDTH));
        }
    });
    let (own, mut result) = (encode(value), vec![0; T::WIDTH]);
    let mut allreduce = call(Kind::Allreduce, whole(&own[..]), whole(&raw mut result[..]));
    allreduce.reduce_with(Reduction::Value(T::WIDTH, function));
    allreduce.run(comm)?;
    Ok(decode(&result))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Class;

    fn survives<T: Encodable + PartialEq + std::fmt::Debug>(value: T) {
        assert_eq!(decode::<T>(&encode(value)), value);
    }

    #[test]
    fn the_longest_encodings_fit_their_fields() {
        survives(());
        survives([u16::MAX; 32]);
        survives([Some(true); 32]);
        survives(Some([Some(u64::MAX); 9]));
        survives(Some([i32::MIN; 3]));
        survives(Some((usize::MAX, Class::Abi)));
        survives(Err::<(), _>(Class::Abi));
        survives(f64::MIN_POSITIVE);
    }
}
