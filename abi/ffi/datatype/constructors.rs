//! Making and freeing datatypes (MPI 5.0, section 5.1).

use crate::ffi::prelude::*;
use stride::datatype::{
    Darray, Distribution, FortranKind, Order, Recipe, Subarray, TypeClass, Unit,
};

kind! {
    /// A count or length, whose sign the engine checks along with the other arguments.
    Length(c_int | MPI_Count) -> isize,
    decode: |raw, _| Ok(raw),
}

kind! {
    ArrayOrder(c_int) -> Order,
    decode: |raw, parameter| match raw {
        MPI_ORDER_C => Ok(Order::C),
        MPI_ORDER_FORTRAN => Ok(Order::Fortran),
        _ => Err(parameter.rejects(Class::Arg, raw as isize, "it must be MPI_ORDER_C or MPI_ORDER_FORTRAN")),
    },
}

kind! {
    ArrayDistribution(c_int) -> Distribution,
    decode: |raw, parameter| match raw {
        MPI_DISTRIBUTE_BLOCK => Ok(Distribution::Block),
        MPI_DISTRIBUTE_CYCLIC => Ok(Distribution::Cyclic),
        MPI_DISTRIBUTE_NONE => Ok(Distribution::None),
        _ => Err(parameter.rejects(Class::Arg, raw as isize, "it must be an MPI_DISTRIBUTE_ constant")),
    },
}

kind! {
    DistributionBlock(c_int) -> Option<i32>,
    decode: |raw, _| Ok((raw != MPI_DISTRIBUTE_DFLT_DARG).then_some(raw)),
}

#[mpi]
fn MPI_Type_commit(datatype: InOut<Datatype>) -> Result<()> {
    datatype.get().map(|datatype| datatype.commit())
}

#[mpi]
fn MPI_Type_free(datatype: InOut<Datatype>) -> Result<()> {
    let old = datatype.get()?;
    ensure!(old.basic().is_none(), Type, "a predefined datatype cannot be freed");
    if let Some(handle) = old.handle().filter(|_| old.has_one_handle()) {
        old.attributes.delete_all(handle)?;
    }
    old.release();
    datatype.clear();
    Ok(())
}

#[mpi]
fn MPI_Type_dup(oldtype: Datatype, newtype: Out<Datatype>) -> Result<()> {
    let new = Datatype::new(Recipe::Dup(oldtype.clone()), false)?;
    let handle = new.expose()?;
    let copied =
        oldtype.handle().map_or(Ok(()), |old| oldtype.attributes.copy_to(old, &new.attributes));
    let result = copied.and_then(|()| newtype.set(new.clone()));
    if result.is_err() {
        // The first error is the one to report.
        let _ = new.attributes.delete_all(handle);
        newtype.clear();
    }
    new.release();
    result
}

#[mpi(large)]
fn MPI_Type_contiguous(
    count: Length,
    oldtype: Datatype,
    newtype: Out<Datatype>,
    large: IsLarge,
) -> Result<()> {
    newtype.set(Datatype::new(Recipe::Contiguous { count, old: oldtype }, large)?)
}

#[mpi(large)]
fn MPI_Type_vector(
    count: Length,
    blocklength: Length,
    stride: ItemOffset,
    oldtype: Datatype,
    newtype: Out<Datatype>,
    large: IsLarge,
) -> Result<()> {
    let recipe =
        Recipe::Vector { count, length: blocklength, stride, unit: Unit::Extents, old: oldtype };
    newtype.set(Datatype::new(recipe, large)?)
}

#[mpi(large, also = MPI_Type_hvector)]
fn MPI_Type_create_hvector(
    count: Length,
    blocklength: Length,
    stride: ByteOffset,
    oldtype: Datatype,
    newtype: Out<Datatype>,
    large: IsLarge,
) -> Result<()> {
    let recipe =
        Recipe::Vector { count, length: blocklength, stride, unit: Unit::Bytes, old: oldtype };
    newtype.set(Datatype::new(recipe, large)?)
}

#[mpi(large)]
fn MPI_Type_indexed(
    count: Count,
    array_of_blocklengths: Array<Length>,
    array_of_displacements: Array<ItemOffset>,
    oldtype: Datatype,
    newtype: Out<Datatype>,
    large: IsLarge,
) -> Result<()> {
    let (lengths, displacements) =
        (array_of_blocklengths.read(count)?, array_of_displacements.read(count)?);
    newtype.set(Datatype::new(
        Recipe::Indexed { lengths, displacements, unit: Unit::Extents, old: oldtype },
        large,
    )?)
}

#[mpi(large)]
fn MPI_Type_create_hindexed(
    count: Count,
    array_of_blocklengths: Array<Length>,
    array_of_displacements: Array<ByteOffset>,
    oldtype: Datatype,
    newtype: Out<Datatype>,
    large: IsLarge,
) -> Result<()> {
    let (lengths, displacements) =
        (array_of_blocklengths.read(count)?, array_of_displacements.read(count)?);
    newtype.set(Datatype::new(
        Recipe::Indexed { lengths, displacements, unit: Unit::Bytes, old: oldtype },
        large,
    )?)
}

#[mpi]
fn MPI_Type_hindexed(
    count: Count,
    array_of_blocklengths: InOutArray<Length>,
    array_of_displacements: InOutArray<Address>,
    oldtype: Datatype,
    newtype: Out<Datatype>,
) -> Result<()> {
    let (lengths, displacements) =
        (array_of_blocklengths.read(count)?, array_of_displacements.read(count)?);
    newtype.set(Datatype::new(
        Recipe::Indexed { lengths, displacements, unit: Unit::Bytes, old: oldtype },
        false,
    )?)
}

#[mpi(large)]
fn MPI_Type_create_indexed_block(
    count: Count,
    blocklength: Length,
    array_of_displacements: Array<ItemOffset>,
    oldtype: Datatype,
    newtype: Out<Datatype>,
    large: IsLarge,
) -> Result<()> {
    let displacements = array_of_displacements.read(count)?;
    let recipe = Recipe::IndexedBlock {
        length: blocklength,
        displacements,
        unit: Unit::Extents,
        old: oldtype,
    };
    newtype.set(Datatype::new(recipe, large)?)
}

#[mpi(large)]
fn MPI_Type_create_hindexed_block(
    count: Count,
    blocklength: Length,
    array_of_displacements: Array<ByteOffset>,
    oldtype: Datatype,
    newtype: Out<Datatype>,
    large: IsLarge,
) -> Result<()> {
    let displacements = array_of_displacements.read(count)?;
    let recipe = Recipe::IndexedBlock {
        length: blocklength,
        displacements,
        unit: Unit::Bytes,
        old: oldtype,
    };
    newtype.set(Datatype::new(recipe, large)?)
}

#[mpi(large)]
fn MPI_Type_create_struct(
    count: Count,
    array_of_blocklengths: Array<Length>,
    array_of_displacements: Array<ByteOffset>,
    array_of_types: Array<Datatype>,
    newtype: Out<Datatype>,
    large: IsLarge,
) -> Result<()> {
    let (lengths, displacements) =
        (array_of_blocklengths.read(count)?, array_of_displacements.read(count)?);
    newtype.set(Datatype::new(
        Recipe::Struct { lengths, displacements, types: array_of_types.read(count)? },
        large,
    )?)
}

#[mpi]
fn MPI_Type_struct(
    count: Count,
    array_of_blocklengths: InOutArray<Length>,
    array_of_displacements: InOutArray<Address>,
    array_of_types: InOutArray<Datatype>,
    newtype: Out<Datatype>,
) -> Result<()> {
    let (lengths, displacements) =
        (array_of_blocklengths.read(count)?, array_of_displacements.read(count)?);
    newtype.set(Datatype::new(
        Recipe::Struct { lengths, displacements, types: array_of_types.read(count)? },
        false,
    )?)
}

#[mpi(large)]
fn MPI_Type_create_subarray(
    ndims: Natural,
    array_of_sizes: Array<Length>,
    array_of_subsizes: Array<Length>,
    array_of_starts: Array<Length>,
    order: ArrayOrder,
    oldtype: Datatype,
    newtype: Out<Datatype>,
    large: IsLarge,
) -> Result<()> {
    let array = Subarray {
        sizes: array_of_sizes.read(ndims)?,
        subsizes: array_of_subsizes.read(ndims)?,
        starts: array_of_starts.read(ndims)?,
        order,
    };
    newtype.set(Datatype::new(Recipe::Subarray { array, old: oldtype }, large)?)
}

#[mpi(large)]
fn MPI_Type_create_darray(
    size: Int,
    rank: Int,
    ndims: Natural,
    array_of_gsizes: Array<Length>,
    array_of_distribs: Array<ArrayDistribution>,
    array_of_dargs: Array<DistributionBlock>,
    array_of_psizes: Array<Int>,
    order: ArrayOrder,
    oldtype: Datatype,
    newtype: Out<Datatype>,
    large: IsLarge,
) -> Result<()> {
    let array = Darray {
        processes: size,
        rank,
        sizes: array_of_gsizes.read(ndims)?,
        distributions: array_of_distribs.read(ndims)?,
        blocks: array_of_dargs.read(ndims)?,
        grid: array_of_psizes.read(ndims)?,
        order,
    };
    newtype.set(Datatype::new(Recipe::Darray { array, old: oldtype }, large)?)
}

#[mpi(large)]
fn MPI_Type_create_resized(
    oldtype: Datatype,
    lb: ByteOffset,
    extent: ByteOffset,
    newtype: Out<Datatype>,
    large: IsLarge,
) -> Result<()> {
    newtype.set(Datatype::new(Recipe::Resized { lb, extent, old: oldtype }, large)?)
}

#[mpi]
fn MPI_Type_create_f90_integer(r: Maybe<Int>, newtype: Out<Datatype>) -> Result<()> {
    newtype.set(Datatype::of_kind(FortranKind {
        class: TypeClass::Integer,
        precision: None,
        range: r,
    })?)
}

#[mpi]
fn MPI_Type_create_f90_real(p: Maybe<Int>, r: Maybe<Int>, newtype: Out<Datatype>) -> Result<()> {
    newtype.set(Datatype::of_kind(FortranKind { class: TypeClass::Real, precision: p, range: r })?)
}

#[mpi]
fn MPI_Type_create_f90_complex(p: Maybe<Int>, r: Maybe<Int>, newtype: Out<Datatype>) -> Result<()> {
    newtype.set(Datatype::of_kind(FortranKind {
        class: TypeClass::Complex,
        precision: p,
        range: r,
    })?)
}
