//! Waiting for, and testing, this PE's own symmetric variables.

use super::runtime::{Runtime, bytes_of};
use crate::base::lock::Global;
use crate::progress::{self, Awaited};
use crate::{Result, ensure};
use std::cell::Cell;
use std::cmp::Ordering;
use std::sync::atomic::Ordering::Acquire;
use std::sync::atomic::{AtomicU16, AtomicU32, AtomicU64};

/// The outcomes of comparing a variable with its value that satisfy the condition.
pub type Comparison = fn(Ordering) -> bool;

/// Conditions on integers of 2, 4 or 8 bytes.
pub struct Conditions<'a> {
    pub variables: *const u8,
    pub count: usize,
    pub width: usize,
    pub is_signed: bool,
    pub comparison: Comparison,
    /// One for each variable if `is_vector`, and otherwise one for all.
    pub values: *const u8,
    pub is_vector: bool,
    /// A variable with a status other than 0 is left out.
    pub status: Option<&'a [i32]>,
}

/// Checked conditions.
pub struct Watch<'a> {
    conditions: Conditions<'a>,
    blocks: bool,
}

impl<'a> Conditions<'a> {
    /// Unless it `blocks`, each question is answered after one pass of progress.
    ///
    /// # Safety
    /// The values must be readable and aligned while the result lives.
    pub unsafe fn watch(self, blocks: bool) -> Result<Watch<'a>> {
        let (map, address, width) = (&Runtime::get()?.map, self.variables, self.width);
        if self.count > 0 {
            map.locate(address, bytes_of(self.count, width)?)?;
            let is_aligned = address.addr() & (width - 1) == 0;
            ensure!(is_aligned, Arg, "the address {address:p} is no multiple of {width}");
            ensure!(!self.values.is_null(), Arg, "cmp_values is NULL");
        }
        Ok(Watch { conditions: self, blocks })
    }

    #[inline(always)]
    fn read(&self, array: *const u8, index: usize) -> u64 {
        let at = array.wrapping_add(index * self.width).cast_mut();
        // SAFETY: `watch` checked the variables, and its caller vouched for the values.
        unsafe {
            match self.width {
                8 => AtomicU64::from_ptr(at.cast()).load(Acquire),
                4 => AtomicU32::from_ptr(at.cast()).load(Acquire).into(),
                _ => AtomicU16::from_ptr(at.cast()).load(Acquire).into(),
            }
        }
    }

    /// The variable's bits, if they satisfy its condition.
    #[inline(always)]
    fn satisfying(&self, index: usize) -> Option<u64> {
        let found = self.read(self.variables, index);
        let value = self.read(self.values, if self.is_vector { index } else { 0 });
        // With the sign bit flipped, signed numbers are in the order of their bits.
        let sign = u64::from(self.is_signed) << (8 * self.width - 1);
        (self.comparison)((found ^ sign).cmp(&(value ^ sign))).then_some(found)
    }

    #[inline(always)]
    fn includes(&self, index: usize) -> bool {
        self.status.is_none_or(|status| status[index] == 0)
    }

    fn is_empty(&self) -> bool {
        !(0..self.count).any(|index| self.includes(index))
    }

    #[inline(always)]
    fn is_met(&self, index: usize) -> bool {
        self.includes(index) && self.satisfying(index).is_some()
    }
}

impl Watch<'_> {
    #[inline(always)]
    fn until(&self, mut done: impl FnMut() -> bool) -> bool {
        if !self.blocks {
            return done() || progress::poll(done);
        }
        let world =
            || Runtime::get().map_or(Awaited::Transfers, |it| Awaited::Group(it.world.context()));
        progress::wait_for_store(world, done);
        true
    }

    /// Whether each condition has been seen to hold.
    pub fn all(&self) -> bool {
        let (conditions, mut next) = (&self.conditions, 0);
        self.until(|| {
            while next < conditions.count && (!conditions.includes(next) || conditions.is_met(next))
            {
                next += 1;
            }
            next == conditions.count
        })
    }

    /// The value with which the first variable satisfied its condition.
    pub fn value(&self) -> Option<u64> {
        let mut found = None;
        self.until(|| {
            found = found.or_else(|| self.conditions.satisfying(0));
            found.is_some()
        });
        found
    }

    /// One that holds. The search starts at a different place each time, so that none is starved.
    pub fn any(&self) -> Option<usize> {
        // SAFETY: used only inside the engine.
        static TURN: Global<Cell<u32>> = unsafe { Global::new(Cell::new(0)) };
        const GOLDEN_STEP: u32 = 0x9e37_79b9;
        let (conditions, mut found) = (&self.conditions, None);
        let turn = TURN.replace(TURN.get().wrapping_add(GOLDEN_STEP));
        let first = ((u128::from(turn) * conditions.count as u128) >> 32) as usize;
        if !conditions.is_empty() {
            self.until(|| {
                let mut order = (first..conditions.count).chain(0..first);
                found = found.or_else(|| order.find(|&index| conditions.is_met(index)));
                found.is_some()
            });
        }
        found
    }

    /// Lists those that hold, and counts them. `indices` has room for all.
    pub fn some(&self, indices: &mut [usize]) -> usize {
        let (conditions, mut found) = (&self.conditions, 0);
        if !conditions.is_empty() {
            self.until(|| {
                if found == 0 {
                    for index in (0..conditions.count).filter(|&index| conditions.is_met(index)) {
                        indices[found] = index;
                        found += 1;
                    }
                }
                found > 0
            });
        }
        found
    }
}
