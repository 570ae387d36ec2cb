//! Receiving from other nodes, at a pace that leaves this node's traffic nearly its full speed.

use super::card::Card;
use super::endpoint::{Endpoint, Standing};
use super::events::{self, Event, Operation};
use super::frame::{self, Label, Sequence};
use super::network;
use crate::base::lock::Global;
use crate::bootstrap::job;
use crate::transport::{Flow, Peer, Place, ProcessId, Record};
use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::time::{Duration, Instant};

/// Records taken before this node's get their turn.
const BATCH: usize = 64;
/// So many looks in a row that find nothing mean that the network is quiet.
const EAGER_LOOKS: u32 = 256;
/// A look at TCP is a system call. A quiet network gets one part in this many of the rank's time.
const QUIET_SHARE: u32 = 16;
/// A look may have been interrupted, and then says nothing of the next.
const LONGEST_PAUSE: Duration = Duration::from_micros(10);

type Due = (Peer, Vec<u8>);

// SAFETY: used only inside the engine.
static EMPTY_LOOKS: Global<Cell<u32>> = unsafe { Global::new(Cell::new(0)) };
// SAFETY: used only inside the engine.
static NEXT_LOOK: Global<Cell<Option<Instant>>> = unsafe { Global::new(Cell::new(None)) };
// SAFETY: used only inside the engine.
static SEQUENCES: Global<RefCell<BTreeMap<ProcessId, (Peer, Sequence)>>> =
    unsafe { Global::new(RefCell::new(BTreeMap::new())) };
/// Frames whose turn has come, with their senders.
// SAFETY: used only inside the engine.
static DUE: Global<RefCell<VecDeque<Due>>> = unsafe { Global::new(RefCell::new(VecDeque::new())) };

pub fn expect_traffic() {
    EMPTY_LOOKS.set(0);
}

pub fn is_empty() -> bool {
    DUE.borrow().is_empty()
}

/// Says whether anything moved, be it only a part of a long transfer.
#[inline(never)]
pub fn poll(receive: &mut dyn FnMut(Peer, Record) -> Flow) -> bool {
    if EMPTY_LOOKS.get() < EAGER_LOOKS {
        return look(receive);
    }
    let now = Instant::now();
    if NEXT_LOOK.get().is_some_and(|next| now < next) {
        return false;
    }
    let moved = look(receive);
    NEXT_LOOK.set(Some(now + (now.elapsed() * QUIET_SHARE).min(LONGEST_PAUSE)));
    moved
}

fn look(receive: &mut dyn FnMut(Peer, Record) -> Flow) -> bool {
    // While anything waits here the rest stays with its senders, which bounds our memory.
    let moved = deliver(receive) || (network::progress() | deliver(receive));
    EMPTY_LOOKS.set(if moved { 0 } else { EMPTY_LOOKS.get().saturating_add(1) });
    moved
}

/// Says whether there was anything to deliver.
fn deliver(receive: &mut dyn FnMut(Peer, Record) -> Flow) -> bool {
    for count in 0..BATCH {
        let due = DUE.borrow_mut().pop_front();
        let flow = match due {
            Some((sender, frame)) => on_frame(sender, frame::record(&frame), receive),
            None => match events::pop() {
                Some(event) => on_event(event, receive),
                None => return count > 0,
            },
        };
        if flow == Flow::Enough {
            break;
        }
    }
    true
}

fn on_event(event: Event, receive: &mut dyn FnMut(Peer, Record) -> Flow) -> Flow {
    let endpoint = |peer| Endpoint::find(peer).expect("operations belong to endpoints");
    match event {
        Event::Arrived(frame) => put_in_order(frame),
        Event::Ended(peer, Operation::Frame(frame)) => endpoint(peer).release(&frame),
        Event::Ended(peer, Operation::Bulk(kind, header)) => {
            return receive(peer, Record { kind, header, payload: &[] });
        }
        Event::Ended(_, Operation::Flush | Operation::Close) => {}
        Event::Failed(peer, cause) => endpoint(peer).on_failure(&cause),
    }
    Flow::More
}

fn put_in_order(frame: Vec<u8>) {
    let id = Label::of(&frame).sender;
    let mut sequences = SEQUENCES.borrow_mut();
    let (sender, sequence) = sequences.entry(id).or_insert_with(|| {
        // Any node but ours will do until the introduction gives the real one.
        let elsewhere = Place::on(!Peer::me().place().node);
        (Peer::find(id).unwrap_or_else(|| Peer::register(id, elsewhere)), Sequence::default())
    });
    sequence.accept(frame, |due| DUE.borrow_mut().push_back((*sender, due)));
}

fn on_frame(sender: Peer, record: Record, receive: &mut dyn FnMut(Peer, Record) -> Flow) -> Flow {
    match record.kind {
        frame::HELLO if Endpoint::find(sender).is_some() => {}
        // Only an endpoint of our own tells us if the sender is lost.
        frame::HELLO => {
            let opened = Card::decode(record.payload).and_then(|card| Endpoint::open(sender, card));
            opened.unwrap_or_else(|error| job::fail(&error));
        }
        frame::GOODBYE => Endpoint::set_standing(sender, Standing::SaidGoodbye),
        _ => return receive(sender, record),
    }
    Flow::More
}
