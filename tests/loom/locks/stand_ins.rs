//! Stands in for `src/base/sync.rs`, with types that can be statics. Each finds loom's own by its address.
//! A light fence acts as a full one, as it does when the other side interrupts every thread.

pub use loom::sync::atomic::fence;
use loom::sync::atomic::{self, Ordering, Ordering::SeqCst};
use loom::sync::{Condvar, Mutex};
pub use loom::thread::yield_now as spin_loop;
use parking_lot::lock_api;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::marker::PhantomData;
use std::rc::Rc;

type GuardedFlag = (Mutex<bool>, Condvar);

// Loom runs all threads of a model on one of the system's.
thread_local! {
    /// Each with its first value.
    static WORDS: RefCell<BTreeMap<usize, (usize, Rc<atomic::AtomicUsize>)>> = RefCell::default();
    static MUTEX: RefCell<Option<Rc<GuardedFlag>>> = RefCell::default();
}

/// Gives every static that was ever used its first value, before the threads of an execution start.
pub fn reset_statics() {
    WORDS.with_borrow_mut(|words| {
        words.values_mut().for_each(|(first, word)| *word = Rc::new((*first).into()))
    });
    MUTEX.set(Some(Rc::default()));
}

pub struct Atomic<T>(usize, PhantomData<T>);

macro_rules! atomic {
    ($name:ident, $value:ty, $from_word:expr) => {
        pub type $name = Atomic<$value>;

        impl $name {
            pub const fn new(first: $value) -> Self {
                Atomic(first as usize, PhantomData)
            }

            pub fn load(&self, order: Ordering) -> $value {
                $from_word(self.word().load(order))
            }

            pub fn store(&self, value: $value, order: Ordering) {
                self.word().store(value as usize, order)
            }

            pub fn compare_exchange(
                &self,
                old: $value,
                new: $value,
                success: Ordering,
                failure: Ordering,
            ) -> Result<usize, usize> {
                self.word().compare_exchange(old as usize, new as usize, success, failure)
            }
        }
    };
}

atomic!(AtomicBool, bool, |word| word != 0);
atomic!(AtomicU8, u8, |word| word as u8);
atomic!(AtomicUsize, usize, |word| word);

impl AtomicUsize {
    pub fn fetch_add(&self, value: usize, order: Ordering) -> usize {
        self.word().fetch_add(value, order)
    }

    pub fn fetch_sub(&self, value: usize, order: Ordering) -> usize {
        self.word().fetch_sub(value, order)
    }
}

impl<T> Atomic<T> {
    fn word(&self) -> Rc<atomic::AtomicUsize> {
        let (address, new) = (std::ptr::from_ref(self).addr(), || (self.0, Rc::new(self.0.into())));
        WORDS.with_borrow_mut(|words| words.entry(address).or_insert_with(new).1.clone())
    }
}

/// There is only one.
pub struct RawMutex;

// SAFETY: `lock` returns only to the thread that set the flag.
unsafe impl lock_api::RawMutex for RawMutex {
    const INIT: Self = RawMutex;
    type GuardMarker = lock_api::GuardNoSend;

    fn lock(&self) {
        let (flag, change) = &*MUTEX.with_borrow(Clone::clone).unwrap();
        let mut is_taken = flag.lock().unwrap();
        while *is_taken {
            is_taken = change.wait(is_taken).unwrap();
        }
        *is_taken = true;
    }

    fn try_lock(&self) -> bool {
        unimplemented!("the engine always waits")
    }

    unsafe fn unlock(&self) {
        let (flag, change) = &*MUTEX.with_borrow(Clone::clone).unwrap();
        assert!(std::mem::replace(&mut flag.lock().unwrap(), false), "it was not locked");
        change.notify_all();
    }
}

// SAFETY: fairness is no part of safety.
unsafe impl lock_api::RawMutexFair for RawMutex {
    unsafe fn unlock_fair(&self) {
        // SAFETY: the caller holds it.
        unsafe { lock_api::RawMutex::unlock(self) }
    }
}

pub fn light_fence() {
    fence(SeqCst);
}

pub fn fence_own_threads_after(change: impl FnOnce()) {
    change();
    fence(SeqCst);
}

pub fn this_thread() -> usize {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(loom::thread::current().id()) as usize
}

pub fn sleep(_: std::time::Duration) {
    spin_loop();
}

#[derive(Default)]
pub struct Backoff(());

impl Backoff {
    pub fn snooze(&self) {
        spin_loop();
    }
}
