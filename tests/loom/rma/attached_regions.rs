//! The list of a dynamic window's regions, which an origin reads while its owner changes it.

use crate::attached::{Attached, Directory};
use crate::datatype::Buffer;
use crate::object::Errhandler;
use crate::transport::Peer;
use crate::{leak, model};
use loom::thread;

#[test]
fn a_region_stays_attached_while_the_list_moves_and_shifts() {
    model(|| {
        let (directory, own) = (leak(Directory::default()), Attached::of(Peer));
        let mut last = 100;
        while last == 100 || own.has_room(directory).unwrap() {
            last += 100;
            own.attach(directory, last, 10, &Errhandler).unwrap();
        }
        let origin = thread::spawn(move || {
            let theirs = Attached::of(Peer);
            theirs.check(directory, &Buffer(last..last + 10), 0).unwrap();
            theirs.check(directory, &Buffer(last..last + 11), 0).unwrap_err();
        });
        // The list is full, so this moves it to a new block and frees the old one.
        own.attach(directory, 100, 10, &Errhandler).unwrap();
        own.detach(directory, 200).unwrap();
        origin.join().unwrap();
    });
}
