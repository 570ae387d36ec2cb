//! Blocking sends and receives (MPI 5.0, sections 3.2, 3.4 and 3.10).

use super::fast_path;
use crate::ffi::prelude::*;
use stride::p2p::{self, Address, SendMode};

#[mpi(large, vci_path = send)]
fn MPI_Send(
    buf: InBuffer,
    count: Count,
    datatype: Unchecked<Datatype>,
    dest: Partner,
    tag: Tag,
    comm: Comm,
) -> Result<()> {
    p2p::send(
        &comm,
        &buf.message(count, datatype)?,
        Address { rank: dest, tag },
        SendMode::Standard,
    )
}

#[mpi(large)]
fn MPI_Ssend(
    buf: InBuffer,
    count: Count,
    datatype: Unchecked<Datatype>,
    dest: Partner,
    tag: Tag,
    comm: Comm,
) -> Result<()> {
    p2p::send(
        &comm,
        &buf.message(count, datatype)?,
        Address { rank: dest, tag },
        SendMode::Synchronous,
    )
}

#[mpi(large)]
fn MPI_Rsend(
    buf: InBuffer,
    count: Count,
    datatype: Unchecked<Datatype>,
    dest: Partner,
    tag: Tag,
    comm: Comm,
) -> Result<()> {
    p2p::send(&comm, &buf.message(count, datatype)?, Address { rank: dest, tag }, SendMode::Ready)
}

#[mpi(large)]
fn MPI_Bsend(
    buf: InBuffer,
    count: Count,
    datatype: Unchecked<Datatype>,
    dest: Partner,
    tag: Tag,
    comm: Comm,
) -> Result<()> {
    p2p::send(
        &comm,
        &buf.message(count, datatype)?,
        Address { rank: dest, tag },
        SendMode::Buffered,
    )
}

#[mpi(large, vci_path = recv)]
fn MPI_Recv(
    buf: OutBuffer,
    count: Count,
    datatype: Unchecked<Datatype>,
    source: Partner,
    tag: WantedTag,
    comm: Comm,
    status: OutStatus,
) -> Result<()> {
    status.set(p2p::recv(&comm, &buf.message(count, datatype)?, Address { rank: source, tag })?)
}

#[mpi(large)]
fn MPI_Sendrecv(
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
    status: OutStatus,
) -> Result<()> {
    let (to, from) = (Address { rank: dest, tag: sendtag }, Address { rank: source, tag: recvtag });
    let (out, into) =
        (sendbuf.message(sendcount, sendtype)?, recvbuf.message(recvcount, recvtype)?);
    status.set(p2p::sendrecv(&comm, out, to, into, from)?)
}

#[mpi(large)]
fn MPI_Sendrecv_replace(
    buf: OutBuffer,
    count: Count,
    datatype: Unchecked<Datatype>,
    dest: Partner,
    sendtag: Tag,
    source: Partner,
    recvtag: WantedTag,
    comm: Comm,
    status: OutStatus,
) -> Result<()> {
    let (to, from) = (Address { rank: dest, tag: sendtag }, Address { rank: source, tag: recvtag });
    status.set(p2p::sendrecv_replace(&comm, buf.message(count, datatype)?, to, from)?)
}
