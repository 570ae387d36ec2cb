//! Runs all ranks' schedules in one process. Each byte is a symbolic value, and no send completes
//! before its receive is posted, so a schedule that relies on buffering deadlocks here.

use crate::base::{Map, empty_map};
use crate::coll::fabric::{FRAME_HEADER, SENT_APART, Step};
use crate::coll::outline::{Kind, Outline, Root};
use crate::coll::schedule::Schedule;
use crate::coll::span::{Area, Span};
use std::collections::VecDeque;
use std::ops::Range;

/// Three fingerprints of the expression that a byte holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Value {
    /// Of the operands, in any order.
    pub sum: u64,
    /// Of their order: a composition of the maps x → a x + b.
    pub order: (u64, u64),
    /// Of their order and brackets, on which floating-point bits depend.
    pub tree: u64,
}

fn mix(bits: u64) -> u64 {
    (bits ^ (bits >> 31)).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29)
}

impl Value {
    /// The byte at `position` of a process's input.
    pub fn of(process: usize, position: usize) -> Value {
        let token = mix(mix(((process as u64) << 32) + position as u64 + 1));
        Value { sum: token, order: (token | 1, mix(token)), tree: token }
    }

    pub fn then(self, right: Value) -> Value {
        let ((a, b), (c, d)) = (self.order, right.order);
        Value {
            sum: self.sum.wrapping_add(right.sum),
            order: (a.wrapping_mul(c), a.wrapping_mul(d).wrapping_add(b)),
            tree: mix(mix(self.tree).wrapping_add(right.tree)),
        }
    }
}

#[derive(Clone, Copy)]
struct Byte {
    value: Option<Value>,
    sending: bool,
    receiving: bool,
}

pub struct Process {
    pub call: Outline,
    pub schedule: Schedule,
    /// In a barrier, a bit for each process from which a chain of messages has led here.
    pub heard: Vec<u64>,
    /// What messages since the last wait will add to that.
    hearing: Vec<Vec<u64>>,
    /// The send buffers, the receive buffers and scratch memory, one after another.
    memory: Vec<Byte>,
    starts: Vec<usize>,
    read_only: usize,
    next: usize,
    pending: usize,
    /// The bytes of the messages begun since the last wait.
    in_use: Vec<Range<usize>>,
    /// The latest operation on shared memory: its round, and whether it reads.
    round: Option<(usize, bool)>,
    /// How many of the next messages belong to it.
    left_in_round: usize,
}

impl Process {
    pub fn new(number: usize, call: Outline, schedule: Schedule, is_root: bool) -> Process {
        let mut starts = vec![0];
        for len in call.send.buffers().iter().chain(call.receive.buffers()) {
            starts.push(starts[starts.len() - 1] + len);
        }
        let (sent, buffers) = (call.send.total(), starts[starts.len() - 1]);
        let inputs = if call.send.is_absent() { buffers } else { sent };
        let broadcasts = call.kind == Kind::Bcast && (is_root || call.root == Root::Caller);
        let memory = (0..buffers + schedule.scratch_len).map(|position| {
            let value = (position < inputs).then(|| Value::of(number, position));
            Byte { value, sending: false, receiving: false }
        });
        let read_only = if broadcasts { buffers } else { sent };
        let (memory, in_use) = (memory.collect(), Vec::new());
        let (mut heard, hearing) = (Vec::new(), Vec::new());
        if call.kind == Kind::Barrier {
            heard.resize(number / 64, 0);
            heard.push(1 << (number % 64));
        }
        Process {
            call,
            schedule,
            heard,
            hearing,
            memory,
            starts,
            read_only,
            next: 0,
            pending: 0,
            in_use,
            round: None,
            left_in_round: 0,
        }
    }

    /// The receive buffers, one after another.
    pub fn output(&self) -> Vec<Option<Value>> {
        let bytes = &self.memory[self.call.send.total()..][..self.call.receive.total()];
        bytes.iter().map(|byte| byte.value).collect()
    }

    fn locate(&self, span: Span) -> Range<usize> {
        let index = match span.area {
            Area::Memory => return 0..span.len,
            Area::Send(index) => index as usize,
            Area::Receive(index) => self.call.send.buffers().len() + index as usize,
            Area::Scratch => self.starts.len() - 1,
        };
        let start = self.starts[index] + span.offset;
        let limit = self.starts.get(index + 1).copied().unwrap_or(self.memory.len());
        assert!(start + span.len <= limit, "{span:?} leaves its buffer");
        start..start + span.len
    }

    fn read(&self, position: usize) -> Value {
        assert!(!self.memory[position].receiving, "a byte is read while it is being received");
        self.memory[position].value.expect("a byte is read before it is written")
    }

    fn writable(&mut self, position: usize) -> &mut Byte {
        assert!(position >= self.read_only, "an input is written");
        let byte = &mut self.memory[position];
        assert!(!byte.sending && !byte.receiving, "a byte is written while a message uses it");
        byte
    }

    fn end_wait(&mut self) {
        for position in self.in_use.drain(..).flatten() {
            let byte = &mut self.memory[position];
            (byte.sending, byte.receiving) = (false, false);
        }
        for news in self.hearing.drain(..) {
            self.heard.resize(self.heard.len().max(news.len()), 0);
            self.heard.iter_mut().zip(news).for_each(|(word, news)| *word |= news);
        }
    }

    /// The header's first byte holds all of the length, and stands for the padding too.
    fn frame(&mut self, block: Option<Span>, frame: Span) {
        let len = block.map_or(SENT_APART.into(), |block| block.len as u64);
        for position in self.locate(frame) {
            self.writable(position).value = Some(Value { sum: len, order: (0, 0), tree: 0 });
        }
        if let Some(block) = block {
            self.compute(block, None, frame.part(FRAME_HEADER, FRAME_HEADER + block.len));
        }
    }

    /// The copy or receive that unframing a frame comes to.
    fn resolve(&self, step: Step) -> Step {
        let Step::Unframe { frame, to, sender } = step else { return step };
        match self.read(self.locate(frame).start).sum {
            len if len == u64::from(SENT_APART) => Step::Receive { from: sender, data: to },
            len => Step::Copy { from: frame.part(FRAME_HEADER, FRAME_HEADER + len as usize), to },
        }
    }

    /// Performs a copy, or with `right` a combination.
    fn compute(&mut self, left: Span, right: Option<Span>, out: Span) {
        let [first, second, target] =
            [left, right.unwrap_or(left), out].map(|span| self.locate(span));
        for source in [&first, &second] {
            let apart = source.end <= target.start || target.end <= source.start;
            assert!(
                source.len() == target.len() && (apart || *source == target),
                "{left:?} {out:?}"
            );
        }
        assert!(right.is_none() || out.len.is_multiple_of(self.call.element), "an element is cut");
        for index in 0..out.len {
            let mut value = self.read(first.start + index);
            if right.is_some() {
                value = value.then(self.read(second.start + index));
            }
            self.writable(target.start + index).value = Some(value);
        }
    }
}

/// The unmatched sends and receives from one process to another.
/// Each has its bytes, and its round if it stands for shared memory.
type Link = [VecDeque<(Range<usize>, Option<usize>)>; 2];

/// Runs to the end. `peer` turns a process and a peer in its schedule into that peer's process.
pub fn run(processes: &mut [Process], peer: impl Fn(usize, usize) -> usize) {
    let mut links: Map<(usize, usize), Link> = empty_map();
    let mut ready: Vec<usize> = (0..processes.len()).collect();
    while let Some(me) = ready.pop() {
        while let Some(&step) = processes[me].schedule.steps.get(processes[me].next) {
            let process = &mut processes[me];
            if matches!(step, Step::Wait) && process.pending > 0 {
                break;
            }
            process.next += 1;
            let (pair, side, bytes) = match process.resolve(step) {
                Step::Wait => {
                    process.end_wait();
                    continue;
                }
                Step::Round { number, reads, peers } => {
                    let before = process.round.replace((number, reads));
                    assert!(before < process.round, "round {number} follows {before:?}");
                    process.left_in_round = peers;
                    continue;
                }
                Step::Copy { from, to } => {
                    process.compute(from, None, to);
                    continue;
                }
                Step::Frame { block, frame } => {
                    process.frame(block, frame);
                    continue;
                }
                Step::Unframe { .. } => unreachable!("it was resolved"),
                Step::Combine { left, right, out } => {
                    process.compute(left, Some(right), out);
                    continue;
                }
                Step::Send { to, data } => ((me, peer(me, to)), 0, process.locate(data)),
                Step::Receive { from, data } => ((peer(me, from), me), 1, process.locate(data)),
            };
            process.pending += 1;
            process.in_use.push(bytes.clone());
            for position in bytes.clone() {
                if side == 0 {
                    process.read(position);
                    process.memory[position].sending = true;
                } else {
                    process.writable(position).receiving = true;
                }
            }
            let round = process.round.filter(|_| process.left_in_round > 0).map(|round| round.0);
            process.left_in_round = process.left_in_round.saturating_sub(1);
            let link = links.entry(pair).or_default();
            link[side].push_back((bytes, round));
            if !link[1 - side].is_empty() {
                let [sent, received] = [0, 1].map(|side| link[side].pop_front().unwrap());
                assert_eq!(sent.1, received.1, "the rounds of {pair:?} differ");
                deliver(processes, pair, sent.0, received.0);
                ready.push(pair.0 + pair.1 - me);
            }
        }
    }
    for (number, process) in processes.iter_mut().enumerate() {
        process.end_wait();
        let finished = process.pending == 0 && process.next == process.schedule.steps.len();
        assert!(finished, "deadlock: process {number} is at step {}", process.next);
    }
}

/// The bytes stay in use until their owners next wait, as far as those can know.
fn deliver(
    processes: &mut [Process],
    pair: (usize, usize),
    sent: Range<usize>,
    received: Range<usize>,
) {
    assert_eq!(sent.len(), received.len(), "the message {pair:?} does not fit its receive");
    for (source, target) in sent.zip(received) {
        processes[pair.1].memory[target].value = processes[pair.0].memory[source].value;
    }
    let news = processes[pair.0].heard.clone();
    processes[pair.1].hearing.push(news);
    processes[pair.0].pending -= 1;
    processes[pair.1].pending -= 1;
}
