//! Inter-communicators (MPI 5.0, section 7.6).

use super::{StringTag, construct, construct_with_info};
use crate::ffi::prelude::*;
use stride::comm::{self, group};
use stride::object::Holder;

#[mpi]
fn MPI_Comm_test_inter(comm: Comm, flag: Out<Flag>) -> Result<()> {
    flag.set(comm.is_inter())
}

#[mpi]
fn MPI_Comm_remote_size(comm: Comm, size: Out<Natural>) -> Result<()> {
    size.set(comm::remote_group(&comm)?.size())
}

#[mpi]
fn MPI_Comm_remote_group(comm: Comm, group: Out<Group>) -> Result<()> {
    group.set(comm::remote_group(&comm)?.clone())
}

#[mpi]
fn MPI_Intercomm_create(
    local_comm: Comm,
    local_leader: Member,
    peer_comm: Unchecked<Comm>,
    remote_leader: Unchecked<Member>,
    tag: Unchecked<Tag>,
    newintercomm: Out<Comm>,
) -> Result<()> {
    let other = || Ok((peer_comm.get()?, remote_leader.get()?, tag.get()?));
    construct(&newintercomm, || comm::create_inter(&local_comm, local_leader, other))
}

#[mpi(errors = errhandler)]
fn MPI_Intercomm_create_from_groups(
    local_group: Group,
    local_leader: Member,
    remote_group: Unchecked<Group>,
    remote_leader: Unchecked<Member>,
    stringtag: StringTag,
    info: Maybe<Info>,
    errhandler: Errhandler,
    newintercomm: Out<Comm>,
) -> Result<()> {
    construct_with_info(&newintercomm, &info, || {
        let is_empty = |group: &Rc<Group>| group.size() == 0;
        if is_empty(&local_group) || remote_group.get().as_ref().is_ok_and(is_empty) {
            return Ok(None);
        }
        let other = || group::member(&*remote_group.get()?, remote_leader.get()?);
        let handler = errhandler.for_holder(Holder::Comm)?;
        comm::create_inter_from_groups(&local_group, local_leader, other, &stringtag, handler)
            .map(Some)
    })
}

#[mpi]
fn MPI_Intercomm_merge(intercomm: Comm, high: Flag, newintracomm: Out<Comm>) -> Result<()> {
    construct(&newintracomm, || comm::merge(&intercomm, high))
}
