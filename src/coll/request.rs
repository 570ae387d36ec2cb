//! Non-blocking and persistent collectives: a runner that progress drives, behind a request.

use super::agreement::Agreement;
use super::call::Call;
use super::runner::Runner;
use super::snapshot::Snapshot;
use crate::datatype::Seal;
use crate::object::Comm;
use crate::progress;
use crate::progress::{Operation, Request, Status, Task};
use crate::{Error, Result, ensure};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

pub struct Pending {
    call: Call,
    snapshot: Option<Snapshot>,
    comm: Rc<Comm>,
    /// Borrowed across a user's operation, but only by `advance`, which is never re-entered.
    runner: RefCell<Runner>,
    /// Under `--check`: what must be reached before data moves, and the guard of that data.
    checks: Option<(Rc<Agreement>, Seal)>,
    persistent: bool,
    running: Cell<bool>,
    error: RefCell<Option<Error>>,
}

impl Pending {
    pub fn request(
        mut call: Call,
        comm: Rc<Comm>,
        runner: Runner,
        agreement: Option<Rc<Agreement>>,
        persistent: bool,
    ) -> Result<Request> {
        let (runner, running, error) = (RefCell::new(runner), Cell::new(false), RefCell::new(None));
        let checks = agreement.map(|agreement| (agreement, Seal::default()));
        let snapshot = Snapshot::if_needed(&mut call, &comm)?;
        let pending =
            Rc::new(Pending { call, snapshot, comm, runner, checks, persistent, running, error });
        let request = Request::for_operation(pending.clone())?;
        if !persistent {
            pending.start()?;
        }
        Ok(request)
    }
}

impl Task for Pending {
    fn advance(&self) -> bool {
        if self.checks.as_ref().is_some_and(|(agreement, _)| !agreement.is_reached()) {
            return false;
        }
        let Some(outcome) = self.runner.borrow_mut().advance(&self.call, &self.comm) else {
            return false;
        };
        self.error.replace(outcome.err().map(|error| error.raised_on(self.comm.clone())));
        self.running.set(false);
        true
    }
}

impl Operation for Pending {
    fn is_done(&self) -> bool {
        if let Some((_, seal)) = &self.checks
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
        progress::Awaited::Collective(self.comm.context(), Some(self.call.kind.name()))
    }

    fn is_persistent(&self) -> bool {
        self.persistent
    }

    fn start(self: Rc<Self>) -> Result<()> {
        if let Some((_, seal)) = &self.checks {
            seal.close(
                self.snapshot.as_ref().map_or(self.call.send.buffers(), Snapshot::originals),
            );
        }
        self.snapshot.iter().for_each(Snapshot::take);
        self.running.set(true);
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
