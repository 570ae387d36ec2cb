//! Objects that any thread may use at any thread level: info objects and error handlers (MPI 5.0,
//! section 11.4.1). Their tables have locks of their own, since the engine's may be off.

use super::handle::{Entries, stale};
use super::{Handle, Identity};
use crate::tools::check::{self, Site};
use crate::{Class, Result};
use parking_lot::Mutex;
use std::rc::Rc;
use std::sync::Arc;

/// The counterpart of [`super::Object`].
pub trait ConcurrentObject: Sized + Send + Sync + 'static {
    const NOUN: &'static str;
    const CLASS: Class;
    const PREDEFINED: usize;

    fn table() -> &'static ConcurrentTable<Self>;
    fn identity(&self) -> &Identity;
    fn predefined(index: usize) -> Self;

    fn lookup(handle: Handle) -> Result<Arc<Self>> {
        let object = Self::table().edit(|all| all.get(handle).cloned());
        object.ok_or_else(|| stale(Self::CLASS, Self::NOUN))
    }

    fn expose(self: &Arc<Self>) -> Result<Handle> {
        let site = check::is_on().then(check::call_site);
        Self::table().edit(|all| all.expose(self, self.identity(), Self::NOUN, site))
    }

    /// Takes one handle back, and says whether it was the last.
    fn release(&self) -> bool {
        Self::table().edit(|all| all.release(self.identity(), Self::PREDEFINED)).is_some()
    }
}

pub struct ConcurrentTable<T>(Mutex<Entries<Arc<T>>>);

impl<T: ConcurrentObject> ConcurrentTable<T> {
    pub(super) const fn new() -> Self {
        ConcurrentTable(Mutex::new(Entries::new()))
    }

    /// Under `--check`: where the user got the handles that are not freed.
    pub fn sites(&self) -> Vec<Rc<Site>> {
        self.edit(|all| all.sites())
    }

    fn edit<R>(&self, change: impl FnOnce(&mut Entries<Arc<T>>) -> R) -> R {
        let mut all = self.0.lock();
        all.reserve(T::PREDEFINED, |handle| {
            let object = T::predefined(handle.index());
            object.identity().set(Some(handle));
            Some(Arc::new(object))
        });
        change(&mut all)
    }
}
