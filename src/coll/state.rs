//! What collectives keep on a communicator, and what they tell the user about it.

use super::algorithm::{Algorithm, Participant};
use super::fallback::Cause;
use super::layout::Layout;
use super::outline::{Call, Kind};
use super::select::Choice;
use super::tuning::Degrees;
use crate::base::{report, settings};
use crate::object::Comm;
use crate::progress::Task;
use crate::transport::{NodeChannel, Place};
use std::cell::{Cell, OnceCell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

/// Each form counts its own calls and has its own tags and channels. Persistent collectives may start in any
/// order and outlive a whole cycle of the other tags. And the other MPIs let a non-blocking one
/// cross a blocking one, which mpi4py relies on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Blocking,
    NonBlocking,
    Persistent,
}

const TAGS_PER_FORM: u64 = 1 << 29;
/// The engine's own calls, which often are a communicator's only ones, connect a channel only at this
/// call. So do those that should not wait for the others.
const CALLS_TO_CONNECT: u32 = 8;

/// A channel on the caller's node, from its first need on. A node that gets none uses messages.
#[derive(Default)]
pub struct LazyChannel {
    channel: OnceCell<Option<Rc<NodeChannel>>>,
    calls: Cell<u32>,
}

impl LazyChannel {
    #[inline(always)]
    pub fn connected(&self) -> Option<&Rc<NodeChannel>> {
        self.channel.get()?.as_ref()
    }

    pub fn is_new(&self) -> bool {
        self.channel.get().is_none()
    }

    pub fn set(&self, channel: Option<Rc<NodeChannel>>) {
        self.channel.get_or_init(|| channel);
    }

    /// Counts a call that does not connect at once, and says whether it should use the channel.
    pub fn pays(&self) -> bool {
        self.calls.set(CALLS_TO_CONNECT.min(self.calls.get() + 1));
        !self.is_new() || self.calls.get() == CALLS_TO_CONNECT
    }
}

pub struct State {
    pub layout: Rc<Layout>,
    /// Whether this is an intra-communicator with a flat layout.
    pub is_flat: bool,
    blocking: LazyChannel,
    non_blocking: LazyChannel,
    /// Non-blocking calls use their channel one after another. Progress knows only the first.
    pub turns: RefCell<VecDeque<Rc<dyn Task>>>,
    /// How many calls of each form there have been.
    calls: [Cell<u64>; 3],
    warned: RefCell<Vec<Cause>>,
    /// The algorithm in the last trace line of each collective.
    traced: RefCell<BTreeMap<&'static str, Algorithm>>,
}

impl State {
    #[inline(always)]
    pub fn of(comm: &Comm) -> &State {
        let state = comm.collectives.get_or_init(|| Box::new(State::new(comm)));
        debug_assert!(state.is::<State>());
        // SAFETY: nothing else is kept there.
        unsafe { &*std::ptr::from_ref(&**state).cast() }
    }

    #[cold]
    fn new(comm: &Comm) -> State {
        let group = comm.group();
        let places = || Vec::<Place>::from_iter(group.members().iter().map(|peer| peer.place()));
        let layout = group.extensions.get_or_insert_with(|| Layout::new(&places()));
        State {
            is_flat: layout.is_flat() && !comm.is_inter(),
            layout,
            blocking: LazyChannel::default(),
            non_blocking: LazyChannel::default(),
            turns: Default::default(),
            calls: Default::default(),
            warned: RefCell::default(),
            traced: RefCell::default(),
        }
    }

    /// Its number and its tag. All ranks get the same, as they make their calls in the same order.
    #[inline(always)]
    pub fn next_call(&self, form: Form) -> (u64, i32) {
        let number = self.calls[form as usize].get() + 1;
        self.calls[form as usize].set(number);
        (number, (form as u64 * TAGS_PER_FORM + number % TAGS_PER_FORM) as i32)
    }

    /// A persistent request has its own. And the engine's non-blocking calls have none, since they
    /// must not queue behind the user's.
    #[inline(always)]
    pub fn channel(&self, form: Form, call: &Call) -> Option<&LazyChannel> {
        match form {
            Form::Blocking => Some(&self.blocking),
            Form::NonBlocking if !call.internal => Some(&self.non_blocking),
            _ => None,
        }
    }

    pub fn participant(&self, comm: &Comm, kind: Kind) -> Participant<'_> {
        let remote_size = comm.remote_group().map_or(0, |group| group.size());
        let is_consistent = settings::REDUCE_CONSISTENCY.is_on();
        Participant {
            remote_size,
            is_consistent,
            ..Participant::new(&self.layout, comm.rank(), Degrees::from_settings(kind))
        }
    }

    /// From rank 0: the warnings that this choice has newly earned, and the trace.
    pub fn announce(&self, choice: &Choice, participant: &Participant, call: &Call) {
        if participant.rank != 0 {
            return;
        }
        let Choice { requested, algorithm, .. } = choice;
        for &cause in &choice.causes {
            if let Some(warning) =
                cause.warning().filter(|_| !self.warned.borrow().contains(&cause))
            {
                self.warned.borrow_mut().push(cause);
                let (kind, finding) = (call.kind.name(), cause.finding(&self.layout, call));
                report::line(format_args!(
                    "{warning}\nstride: {kind}: {finding}, so algorithm {algorithm} runs in place of {requested}"
                ));
            }
        }
        let (name, ranks, nodes) =
            (call.kind.name(), self.layout.size(), self.layout.nodes.count());
        let has_changed = || self.traced.borrow_mut().insert(name, *algorithm) != Some(*algorithm);
        if settings::COLL_TRACE.is_on() && has_changed() {
            let reason = choice.reason();
            report::line(format_args!(
                "stride: {name} requested={requested} ran={algorithm} ranks={ranks} nodes={nodes} reason={reason}"
            ));
        }
    }
}
