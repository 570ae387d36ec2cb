//! Reading and writing (MPI 5.0, section 14.4).

use crate::ffi::prelude::*;

#[mpi]
fn MPI_File_get_byte_offset(fh: File, offset: Offset, disp: Out<Offset>) -> Result<()>;

#[mpi]
fn MPI_File_get_position(fh: File, offset: Out<Offset>) -> Result<()>;

#[mpi]
fn MPI_File_get_position_shared(fh: File, offset: Out<Offset>) -> Result<()>;

#[mpi(large)]
fn MPI_File_iread(
    fh: File,
    buf: OutBuffer,
    count: Count,
    datatype: Datatype,
    request: Out<Request>,
) -> Result<()>;

#[mpi(large)]
fn MPI_File_iread_all(
    fh: File,
    buf: OutBuffer,
    count: Count,
    datatype: Datatype,
    request: Out<Request>,
) -> Result<()>;

#[mpi(large)]
fn MPI_File_iread_at(
    fh: File,
    offset: Offset,
    buf: OutBuffer,
    count: Count,
    datatype: Datatype,
    request: Out<Request>,
) -> Result<()>;

#[mpi(large)]
fn MPI_File_iread_at_all(
    fh: File,
    offset: Offset,
    buf: OutBuffer,
    count: Count,
    datatype: Datatype,
    request: Out<Request>,
) -> Result<()>;

#[mpi(large)]
fn MPI_File_iread_shared(
    fh: File,
    buf: OutBuffer,
    count: Count,
    datatype: Datatype,
    request: Out<Request>,
) -> Result<()>;

#[mpi(large)]
fn MPI_File_iwrite(
    fh: File,
    buf: InBuffer,
    count: Count,
    datatype: Datatype,
    request: Out<Request>,
) -> Result<()>;

#[mpi(large)]
fn MPI_File_iwrite_all(
    fh: File,
    buf: InBuffer,
    count: Count,
    datatype: Datatype,
    request: Out<Request>,
) -> Result<()>;

#[mpi(large)]
fn MPI_File_iwrite_at(
    fh: File,
    offset: Offset,
    buf: InBuffer,
    count: Count,
    datatype: Datatype,
    request: Out<Request>,
) -> Result<()>;

#[mpi(large)]
fn MPI_File_iwrite_at_all(
    fh: File,
    offset: Offset,
    buf: InBuffer,
    count: Count,
    datatype: Datatype,
    request: Out<Request>,
) -> Result<()>;

#[mpi(large)]
fn MPI_File_iwrite_shared(
    fh: File,
    buf: InBuffer,
    count: Count,
    datatype: Datatype,
    request: Out<Request>,
) -> Result<()>;

#[mpi(large)]
fn MPI_File_read(
    fh: File,
    buf: OutBuffer,
    count: Count,
    datatype: Datatype,
    status: OutStatus,
) -> Result<()>;

#[mpi(large)]
fn MPI_File_read_all(
    fh: File,
    buf: OutBuffer,
    count: Count,
    datatype: Datatype,
    status: OutStatus,
) -> Result<()>;

#[mpi(large)]
fn MPI_File_read_all_begin(
    fh: File,
    buf: OutBuffer,
    count: Count,
    datatype: Datatype,
) -> Result<()>;

#[mpi]
fn MPI_File_read_all_end(fh: File, buf: OutBuffer, status: OutStatus) -> Result<()>;

#[mpi(large)]
fn MPI_File_read_at(
    fh: File,
    offset: Offset,
    buf: OutBuffer,
    count: Count,
    datatype: Datatype,
    status: OutStatus,
) -> Result<()>;

#[mpi(large)]
fn MPI_File_read_at_all(
    fh: File,
    offset: Offset,
    buf: OutBuffer,
    count: Count,
    datatype: Datatype,
    status: OutStatus,
) -> Result<()>;

#[mpi(large)]
fn MPI_File_read_at_all_begin(
    fh: File,
    offset: Offset,
    buf: OutBuffer,
    count: Count,
    datatype: Datatype,
) -> Result<()>;

#[mpi]
fn MPI_File_read_at_all_end(fh: File, buf: OutBuffer, status: OutStatus) -> Result<()>;

#[mpi(large)]
fn MPI_File_read_ordered(
    fh: File,
    buf: OutBuffer,
    count: Count,
    datatype: Datatype,
    status: OutStatus,
) -> Result<()>;

#[mpi(large)]
fn MPI_File_read_ordered_begin(
    fh: File,
    buf: OutBuffer,
    count: Count,
    datatype: Datatype,
) -> Result<()>;

#[mpi]
fn MPI_File_read_ordered_end(fh: File, buf: OutBuffer, status: OutStatus) -> Result<()>;

#[mpi(large)]
fn MPI_File_read_shared(
    fh: File,
    buf: OutBuffer,
    count: Count,
    datatype: Datatype,
    status: OutStatus,
) -> Result<()>;

#[mpi]
fn MPI_File_seek(fh: File, offset: Offset, whence: Int) -> Result<()>;

#[mpi]
fn MPI_File_seek_shared(fh: File, offset: Offset, whence: Int) -> Result<()>;

#[mpi(large)]
fn MPI_File_write(
    fh: File,
    buf: InBuffer,
    count: Count,
    datatype: Datatype,
    status: OutStatus,
) -> Result<()>;

#[mpi(large)]
fn MPI_File_write_all(
    fh: File,
    buf: InBuffer,
    count: Count,
    datatype: Datatype,
    status: OutStatus,
) -> Result<()>;

#[mpi(large)]
fn MPI_File_write_all_begin(
    fh: File,
    buf: InBuffer,
    count: Count,
    datatype: Datatype,
) -> Result<()>;

#[mpi]
fn MPI_File_write_all_end(fh: File, buf: InBuffer, status: OutStatus) -> Result<()>;

#[mpi(large)]
fn MPI_File_write_at(
    fh: File,
    offset: Offset,
    buf: InBuffer,
    count: Count,
    datatype: Datatype,
    status: OutStatus,
) -> Result<()>;

#[mpi(large)]
fn MPI_File_write_at_all(
    fh: File,
    offset: Offset,
    buf: InBuffer,
    count: Count,
    datatype: Datatype,
    status: OutStatus,
) -> Result<()>;

#[mpi(large)]
fn MPI_File_write_at_all_begin(
    fh: File,
    offset: Offset,
    buf: InBuffer,
    count: Count,
    datatype: Datatype,
) -> Result<()>;

#[mpi]
fn MPI_File_write_at_all_end(fh: File, buf: InBuffer, status: OutStatus) -> Result<()>;

#[mpi(large)]
fn MPI_File_write_ordered(
    fh: File,
    buf: InBuffer,
    count: Count,
    datatype: Datatype,
    status: OutStatus,
) -> Result<()>;

#[mpi(large)]
fn MPI_File_write_ordered_begin(
    fh: File,
    buf: InBuffer,
    count: Count,
    datatype: Datatype,
) -> Result<()>;

#[mpi]
fn MPI_File_write_ordered_end(fh: File, buf: InBuffer, status: OutStatus) -> Result<()>;

#[mpi(large)]
fn MPI_File_write_shared(
    fh: File,
    buf: InBuffer,
    count: Count,
    datatype: Datatype,
    status: OutStatus,
) -> Result<()>;
