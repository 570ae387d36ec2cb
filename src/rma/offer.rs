//! Offering one piece of a passive operation to a target that may be inside MPI.
//!
//! Such a target does it faster than the kernel, by a hundredfold if the blocks are short. But it
//! has promised nothing, so the origin puts the data on its desk, waits about as long as the kernel
//! would take, and withdraws the offer unless the target has taken it.

use super::target::Target;
use super::update::{PIECE, Update};
use super::wire::{self, Access};
use super::{Win, passive};
use crate::Result;
use crate::base::lock::Global;
use crate::datatype::Buffer;
use crate::p2p::service;
use crate::progress;
use crate::transport::{self, Block, BlockAddress, Shared};
use std::cell::{Cell, LazyCell, UnsafeCell};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::time::{Duration, Instant};

/// Up to this many bytes, or in blocks shorter than this, the kernel's fixed costs dominate.
const SHORT: usize = 2 << 10;
const PATIENCE: Duration = Duration::from_micros(3);
const PATIENCE_PER_BLOCK: Duration = Duration::from_nanos(50);
/// On a crowded node the target must first get a core, which is worth it only for so many blocks.
const FEWEST_BLOCKS_WHEN_CROWDED: usize = 256;

// An offer's number is a multiple of `STEPS`. The state is that number while it is open.
const WITHDRAWN: u64 = 1;
const TAKEN: u64 = 2;
const DONE: u64 = 3;
const STEPS: u64 = 4;

/// Each process has one. The operand comes first, so that a short one shares the state's line.
#[repr(C)]
pub struct Desk {
    state: AtomicU64,
    /// The operand, then the old data.
    data: UnsafeCell<[u8; 2 * PIECE]>,
}

// SAFETY: the state hands the data from origin to target and back.
unsafe impl Shared for Desk {}

// SAFETY: used only inside the engine.
static DESK: Global<LazyCell<Option<Block>>> =
    unsafe { Global::new(LazyCell::new(|| Block::pooled(size_of::<Desk>()))) };
// SAFETY: used only inside the engine.
static IS_DESK_IN_USE: Global<Cell<bool>> = unsafe { Global::new(Cell::new(false)) };

pub fn desk_address() -> Option<BlockAddress> {
    DESK.as_ref().map(Block::address)
}

impl Desk {
    /// # Safety
    /// The caller is the owner with no offer open or taken, or the target that has taken one.
    #[allow(clippy::mut_from_ref)]
    unsafe fn parts(&self, operand_len: usize, old_len: usize) -> (&mut [u8], &mut [u8]) {
        // SAFETY: the caller's promise.
        unsafe { (&mut *self.data.get())[..operand_len + old_len].split_at_mut(operand_len) }
    }

    /// Acquire: pairs with the Release that opened the offer.
    fn close(&self, number: u64, step: u64) -> bool {
        self.state.compare_exchange(number, number + step, Acquire, Relaxed).is_ok()
    }
}

/// How many blocks `len` bytes of `memory` have, roughly.
fn block_count(memory: &Buffer, len: usize) -> usize {
    memory.layout().map_or(1, |layout| len.div_ceil(layout.size() / layout.block_count()))
}

/// Whether to offer an access to `memory`.
pub fn is_promising(target: &Target, memory: &Buffer) -> bool {
    if target.is_away.get() {
        // News of its return comes as a message.
        passive::breathe();
        return false;
    }
    let blocks = block_count(memory, memory.len());
    memory.len() / blocks <= SHORT
        && (blocks >= FEWEST_BLOCKS_WHEN_CROWDED || !transport::is_oversubscribed())
}

impl Win {
    /// Offers the update of `len` bytes from `offset` of `memory`, and says whether it was done.
    pub(super) fn offer(
        &self,
        target: &Target,
        (memory, offset, len): (&Buffer, usize, usize),
        update: Update,
        operand: &[u8],
        result: Option<&Buffer>,
    ) -> Result<bool> {
        let Some(desk) = DESK.as_ref().map(|block| block.view::<Desk>(0)) else { return Ok(false) };
        if IS_DESK_IN_USE.get() || !service::has_all_left(target.peer) {
            return Ok(false);
        }
        let number = (desk.state.load(Relaxed) / STEPS + 1) * STEPS;
        let access = self.describe(target, memory)?.for_piece(update, offset, len);
        // SAFETY: the desk is not in use.
        unsafe { desk.parts(operand.len(), 0) }.0.copy_from_slice(operand);
        desk.state.store(number, Release);
        let kind = if result.is_some() { wire::OFFER_FETCH } else { wire::OFFER };
        self.send(target, kind, &access, 8, |out| out.copy_from_slice(&number.to_ne_bytes()))?;

        IS_DESK_IN_USE.set(true);
        let deadline =
            Instant::now() + PATIENCE + PATIENCE_PER_BLOCK * block_count(memory, len) as u32;
        while !progress::poll_in_passing(|| desk.state.load(Relaxed) != number)
            && Instant::now() < deadline
        {}
        let is_taken = desk.state.load(Relaxed) != number || !desk.close(number, WITHDRAWN);
        target.is_away.set(target.is_away.get() || !is_taken);
        if is_taken {
            // Acquire: pairs with the Release in `take_offer`.
            progress::wait_until(|| desk.state.load(Acquire) == number + DONE);
            // SAFETY: the target has finished with the desk.
            let (_, old) = unsafe { desk.parts(operand.len(), len) };
            result.inspect(|result| result.unpack(offset, old));
        }
        IS_DESK_IN_USE.set(false);
        Ok(is_taken)
    }

    /// The target's half. `payload` is the offer's number.
    pub(super) fn take_offer(
        &self,
        sender: &Target,
        access: &Access,
        fetches: bool,
        payload: &[u8],
    ) -> Result<()> {
        let (desk, number) = (sender.desk(), bytemuck::pod_read_unaligned(payload));
        if !desk.close(number, TAKEN) {
            return self.tell(sender, wire::RETURNED, &[]);
        }
        let len = access.piece_len as usize;
        let operand_len = wire::decode_update(access.update).operand_len(len);
        // SAFETY: we have taken the offer.
        let (operand, old) = unsafe { desk.parts(operand_len, if fetches { len } else { 0 }) };
        self.update_piece(&self.admit(sender, access)?, access, operand, old);
        desk.state.store(number + DONE, Release);
        transport::wake(sender.peer);
        Ok(())
    }
}
