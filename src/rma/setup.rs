//! What the ranks of a window settle when they make it.

use super::hints::Hints;
use super::memory::Allocation;
use super::registered::Registered;
use crate::object::Comm;
use crate::transport::{Block, BlockAddress};
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flavor {
    Create,
    Allocate,
    Shared,
    Dynamic,
}

/// What a rank tells the others when the window is made.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Descriptor {
    /// In the rank's own address space.
    pub base: usize,
    pub size: usize,
    pub disp_unit: usize,
    pub is_dynamic: bool,
    /// Present if its node can map the memory.
    pub memory: Option<BlockAddress>,
    pub control: BlockAddress,
    /// The address of the control block, if the rank has registered it and its memory.
    pub registered_control: Option<usize>,
    pub wants_network_atomics: bool,
    pub thread_bell: BlockAddress,
    pub mailbox: Option<BlockAddress>,
}

impl Descriptor {
    /// Whether the rank has, or may attach, memory that its node cannot map.
    pub fn is_private(&self) -> bool {
        self.is_dynamic || self.size > 0 && self.memory.is_none()
    }
}

pub(super) struct Setup {
    pub flavor: Flavor,
    /// A private communicator of the window's ranks.
    pub comm: Rc<Comm>,
    pub hints: Hints,
    pub descriptors: Vec<Descriptor>,
    /// The ranks' memory in one piece, if it is a contiguous shared window.
    pub whole: Option<Block>,
    /// Whether all ranks can reach all private memory on their node through the kernel.
    pub single_copy: bool,
    pub spans_nodes: bool,
    /// Whether this rank uses RDMA on those that have registered their memory.
    pub uses_rdma: bool,
    /// Each rank's encoded keys, if any has some.
    pub keys: Vec<Vec<u8>>,
    /// Whether accumulates are made atomic by the network, and not by the guard.
    pub has_network_atomics: bool,
    /// It ends before the memory does.
    pub registered: RefCell<Option<Registered>>,
    pub _control: Block,
    pub _memory: Option<Rc<Allocation>>,
}
