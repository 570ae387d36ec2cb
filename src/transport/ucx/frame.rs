//! A record as it travels, and the order of one sender's frames.

use super::frame_pool::Frame;
use crate::transport::{Header, ProcessId, Record};
use bytemuck::{Pod, Zeroable};
use std::collections::BTreeMap;

pub const MAX_PAYLOAD: usize = 64 << 10;
/// With its label it fits one of UCX's TCP segments, and so needs no reassembly.
pub const FRAGMENT_LEN: usize = 60 << 10;

/// The first frame to a peer. Payload: the sender's address, so that the peer can answer.
pub const CONNECT: u8 = u8::MAX;
/// The last one. After it, losing the connection is no failure.
pub const DISCONNECT: u8 = u8::MAX - 1;

/// The payload follows it.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Label {
    pub sender: ProcessId,
    header: Header,
    /// The frame's number above the lowest byte, and the record's kind in it.
    number_and_kind: u64,
}

impl Label {
    pub fn new(sender: ProcessId, number: u64, kind: u8, header: Header) -> Label {
        Label { sender, header, number_and_kind: number << 8 | u64::from(kind) }
    }

    pub fn of(frame: &[u8]) -> Label {
        bytemuck::pod_read_unaligned(&frame[..size_of::<Label>()])
    }

    fn number(&self) -> u64 {
        self.number_and_kind >> 8
    }

    pub fn record(self, payload: &[u8]) -> Record<'_> {
        Record { kind: self.number_and_kind as u8, header: self.header, payload }
    }

    pub fn frame(self, len: usize, fill: impl FnOnce(&mut [u8])) -> Frame {
        let mut frame = Frame::with_len(size_of::<Label>() + len);
        let (label, payload) = frame.split_at_mut(size_of::<Label>());
        label.copy_from_slice(bytemuck::bytes_of(&self));
        fill(payload);
        frame
    }
}

pub fn record(frame: &[u8]) -> Record<'_> {
    Label::of(frame).record(&frame[size_of::<Label>()..])
}

/// UCX may spread one sender's frames over several lanes, where they overtake each other.
#[derive(Default)]
pub struct Sequence {
    next: u64,
    early: BTreeMap<u64, Frame>,
}

impl Sequence {
    /// Lets `take` have a frame that nothing precedes or waits for. If it does, the turn passes.
    pub fn offer<R>(&mut self, label: &Label, take: impl FnOnce() -> Option<R>) -> Option<R> {
        let is_due = label.number() == self.next && self.early.is_empty();
        is_due.then(take)?.inspect(|_| self.next += 1)
    }

    /// Takes a frame, and releases every frame whose turn has come.
    pub fn accept(&mut self, frame: Frame, mut release: impl FnMut(Frame)) {
        let number = Label::of(&frame).number();
        if number != self.next {
            self.early.insert(number, frame);
            return;
        }
        let mut due = Some(frame);
        while let Some(frame) = due {
            release(frame);
            self.next += 1;
            due = self.early.remove(&self.next);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn frames_come_out_in_order_however_they_arrive() {
        let mut random = fastrand::Rng::with_seed(4);
        for count in 0..200 {
            let frame = |n: u8| {
                Label::new(ProcessId::zeroed(), n.into(), n, [n.into(), 1])
                    .frame(n.into(), |payload| payload.fill(n))
            };
            let mut frames: Vec<_> = (0..count).map(frame).collect();
            random.shuffle(&mut frames);
            let (mut sequence, mut released) = (Sequence::default(), Vec::new());
            for frame in frames {
                match sequence.offer(&Label::of(&frame), || random.bool().then_some(())) {
                    Some(()) => released.push(frame),
                    None => sequence.accept(frame, |due| released.push(due)),
                }
            }
            assert_eq!(released.len(), usize::from(count));
            for (n, record) in (0..).zip(released.iter().map(|frame| record(frame))) {
                assert_eq!((record.kind, record.header), (n, [n.into(), 1]));
                assert_eq!(record.payload, vec![n; n.into()]);
            }
        }
    }
}
