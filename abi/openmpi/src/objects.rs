//! Open MPI's predefined handles, which are the addresses of exported objects.
//!
//! A program may take an object by copy relocation, so only the loader knows its address. Nothing
//! reads or writes the bytes, but their number must be the one that the program was linked with.

use crate::ffi::encoding::Encoded;
use crate::ffi::kinds::{Datatype, Op};
use std::ffi::c_int;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

#[repr(C, align(32))]
pub struct Bytes<const N: usize>([u8; N]);

macro_rules! size {
    (Op) => {
        2048
    };
    (File) => {
        1536
    };
    (Errhandler) => {
        1024
    };
    (Comm) => {
        512
    };
    (Datatype) => {
        512
    };
    (Session) => {
        512
    };
    (Win) => {
        512
    };
    ($other:ident) => {
        256
    };
}

macro_rules! objects {
    ($kind:ident: $($object:ident)*) => {$(
        #[unsafe(no_mangle)]
        pub static mut $object: Bytes<{ size!($kind) }> = Bytes([0; size!($kind)]);
    )*};
}

macro_rules! handles {
    (
        $kind:ident, $c_type:ident, family $family:literal;
        $($($name:ident)|+ = ($mpich:tt, $standard:tt, $object:ident, $fortran:tt) $(=> $handle:expr)?;)*
    ) => {
        objects!($kind: $($object)*);
    };
}

include!("../../ffi/values/handles.rs");

// Open MPI's extensions and older names. Programs that mention them start, and using one is an error.
objects!(Datatype: ompi_mpi_c_complex ompi_mpi_ldblcplex ompi_mpi_unavailable);
objects!(Datatype: ompi_mpi_c_short_float_complex ompi_mpi_cxx_sfltcplex);
objects!(Errhandler: ompi_mpi_errors_throw_exceptions);

/// A predefined handle.
#[derive(Clone, Copy)]
pub struct Fixed {
    pub object: *const u8,
    pub fortran: c_int,
}

impl Fixed {
    #[inline(always)]
    pub fn bits(self) -> usize {
        self.object.addr()
    }

    pub fn integer(self) -> c_int {
        self.fortran
    }
}

/// Picks this ABI's value from a row of `ffi/values/handles.rs`.
#[macro_export]
macro_rules! fixed {
    ($mpich:literal, $standard:literal, $object:ident, $fortran:literal) => {
        $crate::abi::Fixed {
            object: (&raw const $crate::objects::$object).cast(),
            fortran: $fortran,
        }
    };
}

const SLOTS: usize = 1 << 10;
const EMPTY: u8 = u8::MAX;

/// The indexes of datatypes and operations, hashed by address with linear probing.
static INDEXES: [AtomicU8; SLOTS] = [const { AtomicU8::new(EMPTY) }; SLOTS];

/// The first slot for this address that is empty or whose index passes `test`.
#[inline(always)]
fn probe(bits: usize, test: impl Fn(usize) -> bool) -> &'static AtomicU8 {
    let mut slot = bits.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (usize::BITS - SLOTS.ilog2());
    loop {
        let index = INDEXES[slot].load(Relaxed);
        if index == EMPTY || test(index.into()) {
            return &INDEXES[slot];
        }
        slot = (slot + 1) % SLOTS;
    }
}

/// The index of the only predefined object that these bits can stand for.
#[inline(always)]
pub fn candidate<K: Encoded>(bits: usize) -> usize {
    let is_it = |index| K::PREDEFINED.get(index).is_some_and(|fixed: &Fixed| fixed.bits() == bits);
    probe(bits, is_it).load(Relaxed).into()
}

ctor::declarative::ctor! {
    #[ctor(unsafe)]
    fn index_objects() {
        for family in [<Datatype as Encoded>::PREDEFINED, <Op as Encoded>::PREDEFINED] {
            for (index, fixed) in family.iter().enumerate() {
                probe(fixed.bits(), |_| false).store(index as u8, Relaxed);
            }
        }
    }
}
