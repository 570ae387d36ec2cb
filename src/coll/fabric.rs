//! What algorithms run on: a call's buffers, messages, and shared memory within a node.
//!
//! The operations on shared memory are defined here by the messages that do the same. A fabric may
//! do them otherwise for a team on one node, so there a rank keeps to these rules: in a round it
//! publishes or deals at most once and then reads at most once, and a reader names the round of
//! its writers. An operation may start before it is awaited, so await each at once.

use super::order::Order;
use super::span::{Blocks, Span};
use super::team::{Members, Team, WIDTH};
use smallvec::SmallVec;
use std::ops::Range;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};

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
    /// Completes every send and receive begun so far. The end of a call does too.
    Wait,
    /// The next so many sends, or receives, stand for an operation on shared memory.
    Round {
        number: usize,
        reads: bool,
        peers: usize,
    },
    Copy {
        from: Span,
        to: Span,
    },
    /// Puts a block and its length in a frame, so that ranks which do not know the length can
    /// forward it. Without a block, the frame says that it comes in a message of its own.
    Frame {
        block: Option<Span>,
        frame: Span,
    },
    /// Copies a frame's block to the start of `to`, or begins to receive it there.
    Unframe {
        frame: Span,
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

/// A frame starts with its block's length, or with [`SENT_APART`].
pub const FRAME_HEADER: usize = size_of::<u16>();
pub const SENT_APART: u16 = u16::MAX;

/// What [`Fabric::read_reduce`] combines: what these members published or dealt, from left to right,
/// with `own` in the caller's place.
#[derive(Clone, Copy)]
pub struct Operands<M> {
    pub members: M,
    pub own: Span,
    pub order: Order,
}

/// The round of a team on one node.
pub type Round = Option<usize>;

/// What goes to one peer, or where that which comes from it belongs.
#[derive(Clone, Copy)]
pub struct Part {
    pub peer: usize,
    /// Which of its writer's parts it is, if those are dealt.
    pub index: usize,
    pub data: Span,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sharing {
    /// All parts are the same bytes.
    Whole,
    Dealt,
    /// Dealt, and nobody takes an empty part.
    Sparse,
}

/// The peer of the caller's own operand.
pub const OWN: usize = usize::MAX;

pub trait Fabric: Sized {
    /// The bytes of one element of a reduction, which no span may cut.
    fn element(&self) -> usize;

    /// Whether the ranks of this node take turns on its cores. They all say the same.
    fn shares_cores(&self) -> bool {
        false
    }

    /// Memory that lasts until the call ends, or until the mark is set back to before it.
    fn scratch(&mut self, len: usize) -> Span;

    fn scratch_mark(&mut self) -> &mut usize;

    /// Does a step that does not wait.
    fn perform(&mut self, step: Step);

    /// Completes every send and receive begun so far.
    fn wait(&mut self) -> Rest<'_>;

    /// Gives each peer its part.
    fn post(&mut self, round: Round, parts: &[Part], sharing: Sharing) -> Rest<'_> {
        send_each(self, round, parts, sharing)
    }

    /// Takes each peer's part, and waits. Parts are copied, unless they are to be combined.
    fn take(&mut self, round: Round, parts: &[Part], result: Option<(Order, Span)>) -> Rest<'_> {
        receive_each(self, round, parts, result)
    }

    /// Gives `data` to the readers. It must stay as it is until the next wait or read.
    #[inline(always)]
    fn publish(&mut self, team: Team, readers: impl Members, data: Span) -> Rest<'_> {
        listed(
            readers,
            #[inline(always)]
            |reader| Part { peer: team.rank(reader), index: 0, data },
            #[inline(always)]
            move |parts| self.post(round(team), parts, Sharing::Whole),
        )
    }

    /// Like [`Fabric::publish`], with a block for each reader. Their distances after the caller,
    /// less one, rise and lie between the same two multiples of `WIDTH`. If it is `sparse`, the readers
    /// of empty blocks do not read.
    #[inline(always)]
    fn deal(
        &mut self,
        team: Team,
        readers: impl Members,
        blocks: impl Blocks,
        sparse: bool,
    ) -> Rest<'_> {
        listed(
            readers,
            #[inline(always)]
            |reader| Part {
                peer: team.rank(reader),
                index: index(team, team.me, reader),
                data: blocks(reader),
            },
            #[inline(always)]
            move |parts| {
                self.post(round(team), parts, if sparse { Sharing::Sparse } else { Sharing::Dealt })
            },
        )
    }

    /// Copies what each writer published or dealt, and waits.
    #[inline(always)]
    fn read(&mut self, team: Team, writers: impl Members, into: impl Blocks) -> Rest<'_> {
        listed(
            writers,
            #[inline(always)]
            |writer| Part {
                peer: team.rank(writer),
                index: index(team, writer, team.me),
                data: into(writer),
            },
            #[inline(always)]
            move |parts| self.take(round(team), parts, None),
        )
    }

    /// Waits, and combines the operands into `out`, which is the caller's operand or apart from it.
    #[inline(always)]
    fn read_reduce(&mut self, team: Team, operands: Operands<impl Members>, out: Span) -> Rest<'_> {
        let Operands { members, own, order } = operands;
        listed(
            members,
            #[inline(always)]
            |member| {
                let peer = if member == team.me { OWN } else { team.rank(member) };
                Part { peer, index: index(team, member, team.me), data: own }
            },
            #[inline(always)]
            move |parts| self.take(round(team), parts, Some((order, out))),
        )
    }

    #[inline(always)]
    fn send(&mut self, to: usize, data: Span) {
        self.perform(Step::Send { to, data });
    }

    #[inline(always)]
    fn receive(&mut self, from: usize, data: Span) {
        self.perform(Step::Receive { from, data });
    }

    /// Sends and receives at once, and waits for both.
    fn exchange(
        &mut self,
        (to, outgoing): (usize, Span),
        (from, incoming): (usize, Span),
    ) -> Rest<'_> {
        self.send(to, outgoing);
        self.receive(from, incoming);
        self.wait()
    }

    #[inline(always)]
    fn copy(&mut self, from: Span, to: Span) {
        if from != to && from.len > 0 {
            self.perform(Step::Copy { from, to });
        }
    }

    fn combine(&mut self, left: Span, right: Span, out: Span) {
        if out.len > 0 {
            self.perform(Step::Combine { left, right, out });
        }
    }
}

/// Gives `then` the members' parts. Few are the rule, and need no list that grows.
#[inline(always)]
fn listed<R>(
    members: impl Members,
    part: impl Fn(usize) -> Part,
    then: impl FnOnce(&[Part]) -> R,
) -> R {
    let mut ahead = members.clone();
    match (ahead.next(), ahead.next(), ahead.next()) {
        (Some(only), None, _) => then(&[part(only)]),
        (Some(first), Some(second), None) => then(&[part(first), part(second)]),
        _ => {
            let mut parts = SmallVec::<[Part; WIDTH]>::new();
            for member in members {
                parts.push(part(member));
            }
            then(&parts)
        }
    }
}

#[inline(always)]
fn round(team: Team) -> Round {
    team.is_on_node.then_some(team.round)
}

#[inline(always)]
fn index(team: Team, writer: usize, reader: usize) -> usize {
    team.distance(writer, reader).wrapping_sub(1) % WIDTH
}

#[inline(never)]
pub fn send_each<'s>(
    f: &'s mut impl Fabric,
    round: Round,
    parts: &[Part],
    sharing: Sharing,
) -> Rest<'s> {
    let parts = parts.iter().filter(|part| sharing != Sharing::Sparse || part.data.len > 0);
    round.inspect(|&number| {
        f.perform(Step::Round { number, reads: false, peers: parts.clone().count() })
    });
    parts.for_each(|part| f.send(part.peer, part.data));
    Rest::NOTHING
}

#[inline(never)]
pub fn receive_each<'s>(
    f: &'s mut impl Fabric,
    round: Round,
    parts: &[Part],
    result: Option<(Order, Span)>,
) -> Rest<'s> {
    let own = parts.iter().find(|part| part.peer == OWN).map(|part| part.data);
    let peers = parts.len() - usize::from(own.is_some());
    round.inspect(|&number| f.perform(Step::Round { number, reads: true, peers }));
    let Some((order, out)) = result else {
        parts.iter().for_each(|part| f.receive(part.peer, part.data));
        return f.wait();
    };
    let (mark, mut operands) = (*f.scratch_mark(), SmallVec::<[Span; 2]>::new());
    for part in parts {
        operands.push(if part.peer == OWN { part.data } else { f.scratch(out.len) });
        if part.peer != OWN {
            f.receive(part.peer, operands[operands.len() - 1]);
        }
    }
    boxed(async move {
        f.wait().await;
        merge(f, &operands, order, own.unwrap_or(Span::EMPTY), out);
        *f.scratch_mark() = mark;
    })
}

/// Combines `operands` into `out`. All but `own` may be overwritten.
pub fn merge<F: Fabric>(f: &mut F, operands: &[Span], order: Order, own: Span, out: Span) {
    type Tree<'a> = (&'a [Span], Order, Span);
    fn bracket(f: &mut impl Fabric, tree: Tree, part: Range<usize>, out: Option<Span>) -> Span {
        let (operands, order, own) = tree;
        if part.len() == 1 {
            return operands[part.start];
        }
        let split = order.split(operands.len(), &part);
        let [left, right] =
            [part.start..split, split..part.end].map(|it| bracket(f, tree, it, None));
        let out = out.unwrap_or(if right == own { left } else { right });
        f.combine(left, right, out);
        out
    }
    let result = bracket(f, (operands, order, own), 0..operands.len(), Some(out));
    f.copy(result, out);
}

/// What is left of an operation that could not end at once. Keeping that out of an algorithm's own
/// future leaves it small enough for the compiler to dissolve into registers.
#[must_use]
pub struct Rest<'a>(Option<Pin<Box<dyn Future<Output = ()> + 'a>>>);

impl<'a> Rest<'a> {
    pub const NOTHING: Rest<'a> = Rest(None);
}

impl Future for Rest<'_> {
    type Output = ();

    #[inline(always)]
    fn poll(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<()> {
        if let Some(steps) = &mut self.0 {
            std::task::ready!(steps.as_mut().poll(context));
            // By value, so that the address of the enclosing future stays unknown to other functions.
            drop(self.0.take());
        }
        Poll::Ready(())
    }
}

impl Drop for Rest<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        drop(self.0.take());
    }
}

/// Keeps a future, and the calls that poll it, out of its caller's.
#[inline(always)]
pub fn boxed<'a>(steps: impl Future<Output = ()> + 'a) -> Rest<'a> {
    Rest(Some(Box::pin(steps)))
}

/// Runs the steps on the stack if their fabric `BLOCKS`, and otherwise boxes them.
#[inline(always)]
pub fn start<'a, const BLOCKS: bool>(steps: impl Future<Output = ()> + 'a) -> Rest<'a> {
    if !BLOCKS {
        return boxed(steps);
    }
    run_to_end(steps);
    Rest::NOTHING
}

/// Polls a future whose waits block, or that has none.
#[inline(always)]
pub fn run_to_end<T>(future: impl Future<Output = T>) -> T {
    let context = &mut Context::from_waker(Waker::noop());
    // An ended future holds nothing, and dropping it would keep it from being dissolved.
    let mut future = std::mem::ManuallyDrop::new(future);
    // SAFETY: it is never moved, and its memory is reused only after it has ended.
    match unsafe { Pin::new_unchecked(&mut *future) }.poll(context) {
        Poll::Ready(outcome) => outcome,
        Poll::Pending => unreachable!("only a non-blocking call is suspended"),
    }
}
