//! Runs the real ring, batons and doorbell under every interleaving and reordering that loom models.
//! A lost wake-up shows as a deadlock, and a missing acquire or release as a data race.

#[path = "../../src/transport/shm/baton.rs"]
mod baton;
#[path = "../../src/base/doorbell.rs"]
mod doorbell;
#[path = "../../src/transport/shm/line.rs"]
mod line;
#[path = "../../src/transport/record.rs"]
mod record;
#[path = "../../src/transport/shm/ring.rs"]
mod ring;
mod sync;

mod base {
    pub(crate) use crate::sync;
}
mod transport {
    pub use crate::record::{Header, Record};
}

use baton::{Batons, Origin, Slate};
use doorbell::Doorbell;
use line::{Body, Line};
use loom::thread;
use record::Flow;
use ring::{Position, Producer, Ring};
use sync::{AtomicBool, Ordering, UnsafeCell};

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

fn check(record: record::Record, number: u8, len: usize) -> Flow {
    assert_eq!((record.kind, record.header), (number, [number.into(), 7]));
    assert_eq!(record.payload, vec![number; len]);
    Flow::More
}

fn pop(ring: &Ring, at: &mut Position, number: u8, len: usize) -> bool {
    let flow = ring.peek(*at).map(|record| check(record, number, len));
    flow.is_some_and(|flow| flow != Flow::Enough && ring.consume(at, len, false))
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
fn records_in_batons_keep_their_places() {
    const LEN: usize = 8;
    let pass = |batons: &Batons, records_before: u32, number: u8| {
        assert!(batons.any_held());
        batons.pass(records_before, (number, [number.into(), 7]), LEN, |out| out.fill(number));
    };
    model(move || {
        let ring = ring_of(2);
        let slates = [(); 2].map(|()| {
            &*leak(Slate {
                line: leak(blank_line()),
                area: vec![0; baton::LONGEST_PAYLOAD].leak().as_mut_ptr(),
            })
        });
        let end = move |own: usize| {
            let batons = Batons::default();
            // SAFETY: the slates are blank and leaked, and each thread takes one end.
            unsafe {
                batons.add(slates[own], Origin::Ours);
                batons.add(slates[1 - own], Origin::Theirs);
            }
            batons
        };
        let batons = end(0);
        pass(&batons, 0, 9);
        let sender = thread::spawn(move || {
            let (batons, mut producer) = (end(1), Producer::default());
            let (record, origin) = batons.peek(0).unwrap();
            check(record, 9, LEN);
            batons.take(origin, LEN);
            assert!(push(&ring, &mut producer, 1, LEN));
            pass(&batons, producer.next_record(), 2);
            pass(&batons, producer.next_record(), 3);
            assert!(push(&ring, &mut producer, 4, LEN));
        });
        let mut at = Position::default();
        for number in 1..=4 {
            loop {
                let in_ring = ring.peek(at);
                if let Some((record, origin)) = batons.peek(at.records()) {
                    check(record, number, LEN);
                    break batons.take(origin, LEN);
                } else if let Some(record) = in_ring {
                    check(record, number, LEN);
                    ring.consume(&mut at, LEN, false);
                    break;
                }
                thread::yield_now();
            }
        }
        sender.join().unwrap();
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
