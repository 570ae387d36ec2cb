//! Inquiries and timers (MPI 5.0, sections 9.1, 9.6 and 15.2).

use crate::ffi::prelude::*;

#[mpi(anytime, unlocked)]
fn MPI_Get_version(version: Out<Int>, subversion: Out<Int>) -> Result<()> {
    version.set(5)?;
    subversion.set(0)
}

#[mpi(anytime, unlocked)]
fn MPI_Get_library_version(
    version: OutText<MPI_MAX_LIBRARY_VERSION_STRING>,
    resultlen: Out<Natural>,
) -> Result<()> {
    let text = format!("Stride MPI {} ({} ABI)", env!("CARGO_PKG_VERSION"), crate::abi::NAME);
    resultlen.set(version.set(&text))
}

#[mpi(anytime, unlocked)]
fn MPI_Get_processor_name(
    name: OutText<MPI_MAX_PROCESSOR_NAME>,
    resultlen: Out<Natural>,
) -> Result<()> {
    resultlen.set(name.set(&stride::base::host_name()))
}

fn seconds(read: unsafe extern "C" fn(libc::clockid_t, *mut libc::timespec) -> c_int) -> f64 {
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: the call writes one `timespec`, and this clock always exists.
    unsafe { read(libc::CLOCK_MONOTONIC, &mut time) };
    time.tv_sec as f64 + time.tv_nsec as f64 * 1e-9
}

#[mpi]
fn MPI_Wtime() -> f64 {
    seconds(libc::clock_gettime)
}

#[mpi]
fn MPI_Wtick() -> f64 {
    seconds(libc::clock_getres)
}

/// Only a profiling tool gives this a meaning.
#[mpi(variadic)]
fn MPI_Pcontrol(_level: c_int) -> c_int {
    MPI_SUCCESS
}
