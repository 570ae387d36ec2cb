//! Datatypes: constructors, the normal form, copy kernels and reduction kernels.

mod argument;
mod array;
mod basic;
mod buffer;
mod builtin;
mod checked;
#[cfg(target_arch = "x86_64")]
mod compress;
mod cursor;
mod elements;
pub mod external;
mod fortran;
mod layout;
mod moves;
mod number;
mod object;
mod op;
mod pack;
mod packed;
mod recipe;
mod reduce;
mod reducer;
mod scratch;
mod shape;
mod signature;
#[cfg(test)]
mod tests;
mod typemap;

pub use argument::{Argument, Distribution, Order};
pub use array::{Darray, Subarray};
pub use basic::Basic;
pub use buffer::Buffer;
pub use builtin::BuiltinOp;
pub use checked::{Contents, Seal};
pub use cursor::Blocks;
pub use fortran::{FortranKind, TypeClass};
pub use layout::Layout;
pub use moves::{Strided, block as copy_block, strided as copy_strided};
pub use object::Datatype;
pub use op::{Op, UserFunction};
pub use packed::Packed;
pub use recipe::{Recipe, Unit};
pub use reduce::Kernel;
pub use reducer::Reducer;
pub use scratch::Scratch;
