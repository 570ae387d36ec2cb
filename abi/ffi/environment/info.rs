//! Info objects (MPI 5.0, chapter 10).

use crate::ffi::prelude::*;

#[mpi]
fn MPI_Info_create(info: Out<Info>) -> Result<()>;

#[mpi]
fn MPI_Info_create_env(argc: Int, argv: InOutArray<Word>, info: Out<Info>) -> Result<()>;

#[mpi]
fn MPI_Info_delete(info: Info, key: Text) -> Result<()>;

#[mpi]
fn MPI_Info_dup(info: Info, newinfo: Out<Info>) -> Result<()>;

#[mpi]
fn MPI_Info_free(info: InOut<Info>) -> Result<()>;

#[mpi]
fn MPI_Info_get(
    info: Info,
    key: Text,
    valuelen: Natural,
    value: OutSizedText,
    flag: Out<Flag>,
) -> Result<()>;

#[mpi]
fn MPI_Info_get_nkeys(info: Info, nkeys: Out<Int>) -> Result<()>;

#[mpi]
fn MPI_Info_get_nthkey(info: Info, n: Natural, key: OutSizedText) -> Result<()>;

#[mpi]
fn MPI_Info_get_string(
    info: Info,
    key: Text,
    buflen: Out<Natural>,
    value: OutSizedText,
    flag: Out<Flag>,
) -> Result<()>;

#[mpi]
fn MPI_Info_get_valuelen(
    info: Info,
    key: Text,
    valuelen: Out<Natural>,
    flag: Out<Flag>,
) -> Result<()>;

#[mpi]
fn MPI_Info_set(info: Info, key: Text, value: Text) -> Result<()>;
