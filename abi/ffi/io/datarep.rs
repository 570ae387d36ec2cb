//! Data representations that the user defines (MPI 5.0, section 14.5.3).

use crate::ffi::encoding::encode;
use crate::ffi::prelude::*;
use stride::datatype::Basic;
use stride::io::{Conversion, Representation};

/// Runs one of the user's functions, whose failure the standard reports as a failed conversion.
fn call(name: &str, function: impl FnOnce() -> c_int) -> Result<()> {
    let code = lock::unlocked(function);
    ensure!(
        code == MPI_SUCCESS,
        Conversion,
        "the data representation's {name} function returned error code {code}"
    );
    Ok(())
}

fn register<N: 'static>(
    name: String,
    conversions: [Option<ConversionFunction<N>>; 2],
    extent_of: MPI_Datarep_extent_function,
    state: *mut c_void,
    max_count: usize,
    narrow: fn(usize) -> N,
) -> Result<()> {
    let (len, limit) = (name.len(), MPI_MAX_DATAREP_STRING as usize);
    ensure!(
        (1..limit).contains(&len),
        Arg,
        "datarep has {len} characters, but it must have 1 to {}",
        limit - 1
    );
    let wrap = move |function: ConversionFunction<N>| -> Box<Conversion> {
        Box::new(move |user, datatype, count, stored, position| {
            let (datatype, position) = (encode::<Datatype, _>(datatype), position as MPI_Offset);
            // SAFETY: the engine passes the user's own buffer, and room for `count` elements.
            call("conversion", || unsafe {
                function(user.cast(), datatype, narrow(count), stored.cast(), position, state)
            })
        })
    };
    let size_of = move |basic: Basic| {
        let mut extent = 0;
        // SAFETY: the function gets a predefined datatype and a place for its result.
        call("extent", || unsafe {
            extent_of(encode::<Datatype, _>(basic.handle()), &mut extent, state)
        })?;
        ensure!(
            extent > 0,
            Conversion,
            "the data representation gives {} an extent of {extent}",
            basic.name()
        );
        Ok(extent as usize)
    };
    Representation::register(
        name,
        conversions.map(|function| function.map(wrap)),
        Box::new(size_of),
        max_count,
    )
}

#[mpi(errors = no_file)]
fn MPI_Register_datarep(
    datarep: Text,
    read_conversion_fn: OptionalCallback<MPI_Datarep_conversion_function>,
    write_conversion_fn: OptionalCallback<MPI_Datarep_conversion_function>,
    dtype_file_extent_fn: Callback<MPI_Datarep_extent_function>,
    extra_state: Pointer,
) -> Result<()> {
    register(
        datarep,
        [read_conversion_fn, write_conversion_fn],
        dtype_file_extent_fn,
        extra_state,
        c_int::MAX as usize,
        |count| count as c_int,
    )
}

#[mpi(errors = no_file)]
fn MPI_Register_datarep_c(
    datarep: Text,
    read_conversion_fn: OptionalCallback<MPI_Datarep_conversion_function_c>,
    write_conversion_fn: OptionalCallback<MPI_Datarep_conversion_function_c>,
    dtype_file_extent_fn: Callback<MPI_Datarep_extent_function>,
    extra_state: Pointer,
) -> Result<()> {
    register(
        datarep,
        [read_conversion_fn, write_conversion_fn],
        dtype_file_extent_fn,
        extra_state,
        MPI_Count::MAX as usize,
        |count| count as MPI_Count,
    )
}
