//! Calls on many requests (MPI 5.0, sections 3.7.5 and 3.7.6).

use super::fast_path;
use super::request::active;
use crate::ffi::prelude::*;
use stride::progress;
use stride::progress::Status;

type Handles = Maybe<Request>;

/// The caller's array, with every handle checked.
struct Requests<'a> {
    count: usize,
    handles: &'a Array<Handles>,
    /// The same array, if reporting a request also ends it.
    ending: Option<&'a OutArray<Handles>>,
    any_active: bool,
}

impl<'a> Requests<'a> {
    fn inspecting(count: usize, handles: &'a Array<Handles>) -> Result<Self> {
        let mut any_active = false;
        for index in 0..count {
            let request = handles.get(index)?;
            any_active = any_active || active(request).is_some();
        }
        Ok(Requests { count, handles, ending: None, any_active })
    }

    fn ending(count: usize, handles: &'a OutArray<Handles>) -> Result<Self> {
        Ok(Requests { ending: Some(handles), ..Requests::inspecting(count, handles)? })
    }

    /// Fails only if the array held a request twice, and it has been ended.
    #[inline(always)]
    fn active(&self, index: usize) -> Result<Option<Request>> {
        self.handles.get(index).map(active)
    }

    #[inline(always)]
    fn done(&self, index: usize) -> Option<Request> {
        self.active(index).ok()?.filter(|request| request.is_done())
    }

    fn first_done(&self) -> Option<(usize, Request)> {
        (0..self.count).find_map(|index| Some((index, self.done(index)?)))
    }

    /// Waits for one to be done, or looks once.
    fn find_done(&self, blocking: bool) -> Option<(usize, Request)> {
        let mut found = None;
        let look = || {
            found = self.first_done();
            found.is_some() || !self.any_active
        };
        if blocking {
            let active = || (0..self.count).filter_map(|index| self.active(index).ok()?).collect();
            progress::wait_for(|| progress::Awaited::AnyOf(active()), look)
        } else {
            _ = progress::poll(look)
        }
        found
    }

    fn are_all_done(&self) -> bool {
        let is_pending = |index| matches!(self.active(index), Ok(Some(one)) if !one.is_done());
        progress::poll(|| !(0..self.count).any(is_pending))
    }

    #[inline(always)]
    fn report(&self, index: usize, request: Request) -> Result<Status> {
        let Some(handles) = self.ending else { return Ok(request.status()) };
        if !request.is_persistent() {
            handles.set(index, None)?;
        }
        Ok(request.finish())
    }

    fn all(&self, places: StatusPlaces) -> Result<()> {
        let mut statuses = Statuses::new(places, self.count)?;
        for index in 0..self.count {
            match self.active(index)? {
                Some(request) => {
                    request.wait_until_done();
                    statuses.push(index, self.report(index, request)?)?;
                }
                None => statuses.push(index, Status::EMPTY)?,
            }
        }
        statuses.outcome()
    }

    fn all_if_done(&self, flag: Out<Flag>, places: StatusPlaces) -> Result<()> {
        let done = self.are_all_done();
        flag.set(done)?;
        if done { self.all(places) } else { Ok(()) }
    }

    /// A call that must not wait has a `flag`.
    fn any(
        &self,
        index: Out<Maybe<Index>>,
        flag: Option<Out<Flag>>,
        status: StatusPlace,
    ) -> Result<()> {
        let found = self.find_done(flag.is_none());
        flag.map_or(Ok(()), |flag| flag.set(found.is_some() || !self.any_active))?;
        index.set(found.map(|found| found.0))?;
        match found {
            Some((index, request)) => status.set(self.report(index, request)?),
            None if self.any_active => Ok(()),
            None => status.set_empty(),
        }
    }

    fn some(
        &self,
        blocking: bool,
        outcount: Out<Maybe<Count>>,
        indices: OutArray<Index>,
        places: StatusPlaces,
    ) -> Result<()> {
        let mut statuses = Statuses::new(places, self.count)?;
        let first = self.find_done(blocking).map_or(self.count, |found| found.0);
        for index in first..self.count {
            if let Some(request) = self.done(index) {
                indices.set(statuses.filled, index)?;
                statuses.push(index, self.report(index, request)?)?;
            }
        }
        outcount.set(self.any_active.then_some(statuses.filled))?;
        statuses.outcome()
    }
}

/// Fills the caller's statuses in order. Like the vendors, it sets their error fields on success too.
struct Statuses {
    places: StatusPlaces,
    filled: usize,
    first_failure: Option<Error>,
}

impl Statuses {
    fn new(places: StatusPlaces, count: usize) -> Result<Statuses> {
        if count > 0 {
            places.at(0)?;
        }
        Ok(Statuses { places, filled: 0, first_failure: None })
    }

    #[inline(always)]
    fn push(&mut self, index: usize, status: Status) -> Result<()> {
        let code =
            status.error.as_ref().map_or(MPI_SUCCESS, |cause| self.note_failure(index, cause));
        self.places.at(self.filled)?.set_with_code(&status, code);
        self.filled += 1;
        Ok(())
    }

    #[cold]
    fn note_failure(&mut self, index: usize, cause: &Error) -> c_int {
        self.first_failure.get_or_insert_with(|| {
            let error = error!(InStatus, "request {index} failed").with_hint(cause.to_string());
            cause.owner().cloned().into_iter().fold(error, Error::raised_on)
        });
        boundary::record(cause, stride::base::call::current())
    }

    fn outcome(self) -> Result<()> {
        self.first_failure.map_or(Ok(()), Err)
    }
}

#[mpi(vci_path = waitall)]
fn MPI_Waitall(
    count: Count,
    array_of_requests: InOutArray<Maybe<Request>>,
    array_of_statuses: OutStatuses,
) -> Result<()> {
    Requests::ending(count, &array_of_requests)?.all(array_of_statuses)
}

#[mpi(vci_path = testall)]
fn MPI_Testall(
    count: Count,
    array_of_requests: InOutArray<Maybe<Request>>,
    flag: Out<Flag>,
    array_of_statuses: OutStatuses,
) -> Result<()> {
    Requests::ending(count, &array_of_requests)?.all_if_done(flag, array_of_statuses)
}

#[mpi]
fn MPI_Request_get_status_all(
    count: Count,
    array_of_requests: Array<Maybe<Request>>,
    flag: Out<Flag>,
    array_of_statuses: OutStatuses,
) -> Result<()> {
    Requests::inspecting(count, &array_of_requests)?.all_if_done(flag, array_of_statuses)
}

#[mpi]
fn MPI_Waitany(
    count: Count,
    array_of_requests: InOutArray<Maybe<Request>>,
    indx: Out<Maybe<Index>>,
    status: OutStatus,
) -> Result<()> {
    Requests::ending(count, &array_of_requests)?.any(indx, None, status)
}

#[mpi]
fn MPI_Testany(
    count: Count,
    array_of_requests: InOutArray<Maybe<Request>>,
    indx: Out<Maybe<Index>>,
    flag: Out<Flag>,
    status: OutStatus,
) -> Result<()> {
    Requests::ending(count, &array_of_requests)?.any(indx, Some(flag), status)
}

#[mpi]
fn MPI_Request_get_status_any(
    count: Count,
    array_of_requests: Array<Maybe<Request>>,
    indx: Out<Maybe<Index>>,
    flag: Out<Flag>,
    status: OutStatus,
) -> Result<()> {
    Requests::inspecting(count, &array_of_requests)?.any(indx, Some(flag), status)
}

#[mpi]
fn MPI_Waitsome(
    incount: Count,
    array_of_requests: InOutArray<Maybe<Request>>,
    outcount: Out<Maybe<Count>>,
    array_of_indices: OutArray<Index>,
    array_of_statuses: OutStatuses,
) -> Result<()> {
    let requests = Requests::ending(incount, &array_of_requests)?;
    requests.some(true, outcount, array_of_indices, array_of_statuses)
}

#[mpi]
fn MPI_Testsome(
    incount: Count,
    array_of_requests: InOutArray<Maybe<Request>>,
    outcount: Out<Maybe<Count>>,
    array_of_indices: OutArray<Index>,
    array_of_statuses: OutStatuses,
) -> Result<()> {
    let requests = Requests::ending(incount, &array_of_requests)?;
    requests.some(false, outcount, array_of_indices, array_of_statuses)
}

#[mpi]
fn MPI_Request_get_status_some(
    incount: Count,
    array_of_requests: Array<Maybe<Request>>,
    outcount: Out<Maybe<Count>>,
    array_of_indices: OutArray<Index>,
    array_of_statuses: OutStatuses,
) -> Result<()> {
    let requests = Requests::inspecting(incount, &array_of_requests)?;
    requests.some(false, outcount, array_of_indices, array_of_statuses)
}
