//! What collectives keep on a communicator, and what they tell the user about it.

use super::algorithm::Seat;
use super::fallback::Cause;
use super::layout::Layout;
use super::node::Meeting;
use super::outline::{Kind, Outline};
use super::select::Choice;
use super::tuning::Degrees;
use crate::base::{report, settings};
use crate::object::Comm;
use crate::transport::Place;
use std::cell::{Cell, RefCell};
use std::fmt::Display;
use std::rc::Rc;

/// Each form counts its own calls and has its own tags. Persistent collectives may start in any
/// order and outlive a whole cycle of the other tags. And the other MPIs let a non-blocking one
/// cross a blocking one, which mpi4py relies on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Blocking,
    NonBlocking,
    Persistent,
}

const TAGS_PER_FORM: u32 = 1 << 29;

pub struct State {
    pub layout: Rc<Layout>,
    pub meeting: Meeting,
    /// How many calls of each form there have been.
    calls: [Cell<u32>; 3],
    warned: RefCell<Vec<Cause>>,
    /// The algorithm in the last trace line of each collective.
    traced: RefCell<Vec<(Kind, String)>>,
}

impl State {
    #[inline(always)]
    pub fn of(comm: &Comm) -> &State {
        let state = comm.collectives.get_or_init(|| Box::new(State::new(comm)));
        state.downcast_ref().expect("nothing else is kept there")
    }

    #[cold]
    fn new(comm: &Comm) -> State {
        let group = comm.group();
        let places = || Vec::<Place>::from_iter(group.members().iter().map(|peer| peer.place()));
        State {
            layout: group.extensions.get_or_insert_with(|| Layout::new(&places())),
            meeting: Meeting::default(),
            calls: Default::default(),
            warned: RefCell::default(),
            traced: RefCell::default(),
        }
    }

    /// All ranks get the same one, as they make their calls in the same order.
    #[inline(always)]
    pub fn next_tag(&self, form: Form) -> i32 {
        let calls = &self.calls[form as usize];
        let number = calls.replace((calls.get() + 1) % TAGS_PER_FORM);
        (form as u32 * TAGS_PER_FORM + number) as i32
    }

    pub fn seat(&self, comm: &Comm) -> Seat<'_> {
        let remote_size = comm.remote_group().map_or(0, |group| group.size());
        Seat { remote_size, ..Seat::new(&self.layout, comm.rank(), Degrees::from_settings()) }
    }

    /// From rank 0: the warnings that this choice has newly earned, and the trace.
    pub fn announce(&self, choice: &Choice, seat: &Seat, call: &Outline) {
        if seat.rank != 0 {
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
        if settings::COLL_TRACE.is_on() {
            self.trace(call.kind, *requested, algorithm, &choice.reason());
        }
    }

    #[cold]
    pub fn trace(&self, kind: Kind, requested: usize, ran: impl Display, reason: &str) {
        let (line, mut traced) = ((kind, ran.to_string()), self.traced.borrow_mut());
        if !traced.contains(&line) {
            let (name, ranks, nodes) = (kind.name(), self.layout.size(), self.layout.nodes.count());
            report::line(format_args!(
                "stride: {name} requested={requested} ran={ran} ranks={ranks} nodes={nodes} reason={reason}"
            ));
            traced.retain(|line| line.0 != kind);
            traced.push(line);
        }
    }
}
