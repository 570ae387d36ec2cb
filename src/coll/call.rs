//! The blocking form of a collective call.

use super::agreement::Agreement;
use super::aliasing;
use super::fabric::run_to_end;
use super::live::Waiter;
use super::outline::{Aliasing, Call, Kind};
use super::plan::{Plain, Plan};
use super::snapshot::Snapshot;
use super::state::{Form, State};
use crate::Result;
use crate::object::Comm;

type Run = fn(&Call, &Comm) -> Result<()>;

macro_rules! by_kind {
    ($($index:literal)*) => { [$(Call::run_as::<$index>),*] };
}

/// In a short call the instructions cost as much as the cache line, so each kind has its own code.
const RUN: [Run; Kind::ALL.len()] = by_kind!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16);

impl Call {
    #[inline(always)]
    pub fn run(&self, comm: &Comm) -> Result<()> {
        RUN[self.kind as usize](self, comm)
    }

    fn run_as<const KIND: usize>(&self, comm: &Comm) -> Result<()> {
        let kind = const { Kind::ALL[KIND] };
        if !aliasing::are_evidently_apart(self) {
            return self.plan_and_run(comm);
        }
        match Plan::if_plain(self, kind, comm, Form::Blocking) {
            // Given the size as a constant, the compiler drops the loops. Neighbours do not use it.
            Some(plain) if comm.size() == 2 || kind.is_neighbourly() => {
                plain.run((self, kind), comm, 2)
            }
            Some(plain) => self.run_plainly(comm, plain),
            None => self.plan_and_run(comm),
        }
    }

    #[inline(never)]
    fn run_plainly(&self, comm: &Comm, plain: Plain) -> Result<()> {
        plain.run((self, self.kind), comm, comm.size())
    }

    #[inline(never)]
    fn plan_and_run(&self, comm: &Comm) -> Result<()> {
        let mut mended = aliasing::mended(self, comm)?;
        let mut snapshot = Snapshot::default();
        if let Some(call) = mended.as_mut().filter(|call| call.aliasing == Aliasing::Overlap) {
            snapshot.replace(&mut call.send)?;
            snapshot.take();
        }
        let call = mended.as_deref().unwrap_or(self);
        let plan = Plan::new(call, comm, Form::Blocking);
        if Agreement::is_needed(call) {
            Agreement::reach(call, comm, plan.tag)?;
        }
        let channel = State::of(comm).channel(Form::Blocking, call);
        run_to_end(plan.run(call, comm, channel, Waiter(None)))
    }
}
