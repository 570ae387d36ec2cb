//! Delegating one piece of a passive operation to a target that may be inside MPI.
//!
//! Such a target does it faster than the kernel, by a hundredfold if the blocks are short. But it
//! has promised nothing, so the origin posts the data in its mailbox, waits about as long as the
//! kernel would take, and withdraws the piece unless the target has taken it.

use super::target::{PieceMailbox, Target};
use super::update::{PIECE, Update};
use super::{Win, pace, wire};
use crate::Result;
use crate::base::lock::Global;
use crate::datatype::Buffer;
use crate::p2p::service;
use crate::progress;
use crate::transport::{self, Block, BlockAddress};
use std::cell::{Cell, LazyCell};
use std::time::{Duration, Instant};

/// Up to this many bytes, or in blocks shorter than this, the kernel takes longer than two copies.
const SHORT: usize = PIECE;
const TIMEOUT: Duration = Duration::from_micros(3);
const TIMEOUT_PER_BLOCK: Duration = Duration::from_nanos(50);
/// If cores are shared the target must first get one, which is worth it only for so many blocks.
const FEWEST_BLOCKS_IF_OVERSUBSCRIBED: usize = 256;

/// Each process has one.
// SAFETY: used only inside the engine.
static MAILBOX: Global<LazyCell<Option<Block>>> =
    unsafe { Global::new(LazyCell::new(|| Block::pooled(size_of::<PieceMailbox>()))) };
// SAFETY: used only inside the engine.
static IS_MAILBOX_IN_USE: Global<Cell<bool>> = unsafe { Global::new(Cell::new(false)) };

pub fn mailbox_address() -> Option<BlockAddress> {
    MAILBOX.as_ref().map(Block::address)
}

/// How many blocks `len` bytes of `memory` have, roughly.
fn block_count(memory: &Buffer, len: usize) -> usize {
    memory.layout().map_or(1, |layout| len.div_ceil(layout.size() / layout.block_count()))
}

/// Whether to delegate an access to `memory`.
pub fn is_promising(target: &Target, memory: &Buffer) -> bool {
    if target.is_away.get() {
        // News of its return comes as a message.
        pace::progress_occasionally();
        return false;
    }
    let blocks = block_count(memory, memory.len());
    memory.len() / blocks <= SHORT
        && (blocks >= FEWEST_BLOCKS_IF_OVERSUBSCRIBED || !transport::is_oversubscribed())
}

impl Win {
    /// Delegates the update of `len` bytes from `offset` of `memory`, and says whether it was done.
    pub(super) fn delegate(
        &self,
        target: &Target,
        (memory, offset, len): (&Buffer, usize, usize),
        update: Update,
        operand: &[u8],
        result: Option<&Buffer>,
    ) -> Result<bool> {
        let Some(block) = MAILBOX.as_ref() else { return Ok(false) };
        if IS_MAILBOX_IN_USE.get() || !service::has_all_left(target.peer) {
            return Ok(false);
        }
        let mailbox = block.view::<PieceMailbox>(0);
        let access = self.describe(target, memory)?.for_piece(update, offset, len);
        // SAFETY: the mailbox is ours, and not in use.
        let number = unsafe { mailbox.post(operand) };
        let kind = if result.is_some() { wire::DELEGATE_FETCH } else { wire::DELEGATE };
        self.send(target, kind, &access, 8, |out| out.copy_from_slice(&number.to_ne_bytes()))?;

        IS_MAILBOX_IN_USE.set(true);
        let deadline =
            Instant::now() + TIMEOUT + TIMEOUT_PER_BLOCK * block_count(memory, len) as u32;
        while !progress::poll_in_passing(|| !mailbox.is_open(number)) && Instant::now() < deadline {
        }
        let is_taken = !mailbox.withdraw(number);
        target.is_away.set(target.is_away.get() || !is_taken);
        if is_taken {
            progress::wait_until(|| mailbox.is_done(number));
            if let Some(result) = result {
                let old = operand.len()..operand.len() + len;
                // SAFETY: the piece is done.
                unsafe { mailbox.read(old, |old| result.unpack(offset, old)) };
            }
        }
        IS_MAILBOX_IN_USE.set(false);
        Ok(is_taken)
    }
}
