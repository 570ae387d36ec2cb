//! Testing, awaiting, starting, cancelling and freeing a request (MPI 5.0, sections 3.7 to 3.9).

use super::slot::{Callback, Extra, Phase, Slot};
use crate::object::Channel;
use crate::progress::{Awaited, Request, Status, state, wait_for};
use crate::{Result, error};

impl Request {
    /// Whether waiting would return at once, as it does for an inactive request.
    #[inline(always)]
    pub fn is_done(self) -> bool {
        match self.phase() {
            Phase::Done | Phase::Cancelled | Phase::Inactive | Phase::Free => true,
            Phase::Active | Phase::Started => self.is_operation_done(),
            _ => false,
        }
    }

    fn is_operation_done(self) -> bool {
        match self.acting() {
            transfer if transfer != self => transfer.is_done(),
            _ => self.operation().is_some_and(|operation| operation.is_done()),
        }
    }

    /// Whether it is persistent and not started. The calls on many requests skip such a one.
    #[inline(always)]
    pub fn is_inactive(self) -> bool {
        self.phase() == Phase::Inactive
    }

    /// Whether its handle outlives [`Request::finish`].
    #[inline(always)]
    pub fn is_persistent(self) -> bool {
        self.slot().is_persistent
    }

    /// The status of a request that is done, which stays as it is.
    pub fn status(self) -> Status {
        match (self.phase(), self.operation()) {
            (Phase::Inactive | Phase::Free, _) => Status::EMPTY,
            (Phase::Started, _) => self.acting().status(),
            (_, Some(operation)) => operation.status(),
            _ => self.slot().status(),
        }
    }

    /// Ends a request that is done: frees it, or makes it inactive if it is persistent.
    #[inline(always)]
    pub fn finish(self) -> Status {
        if !matches!(self.phase(), Phase::Done | Phase::Cancelled) {
            return self.finish_operation();
        }
        self.forget_site();
        let status = self.slot().status();
        if crate::tools::profile::is_on() {
            self.note_in_profile();
        }
        self.recycle();
        status
    }

    #[cold]
    fn note_in_profile(self) {
        let slot = self.slot();
        if slot.phase == Phase::Done && slot.envelope.context.is_on(Channel::User) {
            let received =
                if slot.is_receive { slot.message_len.min(slot.buffer.len()) } else { 0 };
            crate::tools::profile::note_completion(slot.envelope.context.0, received);
        }
    }

    #[inline(never)]
    fn finish_operation(self) -> Status {
        let Some(operation) = self.operation() else {
            return Status::failed(error!(Request, "the same request was given twice"));
        };
        if self.is_persistent() {
            let status = match self.phase() {
                Phase::Started => self.acting().finish(),
                Phase::Inactive => Status::EMPTY,
                _ => operation.status(),
            };
            self.slot().phase = Phase::Inactive;
            return status;
        }
        let mut status = operation.status();
        status.error = status.error.or(operation.release().err());
        self.forget_site();
        self.recycle();
        status
    }

    /// [`Request::finish`], with the status's error as the result.
    #[inline(always)]
    pub fn take(self) -> Result<Status> {
        self.finish().into_result()
    }

    #[inline(always)]
    pub fn wait_until_done(self) {
        wait_for(move || Awaited::Request(self), || self.is_done());
    }

    #[inline]
    pub fn wait_and_finish(self) -> Status {
        self.wait_until_done();
        self.finish()
    }

    pub fn wait(self) -> Result<Status> {
        self.wait_and_finish().into_result()
    }

    /// `MPI_Start`.
    #[inline(always)]
    pub fn start(self) -> Result<()> {
        let operation = match &*self.slot() {
            Slot { phase: Phase::Inactive, extra: Extra::Operation(it), .. } => it.clone(),
            Slot { is_persistent: true, .. } => {
                return Err(error!(Request, "the request was started and has not been completed"));
            }
            _ => return Err(error!(Request, "the request is not persistent")),
        };
        self.slot().phase = Phase::Active;
        if let Some(transfer) =
            operation.start().inspect_err(|_| self.slot().phase = Phase::Inactive)?
        {
            let slot = &mut *self.slot();
            (slot.phase, slot.other) = (Phase::Started, transfer.0);
        }
        Ok(())
    }

    /// For an operation that has ended with the empty status, and needs no [`Operation::release`].
    /// Its request is then finished as cheaply as a transfer's.
    ///
    /// [`Operation::release`]: crate::progress::Operation::release
    #[inline(always)]
    pub fn succeed(self) {
        let slot = &mut *self.slot();
        slot.phase = if slot.is_persistent { Phase::Started } else { Phase::Done };
        slot.other = Request::COMPLETED.0;
    }

    /// `MPI_Cancel`. A transfer that has been matched carries on.
    pub fn cancel(self) -> Result<()> {
        match self.phase() {
            Phase::Posted | Phase::Queued | Phase::AwaitingCts => state().protocol().cancel(self),
            Phase::Active => {
                return self.operation().map_or(Ok(()), |operation| operation.cancel());
            }
            Phase::Started => return self.acting().cancel(),
            Phase::Inactive => return Err(error!(Request, "the request has not been started")),
            _ => {}
        }
        Ok(())
    }

    /// Gives up a plain transfer, and calls `callback` when it ends, which may be at once. Progress
    /// then spends nothing on it. The callback may [`defer`](crate::progress::defer) a task, but must
    /// neither start a transfer nor wait.
    pub fn then(self, callback: impl FnOnce() + 'static) {
        self.forget_site();
        if self.is_done() {
            self.recycle();
            return callback();
        }
        self.detach();
        self.slot().extra = Extra::Callback(Callback(Some(Box::new(callback))));
    }

    /// `MPI_Request_free`. A transfer in flight still completes.
    pub fn free(self) -> Result<()> {
        if let Some(operation) = self.operation() {
            if self.phase() == Phase::Started {
                self.acting().free()
            } else {
                operation.release()
            }?;
            self.forget_site();
        } else if !self.is_done() {
            self.detach();
            return Ok(());
        }
        self.recycle();
        Ok(())
    }

    fn detach(self) {
        let mut slot = self.slot();
        slot.detached = true;
        if slot.is_receive && slot.envelope.context.is_on(Channel::User) {
            state().requests.has_freed_receives.set(true);
        }
    }
}
