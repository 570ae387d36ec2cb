//! Errors (MPI 5.0, sections 9.3 to 9.5).

use crate::ffi::prelude::*;

#[mpi]
fn MPI_Add_error_class(errorclass: Out<Int>) -> Result<()>;

#[mpi]
fn MPI_Add_error_code(errorclass: Int, errorcode: Out<Int>) -> Result<()>;

#[mpi]
fn MPI_Add_error_string(errorcode: Int, string: Text) -> Result<()>;

#[mpi]
fn MPI_Comm_call_errhandler(comm: Comm, errorcode: Int) -> Result<()>;

#[mpi]
fn MPI_Comm_create_errhandler(
    comm_errhandler_fn: Callback<MPI_Comm_errhandler_function>,
    errhandler: Out<Maybe<Errhandler>>,
) -> Result<()>;

#[mpi]
fn MPI_Errhandler_create(
    comm_errhandler_fn: Callback<MPI_Comm_errhandler_function>,
    errhandler: Out<Errhandler>,
) -> Result<()>;

#[mpi]
fn MPI_Comm_get_errhandler(comm: Comm, errhandler: Out<Errhandler>) -> Result<()>;

#[mpi]
fn MPI_Errhandler_get(comm: Comm, errhandler: Out<Errhandler>) -> Result<()>;

#[mpi]
fn MPI_Comm_set_errhandler(comm: Comm, errhandler: Errhandler) -> Result<()>;

#[mpi]
fn MPI_Errhandler_set(comm: Comm, errhandler: Errhandler) -> Result<()>;

#[mpi]
fn MPI_Errhandler_free(errhandler: InOut<Errhandler>) -> Result<()>;

#[mpi]
fn MPI_Error_class(errorcode: Int, errorclass: Out<Int>) -> Result<()>;

#[mpi]
fn MPI_Error_string(errorcode: Int, string: OutSizedText, resultlen: Out<Natural>) -> Result<()>;

#[mpi]
fn MPI_File_call_errhandler(fh: File, errorcode: Int) -> Result<()>;

#[mpi]
fn MPI_File_create_errhandler(
    file_errhandler_fn: Callback<MPI_File_errhandler_function>,
    errhandler: Out<Errhandler>,
) -> Result<()>;

#[mpi]
fn MPI_File_get_errhandler(file: File, errhandler: Out<Errhandler>) -> Result<()>;

#[mpi]
fn MPI_File_set_errhandler(file: File, errhandler: Errhandler) -> Result<()>;

#[mpi]
fn MPI_Remove_error_class(errorclass: Int) -> Result<()>;

#[mpi]
fn MPI_Remove_error_code(errorcode: Int) -> Result<()>;

#[mpi]
fn MPI_Remove_error_string(errorcode: Int) -> Result<()>;

#[mpi]
fn MPI_Session_call_errhandler(session: Session, errorcode: Int) -> Result<()>;

#[mpi]
fn MPI_Session_create_errhandler(
    session_errhandler_fn: Callback<MPI_Session_errhandler_function>,
    errhandler: Out<Errhandler>,
) -> Result<()>;

#[mpi]
fn MPI_Session_get_errhandler(session: Session, errhandler: Out<Errhandler>) -> Result<()>;

#[mpi]
fn MPI_Session_set_errhandler(session: Session, errhandler: Errhandler) -> Result<()>;

#[mpi]
fn MPI_Win_call_errhandler(win: Win, errorcode: Int) -> Result<()>;

#[mpi]
fn MPI_Win_create_errhandler(
    win_errhandler_fn: Callback<MPI_Win_errhandler_function>,
    errhandler: Out<Errhandler>,
) -> Result<()>;

#[mpi]
fn MPI_Win_get_errhandler(win: Win, errhandler: Out<Errhandler>) -> Result<()>;

#[mpi]
fn MPI_Win_set_errhandler(win: Win, errhandler: Errhandler) -> Result<()>;
