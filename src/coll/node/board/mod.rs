//! A board: where the ranks that a communicator has on one node meet without messages.
//!
//! Calls proceed in numbered rounds. In each, every member posts to a slot that only it writes: a
//! payload, the signature of its call, and last a stamp. Posting a round also says that the member
//! has finished reading all earlier ones, which is what frees a slot for reuse.
//!
//! A call goes beyond its first round only if all signatures agree. So ranks that were given
//! different counts get errors, and still number the next call's rounds alike.

mod round;
mod swap;

pub use round::Round;
pub use swap::Swap;

use super::pool::{self, Loan, Retired};
use super::signature::Signature;
use crate::Result;
use crate::object::Context;
use crate::progress::{Awaited, spin_briefly, wait_for};
use crate::transport::Peer;
use crate::transport::shm::{Block, BlockAddress, Stores};
use std::cell::{Cell, OnceCell, UnsafeCell};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

/// How many rounds a member that waits for nobody, such as a root, may run ahead.
const SLOTS: u64 = 8;
const SLOT_LEN: usize = 512;
/// A payload up to this size lies in the slot, and its first 48 bytes share the stamp's cache line.
pub const INLINE: usize = SLOT_LEN - 2 * size_of::<u64>();
/// After the slots come a spare one and the count of members that have left.
const DEPARTED: usize = (SLOTS as usize + 1) * SLOT_LEN;
pub const BOARD_LEN: usize = DEPARTED + size_of::<u64>();

/// A longer payload lies in a segment of the member's bulk area, which is taken on first need.
const SEGMENTS: u64 = 3;
pub const SEGMENT: usize = 64 << 10;
/// After the segments come a member's lanes.
pub const LANES: usize = 224 << 10;
pub const BULK_LEN: usize = SEGMENTS as usize * SEGMENT + LANES;

/// The offset that a member offers when its pool is empty.
pub const NOTHING: u64 = u64::MAX;
/// A stamp is the round's number above a count of the payload's pieces that are ready.
const PIECE_BITS: u32 = 8;

#[repr(C)]
struct Slot {
    stamp: AtomicU64,
    signature: AtomicU64,
    inline: UnsafeCell<[u8; INLINE]>,
}

impl Slot {
    #[inline(always)]
    fn publish(&self, signature: Signature, round: u64, pieces: usize) {
        self.signature.store(signature.0, Relaxed);
        // Release: pairs with the Acquire in `shows`.
        self.stamp.store((round << PIECE_BITS) + pieces as u64, Release);
    }

    #[inline(always)]
    fn shows(&self, round: u64, pieces: usize) -> bool {
        // Acquire: pairs with the Release in `publish`.
        self.stamp.load(Acquire) >= (round << PIECE_BITS) + pieces as u64
    }
}

struct Member {
    peer: Peer,
    /// In the communicator.
    rank: usize,
    slots: Block,
}

pub struct Board {
    /// The communicator's, for reports of deadlock.
    context: Context,
    members: Vec<Member>,
    /// The caller's index among them.
    pub me: usize,
    own: Option<Loan>,
    /// The caller's bulk area, and everyone's.
    bulk: OnceCell<(Loan, Vec<Block>)>,
    round: Cell<u64>,
    /// Every member is known to have posted this round.
    reached: Cell<u64>,
    pub lanes_traded: Cell<bool>,
    stores: Stores,
    long_fills: Cell<u32>,
}

/// How many members have left the board that has this block.
pub fn departed(slots: &Block) -> &AtomicU64 {
    // SAFETY: the word is aligned, lies in the block, and is only accessed atomically.
    unsafe { AtomicU64::from_ptr(slots.start().add(DEPARTED).cast()) }
}

pub fn offer(loan: Option<&Loan>) -> u64 {
    loan.map_or(NOTHING, |loan| loan.block.address().offset)
}

impl Board {
    /// `members` gives each one's process, rank and offered offset.
    pub fn new(
        context: Context,
        own: Loan,
        me: usize,
        members: impl Iterator<Item = (Peer, usize, u64)>,
    ) -> Result<Board> {
        let member = |(peer, rank, offset)| {
            Ok(Member {
                peer,
                rank,
                slots: Block::map(peer, BlockAddress { offset, len: BOARD_LEN })?,
            })
        };
        let members = members.map(member).collect::<Result<_>>()?;
        let (bulk, round, reached, lanes_traded, stores, long_fills) = Default::default();
        Ok(Board {
            context,
            members,
            me,
            own: Some(own),
            bulk,
            round,
            reached,
            lanes_traded,
            stores,
            long_fills,
        })
    }

    #[inline(always)]
    pub fn size(&self) -> usize {
        self.members.len()
    }

    /// The other members, starting after the caller so that not all read the same one first.
    #[inline(always)]
    pub fn others(&self) -> impl Iterator<Item = usize> + use<> {
        let (me, size) = (self.me, self.size());
        (me + 1..me + size).map(move |member| if member < size { member } else { member - size })
    }

    /// Whether rounds can carry payloads of `len` bytes, or of a segment if that is less. All
    /// members get the same answer.
    #[inline(always)]
    pub fn reserve(&self, signature: Signature, len: usize) -> Result<bool> {
        if self.has_room(len) { Ok(true) } else { self.take_bulk(signature) }
    }

    /// Whether [`Board::reserve`] has nothing to do.
    #[inline(always)]
    pub fn has_room(&self, len: usize) -> bool {
        len <= INLINE || self.bulk.get().is_some()
    }

    #[cold]
    fn take_bulk(&self, signature: Signature) -> Result<bool> {
        let (own, round) = (pool::BULKS.lend(), self.begin(signature, size_of::<u64>()));
        round.payload_mut(0, size_of::<u64>()).copy_from_slice(&offer(own.as_ref()).to_ne_bytes());
        round.post();
        round.await_all()?;
        let offset =
            |member| bytemuck::pod_read_unaligned(round.payload(member, 0, size_of::<u64>()));
        let Some(own) = own.filter(|_| self.others().all(|member| offset(member) != NOTHING))
        else {
            return Ok(false);
        };
        let map = |member: usize| {
            Block::map(
                self.members[member].peer,
                BlockAddress { offset: offset(member), len: BULK_LEN },
            )
        };
        let areas = (0..self.size()).map(map).collect::<Result<_>>()?;
        self.bulk.get_or_init(|| (own, areas));
        Ok(true)
    }

    /// The next round's number and the caller's slot for it, once all have posted the round that
    /// lies `lead - 1` before.
    #[inline(always)]
    fn next_slot(&self, lead: u64) -> (u64, &Slot) {
        let (last, number) = (self.round.get(), self.round.get() + 1);
        self.round.set(number);
        if self.size() == 2 && (self.reached.get() == last || self.has_posted(1 - self.me, last, 1))
        {
            self.reached.set(last);
            return (number, self.traded_slot(self.me, number));
        }
        if self.reached.get() + lead <= number {
            self.await_stragglers(number + 1 - lead);
        }
        (number, self.slot(self.me, number % SLOTS))
    }

    /// Also learns of the latest round if all have posted that, to spare the next rounds this wait.
    #[inline(never)]
    fn await_stragglers(&self, needed: u64) {
        let mut reached = self.round.get() - 1;
        for member in self.others() {
            if !self.has_posted(member, reached, 1) {
                reached = needed;
                self.await_post(member, needed, 1);
            }
        }
        self.reached.set(reached);
    }

    fn awaited(&self, member: usize) -> Awaited {
        Awaited::Process(self.context, self.members[member].peer)
    }

    /// Where a member's lanes start. They have been reserved.
    #[inline(always)]
    pub fn lanes_of(&self, member: usize) -> *mut u8 {
        let (_, areas) = self.bulk.get().expect("lanes are reserved before they are used");
        areas[member].start().wrapping_add(BULK_LEN - LANES)
    }

    #[inline(always)]
    fn slot(&self, owner: usize, index: u64) -> &Slot {
        // SAFETY: a slot lies in the block, is aligned, and holds only atomics and a cell.
        unsafe { &*self.members[owner].slots.start().add(index as usize * SLOT_LEN).cast() }
    }

    /// Two members that are in step post in a spare pair of slots, which they trade every round.
    /// Each then polls a line that it still holds and writes one that it has just fetched, so a
    /// round costs one cache miss and not two.
    #[inline(always)]
    fn traded_slot(&self, member: usize, round: u64) -> &Slot {
        self.slot((member + round as usize) % 2, SLOTS)
    }

    /// The slot in which `member` has posted `round`, or else the one in which it may.
    #[inline(always)]
    fn slot_of(&self, member: usize, round: u64) -> &Slot {
        if self.size() == 2 && self.traded_slot(member, round).shows(round, 1) {
            return self.traded_slot(member, round);
        }
        self.slot(member, round % SLOTS)
    }

    #[inline(always)]
    fn has_posted(&self, member: usize, round: u64, pieces: usize) -> bool {
        self.slot_of(member, round).shows(round, pieces)
    }

    #[inline(always)]
    fn await_slot(&self, member: usize, round: u64, pieces: usize) -> &Slot {
        let likely = match self.size() {
            2 => self.traded_slot(member, round),
            _ => self.slot(member, round % SLOTS),
        };
        if !likely.shows(round, pieces) {
            self.await_post(member, round, pieces);
        }
        if likely.shows(round, pieces) { likely } else { self.slot(member, round % SLOTS) }
    }

    /// Waits for another member's post in the caller's latest round. Gives its signature, and its
    /// payload if the signature's bytes lie in the slot.
    #[cold]
    pub fn latest_post(&self, member: usize) -> (Signature, Option<&[u8]>) {
        let slot = self.await_slot(member, self.round.get(), 1);
        let signature = Signature(slot.signature.load(Relaxed));
        // SAFETY: its owner leaves the slot alone until we post a later round.
        (signature, unsafe { &*slot.inline.get() }.get(..signature.bytes()))
    }

    /// Fails if `member` has posted in `slot` for another call than ours.
    #[inline(always)]
    fn compare(&self, ours: Signature, member: usize, slot: &Slot) -> Result<()> {
        match Signature(slot.signature.load(Relaxed)) {
            theirs if theirs == ours => Ok(()),
            theirs => Err(ours.conflict(theirs, self.members[member].rank)),
        }
    }

    #[inline(never)]
    fn await_post(&self, member: usize, round: u64, pieces: usize) {
        let (traded, fixed) = (self.traded_slot(member, round), self.slot(member, round % SLOTS));
        let first = if self.size() == 2 { traded } else { fixed };
        let has_posted = || first.shows(round, pieces) || fixed.shows(round, pieces);
        if !has_posted() && !spin_briefly(has_posted) {
            wait_for(|| self.awaited(member), has_posted);
        }
    }
}

impl Drop for Board {
    fn drop(&mut self) {
        for member in &self.members {
            // Release: pairs with the Acquire in `Stock::lend`.
            departed(&member.slots).fetch_add(1, Release);
        }
        let (_bulk, members) = (self.bulk.take().map(|bulk| bulk.0), self.size() as u64);
        pool::retire(Retired {
            board: self.own.take().expect("a board is dropped once"),
            _bulk,
            members,
        });
    }
}
