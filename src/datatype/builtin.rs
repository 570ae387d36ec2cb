//! The names of the predefined operations (MPI 5.0, section 6.9.2).

use crate::object::Handle;

macro_rules! builtin_ops {
    ($($op:ident $name:literal,)*) => {
        /// A predefined operation. `op as usize` is the index of its handle.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[repr(u8)]
        pub enum BuiltinOp { $($op,)* }

        impl BuiltinOp {
            pub const ALL: &[BuiltinOp] = &[$(BuiltinOp::$op,)*];

            /// The constant's name in C.
            pub const fn name(self) -> &'static str {
                match self { $(BuiltinOp::$op => $name,)* }
            }
        }
    };
}

builtin_ops! {
    Max "MPI_MAX",
    Min "MPI_MIN",
    Sum "MPI_SUM",
    Prod "MPI_PROD",
    Land "MPI_LAND",
    Band "MPI_BAND",
    Lor "MPI_LOR",
    Bor "MPI_BOR",
    Lxor "MPI_LXOR",
    Bxor "MPI_BXOR",
    Minloc "MPI_MINLOC",
    Maxloc "MPI_MAXLOC",
    Replace "MPI_REPLACE",
    NoOp "MPI_NO_OP",
}

impl BuiltinOp {
    pub const fn handle(self) -> Handle {
        Handle::predefined(self as usize)
    }
}
