//! Datatypes: constructors, the normal form, copy kernels and reduction kernels.

mod basic;
mod buffer;
mod object;
mod op;

pub use basic::Basic;
pub use buffer::Buffer;
pub use object::Datatype;
pub use op::{BuiltinOp, Op};
