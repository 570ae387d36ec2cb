//! How data are represented in a file (MPI 5.0, section 14.5).

use super::Items;
use crate::base::lock::Global;
use crate::datatype::{Basic, Buffer, Datatype, Layout, external};
use crate::object::{Handle, Object};
use crate::{Result, ensure, error};
use std::cell::RefCell;
use std::rc::Rc;

/// A user's conversion. It gets the user's buffer, its datatype, a count of elements, their form
/// in the file, and how many elements of the buffer come before them. It releases the lock itself.
pub type Conversion = dyn Fn(*mut u8, Handle, usize, *mut u8, usize) -> Result<()>;

pub struct Representation {
    pub name: String,
    method: Method,
}

enum Method {
    Native,
    External32,
    User(Callbacks),
}

struct Callbacks {
    /// Without a conversion the bytes move as they are.
    read: Option<Box<Conversion>>,
    write: Option<Box<Conversion>>,
    size_of: Box<dyn Fn(Basic) -> Result<usize>>,
    max_count: usize,
}

// SAFETY: used only inside the engine.
static REGISTERED: Global<RefCell<Vec<Rc<Representation>>>> =
    unsafe { Global::new(RefCell::new(Vec::new())) };

impl Representation {
    pub fn find(name: &str) -> Result<Rc<Representation>> {
        let method = match name {
            "native" | "internal" | "NATIVE" | "INTERNAL" => Method::Native,
            "external32" | "EXTERNAL32" => Method::External32,
            _ => {
                let found = REGISTERED.borrow().iter().find(|known| known.name == name).cloned();
                return found.ok_or_else(|| {
                    error!(UnsupportedDatarep, "no data representation is called {name:?}")
                });
            }
        };
        Ok(Rc::new(Representation { name: name.into(), method }))
    }

    /// The conversions are never given more than `max_count` elements at once.
    pub fn register(
        name: String,
        [read, write]: [Option<Box<Conversion>>; 2],
        size_of: Box<dyn Fn(Basic) -> Result<usize>>,
        max_count: usize,
    ) -> Result<()> {
        ensure!(
            Representation::find(&name).is_err(),
            DupDatarep,
            "a data representation is already called {name:?}"
        );
        let method = Method::User(Callbacks { read, write, size_of, max_count });
        REGISTERED.borrow_mut().push(Rc::new(Representation { name, method }));
        Ok(())
    }

    pub(super) fn has_callbacks(&self) -> bool {
        matches!(self.method, Method::User(_))
    }

    /// Where the elements of a datatype lie in the file.
    pub fn layout(&self, datatype: &Datatype) -> Result<Rc<Layout>> {
        match &self.method {
            Method::Native => Ok(datatype.any_layout().clone()),
            Method::External32 => datatype.layout_with(&|basic| Ok(external::element_size(basic))),
            Method::User(callbacks) => datatype.layout_with(&callbacks.size_of),
        }
    }

    /// The bytes that these items take in the file, if they must be converted.
    pub(super) fn converted_len(&self, items: &Items, writes: bool) -> Result<Option<usize>> {
        let size = match &self.method {
            Method::Native => return Ok(None),
            Method::User(Callbacks { read, write, .. })
                if (if writes { write } else { read }).is_none() =>
            {
                return Ok(None);
            }
            _ => self.layout(&items.datatype)?.size(),
        };
        let count = items.count;
        size.checked_mul(count)
            .map(Some)
            .ok_or_else(|| error!(Count, "{count} items of {size} bytes overflow a file"))
    }

    /// Converts between `items` and `stored`, their form in the file, which for a read may end
    /// early. Gives the bytes of `items` that were converted.
    pub(super) fn convert(&self, items: &Items, stored: &Buffer, writes: bool) -> Result<usize> {
        match &self.method {
            Method::User(callbacks) => callbacks.convert(items, stored, writes),
            _ if writes => {
                external::pack(&items.datatype, &items.buffer, stored).map(|()| items.buffer.len())
            }
            _ => Ok(external::unpack(&items.datatype, &items.buffer, stored)),
        }
    }
}

impl Callbacks {
    fn convert(&self, items: &Items, stored: &Buffer, writes: bool) -> Result<usize> {
        // Each call: its first element, its count, and where it starts in `stored`.
        let (mut calls, mut used, mut bytes) = (vec![(0, 0, 0)], 0, 0);
        items
            .datatype
            .for_each_run(items.count, &mut |basic, mut left| {
                let size = (self.size_of)(basic).map_err(Some)?;
                while left > 0 {
                    let (first, count, _) = calls.last_mut().expect("there is a first call");
                    let more = left.min(self.max_count - *count).min((stored.len() - used) / size);
                    (*count, left, used, bytes) = (
                        *count + more,
                        left - more,
                        used + more * size,
                        bytes + more * basic.size(),
                    );
                    match (*first + *count, *count == self.max_count) {
                        (next, true) => calls.push((next, 0, used)),
                        _ if left > 0 => return Err(None),
                        _ => {}
                    }
                }
                Ok(())
            })
            .or_else(|stop| stop.map_or(Ok(()), Err))?;
        let conversion = (if writes { &self.write } else { &self.read })
            .as_ref()
            .expect("it gave a converted length");
        // The user may have freed the datatype since a non-blocking access started.
        let handle = items.datatype.expose()?;
        let call = |(first, count, at)| {
            conversion(items.base, handle, count, stored.base().wrapping_add(at), first)
        };
        let outcome = calls.into_iter().filter(|call| call.1 > 0).try_for_each(call);
        items.datatype.release();
        outcome.map(|()| bytes)
    }
}
