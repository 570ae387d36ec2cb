//! Making and freeing datatypes (MPI 5.0, section 5.1).

use crate::ffi::prelude::*;

#[mpi]
fn MPI_Type_commit(datatype: InOut<Datatype>) -> Result<()>;

#[mpi(large)]
fn MPI_Type_contiguous(count: Count, oldtype: Datatype, newtype: Out<Datatype>) -> Result<()>;

#[mpi(large)]
fn MPI_Type_create_darray(
    size: Natural,
    rank: Int,
    ndims: Natural,
    array_of_gsizes: Array<Count>,
    array_of_distribs: Array<Int>,
    array_of_dargs: Array<Int>,
    array_of_psizes: Array<Int>,
    order: Int,
    oldtype: Datatype,
    newtype: Out<Datatype>,
) -> Result<()>;

#[mpi]
fn MPI_Type_create_f90_complex(p: Int, r: Int, newtype: Out<Datatype>) -> Result<()>;

#[mpi]
fn MPI_Type_create_f90_integer(r: Int, newtype: Out<Datatype>) -> Result<()>;

#[mpi]
fn MPI_Type_create_f90_real(p: Int, r: Int, newtype: Out<Datatype>) -> Result<()>;

#[mpi(large)]
fn MPI_Type_create_hindexed(
    count: Count,
    array_of_blocklengths: Array<Count>,
    array_of_displacements: Array<ByteOffset>,
    oldtype: Datatype,
    newtype: Out<Datatype>,
) -> Result<()>;

#[mpi]
fn MPI_Type_hindexed(
    count: Count,
    array_of_blocklengths: InOutArray<Count>,
    array_of_displacements: InOutArray<Address>,
    oldtype: Datatype,
    newtype: Out<Datatype>,
) -> Result<()>;

#[mpi(large)]
fn MPI_Type_create_hindexed_block(
    count: Count,
    blocklength: Count,
    array_of_displacements: Array<ByteOffset>,
    oldtype: Datatype,
    newtype: Out<Datatype>,
) -> Result<()>;

#[mpi(large)]
fn MPI_Type_create_hvector(
    count: Count,
    blocklength: Count,
    stride: ByteOffset,
    oldtype: Datatype,
    newtype: Out<Datatype>,
) -> Result<()>;

#[mpi]
fn MPI_Type_hvector(
    count: Count,
    blocklength: Count,
    stride: Address,
    oldtype: Datatype,
    newtype: Out<Datatype>,
) -> Result<()>;

#[mpi(large)]
fn MPI_Type_create_indexed_block(
    count: Count,
    blocklength: Count,
    array_of_displacements: Array<ItemOffset>,
    oldtype: Datatype,
    newtype: Out<Datatype>,
) -> Result<()>;

#[mpi(large)]
fn MPI_Type_create_resized(
    oldtype: Datatype,
    lb: ByteOffset,
    extent: ByteOffset,
    newtype: Out<Datatype>,
) -> Result<()>;

#[mpi(large)]
fn MPI_Type_create_struct(
    count: Count,
    array_of_blocklengths: Array<Count>,
    array_of_displacements: Array<ByteOffset>,
    array_of_types: Array<Datatype>,
    newtype: Out<Datatype>,
) -> Result<()>;

#[mpi]
fn MPI_Type_struct(
    count: Count,
    array_of_blocklengths: InOutArray<Count>,
    array_of_displacements: InOutArray<Address>,
    array_of_types: InOutArray<Datatype>,
    newtype: Out<Datatype>,
) -> Result<()>;

#[mpi(large)]
fn MPI_Type_create_subarray(
    ndims: Natural,
    array_of_sizes: Array<Count>,
    array_of_subsizes: Array<Count>,
    array_of_starts: Array<Count>,
    order: Int,
    oldtype: Datatype,
    newtype: Out<Datatype>,
) -> Result<()>;

#[mpi]
fn MPI_Type_dup(oldtype: Datatype, newtype: Out<Datatype>) -> Result<()>;

#[mpi]
fn MPI_Type_free(datatype: InOut<Datatype>) -> Result<()>;

#[mpi(large)]
fn MPI_Type_indexed(
    count: Count,
    array_of_blocklengths: Array<Count>,
    array_of_displacements: Array<ItemOffset>,
    oldtype: Datatype,
    newtype: Out<Datatype>,
) -> Result<()>;

#[mpi(large)]
fn MPI_Type_vector(
    count: Count,
    blocklength: Count,
    stride: ItemOffset,
    oldtype: Datatype,
    newtype: Out<Datatype>,
) -> Result<()>;
