//! Files, views and data representations (MPI 5.0, sections 14.2, 14.3, 14.5 and 14.6).

use crate::ffi::prelude::*;

#[mpi]
fn MPI_File_close(fh: InOut<File>) -> Result<()>;

#[mpi(errors = no_file)]
fn MPI_File_delete(filename: FileName, info: Maybe<Info>) -> Result<()>;

#[mpi]
fn MPI_File_get_amode(fh: File, amode: Out<Int>) -> Result<()>;

#[mpi]
fn MPI_File_get_atomicity(fh: File, flag: Out<Flag>) -> Result<()>;

#[mpi]
fn MPI_File_get_group(fh: File, group: Out<Group>) -> Result<()>;

#[mpi]
fn MPI_File_get_info(fh: File, info_used: Out<Info>) -> Result<()>;

#[mpi]
fn MPI_File_get_size(fh: File, size: Out<Offset>) -> Result<()>;

#[mpi(large)]
fn MPI_File_get_type_extent(fh: File, datatype: Datatype, extent: Out<ByteOffset>) -> Result<()>;

#[mpi]
fn MPI_File_get_view(
    fh: File,
    disp: Out<Offset>,
    etype: Out<Datatype>,
    filetype: Out<Datatype>,
    datarep: OutText<MPI_MAX_DATAREP_STRING>,
) -> Result<()>;

#[mpi(errors = no_file)]
fn MPI_File_open(
    comm: Comm,
    filename: FileName,
    amode: Int,
    info: Maybe<Info>,
    fh: Out<File>,
) -> Result<()>;

#[mpi]
fn MPI_File_preallocate(fh: File, size: Offset) -> Result<()>;

#[mpi]
fn MPI_File_set_atomicity(fh: File, flag: Flag) -> Result<()>;

#[mpi]
fn MPI_File_set_info(fh: File, info: Maybe<Info>) -> Result<()>;

#[mpi]
fn MPI_File_set_size(fh: File, size: Offset) -> Result<()>;

#[mpi]
fn MPI_File_set_view(
    fh: File,
    disp: Offset,
    etype: Datatype,
    filetype: Datatype,
    datarep: Text,
    info: Maybe<Info>,
) -> Result<()>;

#[mpi]
fn MPI_File_sync(fh: File) -> Result<()>;

#[mpi(errors = no_file)]
fn MPI_Register_datarep(
    datarep: Text,
    read_conversion_fn: OptionalCallback<MPI_Datarep_conversion_function>,
    write_conversion_fn: OptionalCallback<MPI_Datarep_conversion_function>,
    dtype_file_extent_fn: Callback<MPI_Datarep_extent_function>,
    extra_state: Pointer,
) -> Result<()>;

#[mpi(errors = no_file)]
fn MPI_Register_datarep_c(
    datarep: Text,
    read_conversion_fn: OptionalCallback<MPI_Datarep_conversion_function_c>,
    write_conversion_fn: OptionalCallback<MPI_Datarep_conversion_function_c>,
    dtype_file_extent_fn: Callback<MPI_Datarep_extent_function>,
    extra_state: Pointer,
) -> Result<()>;
