//! Predefined handles of the ABIs in which they are plain numbers: MPICH's and the standard one.

use super::{COLUMN, slot};
use crate::ffi::encoding::Encoded;
use std::ffi::c_int;

/// A predefined handle.
#[derive(Clone, Copy)]
pub struct Fixed(u32);

impl Fixed {
    pub const fn new(columns: [u32; 2]) -> Fixed {
        Fixed(columns[COLUMN])
    }

    #[inline(always)]
    pub const fn bits(self) -> usize {
        self.0 as usize
    }

    /// The handle in Fortran.
    pub const fn integer(self) -> c_int {
        self.0 as c_int
    }
}

/// Picks this ABI's value from a row of `ffi/values/handles.rs`.
#[macro_export]
macro_rules! fixed {
    ($mpich:literal, $standard:literal, $object:ident, $fortran:literal) => {
        $crate::abi::Fixed::new([$mpich, $standard])
    };
}

/// The index of the only predefined object that these bits can stand for.
#[inline(always)]
pub fn candidate<K: Encoded>(bits: usize) -> usize {
    let indexes: &[u8; 256] = const { &indexes_by_slot(K::PREDEFINED) };
    indexes[slot(bits) as usize].into()
}

const fn indexes_by_slot(predefined: &[Fixed]) -> [u8; 256] {
    let mut indexes = [u8::MAX; 256];
    let mut index = 0;
    while index < predefined.len() {
        let slot = slot(predefined[index].bits()) as usize;
        assert!(indexes[slot] == u8::MAX, "two predefined handles share a slot");
        indexes[slot] = index as u8;
        index += 1;
    }
    indexes
}
