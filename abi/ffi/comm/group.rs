//! Groups (MPI 5.0, section 7.3).

use crate::ffi::prelude::*;
use stride::comm::group::{self, Likeness};

pub(super) fn code_of_likeness(likeness: Likeness) -> c_int {
    match likeness {
        Likeness::Identical => MPI_IDENT,
        Likeness::Congruent => MPI_CONGRUENT,
        Likeness::Similar => MPI_SIMILAR,
        Likeness::Unequal => MPI_UNEQUAL,
    }
}

#[mpi]
fn MPI_Group_size(group: Group, size: Out<Natural>) -> Result<()> {
    size.set(group.size())
}

#[mpi]
fn MPI_Group_rank(group: Group, rank: Out<Maybe<Member>>) -> Result<()> {
    rank.set(group.rank())
}

#[mpi]
fn MPI_Group_translate_ranks(
    group1: Group,
    n: Natural,
    ranks1: Array<Rank>,
    group2: Group,
    ranks2: OutArray<Int>,
) -> Result<()> {
    (0..n).try_for_each(|index| {
        let Some(rank) = ranks1.get(index)? else { return ranks2.set(index, MPI_PROC_NULL) };
        let translated = group2.rank_of(group::member(&group1, rank)?);
        ranks2.set(index, translated.map_or(MPI_UNDEFINED, |rank| rank as c_int))
    })
}

#[mpi]
fn MPI_Group_compare(group1: Group, group2: Group, result: Out<Int>) -> Result<()> {
    result.set(code_of_likeness(group::compare(&group1, &group2)))
}

#[mpi]
fn MPI_Group_union(group1: Group, group2: Group, newgroup: Out<Group>) -> Result<()> {
    newgroup.set(group::union(&group1, &group2))
}

#[mpi]
fn MPI_Group_intersection(group1: Group, group2: Group, newgroup: Out<Group>) -> Result<()> {
    newgroup.set(group::intersection(&group1, &group2))
}

#[mpi]
fn MPI_Group_difference(group1: Group, group2: Group, newgroup: Out<Group>) -> Result<()> {
    newgroup.set(group::difference(&group1, &group2))
}

/// Reads ranks that must be distinct, so that a wild `n` is caught before the array is touched.
fn distinct(group: &Group, n: usize, ranks: &Array<Member>) -> Result<Vec<usize>> {
    ensure!(n <= group.size(), Arg, "n is {n}, but the group has {} ranks", group.size());
    ranks.read(n)
}

#[mpi]
fn MPI_Group_incl(
    group: Group,
    n: Natural,
    ranks: Array<Member>,
    newgroup: Out<Group>,
) -> Result<()> {
    newgroup.set(group::include(&group, &distinct(&group, n, &ranks)?)?)
}

#[mpi]
fn MPI_Group_excl(
    group: Group,
    n: Natural,
    ranks: Array<Member>,
    newgroup: Out<Group>,
) -> Result<()> {
    newgroup.set(group::exclude(&group, &distinct(&group, n, &ranks)?)?)
}

#[mpi]
fn MPI_Group_range_incl(
    group: Group,
    n: Natural,
    ranges: InOutArray<RankRange>,
    newgroup: Out<Group>,
) -> Result<()> {
    newgroup.set(group::include(&group, &group::expand_ranges(&group, &ranges.read(n)?)?)?)
}

#[mpi]
fn MPI_Group_range_excl(
    group: Group,
    n: Natural,
    ranges: InOutArray<RankRange>,
    newgroup: Out<Group>,
) -> Result<()> {
    newgroup.set(group::exclude(&group, &group::expand_ranges(&group, &ranges.read(n)?)?)?)
}

#[mpi]
fn MPI_Group_free(group: InOut<Group>) -> Result<()> {
    group.get()?.release();
    group.clear();
    Ok(())
}
