//! Queries about the ABI (MPI 5.0, chapter 20).

use crate::ffi::prelude::*;
use stride::datatype::Basic;

#[mpi(anytime, unlocked)]
fn MPI_Abi_get_version(abi_major: Out<Int>, abi_minor: Out<Int>) -> Result<()> {
    let (major, minor) = crate::abi::STANDARD_VERSION.unwrap_or((-1, -1));
    abi_major.set(major)?;
    abi_minor.set(minor)
}

fn key(basic: Basic, property: &str) -> String {
    format!("{}_{property}", basic.name().to_lowercase())
}

fn sizes_of(types: &[Basic]) -> Arc<Info> {
    let info = Info::default();
    types.iter().for_each(|&basic| info.set(&key(basic, "size"), &basic.size().to_string()));
    Arc::new(info)
}

#[mpi(concurrent)]
fn MPI_Abi_get_info(info: Out<Info>) -> Result<()> {
    info.set(sizes_of(&[Basic::Aint, Basic::Count, Basic::Offset]))
}

#[mpi(concurrent)]
fn MPI_Abi_get_fortran_info(info: Out<Info>) -> Result<()> {
    use Basic::*;
    let fortran = sizes_of(&[Logical, Integer, Real, DoublePrecision]);
    let logicals = [Logical1, Logical2, Logical4, Logical8, Logical16];
    let integers = [Integer1, Integer2, Integer4, Integer8, Integer16];
    let complexes = [Complex4, Complex8, Complex16, Complex32, DoubleComplex];
    for basic in [&logicals[..], &integers, &[Real2, Real4, Real8, Real16], &complexes].concat() {
        fortran.set(&key(basic, "supported"), "true");
    }
    info.set(fortran)
}

#[mpi(concurrent)]
fn MPI_Abi_get_fortran_booleans(
    logical_size: Natural,
    logical_true: OutBuffer,
    logical_false: OutBuffer,
    is_set: Out<Flag>,
) -> Result<()> {
    let size = logical_size;
    ensure!([1, 2, 4, 8, 16].contains(&size), Arg, "no LOGICAL has {size} bytes");
    let mut bytes = vec![0; size];
    logical_false.bytes(size)?.unpack(0, &bytes);
    bytes[if cfg!(target_endian = "little") { 0 } else { size - 1 }] = 1;
    logical_true.bytes(size)?.unpack(0, &bytes);
    is_set.set(true)
}

/// The standard's answer from a library that already knows its Fortran compiler.
fn already_known() -> Error {
    error!(Abi, "Fortran's sizes and Booleans are already set, to those of gfortran")
}

#[mpi(concurrent)]
fn MPI_Abi_set_fortran_info(_info: Info) -> Result<()> {
    Err(already_known())
}

#[mpi(concurrent)]
fn MPI_Abi_set_fortran_booleans(
    _logical_size: Natural,
    _logical_true: OutBuffer,
    _logical_false: OutBuffer,
) -> Result<()> {
    Err(already_known())
}
