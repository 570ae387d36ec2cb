//! The cache line of one record, which holds its stamp, its header and a short payload.

use crate::base::sync::{AtomicU64, Ordering, UnsafeCell};
use crate::transport::{Header, Record};

pub const LINE: usize = 64;
pub const INLINE_BYTES: usize = 40;

/// The stamp has a fixed position, so old payload can never be mistaken for one.
#[repr(C, align(64))]
pub struct Line {
    pub stamp: AtomicU64,
    pub body: UnsafeCell<Body>,
}

#[repr(C)]
pub struct Body {
    pub header: Header,
    pub inline: [u8; INLINE_BYTES],
}

/// The record's number, its kind and its length, in 32, 8 and 24 bits.
#[derive(Clone, Copy)]
pub struct Stamp(u64);

impl Stamp {
    #[inline(always)]
    pub fn payload_len(self) -> usize {
        self.0 as usize & 0xff_ffff
    }
}

/// Writes to each line of a payload that has been read. The next writer on another core then gets
/// those lines several times faster.
///
/// # Safety
/// The bytes are the caller's to change.
#[inline(always)]
pub unsafe fn release(payload: *mut u8, len: usize) {
    // SAFETY: the caller's promise.
    (0..len).step_by(LINE).for_each(|at| unsafe { payload.add(at).write_volatile(0) });
}

impl Line {
    /// The stamp, if the line holds the record with this number.
    #[inline(always)]
    pub fn stamp_of(&self, number: u32) -> Option<Stamp> {
        // Acquire: pairs with the Release in `write`.
        let stamp = self.stamp.load(Ordering::Acquire);
        ((stamp >> 32) as u32 == number).then_some(Stamp(stamp))
    }

    /// The number of the record that it holds.
    pub fn number(&self) -> u32 {
        (self.stamp.load(Ordering::Relaxed) >> 32) as u32
    }

    /// A payload that does not fit the line goes to `outside`.
    ///
    /// # Safety
    /// Nobody else uses the body, or the payload's place, before they see the stamp.
    #[inline(always)]
    pub unsafe fn write(
        &self,
        number: u32,
        (kind, [first, second]): (u8, Header),
        (outside, len): (*mut u8, usize),
        fill: impl FnOnce(&mut [u8]),
    ) {
        // SAFETY: the caller's promise.
        self.body.with_mut(
            #[inline(always)]
            move |body| unsafe {
                let payload =
                    if len <= INLINE_BYTES { (*body).inline.as_mut_ptr() } else { outside };
                fill(std::slice::from_raw_parts_mut(payload, len));
                // Last, since each store to the line may have to take it from the spinning reader.
                // Word by word: one wide load of two fresh stores would wait for every store before them.
                (&raw mut (*body).header[0]).write_volatile(first);
                (&raw mut (*body).header[1]).write_volatile(second);
            },
        );
        self.stamp
            .store(u64::from(number) << 32 | u64::from(kind) << 24 | len as u64, Ordering::Release);
    }

    /// # Safety
    /// The stamp is this line's, `outside` is the writer's, and neither is written while the record is used.
    #[inline(always)]
    pub unsafe fn read(&self, stamp: Stamp, outside: *const u8) -> Record<'_> {
        let len = stamp.payload_len();
        // SAFETY: the caller's promise.
        self.body.with(
            #[inline(always)]
            |body| unsafe {
                let payload = if len <= INLINE_BYTES { (*body).inline.as_ptr() } else { outside };
                let payload = std::slice::from_raw_parts(payload, len);
                Record { kind: (stamp.0 >> 24) as u8, header: (*body).header, payload }
            },
        )
    }
}
