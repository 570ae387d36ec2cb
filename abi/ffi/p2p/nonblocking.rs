//! Non-blocking and persistent sends and receives (MPI 5.0, sections 3.7.2 and 3.9).

use super::fast_path;
use crate::ffi::prelude::*;
use stride::p2p::{self, Address, SendMode};

#[mpi(large, vci_path = isend)]
fn MPI_Isend(
    buf: InBuffer,
    count: Count,
    datatype: Unchecked<Datatype>,
    dest: Partner,
    tag: Tag,
    comm: Comm,
    request: Out<Request>,
) -> Result<()> {
    let to = Address { rank: dest, tag };
    request.set(p2p::isend(&comm, &buf.message(count, datatype)?, to, SendMode::Standard)?)
}

#[mpi(large)]
fn MPI_Issend(
    buf: InBuffer,
    count: Count,
    datatype: Unchecked<Datatype>,
    dest: Partner,
    tag: Tag,
    comm: Comm,
    request: Out<Request>,
) -> Result<()> {
    let to = Address { rank: dest, tag };
    request.set(p2p::isend(&comm, &buf.message(count, datatype)?, to, SendMode::Synchronous)?)
}

#[mpi(large)]
fn MPI_Irsend(
    buf: InBuffer,
    count: Count,
    datatype: Unchecked<Datatype>,
    dest: Partner,
    tag: Tag,
    comm: Comm,
    request: Out<Request>,
) -> Result<()> {
    let to = Address { rank: dest, tag };
    request.set(p2p::isend(&comm, &buf.message(count, datatype)?, to, SendMode::Ready)?)
}

#[mpi(large)]
fn MPI_Ibsend(
    buf: InBuffer,
    count: Count,
    datatype: Unchecked<Datatype>,
    dest: Partner,
    tag: Tag,
    comm: Comm,
    request: Out<Request>,
) -> Result<()> {
    let to = Address { rank: dest, tag };
    request.set(p2p::isend(&comm, &buf.message(count, datatype)?, to, SendMode::Buffered)?)
}

#[mpi(large, vci_path = irecv)]
fn MPI_Irecv(
    buf: OutBuffer,
    count: Count,
    datatype: Unchecked<Datatype>,
    source: Partner,
    tag: WantedTag,
    comm: Comm,
    request: Out<Request>,
) -> Result<()> {
    request.set(p2p::irecv(&comm, &buf.message(count, datatype)?, Address { rank: source, tag })?)
}

#[mpi(large)]
fn MPI_Isendrecv(
    sendbuf: InBuffer,
    sendcount: Count,
    sendtype: Unchecked<Datatype>,
    dest: Partner,
    sendtag: Tag,
    recvbuf: OutBuffer,
    recvcount: Count,
    recvtype: Unchecked<Datatype>,
    source: Partner,
    recvtag: WantedTag,
    comm: Comm,
    request: Out<Request>,
) -> Result<()> {
    let (to, from) = (Address { rank: dest, tag: sendtag }, Address { rank: source, tag: recvtag });
    let (out, into) =
        (sendbuf.message(sendcount, sendtype)?, recvbuf.message(recvcount, recvtype)?);
    request.set(p2p::isendrecv(&comm, out, to, into, from)?)
}

#[mpi(large)]
fn MPI_Isendrecv_replace(
    buf: OutBuffer,
    count: Count,
    datatype: Unchecked<Datatype>,
    dest: Partner,
    sendtag: Tag,
    source: Partner,
    recvtag: WantedTag,
    comm: Comm,
    request: Out<Request>,
) -> Result<()> {
    let (to, from) = (Address { rank: dest, tag: sendtag }, Address { rank: source, tag: recvtag });
    request.set(p2p::isendrecv_replace(&comm, buf.message(count, datatype)?, to, from)?)
}

#[mpi(large)]
fn MPI_Send_init(
    buf: InBuffer,
    count: Count,
    datatype: Unchecked<Datatype>,
    dest: Partner,
    tag: Tag,
    comm: Comm,
    request: Out<Request>,
) -> Result<()> {
    let to = Address { rank: dest, tag };
    request.set(p2p::send_init(&comm, buf.message(count, datatype)?, to, SendMode::Standard)?)
}

#[mpi(large)]
fn MPI_Ssend_init(
    buf: InBuffer,
    count: Count,
    datatype: Unchecked<Datatype>,
    dest: Partner,
    tag: Tag,
    comm: Comm,
    request: Out<Request>,
) -> Result<()> {
    let to = Address { rank: dest, tag };
    request.set(p2p::send_init(&comm, buf.message(count, datatype)?, to, SendMode::Synchronous)?)
}

#[mpi(large)]
fn MPI_Rsend_init(
    buf: InBuffer,
    count: Count,
    datatype: Unchecked<Datatype>,
    dest: Partner,
    tag: Tag,
    comm: Comm,
    request: Out<Request>,
) -> Result<()> {
    let to = Address { rank: dest, tag };
    request.set(p2p::send_init(&comm, buf.message(count, datatype)?, to, SendMode::Ready)?)
}

#[mpi(large)]
fn MPI_Bsend_init(
    buf: InBuffer,
    count: Count,
    datatype: Unchecked<Datatype>,
    dest: Partner,
    tag: Tag,
    comm: Comm,
    request: Out<Request>,
) -> Result<()> {
    let to = Address { rank: dest, tag };
    request.set(p2p::send_init(&comm, buf.message(count, datatype)?, to, SendMode::Buffered)?)
}

#[mpi(large)]
fn MPI_Recv_init(
    buf: OutBuffer,
    count: Count,
    datatype: Unchecked<Datatype>,
    source: Partner,
    tag: WantedTag,
    comm: Comm,
    request: Out<Request>,
) -> Result<()> {
    request.set(p2p::recv_init(
        &comm,
        buf.message(count, datatype)?,
        Address { rank: source, tag },
    )?)
}
