//! Getting a constructor's arguments back (MPI 5.0, section 5.1.13).

use crate::ffi::prelude::*;
use stride::base::memory;
use stride::datatype::{Argument, Distribution, Order, Recipe, TypeClass, Unit};

/// A constructor's arguments, sorted into the arrays that C gets them in.
#[derive(Default)]
struct Contents {
    integers: Vec<c_int>,
    addresses: Vec<isize>,
    large_counts: Vec<isize>,
    datatypes: Vec<Rc<Datatype>>,
}

impl Contents {
    fn of(datatype: &Datatype) -> Result<Contents> {
        let datatypes = memory::collect(datatype.recipe().types().iter().cloned(), "datatypes")?;
        let mut contents = Contents { datatypes, ..Contents::default() };
        let Contents { integers, addresses, large_counts, .. } = &mut contents;
        for argument in datatype.recipe().arguments()? {
            memory::reserve(integers, 1, "arguments")?;
            memory::reserve(addresses, 1, "arguments")?;
            memory::reserve(large_counts, 1, "arguments")?;
            match argument {
                Argument::Count(value) | Argument::Address(value) if datatype.is_large() => {
                    large_counts.push(value)
                }
                Argument::Address(value) => addresses.push(value),
                Argument::Count(value) => integers.push(value as c_int),
                Argument::Integer(value) => integers.push(value),
                Argument::Order(Order::C) => integers.push(MPI_ORDER_C),
                Argument::Order(Order::Fortran) => integers.push(MPI_ORDER_FORTRAN),
                Argument::Distribution(Distribution::Block) => integers.push(MPI_DISTRIBUTE_BLOCK),
                Argument::Distribution(Distribution::Cyclic) => {
                    integers.push(MPI_DISTRIBUTE_CYCLIC)
                }
                Argument::Distribution(Distribution::None) => integers.push(MPI_DISTRIBUTE_NONE),
                Argument::DefaultBlock => integers.push(MPI_DISTRIBUTE_DFLT_DARG),
                Argument::Undefined => integers.push(MPI_UNDEFINED),
            }
        }
        Ok(contents)
    }

    /// The contents, if they fit arrays of these lengths.
    fn within(datatype: &Datatype, room: [usize; 4]) -> Result<Contents> {
        ensure!(
            !matches!(datatype.recipe(), Recipe::Named(_)),
            Type,
            "a named predefined datatype has no contents"
        );
        let contents = Contents::of(datatype)?;
        let needs = [
            ("integers", contents.integers.len()),
            ("addresses", contents.addresses.len()),
            ("large_counts", contents.large_counts.len()),
            ("datatypes", contents.datatypes.len()),
        ];
        for ((name, need), room) in needs.into_iter().zip(room) {
            ensure!(need <= room, Arg, "max_{name} is {room}, but the datatype has {need}");
        }
        Ok(contents)
    }
}

fn combiner_of(datatype: &Datatype) -> c_int {
    match datatype.recipe() {
        Recipe::Named(_) => MPI_COMBINER_NAMED,
        Recipe::Fortran(kind, _) => match kind.class {
            TypeClass::Integer => MPI_COMBINER_F90_INTEGER,
            TypeClass::Real => MPI_COMBINER_F90_REAL,
            TypeClass::Complex => MPI_COMBINER_F90_COMPLEX,
        },
        Recipe::Dup(_) => MPI_COMBINER_DUP,
        Recipe::Contiguous { .. } => MPI_COMBINER_CONTIGUOUS,
        Recipe::Vector { unit: Unit::Extents, .. } => MPI_COMBINER_VECTOR,
        Recipe::Vector { .. } => MPI_COMBINER_HVECTOR,
        Recipe::Indexed { unit: Unit::Extents, .. } => MPI_COMBINER_INDEXED,
        Recipe::Indexed { .. } => MPI_COMBINER_HINDEXED,
        Recipe::IndexedBlock { unit: Unit::Extents, .. } => MPI_COMBINER_INDEXED_BLOCK,
        Recipe::IndexedBlock { .. } => MPI_COMBINER_HINDEXED_BLOCK,
        Recipe::Struct { .. } => MPI_COMBINER_STRUCT,
        Recipe::Subarray { .. } => MPI_COMBINER_SUBARRAY,
        Recipe::Darray { .. } => MPI_COMBINER_DARRAY,
        Recipe::Resized { .. } => MPI_COMBINER_RESIZED,
    }
}

fn require_ordinary(datatype: &Datatype) -> Result<()> {
    ensure!(
        !datatype.is_large(),
        Type,
        "a large-count constructor made the datatype, so only the _c form decodes it"
    );
    Ok(())
}

#[mpi]
fn MPI_Type_get_envelope(
    datatype: Datatype,
    num_integers: Out<Natural>,
    num_addresses: Out<Natural>,
    num_datatypes: Out<Natural>,
    combiner: Out<Int>,
) -> Result<()> {
    require_ordinary(&datatype)?;
    let contents = Contents::of(&datatype)?;
    num_integers.set(contents.integers.len())?;
    num_addresses.set(contents.addresses.len())?;
    num_datatypes.set(contents.datatypes.len())?;
    combiner.set(combiner_of(&datatype))
}

#[mpi]
fn MPI_Type_get_envelope_c(
    datatype: Datatype,
    num_integers: Out<LargeCount>,
    num_addresses: Out<LargeCount>,
    num_large_counts: Out<LargeCount>,
    num_datatypes: Out<LargeCount>,
    combiner: Out<Int>,
) -> Result<()> {
    let contents = Contents::of(&datatype)?;
    num_integers.set(contents.integers.len())?;
    num_addresses.set(contents.addresses.len())?;
    num_large_counts.set(contents.large_counts.len())?;
    num_datatypes.set(contents.datatypes.len())?;
    combiner.set(combiner_of(&datatype))
}

#[mpi]
fn MPI_Type_get_contents(
    datatype: Datatype,
    max_integers: Natural,
    max_addresses: Natural,
    max_datatypes: Natural,
    array_of_integers: OutArray<Int>,
    array_of_addresses: OutArray<Address>,
    array_of_datatypes: OutArray<Datatype>,
) -> Result<()> {
    require_ordinary(&datatype)?;
    let contents = Contents::within(&datatype, [max_integers, max_addresses, 0, max_datatypes])?;
    array_of_integers.write(contents.integers)?;
    array_of_addresses.write(contents.addresses)?;
    array_of_datatypes.write(contents.datatypes)
}

#[mpi]
fn MPI_Type_get_contents_c(
    datatype: Datatype,
    max_integers: LargeCount,
    max_addresses: LargeCount,
    max_large_counts: LargeCount,
    max_datatypes: LargeCount,
    array_of_integers: OutArray<Int>,
    array_of_addresses: OutArray<Address>,
    array_of_large_counts: OutArray<LargeOffset>,
    array_of_datatypes: OutArray<Datatype>,
) -> Result<()> {
    let contents = Contents::within(
        &datatype,
        [max_integers, max_addresses, max_large_counts, max_datatypes],
    )?;
    array_of_integers.write(contents.integers)?;
    array_of_addresses.write(contents.addresses)?;
    array_of_large_counts.write(contents.large_counts)?;
    array_of_datatypes.write(contents.datatypes)
}
