//! Packing (MPI 5.0, sections 5.2 and 5.3).

use crate::ffi::prelude::*;
use stride::datatype::{Buffer, external};

/// The `len` bytes from `position` on in a packed buffer of `size` bytes.
#[inline(always)]
fn packed(buffer: UserBuffer, size: usize, position: usize, len: usize) -> Result<Buffer> {
    ensure!(
        position <= size,
        Arg,
        "position is {position}, but the packed buffer has {size} bytes"
    );
    let room = size - position;
    ensure!(
        len <= room,
        Truncate,
        "the data is {len} bytes, but the packed buffer has {room} after position {position}"
    );
    Ok(if len == 0 { Buffer::empty() } else { buffer.bytes(size)?.slice(position, len) })
}

fn total(count: usize, size: usize) -> Result<usize> {
    count
        .checked_mul(size)
        .ok_or_else(|| error!(Count, "{count} items of {size} bytes overflow the address space"))
}

fn external_size(datarep: &str, count: usize, datatype: &Datatype) -> Result<usize> {
    ensure!(
        datarep == "external32",
        UnsupportedDatarep,
        "datarep is {datarep:?}, but only \"external32\" can be packed"
    );
    total(count, external::size(datatype)?)
}

#[mpi(large)]
fn MPI_Pack(
    inbuf: InBuffer,
    incount: Count,
    datatype: Datatype,
    outbuf: OutBuffer,
    outsize: Count,
    position: InOut<Count>,
    _comm: Comm,
) -> Result<()> {
    let at = position.get()?;
    let data = inbuf.of(incount, &datatype)?;
    packed(outbuf, outsize, at, data.len())?.copy_from(&data, data.len());
    position.set(at + data.len())
}

#[mpi(large)]
fn MPI_Unpack(
    inbuf: InBuffer,
    insize: Count,
    position: InOut<Count>,
    outbuf: OutBuffer,
    outcount: Count,
    datatype: Datatype,
    _comm: Comm,
) -> Result<()> {
    let at = position.get()?;
    let data = outbuf.of(outcount, &datatype)?;
    data.copy_from(&packed(inbuf, insize, at, data.len())?, data.len());
    position.set(at + data.len())
}

#[mpi(large)]
fn MPI_Pack_size(
    incount: Count,
    datatype: Datatype,
    _comm: Comm,
    size: Out<Maybe<Count>>,
) -> Result<()> {
    size.set(Some(total(incount, datatype.size())?))
}

#[mpi(large)]
fn MPI_Pack_external(
    datarep: Text,
    inbuf: InBuffer,
    incount: Count,
    datatype: Datatype,
    outbuf: OutBuffer,
    outsize: ByteCount,
    position: InOut<ByteCount>,
) -> Result<()> {
    let (len, at) = (external_size(&datarep, incount, &datatype)?, position.get()?);
    external::pack(&datatype, &inbuf.of(incount, &datatype)?, &packed(outbuf, outsize, at, len)?)?;
    position.set(at + len)
}

#[mpi(large)]
fn MPI_Unpack_external(
    datarep: Text,
    inbuf: InBuffer,
    insize: ByteCount,
    position: InOut<ByteCount>,
    outbuf: OutBuffer,
    outcount: Count,
    datatype: Datatype,
) -> Result<()> {
    let (len, at) = (external_size(&datarep, outcount, &datatype)?, position.get()?);
    external::unpack(&datatype, &outbuf.of(outcount, &datatype)?, &packed(inbuf, insize, at, len)?);
    position.set(at + len)
}

#[mpi(large)]
fn MPI_Pack_external_size(
    datarep: Text,
    incount: Count,
    datatype: Datatype,
    size: Out<ByteCount>,
) -> Result<()> {
    size.set(external_size(&datarep, incount, &datatype)?)
}
