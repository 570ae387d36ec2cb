//! Memory for data on its way. Some is kept for the next access, which then takes no page faults.

use crate::base::lock::Global;
use rustix::io::{Errno, Result};
use std::cell::RefCell;

/// An aggregator needs one for the image of a window and one for the ranks' parts.
const MOST_KEPT: usize = 2;
const LONGEST_KEPT: usize = 4 << 20;
// SAFETY: used only inside the engine.
static KEPT: Global<RefCell<Vec<Vec<u8>>>> = unsafe { Global::new(RefCell::new(Vec::new())) };

#[derive(Default)]
pub(super) struct Scratch(Vec<u8>);

impl Scratch {
    /// Its first `len` bytes. They move only if it has to grow.
    pub fn room(&mut self, len: usize) -> Result<&mut [u8]> {
        if self.0.capacity() == 0 && len > 0 {
            self.0 = KEPT.borrow_mut().pop().unwrap_or_default();
        }
        self.0.try_reserve_exact(len.saturating_sub(self.0.len())).map_err(|_| Errno::NOMEM)?;
        self.0.resize(len.max(self.0.len()), 0);
        Ok(&mut self.0[..len])
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        if (1..=LONGEST_KEPT).contains(&self.0.capacity()) && KEPT.borrow().len() < MOST_KEPT {
            KEPT.borrow_mut().push(std::mem::take(&mut self.0));
        }
    }
}
