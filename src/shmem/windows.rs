//! The windows over symmetric memory, each under a standing `lock_all`.
//!
//! An RDMA device pins all of a window. So the heap has windows over ever longer beginnings of it, which
//! are made as it is given out. An access takes the first that holds it, so a word's atomics all meet in one.

use super::map::{HEAP, Location, Region};
use crate::object::Comm;
use crate::rma::Win;
use crate::{Result, error};
use std::cell::RefCell;
use std::rc::Rc;

const SHORTEST_OVER_HEAP: usize = 1 << 20;

pub struct Windows {
    heap: Region,
    /// That of the variables, and then those of the heap.
    all: RefCell<Vec<Rc<Win>>>,
}

impl Windows {
    /// # Safety
    /// Both regions must stay valid until [`Windows::free`].
    pub unsafe fn new(world: &Comm, heap: Region, globals: Region) -> Result<Windows> {
        let windows = Windows { heap, all: RefCell::default() };
        windows.add(world, globals).map(|()| windows)
    }

    fn add(&self, world: &Comm, region: Region) -> Result<()> {
        // SAFETY: the promise that `new` was given.
        let window = unsafe { Win::create(world, region.start, region.len, 1, None) }?;
        window.lock_all(true)?;
        self.all.borrow_mut().push(window);
        Ok(())
    }

    /// Makes sure that a window holds the heap's first `len` bytes. It is collective.
    pub fn cover_heap(&self, world: &Comm, len: usize) -> Result<()> {
        if len == 0 || self.holding(Location { region: HEAP, offset: 0 }, len).is_ok() {
            return Ok(());
        }
        let len = len.next_power_of_two().max(SHORTEST_OVER_HEAP).min(self.heap.len);
        self.add(world, Region { len, ..self.heap })
    }

    pub fn holding(&self, Location { region, offset }: Location, len: usize) -> Result<Rc<Win>> {
        let (all, end) = (self.all.borrow(), offset + len);
        let holds = |window: &&Rc<Win>| end <= *window.size() as usize;
        let found = if region == HEAP { all[1..].iter().find(holds) } else { all.first() };
        found.cloned().ok_or_else(|| {
            error!(RmaRange, "bytes {offset}..{end} of the symmetric heap were never allocated")
        })
    }

    /// Nothing is borrowed meanwhile, since `work` may wait while another thread adds a window.
    pub fn each(&self, work: impl Fn(&Rc<Win>) -> Result<()>) -> Result<()> {
        let nth = |index: usize| self.all.borrow().get(index).cloned();
        (0..).map_while(nth).try_for_each(|window| work(&window))
    }

    pub fn free(&self) -> Result<()> {
        self.all.take().iter().try_for_each(|it| it.unlock_all().and_then(|()| it.free()))
    }
}
