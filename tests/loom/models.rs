//! Runs the real ring and doorbell under every interleaving and reordering that loom models.
//! A lost wake-up shows as a deadlock, and a missing acquire or release as a data race.

#[path = "../../src/runtime/doorbell.rs"]
mod doorbell;
#[path = "../../src/transport/record.rs"]
mod record;
#[path = "../../src/transport/shm/ring.rs"]
mod ring;
mod sync;

mod runtime {
    pub(crate) use crate::sync;
}
mod transport {
    pub use crate::record::{Header, Record};
}

use doorbell::Doorbell;
use loom::thread;
use record::Flow;
use ring::{Body, Line, Position, Producer, Ring};
use sync::{AtomicBool, Ordering, UnsafeCell};

fn leak<T>(value: T) -> &'static mut T {
    Box::leak(Box::new(value))
}

fn model(body: impl Fn() + Send + Sync + 'static) {
    let mut builder = loom::model::Builder::new();
    builder.preemption_bound = Some(2);
    builder.check(body);
}

fn ring_of(lines: usize) -> Ring {
    let body = || UnsafeCell::new(Body { header: [0; 2], inline: [0; ring::INLINE_BYTES] });
    let lines = (0..lines).map(|_| Line { stamp: Default::default(), body: body() });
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

fn pop(ring: &Ring, at: &mut Position, number: u8, len: usize) -> bool {
    let check = |record: record::Record| {
        assert_eq!((record.kind, record.header), (number, [number.into(), 7]));
        assert_eq!(record.payload, vec![number; len]);
        Some(Flow::More)
    };
    ring.prefetch(*at, 1);
    ring.has_record(*at) && ring.pop(at, check).is_some_and(|flow| flow != Flow::Enough)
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

#[test]
fn records_arrive_whole_and_in_order_across_the_wrap() {
    // The third long payload skips the end of the area.
    const LENS: [usize; 4] = [64, 8, 128, 100];
    model(|| {
        let ring = ring_of(2);
        let producer = thread::spawn(move || {
            let mut producer = Producer::default();
            for (number, len) in (1..).zip(LENS) {
                while !push(&ring, &mut producer, number, len) {
                    thread::yield_now();
                }
            }
        });
        let mut at = Position::default();
        for (number, len) in (1..).zip(LENS) {
            while !pop(&ring, &mut at, number, len) {
                thread::yield_now();
            }
        }
        producer.join().unwrap();
    });
}

#[test]
fn neither_end_of_a_full_ring_sleeps_for_ever() {
    model(|| {
        let ring = ring_of(1);
        let [sender, receiver] = &*leak([Doorbell::default(), Doorbell::default()]);
        let producer = thread::spawn(move || {
            let mut producer = Producer::default();
            for number in 1..=2 {
                ring.set_producer_waits(true);
                sleep_until(sender, || push(&ring, &mut producer, number, 8));
                ring.set_producer_waits(false);
                receiver.ring();
            }
        });
        let mut at = Position::default();
        for number in 1..=2 {
            sleep_until(receiver, || pop(&ring, &mut at, number, 8));
            sync::light_fence();
            if ring.producer_waits() {
                sender.ring();
            }
        }
        producer.join().unwrap();
    });
}

#[test]
fn one_thread_that_arms_does_not_hide_a_ring_from_another() {
    for ringers_fence in [false, true] {
        model(move || {
            let (bell, news) = &*leak((Doorbell::default(), AtomicBool::new(false)));
            if ringers_fence {
                bell.ask_ringers_to_fence();
            }
            let sleeper = thread::spawn(|| sleep_until(bell, || news.load(Ordering::Relaxed)));
            let other = thread::spawn(|| _ = bell.arm());
            news.store(true, Ordering::Relaxed);
            bell.ring();
            sleeper.join().unwrap();
            other.join().unwrap();
        });
    }
}
