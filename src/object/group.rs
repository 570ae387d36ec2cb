//! Groups: ordered sets of processes (MPI 5.0, section 7.2.1).

use super::{Extensions, Handle, Identity, Object};
use crate::Class;
use crate::base::Map;
use crate::transport::Peer;
use std::any::Any;
use std::cell::OnceCell;
use std::rc::Rc;

/// Up to this size a search of the members is faster than a map.
const SMALL: usize = 32;

#[derive(Debug, Default)]
pub struct Group {
    identity: Identity,
    members: Box<[Peer]>,
    own_rank: Option<usize>,
    ranks: OnceCell<Box<Map<Peer, usize>>>,
    /// What a session hands down to everything that is derived from its process sets.
    origin: Option<Rc<dyn Any>>,
    /// What higher layers work out from the members, once for all communicators of the group.
    pub extensions: Extensions,
}

impl Group {
    pub const EMPTY: Handle = Handle::predefined(0);

    /// The group of `members`, which is the predefined empty one if there are none.
    pub fn new(members: Vec<Peer>) -> Rc<Group> {
        Group::with_origin(members, None)
    }

    pub fn with_origin(members: Vec<Peer>, origin: Option<Rc<dyn Any>>) -> Rc<Group> {
        if members.is_empty() {
            return Group::lookup(Group::EMPTY).expect("the empty group always exists");
        }
        let own_rank = members.iter().position(|&peer| peer == Peer::me());
        Rc::new(Group { members: members.into(), own_rank, origin, ..Group::default() })
    }

    /// A group of `members` that belongs to the same session as this one.
    pub fn derive(&self, members: impl IntoIterator<Item = Peer>) -> Rc<Group> {
        Group::with_origin(members.into_iter().collect(), self.origin.clone())
    }

    pub fn origin(&self) -> Option<&Rc<dyn Any>> {
        self.origin.as_ref()
    }

    #[inline(always)]
    pub fn members(&self) -> &[Peer] {
        &self.members
    }

    #[inline(always)]
    pub fn size(&self) -> usize {
        self.members.len()
    }

    /// The calling process's rank, if it is a member.
    pub fn rank(&self) -> Option<usize> {
        self.own_rank
    }

    pub fn rank_of(&self, peer: Peer) -> Option<usize> {
        if self.size() <= SMALL {
            return self.members.iter().position(|&member| member == peer);
        }
        let index = || Box::new(self.members.iter().copied().zip(0..).collect());
        self.ranks.get_or_init(index).get(&peer).copied()
    }

    pub fn contains(&self, peer: Peer) -> bool {
        self.rank_of(peer).is_some()
    }
}

impl Object for Group {
    const NOUN: &'static str = "group";
    const CLASS: Class = Class::Group;
    const PREDEFINED: usize = 1;
    crate::object_table!(Group);

    fn predefined(_index: usize) -> Option<Rc<Group>> {
        Some(Rc::default())
    }
}
