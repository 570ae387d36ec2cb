//! An origin's mailbox, as it delegates pieces to a target that may come too late for them.

use crate::mailbox::Mailbox;
use crate::{leak, model};
use loom::cell::{Cell, UnsafeCell};
use loom::sync::atomic::{AtomicU64, Ordering::Relaxed};
use loom::thread;

#[test]
fn each_piece_is_done_once_by_the_target_or_by_the_origin() {
    const OPERANDS: [u8; 2] = [1, 10];
    model(|| {
        let mailbox = leak(Mailbox { state: AtomicU64::new(0), data: UnsafeCell::new([0; 2]) });
        let window = leak(Cell::new(0));
        // They stand for the requests, and order nothing: the mailbox must do that itself.
        let numbers = leak(OPERANDS.map(|_| AtomicU64::new(0)));
        let target = thread::spawn(move || {
            for (number, expected) in numbers.iter().zip(OPERANDS) {
                while number.load(Relaxed) == 0 {
                    thread::yield_now();
                }
                let work = |operand: &[u8], old: &mut [u8]| {
                    assert_eq!(operand, [expected]);
                    old[0] = window.replace(window.get() + operand[0]);
                };
                // SAFETY: the origin posted that number.
                unsafe { mailbox.serve(number.load(Relaxed), (1, 1), work) };
            }
        });
        let mut sum = 0;
        for (request, operand) in numbers.iter().zip(OPERANDS) {
            // SAFETY: the last piece was withdrawn or done.
            let number = unsafe { mailbox.post(&[operand]) };
            request.store(number, Relaxed);
            thread::yield_now();
            if mailbox.withdraw(number) {
                assert_eq!(window.replace(sum + operand), sum);
            } else {
                while !mailbox.is_done(number) {
                    thread::yield_now();
                }
                // SAFETY: the piece is done.
                unsafe { mailbox.read(1..2, |old| assert_eq!(old, [sum])) };
            }
            sum += operand;
        }
        target.join().unwrap();
        assert_eq!(window.get(), sum);
    });
}
