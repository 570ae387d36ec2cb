//! The communicator object. `crate::comm` holds the constructors that communicate.

use super::{Attributes, Context, Errhandler, Extensions, Group, Handle, Identity, Info, Object};
use crate::Class;
use crate::transport::Peer;
use std::any::Any;
use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

#[derive(Debug)]
pub struct Comm {
    identity: Identity,
    context: Context,
    rank: usize,
    local: Rc<Group>,
    /// The group that ranks in a send or receive refer to: the remote one, else `local`.
    addressed: Rc<Group>,
    inter: bool,
    children: Cell<u64>,
    pub name: RefCell<String>,
    pub errhandler: RefCell<Arc<Errhandler>>,
    pub attributes: Attributes,
    pub hints: Info,
    pub extensions: Extensions,
    /// The state of its collectives, which is wanted too often to search the extensions.
    pub collectives: OnceCell<Box<dyn Any>>,
}

impl Comm {
    pub const WORLD: Handle = Handle::predefined(0);
    pub const SELF: Handle = Handle::predefined(1);

    /// An inter-communicator if there is a `remote` group. The caller must be in `local`.
    pub fn new(
        context: Context,
        local: Rc<Group>,
        remote: Option<Rc<Group>>,
        errhandler: Arc<Errhandler>,
    ) -> Rc<Comm> {
        Rc::new(Comm {
            identity: Identity::default(),
            context,
            rank: local.rank().expect("a process makes only communicators that it is in"),
            inter: remote.is_some(),
            addressed: remote.unwrap_or_else(|| local.clone()),
            local,
            children: Cell::new(0),
            name: RefCell::default(),
            errhandler: RefCell::new(errhandler),
            attributes: Attributes::default(),
            hints: Info::default(),
            extensions: Extensions::default(),
            collectives: OnceCell::new(),
        })
    }

    /// The same processes in a fresh context, with nothing else inherited but the error handler.
    /// Collective in order, though it sends nothing.
    pub fn private_copy(&self) -> Rc<Comm> {
        let errhandler = self.errhandler.borrow().clone();
        Comm::new(self.next_context(), self.local.clone(), self.remote_group().cloned(), errhandler)
    }

    /// A fresh context. All ranks get the same one, as they call constructors in the same order.
    pub fn next_context(&self) -> Context {
        self.context.derive(self.children.replace(self.children.get() + 1))
    }

    #[inline(always)]
    pub fn context(&self) -> Context {
        self.context
    }

    #[inline(always)]
    pub fn rank(&self) -> usize {
        self.rank
    }

    /// The size of the local group.
    #[inline(always)]
    pub fn size(&self) -> usize {
        self.local.size()
    }

    #[inline(always)]
    pub fn is_inter(&self) -> bool {
        self.inter
    }

    pub fn group(&self) -> &Rc<Group> {
        &self.local
    }

    pub fn remote_group(&self) -> Option<&Rc<Group>> {
        self.inter.then_some(&self.addressed)
    }

    /// The processes that a destination or source rank indexes.
    #[inline(always)]
    pub fn peers(&self) -> &[Peer] {
        self.addressed.members()
    }
}

impl Object for Comm {
    const NOUN: &'static str = "communicator";
    const CLASS: Class = Class::Comm;
    const PREDEFINED: usize = 2;
    crate::object_table!(Comm);
}
