//! The last step of every constructor: making the object, once its members and context are known.

use crate::object::{Comm, Context, Errhandler, Group};
use crate::p2p::buffered::SessionPool;
use std::rc::Rc;
use std::sync::Arc;

/// A communicator for the user, which belongs to the session that its group comes from.
pub fn assemble(
    context: Context,
    local: Rc<Group>,
    remote: Option<Rc<Group>>,
    errhandler: Arc<Errhandler>,
) -> Rc<Comm> {
    let session = local.origin().and_then(|origin| origin.clone().downcast::<SessionPool>().ok());
    let comm = Comm::new(context, local, remote, errhandler);
    if let Some(pool) = session {
        comm.extensions.insert(pool);
    }
    comm
}

/// An intra-communicator that inherits the error handler of `parent`.
pub fn child(parent: &Comm, context: Context, group: Rc<Group>) -> Rc<Comm> {
    assemble(context, group, None, parent.errhandler.borrow().clone())
}

/// The communicator of these ranks of `parent`, for a collective call in which every rank can work
/// out its own list. `None` if the caller is not on it.
pub fn of_ranks(parent: &Comm, ranks: impl IntoIterator<Item = usize>) -> Option<Rc<Comm>> {
    let members = ranks.into_iter().map(|rank| parent.group().members()[rank]);
    of_subgroup(parent, parent.next_context(), parent.group().derive(members))
}

/// Disjoint groups of one call are told apart by their first members.
pub fn of_subgroup(parent: &Comm, context: Context, group: Rc<Group>) -> Option<Rc<Comm>> {
    group.rank()?;
    let first = group.members()[0].id();
    Some(child(parent, context.derive(first.job).derive(first.rank), group))
}
