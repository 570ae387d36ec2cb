//! Errors: a class of the standard, a sentence that names the cause, and perhaps a hint.

use serde::{Deserialize, Serialize};
use std::any::Any;
use std::fmt;
use std::rc::Rc;

pub type Result<T> = std::result::Result<T, Error>;

macro_rules! classes {
    ($($class:ident $name:literal $text:literal,)*) => {
        /// The error classes of MPI 5.0, section 9.4. Each ABI gives them its own numbers.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Class { $($class,)* }

        impl Class {
            pub const ALL: &[Class] = &[$(Class::$class,)*];

            /// The constant's name in C.
            pub const fn name(self) -> &'static str {
                match self { $(Class::$class => concat!("MPI_ERR_", $name),)* }
            }

            pub const fn description(self) -> &'static str {
                match self { $(Class::$class => $text,)* }
            }
        }
    };
}

classes! {
    Buffer "BUFFER" "invalid buffer",
    Count "COUNT" "invalid count",
    Type "TYPE" "invalid datatype",
    Tag "TAG" "invalid tag",
    Comm "COMM" "invalid communicator",
    Rank "RANK" "invalid rank",
    Request "REQUEST" "invalid request",
    Root "ROOT" "invalid root",
    Group "GROUP" "invalid group",
    Op "OP" "invalid operation",
    Topology "TOPOLOGY" "invalid topology",
    Dims "DIMS" "invalid dimensions",
    Arg "ARG" "invalid argument",
    Unknown "UNKNOWN" "unknown error",
    Truncate "TRUNCATE" "message truncated",
    Other "OTHER" "error of no other class",
    Intern "INTERN" "internal error",
    Pending "PENDING" "request still pending",
    InStatus "IN_STATUS" "the statuses hold the errors",
    Access "ACCESS" "permission denied",
    Amode "AMODE" "invalid access mode",
    Assert "ASSERT" "invalid assertion",
    BadFile "BAD_FILE" "invalid file name",
    Base "BASE" "invalid base address",
    Conversion "CONVERSION" "data conversion failed",
    Disp "DISP" "invalid displacement",
    DupDatarep "DUP_DATAREP" "data representation already registered",
    FileExists "FILE_EXISTS" "file exists",
    FileInUse "FILE_IN_USE" "file in use",
    File "FILE" "invalid file handle",
    InfoKey "INFO_KEY" "invalid info key",
    InfoNokey "INFO_NOKEY" "no such info key",
    InfoValue "INFO_VALUE" "invalid info value",
    Info "INFO" "invalid info object",
    Io "IO" "input or output failed",
    Keyval "KEYVAL" "invalid attribute key",
    Locktype "LOCKTYPE" "invalid lock type",
    Name "NAME" "service name not published",
    NoMem "NO_MEM" "out of memory",
    NotSame "NOT_SAME" "ranks gave different arguments",
    NoSpace "NO_SPACE" "no space left on the device",
    NoSuchFile "NO_SUCH_FILE" "no such file",
    Port "PORT" "invalid port name",
    Quota "QUOTA" "quota exceeded",
    ReadOnly "READ_ONLY" "read-only file or file system",
    RmaAttach "RMA_ATTACH" "memory cannot be attached",
    RmaConflict "RMA_CONFLICT" "conflicting accesses to a window",
    RmaRange "RMA_RANGE" "access outside the window",
    RmaShared "RMA_SHARED" "memory cannot be shared",
    RmaSync "RMA_SYNC" "wrong synchronisation of one-sided calls",
    Service "SERVICE" "invalid service name",
    Size "SIZE" "invalid size",
    Spawn "SPAWN" "processes could not be started",
    UnsupportedDatarep "UNSUPPORTED_DATAREP" "unsupported data representation",
    UnsupportedOperation "UNSUPPORTED_OPERATION" "unsupported operation",
    Win "WIN" "invalid window",
    RmaFlavor "RMA_FLAVOR" "wrong kind of window",
    ProcAborted "PROC_ABORTED" "a peer process aborted",
    ValueTooLarge "VALUE_TOO_LARGE" "value too large to store",
    Session "SESSION" "invalid session",
    Errhandler "ERRHANDLER" "invalid error handler",
    Abi "ABI" "ABI mismatch",
}

/// Boxed, so that `Result<()>` fits a register on the fast path.
#[derive(Clone, Debug)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    class: Class,
    message: String,
    hint: Option<String>,
    user_code: Option<i32>,
    owner: Option<Rc<dyn Any>>,
}

impl Error {
    #[cold]
    #[inline(never)]
    pub fn new(class: Class, message: fmt::Arguments) -> Error {
        let message = message.to_string();
        Error(Box::new(Details { class, message, hint: None, user_code: None, owner: None }))
    }

    /// A code that a user's callback returned, which goes back to the user unchanged.
    #[cold]
    pub fn from_callback(callback: &str, code: i32) -> Error {
        let mut error = crate::error!(Other, "the {callback} callback returned error code {code}");
        error.0.user_code = Some(code);
        error
    }

    /// Adds a second line: the numbers behind the error, or a remedy.
    #[cold]
    pub fn with_hint(mut self, hint: impl Into<String>) -> Error {
        self.0.hint = Some(hint.into());
        self
    }

    /// Names the communicator, window or file whose handler applies, for calls such as `MPI_Wait`
    /// whose arguments do not.
    #[cold]
    pub fn raised_on(mut self, owner: Rc<dyn Any>) -> Error {
        self.0.owner = Some(owner);
        self
    }

    pub fn class(&self) -> Class {
        self.0.class
    }

    pub fn message(&self) -> &str {
        &self.0.message
    }

    pub fn hint(&self) -> Option<&str> {
        self.0.hint.as_deref()
    }

    pub fn user_code(&self) -> Option<i32> {
        self.0.user_code
    }

    pub fn owner(&self) -> Option<&Rc<dyn Any>> {
        self.0.owner.as_ref()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} ({})", self.message(), self.class().name())?;
        self.hint().map_or(Ok(()), |hint| write!(out, "\n  {hint}"))
    }
}

/// Builds an [`Error`]: `error!(Rank, "dest is {dest}")`.
#[macro_export]
macro_rules! error {
    ($class:ident, $($message:tt)*) => {
        $crate::Error::new($crate::Class::$class, format_args!($($message)*))
    };
}

/// Formatting takes the address of each value, which would keep it in memory on the fast path too.
/// A `move` closure that is called out of line copies the values only once the check has failed.
#[cold]
#[inline(never)]
pub fn coldly(make: impl FnOnce() -> Error) -> Error {
    make()
}

/// Returns an [`Error`] unless the condition holds: `ensure!(tag >= 0, Tag, "tag is {tag}")`.
#[macro_export]
macro_rules! ensure {
    ($condition:expr, $class:ident, $($message:tt)*) => {
        if !$condition {
            return Err($crate::error::coldly(move || $crate::error!($class, $($message)*)));
        }
    };
}
