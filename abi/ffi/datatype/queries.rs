//! Questions about datatypes, addresses and received counts (MPI 5.0, sections 3.2.5 and 5.1).

use crate::ffi::prelude::*;

#[mpi]
fn MPI_Get_address(location: ConstPointer, address: Out<Address>) -> Result<()>;

#[mpi]
fn MPI_Address(location: Pointer, address: Out<Address>) -> Result<()>;

#[mpi(large)]
fn MPI_Get_count(status: InStatus, datatype: Datatype, count: Out<Maybe<Count>>) -> Result<()>;

#[mpi(large)]
fn MPI_Get_elements(status: InStatus, datatype: Datatype, count: Out<Maybe<Count>>) -> Result<()>;

#[mpi]
fn MPI_Get_elements_x(
    status: InStatus,
    datatype: Datatype,
    count: Out<Maybe<LargeCount>>,
) -> Result<()>;

#[mpi(large)]
fn MPI_Status_set_elements(status: InOutStatus, datatype: Datatype, count: Count) -> Result<()>;

#[mpi]
fn MPI_Status_set_elements_x(
    status: InOutStatus,
    datatype: Datatype,
    count: LargeCount,
) -> Result<()>;

#[mpi]
fn MPI_Type_get_contents(
    datatype: Datatype,
    max_integers: Natural,
    max_addresses: Natural,
    max_datatypes: Natural,
    array_of_integers: OutArray<Int>,
    array_of_addresses: OutArray<Address>,
    array_of_datatypes: OutArray<Datatype>,
) -> Result<()>;

#[mpi]
fn MPI_Type_get_envelope(
    datatype: Datatype,
    num_integers: Out<Natural>,
    num_addresses: Out<Natural>,
    num_datatypes: Out<Natural>,
    combiner: Out<Int>,
) -> Result<()>;

#[mpi(large)]
fn MPI_Type_get_extent(
    datatype: Datatype,
    lb: Out<ByteOffset>,
    extent: Out<ByteOffset>,
) -> Result<()>;

#[mpi]
fn MPI_Type_get_extent_x(
    datatype: Datatype,
    lb: Out<LargeOffset>,
    extent: Out<LargeOffset>,
) -> Result<()>;

#[mpi]
fn MPI_Type_get_name(
    datatype: Datatype,
    type_name: OutText<MPI_MAX_OBJECT_NAME>,
    resultlen: Out<Natural>,
) -> Result<()>;

#[mpi(large)]
fn MPI_Type_get_true_extent(
    datatype: Datatype,
    true_lb: Out<ByteOffset>,
    true_extent: Out<ByteOffset>,
) -> Result<()>;

#[mpi]
fn MPI_Type_get_true_extent_x(
    datatype: Datatype,
    true_lb: Out<LargeOffset>,
    true_extent: Out<LargeOffset>,
) -> Result<()>;

#[mpi]
fn MPI_Type_get_value_index(
    value_type: Datatype,
    index_type: Datatype,
    pair_type: Out<Maybe<Datatype>>,
) -> Result<()>;

#[mpi]
fn MPI_Type_match_size(typeclass: Int, size: Natural, datatype: Out<Datatype>) -> Result<()>;

#[mpi]
fn MPI_Type_set_name(datatype: Datatype, type_name: Text) -> Result<()>;

#[mpi(large)]
fn MPI_Type_size(datatype: Datatype, size: Out<Maybe<Count>>) -> Result<()>;

#[mpi]
fn MPI_Type_size_x(datatype: Datatype, size: Out<Maybe<LargeCount>>) -> Result<()>;

#[mpi]
fn MPI_Type_extent(datatype: Datatype, extent: Out<Address>) -> Result<()>;

#[mpi]
fn MPI_Type_lb(datatype: Datatype, displacement: Out<Address>) -> Result<()>;

#[mpi]
fn MPI_Type_ub(datatype: Datatype, displacement: Out<Address>) -> Result<()>;

#[mpi]
fn MPI_Aint_add(base: MPI_Aint, disp: MPI_Aint) -> MPI_Aint {
    base.wrapping_add(disp)
}

#[mpi]
fn MPI_Aint_diff(addr1: MPI_Aint, addr2: MPI_Aint) -> MPI_Aint {
    addr1.wrapping_sub(addr2)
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
    array_of_large_counts: OutArray<LargeCount>,
    array_of_datatypes: OutArray<Datatype>,
) -> Result<()>;

#[mpi]
fn MPI_Type_get_envelope_c(
    datatype: Datatype,
    num_integers: Out<LargeCount>,
    num_addresses: Out<LargeCount>,
    num_large_counts: Out<LargeCount>,
    num_datatypes: Out<LargeCount>,
    combiner: Out<Int>,
) -> Result<()>;
