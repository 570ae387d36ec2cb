//! Attribute caching (MPI 5.0, section 7.7).

use super::ordered_map::OrderedMap;
use super::{Handle, Identity, Object};
use crate::{Class, Result};
use std::cell::RefCell;
use std::rc::Rc;

/// The kind of object that a key or an error handler was made for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holder {
    Comm,
    Datatype,
    Window,
    File,
    Session,
}

/// C reads an attribute that Fortran set as a pointer to it, so the language is kept.
#[derive(Clone, Debug)]
pub enum AttributeValue {
    Pointer(usize),
    FortranAddress(Rc<isize>),
    FortranInteger(Rc<i32>),
}

/// Gets the holder's handle, the key and the value; gives the copy's value, if it has one.
type CopyCallback = dyn Fn(Handle, &Rc<Keyval>, &AttributeValue) -> Result<Option<AttributeValue>>;
type DeleteCallback = dyn Fn(Handle, &Rc<Keyval>, &AttributeValue) -> Result<()>;

pub struct Keyval {
    identity: Identity,
    pub holder: Holder,
    copy: Box<CopyCallback>,
    delete: Box<DeleteCallback>,
}

impl Keyval {
    /// The callbacks release the lock themselves, around the user's function.
    pub fn new(holder: Holder, copy: Box<CopyCallback>, delete: Box<DeleteCallback>) -> Rc<Keyval> {
        Rc::new(Keyval { identity: Identity::default(), holder, copy, delete })
    }
}

impl std::fmt::Debug for Keyval {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "Keyval({:?})", self.handle())
    }
}

impl Object for Keyval {
    const NOUN: &'static str = "attribute key";
    const CLASS: Class = Class::Keyval;
    crate::object_table!(Keyval);
}

/// The attributes of one object, oldest first. Methods take that object's handle for the callbacks.
#[derive(Debug, Default)]
pub struct Attributes(RefCell<OrderedMap<*const Keyval, (Rc<Keyval>, AttributeValue)>>);

impl Attributes {
    pub fn get(&self, key: &Rc<Keyval>) -> Option<AttributeValue> {
        self.0.borrow().get(&Rc::as_ptr(key)).map(|entry| entry.1.clone())
    }

    pub fn set(&self, holder: Handle, key: &Rc<Keyval>, value: AttributeValue) -> Result<()> {
        self.delete(holder, key)?;
        self.0.borrow_mut().insert(Rc::as_ptr(key), (key.clone(), value));
        Ok(())
    }

    /// The attribute stays if its callback fails.
    pub fn delete(&self, holder: Handle, key: &Rc<Keyval>) -> Result<()> {
        if let Some(value) = self.get(key) {
            (key.delete)(holder, key, &value)?;
            self.0.borrow_mut().remove(&Rc::as_ptr(key));
        }
        Ok(())
    }

    /// Deletes newest first, as the standard asks of `MPI_COMM_SELF`.
    pub fn delete_all(&self, holder: Handle) -> Result<()> {
        loop {
            let Some(key) = self.0.borrow().iter().next_back().map(|(_, (key, _))| key.clone())
            else {
                return Ok(());
            };
            self.delete(holder, &key)?;
        }
    }

    pub fn copy_to(&self, holder: Handle, copy: &Attributes) -> Result<()> {
        let entries: Vec<_> = self.0.borrow().iter().map(|entry| entry.1.clone()).collect();
        for (key, value) in entries {
            if let Some(value) = (key.copy)(holder, &key, &value)? {
                copy.0.borrow_mut().insert(Rc::as_ptr(&key), (key, value));
            }
        }
        Ok(())
    }
}
