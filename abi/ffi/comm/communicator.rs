//! Communicators (MPI 5.0, sections 7.4 and 7.8).

use super::group::code_of_likeness;
use super::{StringTag, construct, construct_with_info};
use crate::ffi::prelude::*;
use stride::comm::hardware::{self, SplitType};
use stride::comm::{self, hints};
use stride::object::Holder;

/// The levels of `OMPI_COMM_TYPE_HWTHREAD` (1) up to `OMPI_COMM_TYPE_HOST`, in Open MPI's ABI.
const OPEN_MPI_LEVELS: [&str; 9] =
    ["hwthread", "core", "l1", "l2", "l3", "socket", "numa", "host", "host"];

kind! {
    /// `None` for `MPI_UNDEFINED`.
    Splitting(c_int) -> Option<SplitType>,
    decode: |raw, parameter| match raw {
        MPI_UNDEFINED => Ok(None),
        MPI_COMM_TYPE_SHARED => Ok(Some(SplitType::Shared)),
        MPI_COMM_TYPE_HW_GUIDED => Ok(Some(SplitType::HardwareGuided)),
        MPI_COMM_TYPE_HW_UNGUIDED => Ok(Some(SplitType::HardwareUnguided)),
        MPI_COMM_TYPE_RESOURCE_GUIDED => Ok(Some(SplitType::ResourceGuided)),
        1..=9 if crate::abi::NAME == "Open MPI" => {
            Ok(Some(SplitType::Level(OPEN_MPI_LEVELS[raw as usize - 1])))
        }
        _ => Err(parameter.rejects(Class::Arg, raw as isize, "it must be an MPI_COMM_TYPE_")),
    },
}

#[mpi]
fn MPI_Comm_group(comm: Comm, group: Out<Group>) -> Result<()> {
    group.set(comm.group().clone())
}

#[mpi]
fn MPI_Comm_compare(comm1: Comm, comm2: Comm, result: Out<Int>) -> Result<()> {
    result.set(code_of_likeness(comm::compare(&comm1, &comm2)))
}

#[mpi]
fn MPI_Comm_dup(comm: Comm, newcomm: Out<Comm>) -> Result<()> {
    construct(&newcomm, || comm::duplicate(&comm))
}

#[mpi]
fn MPI_Comm_dup_with_info(comm: Comm, info: Maybe<Info>, newcomm: Out<Comm>) -> Result<()> {
    construct_with_info(&newcomm, &info, || comm::duplicate(&comm))
}

#[mpi]
fn MPI_Comm_idup(comm: Comm, newcomm: Out<Comm>, request: Out<Request>) -> Result<()> {
    MPI_Comm_idup_with_info(comm, None, newcomm, request)
}

#[mpi]
fn MPI_Comm_idup_with_info(
    comm: Comm,
    info: Maybe<Info>,
    newcomm: Out<Comm>,
    request: Out<Request>,
) -> Result<()> {
    request.clear();
    construct_with_info(&newcomm, &info, || comm::duplicate_locally(&comm))?;
    request.set(Request::COMPLETED)
}

#[mpi]
fn MPI_Comm_create(comm: Comm, group: Group, newcomm: Out<Comm>) -> Result<()> {
    construct(&newcomm, || comm::create(&comm, &group))
}

#[mpi]
fn MPI_Comm_create_group(comm: Comm, group: Group, tag: Tag, newcomm: Out<Comm>) -> Result<()> {
    construct(&newcomm, || comm::create_group(&comm, &group, tag))
}

#[mpi(errors = errhandler)]
fn MPI_Comm_create_from_group(
    group: Group,
    stringtag: StringTag,
    info: Maybe<Info>,
    errhandler: Errhandler,
    newcomm: Out<Comm>,
) -> Result<()> {
    construct_with_info(&newcomm, &info, || {
        comm::create_from_group(&group, &stringtag, errhandler.for_holder(Holder::Comm)?)
    })
}

#[mpi]
fn MPI_Comm_split(comm: Comm, color: Maybe<Int>, key: Int, newcomm: Out<Comm>) -> Result<()> {
    // Negative colours are not valid, but programs use them and MPICH lets them.
    construct(&newcomm, || comm::split(&comm, color.map(|color| color as u64), key))
}

#[mpi]
fn MPI_Comm_split_type(
    comm: Comm,
    split_type: Splitting,
    key: Int,
    info: Maybe<Info>,
    newcomm: Out<Comm>,
) -> Result<()> {
    construct_with_info(&newcomm, &info, || {
        hardware::split(&comm, split_type, key, info.as_deref())
    })
}

#[mpi]
fn MPI_Get_hw_resource_info(hw_info: Out<Info>) -> Result<()> {
    hw_info.set(hardware::resources())
}

#[mpi]
fn MPI_Comm_free(comm: InOut<Comm>) -> Result<()> {
    comm::free(&*comm.get()?)?;
    comm.clear();
    Ok(())
}

#[mpi]
fn MPI_Comm_set_info(comm: Comm, info: Maybe<Info>) -> Result<()> {
    hints::apply(&comm, info.as_deref());
    Ok(())
}

#[mpi]
fn MPI_Comm_get_info(comm: Comm, info_used: Out<Info>) -> Result<()> {
    info_used.set(hints::in_use(&comm))
}

#[mpi]
fn MPI_Comm_set_name(comm: Comm, comm_name: Text) -> Result<()> {
    comm.name.replace(comm_name.trim_end_matches(' ').into());
    Ok(())
}

#[mpi]
fn MPI_Comm_get_name(
    comm: Maybe<Comm>,
    comm_name: OutText<MPI_MAX_OBJECT_NAME>,
    resultlen: Out<Natural>,
) -> Result<()> {
    let name = comm.map_or("MPI_COMM_NULL".into(), |comm| comm.name.borrow().clone());
    resultlen.set(comm_name.set(&name))
}
