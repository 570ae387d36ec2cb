//! What progress keeps for the process, and for each VCI.

use super::request::{FreeList, Slots};
use super::sleepers::Sleepers;
use super::{Protocol, Task};
use crate::Result;
use crate::base::lock::Global;
use crate::base::vci_lock::VCIS;
use crossbeam_utils::CachePadded;
use std::cell::{Cell, OnceCell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

pub(super) const COUNTERS: usize = 8;

/// A virtual communication interface: what a thread may change under a lock of `vci_lock`. A
/// context picks one. Its match queues and rings are `p2p`'s.
pub(super) struct Vci {
    pub free_requests: FreeList,
    /// Counts the calls that have held this lock alone.
    pub calls: Cell<u32>,
    /// Its share of the values of `counters`.
    pub counts: [Cell<u64>; COUNTERS],
}

pub struct State {
    pub(super) vcis: [CachePadded<Vci>; VCIS],
    /// The match queues and connections, whose types belong to `p2p`.
    protocol: OnceCell<&'static dyn Protocol>,
    pub(super) requests: Slots,
    pub(super) tasks: RefCell<VecDeque<Rc<dyn Task>>>,
    pub(super) sleepers: RefCell<Sleepers>,
    /// Counts the passes of waits and polls.
    pub(super) passes: Cell<u32>,
    /// Counts the changes that a task or a thread may be waiting for.
    pub(super) events: Cell<u64>,
    /// Whether there may be a task, or work for [`Protocol::flush`].
    pub(super) has_deferred_work: Cell<bool>,
    /// Whether there may be the latter.
    pub(super) has_protocol_work: Cell<bool>,
    /// Counts the calls that ended without a pass of progress.
    pub(super) fast_calls: Cell<u32>,
    /// Polls in a row that found nothing.
    pub(super) idle_polls: Cell<u32>,
    /// Yields in a row that let nobody else run.
    pub(super) empty_yields: Cell<u32>,
    /// Counts the others.
    pub(super) busy_yields: Cell<u32>,
    /// The threads that wait for a store which may ring no doorbell.
    pub(super) store_waiters: Cell<u32>,
}

// SAFETY: used only inside the engine.
static STATE: Global<State> = unsafe {
    Global::new(State {
        vcis: [const {
            CachePadded::new(Vci {
                free_requests: FreeList::new(),
                calls: Cell::new(0),
                counts: [const { Cell::new(0) }; COUNTERS],
            })
        }; VCIS],
        protocol: OnceCell::new(),
        requests: Slots::new(),
        tasks: RefCell::new(VecDeque::new()),
        sleepers: RefCell::new(Sleepers::new()),
        passes: Cell::new(0),
        events: Cell::new(0),
        has_deferred_work: Cell::new(false),
        has_protocol_work: Cell::new(false),
        fast_calls: Cell::new(0),
        idle_polls: Cell::new(0),
        empty_yields: Cell::new(0),
        busy_yields: Cell::new(0),
        store_waiters: Cell::new(0),
    })
};

#[inline(always)]
pub fn state() -> &'static State {
    &STATE
}

impl State {
    pub fn start(&self, protocol: &'static dyn Protocol) -> Result<()> {
        self.protocol.get_or_init(|| protocol);
        self.requests.grow(&self.vcis[0].free_requests, 0)
    }

    #[inline(always)]
    pub(super) fn protocol(&self) -> &'static dyn Protocol {
        *self.protocol.get().expect("nothing waits before MPI has started")
    }
}
