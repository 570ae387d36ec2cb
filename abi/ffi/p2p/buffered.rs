//! Buffers for buffered sends (MPI 5.0, section 3.6).

use crate::ffi::prelude::*;
use stride::p2p::buffered::{Attached, Pool};

fn attach(pool: &Pool, buffer: *mut c_void, size: Unchecked<Count>) -> Result<()> {
    if buffer as usize == MPI_BUFFER_AUTOMATIC {
        return pool.attach(Attached::Automatic);
    }
    let len = size.get()?;
    ensure!(len == 0 || !buffer.is_null(), Buffer, "buffer is a null pointer");
    pool.attach(Attached::Memory { address: buffer as usize, len })
}

fn detach(pool: &Pool, buffer_addr: Out<Pointer>, size: Out<Maybe<Count>>) -> Result<()> {
    let (address, len) = match pool.detach() {
        Some(Attached::Memory { address, len }) => (address, len),
        Some(Attached::Automatic) => (MPI_BUFFER_AUTOMATIC, 0),
        None => (0, 0),
    };
    buffer_addr.set(address as *mut c_void)?;
    size.set(Some(len))
}

#[mpi(large)]
fn MPI_Buffer_attach(buffer: Pointer, size: Unchecked<Count>) -> Result<()> {
    attach(&Pool::of_process(), buffer, size)
}

#[mpi(large)]
fn MPI_Buffer_detach(buffer_addr: OutPointer, size: Out<Maybe<Count>>) -> Result<()> {
    detach(&Pool::of_process(), buffer_addr, size)
}

#[mpi]
fn MPI_Buffer_flush() -> Result<()> {
    Pool::of_process().flush();
    Ok(())
}

#[mpi]
fn MPI_Buffer_iflush(request: Out<Request>) -> Result<()> {
    request.set(Pool::of_process().iflush(Rc::new(()))?)
}

#[mpi(large)]
fn MPI_Comm_attach_buffer(comm: Comm, buffer: Pointer, size: Unchecked<Count>) -> Result<()> {
    attach(&Pool::of_comm(&comm), buffer, size)
}

#[mpi(large)]
fn MPI_Comm_detach_buffer(
    comm: Comm,
    buffer_addr: OutPointer,
    size: Out<Maybe<Count>>,
) -> Result<()> {
    detach(&Pool::of_comm(&comm), buffer_addr, size)
}

#[mpi]
fn MPI_Comm_flush_buffer(comm: Comm) -> Result<()> {
    Pool::of_comm(&comm).flush();
    Ok(())
}

#[mpi]
fn MPI_Comm_iflush_buffer(comm: Comm, request: Out<Request>) -> Result<()> {
    request.set(Pool::of_comm(&comm).iflush(comm)?)
}

#[mpi(large)]
fn MPI_Session_attach_buffer(
    session: Session,
    buffer: Pointer,
    size: Unchecked<Count>,
) -> Result<()> {
    attach(&session.pool, buffer, size)
}

#[mpi(large)]
fn MPI_Session_detach_buffer(
    session: Session,
    buffer_addr: OutPointer,
    size: Out<Maybe<Count>>,
) -> Result<()> {
    detach(&session.pool, buffer_addr, size)
}

#[mpi]
fn MPI_Session_flush_buffer(session: Session) -> Result<()> {
    session.pool.flush();
    Ok(())
}

#[mpi]
fn MPI_Session_iflush_buffer(session: Session, request: Out<Request>) -> Result<()> {
    request.set(session.pool.clone().iflush(session)?)
}
