//! Error handlers (MPI 5.0, section 9.3).

use super::error_codes;
use crate::ffi::prelude::*;
use std::cell::RefCell;
use stride::object::{Handle, Holder, Reaction};

type Slot = RefCell<Arc<Errhandler>>;

fn create(holder: Holder, function: usize, errhandler: Out<Errhandler>) -> Result<()> {
    errhandler.set(Errhandler::new(Reaction::Call { holder, function }))
}

fn set(slot: &Slot, wanted: Holder, errhandler: Arc<Errhandler>) -> Result<()> {
    slot.replace(errhandler.for_holder(wanted)?);
    Ok(())
}

fn call(slot: &Slot, object: Option<Handle>, code: c_int) -> Result<()> {
    let text = error_codes::describe(code).unwrap_or_default();
    let message = format!("{}: error code {code}: {text}", stride::base::call::current());
    let handler = slot.borrow().clone();
    boundary::invoke(&handler, object, code, &message);
    Ok(())
}

fn slot_of(file: &Option<Rc<File>>) -> &Slot {
    file.as_ref().map_or_else(|| boundary::no_file_handler(), |file| &file.errhandler)
}

#[mpi(concurrent)]
fn MPI_Errhandler_free(errhandler: InOut<Errhandler>) -> Result<()> {
    errhandler.get()?.release();
    errhandler.clear();
    Ok(())
}

#[mpi(also = MPI_Errhandler_create)]
fn MPI_Comm_create_errhandler(
    comm_errhandler_fn: Callback<MPI_Comm_errhandler_function>,
    errhandler: Out<Errhandler>,
) -> Result<()> {
    create(Holder::Comm, comm_errhandler_fn as usize, errhandler)
}

#[mpi(also = MPI_Errhandler_set)]
fn MPI_Comm_set_errhandler(comm: Comm, errhandler: Errhandler) -> Result<()> {
    set(&comm.errhandler, Holder::Comm, errhandler)?;
    if comm.is_predefined() {
        boundary::update_default_route();
    }
    Ok(())
}

#[mpi(also = MPI_Errhandler_get)]
fn MPI_Comm_get_errhandler(comm: Comm, errhandler: Out<Errhandler>) -> Result<()> {
    errhandler.set(comm.errhandler.borrow().clone())
}

#[mpi]
fn MPI_Comm_call_errhandler(comm: Comm, errorcode: Int) -> Result<()> {
    call(&comm.errhandler, comm.handle(), errorcode)
}

#[mpi]
fn MPI_Win_create_errhandler(
    win_errhandler_fn: Callback<MPI_Win_errhandler_function>,
    errhandler: Out<Errhandler>,
) -> Result<()> {
    create(Holder::Window, win_errhandler_fn as usize, errhandler)
}

#[mpi]
fn MPI_Win_set_errhandler(win: Win, errhandler: Errhandler) -> Result<()> {
    set(&win.errhandler, Holder::Window, errhandler)
}

#[mpi]
fn MPI_Win_get_errhandler(win: Win, errhandler: Out<Errhandler>) -> Result<()> {
    errhandler.set(win.errhandler.borrow().clone())
}

#[mpi]
fn MPI_Win_call_errhandler(win: Win, errorcode: Int) -> Result<()> {
    call(&win.errhandler, Object::handle(&*win), errorcode)
}

#[mpi]
fn MPI_File_create_errhandler(
    file_errhandler_fn: Callback<MPI_File_errhandler_function>,
    errhandler: Out<Errhandler>,
) -> Result<()> {
    create(Holder::File, file_errhandler_fn as usize, errhandler)
}

#[mpi]
fn MPI_File_set_errhandler(file: Maybe<File>, errhandler: Errhandler) -> Result<()> {
    set(slot_of(&file), Holder::File, errhandler)
}

#[mpi]
fn MPI_File_get_errhandler(file: Maybe<File>, errhandler: Out<Errhandler>) -> Result<()> {
    errhandler.set(slot_of(&file).borrow().clone())
}

#[mpi]
fn MPI_File_call_errhandler(file: Maybe<File>, errorcode: Int) -> Result<()> {
    call(slot_of(&file), file.as_ref().and_then(|file| Object::handle(&**file)), errorcode)
}

#[mpi(concurrent)]
fn MPI_Session_create_errhandler(
    session_errhandler_fn: Callback<MPI_Session_errhandler_function>,
    errhandler: Out<Errhandler>,
) -> Result<()> {
    create(Holder::Session, session_errhandler_fn as usize, errhandler)
}

#[mpi]
fn MPI_Session_set_errhandler(session: Session, errhandler: Errhandler) -> Result<()> {
    set(&session.errhandler, Holder::Session, errhandler)
}

#[mpi]
fn MPI_Session_get_errhandler(session: Session, errhandler: Out<Errhandler>) -> Result<()> {
    errhandler.set(session.errhandler.borrow().clone())
}

#[mpi]
fn MPI_Session_call_errhandler(session: Session, errorcode: Int) -> Result<()> {
    call(&session.errhandler, Object::handle(&*session), errorcode)
}
