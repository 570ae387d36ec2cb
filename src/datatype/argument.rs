//! The values that constructors take, as decoding gives them back (MPI 5.0, section 5.1.13).

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    C,
    Fortran,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Distribution {
    Block,
    Cyclic,
    None,
}

/// One argument of a constructor, by the C type that `MPI_Type_get_contents` returns it in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Argument {
    Integer(i32),
    /// An `int`, or an `MPI_Count` in a large-count constructor.
    Count(isize),
    /// An `MPI_Aint`, or an `MPI_Count` in a large-count constructor.
    Address(isize),
    Order(Order),
    Distribution(Distribution),
    DefaultBlock,
    Undefined,
}
