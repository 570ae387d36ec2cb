//! A ring with one producer and one consumer.
//!
//! Each record takes one cache line, which holds its stamp, its header and a short payload. Longer
//! payloads lie in a byte area, at a place that both ends work out from the lengths alone. Stamps
//! have a fixed position, so old payload can never be mistaken for one.

use crate::runtime::sync::{AtomicBool, AtomicU64, Ordering, UnsafeCell};
use crate::transport::{Header, Record};
use crossbeam_utils::CachePadded;

pub const INLINE_BYTES: usize = 40;
const LINE: usize = 64;
const CLAIMED_AT_ONCE: u32 = 16;

#[repr(C, align(64))]
pub struct Line {
    /// The record's number from 1, its kind and its length, in 32, 8 and 24 bits.
    pub stamp: AtomicU64,
    pub body: UnsafeCell<Body>,
}

#[repr(C)]
pub struct Body {
    pub header: Header,
    pub inline: [u8; INLINE_BYTES],
}

#[derive(Default)]
#[repr(C)]
pub struct Control {
    /// The consumer's position.
    freed: CachePadded<AtomicU64>,
    producer_waits: CachePadded<AtomicBool>,
}

/// Counts of records and of bytes, which wrap.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Position {
    records: u32,
    bytes: u32,
}

/// What the producer remembers. It reads the consumer's line only when `freed` seems too old.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Producer {
    next: Position,
    freed: Position,
}

#[derive(Clone, Copy)]
pub struct Ring {
    control: &'static Control,
    lines: &'static [Line],
    area: *mut u8,
    area_len: u32,
}

impl PartialEq for Ring {
    fn eq(&self, other: &Ring) -> bool {
        std::ptr::eq(self.control, other.control)
    }
}

impl Producer {
    pub fn next_record(&self) -> u32 {
        self.next.records
    }
}

impl Ring {
    /// # Safety
    /// `area` must stay valid for `area_len` bytes. At any time one thread of all processes may
    /// act as producer and one as consumer, each carrying on from the state of the one before.
    pub unsafe fn new(
        control: &'static Control,
        lines: &'static [Line],
        area: *mut u8,
        area_len: usize,
    ) -> Ring {
        assert!(lines.len().is_power_of_two() && area_len.is_power_of_two() && area_len < 1 << 24);
        Ring { control, lines, area, area_len: area_len as u32 }
    }

    #[inline(always)]
    fn line(&self, at: Position) -> &Line {
        // SAFETY: the length is a power of two, so the mask keeps the index below it.
        unsafe { self.lines.get_unchecked(at.records as usize & (self.lines.len() - 1)) }
    }

    /// Where the payload of the record at `at` lies in the area, and the position after it.
    #[inline(always)]
    fn place(&self, at: Position, len: usize) -> (*mut u8, Position) {
        let records = at.records.wrapping_add(1);
        if len <= INLINE_BYTES {
            return (std::ptr::null_mut(), Position { records, bytes: at.bytes });
        }
        // With more, a payload that skips the area's end might never fit.
        assert!(len <= self.area_len as usize / 2);
        let size = len.next_multiple_of(LINE) as u32;
        let offset = at.bytes & (self.area_len - 1);
        let (offset, skipped) =
            if offset + size > self.area_len { (0, self.area_len - offset) } else { (offset, 0) };
        let bytes = at.bytes.wrapping_add(skipped + size);
        (self.area.wrapping_add(offset as usize), Position { records, bytes })
    }

    #[inline(always)]
    fn fits(&self, end: Position, freed: Position) -> bool {
        end.records.wrapping_sub(freed.records) as usize <= self.lines.len()
            && end.bytes.wrapping_sub(freed.bytes) <= self.area_len
    }

    #[inline(always)]
    fn freed(&self) -> Position {
        // Acquire: pairs with the Release in `pop`, after which the space is not read again.
        let freed = self.control.freed.load(Ordering::Acquire);
        Position { records: (freed >> 32) as u32, bytes: freed as u32 }
    }

    #[inline(always)]
    fn has_room_until(&self, producer: &mut Producer, end: Position) -> bool {
        self.fits(end, producer.freed) || {
            producer.freed = self.freed();
            self.fits(end, producer.freed)
        }
    }

    pub fn has_room(&self, producer: &mut Producer, len: usize) -> bool {
        self.has_room_until(producer, self.place(producer.next, len).1)
    }

    /// Whether the record with this number, which has been pushed, is still to be consumed.
    pub fn is_unread(&self, record: u32) -> bool {
        (record.wrapping_sub(self.freed().records) as usize) < self.lines.len()
    }

    /// After a push of `len` bytes, takes the lines that later ones will need out of the consumer's
    /// cache. Nobody waits for them now, and stores that come together overlap their misses.
    #[inline(always)]
    pub fn claim_lines(&self, producer: &mut Producer, len: usize) {
        if len > INLINE_BYTES {
            self.claim_area(producer, len);
        }
        if producer.next.records.is_multiple_of(CLAIMED_AT_ONCE) {
            self.claim_records(producer);
        }
    }

    #[inline(never)]
    fn claim_area(&self, producer: &mut Producer, len: usize) {
        let (start, end) = self.place(producer.next, len);
        if self.has_room_until(producer, end) {
            // SAFETY: the consumer has freed these bytes.
            (0..len).step_by(LINE).for_each(|at| unsafe { start.add(at).write_volatile(0) });
        }
    }

    /// It leaves a gap, since the consumer is watching the very next line.
    #[inline(never)]
    fn claim_records(&self, producer: &mut Producer) {
        let next = producer.next;
        let ahead = |count: u32| Position { records: next.records.wrapping_add(count), ..next };
        if self.has_room_until(producer, ahead(2 * CLAIMED_AT_ONCE)) {
            for count in CLAIMED_AT_ONCE..2 * CLAIMED_AT_ONCE {
                // SAFETY: the consumer has freed this line, and reads only its stamp.
                self.line(ahead(count))
                    .body
                    .with_mut(|body| unsafe { (&raw mut (*body).header[0]).write_volatile(0) });
            }
        }
    }

    #[inline(always)]
    pub fn try_push(
        &self,
        producer: &mut Producer,
        (kind, header): (u8, Header),
        len: usize,
        fill: impl FnOnce(&mut [u8]),
    ) -> bool {
        let (outside, end) = self.place(producer.next, len);
        if !self.has_room_until(producer, end) {
            return false;
        }
        let line = self.line(producer.next);
        // SAFETY: the consumer has freed this line and this part of the area, and will not look
        // at them before it sees the stamp.
        line.body.with_mut(
            #[inline(always)]
            move |body| unsafe {
                let payload =
                    if len <= INLINE_BYTES { (*body).inline.as_mut_ptr() } else { outside };
                fill(std::slice::from_raw_parts_mut(payload, len));
                // Last, since each store to the line may have to take it from the spinning consumer.
                // Word by word: one wide load of two fresh stores would wait for every store before them.
                let [first, second] = header;
                (&raw mut (*body).header[0]).write_volatile(first);
                (&raw mut (*body).header[1]).write_volatile(second);
            },
        );
        let stamp = u64::from(end.records) << 32 | u64::from(kind) << 24 | len as u64;
        // Release: pairs with the Acquire in `pop`.
        line.stamp.store(stamp, Ordering::Release);
        producer.next = end;
        true
    }

    #[inline(always)]
    pub fn has_record(&self, at: Position) -> bool {
        (self.line(at).stamp.load(Ordering::Relaxed) >> 32) as u32 == at.records.wrapping_add(1)
    }

    /// Starts to fetch a line that a consumer who has fallen behind will soon want.
    #[inline(always)]
    pub fn prefetch(&self, at: Position, ahead: u32) {
        let line = self.line(Position { records: at.records.wrapping_add(ahead), ..at });
        crate::runtime::sync::prefetch(line);
    }

    /// Shows `take` the record at `at`, if there is one. If it answers `Some`, the record is
    /// consumed and `at` moves on.
    #[inline(always)]
    pub fn pop<R>(&self, at: &mut Position, take: impl FnOnce(Record) -> Option<R>) -> Option<R> {
        let line = self.line(*at);
        let stamp = line.stamp.load(Ordering::Acquire);
        if (stamp >> 32) as u32 != at.records.wrapping_add(1) {
            return None;
        }
        let len = stamp as usize & 0xff_ffff;
        let (outside, end) = self.place(*at, len);
        // SAFETY: the stamp says that the producer has finished with this line and this part of
        // the area, and it will not return before `freed` passes them.
        let taken = line.body.with(
            #[inline(always)]
            |body| unsafe {
                let payload = if len <= INLINE_BYTES { (*body).inline.as_ptr() } else { outside };
                let payload = std::slice::from_raw_parts(payload, len);
                take(Record { kind: (stamp >> 24) as u8, header: (*body).header, payload })
            },
        )?;
        *at = end;
        let freed = u64::from(end.records) << 32 | u64::from(end.bytes);
        self.control.freed.store(freed, Ordering::Release);
        Some(taken)
    }

    /// The producer says, before it arms its doorbell, that it wants to hear of freed space.
    pub fn set_producer_waits(&self, waits: bool) {
        self.control.producer_waits.store(waits, Ordering::Relaxed);
    }

    /// For the consumer after `pop`, with a fence between.
    #[inline(always)]
    pub fn producer_waits(&self) -> bool {
        self.control.producer_waits.load(Ordering::Relaxed)
    }
}
