//! Operations of several steps, written as `async` blocks that progress polls.

use super::{Operation, Request, Status, Task, spawn};
use crate::Result;
use std::any::Any;
use std::cell::{OnceCell, RefCell};
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// Awaiting a request finishes it.
impl Future for Request {
    type Output = Result<Status>;

    fn poll(self: Pin<&mut Self>, _: &mut Context) -> Poll<Result<Status>> {
        if self.is_done() { Poll::Ready(self.take()) } else { Poll::Pending }
    }
}

/// The `async` form of [`super::wait_until`].
pub async fn until(mut done: impl FnMut() -> bool) {
    std::future::poll_fn(|_| if done() { Poll::Ready(()) } else { Poll::Pending }).await
}

type Steps = Pin<Box<dyn Future<Output = Result<Status>>>>;

struct Spawned {
    steps: RefCell<Option<Steps>>,
    status: OnceCell<Status>,
    owner: Rc<dyn Any>,
}

/// Runs `steps` behind a request. Its error goes to the handler of `owner`.
pub fn spawn_future(
    owner: Rc<dyn Any>,
    steps: impl Future<Output = Result<Status>> + 'static,
) -> Result<Request> {
    let (request, task) = future_as_task(owner, steps)?;
    spawn(task);
    Ok(request)
}

/// [`spawn_future`], for a caller that sees to it that the task is advanced.
pub fn future_as_task(
    owner: Rc<dyn Any>,
    steps: impl Future<Output = Result<Status>> + 'static,
) -> Result<(Request, Rc<dyn Task>)> {
    let steps = RefCell::new(Some(Box::pin(steps) as Steps));
    let spawned = Rc::new(Spawned { steps, status: OnceCell::new(), owner });
    Ok((Request::for_operation(spawned.clone())?, spawned))
}

impl Task for Spawned {
    fn advance(&self) -> bool {
        let Some(mut steps) = self.steps.take() else { return true };
        let Poll::Ready(result) = steps.as_mut().poll(&mut Context::from_waker(Waker::noop()))
        else {
            self.steps.replace(Some(steps));
            return false;
        };
        let mut status = result.unwrap_or_else(Status::failed);
        status.error = status.error.map(|error| error.raised_on(self.owner.clone()));
        self.status.get_or_init(|| status);
        true
    }
}

impl Operation for Spawned {
    fn is_done(&self) -> bool {
        self.status.get().is_some()
    }

    fn status(&self) -> Status {
        self.status.get().cloned().unwrap_or(Status::EMPTY)
    }

    /// Cancelling is only ever a wish, and these steps run to their end.
    fn cancel(&self) -> Result<()> {
        Ok(())
    }
}
