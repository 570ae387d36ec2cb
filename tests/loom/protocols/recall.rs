//! A ring and its fastbox change hands.

use super::{blank_fastbox, check, leak, model, pop, push, ring_of};
use crate::fastbox::{FastboxBuffer, Fastboxes, Origin};
use crate::offers::Offers;
use crate::ring::{Position, Producer, Ring};
use crate::source::Source;
use loom::thread;
use std::num::NonZeroU64;

const LEN: usize = 8;
const NEXT_SENDER: NonZeroU64 = NonZeroU64::MIN;

fn end_of(buffer: FastboxBuffer, origin: Origin) -> &'static Fastboxes {
    let fastboxes = &*leak(Fastboxes::default());
    // SAFETY: the buffer is blank and leaked, and the model gives each end to one thread.
    unsafe { fastboxes.add(buffer, origin) };
    fastboxes
}

fn send(fastboxes: &Fastboxes, producer: &Producer, number: u8) {
    let label = (number, [number.into(), 7]);
    fastboxes.send(producer.next_record(), label, LEN, |out| out.fill(number));
}

fn try_receive(source: &Source, number: u8) -> bool {
    let Some((record, fastbox)) = source.peek() else { return false };
    check(record, number, LEN);
    source.consume(fastbox, LEN, false);
    true
}

fn until(mut done: impl FnMut() -> bool) {
    while !done() {
        thread::yield_now();
    }
}

/// Sends 1 in the fastbox and 2 in the ring.
fn send_both(ring: &Ring, fastboxes: &Fastboxes) {
    let mut producer = ring.new_producer();
    send(fastboxes, &producer, 1);
    assert!(push(ring, &mut producer, 2, LEN));
}

#[test]
fn a_ring_passes_to_the_next_sender_with_nothing_lost_or_repeated() {
    model(|| {
        let (ring, buffer, offers) = (ring_of(2), blank_fastbox(), &*leak(Offers::default()));
        let source = Source::new(ring, (), end_of(buffer, Origin::Theirs));
        source.note_recalled();
        let senders = thread::spawn(move || {
            let fastboxes = end_of(buffer, Origin::Ours);
            send_both(&ring, fastboxes);
            assert!(!fastboxes.has_unread_in_ours());
            fastboxes.remove(Origin::Ours);
            ring.give_back();
            until(|| offers.take(NEXT_SENDER) == Some(3));
            send_both(&ring, end_of(buffer, Origin::Ours));
        });
        until(|| source.is_given_back());
        assert!(try_receive(&source, 1) && try_receive(&source, 2) && source.peek().is_none());
        source.close(buffer);
        let source = Source::new(ring, (), end_of(buffer, Origin::Theirs));
        offers.offer(3, NEXT_SENDER);
        (1..=2).for_each(|number| until(|| try_receive(&source, number)));
        assert!(source.peek().is_none() && !source.is_given_back());
        senders.join().unwrap();
    });
}

#[test]
fn an_answer_in_a_recalled_fastbox_is_read_before_it_goes() {
    model(|| {
        let (ring, back, queue, buffer) = (ring_of(2), ring_of(2), ring_of(1), blank_fastbox());
        let sender = thread::spawn(move || {
            let fastboxes = end_of(buffer, Origin::Ours);
            send(fastboxes, &ring.new_producer(), 1);
            until(|| pop(&queue, &mut Position::default(), 9, LEN));
            assert!(fastboxes.has_unread_in_ours());
            assert!(try_receive(&Source::new(back, (), fastboxes), 2));
            assert!(!fastboxes.has_unread_in_ours());
            send(fastboxes, &ring.new_producer(), 3);
        });
        let fastboxes = end_of(buffer, Origin::Theirs);
        let source = Source::new(ring, (), fastboxes);
        until(|| try_receive(&source, 1));
        send(fastboxes, &Producer::default(), 2);
        assert!(push(&queue, &mut Producer::default(), 9, LEN));
        source.note_recalled();
        until(|| try_receive(&source, 3));
        assert!(!fastboxes.any_held());
        sender.join().unwrap();
    });
}

#[test]
fn an_offer_is_taken_or_withdrawn_and_never_both() {
    model(|| {
        let offers = &*leak(Offers::default());
        offers.offer(0, NEXT_SENDER);
        let sender = thread::spawn(|| offers.take(NEXT_SENDER).is_some());
        assert_ne!(offers.withdraw(0), sender.join().unwrap());
    });
}
