//! Attributes (MPI 5.0, section 7.7).

use crate::ffi::prelude::*;

#[mpi]
fn MPI_Comm_create_keyval(
    comm_copy_attr_fn: Callback<MPI_Comm_copy_attr_function>,
    comm_delete_attr_fn: Callback<MPI_Comm_delete_attr_function>,
    comm_keyval: Out<Maybe<Int>>,
    extra_state: Pointer,
) -> Result<()>;

#[mpi]
fn MPI_Keyval_create(
    copy_fn: Callback<MPI_Comm_copy_attr_function>,
    delete_fn: Callback<MPI_Comm_delete_attr_function>,
    keyval: Out<Int>,
    extra_state: Pointer,
) -> Result<()>;

#[mpi]
fn MPI_Comm_delete_attr(comm: Comm, comm_keyval: Int) -> Result<()>;

#[mpi]
fn MPI_Attr_delete(comm: Comm, keyval: Int) -> Result<()>;

#[mpi]
fn MPI_Comm_free_keyval(comm_keyval: Out<Int>) -> Result<()>;

#[mpi]
fn MPI_Keyval_free(keyval: InOut<Int>) -> Result<()>;

#[mpi]
fn MPI_Comm_get_attr(
    comm: Comm,
    comm_keyval: Int,
    attribute_val: OutBuffer,
    flag: Out<Flag>,
) -> Result<()>;

#[mpi]
fn MPI_Attr_get(comm: Comm, keyval: Int, attribute_val: OutBuffer, flag: Out<Flag>) -> Result<()>;

#[mpi]
fn MPI_Comm_set_attr(comm: Comm, comm_keyval: Int, attribute_val: OutBuffer) -> Result<()>;

#[mpi]
fn MPI_Attr_put(comm: Comm, keyval: Int, attribute_val: OutBuffer) -> Result<()>;

#[mpi]
fn MPI_Type_create_keyval(
    type_copy_attr_fn: Callback<MPI_Type_copy_attr_function>,
    type_delete_attr_fn: Callback<MPI_Type_delete_attr_function>,
    type_keyval: Out<Int>,
    extra_state: Pointer,
) -> Result<()>;

#[mpi]
fn MPI_Type_delete_attr(datatype: Datatype, type_keyval: Int) -> Result<()>;

#[mpi]
fn MPI_Type_free_keyval(type_keyval: Out<Int>) -> Result<()>;

#[mpi]
fn MPI_Type_get_attr(
    datatype: Datatype,
    type_keyval: Int,
    attribute_val: OutBuffer,
    flag: Out<Flag>,
) -> Result<()>;

#[mpi]
fn MPI_Type_set_attr(datatype: Datatype, type_keyval: Int, attribute_val: OutBuffer) -> Result<()>;

#[mpi]
fn MPI_Win_create_keyval(
    win_copy_attr_fn: Callback<MPI_Win_copy_attr_function>,
    win_delete_attr_fn: Callback<MPI_Win_delete_attr_function>,
    win_keyval: Out<Int>,
    extra_state: Pointer,
) -> Result<()>;

#[mpi]
fn MPI_Win_delete_attr(win: Win, win_keyval: Int) -> Result<()>;

#[mpi]
fn MPI_Win_free_keyval(win_keyval: Out<Int>) -> Result<()>;

#[mpi]
fn MPI_Win_get_attr(
    win: Win,
    win_keyval: Int,
    attribute_val: OutBuffer,
    flag: Out<Flag>,
) -> Result<()>;

#[mpi]
fn MPI_Win_set_attr(win: Win, win_keyval: Int, attribute_val: OutBuffer) -> Result<()>;
