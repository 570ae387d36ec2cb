//! Posting and taking parts through the slots of the node's channel.
//!
//! Each operation is written once. The functions for a single peer only let the compiler drop its loops.

use super::execution::{Health, Live, Node, Waiter};
use super::messages::POLLS_PER_LOOK;
use super::signature::{Signature, mismatch};
use crate::base::settings::EAGER_LIMIT;
use crate::coll::fabric::{Fabric, OWN, Part, Rest, Round, boxed};
use crate::coll::order::Order;
use crate::coll::outline::Kind;
use crate::coll::span::Span;
use crate::coll::team::WIDTH;
use crate::progress::{Awaited, spin_briefly, until, wait_for};
use crate::transport::{NodeChannel, Peer, Post, Stores, is_oversubscribed};
use smallvec::SmallVec;
use std::cell::Cell;
use std::convert::identity;

/// A longer part for a single reader goes as a message, whose protocol overlaps the two copies or
/// saves one. That pays later where both ranks have a copy of their own to make.
const LONGEST_ONE_WAY: usize = 8 << 10;
const LONGEST_BOTH_WAYS: usize = 512 << 10;
/// Past this the ranks push each other's staged parts out of the cache, and a single copy is faster.
const MOST_DEALT_ON_SHARED_CORES: usize = 768 << 10;

/// The order in which parts combine and where the result goes, unless they are copied.
type Reducing = Option<(Order, Span)>;

/// How far a wait for the posts of a round has come.
struct Watch {
    round: usize,
    next: usize,
    polls: u32,
}

enum Payload {
    Bytes(*const [u8]),
    Message,
    /// The call has failed, or there is nothing more.
    Missing,
}

impl<'a> Live<'a> {
    /// The round's number, if it takes place in the channel.
    #[inline(always)]
    pub(super) fn node_in(&self, round: Round) -> Option<usize> {
        round.filter(|&round| self.node.is_some() && round < NodeChannel::ROUNDS)
    }

    #[inline(always)]
    fn node(&self) -> Node<'a> {
        self.node.expect("the round takes place in the channel")
    }

    #[inline(never)]
    pub(super) fn post_to_one(&mut self, round: usize, part: &Part) -> Rest<'_> {
        self.post_parts(round, std::slice::from_ref(part), false)
    }

    #[inline(never)]
    pub(super) fn post_to_any(
        &mut self,
        round: usize,
        parts: &[Part],
        are_dealt: bool,
    ) -> Rest<'_> {
        self.post_parts(round, parts, are_dealt)
    }

    #[inline(always)]
    fn post_parts(&mut self, round: usize, parts: &[Part], are_dealt: bool) -> Rest<'_> {
        let Some(last) = parts.last().filter(|_| self.health < Health::Failed) else {
            return Rest::NOTHING;
        };
        let Node { channel, members } = self.node();
        let Some(slot) = channel.slots().free_slot(round) else {
            return self.post_later(round, parts.to_vec(), are_dealt);
        };
        let mut spans = [last.data];
        let mut lens = [self.len_in_post(last.data.len, parts.len() > 1, 1)];
        let (mut all_spans, mut all_lens);
        let (spans, lens) = if are_dealt {
            (all_spans, all_lens) = ([Span::EMPTY; WIDTH], [0; WIDTH]);
            for part in parts {
                (all_spans[part.index], all_lens[part.index]) =
                    (part.data, self.len_in_post(part.data.len, false, parts.len()));
            }
            (&mut all_spans[..=last.index], &mut all_lens[..=last.index])
        } else {
            (&mut spans[..], &mut lens[..])
        };
        let readers = parts.iter().map(
            #[inline(always)]
            |part| members.index_of(part.peer),
        );
        channel.post(
            (slot, round, self.signature.0),
            readers,
            lens,
            #[inline(always)]
            |index, out, stores| self.fill(out, spans[index], stores),
        );
        for part in parts {
            if lens[if are_dealt { part.index } else { 0 }] == NodeChannel::BY_MESSAGE
                && !self.is_abandoned()
            {
                self.start_send(part.peer, part.data, Some(members.index_of(part.peer)));
            }
        }
        Rest::NOTHING
    }

    /// The length of one of a post's `parts` as the channel takes it.
    #[inline(always)]
    fn len_in_post(&self, len: usize, is_shared: bool, parts: usize) -> usize {
        // Operands are combined where they lie. And each step of a protocol is dear on a shared core.
        let longest = || match is_oversubscribed() {
            _ if is_shared || self.call.kind.reduces() => NodeChannel::LONGEST_POST,
            true => EAGER_LIMIT.get().max(MOST_DEALT_ON_SHARED_CORES / parts),
            false if self.call.kind.is_rooted() => 0,
            false => LONGEST_BOTH_WAYS,
        };
        if len <= LONGEST_ONE_WAY || len <= longest() { len } else { NodeChannel::BY_MESSAGE }
    }

    #[inline(always)]
    fn fill(&self, out: &mut [u8], data: Span, stores: Option<&Stores>) {
        match (stores, data.address()) {
            (Some(stores), Some(start)) => {
                // SAFETY: the span's bytes start there.
                stores.copy(out, unsafe { std::slice::from_raw_parts(start, data.len) })
            }
            _ => self.pack(data, out),
        }
    }

    #[cold]
    fn post_later(&mut self, round: usize, parts: Vec<Part>, are_dealt: bool) -> Rest<'_> {
        let (channel, slots) = (self.node().channel, self.node().channel.slots());
        boxed(async move {
            while slots.free_slot(round).is_none()
                && let Some(reader) = slots.slowest_reader(round)
            {
                let has_moved = || {
                    slots.free_slot(round).is_some() || slots.slowest_reader(round) != Some(reader)
                };
                self.waiter.until(self.comm, Some(channel.peer(reader)), has_moved).await;
            }
            self.post_to_any(round, &parts, are_dealt).await
        })
    }

    #[inline(never)]
    pub(super) fn copy_from_one(&mut self, round: usize, part: &Part) -> Rest<'_> {
        self.take_parts(round, std::slice::from_ref(part), None)
    }

    #[inline(never)]
    pub(super) fn combine_two(&mut self, round: usize, parts: &[Part], out: Span) -> Rest<'_> {
        self.take_parts(round, &parts[..2], Some((Order::Sequential, out)))
    }

    #[inline(never)]
    pub(super) fn take_from_any(
        &mut self,
        round: usize,
        parts: &[Part],
        result: Reducing,
    ) -> Rest<'_> {
        self.take_parts(round, parts, result)
    }

    #[inline(always)]
    fn take_parts(&mut self, round: usize, parts: &[Part], result: Reducing) -> Rest<'_> {
        let Node { channel, members } = self.node();
        let (mut few, mut many) = ([None; 2], SmallVec::<[_; WIDTH]>::new());
        let posts = room(&mut few, &mut many, parts.len());
        for (post, part) in posts.iter_mut().zip(parts) {
            if part.peer != OWN && self.health == Health::Sound {
                let member = members.index_of(part.peer);
                let mut has_posted = identity(
                    #[inline(always)]
                    || {
                        *post = channel.find(member, round);
                        post.is_some()
                    },
                );
                if !(has_posted() || self.waiter.blocks() && spin_briefly(has_posted)) {
                    return self.take_later(round, parts, result);
                }
            }
        }
        match result {
            Some(result) => self.combine_posted(round, (parts, posts), result),
            None => self.copy_posted(round, (parts, posts)),
        }
    }

    #[inline(always)]
    fn copy_posted(
        &mut self,
        round: usize,
        (parts, posts): (&[Part], &[Option<Post>]),
    ) -> Rest<'_> {
        for (part, &post) in parts.iter().zip(posts) {
            match self.payload(post, part) {
                // SAFETY: the bytes stay as they are until the round is finished.
                Payload::Bytes(bytes) => self.unpack(unsafe { &*bytes }, part.data, part.peer),
                Payload::Message => self.expect(part.peer, part.data),
                Payload::Missing => {}
            }
        }
        self.finish_round(round);
        self.complete_transfers()
    }

    #[inline(always)]
    fn combine_posted(
        &mut self,
        round: usize,
        (parts, posts): (&[Part], &[Option<Post>]),
        (order, out): (Order, Span),
    ) -> Rest<'_> {
        let (mark, mut few, mut many) =
            (self.scratch_in_use, [std::ptr::null(); 2], SmallVec::<[_; WIDTH]>::new());
        let operands = room(&mut few, &mut many, parts.len());
        for ((operand, part), &post) in operands.iter_mut().zip(parts).zip(posts) {
            if part.peer == OWN {
                *operand = self.operand(part.data);
                continue;
            }
            match self.payload(post, part) {
                Payload::Bytes(bytes) if bytes.len() == out.len => *operand = bytes.cast(),
                Payload::Bytes(bytes) => self.fail(mismatch(part.peer, bytes.len(), out.len)),
                Payload::Message => *operand = self.expect_operand(part.peer, out.len),
                Payload::Missing => {}
            }
        }
        let combine = identity(
            #[inline(always)]
            move |live: &mut Self, operands: &[*const u8]| {
                // SAFETY: each is a part of this length or the caller's operand, unless the call has failed.
                unsafe { live.combine_all((operands, order), out) };
                live.scratch_in_use = mark;
                live.finish_round(round);
            },
        );
        if self.has_transfers {
            let operands = operands.to_vec();
            return boxed(async move {
                self.complete_transfers().await;
                combine(self, &operands)
            });
        }
        combine(self, operands);
        Rest::NOTHING
    }

    #[cold]
    fn expect_operand(&mut self, rank: usize, len: usize) -> *const u8 {
        let room = self.allocate(len);
        if !self.is_abandoned() {
            self.expect(rank, room);
        }
        self.operand(room)
    }

    #[inline(always)]
    fn finish_round(&self, round: usize) {
        if self.health < Health::Failed {
            self.node().channel.finish(round);
        }
    }

    #[inline(always)]
    fn payload(&mut self, post: Option<Post>, part: &Part) -> Payload {
        let Some(post) = post.filter(|_| self.health == Health::Sound) else {
            return Payload::Missing;
        };
        if post.signature() != self.signature.0
            && !self.accepts(Signature(post.signature()), part.peer)
        {
            return Payload::Missing;
        }
        match self.node().channel.take_part(post, part.index) {
            Some(bytes) => Payload::Bytes(bytes),
            None => Payload::Message,
        }
    }

    #[inline(never)]
    fn take_later(&mut self, round: usize, parts: &[Part], result: Reducing) -> Rest<'_> {
        let (mut watch, context) = (Watch { round, next: 0, polls: 0 }, self.comm.context());
        let Waiter(Some(awaited)) = self.waiter else {
            let awaited = Cell::new(None);
            let describe = || Awaited::Collective(context, None, awaited.get());
            wait_for(describe, || self.have_posted(parts, &mut watch, &awaited));
            return self.take(Some(round), parts, result);
        };
        let parts = SmallVec::<[Part; 2]>::from_slice(parts);
        boxed(async move {
            until(|| self.have_posted(&parts, &mut watch, awaited)).await;
            self.take(Some(round), &parts, result).await
        })
    }

    /// Also true once a post is known never to come, which fails the call.
    #[inline]
    fn have_posted(
        &mut self,
        parts: &[Part],
        watch: &mut Watch,
        awaited: &Cell<Option<Peer>>,
    ) -> bool {
        let Node { channel, members } = self.node();
        while let Some(part) = parts.get(watch.next).filter(|_| self.health == Health::Sound) {
            if part.peer != OWN && channel.find(members.index_of(part.peer), watch.round).is_none()
            {
                awaited.set(Some(channel.peer(members.index_of(part.peer))));
                watch.polls = watch.polls.wrapping_add(1);
                let looks =
                    channel.slots().is_alarmed() || watch.polls.is_multiple_of(POLLS_PER_LOOK);
                if !(looks && self.is_settled(part.peer, watch.round)) {
                    return false;
                }
            }
            watch.next += 1;
        }
        true
    }

    /// Whether waiting longer is useless. Unless the post has just come, the call has then failed.
    #[cold]
    fn is_settled(&mut self, rank: usize, round: usize) -> bool {
        let (member, slots) = (self.node().members.index_of(rank), self.node().channel.slots());
        let theirs = slots.signature_of(member).map(Signature);
        let is_lost =
            slots.has_passed(member, round) || theirs.is_some_and(|it| !self.signature.fits(it));
        if is_lost && slots.find(member, round).is_none() {
            self.fail(self.signature.conflict(slots.signature_of(member).map(Signature), rank));
        }
        is_lost
    }

    /// Whether to read a post whose signature differs. Other MPIs run calls that have more room than
    /// is sent, so those are errors only for a program that wants them.
    #[cold]
    fn accepts(&mut self, theirs: Signature, rank: usize) -> bool {
        if !self.signature.fits(theirs) {
            self.fail(self.signature.conflict(Some(theirs), rank));
            return false;
        }
        let blocks = if self.call.kind == Kind::Alltoall { self.comm.size() } else { 1 };
        let mistake = mismatch(rank, theirs.bytes() / blocks, self.signature.bytes() / blocks);
        let outcome = match self.call.kind {
            Kind::Bcast if theirs.bytes() > self.signature.bytes() => Err(mistake),
            Kind::Bcast => {
                self.health = Health::Exhausted;
                self.comm.errhandler.borrow().tolerate(mistake)
            }
            _ if self.waiter.blocks() && self.node().members.count() == 1 => {
                self.comm.errhandler.borrow().tolerate(mistake)
            }
            _ => Ok(()),
        };
        outcome.unwrap_or_else(|error| self.note(error));
        true
    }
}

/// Room for `len` values, in `few` if they fit, where the compiler can keep them in registers.
#[inline(always)]
fn room<'r, T: Copy>(
    few: &'r mut [T; 2],
    many: &'r mut SmallVec<[T; WIDTH]>,
    len: usize,
) -> &'r mut [T] {
    if len <= few.len() {
        return &mut few[..len];
    }
    many.resize(len, few[0]);
    many
}
