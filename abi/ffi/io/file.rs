//! Files and views (MPI 5.0, sections 14.2, 14.3 and 14.6).

use crate::ffi::prelude::*;
use stride::io::{self, Mode};

/// Translates between the bits of an `amode` and the fields of a `Mode`.
macro_rules! mode_bits {
    ($($field:ident $bit:ident,)*) => {
        fn mode_of(bits: c_int) -> Option<Mode> {
            (bits & !($($bit)|*) == 0).then_some(Mode { $($field: bits & $bit != 0,)* })
        }

        fn bits_of(mode: Mode) -> c_int {
            $((c_int::from(mode.$field) * $bit))|*
        }
    };
}

mode_bits! {
    read_only MPI_MODE_RDONLY,
    write_only MPI_MODE_WRONLY,
    read_write MPI_MODE_RDWR,
    create MPI_MODE_CREATE,
    exclusive MPI_MODE_EXCL,
    delete_on_close MPI_MODE_DELETE_ON_CLOSE,
    unique_open MPI_MODE_UNIQUE_OPEN,
    sequential MPI_MODE_SEQUENTIAL,
    append MPI_MODE_APPEND,
}

kind! {
    AccessMode(c_int) -> Mode,
    decode: |raw, parameter| {
        mode_of(raw).ok_or_else(|| parameter.rejects(Class::Amode, raw as isize, "some of its bits are no mode of a file"))
    },
    encode: |mode| Ok(bits_of(mode)),
}

#[mpi]
fn MPI_File_close(fh: InOut<File>) -> Result<()> {
    let file = fh.get()?;
    file.check_idle()?;
    let closed = file.close().map_err(|error| error.raised_on(file.clone()));
    file.release();
    fh.clear();
    closed
}

#[mpi(errors = no_file)]
fn MPI_File_delete(filename: FileName, _info: Maybe<Info>) -> Result<()> {
    io::delete(&filename)
}

#[mpi]
fn MPI_File_get_amode(fh: File, amode: Out<AccessMode>) -> Result<()> {
    amode.set(fh.mode)
}

#[mpi]
fn MPI_File_get_atomicity(fh: File, flag: Out<Flag>) -> Result<()> {
    flag.set(fh.is_atomic())
}

#[mpi]
fn MPI_File_get_group(fh: File, group: Out<Group>) -> Result<()> {
    group.set(fh.group().clone())
}

#[mpi]
fn MPI_File_get_info(fh: File, info_used: Out<Info>) -> Result<()> {
    info_used.set(Arc::new(fh.info()))
}

#[mpi]
fn MPI_File_get_size(fh: File, size: Out<Offset>) -> Result<()> {
    size.set(fh.size()? as i64)
}

#[mpi(large)]
fn MPI_File_get_type_extent(fh: File, datatype: Datatype, extent: Out<ByteOffset>) -> Result<()> {
    extent.set(fh.view().representation.layout(&datatype)?.extent())
}

#[mpi]
fn MPI_File_get_view(
    fh: File,
    disp: Out<Offset>,
    etype: Out<Datatype>,
    filetype: Out<Datatype>,
    datarep: OutText<MPI_MAX_DATAREP_STRING>,
) -> Result<()> {
    let view = fh.view();
    datarep.set(&view.representation.name);
    disp.set(view.displacement as i64)?;
    etype.set(view.etype.clone())?;
    filetype.set(view.filetype.clone())
}

#[mpi(errors = no_file)]
fn MPI_File_open(
    comm: Comm,
    filename: FileName,
    amode: AccessMode,
    info: Maybe<Info>,
    fh: Out<File>,
) -> Result<()> {
    fh.clear();
    let errhandler = boundary::no_file_handler().borrow().clone();
    fh.set(File::open(&comm, &filename, amode, &info.unwrap_or_default(), errhandler)?)
}

#[mpi]
fn MPI_File_preallocate(fh: File, size: Offset) -> Result<()> {
    fh.preallocate(size)
}

#[mpi]
fn MPI_File_set_atomicity(fh: File, flag: Flag) -> Result<()> {
    fh.set_atomic(flag)
}

#[mpi]
fn MPI_File_set_info(fh: File, info: Maybe<Info>) -> Result<()> {
    fh.set_info(&info.unwrap_or_default())
}

#[mpi]
fn MPI_File_set_size(fh: File, size: Offset) -> Result<()> {
    fh.resize(size)
}

#[mpi]
fn MPI_File_set_view(
    fh: File,
    disp: Offset,
    etype: Datatype,
    filetype: Datatype,
    datarep: Text,
    info: Maybe<Info>,
) -> Result<()> {
    let displacement = (disp != MPI_DISPLACEMENT_CURRENT as i64).then_some(disp);
    fh.set_view(displacement, etype, filetype, &datarep, &info.unwrap_or_default())
}

#[mpi]
fn MPI_File_sync(fh: File) -> Result<()> {
    fh.sync()
}
