//! The slots of a collective channel.

use super::{model, sleep_until};
use crate::doorbell::Doorbell;
use crate::slots::{Control, ROUNDS, Slots};

struct Member {
    slots: Slots,
    me: usize,
    bells: &'static [Doorbell],
}

impl Member {
    fn until<T>(&self, mut look: impl FnMut() -> Option<T>) -> T {
        let mut found = None;
        sleep_until(&self.bells[self.me], || {
            found = look();
            found.is_some()
        });
        found.unwrap()
    }

    fn post(&self, round: usize, reader: usize, value: u8) {
        let slot = self.slots.free_slot(round);
        let slot = slot.unwrap_or_else(|| self.until(|| self.slots.free_slot(round)));
        // SAFETY: loom checks it.
        slot.payload.with_mut(|payload| unsafe { (*payload)[0] = value });
        self.slots.post(slot, round, value.into(), [reader].into_iter());
        self.bells[reader].ring();
    }

    fn read(&self, round: usize, writer: usize, value: u8) {
        let slot = self.until(|| self.slots.find(writer, round));
        // SAFETY: loom checks it.
        let byte = slot.payload.with(|payload| unsafe { (*payload)[0] });
        assert_eq!((byte, slot.label()), (value, value.into()));
        self.finish(round);
    }

    fn finish(&self, round: usize) {
        if self.slots.finish(round) {
            self.bells.iter().for_each(Doorbell::ring);
        }
    }
}

/// Members 0 and 1 run `body`. Any others stay idle.
fn among(members: usize, body: fn(&Member)) {
    model(move || {
        let controls = &*Vec::leak((0..members).map(|_| Control::default()).collect());
        let bells = &*Vec::leak((0..members).map(|_| Doorbell::default()).collect());
        let run = move |me| body(&Member { slots: Slots::new(controls.iter(), me), me, bells });
        let other = loom::thread::spawn(move || run(1));
        run(0);
        other.join().unwrap();
    });
}

#[test]
fn two_members_trade_their_slots() {
    among(2, |member| {
        for call in 1..=3 {
            member.slots.begin(call.into(), 0);
            member.post(0, 1 - member.me, 2 * call + member.me as u8);
            member.read(0, 1 - member.me, 2 * call + 1 - member.me as u8);
        }
    });
}

#[test]
fn a_root_that_runs_ahead_of_its_one_reader_does_not_trade() {
    among(2, |member| {
        for call in 1..=3 {
            member.slots.begin(call.into(), 0);
            if member.me == 0 { member.post(0, 1, call) } else { member.read(0, 0, call) }
        }
    });
}

#[test]
fn a_slot_is_reused_only_after_its_reader_has_finished() {
    among(3, |member| {
        member.slots.begin(1, 0);
        for round in [0, 8] {
            let value = round as u8 + 1;
            if member.me == 0 { member.post(round, 1, value) } else { member.read(round, 0, value) }
        }
    });
}

#[test]
fn a_reader_that_leaves_early_frees_the_slot() {
    among(3, |member| {
        member.slots.begin(1, 0);
        if member.me == 0 {
            member.post(0, 1, 1);
            member.post(8, 1, 2);
        }
        member.finish(ROUNDS);
    });
}

#[test]
fn a_waiter_learns_that_its_writer_has_failed() {
    among(2, |member| {
        member.slots.begin(1, 5);
        if member.me == 0 {
            member.slots.fail(7);
            return member.bells[1].ring();
        }
        member.until(|| member.slots.is_alarmed().then_some(()));
        assert!(member.slots.has_passed(0, 0) && member.slots.find(0, 0).is_none());
        assert_eq!(member.slots.signature_of(0), Some(7));
    });
}
