//! Handles and statuses in other languages (MPI 5.0, sections 19.3 and 20.4.5).

use crate::ffi::encoding::{from_integer, to_integer};
use crate::ffi::prelude::*;

#[mpi(also = MPI_Comm_toint)]
fn MPI_Comm_c2f(comm: MPI_Comm) -> MPI_Fint {
    to_integer::<Comm>(comm)
}

#[mpi(also = MPI_Comm_fromint)]
fn MPI_Comm_f2c(comm: MPI_Fint) -> MPI_Comm {
    from_integer::<Comm, _>(comm)
}

#[mpi(also = MPI_Type_toint)]
fn MPI_Type_c2f(datatype: MPI_Datatype) -> MPI_Fint {
    to_integer::<Datatype>(datatype)
}

#[mpi(also = MPI_Type_fromint)]
fn MPI_Type_f2c(datatype: MPI_Fint) -> MPI_Datatype {
    from_integer::<Datatype, _>(datatype)
}

#[mpi(also = MPI_Errhandler_toint)]
fn MPI_Errhandler_c2f(errhandler: MPI_Errhandler) -> MPI_Fint {
    to_integer::<Errhandler>(errhandler)
}

#[mpi(also = MPI_Errhandler_fromint)]
fn MPI_Errhandler_f2c(errhandler: MPI_Fint) -> MPI_Errhandler {
    from_integer::<Errhandler, _>(errhandler)
}

#[mpi(also = MPI_File_toint)]
fn MPI_File_c2f(file: MPI_File) -> MPI_Fint {
    to_integer::<File>(file)
}

#[mpi(also = MPI_File_fromint)]
fn MPI_File_f2c(file: MPI_Fint) -> MPI_File {
    from_integer::<File, _>(file)
}

#[mpi(also = MPI_Group_toint)]
fn MPI_Group_c2f(group: MPI_Group) -> MPI_Fint {
    to_integer::<Group>(group)
}

#[mpi(also = MPI_Group_fromint)]
fn MPI_Group_f2c(group: MPI_Fint) -> MPI_Group {
    from_integer::<Group, _>(group)
}

#[mpi(also = MPI_Info_toint)]
fn MPI_Info_c2f(info: MPI_Info) -> MPI_Fint {
    to_integer::<Info>(info)
}

#[mpi(also = MPI_Info_fromint)]
fn MPI_Info_f2c(info: MPI_Fint) -> MPI_Info {
    from_integer::<Info, _>(info)
}

#[mpi(also = MPI_Message_toint)]
fn MPI_Message_c2f(message: MPI_Message) -> MPI_Fint {
    to_integer::<Message>(message)
}

#[mpi(also = MPI_Message_fromint)]
fn MPI_Message_f2c(message: MPI_Fint) -> MPI_Message {
    from_integer::<Message, _>(message)
}

#[mpi(also = MPI_Op_toint)]
fn MPI_Op_c2f(op: MPI_Op) -> MPI_Fint {
    to_integer::<Op>(op)
}

#[mpi(also = MPI_Op_fromint)]
fn MPI_Op_f2c(op: MPI_Fint) -> MPI_Op {
    from_integer::<Op, _>(op)
}

#[mpi(also = MPI_Request_toint)]
fn MPI_Request_c2f(request: MPI_Request) -> MPI_Fint {
    to_integer::<Request>(request)
}

#[mpi(also = MPI_Request_fromint)]
fn MPI_Request_f2c(request: MPI_Fint) -> MPI_Request {
    from_integer::<Request, _>(request)
}

#[mpi(also = MPI_Session_toint)]
fn MPI_Session_c2f(session: MPI_Session) -> MPI_Fint {
    to_integer::<Session>(session)
}

#[mpi(also = MPI_Session_fromint)]
fn MPI_Session_f2c(session: MPI_Fint) -> MPI_Session {
    from_integer::<Session, _>(session)
}

#[mpi(also = MPI_Win_toint)]
fn MPI_Win_c2f(win: MPI_Win) -> MPI_Fint {
    to_integer::<Win>(win)
}

#[mpi(also = MPI_Win_fromint)]
fn MPI_Win_f2c(win: MPI_Fint) -> MPI_Win {
    from_integer::<Win, _>(win)
}

/// Exports the pointers by which C recognises a status that Fortran ignores.
macro_rules! ignored_statuses {
    ($($name:ident)*) => {$(
        #[unsafe(no_mangle)]
        pub static mut $name: *const MPI_Fint = {
            static mut PLACE: [MPI_Fint; MPI_F_STATUS_SIZE as usize] = [0; MPI_F_STATUS_SIZE as usize];
            (&raw const PLACE).cast()
        };
    )*};
}

ignored_statuses!(MPI_F_STATUS_IGNORE MPI_F_STATUSES_IGNORE);
ignored_statuses!(MPI_F08_STATUS_IGNORE MPI_F08_STATUSES_IGNORE);

// A status has the same bytes in all three languages.

kind! {
    InFortranStatus(*const MPI_Fint) -> MPI_Status,
    // SAFETY: the same promise.
    decode: |raw, parameter| unsafe { InStatus::decode(raw.cast(), parameter) },
}

kind! {
    InF08Status(*const MPI_F08_status) -> MPI_Status,
    // SAFETY: the same promise.
    decode: |raw, parameter| unsafe { InStatus::decode(raw, parameter) },
}

kind! {
    OutFortranStatus(*mut MPI_Fint) -> &'static mut MPI_Status,
    // SAFETY: the same promise.
    decode: |raw, parameter| unsafe { InOutStatus::decode(raw.cast(), parameter) },
}

kind! {
    OutF08Status(*mut MPI_F08_status) -> &'static mut MPI_Status,
    // SAFETY: the same promise.
    decode: |raw, parameter| unsafe { InOutStatus::decode(raw, parameter) },
}

fn copy(from: MPI_Status, to: &mut MPI_Status) -> Result<()> {
    *to = from;
    Ok(())
}

#[mpi(concurrent)]
fn MPI_Status_c2f(c_status: InStatus, f_status: OutFortranStatus) -> Result<()> {
    copy(c_status, f_status)
}

#[mpi(concurrent)]
fn MPI_Status_c2f08(c_status: InStatus, f08_status: OutF08Status) -> Result<()> {
    copy(c_status, f08_status)
}

#[mpi(concurrent)]
fn MPI_Status_f2c(f_status: InFortranStatus, c_status: InOutStatus) -> Result<()> {
    copy(f_status, c_status)
}

#[mpi(concurrent)]
fn MPI_Status_f2f08(f_status: InFortranStatus, f08_status: OutF08Status) -> Result<()> {
    copy(f_status, f08_status)
}

#[mpi(concurrent)]
fn MPI_Status_f082c(f08_status: InF08Status, c_status: InOutStatus) -> Result<()> {
    copy(f08_status, c_status)
}

#[mpi(concurrent)]
fn MPI_Status_f082f(f08_status: InF08Status, f_status: OutFortranStatus) -> Result<()> {
    copy(f08_status, f_status)
}
