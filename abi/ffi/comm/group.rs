//! Groups (MPI 5.0, section 7.3).

use crate::ffi::prelude::*;

#[mpi]
fn MPI_Group_compare(group1: Group, group2: Group, result: Out<Int>) -> Result<()>;

#[mpi]
fn MPI_Group_difference(group1: Group, group2: Group, newgroup: Out<Group>) -> Result<()>;

#[mpi]
fn MPI_Group_excl(
    group: Group,
    n: Natural,
    ranks: Array<Member>,
    newgroup: Out<Group>,
) -> Result<()>;

#[mpi]
fn MPI_Group_free(group: InOut<Group>) -> Result<()>;

#[mpi]
fn MPI_Group_incl(
    group: Group,
    n: Natural,
    ranks: Array<Member>,
    newgroup: Out<Group>,
) -> Result<()>;

#[mpi]
fn MPI_Group_intersection(group1: Group, group2: Group, newgroup: Out<Group>) -> Result<()>;

#[mpi]
fn MPI_Group_range_excl(
    group: Group,
    n: Natural,
    ranges: InOutArray<RankRange>,
    newgroup: Out<Group>,
) -> Result<()>;

#[mpi]
fn MPI_Group_range_incl(
    group: Group,
    n: Natural,
    ranges: InOutArray<RankRange>,
    newgroup: Out<Group>,
) -> Result<()>;

#[mpi]
fn MPI_Group_rank(group: Group, rank: Out<Maybe<Member>>) -> Result<()>;

#[mpi]
fn MPI_Group_size(group: Group, size: Out<Natural>) -> Result<()>;

#[mpi]
fn MPI_Group_translate_ranks(
    group1: Group,
    n: Natural,
    ranks1: Array<Int>,
    group2: Group,
    ranks2: OutArray<Int>,
) -> Result<()>;

#[mpi]
fn MPI_Group_union(group1: Group, group2: Group, newgroup: Out<Group>) -> Result<()>;
