//! Allocations whose size the program chose, which fail with `MPI_ERR_NO_MEM` and end nothing.

use crate::{Result, error};
use std::fmt::Display;

/// Makes room for `more` values. `what` names them, in the plural.
#[inline]
pub fn reserve<T>(values: &mut Vec<T>, more: usize, what: impl Display + Copy) -> Result<()> {
    let count = values.len().saturating_add(more);
    values.try_reserve(more).map_err(|_| error!(NoMem, "no memory for {count} {what}"))
}

/// An empty vector with room for `count` values.
pub fn with_capacity<T>(count: usize, what: impl Display + Copy) -> Result<Vec<T>> {
    let mut values = Vec::new();
    reserve(&mut values, count, what).map(|()| values)
}

/// The values of an iterator, which should know their number.
pub fn collect<T>(values: impl Iterator<Item = T>, what: impl Display + Copy) -> Result<Vec<T>> {
    let mut all = with_capacity(values.size_hint().0, what)?;
    for value in values {
        reserve(&mut all, 1, what)?;
        all.push(value);
    }
    Ok(all)
}

/// `count` copies of `value`.
pub fn filled<T: Clone>(value: T, count: usize, what: impl Display + Copy) -> Result<Vec<T>> {
    let mut values = with_capacity(count, what)?;
    values.resize(count, value);
    Ok(values)
}
