//! Testing, awaiting, starting, cancelling and freeing a request (MPI 5.0, sections 3.7 to 3.9).

use super::slot::{Callback, Extra, Phase};
use crate::progress::{Awaited, Request, Status, vci, wait_for};
use crate::{Result, ensure, error};

impl Request {
    /// Whether waiting would return at once, as it does for an inactive request.
    #[inline(always)]
    pub fn is_done(self) -> bool {
        match self.phase() {
            Phase::Done | Phase::Cancelled | Phase::Inactive | Phase::Free => true,
            Phase::Active => self.operation().is_some_and(|operation| operation.is_done()),
            _ => false,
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
        matches!(self.phase(), Phase::Active | Phase::Inactive)
            && self.operation().is_some_and(|operation| operation.is_persistent())
    }

    /// The status of a request that is done, which stays as it is.
    pub fn status(self) -> Status {
        match (self.phase(), self.operation()) {
            (Phase::Inactive | Phase::Free, _) => Status::EMPTY,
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
        if slot.phase == Phase::Done && slot.envelope.context.is_on(crate::object::Channel::User) {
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
        let mut status = self.status();
        if operation.is_persistent() {
            self.slot().phase = Phase::Inactive;
        } else {
            status.error = status.error.or(operation.release().err());
            self.recycle();
        }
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
    pub fn start(self) -> Result<()> {
        let Some(operation) = self.operation().filter(|operation| operation.is_persistent()) else {
            return Err(error!(Request, "the request is not persistent"));
        };
        ensure!(self.is_inactive(), Request, "the request was started and has not been completed");
        operation.start()?;
        self.slot().phase = Phase::Active;
        Ok(())
    }

    /// `MPI_Cancel`. A transfer that has been matched carries on.
    pub fn cancel(self) -> Result<()> {
        match self.phase() {
            Phase::Posted | Phase::Queued | Phase::AwaitingCts => vci().protocol().cancel(self),
            Phase::Active => {
                return self.operation().map_or(Ok(()), |operation| operation.cancel());
            }
            Phase::Inactive => return Err(error!(Request, "the request has not been started")),
            _ => {}
        }
        Ok(())
    }

    /// Gives up a plain transfer, and calls `callback` when it ends, which may be at once. Progress
    /// then spends nothing on it. The callback may [`defer`](crate::progress::defer) a task, but must
    /// neither start a transfer nor wait.
    pub fn then(self, callback: impl FnOnce() + 'static) {
        if self.is_done() {
            self.recycle();
            return callback();
        }
        let mut slot = self.slot();
        slot.detached = true;
        slot.extra = Some(Box::new(Extra::Callback(Callback(Some(Box::new(callback))))));
    }

    /// `MPI_Request_free`. A transfer in flight still completes.
    pub fn free(self) -> Result<()> {
        if let Some(operation) = self.operation() {
            operation.release()?;
        } else if !self.is_done() {
            self.slot().detached = true;
            return Ok(());
        }
        self.recycle();
        Ok(())
    }
}
