//! Teams: communicators that are cut from their parent by a rule rather than by a list.

use super::assemble::of_ranks;
use super::checks::require_intra;
use crate::coll::plain;
use crate::object::Comm;
use crate::{Result, ensure};
use std::rc::Rc;

/// With equal arguments every rank reaches the same verdict on them.
fn require_same_shape(parent: &Comm, shape: [i32; 3]) -> Result<()> {
    require_intra(parent)?;
    let common =
        plain::allreduce(parent, Some(shape), |left, right| left.filter(|_| left == right))?;
    ensure!(common.is_some(), NotSame, "the ranks gave different shapes");
    Ok(())
}

/// The team of ranks `start`, `start + stride` and so on, `size` of them, in that order.
pub fn strided(parent: &Comm, start: i32, stride: i32, size: i32) -> Result<Option<Rc<Comm>>> {
    require_same_shape(parent, [start, stride, size])?;
    ensure!(size > 0, Arg, "size is {size}, but a team needs a member");
    ensure!(stride != 0 || size == 1, Arg, "a stride of 0 names rank {start} {size} times");
    let rank = |index: i32| i64::from(start) + i64::from(index) * i64::from(stride);
    let (ranks, last) = (parent.size() as i64, rank(size - 1));
    ensure!(
        [rank(0), last].iter().all(|end| (0..ranks).contains(end)),
        Arg,
        "the team would run from rank {start} to rank {last}, and the parent has {ranks} ranks"
    );
    Ok(of_ranks(parent, (0..size).map(|index| rank(index) as usize)))
}

/// The caller's row and column when the ranks fill a grid row by row.
pub fn grid(parent: &Comm, rows: i32, columns: i32) -> Result<[Rc<Comm>; 2]> {
    require_same_shape(parent, [rows, columns, 0])?;
    let size = parent.size();
    ensure!(
        rows > 0 && i64::from(rows) * i64::from(columns) == size as i64,
        Arg,
        "a grid of {rows} by {columns} does not hold exactly the parent's {size} ranks"
    );
    Ok(row_and_column(parent, columns as usize))
}

/// [`grid`] with as many rows as it takes, of which the last may be short.
pub fn rows_of(parent: &Comm, columns: i32) -> Result<[Rc<Comm>; 2]> {
    require_same_shape(parent, [0, columns, 0])?;
    ensure!(columns > 0, Arg, "a row of {columns} is not possible");
    Ok(row_and_column(parent, columns as usize))
}

fn row_and_column(parent: &Comm, columns: usize) -> [Rc<Comm>; 2] {
    let (size, column) = (parent.size(), parent.rank() % columns);
    let row_start = parent.rank() - column;
    let teams = [
        of_ranks(parent, row_start..size.min(row_start + columns)),
        of_ranks(parent, (column..size).step_by(columns)),
    ];
    teams.map(|team| team.expect("a rank is in its own row and column"))
}
