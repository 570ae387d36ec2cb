//! Access at explicit offsets (MPI 5.0, section 14.4.2).

use super::access::{alone, together};
use crate::ffi::prelude::*;
use stride::io::Direction::{Read, Write};
use stride::io::Positioning::At;

#[mpi(large)]
fn MPI_File_iread_at(
    fh: File,
    offset: Offset,
    buf: OutBuffer,
    count: Count,
    datatype: Datatype,
    request: Out<Request>,
) -> Result<()> {
    request.set(fh.start(alone(Read, At(offset), buf, count, datatype))?)
}

#[mpi(large)]
fn MPI_File_iread_at_all(
    fh: File,
    offset: Offset,
    buf: OutBuffer,
    count: Count,
    datatype: Datatype,
    request: Out<Request>,
) -> Result<()> {
    request.set(fh.start(together(Read, At(offset), buf, count, datatype))?)
}

#[mpi(large)]
fn MPI_File_iwrite_at(
    fh: File,
    offset: Offset,
    buf: InBuffer,
    count: Count,
    datatype: Datatype,
    request: Out<Request>,
) -> Result<()> {
    request.set(fh.start(alone(Write, At(offset), buf, count, datatype))?)
}

#[mpi(large)]
fn MPI_File_iwrite_at_all(
    fh: File,
    offset: Offset,
    buf: InBuffer,
    count: Count,
    datatype: Datatype,
    request: Out<Request>,
) -> Result<()> {
    request.set(fh.start(together(Write, At(offset), buf, count, datatype))?)
}

#[mpi(large)]
fn MPI_File_read_at(
    fh: File,
    offset: Offset,
    buf: OutBuffer,
    count: Count,
    datatype: Datatype,
    status: OutStatus,
) -> Result<()> {
    fh.access(alone(Read, At(offset), buf, count, datatype)).map(|bytes| status.set_bytes(bytes))
}

#[mpi(large)]
fn MPI_File_read_at_all(
    fh: File,
    offset: Offset,
    buf: OutBuffer,
    count: Count,
    datatype: Datatype,
    status: OutStatus,
) -> Result<()> {
    fh.access(together(Read, At(offset), buf, count, datatype)).map(|bytes| status.set_bytes(bytes))
}

#[mpi(large)]
fn MPI_File_read_at_all_begin(
    fh: File,
    offset: Offset,
    buf: OutBuffer,
    count: Count,
    datatype: Datatype,
) -> Result<()> {
    fh.begin(together(Read, At(offset), buf, count, datatype))
}

#[mpi]
fn MPI_File_read_at_all_end(fh: File, _buf: OutBuffer, status: OutStatus) -> Result<()> {
    fh.end(Read).map(|bytes| status.set_bytes(bytes))
}

#[mpi(large)]
fn MPI_File_write_at(
    fh: File,
    offset: Offset,
    buf: InBuffer,
    count: Count,
    datatype: Datatype,
    status: OutStatus,
) -> Result<()> {
    fh.access(alone(Write, At(offset), buf, count, datatype)).map(|bytes| status.set_bytes(bytes))
}

#[mpi(large)]
fn MPI_File_write_at_all(
    fh: File,
    offset: Offset,
    buf: InBuffer,
    count: Count,
    datatype: Datatype,
    status: OutStatus,
) -> Result<()> {
    fh.access(together(Write, At(offset), buf, count, datatype))
        .map(|bytes| status.set_bytes(bytes))
}

#[mpi(large)]
fn MPI_File_write_at_all_begin(
    fh: File,
    offset: Offset,
    buf: InBuffer,
    count: Count,
    datatype: Datatype,
) -> Result<()> {
    fh.begin(together(Write, At(offset), buf, count, datatype))
}

#[mpi]
fn MPI_File_write_at_all_end(fh: File, _buf: InBuffer, status: OutStatus) -> Result<()> {
    fh.end(Write).map(|bytes| status.set_bytes(bytes))
}
