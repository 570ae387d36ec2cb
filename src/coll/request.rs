//! Non-blocking and persistent collectives: a future that progress polls, behind a request.

use super::agreement::Agreement;
use super::fabric::{Fabric, Rest};
use super::live::{Live, Waiter};
use super::outline::{Call, Kind};
use super::plan::{Plain, Plan};
use super::snapshot::Snapshot;
use super::state::{Form, LazyChannel, State};
use super::team::Team;
use super::{algorithm, aliasing};
use crate::datatype::Seal;
use crate::object::Comm;
use crate::progress::{self, Awaited, Operation, Request, Status, Task};
use crate::transport::Peer;
use crate::{Error, Result, ensure};
use std::cell::{Cell, RefCell, UnsafeCell};
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker, ready};

/// What is left to do. It borrows from its [`Collective`].
#[derive(Default)]
enum Steps {
    #[default]
    NotBegun,
    /// Of the direct algorithm, or of the wait that follows it.
    Direct(Rest<'static>),
    Planned(Pin<Box<dyn Future<Output = Result<()>>>>),
}

/// A call that becomes a request. It is filled in where it will stay, since moving it would stall.
pub struct Pending(Rc<Collective>);

struct Collective {
    /// These two come first, so that they are dropped before what they borrow.
    steps: RefCell<Steps>,
    live: UnsafeCell<Option<Live<'static>>>,
    call: Call,
    snapshot: Snapshot,
    comm: Rc<Comm>,
    form: Form,
    plan: Cell<Plan>,
    /// A persistent request's.
    own_channel: LazyChannel,
    request: Cell<Request>,
    awaited: Cell<Option<Peer>>,
    /// Under `--check`: what must be reached before data moves, and the guard of that data.
    checks: Option<Box<(Rc<Agreement>, Seal)>>,
    running: Cell<bool>,
    error: RefCell<Option<Error>>,
}

impl Pending {
    /// At first it is a barrier.
    #[inline(always)]
    pub fn new(comm: &Rc<Comm>, form: Form) -> Pending {
        Pending(Rc::new(Collective {
            steps: RefCell::default(),
            live: UnsafeCell::new(None),
            call: Call::new(Kind::Barrier),
            snapshot: Snapshot::default(),
            comm: comm.clone(),
            form,
            plan: Cell::default(),
            own_channel: LazyChannel::default(),
            request: Cell::new(Request::COMPLETED),
            awaited: Cell::default(),
            checks: None,
            running: Cell::default(),
            error: RefCell::default(),
        }))
    }

    #[inline(always)]
    pub fn call(&mut self) -> &mut Call {
        &mut Rc::get_mut(&mut self.0).expect("nothing shares it yet").call
    }

    /// A persistent one is inactive at first.
    pub fn into_request(mut self) -> Result<Request> {
        let Collective { call, snapshot, comm, form, plan, checks, .. } =
            Rc::get_mut(&mut self.0).expect("nothing shares it yet");
        if let Some(mended) = aliasing::mended(call, comm)? {
            *call = *mended;
        }
        let plain = Plan::if_plain(call, call.kind, comm, *form);
        plan.set(plain.map_or_else(|| Plan::new(call, comm, *form), |it| it.plan));
        if Agreement::is_needed(call) {
            *checks =
                Some(Box::new((Agreement::spawn(call, comm, plan.get().tag)?, Seal::default())));
        }
        snapshot.replace_if_needed(call, comm)?;
        let request = Request::for_operation(self.0.clone())?;
        self.0.request.set(request);
        if self.0.form == Form::NonBlocking {
            self.0.start()?;
        }
        Ok(request)
    }
}

impl Collective {
    /// Whether it is a non-blocking call that uses the communicator's channel.
    fn takes_turn(&self) -> bool {
        self.form == Form::NonBlocking && self.plan.get().uses_channel
    }

    fn poll(&self, steps: &mut Steps, context: &mut Context) -> Poll<Result<()>> {
        // SAFETY: it lies in an `Rc`, and only its first two fields keep what borrows from it.
        let Collective { call, comm, awaited, own_channel, form, .. } =
            unsafe { &*std::ptr::from_ref(self) };
        // SAFETY: each use follows the end of the `Rest` that the one before it gave.
        let live = || unsafe { &mut *self.live.get() };
        loop {
            *steps = match steps {
                Steps::NotBegun => {
                    let (plan, waiter) = (self.plan.get(), Waiter(Some(awaited)));
                    let own = Some(own_channel).filter(|_| *form == Form::Persistent);
                    let lazy = State::of(comm).channel(*form, call).or(own);
                    let is_direct = plan.algorithm == algorithm::Algorithm::SharedMemory;
                    match lazy.and_then(LazyChannel::connected).filter(|_| is_direct) {
                        None => Steps::Planned(Box::pin(plan.run(call, comm, lazy, waiter))),
                        channel => {
                            let new = Plain { plan, channel }.live((call, call.kind), comm, waiter);
                            let team = Team::everyone(comm.size(), comm.rank(), true);
                            Steps::Direct(algorithm::start_directly(live().insert(new), team, call))
                        }
                    }
                }
                Steps::Direct(rest) => {
                    ready!(Pin::new(rest).poll(context));
                    let live = live().as_mut().expect("the steps run on it");
                    if !live.has_transfers {
                        return Poll::Ready(live.finish());
                    }
                    Steps::Direct(live.wait())
                }
                Steps::Planned(steps) => return steps.as_mut().poll(context),
            }
        }
    }
}

impl Task for Collective {
    fn advance(&self) -> bool {
        if self.checks.as_ref().is_some_and(|checks| !checks.0.is_reached()) {
            return false;
        }
        let (mut steps, waker) = (self.steps.borrow_mut(), Waker::noop());
        let Poll::Ready(outcome) = self.poll(&mut steps, &mut Context::from_waker(waker)) else {
            return false;
        };
        *steps = Steps::NotBegun;
        if self.takes_turn() {
            let turns = &mut *State::of(&self.comm).turns.borrow_mut();
            turns.pop_front();
            turns.front().cloned().into_iter().for_each(progress::defer);
        }
        self.running.set(false);
        self.error.replace(outcome.err().map(|error| error.raised_on(self.comm.clone())));
        if self.error.borrow().is_none() && self.checks.is_none() {
            self.request.get().succeed();
        }
        true
    }

    fn suits_any_thread(&self) -> bool {
        self.call.internal && !self.call.kind.reduces()
    }
}

impl Operation for Collective {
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

    fn awaited(&self) -> Awaited {
        Awaited::Collective(self.comm.context(), Some(self.call.kind.name()), self.awaited.get())
    }

    fn is_persistent(&self) -> bool {
        self.form == Form::Persistent
    }

    fn start(self: Rc<Self>) -> Result<Option<Request>> {
        if let Some((_, seal)) = self.checks.as_deref() {
            seal.close(self.snapshot.originals().unwrap_or(self.call.send.buffers()));
        }
        self.snapshot.take();
        self.running.set(true);
        let number = self.plan.get().number + u64::from(self.is_persistent());
        self.plan.update(|plan| Plan { number, ..plan });
        if self.takes_turn() {
            let turns = &mut *State::of(&self.comm).turns.borrow_mut();
            turns.push_back(self.clone());
            if turns.len() > 1 {
                return Ok(None);
            }
        }
        progress::spawn(self);
        Ok(None)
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
