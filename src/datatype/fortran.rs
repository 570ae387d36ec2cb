//! Predefined types chosen by precision, range or size (MPI 5.0, section 19.1.9).

use super::{Argument, Basic};
use crate::{Result, ensure, error};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypeClass {
    Integer,
    Real,
    Complex,
}

/// The arguments of `selected_int_kind` or `selected_real_kind`. `None` is `MPI_UNDEFINED`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FortranKind {
    pub class: TypeClass,
    pub precision: Option<i32>,
    pub range: Option<i32>,
}

const INTEGER_RANGES: [(i32, Basic); 5] = [
    (2, Basic::Integer1),
    (4, Basic::Integer2),
    (9, Basic::Integer4),
    (18, Basic::Integer8),
    (38, Basic::Integer16),
];

/// Decimal precision and range of gfortran's kinds of real, with the real and the complex type.
const REAL_KINDS: &[(i32, i32, Basic, Basic)] = &[
    (6, 37, Basic::Real4, Basic::Complex8),
    (15, 307, Basic::Real8, Basic::Complex16),
    #[cfg(target_arch = "x86_64")]
    (18, 4931, Basic::LongDouble, Basic::CLongDoubleComplex),
    (33, 4931, Basic::Real16, Basic::Complex32),
];

impl FortranKind {
    pub(super) fn basic(self) -> Result<Basic> {
        ensure!(
            self.precision.or(self.range).is_some(),
            Arg,
            "neither a precision nor a range is given"
        );
        let (precision, range) = (self.precision.unwrap_or(0), self.range.unwrap_or(0));
        let real = REAL_KINDS.iter().find(|kind| precision <= kind.0 && range <= kind.1);
        let basic = match self.class {
            TypeClass::Real => real.map(|kind| kind.2),
            TypeClass::Complex => real.map(|kind| kind.3),
            TypeClass::Integer => {
                INTEGER_RANGES.iter().find(|kind| range <= kind.0).map(|kind| kind.1)
            }
        };
        basic.ok_or_else(|| {
            error!(
                Arg,
                "no Fortran kind has {precision} digits of precision and a range of {range}"
            )
        })
    }

    pub(super) fn arguments(self) -> Vec<Argument> {
        let given = &[self.precision, self.range][usize::from(self.class == TypeClass::Integer)..];
        given.iter().map(|value| value.map_or(Argument::Undefined, Argument::Integer)).collect()
    }
}

impl TypeClass {
    /// The size-specific type of this class.
    pub fn of_size(self, size: usize) -> Result<Basic> {
        use Basic::*;
        let candidates: &[Basic] = match self {
            TypeClass::Integer => &[Integer1, Integer2, Integer4, Integer8, Integer16],
            TypeClass::Real => &[Real2, Real4, Real8, Real16],
            TypeClass::Complex => &[Complex4, Complex8, Complex16, Complex32],
        };
        let found = candidates.iter().find(|basic| basic.size() == size);
        found.copied().ok_or_else(|| error!(Arg, "no type of class {self:?} has {size} bytes"))
    }
}
