//! Blocking calls on plain arrays. Each gives `None` for any argument that is wrong or
//! unusual, which leaves the call, and the message about it, to the general path.

use super::arguments::Even;
use crate::ffi::prelude::*;
use stride::coll::{Kind, Short};
use stride::datatype::Buffer;

#[inline(always)]
fn plain(buffer: UserBuffer, count: usize, datatype: &Datatype) -> Option<Buffer> {
    // SAFETY: the standard obliges the caller to keep this memory until the call returns.
    unsafe { Buffer::plain(buffer.address().ok()?, count, datatype) }
}

#[inline(always)]
fn blocks(Even(buffer, count, datatype): &Even, blocks: usize) -> Option<Buffer> {
    plain(*buffer, count.get().ok()?.checked_mul(blocks)?, &*datatype.get().ok()?)
}

/// Both are contiguous and equally long.
#[inline(always)]
fn are_apart(one: &Buffer, other: &Buffer) -> bool {
    one.base().addr().abs_diff(other.base().addr()) >= one.len().max(1)
}

#[inline(always)]
pub fn bcast(data: &Even, root: RootRank, comm: &Comm) -> Option<Result<()>> {
    let (short, RootRank::Rank(root)) = (Short::on(comm, Kind::Bcast)?, root) else { return None };
    let data = blocks(data, 1).filter(|_| root < comm.size())?;
    short.bcast(comm, &data, root)
}

#[inline(always)]
pub fn allreduce(
    (sendbuf, recvbuf): (UserBuffer, UserBuffer),
    count: usize,
    datatype: &Unchecked<Datatype>,
    op: &Unchecked<Op>,
    comm: &Comm,
) -> Option<Result<()>> {
    let (short, datatype, op) =
        (Short::on(comm, Kind::Allreduce)?, datatype.get().ok()?, op.get().ok()?);
    let output = plain(recvbuf, count, &datatype)?;
    let input = match sendbuf.is_in_place() {
        true => output.clone(),
        false => plain(sendbuf, count, &datatype).filter(|input| are_apart(input, &output))?,
    };
    let kernel = op.kernel(&datatype).filter(|_| op.is_commutative())?;
    short.allreduce(&input, &output, kernel)
}

#[inline(always)]
pub fn alltoall(send: &Even, receive: &Even, comm: &Comm) -> Option<Result<()>> {
    let short = Short::on(comm, Kind::Alltoall)?;
    let (input, output) = (blocks(send, comm.size())?, blocks(receive, comm.size())?);
    let is_usual = input.len() == output.len() && are_apart(&input, &output);
    is_usual.then(|| short.alltoall(comm, &input, &output, input.len() / comm.size()))?
}
