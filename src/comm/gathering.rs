//! Short-lived communicators on which constructors talk among just the processes that call them.

use crate::object::{Channel, Comm, Context, Errhandler, Group};
use crate::transport::Peer;
use std::rc::Rc;

/// The same for all who give these members in this order, whatever job they are in.
fn mix_in_members(context: Context, group: &Group) -> Context {
    let ids = group.members().iter().map(|peer| peer.id());
    ids.fold(context, |context, id| context.derive(id.job).derive(id.rank))
}

/// Stands for the parent's context in a call that has a string for a tag and no parent.
pub fn context_of_tag(tag: &str) -> Context {
    tag.bytes().fold(Context::WORLD.on(Channel::Setup), |context, byte| context.derive(byte.into()))
}

/// A communicator of `group`. Concurrent calls differ in `parent`, `tag` or `group`; calls that
/// follow each other may share a context, since messages keep their order.
pub fn of(parent: Context, tag: u64, group: Rc<Group>) -> Rc<Comm> {
    let context = mix_in_members(parent.on(Channel::Setup).derive(tag), &group);
    Comm::new(context, group, None, Errhandler::returning())
}

/// A communicator of this process, which `MPI_COMM_SELF` is too but not in a session.
pub fn alone() -> Rc<Comm> {
    of(Context::SELF, 0, Group::new(vec![Peer::me()]))
}

/// Whether the local group of an inter-communicator comes first in the order that both sides know.
pub fn is_first_side(comm: &Comm) -> bool {
    comm.group().members()[0].id() < comm.peers()[0].id()
}

/// The members of both groups of an inter-communicator.
pub fn both_groups(comm: &Comm, local_first: bool) -> Rc<Group> {
    let (local, remote) = (comm.group().members(), comm.peers());
    comm.group().derive(if local_first { [local, remote] } else { [remote, local] }.concat())
}

/// An intra-communicator of all processes of `comm`, for one collective call on `comm`.
pub fn of_everyone(comm: &Rc<Comm>) -> Rc<Comm> {
    if !comm.is_inter() {
        return comm.clone();
    }
    let everyone = both_groups(comm, is_first_side(comm));
    Comm::new(comm.next_context(), everyone, None, Errhandler::returning())
}
