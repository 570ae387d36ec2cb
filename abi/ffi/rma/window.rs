//! Windows and their memory (MPI 5.0, sections 9.2 and 12.2).

use crate::ffi::prelude::*;
use stride::rma::memory;

#[mpi]
fn MPI_Alloc_mem(size: Size, info: Maybe<Info>, baseptr: OutPointer) -> Result<()> {
    baseptr.set(memory::allocate(size, info.as_deref())?.cast())
}

#[mpi]
fn MPI_Free_mem(base: Pointer) -> Result<()> {
    memory::free(base.cast())
}

#[mpi(large)]
fn MPI_Win_allocate(
    size: Size,
    disp_unit: Displacement,
    info: Maybe<Info>,
    comm: Comm,
    baseptr: OutPointer,
    win: Out<Win>,
) -> Result<()> {
    let made = Win::allocate(&comm, size, disp_unit, info.as_deref())?;
    baseptr.set(made.base().cast())?;
    win.set(made)
}

#[mpi(large)]
fn MPI_Win_allocate_shared(
    size: Size,
    disp_unit: Displacement,
    info: Maybe<Info>,
    comm: Comm,
    baseptr: OutPointer,
    win: Out<Win>,
) -> Result<()> {
    let made = Win::allocate_shared(&comm, size, disp_unit, info.as_deref())?;
    baseptr.set(made.base().cast())?;
    win.set(made)
}

#[mpi]
fn MPI_Win_attach(win: Win, base: Pointer, size: Size) -> Result<()> {
    win.attach(base.cast(), size)
}

#[mpi(large)]
fn MPI_Win_create(
    base: Pointer,
    size: Size,
    disp_unit: Displacement,
    info: Maybe<Info>,
    comm: Comm,
    win: Out<Win>,
) -> Result<()> {
    // SAFETY: the standard obliges the caller to keep this memory until the window is freed.
    win.set(unsafe { Win::create(&comm, base.cast(), size, disp_unit, info.as_deref()) }?)
}

#[mpi]
fn MPI_Win_create_dynamic(info: Maybe<Info>, comm: Comm, win: Out<Win>) -> Result<()> {
    win.set(Win::create_dynamic(&comm, info.as_deref())?)
}

#[mpi]
fn MPI_Win_detach(win: Win, base: ConstPointer) -> Result<()> {
    win.detach(base.cast())
}

#[mpi]
fn MPI_Win_free(win: InOut<Win>) -> Result<()> {
    let freed = win.get()?;
    freed.free()?;
    freed.release();
    win.clear();
    Ok(())
}

#[mpi]
fn MPI_Win_get_group(win: Win, group: Out<Group>) -> Result<()> {
    group.set(win.group().clone())
}

#[mpi]
fn MPI_Win_get_info(win: Win, info_used: Out<Info>) -> Result<()> {
    info_used.set(Arc::new(win.info()))
}

#[mpi]
fn MPI_Win_get_name(
    win: Maybe<Win>,
    win_name: OutText<MPI_MAX_OBJECT_NAME>,
    resultlen: Out<Natural>,
) -> Result<()> {
    let name = win.map_or("MPI_WIN_NULL".into(), |win| win.name.borrow().clone());
    resultlen.set(win_name.set(&name))
}

#[mpi]
fn MPI_Win_set_info(win: Win, info: Maybe<Info>) -> Result<()> {
    win.set_info(info.as_deref())
}

#[mpi]
fn MPI_Win_set_name(win: Win, win_name: Text) -> Result<()> {
    win.name.replace(win_name);
    Ok(())
}

#[mpi(large)]
fn MPI_Win_shared_query(
    win: Win,
    rank: Rank,
    size: Out<Size>,
    disp_unit: Out<Displacement>,
    baseptr: OutPointer,
) -> Result<()> {
    let (bytes, unit, base) = win.shared_query(rank)?;
    size.set(bytes)?;
    disp_unit.set(unit)?;
    baseptr.set(base.cast())
}
