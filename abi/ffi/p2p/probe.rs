//! Probes and matched receives (MPI 5.0, section 3.8).

use crate::ffi::prelude::*;
use stride::p2p::{self, Address, Matched};

#[mpi]
fn MPI_Probe(source: Partner, tag: WantedTag, comm: Comm, status: OutStatus) -> Result<()> {
    status.set(p2p::probe(&comm, Address { rank: source, tag })?)
}

#[mpi]
fn MPI_Iprobe(
    source: Partner,
    tag: WantedTag,
    comm: Comm,
    flag: Out<Flag>,
    status: OutStatus,
) -> Result<()> {
    let found = p2p::iprobe(&comm, Address { rank: source, tag })?;
    flag.set(found.is_some())?;
    found.map_or(Ok(()), |found| status.set(found))
}

fn report(matched: Matched, message: Out<Message>, status: StatusPlace) -> Result<()> {
    message.set(matched.0)?;
    status.set(matched.1)
}

#[mpi]
fn MPI_Mprobe(
    source: Partner,
    tag: WantedTag,
    comm: Comm,
    message: Out<Message>,
    status: OutStatus,
) -> Result<()> {
    report(p2p::mprobe(&comm, Address { rank: source, tag })?, message, status)
}

#[mpi]
fn MPI_Improbe(
    source: Partner,
    tag: WantedTag,
    comm: Comm,
    flag: Out<Flag>,
    message: Out<Message>,
    status: OutStatus,
) -> Result<()> {
    let found = p2p::improbe(&comm, Address { rank: source, tag })?;
    flag.set(found.is_some())?;
    message.clear();
    found.map_or(Ok(()), |found| report(found, message, status))
}

/// The other arguments are checked late, because the message says whose handler applies.
fn receive(
    buf: UserBuffer,
    count: Unchecked<Count>,
    datatype: Unchecked<Datatype>,
    message: InOut<Message>,
) -> Result<Request> {
    let buffer = || buf.message(count.get()?, datatype);
    let request = match message.get()? {
        Some(matched) => buffer()
            .and_then(|buffer| matched.receive(buffer))
            .map_err(|error| error.raised_on(matched.comm().clone()))?,
        None => p2p::receive_from_proc_null()?,
    };
    message.clear();
    Ok(request)
}

#[mpi(large)]
fn MPI_Mrecv(
    buf: OutBuffer,
    count: Unchecked<Count>,
    datatype: Unchecked<Datatype>,
    message: InOut<Message>,
    status: OutStatus,
) -> Result<()> {
    status.set(receive(buf, count, datatype, message)?.wait_and_finish())
}

#[mpi(large)]
fn MPI_Imrecv(
    buf: OutBuffer,
    count: Unchecked<Count>,
    datatype: Unchecked<Datatype>,
    message: InOut<Message>,
    request: Out<Request>,
) -> Result<()> {
    request.set(receive(buf, count, datatype, message)?)
}
