//! A reduction's operation, applied to packed bytes.

use crate::Result;
use crate::datatype::Reducer;
use std::rc::Rc;

/// Sets the value at the first address from those at the second and third.
pub type ValueFunction = dyn Fn(*mut u8, *const u8, *const u8);

#[derive(Clone)]
pub enum Reduction {
    Op(Reducer),
    /// A function of the engine, on one value of this size.
    Value(usize, Rc<ValueFunction>),
}

impl Reduction {
    /// The bytes of one element, or 1 if elements are empty.
    #[inline]
    pub fn element(&self) -> usize {
        match self {
            Reduction::Op(reducer) => reducer.element_size().max(1),
            Reduction::Value(size, _) => (*size).max(1),
        }
    }

    #[inline]
    pub fn commutes(&self) -> bool {
        matches!(self, Reduction::Op(reducer) if reducer.commutes())
    }

    /// `out = left op right`. It may run a user's function, and so release the lock.
    ///
    /// # Safety
    /// All three are valid for `len` bytes, which hold one or more whole elements. `out` is one of
    /// the operands or overlaps neither.
    #[inline]
    pub unsafe fn combine(
        &self,
        out: *mut u8,
        left: *const u8,
        right: *const u8,
        len: usize,
    ) -> Result<()> {
        match self {
            // SAFETY: the caller's promise is passed on.
            Reduction::Op(reducer) => return unsafe { reducer.combine(left, right, out, len) },
            Reduction::Value(_, function) => function(out, left, right),
        }
        Ok(())
    }
}
