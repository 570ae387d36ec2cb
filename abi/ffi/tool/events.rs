//! Events (MPI 5.0, section 15.3.8). The library has no sources and no events, as the standard allows,
//! so no index, name or handle is valid.

use super::control::Enumeration;
use super::{Failure, Result};
use crate::ffi::prelude::*;

type MPI_T_cb_safety = c_int;
type MPI_T_source_order = c_int;
type MPI_T_event_registration = usize;
type MPI_T_event_instance = usize;
type MPI_T_event_cb_function = unsafe extern "C" fn(usize, usize, c_int, *mut c_void);
type MPI_T_event_free_cb_function = unsafe extern "C" fn(usize, c_int, *mut c_void);
type MPI_T_event_dropped_cb_function =
    unsafe extern "C" fn(MPI_Count, usize, c_int, c_int, *mut c_void);

kind! {
    Registration(MPI_T_event_registration) -> (),
    decode: |_, _| Ok(()),
}

kind! {
    Instance(MPI_T_event_instance) -> (),
    decode: |_, _| Ok(()),
}

kind! {
    Safety(MPI_T_cb_safety) -> (),
    decode: |_, _| Ok(()),
}

kind! {
    Ordering(MPI_T_source_order) -> (),
    decode: |_, _| Ok(()),
}

const NO_SUCH_INDEX: Result<()> = Err(Failure(MPI_T_ERR_INVALID_INDEX));
const NO_SUCH_HANDLE: Result<()> = Err(Failure(MPI_T_ERR_INVALID_HANDLE));

#[mpi(tool)]
fn MPI_T_source_get_num(num_sources: Out<Natural>) -> Result<()> {
    Ok(num_sources.set(0)?)
}

#[mpi(tool)]
fn MPI_T_source_get_info(
    _source_index: Int,
    _name: OutSizedText,
    _name_len: Optional<InOut<Natural>>,
    _desc: OutSizedText,
    _desc_len: Optional<InOut<Natural>>,
    _ordering: Optional<Out<Ordering>>,
    _ticks_per_second: Optional<Out<LargeCount>>,
    _max_ticks: Optional<Out<LargeCount>>,
    _info: Optional<Out<Info>>,
) -> Result<()> {
    NO_SUCH_INDEX
}

#[mpi(tool)]
fn MPI_T_source_get_timestamp(_source_index: Int, _timestamp: Out<LargeCount>) -> Result<()> {
    NO_SUCH_INDEX
}

#[mpi(tool)]
fn MPI_T_event_get_num(num_events: Out<Natural>) -> Result<()> {
    Ok(num_events.set(0)?)
}

#[mpi(tool)]
fn MPI_T_event_get_index(_name: Text, _event_index: Out<Natural>) -> Result<()> {
    Err(Failure(MPI_T_ERR_INVALID_NAME))
}

#[mpi(tool)]
fn MPI_T_event_get_info(
    _event_index: Int,
    _name: OutSizedText,
    _name_len: Optional<InOut<Natural>>,
    _verbosity: Optional<Out<Int>>,
    _array_of_datatypes: OutArray<Datatype>,
    _array_of_displacements: OutArray<Address>,
    _num_elements: Optional<InOut<Natural>>,
    _enumtype: Optional<Out<Enumeration>>,
    _info: Optional<Out<Info>>,
    _desc: OutSizedText,
    _desc_len: Optional<InOut<Natural>>,
    _bind: Optional<Out<Int>>,
) -> Result<()> {
    NO_SUCH_INDEX
}

#[mpi(tool)]
fn MPI_T_event_handle_alloc(
    _event_index: Int,
    _obj_handle: Pointer,
    _info: Maybe<Info>,
    _event_registration: Out<Registration>,
) -> Result<()> {
    NO_SUCH_INDEX
}

#[mpi(tool)]
fn MPI_T_event_handle_set_info(
    _event_registration: Registration,
    _info: Maybe<Info>,
) -> Result<()> {
    NO_SUCH_HANDLE
}

#[mpi(tool)]
fn MPI_T_event_handle_get_info(
    _event_registration: Registration,
    _info_used: Out<Info>,
) -> Result<()> {
    NO_SUCH_HANDLE
}

#[mpi(tool)]
fn MPI_T_event_handle_free(
    _event_registration: Registration,
    _user_data: Pointer,
    _free_cb_function: OptionalCallback<MPI_T_event_free_cb_function>,
) -> Result<()> {
    NO_SUCH_HANDLE
}

#[mpi(tool)]
fn MPI_T_event_register_callback(
    _event_registration: Registration,
    _cb_safety: Safety,
    _info: Maybe<Info>,
    _user_data: Pointer,
    _event_cb_function: OptionalCallback<MPI_T_event_cb_function>,
) -> Result<()> {
    NO_SUCH_HANDLE
}

#[mpi(tool)]
fn MPI_T_event_callback_set_info(
    _event_registration: Registration,
    _cb_safety: Safety,
    _info: Maybe<Info>,
) -> Result<()> {
    NO_SUCH_HANDLE
}

#[mpi(tool)]
fn MPI_T_event_callback_get_info(
    _event_registration: Registration,
    _cb_safety: Safety,
    _info_used: Out<Info>,
) -> Result<()> {
    NO_SUCH_HANDLE
}

#[mpi(tool)]
fn MPI_T_event_set_dropped_handler(
    _event_registration: Registration,
    _dropped_cb_function: OptionalCallback<MPI_T_event_dropped_cb_function>,
) -> Result<()> {
    NO_SUCH_HANDLE
}

#[mpi(tool)]
fn MPI_T_event_read(
    _event_instance: Instance,
    _element_index: Int,
    _buffer: OutBuffer,
) -> Result<()> {
    NO_SUCH_HANDLE
}

#[mpi(tool)]
fn MPI_T_event_copy(_event_instance: Instance, _buffer: OutBuffer) -> Result<()> {
    NO_SUCH_HANDLE
}

#[mpi(tool)]
fn MPI_T_event_get_timestamp(
    _event_instance: Instance,
    _event_timestamp: Out<LargeCount>,
) -> Result<()> {
    NO_SUCH_HANDLE
}

#[mpi(tool)]
fn MPI_T_event_get_source(_event_instance: Instance, _source_index: Out<Natural>) -> Result<()> {
    NO_SUCH_HANDLE
}
