//! The window object.

use super::deferred::Deferred;
use super::epoch::{Epoch, Exposure};
use super::setup::{Flavor, Setup};
use super::target::{Hold, Target};
use crate::object::{
    Attributes, Channel, Comm, Context, Errhandler, Group, Identity, Info, Object,
};
use crate::progress;
use crate::progress::Envelope;
use crate::{Class, Error, Result, ensure, error};
use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

pub struct Win {
    identity: Identity,
    pub name: RefCell<String>,
    pub errhandler: RefCell<Arc<Errhandler>>,
    pub attributes: Attributes,
    pub(super) setup: Setup,
    /// By rank, made on first use.
    targets: Box<[OnceCell<Rc<Target>>]>,
    size: isize,
    disp_unit: i32,
    pub(super) epoch: Cell<Epoch>,
    /// Whether the open `MPI_Win_lock_all` takes no locks.
    pub(super) locks_all_by_promise: Cell<bool>,
    pub(super) exposure: Exposure,
    /// The targets that have been sent operations since everything was last complete.
    pub(super) in_use: RefCell<Vec<Rc<Target>>>,
    /// The targets whose progress thread may have to be woken.
    pub(super) unanswered: RefCell<Vec<Rc<Target>>>,
    pub(super) deferred: Deferred,
    /// An access that a target refused, for the next synchronisation to report.
    pub(super) refusal: RefCell<Option<Error>>,
    /// Whether progress attends to the window.
    pub(super) is_scheduled: Cell<bool>,
}

impl Win {
    pub(super) fn new(setup: Setup) -> Rc<Win> {
        let own = setup.descriptors[setup.comm.rank()];
        Rc::new(Win {
            identity: Identity::default(),
            name: RefCell::default(),
            errhandler: RefCell::new(Errhandler::fatal()),
            attributes: Attributes::default(),
            targets: setup.descriptors.iter().map(|_| OnceCell::new()).collect(),
            setup,
            size: own.size as isize,
            disp_unit: own.disp_unit.try_into().unwrap_or(i32::MAX),
            epoch: Cell::default(),
            locks_all_by_promise: Cell::new(false),
            exposure: Exposure::default(),
            in_use: RefCell::default(),
            unanswered: RefCell::default(),
            deferred: Deferred::default(),
            refusal: RefCell::default(),
            is_scheduled: Cell::new(false),
        })
    }

    pub fn flavor(&self) -> Flavor {
        self.setup.flavor
    }

    pub fn base(&self) -> *mut u8 {
        self.setup.descriptors[self.rank()].base as *mut u8
    }

    /// Like the next, it stays at one address, as the predefined attribute must.
    pub fn size(&self) -> &isize {
        &self.size
    }

    pub fn disp_unit(&self) -> &i32 {
        &self.disp_unit
    }

    /// The private communicator of its ranks.
    pub fn comm(&self) -> &Rc<Comm> {
        &self.setup.comm
    }

    pub fn group(&self) -> &Rc<Group> {
        self.setup.comm.group()
    }

    pub fn info(&self) -> Info {
        self.setup.hints.to_info()
    }

    #[inline(always)]
    pub(super) fn rank(&self) -> usize {
        self.setup.comm.rank()
    }

    pub(super) fn context(&self) -> Context {
        self.setup.comm.context().on(Channel::Service)
    }

    pub(super) fn envelope(&self, source: usize, tag: i32) -> Envelope {
        Envelope { context: self.context(), source: source as i32, tag }
    }

    #[inline(always)]
    pub(super) fn target(&self, rank: usize) -> Result<&Rc<Target>> {
        match self.known_target(rank) {
            Some(target) => Ok(target),
            None => self.meet(rank),
        }
    }

    #[inline(always)]
    pub(super) fn known_target(&self, rank: usize) -> Option<&Rc<Target>> {
        self.targets.get(rank)?.get()
    }

    #[cold]
    fn meet(&self, rank: usize) -> Result<&Rc<Target>> {
        let size = self.targets.len();
        ensure!(rank < size, Rank, "rank {rank} is not among the window's {size} ranks");
        let target = Target::open(&self.setup, rank)?;
        Ok(self.targets[rank].get_or_init(|| Rc::new(target)))
    }

    pub(super) fn known_targets(&self) -> impl Iterator<Item = &Rc<Target>> {
        self.targets.iter().filter_map(OnceCell::get)
    }

    pub(super) fn own(&self) -> &Rc<Target> {
        self.targets[self.rank()].get().expect("a window meets its own rank when it is made")
    }

    /// The size, displacement unit and local address of a rank's memory, or for `None` of the first
    /// that has any. Memory that cannot be mapped has size 0.
    pub fn shared_query(&self, rank: Option<usize>) -> Result<(usize, isize, *mut u8)> {
        ensure!(
            self.flavor() != Flavor::Dynamic,
            RmaFlavor,
            "a dynamic window has no base to share"
        );
        let has_memory = |&rank: &usize| self.setup.descriptors[rank].size > 0;
        let rank = rank.or_else(|| (0..self.targets.len()).find(has_memory)).unwrap_or(0);
        let Target { descriptor, mapped, .. } = &**self.target(rank)?;
        let (size, base) = mapped.map_or((0, std::ptr::null_mut()), |base| (descriptor.size, base));
        Ok((size, descriptor.disp_unit as isize, base))
    }

    pub fn attach(&self, base: *const u8, len: usize) -> Result<()> {
        let own = self.own_if_dynamic()?;
        own.attached.attach(
            &own.control().attached,
            base.addr(),
            len,
            &self.errhandler.borrow(),
        )?;
        if let Some(registered) = &mut *self.setup.registered.borrow_mut() {
            // SAFETY: the standard obliges the caller to keep the memory while it is attached.
            unsafe { registered.attach(own.key_table(), base.addr() as *const u8, len) };
        }
        Ok(())
    }

    pub fn detach(&self, base: *const u8) -> Result<()> {
        let own = self.own_if_dynamic()?;
        own.attached.detach(&own.control().attached, base.addr())?;
        if let Some(registered) = &mut *self.setup.registered.borrow_mut() {
            registered.detach(own.key_table(), base);
        }
        Ok(())
    }

    fn own_if_dynamic(&self) -> Result<&Target> {
        let is_dynamic = self.flavor() == Flavor::Dynamic;
        ensure!(is_dynamic, RmaFlavor, "the window was not made by MPI_Win_create_dynamic");
        Ok(self.own())
    }

    /// Whether an epoch lets this process access `target` with no further step.
    #[inline(always)]
    pub(super) fn may_access(&self, target: &Target) -> bool {
        // A lock is held only in a passive epoch.
        matches!(target.hold.get(), Hold::Held(_) | Hold::Promised)
            || match self.epoch.get() {
                Epoch::LockAll => self.locks_all_by_promise.get(),
                Epoch::Fence => true,
                _ => target.is_started.get(),
            }
    }

    /// Fails if an access epoch is open.
    pub(super) fn check_no_access(&self) -> Result<()> {
        let (epoch, end) = match self.epoch.get() {
            Epoch::None | Epoch::AfterFence => return Ok(()),
            Epoch::Fence => ("MPI_Win_fence, with operations in it,", "MPI_Win_fence"),
            Epoch::Start => ("MPI_Win_start", "MPI_Win_complete"),
            Epoch::Locks(_) => ("MPI_Win_lock", "MPI_Win_unlock"),
            Epoch::LockAll => ("MPI_Win_lock_all", "MPI_Win_unlock_all"),
        };
        Err(error!(RmaSync, "an epoch of {epoch} is still open on this window")
            .with_hint(format!("end it with {end} first")))
    }

    /// For a fence or `MPI_Win_free`, which Open MPI allows under a lock.
    pub(super) fn check_no_access_but_locks(&self) -> Result<()> {
        self.check_no_access().or_else(|open| match self.epoch.get().is_passive() {
            true => self.errhandler.borrow().tolerate(open),
            false => Err(open),
        })
    }

    pub(super) fn report_refusal(&self) -> Result<()> {
        self.refusal.take().map_or(Ok(()), Err)
    }

    /// Has progress attend to the window until no work is deferred and no target unanswered.
    pub(super) fn schedule(self: &Rc<Self>) {
        if !self.is_scheduled.replace(true) {
            progress::spawn(self.clone());
        }
    }
}

impl Object for Win {
    const NOUN: &'static str = "window";
    const CLASS: Class = Class::Win;
    crate::object_table!(Win);
}
