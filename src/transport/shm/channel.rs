//! A channel: the slots of the ranks that a communicator has on one node, and the payloads behind them.
//!
//! A post has one part for all its readers, or one for each. Short parts of one length lie in the slot.
//! Otherwise the slot holds a table that says where each is, or that it comes as a message.

use super::block::{Block, BlockAddress};
use super::segment::Shared;
use super::slots::{Control, INLINE, ROUNDS, Slot, Slots, Stamp};
use super::staging::{STAGING_BYTES, Staging, Writer};
use super::{Stores, line, wake};
use crate::Result;
use crate::base::lock::Global;
use crate::base::sync::{self, AtomicU32, Ordering::*};
use crate::transport::{Peer, is_oversubscribed};
use bytemuck::{Pod, Zeroable};
use smallvec::SmallVec;
use std::cell::{Cell, RefCell};
use std::ops::Range;
use std::rc::Rc;

/// A label is the call's signature, these two flags, and the length of the parts in the slot.
const SIGNATURE_SHIFT: u32 = 11;
const HAS_TABLE: u64 = 1 << 10;
const HAS_ONE_PART: u64 = 1 << 9;
/// The size of the buffers that two members trade, and how many of them a rank makes.
const TRADED_BYTES: usize = 512 << 10;
const MOST_TRADED: usize = 4;
/// Below this, waiting for stores that go past the cache costs more than they can save.
const SMALLEST_BYPASS: usize = 2 << 10;
/// In a longer part the writer's prefetcher hides what the reader could save it.
const LONGEST_RELEASED: usize = 8 << 10;
const POSTS_PER_SAMPLE: u32 = 64;

#[repr(C)]
struct Header {
    control: Control,
    /// How many members have dropped the channel.
    departed: AtomicU32,
}

// SAFETY: zeros are its first state, and it holds atomics, and payloads that they guard.
unsafe impl Shared for Header {}

/// A row of a table.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Extent {
    /// One of the following, plus an offset.
    start: u32,
    len: u32,
}

const IN_SLOT: usize = 0;
const STAGED: usize = 1 << 28;
/// In the staging of member 0, or with twice this of member 1. The reader keeps the buffer.
const TRADED: usize = 2 << 28;
const AS_MESSAGE: usize = 8 << 28;

/// What a member tells the others.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct ChannelAddress {
    /// Of its header and its staging, or 0 for none.
    offsets: [u64; 2],
    is_oversubscribed: u64,
}

/// A member's own memory, before it knows the others'.
pub struct NewChannel(Option<Block>);

/// What a dropped channel had, until all members have dropped theirs.
struct Retired {
    header: Block,
    traded: Option<Range<usize>>,
    members: u32,
}

#[derive(Default)]
struct Registry {
    retired: Vec<Retired>,
    traded_buffers: usize,
}

// SAFETY: used only inside the engine.
static REGISTRY: Global<RefCell<Registry>> =
    unsafe { Global::new(RefCell::new(Registry { retired: Vec::new(), traded_buffers: 0 })) };

struct Member {
    peer: Peer,
    header: &'static Header,
    staging: *mut u8,
    /// Keeps both mapped, should the member's job end first.
    _block: Block,
}

pub struct NodeChannel {
    slots: Slots,
    members: Vec<Member>,
    me: usize,
    /// Unlike [`is_oversubscribed`], it is the same at all members and never changes.
    pub shares_cores: bool,
    header: Option<Block>,
    /// Overwriting a line that another core holds is several times slower than reading it from there,
    /// and the read brings ownership along. So two members write where they have just read.
    held: RefCell<SmallVec<[usize; 2]>>,
    traded: RefCell<Option<Range<usize>>>,
    /// What the other of two members has staged for this round. It gets the lines back faster if
    /// their reader has written to them.
    staged_part: Cell<Option<*mut [u8]>>,
    stores: Stores,
    long_posts: Cell<u32>,
}

/// A post as its reader sees it.
#[derive(Clone, Copy)]
pub struct Post {
    slot: &'static Slot,
    label: u64,
    writer: usize,
}

impl Post {
    #[inline(always)]
    pub fn signature(self) -> u64 {
        self.label >> SIGNATURE_SHIFT
    }
}

impl NewChannel {
    pub fn reserve() -> NewChannel {
        if let Some(staging) = Staging::own() {
            staging.reclaim(true);
        }
        let Registry { retired, traded_buffers } = &mut *REGISTRY.borrow_mut();
        // Acquire: pairs with the Release in `NodeChannel::drop`.
        let is_over =
            |it: &mut Retired| it.header.view::<Header>(0).departed.load(Acquire) == it.members;
        for range in retired.extract_if(.., is_over).filter_map(|it| it.traded) {
            *traded_buffers -= 1;
            Staging::own().expect("the buffer came from there").give_back(range);
        }
        NewChannel(Block::for_everyone(size_of::<Header>()))
    }

    pub fn address(&self) -> ChannelAddress {
        let addresses = [self.0.as_ref().map(Block::address), Staging::own().map(Staging::address)];
        let offsets = addresses.map(|address| address.map_or(0, |address| address.offset));
        ChannelAddress { offsets, is_oversubscribed: is_oversubscribed().into() }
    }

    /// None, at all members, if one had no memory. `me` is the caller's index among them.
    pub fn connect(
        self,
        members: &[(Peer, ChannelAddress)],
        me: usize,
    ) -> Result<Option<Rc<NodeChannel>>> {
        if members.iter().any(|(_, address)| address.offsets.contains(&0)) {
            return Ok(None);
        }
        let shares_cores = members.iter().any(|(_, address)| address.is_oversubscribed != 0);
        let member = |&(peer, address): &(Peer, ChannelAddress)| {
            let [header, staging] = address.offsets;
            let header =
                Block::map(peer, BlockAddress { offset: header, len: size_of::<Header>() })?;
            let staging = Block::map(peer, BlockAddress { offset: staging, len: STAGING_BYTES })?;
            // SAFETY: its owner keeps it until this member has dropped the channel.
            let header = unsafe { &*std::ptr::from_ref(header.view::<Header>(0)) };
            Ok(Member { peer, header, staging: staging.start(), _block: staging })
        };
        let members: Vec<Member> = members.iter().map(member).collect::<Result<_>>()?;
        let slots = Slots::new(members.iter().map(|member| &member.header.control), me);
        let (held, traded, staged_part, stores, long_posts) = Default::default();
        let header = self.0;
        Ok(Some(Rc::new(NodeChannel {
            slots,
            members,
            me,
            shares_cores,
            header,
            held,
            traded,
            staged_part,
            stores,
            long_posts,
        })))
    }
}

impl NodeChannel {
    pub const MOST_MEMBERS: usize = 1024;
    pub const MOST_PARTS: usize = 32;
    pub const ROUNDS: usize = ROUNDS;
    /// The most bytes in one post.
    pub const LONGEST_POST: usize = STAGING_BYTES / 2;
    /// As the length of a part: the writer sends it as a message instead.
    pub const BY_MESSAGE: usize = usize::MAX;

    /// For the beginning of a call, and for what has become of the others.
    #[inline(always)]
    pub fn slots(&self) -> &Slots {
        &self.slots
    }

    pub fn peer(&self, member: usize) -> Peer {
        self.members[member].peer
    }

    /// Posts parts of these lengths in a free slot. Those for which there is no room become
    /// `BY_MESSAGE`. `fill` writes a part, through the stores if it gets any.
    #[inline(always)]
    pub fn post(
        self: &Rc<Self>,
        (slot, round, signature): (&Slot, usize, u64),
        readers: impl Iterator<Item = usize> + Clone,
        lens: &mut [usize],
        fill: impl Fn(usize, &mut [u8], Option<&Stores>),
    ) {
        let len = lens[0];
        let is_short = len <= INLINE && len * lens.len() <= INLINE;
        let form = slot.payload.with_mut(
            #[inline(always)]
            |payload| {
                // SAFETY: the slot is free, so it is the caller's until it is posted.
                let payload = unsafe { &mut *payload };
                if is_short && lens.iter().all(|&other| other == len) {
                    for part in 0..lens.len() {
                        fill(part, &mut payload[part * len..][..len], None);
                    }
                    return len as u64;
                }
                self.fill_table(payload, self.slots.stamp(round), lens, fill);
                HAS_TABLE
            },
        );
        let label =
            signature << SIGNATURE_SHIFT | form | if lens.len() == 1 { HAS_ONE_PART } else { 0 };
        self.slots.post(slot, round, label, readers.clone());
        for member in readers {
            wake(self.members[member].peer);
        }
        if self.members.len() == 2 {
            // A look that runs ahead of the post takes away the line that the other is about to write.
            sync::hold_back_loads();
        }
    }

    #[inline(never)]
    fn fill_table(
        self: &Rc<Self>,
        payload: &mut [u8; INLINE],
        post: Stamp,
        lens: &mut [usize],
        fill: impl Fn(usize, &mut [u8], Option<&Stores>),
    ) {
        let present = lens.iter().filter(|&&len| len != Self::BY_MESSAGE);
        let total = |grain| present.clone().map(|len| len.next_multiple_of(grain)).sum::<usize>();
        let table_len = (lens.len() * size_of::<Extent>()).next_multiple_of(16);
        let (mut start, grain) = match table_len + total(16) <= INLINE {
            true => (Some(IN_SLOT + table_len), 16),
            false => (self.find_room(total(64), post), 64),
        };
        let mut table = [Extent::zeroed(); Self::MOST_PARTS];
        for (part, len) in lens.iter_mut().enumerate().filter(|(_, len)| **len > 0) {
            let Some(start) = start.as_mut().filter(|_| *len != Self::BY_MESSAGE) else {
                (*len, table[part].start) = (Self::BY_MESSAGE, AS_MESSAGE as u32);
                continue;
            };
            table[part] = Extent { start: *start as u32, len: *len as u32 };
            let address = self.locate(payload.as_mut_ptr(), self.me, *start, *len);
            let stores = (*start & STAGED != 0 && *len >= SMALLEST_BYPASS).then(|| self.stores());
            // SAFETY: the bytes are in bounds, and the caller's until the slot is posted.
            fill(part, unsafe { std::slice::from_raw_parts_mut(address, *len) }, stores.flatten());
            *start += len.next_multiple_of(grain);
        }
        let table: &[u8] = bytemuck::cast_slice(&table[..lens.len()]);
        payload[..table.len()].copy_from_slice(table);
    }

    fn find_room(self: &Rc<Self>, len: usize, post: Stamp) -> Option<usize> {
        let staging = Staging::own().filter(|_| len <= Self::LONGEST_POST)?;
        if self.members.len() == 2 && len <= TRADED_BYTES {
            let held = self.held.borrow_mut().pop();
            if let Some(start) = held.or_else(|| self.make_traded_buffer(staging)) {
                return Some(start);
            }
        }
        Some(STAGED + staging.lend(len, self.clone(), post)?)
    }

    fn make_traded_buffer(&self, staging: &Staging) -> Option<usize> {
        let (mut traded, count) =
            (self.traded.borrow_mut(), &mut REGISTRY.borrow_mut().traded_buffers);
        (traded.is_none() && *count < MOST_TRADED).then_some(())?;
        let start = traded.insert(staging.take(TRADED_BYTES)?).start;
        *count += 1;
        Some((TRADED << self.me) + start)
    }

    /// The stores, unless ordinary ones will do.
    fn stores(&self) -> Option<&Stores> {
        if !is_oversubscribed()
            && self.long_posts.replace((self.long_posts.get() + 1) % POSTS_PER_SAMPLE) == 0
        {
            self.stores.sample_next_payload();
        }
        Some(&self.stores).filter(|stores| !stores.are_ordinary())
    }

    #[inline(always)]
    fn locate(&self, payload: *mut u8, writer: usize, start: usize, len: usize) -> *mut u8 {
        let (base, room) = match start - start % STAGED {
            IN_SLOT => (payload, INLINE),
            STAGED => (self.members[writer].staging, STAGING_BYTES),
            area => (self.members[usize::from(area != TRADED)].staging, STAGING_BYTES),
        };
        assert!(start % STAGED + len <= room);
        base.wrapping_add(start % STAGED)
    }

    #[inline(always)]
    pub fn find(&self, writer: usize, round: usize) -> Option<Post> {
        self.slots.find(writer, round).map(|slot| Post { slot, label: slot.label(), writer })
    }

    /// The caller's part of a post, unless it comes as a message. Take it once. It stays valid until
    /// the caller finishes the round.
    #[inline(always)]
    pub fn take_part(&self, post: Post, part: usize) -> Option<*const [u8]> {
        let part = if post.label & HAS_ONE_PART != 0 { 0 } else { part % Self::MOST_PARTS };
        let payload = post.slot.payload.with(|payload| payload.cast::<u8>().cast_mut());
        let mut len = (post.label % HAS_ONE_PART) as usize;
        let mut start = IN_SLOT + part * len;
        if post.label & HAS_TABLE != 0 {
            // SAFETY: the longest table fits a slot, which its writer leaves alone while we read.
            let extent = unsafe { payload.cast::<Extent>().add(part).read() };
            (start, len) = (extent.start as usize, extent.len as usize);
            if start >= AS_MESSAGE {
                return None;
            } else if start >= TRADED {
                self.held.borrow_mut().push(start);
            } else if start >= STAGED && self.members.len() == 2 && len <= LONGEST_RELEASED {
                let first = self.locate(payload, post.writer, start, len);
                self.staged_part.set(Some(std::ptr::slice_from_raw_parts_mut(first, len)));
            }
        }
        Some(std::ptr::slice_from_raw_parts(self.locate(payload, post.writer, start, len), len))
    }

    /// See [`Slots::finish`].
    #[inline(always)]
    pub fn finish(&self, round: usize) {
        if let Some(part) = self.staged_part.get() {
            self.staged_part.set(None);
            // SAFETY: nobody else reads the part, and its writer waits for the end of this round.
            unsafe { line::release(part.cast(), part.len()) };
        }
        if self.slots.finish(round) {
            self.wake_all();
        }
    }

    /// See [`Slots::fail`].
    pub fn fail(&self, signature: u64) {
        self.staged_part.set(None);
        self.slots.fail(signature);
        self.wake_all();
    }

    #[cold]
    fn wake_all(&self) {
        self.members.iter().for_each(|member| wake(member.peer));
    }
}

impl Writer for NodeChannel {
    fn is_read(&self, post: Stamp, looks: bool) -> bool {
        self.slots.is_read(post, looks)
    }
}

impl Drop for NodeChannel {
    fn drop(&mut self) {
        for member in &self.members {
            // Release: pairs with the Acquire in `NewChannel::reserve`.
            member.header.departed.fetch_add(1, Release);
        }
        let (traded, members) = (self.traded.take(), self.members.len() as u32);
        let retired = self.header.take().map(|header| Retired { header, traded, members });
        REGISTRY.borrow_mut().retired.extend(retired);
    }
}
