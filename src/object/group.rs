//! Groups: ordered sets of processes (MPI 5.0, section 7.2.1).

use super::{Handle, Identity, Object};
use crate::Class;
use crate::transport::Peer;
use std::rc::Rc;

#[derive(Debug)]
pub struct Group {
    identity: Identity,
    members: Box<[Peer]>,
    own_rank: Option<usize>,
}

impl Group {
    pub const EMPTY: Handle = Handle::predefined(0);

    /// The group of `members`, which is the predefined empty one if there are none.
    pub fn new(members: Vec<Peer>) -> Rc<Group> {
        if members.is_empty() {
            return Group::lookup(Group::EMPTY).expect("the empty group always exists");
        }
        let own_rank = members.iter().position(|&peer| peer == Peer::me());
        Rc::new(Group { identity: Identity::default(), members: members.into(), own_rank })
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
}

impl Object for Group {
    const NOUN: &'static str = "group";
    const CLASS: Class = Class::Group;
    const PREDEFINED: usize = 1;
    crate::object_table!(Group);

    fn predefined(_index: usize) -> Option<Rc<Group>> {
        Some(Rc::new(Group { identity: Identity::default(), members: [].into(), own_rank: None }))
    }
}
