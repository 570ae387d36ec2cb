//! Stand-ins for objects that the engine does not have. No handle ever leads to one.

use std::cell::RefCell;
use std::rc::Rc;
use stride::object::{Attributes, Errhandler, Handle, Identity, Object};
use stride::{Class, Result, error};

macro_rules! pending {
    ($($name:ident $noun:literal,)*) => {$(
        #[allow(dead_code)]
        pub struct $name {
            identity: Identity,
            pub errhandler: RefCell<Rc<Errhandler>>,
            pub attributes: Attributes,
        }

        impl Object for $name {
            const NOUN: &'static str = $noun;
            const CLASS: Class = Class::$name;
            stride::object_table!($name);
        }
    )*};
}

pending! {
    Win "window",
    File "file",
    Session "session",
}

#[derive(Clone, Copy)]
pub struct Request(Handle);
#[derive(Clone, Copy)]
pub struct Message(Handle);

impl Request {
    pub fn from_handle(_: Handle) -> Result<Self> {
        Err(error!(Request, "no request"))
    }

    pub fn handle(self) -> Handle {
        self.0
    }
}

impl Message {
    pub const NO_PROC: Handle = Handle::predefined(0);

    pub fn from_handle(_: Handle) -> Result<Self> {
        Err(error!(Request, "no message"))
    }

    pub fn handle(self) -> Handle {
        self.0
    }
}
