//! Non-blocking and persistent collectives: a future that progress polls, behind a request.

use super::agreement::Agreement;
use super::algorithm;
use super::fabric::Fabric;
use super::live::Waiter;
use super::outline::Call;
use super::plan::Plan;
use super::snapshot::Snapshot;
use super::state::{Form, LazyChannel, State};
use super::team::Team;
use crate::datatype::Seal;
use crate::object::Comm;
use crate::progress::{self, Operation, Request, Status, Task};
use crate::transport::Peer;
use crate::{Error, Result, ensure};
use std::cell::{Cell, RefCell};
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

type Steps = Pin<Box<dyn Future<Output = Result<()>>>>;

pub struct Pending {
    call: Call,
    snapshot: Option<Snapshot>,
    comm: Rc<Comm>,
    plan: Cell<Plan>,
    /// A persistent request's.
    own_channel: Option<LazyChannel>,
    /// Whether it is a non-blocking call that uses the communicator's channel.
    takes_turn: bool,
    /// They own this request until they end.
    steps: Cell<Option<Steps>>,
    awaited: Cell<Option<Peer>>,
    /// Under `--check`: what must be reached before data moves, and the guard of that data.
    checks: Option<Box<(Rc<Agreement>, Seal)>>,
    running: Cell<bool>,
    error: RefCell<Option<Error>>,
}

impl Pending {
    #[inline(always)]
    pub fn request(
        mut call: Call,
        comm: Rc<Comm>,
        (plan, form): (Plan, Form),
        agreement: Option<Rc<Agreement>>,
    ) -> Result<Request> {
        let snapshot = Snapshot::if_needed(&mut call, &comm)?;
        let pending = Rc::new(Pending {
            call,
            snapshot,
            comm: comm.clone(),
            plan: Cell::new(plan),
            own_channel: (form == Form::Persistent).then(LazyChannel::default),
            takes_turn: form == Form::NonBlocking && plan.uses_channel,
            steps: Cell::default(),
            awaited: Cell::default(),
            checks: agreement.map(|agreement| Box::new((agreement, Seal::default()))),
            running: Cell::default(),
            error: RefCell::default(),
        });
        let request = Request::for_operation(pending.clone())?;
        if form == Form::NonBlocking {
            pending.start()?;
        }
        Ok(request)
    }

    fn channel(&self) -> Option<&LazyChannel> {
        self.own_channel
            .as_ref()
            .or_else(|| State::of(&self.comm).channel(Form::NonBlocking, &self.call))
    }

    fn arguments(&self) -> (&Call, &Comm, &State) {
        (&self.call, &self.comm, State::of(&self.comm))
    }

    fn into_steps(self: Rc<Self>) -> Steps {
        let mut plan = self.plan.get();
        plan.number += u64::from(self.is_persistent());
        self.plan.set(plan);
        match self.channel().and_then(LazyChannel::connected).filter(|_| plan.is_direct()).cloned()
        {
            Some(channel) => Box::pin(async move {
                let (call, comm, state) = self.arguments();
                let live = &mut plan.on_channel(
                    (call, comm, state),
                    &channel,
                    Waiter(Some(&self.awaited)),
                );
                algorithm::start_directly(
                    live,
                    Team::everyone(comm.size(), comm.rank(), true),
                    call,
                )
                .await;
                live.wait().await;
                live.finish()
            }),
            None => Box::pin(async move {
                plan.run(self.arguments(), self.channel(), Waiter(Some(&self.awaited))).await
            }),
        }
    }
}

impl Task for Pending {
    fn advance(&self) -> bool {
        if self.checks.as_ref().is_some_and(|checks| !checks.0.is_reached()) {
            return false;
        }
        let mut steps = self.steps.take().expect("a task is not advanced while it runs");
        let Poll::Ready(outcome) = steps.as_mut().poll(&mut Context::from_waker(Waker::noop()))
        else {
            self.steps.set(Some(steps));
            return false;
        };
        if self.takes_turn {
            let turns = &mut *State::of(&self.comm).turns.borrow_mut();
            turns.pop_front();
            turns.front().cloned().into_iter().for_each(progress::defer);
        }
        self.error.replace(outcome.err().map(|error| error.raised_on(self.comm.clone())));
        self.running.set(false);
        true
    }

    fn suits_any_thread(&self) -> bool {
        self.call.internal && !self.call.kind.reduces()
    }
}

impl Operation for Pending {
    fn is_done(&self) -> bool {
        if let Some((_, seal)) = self.checks.as_deref()
            && !self.running.get()
        {
            seal.open();
        }
        !self.running.get()
    }

    fn status(&self) -> Status {
        self.error.borrow().clone().map_or(Status::EMPTY, Status::failed)
    }

    fn awaited(&self) -> progress::Awaited {
        progress::Awaited::Collective(
            self.comm.context(),
            Some(self.call.kind.name()),
            self.awaited.get(),
        )
    }

    fn is_persistent(&self) -> bool {
        self.own_channel.is_some()
    }

    fn start(self: Rc<Self>) -> Result<()> {
        if let Some((_, seal)) = self.checks.as_deref() {
            seal.close(
                self.snapshot.as_ref().map_or(self.call.send.buffers(), Snapshot::originals),
            );
        }
        self.snapshot.iter().for_each(Snapshot::take);
        self.running.set(true);
        self.steps.set(Some(self.clone().into_steps()));
        if self.takes_turn {
            let turns = &mut *State::of(&self.comm).turns.borrow_mut();
            turns.push_back(self.clone());
            if turns.len() > 1 {
                return Ok(());
            }
        }
        progress::spawn(self);
        Ok(())
    }

    fn release(&self) -> Result<()> {
        let name = self.call.kind.name();
        ensure!(
            self.is_done(),
            Request,
            "the request's {name} is still running, so it cannot be freed"
        );
        Ok(())
    }
}
