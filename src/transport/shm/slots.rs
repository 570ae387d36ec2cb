//! The slots through which the members of a channel pass the data of collectives.
//!
//! Calls are numbered alike at all members, and have numbered rounds. In a round a member may post
//! once, to any readers, and then read; it takes rounds in rising order and may skip any. So its
//! progress is one rising stamp, which tells a writer when a slot is free and a reader when a post
//! will never come. A member may therefore leave a call at any point.

use crate::base::sync::{self, AtomicBool, AtomicU64, Ordering::*, UnsafeCell};
use crossbeam_utils::CachePadded;
use std::cell::{Cell, RefCell};

/// How many posts a member that waits for nobody, such as a root, may run ahead.
const SLOTS: usize = 8;
/// The bytes of a slot's payload. The first 48 share the stamp's cache line.
pub const INLINE: usize = 496;
/// Rounds are numbered below this.
pub const ROUNDS: usize = (1 << (CALL_SHIFT - 1)) - 1;
const CALL_SHIFT: u32 = 24;

/// A point in the sequence of calls and rounds. Stamps wrap, and compare rightly within 2^39 calls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stamp(u64);

impl Stamp {
    #[inline(always)]
    fn has_reached(self, other: Stamp) -> bool {
        self.0.wrapping_sub(other.0) as i64 >= 0
    }

    /// For a post: the progress of a member that has read it.
    #[inline(always)]
    fn read(self) -> Stamp {
        Stamp(self.0 + 1)
    }

    #[inline(always)]
    fn calls_later(self, calls: i64) -> Stamp {
        Stamp(self.0.wrapping_add_signed(calls << CALL_SHIFT))
    }

    /// The stride of 3 keeps the few rounds of successive calls apart.
    #[inline(always)]
    fn slot(self) -> usize {
        ((self.0 >> CALL_SHIFT) * 3 + (self.0 >> 1)) as usize % SLOTS
    }
}

#[repr(C, align(128))]
pub struct Slot {
    stamp: AtomicU64,
    label: AtomicU64,
    pub payload: UnsafeCell<[u8; INLINE]>,
}

impl Slot {
    #[inline(always)]
    pub fn label(&self) -> u64 {
        self.label.load(Relaxed)
    }

    #[inline(always)]
    fn shows(&self, post: Stamp) -> bool {
        // Acquire: pairs with the Release in `post`.
        self.stamp.load(Acquire) == post.0
    }
}

impl Default for Slot {
    fn default() -> Slot {
        let (stamp, label) = Default::default();
        Slot { stamp, label, payload: UnsafeCell::new([0; INLINE]) }
    }
}

#[derive(Default)]
struct Status {
    progress: AtomicU64,
    /// A writer waits for `progress`, and must be woken.
    is_awaited: AtomicBool,
    /// Of the latest calls.
    signatures: [AtomicU64; SLOTS],
}

/// One member's shared memory. All zeros is its first state.
#[derive(Default)]
#[repr(C)]
pub struct Control {
    slots: [Slot; SLOTS],
    /// Two members trade these for round 0 of each call. Each then polls a line that it still holds
    /// and writes one that it has just fetched, so an exchange costs one cache miss and not two.
    traded: Slot,
    status: CachePadded<Status>,
    /// A member has failed a call.
    is_alarmed: CachePadded<AtomicBool>,
}

struct Member {
    control: &'static Control,
    /// What it is known to have reached.
    progress: Cell<Stamp>,
}

/// The caller's latest post in one of its own slots.
#[derive(Default)]
struct Posted {
    stamp: Cell<Stamp>,
    readers: RefCell<Vec<u16>>,
}

/// One member's view. Its owner must wake the readers of a post, and everyone when told to.
pub struct Slots {
    members: Vec<Member>,
    me: usize,
    own: &'static Control,
    call: Cell<Stamp>,
    posted: [Posted; SLOTS],
}

impl Slots {
    pub fn new(controls: impl Iterator<Item = &'static Control>, me: usize) -> Slots {
        let members: Vec<_> =
            controls.map(|control| Member { control, progress: Cell::default() }).collect();
        let (call, posted) = Default::default();
        Slots { own: members[me].control, members, me, call, posted }
    }

    /// Calls count from 1. The signature is whatever must be equal at all members.
    #[inline(always)]
    pub fn begin(&self, call: u64, signature: u64) {
        self.call.set(Stamp(call << CALL_SHIFT));
        self.signature(self.own).store(signature, Relaxed);
        // Release: pairs with the Acquire in `refresh`.
        self.own.status.progress.store(self.call.get().0, Release);
    }

    /// The stamp of a post in this round of the current call.
    #[inline(always)]
    pub fn stamp(&self, round: usize) -> Stamp {
        Stamp(self.call.get().0 + 2 * round as u64 + 1)
    }

    /// The slot for the caller's post in `round`, once its last readers have finished.
    #[inline(always)]
    pub fn free_slot(&self, round: usize) -> Option<&'static Slot> {
        let post = self.stamp(round);
        if self.may_trade(round)
            && self.members[1 - self.me].progress.get().has_reached(post.calls_later(-1))
        {
            return Some(self.traded(self.me));
        }
        let last = &self.posted[post.slot()];
        (self.are_known_to_have_read(last) || self.await_readers(last))
            .then_some(&self.own.slots[post.slot()])
    }

    /// Shows the payload of the slot that [`Slots::free_slot`] gave.
    #[inline(always)]
    pub fn post(
        &self,
        slot: &Slot,
        round: usize,
        label: u64,
        readers: impl Iterator<Item = usize>,
    ) {
        let post = self.stamp(round);
        slot.label.store(label, Relaxed);
        // Release: pairs with the Acquire in `Slot::shows`.
        slot.stamp.store(post.0, Release);
        if std::ptr::eq(slot, &self.own.slots[post.slot()]) {
            let posted = &self.posted[post.slot()];
            posted.stamp.set(post);
            let mut list = posted.readers.borrow_mut();
            list.clear();
            list.extend(readers.map(|member| member as u16));
        }
    }

    /// A member's post, which may be used until the caller finishes the round.
    #[inline(always)]
    pub fn find(&self, member: usize, round: usize) -> Option<&'static Slot> {
        let (post, writer) = (self.stamp(round), &self.members[member]);
        let slot = match self.may_trade(round) && self.traded(member).shows(post) {
            true => self.traded(member),
            false => Some(&writer.control.slots[post.slot()]).filter(|slot| slot.shows(post))?,
        };
        if post.has_reached(writer.progress.get()) {
            writer.progress.set(post);
        }
        Some(slot)
    }

    /// The caller has read all that it will in `round`, which for the end of the call is `ROUNDS`.
    #[inline(always)]
    #[must_use = "it says whether the others must be woken"]
    pub fn finish(&self, round: usize) -> bool {
        let status = &self.own.status;
        let reached = self.stamp(round).0 + u64::from(round < ROUNDS);
        // Release: pairs with the Acquire in `refresh`.
        status.progress.store(reached, Release);
        sync::light_fence();
        status.is_awaited.load(Relaxed) && status.is_awaited.swap(false, Relaxed)
    }

    /// Ends the call with another signature, and raises the alarm. The others must be woken.
    #[cold]
    pub fn fail(&self, signature: u64) {
        self.signature(self.own).store(signature, Relaxed);
        let _ = self.finish(ROUNDS);
        for member in &self.members {
            // Release: pairs with the Acquire in `is_alarmed`.
            member.control.is_alarmed.store(true, Release);
        }
    }

    /// If so, a waiter must ask before it sleeps what has become of the member that it waits for.
    #[inline(always)]
    pub fn is_alarmed(&self) -> bool {
        self.own.is_alarmed.load(Acquire)
    }

    /// Whether `member` will not post in `round`, unless [`Slots::find`] says next that it has.
    pub fn has_passed(&self, member: usize, round: usize) -> bool {
        self.refresh(member).has_reached(self.stamp(round).read())
    }

    /// What `member` gave for the current call, unless it is behind or far ahead.
    pub fn signature_of(&self, member: usize) -> Option<u64> {
        let (progress, call) = (self.refresh(member), self.call.get());
        let is_kept = !progress.has_reached(call.calls_later(SLOTS as i64 - 1));
        (progress.has_reached(call) && is_kept)
            .then(|| self.signature(self.members[member].control).load(Relaxed))
    }

    /// Whether all readers have finished with one of the caller's posts. With `looks` it asks them.
    pub fn is_read(&self, post: Stamp, looks: bool) -> bool {
        let has_read = |member: usize| {
            self.members[member].progress.get().has_reached(post.read())
                || looks && self.refresh(member).has_reached(post.read())
        };
        if self.members.len() == 2 {
            return has_read(1 - self.me);
        }
        let posted = &self.posted[post.slot()];
        posted.stamp.get() != post || posted.readers.borrow().iter().all(|&it| has_read(it.into()))
    }

    #[inline(always)]
    fn are_known_to_have_read(&self, posted: &Posted) -> bool {
        let read = posted.stamp.get().read();
        let mut readers = posted.readers.borrow_mut();
        readers.retain(|&it| !self.members[usize::from(it)].progress.get().has_reached(read));
        readers.is_empty()
    }

    /// Says whether all have read. If not, one that has not will ask for a wake-up when it goes on.
    #[inline(never)]
    fn await_readers(&self, posted: &Posted) -> bool {
        let has_read = |member| self.refresh(member).has_reached(posted.stamp.get().read());
        posted.readers.borrow().iter().map(|&member| usize::from(member)).all(|member| {
            has_read(member) || {
                self.members[member].control.status.is_awaited.store(true, Relaxed);
                sync::fence(SeqCst);
                has_read(member)
            }
        })
    }

    /// The member that keeps [`Slots::free_slot`] from giving a slot.
    pub fn slowest_reader(&self, round: usize) -> Option<usize> {
        let posted = &self.posted[self.stamp(round).slot()];
        self.are_known_to_have_read(posted);
        posted.readers.borrow().first().map(|&member| member.into())
    }

    fn refresh(&self, member: usize) -> Stamp {
        let Member { control, progress } = &self.members[member];
        // Acquire: pairs with the Release in `begin` and `finish`.
        let stored = Stamp(control.status.progress.load(Acquire));
        if stored.has_reached(progress.get()) {
            progress.set(stored);
        }
        progress.get()
    }

    #[inline(always)]
    fn signature<'a>(&self, control: &'a Control) -> &'a AtomicU64 {
        &control.status.signatures[(self.call.get().0 >> CALL_SHIFT) as usize % SLOTS]
    }

    #[inline(always)]
    fn may_trade(&self, round: usize) -> bool {
        round == 0 && self.members.len() == 2
    }

    #[inline(always)]
    fn traded(&self, writer: usize) -> &'static Slot {
        &self.members[(writer + (self.call.get().0 >> CALL_SHIFT) as usize) % 2].control.traded
    }
}
