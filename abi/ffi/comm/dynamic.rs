//! Dynamic processes (MPI 5.0, sections 11.8 to 11.10).

use crate::ffi::prelude::*;

#[mpi]
fn MPI_Close_port(port_name: Text) -> Result<()>;

#[mpi]
fn MPI_Comm_accept(
    port_name: Text,
    info: Maybe<Info>,
    root: Root,
    comm: Comm,
    newcomm: Out<Comm>,
) -> Result<()>;

#[mpi]
fn MPI_Comm_connect(
    port_name: Text,
    info: Maybe<Info>,
    root: Root,
    comm: Comm,
    newcomm: Out<Comm>,
) -> Result<()>;

#[mpi]
fn MPI_Comm_disconnect(comm: InOut<Comm>) -> Result<()>;

#[mpi]
fn MPI_Comm_get_parent(parent: Out<Maybe<Comm>>) -> Result<()>;

#[mpi]
fn MPI_Comm_join(fd: Int, intercomm: Out<Maybe<Comm>>) -> Result<()>;

#[mpi]
fn MPI_Comm_spawn(
    command: FileName,
    argv: Words,
    maxprocs: Natural,
    info: Maybe<Info>,
    root: Root,
    comm: Comm,
    intercomm: Out<Comm>,
    array_of_errcodes: OutArray<Int>,
) -> Result<()>;

#[mpi]
fn MPI_Comm_spawn_multiple(
    count: Count,
    array_of_commands: InOutArray<Word>,
    array_of_argv: InOutArray<Words>,
    array_of_maxprocs: Array<Natural>,
    array_of_info: Array<Maybe<Info>>,
    root: Root,
    comm: Comm,
    intercomm: Out<Comm>,
    array_of_errcodes: OutArray<Int>,
) -> Result<()>;

#[mpi]
fn MPI_Lookup_name(
    service_name: Text,
    info: Maybe<Info>,
    port_name: OutText<MPI_MAX_PORT_NAME>,
) -> Result<()>;

#[mpi]
fn MPI_Open_port(info: Maybe<Info>, port_name: OutText<MPI_MAX_PORT_NAME>) -> Result<()>;

#[mpi]
fn MPI_Publish_name(service_name: Text, info: Maybe<Info>, port_name: Text) -> Result<()>;

#[mpi]
fn MPI_Unpublish_name(service_name: Text, info: Maybe<Info>, port_name: Text) -> Result<()>;
