//! Communicators (MPI 5.0, sections 7.4, 7.6 and 7.8).

use crate::ffi::prelude::*;

#[mpi]
fn MPI_Comm_compare(comm1: Comm, comm2: Comm, result: Out<Int>) -> Result<()>;

#[mpi]
fn MPI_Comm_create(comm: Comm, group: Group, newcomm: Out<Maybe<Comm>>) -> Result<()>;

#[mpi]
fn MPI_Comm_create_group(
    comm: Comm,
    group: Group,
    tag: Tag,
    newcomm: Out<Maybe<Comm>>,
) -> Result<()>;

#[mpi]
fn MPI_Comm_dup(comm: Comm, newcomm: Out<Comm>) -> Result<()>;

#[mpi]
fn MPI_Comm_dup_with_info(comm: Comm, info: Maybe<Info>, newcomm: Out<Comm>) -> Result<()>;

#[mpi]
fn MPI_Comm_free(comm: InOut<Comm>) -> Result<()>;

#[mpi]
fn MPI_Comm_get_info(comm: Comm, info_used: Out<Info>) -> Result<()>;

#[mpi]
fn MPI_Comm_get_name(
    comm: Comm,
    comm_name: OutText<MPI_MAX_OBJECT_NAME>,
    resultlen: Out<Natural>,
) -> Result<()>;

#[mpi]
fn MPI_Comm_group(comm: Comm, group: Out<Group>) -> Result<()>;

#[mpi]
fn MPI_Comm_idup(comm: Comm, newcomm: Out<Comm>, request: Out<Request>) -> Result<()>;

#[mpi]
fn MPI_Comm_idup_with_info(
    comm: Comm,
    info: Maybe<Info>,
    newcomm: Out<Comm>,
    request: Out<Request>,
) -> Result<()>;

#[mpi]
fn MPI_Comm_remote_group(comm: Comm, group: Out<Group>) -> Result<()>;

#[mpi]
fn MPI_Comm_remote_size(comm: Comm, size: Out<Natural>) -> Result<()>;

#[mpi]
fn MPI_Comm_set_info(comm: Comm, info: Maybe<Info>) -> Result<()>;

#[mpi]
fn MPI_Comm_set_name(comm: Comm, comm_name: Text) -> Result<()>;

#[mpi]
fn MPI_Comm_split(
    comm: Comm,
    color: Maybe<Natural>,
    key: Int,
    newcomm: Out<Maybe<Comm>>,
) -> Result<()>;

#[mpi]
fn MPI_Comm_split_type(
    comm: Comm,
    split_type: Int,
    key: Int,
    info: Maybe<Info>,
    newcomm: Out<Maybe<Comm>>,
) -> Result<()>;

#[mpi]
fn MPI_Comm_test_inter(comm: Comm, flag: Out<Flag>) -> Result<()>;

#[mpi]
fn MPI_Intercomm_create(
    local_comm: Comm,
    local_leader: Member,
    peer_comm: Comm,
    remote_leader: Member,
    tag: Tag,
    newintercomm: Out<Comm>,
) -> Result<()>;

#[mpi(errors = errhandler)]
fn MPI_Intercomm_create_from_groups(
    local_group: Group,
    local_leader: Member,
    remote_group: Group,
    remote_leader: Member,
    stringtag: Text,
    info: Maybe<Info>,
    errhandler: Errhandler,
    newintercomm: Out<Comm>,
) -> Result<()>;

#[mpi]
fn MPI_Intercomm_merge(intercomm: Comm, high: Flag, newintracomm: Out<Comm>) -> Result<()>;

#[mpi(errors = errhandler)]
fn MPI_Comm_create_from_group(
    group: Group,
    stringtag: Text,
    info: Maybe<Info>,
    errhandler: Errhandler,
    newcomm: Out<Maybe<Comm>>,
) -> Result<()>;
