//! The constants and C types of the ABI that is being compiled.
//!
//! The two tables hold a column per ABI. The header tool reads them too.

use super::encoding::Encoded;
use super::kinds::{
    Comm, Datatype, Errhandler, File, Group, Info, Message, Op, Request, Session, Win,
};
use crate::abi::{COLUMN, Fixed, RawHandle};
use std::ffi::{c_int, c_void};
use stride::Class;
use stride::datatype::{Basic, BuiltinOp};

pub use crate::abi::MPI_Status;

pub type MPI_Aint = isize;
pub type MPI_Count = isize;
pub type MPI_Offset = isize;
pub type MPI_Fint = c_int;
pub type MPI_F08_status = MPI_Status;

const _: () =
    assert!(size_of::<MPI_Status>() == MPI_F_STATUS_SIZE as usize * size_of::<MPI_Fint>());
const _: () = assert!(isize::BITS == 64, "counts and offsets are as wide as addresses");

pub type MPI_Comm = RawHandle;
pub type MPI_Datatype = RawHandle;
pub type MPI_Errhandler = RawHandle;
pub type MPI_Group = RawHandle;
pub type MPI_Info = RawHandle;
pub type MPI_Message = RawHandle;
pub type MPI_Op = RawHandle;
pub type MPI_Request = RawHandle;
pub type MPI_Session = RawHandle;
pub type MPI_Win = RawHandle;
/// A pointer in every ABI.
pub type MPI_File = usize;

pub type MPI_User_function =
    unsafe extern "C" fn(*mut c_void, *mut c_void, *mut c_int, *mut MPI_Datatype);
pub type MPI_User_function_c =
    unsafe extern "C" fn(*mut c_void, *mut c_void, *mut MPI_Count, *mut MPI_Datatype);
pub type MPI_Grequest_query_function = unsafe extern "C" fn(*mut c_void, *mut MPI_Status) -> c_int;
pub type MPI_Grequest_free_function = unsafe extern "C" fn(*mut c_void) -> c_int;
pub type MPI_Grequest_cancel_function = unsafe extern "C" fn(*mut c_void, c_int) -> c_int;
pub type MPI_Datarep_extent_function =
    unsafe extern "C" fn(MPI_Datatype, *mut MPI_Aint, *mut c_void) -> c_int;
pub type MPI_Datarep_conversion_function = ConversionFunction<c_int>;
pub type MPI_Datarep_conversion_function_c = ConversionFunction<MPI_Count>;
pub type MPI_Comm_copy_attr_function = CopyFunction;
pub type MPI_Type_copy_attr_function = CopyFunction;
pub type MPI_Win_copy_attr_function = CopyFunction;
pub type MPI_Comm_delete_attr_function = DeleteFunction;
pub type MPI_Type_delete_attr_function = DeleteFunction;
pub type MPI_Win_delete_attr_function = DeleteFunction;
pub type MPI_Comm_errhandler_function = HandlerFunction<MPI_Comm>;
pub type MPI_File_errhandler_function = HandlerFunction<MPI_File>;
pub type MPI_Session_errhandler_function = HandlerFunction<MPI_Session>;
pub type MPI_Win_errhandler_function = HandlerFunction<MPI_Win>;

pub type HandlerFunction<H> = unsafe extern "C" fn(*mut H, *mut c_int, ...);
pub type DeleteFunction = unsafe extern "C" fn(RawHandle, c_int, usize, *mut c_void) -> c_int;
pub type CopyFunction =
    unsafe extern "C" fn(RawHandle, c_int, *mut c_void, usize, *mut usize, *mut c_int) -> c_int;
pub type ConversionFunction<N> = unsafe extern "C" fn(
    *mut c_void,
    MPI_Datatype,
    N,
    *mut c_void,
    MPI_Offset,
    *mut c_void,
) -> c_int;

macro_rules! integers {
    ($($name:ident = $columns:expr;)*) => {
        $(pub const $name: c_int = $columns[COLUMN];)*
    };
}

macro_rules! casts {
    ($($name:ident: $c_type:literal = $columns:expr;)*) => {
        $(pub const $name: usize = { let columns: [isize; 3] = $columns; columns[COLUMN] as usize };)*
    };
}

macro_rules! error_classes {
    ($($name:ident $class:ident = $columns:expr;)*) => {
        integers! { $($name = $columns;)* }

        pub const fn code_of(class: Class) -> c_int {
            match class { $(Class::$class => $name,)* }
        }
    };
}

macro_rules! handles {
    (
        $kind:ident, $c_type:ident, family $family:literal;
        $null:ident = $null_row:tt;
        $($name:ident $(| $alias:ident)* = $row:tt => $handle:expr;)*
    ) => {
        impl Encoded for $kind {
            const FAMILY: u32 = $family;
            const NULL: Fixed = crate::fixed! $null_row;
            const NULL_NAME: &'static str = stringify!($null);
            const PREDEFINED: &'static [Fixed] = &{
                let rows: &[(usize, Fixed)] = &[$(($handle.index(), crate::fixed! $row)),*];
                let mut ordered = [Self::NULL; <[&str]>::len(&[$(stringify!($name)),*])];
                let mut at = 0;
                while at < rows.len() {
                    ordered[rows[at].0] = rows[at].1;
                    at += 1;
                }
                ordered
            };
        }
    };
}

include!("constants.rs");
include!("handles.rs");

const _: () = assert!(<Datatype as Encoded>::PREDEFINED.len() == Basic::ALL.len());
const _: () = assert!(<Op as Encoded>::PREDEFINED.len() == BuiltinOp::ALL.len());
