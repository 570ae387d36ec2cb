//! Teams, an extension: communicators that are cut from their parent by a stride or as a grid.

use super::construct;
use crate::ffi::prelude::*;
use stride::comm::teams;

#[mpi]
fn MPIX_Comm_split_strided(
    parent: Comm,
    start: Int,
    stride: Int,
    size: Int,
    team: Out<Comm>,
) -> Result<()> {
    construct(&team, || teams::strided(&parent, start, stride, size))
}

#[mpi]
fn MPIX_Comm_split_2d(
    parent: Comm,
    rows: Int,
    columns: Int,
    row_team: Out<Comm>,
    column_team: Out<Comm>,
) -> Result<()> {
    row_team.clear();
    column_team.clear();
    let [row, column] = teams::grid(&parent, rows, columns)?;
    row_team.set(row)?;
    column_team.set(column)
}
