//! The virtual communication interface: everything that moving messages changes. There is one.
//!
//! `p2p`, `transport::shm` and `transport::ucx` each keep their part of it in a `State` of their own.

use super::request::Slots;
use super::sleepers::Sleepers;
use super::{Protocol, Task};
use crate::base::lock::Global;
use std::cell::{Cell, OnceCell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

pub(super) const COUNTERS: usize = 8;

pub struct Vci {
    /// The match queues and connections, whose types belong to `p2p`.
    protocol: OnceCell<&'static dyn Protocol>,
    pub(super) requests: RefCell<Slots>,
    pub(super) tasks: RefCell<VecDeque<Rc<dyn Task>>>,
    pub(super) sleepers: RefCell<Sleepers>,
    /// Counts the passes of waits and polls.
    pub(super) passes: Cell<u32>,
    /// Counts the changes that a task or a thread may be waiting for.
    pub(super) events: Cell<u64>,
    /// Whether there may be a task, or work for [`Protocol::flush`].
    pub(super) has_deferred_work: Cell<bool>,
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
    /// The values of `counters`.
    pub(super) counts: [Cell<u64>; COUNTERS],
}

// SAFETY: used only inside the engine.
static VCI: Global<Vci> = unsafe {
    Global::new(Vci {
        protocol: OnceCell::new(),
        requests: RefCell::new(Slots::new()),
        tasks: RefCell::new(VecDeque::new()),
        sleepers: RefCell::new(Sleepers::new()),
        passes: Cell::new(0),
        events: Cell::new(0),
        has_deferred_work: Cell::new(false),
        fast_calls: Cell::new(0),
        idle_polls: Cell::new(0),
        empty_yields: Cell::new(0),
        busy_yields: Cell::new(0),
        store_waiters: Cell::new(0),
        counts: [const { Cell::new(0) }; COUNTERS],
    })
};

#[inline(always)]
pub fn vci() -> &'static Vci {
    &VCI
}

impl Vci {
    pub fn start(&self, protocol: &'static dyn Protocol) {
        self.protocol.get_or_init(|| protocol);
    }

    #[inline(always)]
    pub(super) fn protocol(&self) -> &'static dyn Protocol {
        *self.protocol.get().expect("nothing waits before MPI has started")
    }
}
