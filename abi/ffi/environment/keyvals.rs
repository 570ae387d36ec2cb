//! Attribute keys and their callbacks (MPI 5.0, section 7.7).

use super::attributes::{Cache, WORLD_KEYS, as_pointer};
use crate::ffi::encoding::{Encoded, encode};
use crate::ffi::prelude::*;
use std::marker::PhantomData;
use stride::object::{AttributeValue, Callbacks, Handle, Holder, Keyval};

/// Marks the number of a key that the program made. No ABI's predefined keys look like this.
const PREFIX: u32 = 1 << 28;
const WINDOW_KEYS: [c_int; 5] =
    [MPI_WIN_BASE, MPI_WIN_SIZE, MPI_WIN_DISP_UNIT, MPI_WIN_CREATE_FLAVOR, MPI_WIN_MODEL];

pub enum Key {
    Predefined(c_int),
    Made(Rc<Keyval>),
}

kind! {
    KeyNumber(c_int) -> Key,
    decode: |raw, parameter| {
        if WORLD_KEYS.contains(&raw) || WINDOW_KEYS.contains(&raw) {
            return Ok(Key::Predefined(raw));
        }
        ensure!(raw != MPI_KEYVAL_INVALID, Keyval, "{parameter} is MPI_KEYVAL_INVALID");
        let handle = Some(Handle::from_bits(raw as u32)).filter(|&handle| number(handle) == raw);
        let key = handle.and_then(|handle| Keyval::lookup(handle).ok()).map(Key::Made);
        key.ok_or_else(|| parameter.rejects(Class::Keyval, raw as isize, "no key has that number"))
    },
    encode: |key| match key {
        Key::Predefined(number) => Ok(number),
        Key::Made(key) => key.expose().map(number),
    },
}

impl Nullable for KeyNumber {
    fn null() -> c_int {
        MPI_KEYVAL_INVALID
    }
}

fn number(handle: Handle) -> c_int {
    (PREFIX | handle.bits()) as c_int
}

fn number_of(key: &Keyval) -> c_int {
    key.handle().map_or(MPI_KEYVAL_INVALID, number)
}

impl Key {
    /// The key, if the program made it for this kind of object.
    pub fn changeable(self, holder: Holder) -> Result<Rc<Keyval>> {
        match self {
            Key::Made(key) if key.holder == holder => Ok(key),
            Key::Made(_) => Err(error!(Keyval, "the key was made for another kind of object")),
            Key::Predefined(_) => Err(error!(Keyval, "a predefined attribute cannot be changed")),
        }
    }
}

/// For objects of the kind `K`.
struct UserCallbacks<K> {
    copy_fn: Option<CopyFunction>,
    delete_fn: Option<DeleteFunction>,
    extra_state: *mut c_void,
    kind: PhantomData<K>,
}

impl<K: Cache + Encoded> Callbacks for UserCallbacks<K> {
    fn copy(
        &self,
        holder: Handle,
        key: &Keyval,
        value: &AttributeValue,
    ) -> Result<Option<AttributeValue>> {
        let Some(copy_fn) = self.copy_fn else { return Ok(None) };
        if crate::abi::is_dup_fn(copy_fn as usize) {
            return Ok(Some(value.clone()));
        }
        let (holder, key, value) = (encode::<K, _>(holder), number_of(key), as_pointer(value));
        let (mut copy, mut flag) = (0, 0);
        // SAFETY: the user's function of this type, with places for its two results.
        boundary::callback("attribute copy", || unsafe {
            copy_fn(holder, key, self.extra_state, value, &mut copy, &mut flag)
        })?;
        Ok((flag != 0).then(|| super::fortran::attribute_value(copy)))
    }

    fn delete(&self, holder: Handle, key: &Keyval, value: &AttributeValue) -> Result<()> {
        let Some(delete_fn) = self.delete_fn else { return Ok(()) };
        let (holder, key, value) = (encode::<K, _>(holder), number_of(key), as_pointer(value));
        // SAFETY: the user's function of this type.
        boundary::callback("attribute delete", || unsafe {
            delete_fn(holder, key, value, self.extra_state)
        })
    }
}

fn create<K: Cache + Encoded + 'static>(
    copy_fn: Option<CopyFunction>,
    delete_fn: Option<DeleteFunction>,
    keyval: Out<KeyNumber>,
    extra_state: *mut c_void,
) -> Result<()> {
    let callbacks = UserCallbacks::<K> { copy_fn, delete_fn, extra_state, kind: PhantomData };
    keyval.set(Key::Made(Keyval::new(K::HOLDER, Box::new(callbacks))))
}

fn free(holder: Holder, keyval: InOut<KeyNumber>) -> Result<()> {
    keyval.get()?.changeable(holder)?.free();
    keyval.clear();
    Ok(())
}

#[mpi(also = MPI_Keyval_create)]
fn MPI_Comm_create_keyval(
    comm_copy_attr_fn: OptionalCallback<MPI_Comm_copy_attr_function>,
    comm_delete_attr_fn: OptionalCallback<MPI_Comm_delete_attr_function>,
    comm_keyval: Out<KeyNumber>,
    extra_state: Pointer,
) -> Result<()> {
    create::<Comm>(comm_copy_attr_fn, comm_delete_attr_fn, comm_keyval, extra_state)
}

#[mpi(also = MPI_Keyval_free)]
fn MPI_Comm_free_keyval(comm_keyval: InOut<KeyNumber>) -> Result<()> {
    free(Holder::Comm, comm_keyval)
}

#[mpi]
fn MPI_Type_create_keyval(
    type_copy_attr_fn: OptionalCallback<MPI_Type_copy_attr_function>,
    type_delete_attr_fn: OptionalCallback<MPI_Type_delete_attr_function>,
    type_keyval: Out<KeyNumber>,
    extra_state: Pointer,
) -> Result<()> {
    create::<Datatype>(type_copy_attr_fn, type_delete_attr_fn, type_keyval, extra_state)
}

#[mpi]
fn MPI_Type_free_keyval(type_keyval: InOut<KeyNumber>) -> Result<()> {
    free(Holder::Datatype, type_keyval)
}

#[mpi]
fn MPI_Win_create_keyval(
    win_copy_attr_fn: OptionalCallback<MPI_Win_copy_attr_function>,
    win_delete_attr_fn: OptionalCallback<MPI_Win_delete_attr_function>,
    win_keyval: Out<KeyNumber>,
    extra_state: Pointer,
) -> Result<()> {
    create::<Win>(win_copy_attr_fn, win_delete_attr_fn, win_keyval, extra_state)
}

#[mpi]
fn MPI_Win_free_keyval(win_keyval: InOut<KeyNumber>) -> Result<()> {
    free(Holder::Window, win_keyval)
}
