//! One model for each protocol, and what they share.

mod bounce;
mod doorbell;
mod fastbox;
mod identity;
mod recall;
mod reuse;
mod ring;
mod shared_queue;
mod slots;
mod split_copy;
mod window_epochs;

use crate::bounce::Extent;
use crate::doorbell::Doorbell;
use crate::fastbox::{FastboxBuffer, LONGEST_PAYLOAD};
use crate::line::{self, Body, Line};
use crate::record::Record;
use crate::ring::{Position, Producer, Ring};
use crate::sync::UnsafeCell;

fn leak<T>(value: T) -> &'static mut T {
    Box::leak(Box::new(value))
}

fn model(body: impl Fn() + Send + Sync + 'static) {
    let mut builder = loom::model::Builder::new();
    builder.preemption_bound = Some(2);
    builder.check(body);
}

fn blank_line() -> Line {
    let body = Body { header: [0; 2], inline: [0; line::INLINE_BYTES] };
    Line { stamp: Default::default(), body: UnsafeCell::new(body) }
}

fn blank_fastbox() -> FastboxBuffer {
    FastboxBuffer { line: leak(blank_line()), area: vec![0; LONGEST_PAYLOAD].leak().as_mut_ptr() }
}

fn ring_of(lines: usize) -> Ring {
    let lines = (0..lines).map(|_| blank_line());
    let area = leak([0u8; 256]);
    // SAFETY: the area is leaked, and each model has one producer and one consumer.
    unsafe {
        Ring::new(leak(Default::default()), Vec::leak(lines.collect()), area.as_mut_ptr(), 256)
    }
}

fn push(ring: &Ring, producer: &mut Producer, number: u8, len: usize) -> bool {
    let record = producer.next_record();
    let has_room = ring.has_room(producer, len);
    if has_room {
        assert!(ring.try_push(producer, (number, [number.into(), 7]), len, |out| out.fill(number)));
        ring.claim_lines(producer, len);
        assert!(!ring.is_unread(record.wrapping_sub(2)), "no ring here holds three records");
    }
    has_room
}

fn check(record: Record, number: u8, len: usize) {
    assert_eq!((record.kind, record.header), (number, [number.into(), 7]));
    assert_eq!(record.payload, vec![number; len]);
}

fn pop(ring: &Ring, at: &mut Position, number: u8, len: usize) -> bool {
    ring.peek(*at).map(|record| check(record, number, len)).is_some()
        && ring.consume(at, len, false)
}

fn sleep_until(bell: &Doorbell, mut done: impl FnMut() -> bool) {
    loop {
        let armed = bell.arm();
        if done() {
            return;
        }
        bell.sleep(&armed, None);
    }
}

/// Stands for bytes that a protocol guards, so that loom sees their use.
#[derive(Default)]
struct Payload(UnsafeCell<u8>);

impl Payload {
    fn write(&self, value: u8) {
        // SAFETY: loom ends the test at a race.
        self.0.with_mut(|byte| unsafe { *byte = value });
    }

    fn read(&self) -> u8 {
        // SAFETY: as above.
        self.0.with(|byte| unsafe { *byte })
    }
}

fn push_extent(ring: &Ring, producer: &mut Producer, extent: Extent) {
    let bytes = bytemuck::bytes_of(&extent);
    assert!(ring.try_push(producer, (0, [0; 2]), bytes.len(), |out| out.copy_from_slice(bytes)));
}

/// Shows `read` the extent in the next record, which must have come.
fn pop_extent(ring: &Ring, at: &mut Position, read: impl FnOnce(Extent)) {
    read(bytemuck::pod_read_unaligned(ring.peek(*at).unwrap().payload));
    assert!(ring.consume(at, size_of::<Extent>(), true));
}
