//! The three forms of a collective call: blocking, non-blocking and persistent.

use super::agreement::Agreement;
use super::fabric::{Fabric, run_to_end};
use super::live::Waiter;
use super::outline::{Aliasing, Call};
use super::plan::{Plain, Plan};
use super::request::Pending;
use super::snapshot::Snapshot;
use super::state::{Form, State};
use super::team::Team;
use super::{algorithm, aliasing};
use crate::Result;
use crate::object::Comm;
use crate::progress::Request;
use crate::tools::check;
use std::rc::Rc;

impl Call {
    /// The blocking form.
    #[inline(never)]
    pub fn run(&self, comm: &Comm) -> Result<()> {
        if let Some(call) = aliasing::mended(self, comm)? {
            return call.run_mended(comm);
        }
        let state = State::of(comm);
        match Plan::if_plain(self, state, Form::Blocking) {
            // Between two ranks the instructions cost as much as the cache line. Given the size as
            // a constant, the compiler drops the loops.
            Some(plain) if comm.size() == 2 => self.run_plainly(comm, state, plain, 2),
            Some(plain) => self.run_plainly_on_any(comm, state, plain),
            None => self.plan_and_run(comm, state),
        }
    }

    #[inline(never)]
    fn run_plainly_on_any(&self, comm: &Comm, state: &State, plain: Plain) -> Result<()> {
        self.run_plainly(comm, state, plain, comm.size())
    }

    #[inline(always)]
    fn run_plainly(
        &self,
        comm: &Comm,
        state: &State,
        (plan, channel): Plain,
        size: usize,
    ) -> Result<()> {
        let live = &mut plan.on_channel((self, comm, state), channel, Waiter(None));
        run_to_end(algorithm::run_directly::<true>(
            live,
            Team::everyone(size, comm.rank(), true),
            self,
        ));
        run_to_end(live.wait());
        live.finish()
    }

    #[inline(never)]
    fn plan_and_run(&self, comm: &Comm, state: &State) -> Result<()> {
        let plan = Plan::new(self, comm, state, Form::Blocking);
        if self.is_checked() {
            Agreement::reach(self, comm, plan.tag)?;
        }
        run_to_end(plan.run((self, comm, state), state.channel(Form::Blocking, self), Waiter(None)))
    }

    #[cold]
    fn run_mended(mut self, comm: &Comm) -> Result<()> {
        let overlaps = self.aliasing == Aliasing::Overlap;
        let snapshot = overlaps.then(|| Snapshot::replacing(&mut self.send)).transpose()?;
        snapshot.iter().for_each(Snapshot::take);
        self.plan_and_run(comm, State::of(comm))
    }

    #[inline(always)]
    pub fn start(self, comm: &Rc<Comm>) -> Result<Request> {
        self.into_request(comm, Form::NonBlocking)
    }

    /// The persistent form, whose request is inactive at first.
    pub fn init(self, comm: &Rc<Comm>) -> Result<Request> {
        self.into_request(comm, Form::Persistent)
    }

    fn into_request(mut self, comm: &Rc<Comm>, form: Form) -> Result<Request> {
        if let Some(call) = aliasing::mended(&self, comm)? {
            self = *call;
        }
        let state = State::of(comm);
        let plan = Plan::if_plain(&self, state, form)
            .map_or_else(|| Plan::new(&self, comm, state, form), |it| it.0);
        let agreement =
            self.is_checked().then(|| Agreement::spawn(&self, comm, plan.tag)).transpose()?;
        Pending::request(self, comm.clone(), (plan, form), agreement)
    }

    fn is_checked(&self) -> bool {
        check::is_on() && !self.internal
    }
}
