//! A ring from one VCI of a sender to the same VCI of a receiver, which their threads use without the
//! engine's lock. It lies in the sender's pool, and lasts as long as the job.

use super::block::{Block, BlockAddress};
use super::line::Line;
use super::ring::{Control, Position, Producer, Ring};
use super::segments;
use crate::Result;
use crate::base::doorbell::Doorbell;
use crate::transport::{Header, Peer, Record};
use crossbeam_utils::CachePadded;
use std::cell::Cell;

const AREA_BYTES: usize = 32 << 10;

#[repr(C)]
struct Memory {
    control: Control,
    lines: [Line; 256],
}

const BYTES: usize = size_of::<Memory>() + AREA_BYTES;

/// # Safety
/// The block was made by [`RingWriter::open`], and each end is taken once.
unsafe fn ring_in(block: Block) -> Ring {
    let start = Box::leak(Box::new(block)).start();
    // SAFETY: the block is never freed, and zeros are a ring's first state.
    unsafe {
        let Memory { control, lines } = &*start.cast();
        Ring::new(control, lines, start.add(size_of::<Memory>()), AREA_BYTES)
    }
}

pub struct RingWriter {
    ring: Ring,
    producer: CachePadded<Cell<Producer>>,
    doorbell: &'static Doorbell,
}

impl RingWriter {
    pub const LONGEST_PAYLOAD: usize = AREA_BYTES / 8;

    /// `announce` says whether the receiver will learn the address. There are no such rings on a node
    /// with many ranks, each of which would have too many to poll.
    pub fn open(receiver: Peer, announce: impl FnOnce(BlockAddress) -> bool) -> Option<RingWriter> {
        let mailbox = segments::mailbox(receiver).ok()?;
        (receiver.id().job == Peer::me().id().job && mailbox.has_a_ring_for_everyone())
            .then_some(())?;
        let block = Block::pooled(BYTES).filter(|block| announce(block.address()))?;
        // SAFETY: this is the writer's end.
        let ring = unsafe { ring_in(block) };
        Some(RingWriter {
            ring,
            producer: Default::default(),
            doorbell: &mailbox.control().doorbell,
        })
    }

    /// Says whether there was room.
    #[inline(always)]
    pub fn try_send(&self, header: Header, len: usize, fill: impl FnOnce(&mut [u8])) -> bool {
        // SAFETY: `fill` only writes the payload, so nothing else reaches the cell meanwhile.
        let producer = unsafe { &mut *self.producer.as_ptr() };
        let is_sent = self.ring.try_push(producer, (0, header), len, fill);
        if is_sent {
            self.doorbell.ring();
            self.ring.claim_lines(producer, len);
        }
        is_sent
    }
}

pub struct RingReader {
    ring: Ring,
    at: CachePadded<Cell<Position>>,
}

impl RingReader {
    /// # Safety
    /// The sender has announced this address, once.
    pub unsafe fn open(sender: Peer, address: BlockAddress) -> Result<RingReader> {
        let block = Block::map(sender, address)?;
        // SAFETY: the caller's promise.
        Ok(RingReader { ring: unsafe { ring_in(block) }, at: Default::default() })
    }

    #[inline(always)]
    pub fn has_record(&self) -> bool {
        self.ring.peek(self.at.get()).is_some()
    }

    /// Shows `take` the next record, if there is one. It is consumed if the answer is `Some`.
    #[inline(always)]
    pub fn take<R>(&self, take: impl FnOnce(Record) -> Option<R>) -> Option<R> {
        let mut at = self.at.get();
        let record = self.ring.peek(at)?;
        let len = record.payload.len();
        let taken = take(record)?;
        self.ring.consume(&mut at, len, false);
        self.at.set(at);
        Some(taken)
    }
}
