//! Partitioned communication (MPI 5.0, chapter 4).

use crate::ffi::prelude::*;
use stride::datatype::Buffer;
use stride::p2p::{Address, partitioned};

fn whole(buf: UserBuffer, partitions: usize, count: usize, datatype: &Datatype) -> Result<Buffer> {
    let total = partitions.checked_mul(count);
    buf.of(
        total.ok_or_else(|| error!(Count, "{partitions} partitions of {count} overflow"))?,
        datatype,
    )
}

#[mpi]
fn MPI_Psend_init(
    buf: InBuffer,
    partitions: Natural,
    count: LargeCount,
    datatype: Datatype,
    dest: Partner,
    tag: Tag,
    comm: Comm,
    _info: Maybe<Info>,
    request: Out<Request>,
) -> Result<()> {
    let buffer = whole(buf, partitions, count, &datatype)?;
    request.set(partitioned::psend_init(&comm, buffer, partitions, Address { rank: dest, tag })?)
}

#[mpi]
fn MPI_Precv_init(
    buf: OutBuffer,
    partitions: Natural,
    count: LargeCount,
    datatype: Datatype,
    source: Partner,
    tag: Tag,
    comm: Comm,
    _info: Maybe<Info>,
    request: Out<Request>,
) -> Result<()> {
    let buffer = whole(buf, partitions, count, &datatype)?;
    request.set(partitioned::precv_init(&comm, buffer, partitions, Address { rank: source, tag })?)
}

#[mpi]
fn MPI_Pready(partition: Natural, request: Request) -> Result<()> {
    partitioned::pready(request, partition)
}

#[mpi]
fn MPI_Pready_range(
    partition_low: Natural,
    partition_high: Natural,
    request: Request,
) -> Result<()> {
    ensure!(
        partition_low <= partition_high,
        Arg,
        "the range {partition_low} to {partition_high} is reversed"
    );
    (partition_low..=partition_high)
        .try_for_each(|partition| partitioned::pready(request, partition))
}

#[mpi]
fn MPI_Pready_list(
    length: Natural,
    array_of_partitions: Array<Natural>,
    request: Request,
) -> Result<()> {
    let partitions = array_of_partitions.read(length)?;
    partitions.into_iter().try_for_each(|partition| partitioned::pready(request, partition))
}

#[mpi]
fn MPI_Parrived(request: Maybe<Request>, partition: Natural, flag: Out<Flag>) -> Result<()> {
    flag.set(request.map_or(Ok(true), |request| partitioned::parrived(request, partition))?)
}
