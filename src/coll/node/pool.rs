//! The shared memory that this rank lends to communicators: under 1.5 MiB, of which only what is used counts.

use crate::base::lock::Global;
use crate::transport::shm::Block;
use std::cell::{Cell, RefCell};
use std::sync::atomic::Ordering::Acquire;

/// Blocks of one size, of which only so many may be out at once.
pub struct Stock {
    len: usize,
    left: Cell<usize>,
}

// SAFETY: used only inside the engine.
pub static BOARDS: Global<Stock> =
    unsafe { Global::new(Stock { len: super::board::BOARD_LEN, left: Cell::new(56) }) };
// SAFETY: used only inside the engine.
pub static BULKS: Global<Stock> =
    unsafe { Global::new(Stock { len: super::board::BULK_LEN, left: Cell::new(3) }) };

/// A zeroed block, which goes back to its stock when dropped.
pub struct Loan {
    pub block: Block,
    stock: &'static Stock,
}

/// What a freed communicator had, until the count in its board shows that all members have left.
pub struct Retired {
    pub board: Loan,
    pub _bulk: Option<Loan>,
    pub members: u64,
}

// SAFETY: used only inside the engine.
static RETIRED: Global<RefCell<Vec<Retired>>> = unsafe { Global::new(RefCell::new(Vec::new())) };

impl Stock {
    pub fn lend(&'static self) -> Option<Loan> {
        RETIRED.borrow_mut().retain(|retired| {
            // Acquire: pairs with the Release in `Board::drop`.
            super::board::departed(&retired.board.block).load(Acquire) < retired.members
        });
        let left = self.left.get().checked_sub(1)?;
        let block = Block::pooled(self.len)?;
        self.left.set(left);
        Some(Loan { block, stock: self })
    }
}

impl Drop for Loan {
    fn drop(&mut self) {
        self.stock.left.set(self.stock.left.get() + 1);
    }
}

pub fn retire(retired: Retired) {
    RETIRED.borrow_mut().push(retired);
}
