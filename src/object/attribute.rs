//! Attribute caching (MPI 5.0, section 7.7).

use super::handle_map::HandleMap;
use super::{Handle, Identity, Object};
use crate::{Class, Result};
use std::cell::{Cell, RefCell};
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

/// What a key does when an attribute's holder is duplicated or freed. The methods release the lock
/// themselves, around the user's function.
pub trait Callbacks {
    /// Gives the copy's value, if it has one.
    fn copy(
        &self,
        holder: Handle,
        key: &Keyval,
        value: &AttributeValue,
    ) -> Result<Option<AttributeValue>>;
    fn delete(&self, holder: Handle, key: &Keyval, value: &AttributeValue) -> Result<()>;
}

pub struct Keyval {
    identity: Identity,
    pub holder: Holder,
    is_freed: Cell<bool>,
    /// How many attributes have this key.
    uses: Cell<usize>,
    callbacks: Box<dyn Callbacks>,
}

impl Keyval {
    pub fn new(holder: Holder, callbacks: Box<dyn Callbacks>) -> Rc<Keyval> {
        let (identity, is_freed, uses) = Default::default();
        Rc::new(Keyval { identity, holder, is_freed, uses, callbacks })
    }

    /// The key's number stays valid for as long as attributes have it.
    pub fn free(&self) {
        self.is_freed.set(true);
        self.release_if_unused();
    }

    fn release_if_unused(&self) {
        if self.is_freed.get() && self.uses.get() == 0 {
            self.release();
        }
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

#[derive(Debug)]
struct Attribute {
    key: Rc<Keyval>,
    value: AttributeValue,
}

impl Attribute {
    fn new(key: &Rc<Keyval>, value: AttributeValue) -> Attribute {
        key.uses.set(key.uses.get() + 1);
        Attribute { key: key.clone(), value }
    }
}

impl Drop for Attribute {
    fn drop(&mut self) {
        self.key.uses.set(self.key.uses.get() - 1);
        self.key.release_if_unused();
    }
}

/// The attributes of one object. Methods take that object's handle for the callbacks.
#[derive(Debug, Default)]
pub struct Attributes {
    /// By the key's handle, each with the number of attributes that were set before it. An
    /// `OrderedMap` would cost each call another cache miss.
    by_key: RefCell<HandleMap<(u64, Attribute)>>,
    ever_set: Cell<u64>,
}

impl Attributes {
    pub fn get(&self, key: &Keyval) -> Option<AttributeValue> {
        self.by_key.borrow().get(key.handle()?).map(|(_, it)| it.value.clone())
    }

    pub fn set(&self, holder: Handle, key: &Rc<Keyval>, value: AttributeValue) -> Result<()> {
        // Made first, so that a freed key outlives the deletion.
        let attribute = Attribute::new(key, value);
        self.delete(holder, key)?;
        self.insert(attribute);
        Ok(())
    }

    fn insert(&self, attribute: Attribute) {
        let handle = attribute.key.handle().expect("an attribute keeps its key's handle");
        let age = self.ever_set.replace(self.ever_set.get() + 1);
        self.by_key.borrow_mut().insert(handle, (age, attribute));
    }

    /// The attribute stays if its callback fails.
    pub fn delete(&self, holder: Handle, key: &Keyval) -> Result<()> {
        if let Some((handle, value)) = key.handle().zip(self.get(key)) {
            key.callbacks.delete(holder, key, &value)?;
            self.by_key.borrow_mut().remove(handle);
        }
        Ok(())
    }

    /// A copy, since callbacks may change them.
    fn oldest_first(&self) -> Vec<Attribute> {
        let by_key = self.by_key.borrow();
        let mut all = Vec::from_iter(by_key.values());
        all.sort_unstable_by_key(|(age, _)| age);
        all.iter().map(|(_, it)| Attribute::new(&it.key, it.value.clone())).collect()
    }

    /// Deletes newest first, as the standard asks of `MPI_COMM_SELF`.
    pub fn delete_all(&self, holder: Handle) -> Result<()> {
        while !self.by_key.borrow().is_empty() {
            let ever_set = self.ever_set.get();
            for attribute in self.oldest_first().iter().rev() {
                self.delete(holder, &attribute.key)?;
                if self.ever_set.get() != ever_set {
                    break;
                }
            }
        }
        Ok(())
    }

    pub fn copy_to(&self, holder: Handle, copy: &Attributes) -> Result<()> {
        for Attribute { key, value } in &self.oldest_first() {
            if let Some(value) = key.callbacks.copy(holder, key, value)? {
                copy.insert(Attribute::new(key, value));
            }
        }
        Ok(())
    }
}
