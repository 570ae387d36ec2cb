//! The memory that a rank opens to RDMA for one window.

use super::key_table::{self, Entry};
use crate::Result;
use crate::base::report;
use crate::base::sync::AtomicU64;
use crate::transport::{Block, Registration};
use bytemuck::Zeroable;
use std::sync::Once;

pub struct Registered {
    control: Registration,
    /// Absent if the window is empty or dynamic.
    memory: Option<Registration>,
    /// The start of the attached region in each entry of the key table.
    attached: Vec<Option<(usize, Registration)>>,
}

/// The keys of a rank's control block and of its memory.
pub type Keys<'a> = (&'a [u8], Option<&'a [u8]>);

/// # Safety
/// As for [`Registration::new`].
unsafe fn register(base: *const u8, len: usize) -> Option<Registration> {
    static WARNING: Once = Once::new();
    // SAFETY: the caller's promise.
    let registration = unsafe { Registration::new(base, len) };
    let warn = |error: crate::Error| {
        let cause = error.message();
        WARNING.call_once(|| {
            report::say(format_args!("the CPU serves a window's memory in place of RDMA: {cause}"));
        });
    };
    registration.map_err(warn).ok()
}

impl Registered {
    /// # Safety
    /// The block and the `size` bytes at `base` must outlive the result.
    pub unsafe fn new(control: &Block, base: *const u8, size: usize) -> Option<Registered> {
        // SAFETY: the caller's promise.
        unsafe {
            Some(Registered {
                memory: if size > 0 { Some(register(base, size)?) } else { None },
                control: register(control.start(), control.address().len)?,
                attached: Vec::new(),
            })
        }
    }

    pub fn encode_keys(&self) -> Vec<u8> {
        let keys: Keys = (self.control.key(), self.memory.as_ref().map(Registration::key));
        postcard::to_extend(&keys, Vec::new()).expect("a vector has room")
    }

    pub fn decode_keys(bytes: &[u8]) -> Result<Keys<'_>> {
        postcard::from_bytes(bytes).map_err(|cause| crate::error!(Intern, "bad keys: {cause}"))
    }

    /// Opens a region to RDMA, if the table has room.
    ///
    /// # Safety
    /// The bytes must stay valid until they are detached.
    pub unsafe fn attach(&mut self, table: &[AtomicU64], base: *const u8, len: usize) {
        self.attached.resize_with(key_table::ENTRIES, || None);
        if len > 0
            && let Some(index) = self.attached.iter().position(Option::is_none)
            // SAFETY: the caller's promise.
            && let Some(registration) = unsafe { register(base, len) }
            && let Some(entry) = Entry::new(base.addr(), len, registration.key())
        {
            key_table::write(table, index, entry);
            self.attached[index] = Some((base.addr(), registration));
        }
    }

    /// Closes every region at `base`. If one stays attached, this rank serves it.
    pub fn detach(&mut self, table: &[AtomicU64], base: *const u8) {
        for (index, region) in self.attached.iter_mut().enumerate() {
            if let Some(_closed_last) = region.take_if(|(start, _)| *start == base.addr()) {
                key_table::write(table, index, Entry::zeroed());
            }
        }
    }
}
