//! A copy that its owner and a peer share.

use super::{Payload, leak, model};
use crate::split_copy::{Split, SplitCopies, help};
use loom::thread;
use std::cell::Cell;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Two pieces.
const LEN: usize = 8192;

#[test]
fn each_piece_is_copied_once_and_a_late_peer_leaves_the_next_copy_alone() {
    static HELPED: AtomicUsize = AtomicUsize::new(0);
    for peer_succeeds in [true, false] {
        model(move || {
            let copies: &SplitCopies = leak(Default::default());
            let (pieces, in_use): &([Payload; 2], Cell<u32>) = leak(Default::default());
            let copy = |range: Range<usize>| {
                let piece = &pieces[range.start / range.len()];
                piece.write(piece.read() + 1);
            };
            let finish = |mut split: Split| {
                std::iter::from_fn(|| split.claim()).for_each(copy);
                loop {
                    match split.outcome() {
                        Some(succeeded) => {
                            return (succeeded, pieces.each_ref().map(Payload::read));
                        }
                        None => thread::yield_now(),
                    }
                }
            };
            let split = Split::begin(copies, in_use, LEN).unwrap();
            let id = split.id();
            let peer = thread::spawn(move || {
                let mut has_helped = false;
                let copy = |range| {
                    copy(range);
                    has_helped = true;
                    peer_succeeds
                };
                help(copies, (id, LEN), copy, || ());
                has_helped
            });
            let first = finish(split);
            assert_eq!(finish(Split::begin(copies, in_use, LEN).unwrap()), (true, [2, 2]));
            let has_helped = peer.join().unwrap();
            assert_eq!(first, (peer_succeeds || !has_helped, [1, 1]));
            HELPED.fetch_add(has_helped.into(), Relaxed);
        });
    }
    assert!(HELPED.load(Relaxed) > 0, "the peer never got a piece");
}
