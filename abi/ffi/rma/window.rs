//! Windows and their memory (MPI 5.0, sections 9.2 and 12.2).

use crate::ffi::prelude::*;

#[mpi]
fn MPI_Alloc_mem(size: Size, info: Maybe<Info>, baseptr: OutPointer) -> Result<()>;

#[mpi]
fn MPI_Free_mem(base: Pointer) -> Result<()>;

#[mpi(large)]
fn MPI_Win_allocate(
    size: Size,
    disp_unit: Displacement,
    info: Maybe<Info>,
    comm: Comm,
    baseptr: OutPointer,
    win: Out<Win>,
) -> Result<()>;

#[mpi(large)]
fn MPI_Win_allocate_shared(
    size: Size,
    disp_unit: Displacement,
    info: Maybe<Info>,
    comm: Comm,
    baseptr: OutPointer,
    win: Out<Win>,
) -> Result<()>;

#[mpi]
fn MPI_Win_attach(win: Win, base: Pointer, size: Size) -> Result<()>;

#[mpi(large)]
fn MPI_Win_create(
    base: Pointer,
    size: Size,
    disp_unit: Displacement,
    info: Maybe<Info>,
    comm: Comm,
    win: Out<Win>,
) -> Result<()>;

#[mpi]
fn MPI_Win_create_dynamic(info: Maybe<Info>, comm: Comm, win: Out<Win>) -> Result<()>;

#[mpi]
fn MPI_Win_detach(win: Win, base: ConstPointer) -> Result<()>;

#[mpi]
fn MPI_Win_free(win: InOut<Win>) -> Result<()>;

#[mpi]
fn MPI_Win_get_group(win: Win, group: Out<Group>) -> Result<()>;

#[mpi]
fn MPI_Win_get_info(win: Win, info_used: Out<Info>) -> Result<()>;

#[mpi]
fn MPI_Win_get_name(
    win: Win,
    win_name: OutText<MPI_MAX_OBJECT_NAME>,
    resultlen: Out<Natural>,
) -> Result<()>;

#[mpi]
fn MPI_Win_set_info(win: Win, info: Maybe<Info>) -> Result<()>;

#[mpi]
fn MPI_Win_set_name(win: Win, win_name: Text) -> Result<()>;

#[mpi(large)]
fn MPI_Win_shared_query(
    win: Win,
    rank: Rank,
    size: Out<Size>,
    disp_unit: Out<Displacement>,
    baseptr: OutPointer,
) -> Result<()>;
