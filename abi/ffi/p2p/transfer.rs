//! Sends and receives (MPI 5.0, chapter 3).

use crate::ffi::prelude::*;

#[mpi(large)]
fn MPI_Bsend(
    buf: InBuffer,
    count: Count,
    datatype: Datatype,
    dest: Rank,
    tag: Tag,
    comm: Comm,
) -> Result<()>;

#[mpi(large)]
fn MPI_Bsend_init(
    buf: InBuffer,
    count: Count,
    datatype: Datatype,
    dest: Rank,
    tag: Tag,
    comm: Comm,
    request: Out<Request>,
) -> Result<()>;

#[mpi(large)]
fn MPI_Ibsend(
    buf: InBuffer,
    count: Count,
    datatype: Datatype,
    dest: Rank,
    tag: Tag,
    comm: Comm,
    request: Out<Request>,
) -> Result<()>;

#[mpi]
fn MPI_Improbe(
    source: Int,
    tag: Tag,
    comm: Comm,
    flag: Out<Flag>,
    message: Out<Message>,
    status: OutStatus,
) -> Result<()>;

#[mpi(large)]
fn MPI_Imrecv(
    buf: OutBuffer,
    count: Count,
    datatype: Datatype,
    message: Out<Message>,
    request: Out<Request>,
) -> Result<()>;

#[mpi]
fn MPI_Iprobe(source: Int, tag: Tag, comm: Comm, flag: Out<Flag>, status: OutStatus) -> Result<()>;

#[mpi(large)]
fn MPI_Irecv(
    buf: OutBuffer,
    count: Count,
    datatype: Datatype,
    source: Int,
    tag: Tag,
    comm: Comm,
    request: Out<Request>,
) -> Result<()>;

#[mpi(large)]
fn MPI_Irsend(
    buf: InBuffer,
    count: Count,
    datatype: Datatype,
    dest: Rank,
    tag: Tag,
    comm: Comm,
    request: Out<Request>,
) -> Result<()>;

#[mpi(large)]
fn MPI_Isend(
    buf: InBuffer,
    count: Count,
    datatype: Datatype,
    dest: Rank,
    tag: Tag,
    comm: Comm,
    request: Out<Request>,
) -> Result<()>;

#[mpi(large)]
fn MPI_Isendrecv(
    sendbuf: InBuffer,
    sendcount: Count,
    sendtype: Datatype,
    dest: Rank,
    sendtag: Tag,
    recvbuf: OutBuffer,
    recvcount: Count,
    recvtype: Datatype,
    source: Int,
    recvtag: Tag,
    comm: Comm,
    request: Out<Request>,
) -> Result<()>;

#[mpi(large)]
fn MPI_Isendrecv_replace(
    buf: OutBuffer,
    count: Count,
    datatype: Datatype,
    dest: Rank,
    sendtag: Tag,
    source: Int,
    recvtag: Tag,
    comm: Comm,
    request: Out<Request>,
) -> Result<()>;

#[mpi(large)]
fn MPI_Issend(
    buf: InBuffer,
    count: Count,
    datatype: Datatype,
    dest: Rank,
    tag: Tag,
    comm: Comm,
    request: Out<Request>,
) -> Result<()>;

#[mpi]
fn MPI_Mprobe(
    source: Int,
    tag: Tag,
    comm: Comm,
    message: Out<Message>,
    status: OutStatus,
) -> Result<()>;

#[mpi(large)]
fn MPI_Mrecv(
    buf: OutBuffer,
    count: Count,
    datatype: Datatype,
    message: Out<Message>,
    status: OutStatus,
) -> Result<()>;

#[mpi]
fn MPI_Probe(source: Int, tag: Tag, comm: Comm, status: OutStatus) -> Result<()>;

#[mpi(large)]
fn MPI_Recv(
    buf: OutBuffer,
    count: Count,
    datatype: Datatype,
    source: Int,
    tag: Tag,
    comm: Comm,
    status: OutStatus,
) -> Result<()>;

#[mpi(large)]
fn MPI_Recv_init(
    buf: OutBuffer,
    count: Count,
    datatype: Datatype,
    source: Int,
    tag: Tag,
    comm: Comm,
    request: Out<Request>,
) -> Result<()>;

#[mpi(large)]
fn MPI_Rsend(
    buf: InBuffer,
    count: Count,
    datatype: Datatype,
    dest: Rank,
    tag: Tag,
    comm: Comm,
) -> Result<()>;

#[mpi(large)]
fn MPI_Rsend_init(
    buf: InBuffer,
    count: Count,
    datatype: Datatype,
    dest: Rank,
    tag: Tag,
    comm: Comm,
    request: Out<Request>,
) -> Result<()>;

#[mpi(large)]
fn MPI_Send(
    buf: InBuffer,
    count: Count,
    datatype: Datatype,
    dest: Rank,
    tag: Tag,
    comm: Comm,
) -> Result<()>;

#[mpi(large)]
fn MPI_Send_init(
    buf: InBuffer,
    count: Count,
    datatype: Datatype,
    dest: Rank,
    tag: Tag,
    comm: Comm,
    request: Out<Request>,
) -> Result<()>;

#[mpi(large)]
fn MPI_Sendrecv(
    sendbuf: InBuffer,
    sendcount: Count,
    sendtype: Datatype,
    dest: Rank,
    sendtag: Tag,
    recvbuf: OutBuffer,
    recvcount: Count,
    recvtype: Datatype,
    source: Int,
    recvtag: Tag,
    comm: Comm,
    status: OutStatus,
) -> Result<()>;

#[mpi(large)]
fn MPI_Sendrecv_replace(
    buf: OutBuffer,
    count: Count,
    datatype: Datatype,
    dest: Rank,
    sendtag: Tag,
    source: Int,
    recvtag: Tag,
    comm: Comm,
    status: OutStatus,
) -> Result<()>;

#[mpi(large)]
fn MPI_Ssend(
    buf: InBuffer,
    count: Count,
    datatype: Datatype,
    dest: Rank,
    tag: Tag,
    comm: Comm,
) -> Result<()>;

#[mpi(large)]
fn MPI_Ssend_init(
    buf: InBuffer,
    count: Count,
    datatype: Datatype,
    dest: Rank,
    tag: Tag,
    comm: Comm,
    request: Out<Request>,
) -> Result<()>;
