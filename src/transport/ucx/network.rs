//! The worker while it runs, and what all endpoints share.

use super::address::WorkerAddress;
use super::progress_thread::ProgressThread;
use super::setup::Opened;
use super::worker::Worker;
use crate::Result;
use crate::transport::doorbell;
use std::cell::{Cell, Ref, RefCell};

pub struct Network {
    is_up: Cell<bool>,
    running: RefCell<Option<(ProgressThread, WorkerAddress)>>,
    /// Bytes of our frames that UCX holds.
    pub held: Cell<usize>,
    /// Accesses to registered memory that have not ended.
    pub accesses: Cell<usize>,
    /// Looks in a row that found nothing.
    pub empty_looks: Cell<u32>,
}

impl Network {
    pub const fn new() -> Network {
        Network {
            is_up: Cell::new(false),
            running: RefCell::new(None),
            held: Cell::new(0),
            accesses: Cell::new(0),
            empty_looks: Cell::new(0),
        }
    }

    #[inline(always)]
    pub fn is_up(&self) -> bool {
        self.is_up.get()
    }

    pub fn bring_up(&self, opened: Opened) -> Result<()> {
        let address = WorkerAddress::own(opened.address, opened.added_tcp);
        self.running.replace(Some((ProgressThread::start(opened.worker, doorbell())?, address)));
        self.is_up.set(true);
        // Threads that went to sleep before now are not watching the network.
        doorbell().ring();
        Ok(())
    }

    pub fn take_down(&self) -> Worker {
        self.is_up.set(false);
        self.running.take().expect("the network was up").0.into_worker()
    }

    pub fn thread(&self) -> Ref<'_, ProgressThread> {
        Ref::map(self.running.borrow(), |running| &running.as_ref().expect("the network is up").0)
    }

    pub fn address(&self) -> Ref<'_, WorkerAddress> {
        Ref::map(self.running.borrow(), |running| &running.as_ref().expect("the network is up").1)
    }

    pub fn expect_traffic(&self) {
        self.empty_looks.set(0);
    }
}
