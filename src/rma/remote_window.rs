//! A target's registered memory and control block, as an origin reaches them by RDMA.

use super::claims::{RemoteLock, Sighting};
use super::control::{self, Extras};
use super::key_table::{self, Entry, Reading};
use super::registered::Keys;
use crate::progress;
use crate::transport::{Accesses, Peer, RemoteMemory, RemoteRegion};
use crate::{Error, Result, error};
use std::borrow::Cow;
use std::cell::{Cell, RefCell};
use std::ops::Range;

pub struct RemoteWindow {
    peer: Peer,
    control: RemoteRegion,
    /// In the target's address space.
    control_base: usize,
    extras: Extras,
    memory: Option<RemoteRegion>,
    /// The key table as it was last read. A key is opened on first use.
    attached: RefCell<Vec<(Entry, Option<RemoteRegion>)>>,
    version: Cell<u64>,
}

#[cold]
pub fn failure(cause: std::io::Error) -> Error {
    error!(Other, "the network cannot access a window: {cause}")
}

impl RemoteWindow {
    pub fn open(peer: Peer, keys: Keys, control_base: usize, extras: Extras) -> Result<Self> {
        // SAFETY: the keys are the peer's.
        let open = |key| unsafe { RemoteRegion::open(peer, key) };
        Ok(RemoteWindow {
            peer,
            control: open(keys.0)?,
            control_base,
            extras,
            memory: keys.1.map(open).transpose()?,
            attached: RefCell::default(),
            version: Cell::new(0),
        })
    }

    pub fn accesses(&self) -> &'static Accesses {
        self.control.accesses()
    }

    pub fn begin_flush(&self) {
        self.control.flush();
    }

    /// Waits for every access to the peer that has begun.
    pub fn finish(&self) {
        let (accesses, begun) = (self.accesses(), self.accesses().begun());
        progress::wait_until(|| accesses.ended() >= begun);
    }

    /// The registration that holds these addresses, if one does. In a dynamic window that takes a
    /// round trip, since only the target knows what is attached now.
    #[inline]
    pub fn region(&self, span: Range<usize>) -> Result<Option<Cow<'_, RemoteRegion>>> {
        match &self.memory {
            Some(memory) => Ok(Some(Cow::Borrowed(memory))),
            None => Ok(self.attached_region(span)?.map(Cow::Owned)),
        }
    }

    fn attached_region(&self, span: Range<usize>) -> Result<Option<RemoteRegion>> {
        let get = |word, into: &mut _| self.get(self.extras.key_table_start(word), into);
        match key_table::read(self.version.get(), get)? {
            Reading::Changing => return Ok(None),
            // Another thread may have read a later one meanwhile.
            Reading::Changed(version, entries) if version > self.version.get() => {
                self.version.set(version);
                self.attached.replace(entries.into_iter().map(|entry| (entry, None)).collect());
            }
            _ => {}
        }
        let mut attached = self.attached.borrow_mut();
        let holds_span = |entry: &Entry| entry.start <= span.start && span.end <= entry.end;
        let Some((entry, region)) = attached.iter_mut().find(|(entry, _)| holds_span(entry)) else {
            return Ok(None);
        };
        if region.is_none() {
            // SAFETY: the entry is one that the peer wrote.
            *region = Some(unsafe { RemoteRegion::open(self.peer, entry.key()) }?);
        }
        Ok(region.clone())
    }

    /// Reads the control block from byte `offset`.
    fn get(&self, offset: usize, into: &mut [u64]) -> Result<()> {
        let (from, len) = (self.control_base + offset, size_of_val(into));
        // SAFETY: the access ends before this returns.
        unsafe { self.control.get(from, into.as_mut_ptr().cast(), len) }.map_err(failure)?;
        self.finish();
        Ok(())
    }

    pub fn has_claims(&self) -> bool {
        self.extras.claim_words > 0
    }
}

impl RemoteLock for RemoteWindow {
    fn write_claim(&self, origin: usize, claim: u8) -> Result<()> {
        let to = self.control_base + control::CLAIMS_START + origin;
        // SAFETY: the byte is this origin's, and the access ends before this returns.
        unsafe { self.control.put(to, &claim, 1) }.map_err(failure)?;
        self.begin_flush();
        self.finish();
        Ok(())
    }

    fn read(&self) -> Result<Sighting> {
        let lock_words = (control::CLAIMS_START - control::LOCK_START) / size_of::<u64>();
        let mut words = vec![0; lock_words + self.extras.claim_words];
        self.get(control::LOCK_START, &mut words)?;
        let (requested, released) = (words[0], words[1]);
        words.drain(..lock_words);
        Ok(Sighting { requested, released, claims: words })
    }
}
