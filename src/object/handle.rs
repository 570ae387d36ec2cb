//! Handle tables. A stale or wild handle is an error, and objects outlive their handles.

use crate::base::lock::Global;
use crate::base::memory;
use crate::tools::check::{self, Site};
use crate::{Class, Error, Result, ensure};
use std::cell::UnsafeCell;
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// An index and a generation in [`Handle::BITS`] bits, which every ABI can carry.
/// Predefined objects have fixed indexes and generation 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Handle(u32);

impl Handle {
    pub const BITS: u32 = 26;
    const INDEX_BITS: u32 = 22;
    /// How many objects of one kind can have a handle at once.
    pub const LIMIT: usize = 1 << Self::INDEX_BITS;
    const MASK: u32 = (1 << Self::BITS) - 1;

    pub const fn predefined(index: usize) -> Handle {
        Handle(index as u32)
    }

    pub const fn from_bits(bits: u32) -> Handle {
        Handle(bits & Self::MASK)
    }

    pub const fn bits(self) -> u32 {
        self.0
    }

    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize % Self::LIMIT
    }

    /// The handle that the same entry has in its next life.
    #[inline(always)]
    pub const fn successor(self) -> Handle {
        Handle::from_bits(self.0 + Self::LIMIT as u32)
    }
}

/// An object's own handle while the user holds one, for callbacks and for queries that must return
/// the same handle again.
#[derive(Debug, Default)]
pub struct Identity(AtomicU32);

/// It holds the handle's bits plus one, and changes only while its table does.
impl Identity {
    #[inline(always)]
    fn get(&self) -> Option<Handle> {
        self.0.load(Relaxed).checked_sub(1).map(Handle)
    }

    pub(super) fn set(&self, handle: Option<Handle>) {
        self.0.store(handle.map_or(0, |handle| handle.0 + 1), Relaxed);
    }
}

pub trait Object: Sized + 'static {
    /// What messages call it, such as "communicator".
    const NOUN: &'static str;
    const CLASS: Class;
    /// Indexes below this belong to predefined objects.
    const PREDEFINED: usize = 0;

    fn table() -> &'static Table<Self>;
    fn identity(&self) -> &Identity;

    /// Makes the predefined object with this index on first use, if it can exist now.
    fn predefined(_index: usize) -> Option<Rc<Self>> {
        None
    }

    fn handle(&self) -> Option<Handle> {
        self.identity().get()
    }

    fn is_predefined(&self) -> bool {
        self.handle().is_some_and(|handle| handle.index() < Self::PREDEFINED)
    }

    #[inline(always)]
    fn lookup(handle: Handle) -> Result<Rc<Self>> {
        Self::peek(handle, Rc::clone)
    }

    /// Looks at the object and writes nothing, not even a reference count: programs call
    /// `MPI_Comm_rank` from any thread at any thread level.
    #[inline(always)]
    fn peek<R>(handle: Handle, look: impl FnOnce(&Rc<Self>) -> R) -> Result<R> {
        // SAFETY: a look frees nothing.
        match unsafe { Self::table().find(handle) } {
            Some(object) => Ok(look(&object)),
            None => Self::table().make_predefined(handle).map(|object| look(&object)),
        }
    }

    /// Gives the user a handle, which is the same one if the object has one already.
    /// Each call needs its own [`Object::release`].
    fn expose(self: &Rc<Self>) -> Result<Handle> {
        let site = check::is_on().then(check::call_site);
        Self::table().edit(|all| all.expose(self, self.identity(), Self::NOUN, site))
    }

    /// Takes one handle back, and says whether it was the last. Predefined handles stay valid.
    fn release(&self) -> bool {
        Self::table().edit(|all| all.release(self.identity(), Self::PREDEFINED)).is_some()
    }

    /// Whether [`Object::release`] would end the user's last handle.
    fn has_one_handle(&self) -> bool {
        let holders =
            |handle: Handle| Self::table().edit(|all| all.entries[handle.index()].holders);
        !self.is_predefined() && self.handle().is_some_and(|handle| holders(handle) == 1)
    }
}

struct Entry<P> {
    handle: Handle,
    holders: u32,
    object: Option<P>,
}

/// A table's contents, where `P` is a counted reference to an object.
pub(super) struct Entries<P> {
    entries: Vec<Entry<P>>,
    /// Reused oldest first, so that a stale handle stays detectable for as long as possible.
    free: VecDeque<usize>,
    /// Under `--check`: the call that gave out each live handle, by index.
    sites: BTreeMap<usize, Site>,
}

impl<P: Clone> Entries<P> {
    pub const fn new() -> Self {
        Entries { entries: Vec::new(), free: VecDeque::new(), sites: BTreeMap::new() }
    }

    /// Makes the entries of the predefined objects, the first time.
    #[inline(always)]
    pub fn reserve(&mut self, predefined: usize, make: impl Fn(Handle) -> Option<P>) {
        for handle in (self.entries.len()..predefined).map(Handle::predefined) {
            self.entries.push(Entry { handle, holders: 0, object: make(handle) });
        }
    }

    #[inline(always)]
    pub fn get(&self, handle: Handle) -> Option<&P> {
        let entry = self.entries.get(handle.index())?;
        entry.object.as_ref().filter(|_| entry.handle == handle)
    }

    pub fn sites(&self) -> Vec<Rc<Site>> {
        self.sites.values().cloned().map(Rc::new).collect()
    }

    pub fn expose(
        &mut self,
        object: &P,
        identity: &Identity,
        noun: &str,
        site: Option<Site>,
    ) -> Result<Handle> {
        if let Some(handle) = identity.get() {
            let holders = &mut self.entries[handle.index()].holders;
            *holders = holders.saturating_add(1);
            return Ok(handle);
        }
        let index = self.free.pop_front().unwrap_or(self.entries.len());
        let limit = Handle::LIMIT;
        ensure!(index < limit, NoMem, "{limit} {noun} handles are in use, the limit");
        if index == self.entries.len() {
            memory::reserve(&mut self.entries, 1, "handles")?;
            self.entries.push(Entry { handle: Handle(index as u32), holders: 0, object: None });
        }
        self.sites.extend(site.map(|site| (index, site)));
        let entry = &mut self.entries[index];
        (entry.holders, entry.object) = (1, Some(object.clone()));
        identity.set(Some(entry.handle));
        Ok(entry.handle)
    }

    /// Gives the table's reference once the last handle is gone.
    pub fn release(&mut self, identity: &Identity, predefined: usize) -> Option<P> {
        let handle = identity.get().filter(|handle| handle.index() >= predefined)?;
        let entry = &mut self.entries[handle.index()];
        entry.holders -= 1;
        if entry.holders > 0 {
            return None;
        }
        entry.handle = handle.successor();
        self.free.push_back(handle.index());
        self.sites.remove(&handle.index());
        identity.set(None);
        entry.object.take()
    }
}

pub(super) fn stale(class: Class, noun: &str) -> Error {
    Error::new(class, format_args!("the {noun} was freed, or its handle was never set"))
}

pub struct Table<T>(Global<UnsafeCell<Entries<Rc<T>>>>);

impl<T: Object> Table<T> {
    /// # Safety
    /// As for [`Global::new`].
    pub const unsafe fn new() -> Self {
        // SAFETY: the caller's promise.
        Table(unsafe { Global::new(UnsafeCell::new(Entries::new())) })
    }

    /// Every object that the user made and has not freed.
    pub fn live(&self) -> Vec<Rc<T>> {
        self.edit(|all| {
            all.entries[T::PREDEFINED..].iter().flat_map(|s| s.object.clone()).collect()
        })
    }

    /// Under `--check`: where the user got the handles that are not freed.
    pub fn sites(&self) -> Vec<Rc<Site>> {
        self.edit(|all| all.sites())
    }

    /// Ends the life of a predefined object, as `MPI_Finalize` does for the world.
    pub fn retire(&self, handle: Handle) {
        let object = self.edit(|all| all.entries[handle.index()].object.take());
        drop(object);
    }

    fn edit<R>(&self, change: impl FnOnce(&mut Entries<Rc<T>>) -> R) -> R {
        // SAFETY: one thread is in the engine, `find` lends nothing from the table, and no closure
        // in this file calls out or drops an object.
        let all = unsafe { &mut *self.0.get() };
        all.reserve(T::PREDEFINED, |_| None);
        change(all)
    }

    /// A reference that is not counted, to an object that exists already.
    ///
    /// # Safety
    /// The handle must not be freed while the result is used.
    #[inline(always)]
    pub unsafe fn find(&self, handle: Handle) -> Option<std::mem::ManuallyDrop<Rc<T>>> {
        // SAFETY: only `edit` writes, and it is not running.
        let object = unsafe { &*self.0.get() }.get(handle)?;
        // SAFETY: the copy is never dropped, and the table's own reference outlasts the look.
        Some(std::mem::ManuallyDrop::new(unsafe { std::ptr::read(object) }))
    }

    #[cold]
    fn make_predefined(&self, handle: Handle) -> Result<Rc<T>> {
        let index = handle.bits() as usize;
        if index >= T::PREDEFINED {
            return Err(stale(T::CLASS, T::NOUN));
        }
        let cause = "does not exist before MPI_Init or after MPI_Finalize";
        let object = T::predefined(index)
            .ok_or_else(|| Error::new(T::CLASS, format_args!("the {} {cause}", T::NOUN)))?;
        self.install(handle, &object);
        Ok(object)
    }

    /// Puts a predefined object in its fixed place.
    pub fn install(&self, handle: Handle, object: &Rc<T>) {
        object.identity().set(Some(handle));
        let old = self.edit(|all| all.entries[handle.index()].object.replace(object.clone()));
        drop(old);
    }
}

/// Implements the table half of [`Object`] for a type with an `identity` field.
#[macro_export]
macro_rules! object_table {
    ($type:ty) => {
        #[inline(always)]
        fn table() -> &'static $crate::object::Table<$type> {
            // SAFETY: used only inside the engine.
            static TABLE: $crate::object::Table<$type> = unsafe { $crate::object::Table::new() };
            &TABLE
        }

        fn identity(&self) -> &$crate::object::Identity {
            &self.identity
        }
    };
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::object::{ConcurrentObject, Info};
    use std::sync::Arc;

    #[test]
    fn a_stale_handle_is_an_error_even_after_its_entry_is_reused() {
        let first = Arc::new(Info::default());
        let handle = first.expose().unwrap();
        assert_eq!(first.expose().unwrap(), handle);
        assert!(!first.release());
        assert!(first.release());
        let second = Arc::new(Info::default()).expose().unwrap();
        assert_eq!(second.index(), handle.index());
        assert_eq!(Info::lookup(handle).unwrap_err().class(), Class::Info);
        assert!(Info::lookup(second).is_ok());
    }
}
