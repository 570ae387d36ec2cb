//! Access by the shared file pointer (MPI 5.0, section 14.4.4).

use super::access::{SeekOrigin, alone, together};
use crate::ffi::prelude::*;
use stride::io::Direction::{Read, Write};
use stride::io::Positioning::SharedPointer;

#[mpi]
fn MPI_File_get_position_shared(fh: File, offset: Out<Offset>) -> Result<()> {
    offset.set(fh.shared_offset()?)
}

#[mpi(large)]
fn MPI_File_iread_shared(
    fh: File,
    buf: OutBuffer,
    count: Count,
    datatype: Datatype,
    request: Out<Request>,
) -> Result<()> {
    request.set(fh.start(alone(Read, SharedPointer, buf, count, datatype))?)
}

#[mpi(large)]
fn MPI_File_iwrite_shared(
    fh: File,
    buf: InBuffer,
    count: Count,
    datatype: Datatype,
    request: Out<Request>,
) -> Result<()> {
    request.set(fh.start(alone(Write, SharedPointer, buf, count, datatype))?)
}

#[mpi(large)]
fn MPI_File_read_ordered(
    fh: File,
    buf: OutBuffer,
    count: Count,
    datatype: Datatype,
    status: OutStatus,
) -> Result<()> {
    fh.access(together(Read, SharedPointer, buf, count, datatype))
        .map(|bytes| status.set_bytes(bytes))
}

#[mpi(large)]
fn MPI_File_read_ordered_begin(
    fh: File,
    buf: OutBuffer,
    count: Count,
    datatype: Datatype,
) -> Result<()> {
    fh.begin(together(Read, SharedPointer, buf, count, datatype))
}

#[mpi]
fn MPI_File_read_ordered_end(fh: File, _buf: OutBuffer, status: OutStatus) -> Result<()> {
    fh.end(Read).map(|bytes| status.set_bytes(bytes))
}

#[mpi(large)]
fn MPI_File_read_shared(
    fh: File,
    buf: OutBuffer,
    count: Count,
    datatype: Datatype,
    status: OutStatus,
) -> Result<()> {
    fh.access(alone(Read, SharedPointer, buf, count, datatype)).map(|bytes| status.set_bytes(bytes))
}

#[mpi]
fn MPI_File_seek_shared(fh: File, offset: Offset, whence: SeekOrigin) -> Result<()> {
    fh.seek_shared(offset, whence)
}

#[mpi(large)]
fn MPI_File_write_ordered(
    fh: File,
    buf: InBuffer,
    count: Count,
    datatype: Datatype,
    status: OutStatus,
) -> Result<()> {
    fh.access(together(Write, SharedPointer, buf, count, datatype))
        .map(|bytes| status.set_bytes(bytes))
}

#[mpi(large)]
fn MPI_File_write_ordered_begin(
    fh: File,
    buf: InBuffer,
    count: Count,
    datatype: Datatype,
) -> Result<()> {
    fh.begin(together(Write, SharedPointer, buf, count, datatype))
}

#[mpi]
fn MPI_File_write_ordered_end(fh: File, _buf: InBuffer, status: OutStatus) -> Result<()> {
    fh.end(Write).map(|bytes| status.set_bytes(bytes))
}

#[mpi(large)]
fn MPI_File_write_shared(
    fh: File,
    buf: InBuffer,
    count: Count,
    datatype: Datatype,
    status: OutStatus,
) -> Result<()> {
    fh.access(alone(Write, SharedPointer, buf, count, datatype))
        .map(|bytes| status.set_bytes(bytes))
}
