//! A board: where the ranks that a communicator has on one node meet without messages.
//!
//! Calls proceed in numbered rounds. In each, every member posts to a slot that only it writes: a
//! payload, the signature of its call, and last a stamp. Posting a round also says that the member
//! has finished reading all earlier ones, which is what frees a slot for reuse.
//!
//! A call goes beyond its first round only if all signatures agree. So ranks that were given
//! different counts get errors, and still number the next call's rounds alike.

use super::pool::{self, Loan, Retired};
use super::signature::Signature;
use crate::Result;
use crate::datatype::Buffer;
use crate::object::Context;
use crate::p2p::{Awaited, Request, Status, spin_briefly, wait_for};
use crate::transport::shm::{self, Block, BlockAddress, Stores};
use crate::transport::{self, Peer};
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
/// Below this, waiting for stores that go past the cache costs more than they can save.
const SMALLEST_BYPASS: usize = 2 << 10;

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
    fn shows(&self, round: u64, pieces: usize) -> bool {
        // Acquire: pairs with the Release in `Round::post_pieces`.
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
        let (bulk, round, reached, lanes_traded, stores) = Default::default();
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

    /// Starts a round in which no member's payload exceeds `len`, which has been reserved.
    #[inline(always)]
    pub fn begin(&self, signature: Signature, len: usize) -> Round<'_> {
        let number = self.round.get() + 1;
        self.round.set(number);
        let areas = self.bulk.get().filter(|_| len > INLINE).map(|bulk| &bulk.1[..]);
        let lead = if areas.is_some() { SEGMENTS } else { SLOTS };
        if self.reached.get() + lead <= number {
            self.await_stragglers(number + 1 - lead);
        }
        let in_step = self.size() == 2
            && (self.reached.get() + 1 == number || self.has_posted(1 - self.me, number - 1, 1));
        let own = if in_step {
            self.reached.set(number - 1);
            self.traded_slot(self.me, number)
        } else {
            self.slot(self.me, number % SLOTS)
        };
        Round { board: self, number, signature, own, areas }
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

    #[inline(never)]
    fn await_post(&self, member: usize, round: u64, pieces: usize) {
        let (traded, fixed) = (self.traded_slot(member, round), self.slot(member, round % SLOTS));
        let first = if self.size() == 2 { traded } else { fixed };
        let has_posted = || first.shows(round, pieces) || fixed.shows(round, pieces);
        if !spin_briefly(has_posted) {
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

/// Payloads of a round may be used until the caller begins the next.
#[derive(Clone, Copy)]
pub struct Round<'a> {
    board: &'a Board,
    number: u64,
    signature: Signature,
    own: &'a Slot,
    areas: Option<&'a [Block]>,
}

impl<'a> Round<'a> {
    /// The address of `len` bytes of a member's payload.
    #[inline(always)]
    pub fn address(&self, member: usize, offset: usize, len: usize) -> *mut u8 {
        let (start, room) = match self.areas {
            Some(areas) => (
                areas[member].start().wrapping_add((self.number % SEGMENTS) as usize * SEGMENT),
                SEGMENT,
            ),
            None if member == self.board.me => (self.own.inline.get().cast(), INLINE),
            None => (self.board.slot_of(member, self.number).inline.get().cast(), INLINE),
        };
        assert!(offset + len <= room);
        start.wrapping_add(offset)
    }

    /// Part of a payload that has been awaited.
    #[inline(always)]
    pub fn payload(&self, member: usize, offset: usize, len: usize) -> &'a [u8] {
        // SAFETY: it is in bounds, and its owner leaves it alone until we post a later round.
        unsafe { std::slice::from_raw_parts(self.address(member, offset, len), len) }
    }

    /// Copies `len` bytes of `source`, from `start` on, to `offset` in the caller's payload.
    #[inline(always)]
    pub fn fill(&self, offset: usize, source: &Buffer, start: usize, len: usize) {
        let (target, board) = (self.payload_mut(offset, len), self.board);
        let may_bypass =
            len >= SMALLEST_BYPASS && source.contiguous().is_some() && !transport::is_crowded();
        if !may_bypass || board.stores.are_ordinary() {
            return source.pack(start, target);
        }
        // SAFETY: the slice of a contiguous buffer is that many readable bytes.
        board.stores.copy(target, unsafe {
            std::slice::from_raw_parts(source.slice(start, len).base(), len)
        });
    }

    /// Part of the caller's payload that has not been posted.
    #[inline(always)]
    pub fn payload_mut(&self, offset: usize, len: usize) -> &'a mut [u8] {
        // SAFETY: it is in bounds, and `begin` saw that its last readers have finished.
        unsafe { std::slice::from_raw_parts_mut(self.address(self.board.me, offset, len), len) }
    }

    #[inline(always)]
    pub fn post(&self) {
        self.post_pieces(1);
    }

    /// Says that the payload's first `pieces`, at least one, are ready.
    #[inline(always)]
    pub fn post_pieces(&self, pieces: usize) {
        self.own.signature.store(self.signature.0, Relaxed);
        // Release: pairs with the Acquire in `Slot::shows`.
        self.own.stamp.store((self.number << PIECE_BITS) + pieces as u64, Release);
        for member in self.board.others() {
            shm::wake(self.board.members[member].peer);
        }
    }

    #[inline(always)]
    pub fn await_pieces(&self, member: usize, pieces: usize) -> Result<()> {
        if !self.board.has_posted(member, self.number, pieces) {
            self.board.await_post(member, self.number, pieces);
        }
        match Signature(self.board.slot_of(member, self.number).signature.load(Relaxed)) {
            theirs if theirs == self.signature => Ok(()),
            theirs => Err(self.signature.conflict(theirs, self.board.members[member].rank)),
        }
    }

    /// Waits for a message to or from `member`, unless that turns out to be in another call.
    pub fn await_transfer(&self, member: usize, transfer: Request) -> Result<Status> {
        wait_for(
            || self.board.awaited(member),
            || transfer.is_done() || self.board.has_posted(member, self.number, 1),
        );
        if !transfer.is_done()
            && let Err(conflict) = self.await_pieces(member, 1)
        {
            transfer.cancel()?;
            transfer.wait_and_finish();
            return Err(conflict);
        }
        transfer.wait()
    }

    #[inline(always)]
    pub fn await_all(&self) -> Result<()> {
        for member in self.board.others() {
            self.await_pieces(member, 1)?;
        }
        self.board.reached.set(self.number);
        Ok(())
    }

    /// Takes a leader's word that every member has posted the round before this one.
    pub fn note_all_arrived(&self) {
        self.board.reached.set(self.board.reached.get().max(self.number - 1));
    }
}
