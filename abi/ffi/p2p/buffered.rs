//! Buffers for buffered sends (MPI 5.0, section 3.6).

use crate::ffi::prelude::*;

#[mpi(large)]
fn MPI_Buffer_attach(buffer: OutBuffer, size: Count) -> Result<()>;

#[mpi(large)]
fn MPI_Buffer_detach(buffer_addr: OutPointer, size: Out<Count>) -> Result<()>;

#[mpi]
fn MPI_Buffer_flush() -> Result<()>;

#[mpi]
fn MPI_Buffer_iflush(request: Out<Request>) -> Result<()>;

#[mpi(large)]
fn MPI_Comm_attach_buffer(comm: Comm, buffer: OutBuffer, size: Count) -> Result<()>;

#[mpi(large)]
fn MPI_Comm_detach_buffer(comm: Comm, buffer_addr: OutPointer, size: Out<Count>) -> Result<()>;

#[mpi]
fn MPI_Comm_flush_buffer(comm: Comm) -> Result<()>;

#[mpi]
fn MPI_Comm_iflush_buffer(comm: Comm, request: Out<Request>) -> Result<()>;

#[mpi(large)]
fn MPI_Session_attach_buffer(session: Session, buffer: OutBuffer, size: Count) -> Result<()>;

#[mpi(large)]
fn MPI_Session_detach_buffer(
    session: Session,
    buffer_addr: OutPointer,
    size: Out<Count>,
) -> Result<()>;

#[mpi]
fn MPI_Session_flush_buffer(session: Session) -> Result<()>;

#[mpi]
fn MPI_Session_iflush_buffer(session: Session, request: Out<Request>) -> Result<()>;
