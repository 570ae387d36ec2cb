//! Questions about datatypes, addresses and received counts (MPI 5.0, sections 3.2.5 and 5.1).

use crate::ffi::prelude::*;
use stride::datatype::{Basic, TypeClass};

#[mpi]
fn MPI_Get_address(location: ConstPointer, address: Out<Address>) -> Result<()> {
    address.set(location as isize)
}

#[mpi]
fn MPI_Address(location: Pointer, address: Out<Address>) -> Result<()> {
    address.set(location as isize)
}

#[mpi(large)]
fn MPI_Get_count(status: InStatus, datatype: Datatype, count: Out<Maybe<Count>>) -> Result<()> {
    count.set(datatype.count_of(status.bytes()))
}

#[mpi(large)]
fn MPI_Get_elements(status: InStatus, datatype: Datatype, count: Out<Maybe<Count>>) -> Result<()> {
    count.set(datatype.elements_in(status.bytes()))
}

#[mpi]
fn MPI_Get_elements_x(
    status: InStatus,
    datatype: Datatype,
    count: Out<Maybe<LargeCount>>,
) -> Result<()> {
    count.set(datatype.elements_in(status.bytes()))
}

#[mpi(large)]
fn MPI_Status_set_elements(status: InOutStatus, datatype: Datatype, count: Count) -> Result<()> {
    let bytes = datatype
        .bytes_in(count)
        .ok_or_else(|| error!(Count, "{count} elements overflow the address space"))?;
    status.set_hidden(bytes, status.is_cancelled());
    Ok(())
}

#[mpi]
fn MPI_Status_set_elements_x(
    status: InOutStatus,
    datatype: Datatype,
    count: LargeCount,
) -> Result<()> {
    MPI_Status_set_elements(status, datatype, count)
}

#[mpi(large)]
fn MPI_Type_get_extent(
    datatype: Datatype,
    lb: Out<ByteOffset>,
    extent: Out<ByteOffset>,
) -> Result<()> {
    lb.set(datatype.lb())?;
    extent.set(datatype.extent())
}

#[mpi]
fn MPI_Type_get_extent_x(
    datatype: Datatype,
    lb: Out<LargeOffset>,
    extent: Out<LargeOffset>,
) -> Result<()> {
    lb.set(datatype.lb())?;
    extent.set(datatype.extent())
}

#[mpi]
fn MPI_Type_get_name(
    datatype: Maybe<Datatype>,
    type_name: OutText<MPI_MAX_OBJECT_NAME>,
    resultlen: Out<Natural>,
) -> Result<()> {
    let name = datatype.map_or("MPI_DATATYPE_NULL".into(), |it| it.name.borrow().to_string());
    resultlen.set(type_name.set(&name))
}

#[mpi(large)]
fn MPI_Type_get_true_extent(
    datatype: Datatype,
    true_lb: Out<ByteOffset>,
    true_extent: Out<ByteOffset>,
) -> Result<()> {
    true_lb.set(datatype.true_lb())?;
    true_extent.set(datatype.true_extent())
}

#[mpi]
fn MPI_Type_get_true_extent_x(
    datatype: Datatype,
    true_lb: Out<LargeOffset>,
    true_extent: Out<LargeOffset>,
) -> Result<()> {
    true_lb.set(datatype.true_lb())?;
    true_extent.set(datatype.true_extent())
}

#[mpi]
fn MPI_Type_get_value_index(
    value_type: Datatype,
    index_type: Datatype,
    pair_type: Out<Maybe<Datatype>>,
) -> Result<()> {
    let pair = value_type
        .basic()
        .zip(index_type.basic())
        .and_then(|(value, index)| Basic::pair(value, index));
    pair_type.set(pair.map(Datatype::of))
}

#[mpi]
fn MPI_Type_match_size(typeclass: Int, size: Natural, datatype: Out<Datatype>) -> Result<()> {
    let class = match typeclass {
        MPI_TYPECLASS_INTEGER => TypeClass::Integer,
        MPI_TYPECLASS_REAL => TypeClass::Real,
        MPI_TYPECLASS_COMPLEX => TypeClass::Complex,
        _ => {
            return Err(error!(
                Arg,
                "typeclass is {typeclass}, which is no MPI_TYPECLASS_ constant"
            ));
        }
    };
    datatype.set(Datatype::of(class.of_size(size)?))
}

#[mpi]
fn MPI_Type_set_name(datatype: Datatype, type_name: Text) -> Result<()> {
    datatype.name.replace(type_name);
    Ok(())
}

#[mpi(large)]
fn MPI_Type_size(datatype: Datatype, size: Out<Maybe<Count>>) -> Result<()> {
    size.set(Some(datatype.size()))
}

#[mpi]
fn MPI_Type_size_x(datatype: Datatype, size: Out<Maybe<LargeCount>>) -> Result<()> {
    size.set(Some(datatype.size()))
}

#[mpi]
fn MPI_Type_extent(datatype: Datatype, extent: Out<Address>) -> Result<()> {
    extent.set(datatype.extent())
}

#[mpi]
fn MPI_Type_lb(datatype: Datatype, displacement: Out<Address>) -> Result<()> {
    displacement.set(datatype.lb())
}

#[mpi]
fn MPI_Type_ub(datatype: Datatype, displacement: Out<Address>) -> Result<()> {
    displacement.set(datatype.lb() + datatype.extent())
}

#[mpi]
fn MPI_Aint_add(base: MPI_Aint, disp: MPI_Aint) -> MPI_Aint {
    base.wrapping_add(disp)
}

#[mpi]
fn MPI_Aint_diff(addr1: MPI_Aint, addr2: MPI_Aint) -> MPI_Aint {
    addr1.wrapping_sub(addr2)
}
