//! Stand-ins for objects that the engine does not have. No handle ever leads to one.

use std::cell::RefCell;
use std::rc::Rc;
use stride::Class;
use stride::object::{Attributes, Errhandler, Identity, Object};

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
    File "file",
}
