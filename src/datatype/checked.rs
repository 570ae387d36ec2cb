//! What `mpirun --check` knows of buffers: their datatypes, and whether their bytes have changed.
//!
//! A [`Buffer`] has no room for its datatype. Under `--check` all are made by the slow path of
//! [`Buffer::new`], which notes the datatype here for the rest of the call.

use super::{Basic, Buffer, Datatype};
use crate::base::call;
use crate::base::lock::Global;
use crate::object::Object;
use crate::tools::check::{self, Site};
use serde::{Deserialize, Serialize};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::hash::{BuildHasher, Hasher};
use std::rc::Rc;

/// Bounds the notes of calls that never ask for them, such as a long series of `MPI_Pack`.
const MOST_NOTES: usize = 1 << 17;
/// How many runs of one basic type a description lists.
const MOST_RUNS: usize = 4;

type Key = (usize, usize, Option<*const super::Layout>);

/// `None` where two datatypes describe the same bytes, so that neither can be blamed.
// SAFETY: used only inside the engine.
static NOTES: Global<RefCell<BTreeMap<Key, Option<Rc<Datatype>>>>> =
    unsafe { Global::new(RefCell::new(BTreeMap::new())) };
// SAFETY: used only inside the engine.
static NOTED_IN: Global<Cell<&str>> = unsafe { Global::new(Cell::new("")) };

impl Buffer {
    fn key(&self) -> Key {
        (self.base().addr(), self.len(), self.layout().map(Rc::as_ptr))
    }

    pub(super) fn note_handle_of(&self, datatype: &Datatype) {
        self.note(datatype.handle().and_then(|handle| Datatype::lookup(handle).ok()));
    }

    /// Says that the buffer holds items of `datatype`.
    pub fn note(&self, datatype: Option<Rc<Datatype>>) {
        let mut notes = NOTES.borrow_mut();
        if NOTED_IN.replace(call::current()) != call::current() || notes.len() >= MOST_NOTES {
            notes.clear();
        }
        let noted = notes.entry(self.key()).or_insert_with(|| datatype.clone());
        if noted.as_ref().map(Rc::as_ptr) != datatype.as_ref().map(Rc::as_ptr) {
            *noted = None;
        }
    }

    /// The datatype that the buffer was made from in this call.
    pub fn noted(&self) -> Option<Rc<Datatype>> {
        NOTES.borrow().get(&self.key()).cloned().flatten()
    }

    /// [`Buffer::noted`] for the last time, so that the next call may give the bytes another type.
    pub fn take_note(&self) -> Option<Rc<Datatype>> {
        NOTES.borrow_mut().remove(&self.key()).flatten()
    }
}

/// The type signature of some data, in a form that another rank can compare and show.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Contents {
    pub bytes: usize,
    /// `None` matches any type.
    signature: Option<u64>,
    pub text: String,
}

impl Contents {
    /// The first `bytes` bytes of an array of `datatype`.
    pub fn of(datatype: Option<&Datatype>, bytes: usize) -> Contents {
        let Some(datatype) = datatype.filter(|datatype| bytes > 0 && datatype.size() > 0) else {
            return Contents { bytes, signature: None, text: format!("{bytes} bytes") };
        };
        let is_typed = datatype.element() != Some(Basic::Packed);
        let signature = is_typed.then(|| datatype.signature(bytes));
        Contents { bytes, signature, text: describe(datatype, bytes.div_ceil(datatype.size())) }
    }

    pub fn matches(&self, other: &Contents) -> bool {
        self.bytes == other.bytes
            && self.signature.zip(other.signature).is_none_or(|(own, other)| own == other)
    }
}

fn describe(datatype: &Datatype, count: usize) -> String {
    if let Some(basic) = datatype.element() {
        return format!("{} x {}", count * datatype.size() / basic.size(), basic.name());
    }
    let mut runs = Vec::new();
    let listed = datatype.for_each_run(1, &mut |basic, count| {
        if runs.len() == MOST_RUNS {
            return Err(());
        }
        runs.push(format!("{count} x {}", basic.name()));
        Ok(())
    });
    format!("{count} x {{{}{}}}", runs.join(", "), if listed.is_ok() { "" } else { ", ..." })
}

/// Send buffers that must not change until the program learns that their operation is complete.
#[derive(Default)]
pub struct Seal(Cell<Option<Box<Sealed>>>);

struct Sealed {
    buffers: Vec<Buffer>,
    checksum: u64,
    site: Site,
}

impl Seal {
    pub fn close(&self, buffers: &[Buffer]) {
        let (checksum, site) = (checksum(buffers), check::call_site());
        self.0.set(Some(Box::new(Sealed { buffers: buffers.to_vec(), checksum, site })));
    }

    /// Reports it if the bytes have changed. From then on they are the program's again.
    pub fn open(&self) {
        if let Some(sealed) = self.0.take().filter(|it| it.checksum != checksum(&it.buffers)) {
            check::found(
                check::Mistake::ChangedBuffer,
                &[&sealed.site],
                format_args!(
                    "a send buffer was changed while in flight\n  started by {}\n  found by {}",
                    sealed.site,
                    check::call_site()
                ),
            );
        }
    }
}

fn checksum(buffers: &[Buffer]) -> u64 {
    let mut hasher = foldhash::quality::FixedState::default().build_hasher();
    let mut stage = [0; super::buffer::STAGE];
    for buffer in buffers {
        for offset in (0..buffer.len()).step_by(stage.len()) {
            let piece = &mut stage[..super::buffer::STAGE.min(buffer.len() - offset)];
            buffer.pack(offset, piece);
            hasher.write(piece);
        }
    }
    hasher.finish()
}
