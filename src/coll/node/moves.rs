//! Barrier, broadcast, allgather and alltoall on a board: one copy in and one out, a segment per round.
//!
//! Cost of a short call: one crossing of a cache line.

use super::board::{Board, INLINE, Round, SEGMENT};
use super::lanes::{self, Lanes};
use super::signature::Signature;
use crate::Result;
use crate::coll::runner::mismatch;
use crate::datatype::Buffer;
use crate::object::{Channel, Comm};
use crate::p2p::{self, Mode};
use crate::progress::Envelope;

/// Readers start on a broadcast's segment as soon as this much of it is there.
const PIECE: usize = 8 << 10;

/// The offset and length of each step through `len` bytes. Even no bytes take one.
#[inline(always)]
pub fn steps(len: usize, step: usize) -> impl Iterator<Item = (usize, usize)> {
    let mut next = Some(0);
    std::iter::from_fn(move || {
        let offset = next?;
        next = (offset + step < len).then_some(offset + step);
        Some((offset, step.min(len - offset)))
    })
}

#[inline(never)]
pub fn barrier(board: &Board, signature: Signature) -> Result<()> {
    let round = board.begin(signature, 0);
    round.post();
    round.await_all()
}

/// Returns the last round.
#[inline(never)]
pub fn bcast<'a>(
    board: &'a Board,
    signature: Signature,
    root: usize,
    data: &Buffer,
) -> Result<Round<'a>> {
    // A slot that two members trade is posted only once: the other may take it right after.
    let piece = if board.size() == 2 { SEGMENT } else { PIECE };
    let mut offset = 0;
    loop {
        let len = SEGMENT.min(data.len() - offset);
        let round = board.begin(signature, len);
        if board.me != root {
            round.post();
        }
        for (index, (at, len)) in steps(len, piece).enumerate() {
            if board.me == root {
                round.fill(at, data, offset + at, len);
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
        round.fill(0, input, start + offset, len);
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

/// Member j gets `block` bytes of `input`, from `start(j)` on. What does not fit an output block
/// is dropped.
#[inline(never)]
pub fn alltoall(
    board: &Board,
    signature: Signature,
    input: &Buffer,
    start: impl Fn(usize) -> usize,
    block: usize,
    output: Blocks,
) -> Result<()> {
    let step = if block * board.size() <= INLINE {
        INLINE
    } else {
        lanes::step(lanes::capacity(board.size()), block, 64)
    };
    for (offset, width) in steps(block, step) {
        let lanes = Lanes::begin(board, signature, width);
        for member in board.others() {
            input.pack(start(member) + offset, lanes.outgoing(member, width));
        }
        let (at, len) =
            (offset.min(output.stride), width.min(output.stride.saturating_sub(offset)));
        lanes.exchange(|| {
            if !std::ptr::eq(input, output.buffer) {
                output.buffer.copy_range(
                    board.me * output.stride + at,
                    input,
                    start(board.me) + offset,
                    len,
                );
            }
        })?;
        for member in board.others() {
            output.buffer.unpack(member * output.stride + at, lanes.incoming(member, len));
        }
    }
    Ok(())
}

/// A long broadcast between two ranks is one message, whose protocol finds the fastest way between
/// their cores.
#[inline(always)]
pub fn is_by_message(board: &Board, len: usize) -> bool {
    board.size() == 2 && len > INLINE
}

/// The round only compares the calls.
#[inline(never)]
pub fn bcast_by_message(
    board: &Board,
    signature: Signature,
    comm: &Comm,
    (root, tag): (usize, i32),
    data: &Buffer,
) -> Result<()> {
    let (round, other) = (board.begin(signature, 0), 1 - board.me);
    let envelope =
        Envelope { context: comm.context().on(Channel::Collective), source: root as i32, tag };
    if root == board.me {
        let send = p2p::start_send(comm.peers()[other], envelope, data.clone(), Mode::Standard);
        round.post();
        return round.await_transfer(other, send?).map(drop);
    }
    round.post();
    let status = match p2p::receive_directly(comm.peers()[other], envelope, data) {
        Some(status) => status,
        None => round.await_transfer(other, p2p::start_receive(envelope, data.clone())?)?,
    };
    if status.bytes < data.len() { Err(mismatch(other, status.bytes, data.len())) } else { Ok(()) }
}
