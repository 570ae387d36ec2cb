//! Packing (MPI 5.0, sections 5.2 and 5.3).

use crate::ffi::prelude::*;

#[mpi(large)]
fn MPI_Pack(
    inbuf: InBuffer,
    incount: Count,
    datatype: Datatype,
    outbuf: OutBuffer,
    outsize: Count,
    position: InOut<Count>,
    comm: Comm,
) -> Result<()>;

#[mpi(large)]
fn MPI_Pack_external(
    datarep: Text,
    inbuf: InBuffer,
    incount: Count,
    datatype: Datatype,
    outbuf: OutBuffer,
    outsize: ByteCount,
    position: InOut<ByteCount>,
) -> Result<()>;

#[mpi(large)]
fn MPI_Pack_external_size(
    datarep: Text,
    incount: Count,
    datatype: Datatype,
    size: Out<ByteCount>,
) -> Result<()>;

#[mpi(large)]
fn MPI_Pack_size(incount: Count, datatype: Datatype, comm: Comm, size: Out<Count>) -> Result<()>;

#[mpi(large)]
fn MPI_Unpack(
    inbuf: InBuffer,
    insize: Count,
    position: InOut<Count>,
    outbuf: OutBuffer,
    outcount: Count,
    datatype: Datatype,
    comm: Comm,
) -> Result<()>;

#[mpi(large)]
fn MPI_Unpack_external(
    datarep: Text,
    inbuf: InBuffer,
    insize: ByteCount,
    position: InOut<ByteCount>,
    outbuf: OutBuffer,
    outcount: Count,
    datatype: Datatype,
) -> Result<()>;
