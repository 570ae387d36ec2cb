//! A schedule: one rank's part in a collective, as sends, receives and local work on packed bytes.

/// A stream of packed bytes. The index picks one of the call's buffers on that side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Area {
    Send(usize),
    Receive(usize),
    Scratch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub area: Area,
    pub offset: usize,
    pub len: usize,
}

impl Span {
    pub const EMPTY: Span = Span::whole(Area::Scratch, 0);

    pub const fn whole(area: Area, len: usize) -> Span {
        Span { area, offset: 0, len }
    }

    /// The bytes from `start` to `end` of this span.
    pub fn part(self, start: usize, end: usize) -> Span {
        Span { area: self.area, offset: self.offset + start, len: end - start }
    }

    /// The `index`th of `parts` pieces, which hold whole elements and differ by at most one.
    pub fn share(self, index: usize, parts: usize, element: usize) -> Span {
        let edge = |index| share_start(self.len, index, parts, element);
        self.part(edge(index), edge(index + 1))
    }

    /// All the pieces of [`Span::share`].
    pub fn shares(self, parts: usize, element: usize) -> Vec<Span> {
        (0..parts).map(|index| self.share(index, parts, element)).collect()
    }

    /// Consecutive pieces of these sizes.
    pub fn split(self, sizes: impl IntoIterator<Item = usize>) -> Vec<Span> {
        let mut end = 0;
        let next = |size| {
            end += size;
            self.part(end - size, end)
        };
        sizes.into_iter().map(next).collect()
    }

    /// From the start of this span to the end of `last`, a later one of the same area.
    pub fn through(self, last: Span) -> Span {
        Span { len: last.offset + last.len - self.offset, ..self }
    }
}

/// Where the `index`th of `parts` nearly equal pieces of `len` bytes starts.
pub fn share_start(len: usize, index: usize, parts: usize, element: usize) -> usize {
    let count = len / element;
    (count / parts * index + index.min(count % parts)) * element
}

/// Peers are ranks of the local group. The remote group's, if any, are numbered after them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Send {
        to: usize,
        data: Span,
    },
    Receive {
        from: usize,
        data: Span,
    },
    /// Completes every send and receive begun so far. The end of a schedule does too.
    Wait,
    Copy {
        from: Span,
        to: Span,
    },
    /// Puts a block and its length in a slot, so that ranks which do not know the length can
    /// forward it. Without a block, the slot says that it comes in a message of its own.
    Frame {
        block: Option<Span>,
        slot: Span,
    },
    /// Copies a slot's block to the start of `to`, or begins to receive it there.
    Unframe {
        slot: Span,
        to: Span,
        sender: usize,
    },
    /// `out = left op right`, where `out` may be either operand.
    Combine {
        left: Span,
        right: Span,
        out: Span,
    },
}

#[derive(Debug)]
pub struct Schedule {
    pub steps: Vec<Step>,
    pub scratch_len: usize,
    /// The bytes of one element of a reduction, which no span may cut.
    pub element: usize,
}

/// A slot starts with its block's length, or with [`SENT_APART`].
pub const SLOT_HEADER: usize = size_of::<u16>();
pub const SENT_APART: u16 = u16::MAX;

/// Scratch spans start on this boundary, which suits every basic type.
const SCRATCH_ALIGNMENT: usize = 16;

impl Schedule {
    pub fn new(element: usize) -> Schedule {
        Schedule { steps: Vec::with_capacity(12), scratch_len: 0, element: element.max(1) }
    }

    pub fn scratch(&mut self, len: usize) -> Span {
        let offset = self.scratch_len.next_multiple_of(SCRATCH_ALIGNMENT);
        self.scratch_len = offset + len;
        Span { area: Area::Scratch, offset, len }
    }

    pub fn send(&mut self, to: usize, data: Span) {
        self.steps.push(Step::Send { to, data });
    }

    pub fn receive(&mut self, from: usize, data: Span) {
        self.steps.push(Step::Receive { from, data });
    }

    pub fn wait(&mut self) {
        if !matches!(self.steps.last(), None | Some(Step::Wait)) {
            self.steps.push(Step::Wait);
        }
    }

    pub fn send_now(&mut self, to: usize, data: Span) {
        self.send(to, data);
        self.wait();
    }

    pub fn receive_now(&mut self, from: usize, data: Span) {
        self.receive(from, data);
        self.wait();
    }

    /// Sends and receives at once, and waits for both.
    pub fn exchange(&mut self, to: usize, outgoing: Span, from: usize, incoming: Span) {
        self.send(to, outgoing);
        self.receive_now(from, incoming);
    }

    pub fn copy(&mut self, from: Span, to: Span) {
        if from != to && from.len > 0 {
            self.steps.push(Step::Copy { from, to });
        }
    }

    pub fn frame(&mut self, block: Option<Span>, slot: Span) {
        assert!(slot.len < usize::from(SENT_APART));
        self.steps.push(Step::Frame { block, slot });
    }

    pub fn unframe(&mut self, slot: Span, to: Span, sender: usize) {
        self.steps.push(Step::Unframe { slot, to, sender });
    }

    /// Returns `out`, where the partial result now is.
    pub fn combine(&mut self, left: Span, right: Span, out: Span) -> Span {
        if out.len > 0 {
            self.steps.push(Step::Combine { left, right, out });
        }
        out
    }

    /// Like [`Schedule::combine`], with the lower rank's operand on the left.
    pub fn combine_ordered(&mut self, own: Span, other: Span, own_first: bool, out: Span) -> Span {
        if own_first { self.combine(own, other, out) } else { self.combine(other, own, out) }
    }

    /// The destination and size of each message that this rank sends.
    pub fn sends(&self) -> impl Iterator<Item = (usize, usize)> {
        self.steps.iter().filter_map(|step| match step {
            Step::Send { to, data } => Some((*to, data.len)),
            _ => None,
        })
    }
}
