//! Access by the individual file pointer (MPI 5.0, section 14.4.3).

use super::access::{SeekOrigin, alone, together};
use crate::ffi::prelude::*;
use stride::io::Direction::{Read, Write};
use stride::io::Positioning::Pointer;

#[mpi]
fn MPI_File_get_byte_offset(fh: File, offset: Offset, disp: Out<Offset>) -> Result<()> {
    disp.set(fh.view().byte_offset(offset)? as i64)
}

#[mpi]
fn MPI_File_get_position(fh: File, offset: Out<Offset>) -> Result<()> {
    offset.set(fh.offset()?)
}

#[mpi(large)]
fn MPI_File_iread(
    fh: File,
    buf: OutBuffer,
    count: Count,
    datatype: Datatype,
    request: Out<Request>,
) -> Result<()> {
    request.set(fh.start(alone(Read, Pointer, buf, count, datatype))?)
}

#[mpi(large)]
fn MPI_File_iread_all(
    fh: File,
    buf: OutBuffer,
    count: Count,
    datatype: Datatype,
    request: Out<Request>,
) -> Result<()> {
    request.set(fh.start(together(Read, Pointer, buf, count, datatype))?)
}

#[mpi(large)]
fn MPI_File_iwrite(
    fh: File,
    buf: InBuffer,
    count: Count,
    datatype: Datatype,
    request: Out<Request>,
) -> Result<()> {
    request.set(fh.start(alone(Write, Pointer, buf, count, datatype))?)
}

#[mpi(large)]
fn MPI_File_iwrite_all(
    fh: File,
    buf: InBuffer,
    count: Count,
    datatype: Datatype,
    request: Out<Request>,
) -> Result<()> {
    request.set(fh.start(together(Write, Pointer, buf, count, datatype))?)
}

#[mpi(large)]
fn MPI_File_read(
    fh: File,
    buf: OutBuffer,
    count: Count,
    datatype: Datatype,
    status: OutStatus,
) -> Result<()> {
    fh.access(alone(Read, Pointer, buf, count, datatype)).map(|bytes| status.set_bytes(bytes))
}

#[mpi(large)]
fn MPI_File_read_all(
    fh: File,
    buf: OutBuffer,
    count: Count,
    datatype: Datatype,
    status: OutStatus,
) -> Result<()> {
    fh.access(together(Read, Pointer, buf, count, datatype)).map(|bytes| status.set_bytes(bytes))
}

#[mpi(large)]
fn MPI_File_read_all_begin(
    fh: File,
    buf: OutBuffer,
    count: Count,
    datatype: Datatype,
) -> Result<()> {
    fh.begin(together(Read, Pointer, buf, count, datatype))
}

#[mpi]
fn MPI_File_read_all_end(fh: File, _buf: OutBuffer, status: OutStatus) -> Result<()> {
    fh.end(Read).map(|bytes| status.set_bytes(bytes))
}

#[mpi]
fn MPI_File_seek(fh: File, offset: Offset, whence: SeekOrigin) -> Result<()> {
    fh.seek(offset, whence)
}

#[mpi(large)]
fn MPI_File_write(
    fh: File,
    buf: InBuffer,
    count: Count,
    datatype: Datatype,
    status: OutStatus,
) -> Result<()> {
    fh.access(alone(Write, Pointer, buf, count, datatype)).map(|bytes| status.set_bytes(bytes))
}

#[mpi(large)]
fn MPI_File_write_all(
    fh: File,
    buf: InBuffer,
    count: Count,
    datatype: Datatype,
    status: OutStatus,
) -> Result<()> {
    fh.access(together(Write, Pointer, buf, count, datatype)).map(|bytes| status.set_bytes(bytes))
}

#[mpi(large)]
fn MPI_File_write_all_begin(
    fh: File,
    buf: InBuffer,
    count: Count,
    datatype: Datatype,
) -> Result<()> {
    fh.begin(together(Write, Pointer, buf, count, datatype))
}

#[mpi]
fn MPI_File_write_all_end(fh: File, _buf: InBuffer, status: OutStatus) -> Result<()> {
    fh.end(Write).map(|bytes| status.set_bytes(bytes))
}
