//! Broadcast, allgather and alltoall on a board: one copy in and one out, a segment per round.
//!
//! Cost of a short call: one crossing of a cache line.

use super::board::{Board, Round, SEGMENT};
use super::signature::Signature;
use crate::Result;
use crate::datatype::Buffer;

/// Readers start on a broadcast's segment as soon as this much of it is there.
const PIECE: usize = 8 << 10;

/// The offset and length of each step through `len` bytes. Even no bytes take one.
#[inline(always)]
pub fn steps(len: usize, step: usize) -> impl Iterator<Item = (usize, usize)> {
    let next = move |offset: &usize| Some(offset + step).filter(|&next| next < len);
    std::iter::successors(Some(0), next).map(move |offset| (offset, step.min(len - offset)))
}

/// Returns the last round.
#[inline(always)]
pub fn bcast<'a>(
    board: &'a Board,
    signature: Signature,
    root: usize,
    data: &Buffer,
) -> Result<Round<'a>> {
    let mut offset = 0;
    loop {
        let len = SEGMENT.min(data.len() - offset);
        let round = board.begin(signature, len);
        if board.me != root {
            round.post();
        }
        for (index, (at, len)) in steps(len, PIECE).enumerate() {
            if board.me == root {
                data.pack(offset + at, round.payload_mut(at, len));
                round.post_pieces(index + 1);
            } else {
                round.await_pieces(root, index + 1)?;
                data.unpack(offset + at, round.payload(root, at, len));
            }
        }
        if offset + len == data.len() {
            return Ok(round);
        } else if offset == 0 {
            round.await_all()?;
        }
        offset += len;
    }
}

/// A buffer with a block of `stride` bytes for each member.
#[derive(Clone, Copy)]
pub struct Blocks<'a> {
    pub buffer: &'a Buffer,
    pub stride: usize,
}

/// The caller's block lies at `start` in `input`. What does not fit an output block is dropped.
#[inline(always)]
pub fn allgather(
    board: &Board,
    signature: Signature,
    input: (&Buffer, usize),
    block: usize,
    output: Blocks,
) -> Result<()> {
    let (input, start) = input;
    for (offset, len) in steps(block, SEGMENT) {
        let round = board.begin(signature, len);
        input.pack(start + offset, round.payload_mut(0, len));
        round.post();
        let (at, len) = (offset.min(output.stride), len.min(output.stride.saturating_sub(offset)));
        if !std::ptr::eq(input, output.buffer) {
            output.buffer.copy_range(board.me * output.stride + at, input, offset, len);
        }
        round.await_all()?;
        for member in board.others() {
            output.buffer.unpack(member * output.stride + at, round.payload(member, 0, len));
        }
    }
    Ok(())
}

/// A payload has a lane for each other member. What does not fit an output block is dropped.
#[inline(always)]
pub fn alltoall(board: &Board, signature: Signature, input: Blocks, output: Blocks) -> Result<()> {
    let lanes = board.size() - 1;
    let lane = if input.stride * lanes <= SEGMENT { SEGMENT } else { SEGMENT / lanes / 64 * 64 };
    for (offset, width) in steps(input.stride, lane) {
        let round = board.begin(signature, width * lanes);
        for (lane, member) in board.others().enumerate() {
            input
                .buffer
                .pack(member * input.stride + offset, round.payload_mut(lane * width, width));
        }
        round.post();
        let (at, len) =
            (offset.min(output.stride), width.min(output.stride.saturating_sub(offset)));
        if !std::ptr::eq(input.buffer, output.buffer) {
            let own = board.me * input.stride + offset;
            output.buffer.copy_range(board.me * output.stride + at, input.buffer, own, len);
        }
        round.await_all()?;
        for (index, member) in board.others().enumerate() {
            let payload = round.payload(member, (lanes - 1 - index) * width, len);
            output.buffer.unpack(member * output.stride + at, payload);
        }
    }
    Ok(())
}
