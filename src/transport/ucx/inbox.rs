//! Receiving from other nodes, at a pace that leaves this node's traffic nearly its full speed.

use super::address::WorkerAddress;
use super::endpoint::PeerState;
use super::events::{Event, events};
use super::frame::{self, Label, Sequence};
use super::frame_pool::Frame;
use super::operation::Operation;
use super::peers;
use super::state::{State, state};
use crate::base::lock;
use crate::bootstrap::job;
use crate::transport::{Flow, Peer, Place, Record, shm};
use smallvec::SmallVec;
use std::time::{Duration, Instant};

/// Records taken before this node's get their turn.
const BATCH: usize = 64;
/// So many looks in a row that find nothing mean that the network is quiet.
const EAGER_LOOKS: u32 = 256;
/// A look at TCP is a system call. A quiet network gets one part in this many of the rank's time.
const QUIET_SHARE: u32 = 16;
/// A look may have been interrupted, and then says nothing of the next.
const LONGEST_PAUSE: Duration = Duration::from_micros(10);

/// Takes a record inside the network's library, which saves a copy but rules out sending. It gives a
/// record to receive in its place afterwards, or `None` if it has done nothing.
pub type TakeEarly = fn(Peer, Record) -> Option<Record<'static>>;

/// For a thread that has armed the doorbell and found nothing to do. Says whether it may sleep,
/// in which case whatever comes from another node rings the doorbell.
#[inline]
pub fn ring_on_arrival() -> bool {
    let State { network, due, .. } = state();
    let may_sleep = !network.is_up() || due.borrow().is_empty() && network.thread().ring_on_news();
    if !may_sleep {
        network.expect_traffic();
    }
    may_sleep
}

/// Says whether anything moved, be it only a part of a long transfer.
#[inline(never)]
pub fn poll(receive: &mut dyn FnMut(Peer, Record) -> Flow, take_early: TakeEarly) -> bool {
    let State { network, next_look, .. } = state();
    let quiet_start = (network.empty_looks.get() >= EAGER_LOOKS).then(Instant::now);
    if quiet_start.is_some() && quiet_start < next_look.get() {
        return false;
    }
    // While anything waits here the rest stays with its senders, which bounds our memory.
    let moved = deliver(receive) || (progress(receive, take_early) | deliver(receive));
    network.empty_looks.set(if moved { 0 } else { network.empty_looks.get().saturating_add(1) });
    if let Some(start) = quiet_start {
        next_look.set(Some(start + (start.elapsed() * QUIET_SHARE).min(LONGEST_PAUSE)));
    }
    moved
}

/// Watches for the next frame of `sender`, for up to `looks` looks, and shows it to `take`. It ends
/// early if anything else wants attention. A record that is declined stays for [`poll`].
#[inline(never)]
pub fn take_next_from<R>(
    sender: Peer,
    looks: u32,
    take: impl Fn(Record) -> Option<R>,
) -> Option<R> {
    let State { network, sequences, .. } = state();
    let (mut sequences, thread) = (sequences.borrow_mut(), network.thread());
    let (id, mut taken) = (sender.id(), None);
    let (_, sequence) = sequences.get_mut(&id)?;
    network.expect_traffic();
    // A look may be a system call, and other threads would wait for all of them.
    for _ in 0..if lock::is_threaded() { 0 } else { looks } {
        if taken.is_some() || has_news() || shm::has_records() {
            break;
        }
        thread.progress(&mut |label, payload| {
            let is_wanted = taken.is_none() && label.sender == id;
            let offer = || sequence.offer(&label, || take(label.record(payload)));
            is_wanted.then(offer).flatten().map(|result| taken = Some(result)).is_some()
        });
    }
    taken
}

#[inline(always)]
fn has_news() -> bool {
    !state().due.borrow().is_empty() || !events().seems_empty()
}

/// No frame may be due, or one that is taken early would overtake it.
#[inline(always)]
fn progress(receive: &mut dyn FnMut(Peer, Record) -> Flow, take_early: TakeEarly) -> bool {
    let mut taken = SmallVec::<[_; 4]>::new();
    let moved = state().network.thread().progress(&mut |label, payload| {
        let mut sequences = state().sequences.borrow_mut();
        let Some((sender, sequence)) = sequences.get_mut(&label.sender) else { return false };
        let rest = sequence.offer(&label, || take_early(*sender, label.record(payload)));
        rest.map(|rest| taken.push((*sender, rest))).is_some()
    });
    for &(sender, rest) in &taken {
        receive(sender, rest);
    }
    moved
}

/// Says whether there was anything to deliver.
#[inline(always)]
fn deliver(receive: &mut dyn FnMut(Peer, Record) -> Flow) -> bool {
    has_news() && deliver_batch(receive)
}

#[inline(never)]
fn deliver_batch(receive: &mut dyn FnMut(Peer, Record) -> Flow) -> bool {
    for count in 0..BATCH {
        let due = state().due.borrow_mut().pop_front();
        let flow = match due {
            Some((sender, frame)) => on_frame(sender, frame::record(&frame), receive),
            None => match events().pop() {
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
    let endpoint = |peer| peers::find(peer).expect("operations belong to endpoints");
    match event {
        Event::Arrived(frame) => put_in_order(frame),
        Event::Ended(peer, Operation::Frame(frame)) => endpoint(peer).release(&frame),
        Event::Ended(peer, Operation::Bulk(kind, header)) => {
            return receive(peer, Record { kind, header, payload: &[] });
        }
        Event::Ended(peer, Operation::Access(number, _key)) => endpoint(peer).end_access(number),
        Event::Ended(_, Operation::Flush | Operation::Close) => {}
        Event::Failed(peer, cause) => endpoint(peer).on_failure(&cause),
    }
    Flow::More
}

fn put_in_order(frame: Frame) {
    let id = Label::of(&frame).sender;
    let mut sequences = state().sequences.borrow_mut();
    let (sender, sequence) = sequences.entry(id).or_insert_with(|| {
        // Any node but ours will do until the introduction gives the real one.
        let elsewhere = Place::on(!Peer::me().place().node);
        (Peer::find(id).unwrap_or_else(|| Peer::register(id, elsewhere)), Sequence::default())
    });
    sequence.accept(frame, |due| state().due.borrow_mut().push_back((*sender, due)));
}

fn on_frame(sender: Peer, record: Record, receive: &mut dyn FnMut(Peer, Record) -> Flow) -> Flow {
    match record.kind {
        frame::CONNECT if peers::find(sender).is_some() => {}
        // Only an endpoint of our own tells us if the sender is lost.
        frame::CONNECT => {
            let opened = WorkerAddress::decode(record.payload)
                .and_then(|address| peers::connect(sender, address));
            opened.unwrap_or_else(|error| job::fail(&error));
        }
        frame::DISCONNECT => peers::set_state(sender, PeerState::Disconnected),
        _ => return receive(sender, record),
    }
    Flow::More
}
