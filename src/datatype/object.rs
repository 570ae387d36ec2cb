//! The datatype object.

use super::Basic;
use crate::Class;
use crate::object::{Attributes, Identity, Object};
use std::cell::RefCell;
use std::rc::Rc;

#[derive(Debug)]
pub struct Datatype {
    identity: Identity,
    basic: Basic,
    pub name: RefCell<String>,
    pub attributes: Attributes,
}

impl Datatype {
    pub fn of(basic: Basic) -> Rc<Datatype> {
        Datatype::lookup(basic.handle()).expect("predefined datatypes always exist")
    }

    pub fn size(&self) -> usize {
        self.basic.size()
    }

    pub fn extent(&self) -> isize {
        self.basic.extent() as isize
    }
}

impl Object for Datatype {
    const NOUN: &'static str = "datatype";
    const CLASS: Class = Class::Type;
    const PREDEFINED: usize = Basic::ALL.len();
    crate::object_table!(Datatype);

    fn predefined(index: usize) -> Option<Rc<Datatype>> {
        let basic = Basic::ALL[index];
        let (identity, attributes) = Default::default();
        Some(Rc::new(Datatype { identity, basic, name: RefCell::new(basic.name().into()), attributes }))
    }
}
