//! The constructors' arguments, kept as the user gave them (MPI 5.0, sections 5.1.2 to 5.1.13).

use super::array::{Darray, Subarray};
use super::typemap::Typemap;
use super::typemap::overflow;
use super::{Argument, Basic, FortranKind};
use crate::base::memory;
use crate::{Result, ensure};
use std::rc::Rc;

/// What a stride or displacement counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Extents,
    Bytes,
}

/// How a datatype was made from others, which are `T`s. Lists of one recipe have one length.
#[derive(Debug)]
pub enum Recipe<T> {
    Named(Basic),
    Fortran(FortranKind, Basic),
    Dup(Rc<T>),
    Contiguous { count: isize, old: Rc<T> },
    Vector { count: isize, length: isize, stride: isize, unit: Unit, old: Rc<T> },
    Indexed { lengths: Vec<isize>, displacements: Vec<isize>, unit: Unit, old: Rc<T> },
    IndexedBlock { length: isize, displacements: Vec<isize>, unit: Unit, old: Rc<T> },
    Struct { lengths: Vec<isize>, displacements: Vec<isize>, types: Vec<Rc<T>> },
    Subarray { array: Subarray, old: Rc<T> },
    Darray { array: Darray, old: Rc<T> },
    Resized { lb: isize, extent: isize, old: Rc<T> },
}

impl Unit {
    fn bytes(self, amount: isize, old: &Typemap) -> Option<isize> {
        amount.checked_mul(if self == Unit::Bytes { 1 } else { old.extent() })
    }

    fn argument(self) -> fn(isize) -> Argument {
        if self == Unit::Bytes { Argument::Address } else { Argument::Count }
    }
}

impl<T> Recipe<T> {
    /// The datatypes among the arguments.
    pub fn types(&self) -> &[Rc<T>] {
        match self {
            Recipe::Named(_) | Recipe::Fortran(..) => &[],
            Recipe::Struct { types, .. } => types,
            Recipe::Dup(old)
            | Recipe::Contiguous { old, .. }
            | Recipe::Vector { old, .. }
            | Recipe::Indexed { old, .. }
            | Recipe::IndexedBlock { old, .. }
            | Recipe::Subarray { old, .. }
            | Recipe::Darray { old, .. }
            | Recipe::Resized { old, .. } => std::slice::from_ref(old),
        }
    }

    /// The other arguments, in the order of the constructor's parameters.
    pub fn arguments(&self) -> Result<Vec<Argument>> {
        use Argument::{Address, Count};
        let listed = |lengths: &[isize], displacements: &[isize], unit: Unit| {
            let counts = [displacements.len() as isize].into_iter().chain(lengths.iter().copied());
            let places = displacements.iter().copied().map(unit.argument());
            memory::collect(counts.map(Count).chain(places), "arguments")
        };
        Ok(match self {
            Recipe::Named(_) | Recipe::Dup(_) => Vec::new(),
            Recipe::Fortran(kind, _) => kind.arguments(),
            Recipe::Contiguous { count, .. } => vec![Count(*count)],
            Recipe::Vector { count, length, stride, unit, .. } => {
                vec![Count(*count), Count(*length), unit.argument()(*stride)]
            }
            Recipe::Indexed { lengths, displacements, unit, .. } => {
                listed(lengths, displacements, *unit)?
            }
            Recipe::IndexedBlock { length, displacements, unit, .. } => {
                listed(&[*length], displacements, *unit)?
            }
            Recipe::Struct { lengths, displacements, .. } => {
                listed(lengths, displacements, Unit::Bytes)?
            }
            Recipe::Subarray { array, .. } => array.arguments(),
            Recipe::Darray { array, .. } => array.arguments(),
            Recipe::Resized { lb, extent, .. } => vec![Address(*lb), Address(*extent)],
        })
    }

    pub(super) fn check(&self) -> Result<()> {
        let lengths = match self {
            Recipe::Subarray { array, .. } => return array.check(),
            Recipe::Darray { array, .. } => return array.check(),
            Recipe::Contiguous { count, .. } | Recipe::Vector { count, .. } if *count < 0 => {
                return Err(crate::error!(Count, "the count is {count}, and must not be negative"));
            }
            Recipe::Vector { length, .. } | Recipe::IndexedBlock { length, .. } => {
                std::slice::from_ref(length)
            }
            Recipe::Indexed { lengths, .. } | Recipe::Struct { lengths, .. } => lengths,
            _ => &[],
        };
        for (index, length) in lengths.iter().enumerate() {
            ensure!(
                *length >= 0,
                Count,
                "the length of block {index} is {length}, and must not be negative"
            );
        }
        Ok(())
    }

    /// The typemap, given those of single elements and of [`Recipe::types`].
    pub(super) fn typemap<'a>(
        &'a self,
        element: &impl Fn(Basic) -> Typemap,
        of: impl Fn(&'a T) -> &'a Typemap,
    ) -> Result<Typemap> {
        let map = match self {
            Recipe::Named(basic) | Recipe::Fortran(_, basic) => Typemap::basic(*basic, element),
            Recipe::Dup(old) => Some(of(old).clone()),
            Recipe::Contiguous { count, old } => of(old).array(*count),
            Recipe::Vector { count, length, stride, unit, old } => {
                let stride = if *count > 1 { unit.bytes(*stride, of(old)) } else { Some(0) };
                stride.and_then(|stride| of(old).array(*length)?.repeat(*count, stride))
            }
            Recipe::Indexed { lengths, displacements, unit, old } => {
                let block = |(&length, &at)| of(old).array(length)?.shift(unit.bytes(at, of(old))?);
                Some(Typemap::join(lengths.iter().zip(displacements).map(block))?)
            }
            Recipe::IndexedBlock { length, displacements, unit, old } => {
                let block = of(old).array(*length).ok_or_else(overflow)?;
                let place = |&at| block.clone().shift(unit.bytes(at, of(old))?);
                Some(Typemap::join(displacements.iter().map(place))?)
            }
            Recipe::Struct { lengths, displacements, types } => {
                let member = |index: usize| {
                    of(&types[index]).array(lengths[index])?.shift(displacements[index])
                };
                Typemap::join((0..types.len()).map(member))?.padded()
            }
            Recipe::Subarray { array, old } => array.typemap(of(old)),
            Recipe::Darray { array, old } => array.typemap(of(old)),
            Recipe::Resized { lb, extent, old } => of(old).clone().resized(*lb, *extent),
        };
        map.ok_or_else(overflow)
    }
}
