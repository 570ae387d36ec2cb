//! Calls on one request, and starts (MPI 5.0, sections 3.7.3, 3.7.6, 3.8.4 and 3.9).

use super::fast_path;
use super::generalized::Generalized;
use crate::ffi::prelude::*;
use stride::progress;
use stride::progress::Status;

/// `None` for a null or inactive request, which every completion call passes over.
#[inline(always)]
pub fn active(request: Option<Request>) -> Option<Request> {
    request.filter(|request| !request.is_inactive())
}

#[inline(always)]
fn finish(request: Request, handle: &InOut<Maybe<Request>>) -> Status {
    if !request.is_persistent() {
        handle.clear();
    }
    request.finish()
}

#[mpi(vci_path = wait)]
fn MPI_Wait(request: InOut<Maybe<Request>>, status: OutStatus) -> Result<()> {
    let Some(pending) = active(request.get()?) else { return status.set_empty() };
    pending.wait_until_done();
    status.set(finish(pending, &request))
}

/// One pass of progress, which even a null request gets, and then whether to report `request`.
#[inline(always)]
fn test(
    request: Option<Request>,
    flag: Out<Flag>,
    status: StatusPlace,
    report: impl FnOnce(Request) -> Status,
) -> Result<()> {
    let request = active(request);
    let done = progress::poll(|| request.is_none_or(Request::is_done));
    flag.set(done)?;
    match request {
        None => status.set_empty(),
        Some(request) if done => status.set(report(request)),
        Some(_) => Ok(()),
    }
}

#[mpi(vci_path = test)]
fn MPI_Test(request: InOut<Maybe<Request>>, flag: Out<Flag>, status: OutStatus) -> Result<()> {
    test(request.get()?, flag, status, |done| finish(done, &request))
}

#[mpi]
fn MPI_Request_get_status(
    request: Maybe<Request>,
    flag: Out<Flag>,
    status: OutStatus,
) -> Result<()> {
    test(request, flag, status, Request::status)
}

#[mpi]
fn MPI_Request_free(request: InOut<Request>) -> Result<()> {
    let freed = request.get()?;
    if !freed.operation_as::<Generalized>().is_some_and(|own| own.defer_free()) {
        freed.free()?;
    }
    request.clear();
    Ok(())
}

#[mpi]
fn MPI_Cancel(request: InOut<Request>) -> Result<()> {
    request.get()?.cancel()
}

#[mpi]
fn MPI_Start(request: InOut<Request>) -> Result<()> {
    request.get()?.start()
}

#[mpi]
fn MPI_Startall(count: Count, array_of_requests: InOutArray<Request>) -> Result<()> {
    (0..count).try_for_each(|index| array_of_requests.get(index).map(drop))?;
    (0..count).try_for_each(|index| array_of_requests.get(index)?.start())
}
