//! Attributes of communicators, datatypes and windows (MPI 5.0, section 7.7).

use super::error_codes;
use super::keyvals::{Key, KeyNumber};
use crate::ffi::prelude::*;
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};
use stride::object::{AttributeValue, Attributes, Handle, Holder};
use stride::rma::Flavor;

/// The value as C sees it: one that Fortran set is read through a pointer.
pub fn as_pointer(value: &AttributeValue) -> usize {
    match value {
        AttributeValue::Pointer(pointer) => *pointer,
        AttributeValue::FortranAddress(address) => Rc::as_ptr(address) as usize,
        AttributeValue::FortranInteger(integer) => Rc::as_ptr(integer) as usize,
    }
}

/// An object that caches attributes.
pub trait Cache: Object {
    const HOLDER: Holder;

    fn attributes(&self) -> &Attributes;

    /// The value of a predefined key, if it has one.
    fn predefined_attribute(&self, key: c_int) -> Result<Option<usize>> {
        Err(not_for::<Self>(key))
    }

    fn own_handle(&self) -> Handle {
        self.handle().expect("the caller passed this object's handle")
    }

    fn set_attribute(&self, key: Key, value: *mut c_void) -> Result<()> {
        let value = super::fortran::attribute_value(value as usize);
        self.attributes().set(self.own_handle(), &key.changeable(Self::HOLDER)?, value)
    }

    fn get_attribute(&self, key: Key, value: Out<Pointer>, flag: Out<Flag>) -> Result<()> {
        let found = match key {
            Key::Predefined(key) => self.predefined_attribute(key)?,
            _ => self.attributes().get(&*key.changeable(Self::HOLDER)?).as_ref().map(as_pointer),
        };
        flag.set(found.is_some())?;
        found.map_or(Ok(()), |found| value.set(found as *mut c_void))
    }

    fn delete_attribute(&self, key: Key) -> Result<()> {
        self.attributes().delete(self.own_handle(), &*key.changeable(Self::HOLDER)?)
    }
}

fn not_for<K: Object>(key: c_int) -> Error {
    error!(Keyval, "the predefined key {key} is not one of a {}", K::NOUN)
}

pub const WORLD_KEYS: [c_int; 7] = [
    MPI_TAG_UB,
    MPI_HOST,
    MPI_IO,
    MPI_WTIME_IS_GLOBAL,
    MPI_UNIVERSE_SIZE,
    MPI_LASTUSEDCODE,
    MPI_APPNUM,
];

impl Cache for Comm {
    const HOLDER: Holder = Holder::Comm;

    fn attributes(&self) -> &Attributes {
        &self.attributes
    }

    /// Every communicator shows the world's, as with MPICH. The program may keep the address.
    fn predefined_attribute(&self, key: c_int) -> Result<Option<usize>> {
        static VALUES: [AtomicI32; WORLD_KEYS.len()] =
            [const { AtomicI32::new(0) }; WORLD_KEYS.len()];
        let position = WORLD_KEYS.iter().position(|&known| known == key);
        let place = &VALUES[position.ok_or_else(|| not_for::<Comm>(key))?];
        let value = match key {
            MPI_TAG_UB => Some(stride::progress::TAG_UB),
            MPI_HOST => Some(MPI_PROC_NULL),
            MPI_IO => Some(MPI_ANY_SOURCE),
            MPI_WTIME_IS_GLOBAL => Some(0),
            MPI_UNIVERSE_SIZE => stride::bootstrap::job::universe_size(),
            MPI_APPNUM => stride::bootstrap::job::appnum(),
            _ => Some(error_codes::last_used()),
        };
        Ok(value.inspect(|&value| place.store(value, Relaxed)).map(|_| place.as_ptr() as usize))
    }
}

impl Cache for Datatype {
    const HOLDER: Holder = Holder::Datatype;

    fn attributes(&self) -> &Attributes {
        &self.attributes
    }
}

impl Cache for Win {
    const HOLDER: Holder = Holder::Window;

    fn attributes(&self) -> &Attributes {
        &self.attributes
    }

    /// The base is given itself, and the others by address.
    fn predefined_attribute(&self, key: c_int) -> Result<Option<usize>> {
        let integer: &c_int = match (key, self.flavor()) {
            (MPI_WIN_BASE, _) => return Ok(Some(self.base() as usize)),
            (MPI_WIN_SIZE, _) => return Ok(Some(std::ptr::from_ref(self.size()) as usize)),
            (MPI_WIN_DISP_UNIT, _) => self.disp_unit(),
            (MPI_WIN_MODEL, _) => &MPI_WIN_UNIFIED,
            (MPI_WIN_CREATE_FLAVOR, Flavor::Create) => &MPI_WIN_FLAVOR_CREATE,
            (MPI_WIN_CREATE_FLAVOR, Flavor::Allocate) => &MPI_WIN_FLAVOR_ALLOCATE,
            (MPI_WIN_CREATE_FLAVOR, Flavor::Shared) => &MPI_WIN_FLAVOR_SHARED,
            (MPI_WIN_CREATE_FLAVOR, Flavor::Dynamic) => &MPI_WIN_FLAVOR_DYNAMIC,
            _ => return Err(not_for::<Win>(key)),
        };
        Ok(Some(std::ptr::from_ref(integer) as usize))
    }
}

#[mpi(also = MPI_Attr_put)]
fn MPI_Comm_set_attr(comm: Comm, comm_keyval: KeyNumber, attribute_val: Pointer) -> Result<()> {
    comm.set_attribute(comm_keyval, attribute_val)
}

#[mpi(also = MPI_Attr_get)]
fn MPI_Comm_get_attr(
    comm: Comm,
    comm_keyval: KeyNumber,
    attribute_val: OutPointer,
    flag: Out<Flag>,
) -> Result<()> {
    comm.get_attribute(comm_keyval, attribute_val, flag)
}

#[mpi(also = MPI_Attr_delete)]
fn MPI_Comm_delete_attr(comm: Comm, comm_keyval: KeyNumber) -> Result<()> {
    comm.delete_attribute(comm_keyval)
}

#[mpi]
fn MPI_Type_set_attr(
    datatype: Datatype,
    type_keyval: KeyNumber,
    attribute_val: Pointer,
) -> Result<()> {
    datatype.set_attribute(type_keyval, attribute_val)
}

#[mpi]
fn MPI_Type_get_attr(
    datatype: Datatype,
    type_keyval: KeyNumber,
    attribute_val: OutPointer,
    flag: Out<Flag>,
) -> Result<()> {
    datatype.get_attribute(type_keyval, attribute_val, flag)
}

#[mpi]
fn MPI_Type_delete_attr(datatype: Datatype, type_keyval: KeyNumber) -> Result<()> {
    datatype.delete_attribute(type_keyval)
}

#[mpi]
fn MPI_Win_set_attr(win: Win, win_keyval: KeyNumber, attribute_val: Pointer) -> Result<()> {
    win.set_attribute(win_keyval, attribute_val)
}

#[mpi]
fn MPI_Win_get_attr(
    win: Win,
    win_keyval: KeyNumber,
    attribute_val: OutPointer,
    flag: Out<Flag>,
) -> Result<()> {
    win.get_attribute(win_keyval, attribute_val, flag)
}

#[mpi]
fn MPI_Win_delete_attr(win: Win, win_keyval: KeyNumber) -> Result<()> {
    win.delete_attribute(win_keyval)
}
