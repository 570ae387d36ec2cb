//! A ring with one producer and one consumer.
//!
//! Each record takes one line. Longer payloads lie in a byte area, at a place that both ends work
//! out from the lengths alone.

use super::line::{self, INLINE_BYTES, LINE, Line};
use crate::base::sync::{self, AtomicBool, AtomicU64, Ordering};
use crate::transport::{Header, Record};
use crossbeam_utils::CachePadded;

/// How far ahead the producer asks for a line. The consumer is watching the very next one.
const WRITE_AHEAD: u32 = 4;
/// The consumer reports short records this many times in a round, since a producer that waits for
/// room takes the line away after each report.
const REPORTS_PER_ROUND: usize = 8;

#[derive(Default)]
#[repr(C)]
pub struct Control {
    /// The consumer's position.
    freed: CachePadded<AtomicU64>,
    producer_waits: CachePadded<AtomicBool>,
    is_given_back: CachePadded<AtomicBool>,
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

impl Position {
    #[inline(always)]
    pub fn records(self) -> u32 {
        self.records
    }
}

impl Producer {
    #[inline(always)]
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
        // Acquire: pairs with the Release in `report`, after which the space is not read again.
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

    /// Whether the record with this number, which has been pushed, may still be unread.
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
        let records = producer.next.records.wrapping_add(WRITE_AHEAD);
        sync::prefetch_to_write(self.line(Position { records, ..producer.next }));
    }

    #[inline(never)]
    fn claim_area(&self, producer: &mut Producer, len: usize) {
        let (start, end) = self.place(producer.next, len);
        if self.has_room_until(producer, end) {
            // SAFETY: the consumer has freed these bytes.
            (0..len).step_by(LINE).for_each(|at| unsafe { start.add(at).write_volatile(0) });
        }
    }

    #[inline(always)]
    pub fn try_push(
        &self,
        producer: &mut Producer,
        label: (u8, Header),
        len: usize,
        fill: impl FnOnce(&mut [u8]),
    ) -> bool {
        let (outside, end) = self.place(producer.next, len);
        if !self.has_room_until(producer, end) {
            return false;
        }
        // SAFETY: the consumer has freed this line and this part of the area.
        unsafe { self.line(producer.next).write(end.records, label, (outside, len), fill) };
        producer.next = end;
        true
    }

    /// The record at `at`, which stays until [`Ring::consume`].
    #[inline(always)]
    pub fn peek(&self, at: Position) -> Option<Record<'_>> {
        let line = self.line(at);
        let stamp = line.stamp_of(at.records.wrapping_add(1))?;
        // SAFETY: the producer will not return here before `freed` passes this record.
        Some(unsafe { line.read(stamp, self.place(at, stamp.payload_len()).0) })
    }

    /// Moves `at` past its record, which has `len` bytes. Says whether the producer was told, as
    /// it always is if `is_awaited`.
    #[inline(always)]
    pub fn consume(&self, at: &mut Position, len: usize, is_awaited: bool) -> bool {
        let (outside, end) = self.place(*at, len);
        // SAFETY: the line and the payload are ours until the report. Both are written for the
        // reason that `release` gives.
        unsafe {
            self.line(*at).body.with_mut(|body| (&raw mut (*body).header[0]).write_volatile(0));
            if len > INLINE_BYTES {
                line::release(outside, len);
            }
        }
        *at = end;
        let is_due = end.records as usize & ((self.lines.len() - 1) / REPORTS_PER_ROUND) == 0;
        let reports = is_awaited || len > INLINE_BYTES || is_due;
        if reports {
            self.report(end);
        }
        reports
    }

    /// Where both ends begin: a new ring at zero, and a closed one where it ended.
    pub fn start(&self) -> Position {
        self.freed()
    }

    pub fn new_producer(&self) -> Producer {
        Producer { next: self.start(), freed: self.start() }
    }

    /// The producer will write nothing more.
    pub fn give_back(&self) {
        // Release: pairs with the Acquire in `is_given_back`.
        self.control.is_given_back.store(true, Ordering::Release);
    }

    pub fn is_given_back(&self) -> bool {
        self.control.is_given_back.load(Ordering::Acquire)
    }

    /// For the consumer that has read all, up to `end`. The ring may then get another producer.
    pub fn close(&self, end: Position) {
        self.report(end);
        self.set_producer_waits(false);
        self.control.is_given_back.store(false, Ordering::Relaxed);
    }

    #[inline(always)]
    fn report(&self, end: Position) {
        let freed = u64::from(end.records) << 32 | u64::from(end.bytes);
        self.control.freed.store(freed, Ordering::Release);
    }

    /// The producer says, before it arms its doorbell, that it wants to hear of freed space.
    pub fn set_producer_waits(&self, waits: bool) {
        self.control.producer_waits.store(waits, Ordering::Relaxed);
    }

    /// For the consumer after a report, with a fence between.
    #[inline(always)]
    pub fn producer_waits(&self) -> bool {
        self.control.producer_waits.load(Ordering::Relaxed)
    }
}
