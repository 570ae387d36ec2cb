//! A collective call, and its three forms: blocking, non-blocking and persistent.

use super::agreement::Agreement;
use super::algorithm::compose;
use super::outline::{Data, Kind, Outline, Root};
use super::reduction::Reduction;
use super::request::Pending;
use super::runner::Runner;
use super::snapshot::Snapshot;
use super::state::{Form, State};
use super::{node, profiled, select, tuning};
use crate::Result;
use crate::datatype::{Buffer, BuiltinOp};
use crate::object::Comm;
use crate::progress::Request;
use crate::tools::check;
use crate::tools::profile;
use std::rc::Rc;

/// The arguments of a collective. Its maker has checked them against the communicator: the root
/// exists, there is a block for each peer, and the kind is defined there.
#[derive(Clone)]
pub struct Call {
    pub kind: Kind,
    pub root: Root,
    pub send: Data<Buffer>,
    /// Also a broadcast's buffer, on every rank.
    pub receive: Data<Buffer>,
    /// Whether the two sides share bytes, so that the input must be copied first.
    pub overlaps: bool,
    /// For a reduce-scatter, the bytes that each rank gets.
    pub shares: Vec<usize>,
    pub reduction: Option<Reduction>,
    /// Which predefined operation the reduction is, for `--check`.
    pub builtin_op: Option<BuiltinOp>,
    /// The engine's own calls ignore the user's choice of algorithm, and are not traced.
    pub internal: bool,
}

impl Call {
    /// A user's call with no buffers, rooted at rank 0.
    #[inline(always)]
    pub fn new(kind: Kind) -> Call {
        let (send, receive, shares) = (Data::Absent, Data::Absent, Vec::new());
        Call {
            kind,
            root: Root::Rank(0),
            send,
            receive,
            overlaps: false,
            shares,
            reduction: None,
            builtin_op: None,
            internal: false,
        }
    }

    /// The blocking form.
    #[inline]
    pub fn run(&self, comm: &Comm) -> Result<()> {
        if self.overlaps {
            return self.run_on_snapshot(comm);
        }
        let state = State::of(comm);
        let tag = state.next_tag(Form::Blocking);
        if self.is_checked() {
            Agreement::reach(self, comm, tag)?;
        }
        if self.requested() == 0 && node::run(self, comm, state, tag)? {
            return Ok(());
        }
        self.runner(comm, state, tag)?.run(self, comm)
    }

    #[cold]
    fn run_on_snapshot(&self, comm: &Comm) -> Result<()> {
        let mut call = Call { overlaps: false, ..self.clone() };
        let snapshot = Snapshot::replacing(&mut call.send)?;
        snapshot.take();
        call.run(comm)
    }

    pub fn start(self, comm: &Rc<Comm>) -> Result<Request> {
        self.into_request(comm, Form::NonBlocking)
    }

    /// The persistent form, whose request is inactive at first.
    pub fn init(self, comm: &Rc<Comm>) -> Result<Request> {
        self.into_request(comm, Form::Persistent)
    }

    fn into_request(self, comm: &Rc<Comm>, form: Form) -> Result<Request> {
        let state = State::of(comm);
        let tag = state.next_tag(form);
        let agreement =
            self.is_checked().then(|| Agreement::spawn(&self, comm, tag)).transpose()?;
        let runner = self.runner(comm, state, tag)?;
        Pending::request(self, comm.clone(), runner, agreement, form == Form::Persistent)
    }

    #[inline(never)]
    fn runner(&self, comm: &Comm, state: &State, tag: i32) -> Result<Runner> {
        let (outline, neighbours) = (self.outline(), comm.extensions.get());
        let mut seat = state.seat(comm);
        seat.neighbours = neighbours.as_deref();
        let choice = select::choose(self.requested(), &seat, &outline);
        if !self.internal {
            state.announce(&choice, &seat, &outline);
            if profile::is_on() {
                profiled::note(self, comm, &choice.algorithm, &choice.reason());
            }
        }
        Runner::new(compose(choice.algorithm, &seat, &outline), tag)
    }

    #[inline(always)]
    fn is_checked(&self) -> bool {
        check::is_on() && !self.internal
    }

    #[inline(always)]
    fn requested(&self) -> usize {
        if self.internal { 0 } else { tuning::requested(self.kind) }
    }

    pub(super) fn outline(&self) -> Outline {
        Outline {
            kind: self.kind,
            root: self.root,
            send: self.send.map(Buffer::len),
            receive: self.receive.map(Buffer::len),
            shares: self.shares.clone(),
            element: self.reduction.as_ref().map_or(1, Reduction::element),
            commutes: self.reduction.as_ref().is_none_or(Reduction::commutes),
        }
    }
}
