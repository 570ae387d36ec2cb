//! Completion (MPI 5.0, section 3.7).

use crate::ffi::prelude::*;

#[mpi]
fn MPI_Cancel(request: Out<Request>) -> Result<()>;

#[mpi]
fn MPI_Grequest_complete(request: Request) -> Result<()>;

#[mpi]
fn MPI_Grequest_start(
    query_fn: Callback<MPI_Grequest_query_function>,
    free_fn: Callback<MPI_Grequest_free_function>,
    cancel_fn: Callback<MPI_Grequest_cancel_function>,
    extra_state: Pointer,
    request: Out<Request>,
) -> Result<()>;

#[mpi]
fn MPI_Request_free(request: InOut<Request>) -> Result<()>;

#[mpi]
fn MPI_Request_get_status(request: Request, flag: Out<Flag>, status: OutStatus) -> Result<()>;

#[mpi]
fn MPI_Request_get_status_all(
    count: Count,
    array_of_requests: Array<Request>,
    flag: Out<Flag>,
    array_of_statuses: OutStatus,
) -> Result<()>;

#[mpi]
fn MPI_Request_get_status_any(
    count: Count,
    array_of_requests: Array<Request>,
    index: Out<Int>,
    flag: Out<Flag>,
    status: OutStatus,
) -> Result<()>;

#[mpi]
fn MPI_Request_get_status_some(
    incount: Count,
    array_of_requests: Array<Request>,
    outcount: Out<Int>,
    array_of_indices: OutArray<Int>,
    array_of_statuses: OutStatus,
) -> Result<()>;

#[mpi]
fn MPI_Start(request: Out<Request>) -> Result<()>;

#[mpi]
fn MPI_Startall(count: Count, array_of_requests: OutArray<Request>) -> Result<()>;

#[mpi]
fn MPI_Status_get_error(status: InStatus, error: Out<Int>) -> Result<()>;

#[mpi]
fn MPI_Status_get_source(status: InStatus, source: Out<Int>) -> Result<()>;

#[mpi]
fn MPI_Status_get_tag(status: InStatus, tag: Out<Tag>) -> Result<()>;

#[mpi]
fn MPI_Status_set_error(status: InOutStatus, error: Int) -> Result<()>;

#[mpi]
fn MPI_Status_set_source(status: InOutStatus, source: Int) -> Result<()>;

#[mpi]
fn MPI_Status_set_tag(status: InOutStatus, tag: Tag) -> Result<()>;

#[mpi]
fn MPI_Status_set_cancelled(status: InOutStatus, flag: Flag) -> Result<()>;

#[mpi]
fn MPI_Test(request: Out<Request>, flag: Out<Flag>, status: OutStatus) -> Result<()>;

#[mpi]
fn MPI_Test_cancelled(status: InStatus, flag: Out<Flag>) -> Result<()>;

#[mpi]
fn MPI_Testall(
    count: Count,
    array_of_requests: OutArray<Request>,
    flag: Out<Flag>,
    array_of_statuses: OutStatus,
) -> Result<()>;

#[mpi]
fn MPI_Testany(
    count: Count,
    array_of_requests: OutArray<Request>,
    index: Out<Int>,
    flag: Out<Flag>,
    status: OutStatus,
) -> Result<()>;

#[mpi]
fn MPI_Testsome(
    incount: Count,
    array_of_requests: OutArray<Request>,
    outcount: Out<Int>,
    array_of_indices: OutArray<Int>,
    array_of_statuses: OutStatus,
) -> Result<()>;

#[mpi]
fn MPI_Wait(request: Out<Request>, status: OutStatus) -> Result<()>;

#[mpi]
fn MPI_Waitall(
    count: Count,
    array_of_requests: OutArray<Request>,
    array_of_statuses: OutStatus,
) -> Result<()>;

#[mpi]
fn MPI_Waitany(
    count: Count,
    array_of_requests: OutArray<Request>,
    index: Out<Int>,
    status: OutStatus,
) -> Result<()>;

#[mpi]
fn MPI_Waitsome(
    incount: Count,
    array_of_requests: OutArray<Request>,
    outcount: Out<Int>,
    array_of_indices: OutArray<Int>,
    array_of_statuses: OutStatus,
) -> Result<()>;
