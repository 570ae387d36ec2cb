//! The arguments of the calls that access data or move a pointer (MPI 5.0, section 14.4.1).

use crate::Result;
use crate::datatype::{Buffer, Datatype};
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Read,
    Write,
}

/// Where an access starts. A collective access by the shared pointer goes in rank order.
#[derive(Clone, Copy, Debug)]
pub enum Positioning {
    At(i64),
    Pointer,
    SharedPointer,
}

#[derive(Clone, Copy, Debug)]
pub enum Whence {
    Start,
    Current,
    End,
}

/// The user's data. A user's conversion needs them as they were given.
pub struct Items {
    pub base: *mut u8,
    pub count: usize,
    pub datatype: Rc<Datatype>,
    pub buffer: Buffer,
}

pub struct Access {
    pub direction: Direction,
    pub place: Positioning,
    pub collective: bool,
    /// A rank with bad arguments still takes part in a collective access, or the others would hang.
    pub items: Result<Items>,
}
