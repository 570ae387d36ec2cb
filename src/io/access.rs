//! Data access in all its forms, and the file pointers (MPI 5.0, section 14.4).

use super::aggregate::Exchange;
use super::shared_pointer::Change;
use super::transfer::{Transfer, room};
use super::{Access, Direction, File, Items, Positioning, View, Whence};
use crate::coll::plain;
use crate::datatype::Buffer;
use crate::progress;
use crate::progress::{Request, Status};
use crate::{Result, ensure, error};
use std::rc::Rc;

/// An access whose arguments have been checked.
struct Plan {
    view: Rc<View>,
    writes: bool,
    /// The bytes as they are in the file.
    data: Buffer,
    /// The user's items and the memory of `data`, if the two differ.
    converted: Option<(Items, Vec<u8>)>,
}

impl Plan {
    fn new(file: &File, place: Positioning, writes: bool, items: Items) -> Result<Plan> {
        file.check_allowed(writes)?;
        let view = file.view();
        let converted_len = view.representation.converted_len(&items, writes)?;
        let (len, etype) = (converted_len.unwrap_or(items.buffer.len()), view.etype_size);
        ensure!(
            len.is_multiple_of(etype),
            Io,
            "{len} bytes are no whole number of etypes of {etype}"
        );
        if let Some(start) = file.known_start(place)? {
            view.region(start, len)?;
        }
        if converted_len.is_none() {
            return Ok(Plan { view, writes, data: items.buffer, converted: None });
        }
        let mut memory = Vec::new();
        let stored = room(&mut memory, len)
            .map_err(|_| error!(NoMem, "no memory to convert {len} bytes"))?;
        // SAFETY: the plan keeps `memory`, which never grows.
        let data = unsafe { Buffer::bytes(stored.as_mut_ptr(), len) };
        if writes {
            view.representation.convert(&items, &data, true)?;
        }
        Ok(Plan { view, writes, data, converted: Some((items, memory)) })
    }

    /// Moves the data, from `start` in the view's stream or else from the shared pointer.
    async fn run(self, file: Rc<File>, start: Option<usize>, collective: bool) -> Result<Status> {
        let (Plan { view, writes, data, converted }, atomic) = (self, file.is_atomic());
        let start = match start {
            Some(start) => start,
            None => file.shared.change(Change::Add(data.len())).await?,
        };
        let (region, hints) = (view.region(start, data.len())?, file.hints.get());
        let aggregates = collective && hints.buffering && !atomic && file.comm.size() > 1;
        let moved =
            if aggregates { Exchange::run(&file, &region, &data, writes).await? } else { None };
        let alone = || {
            Transfer::new(&file.storage, hints.sieving).independent(&region, &data, writes, atomic)
        };
        let moved =
            moved.map_or_else(alone, Ok).map_err(|errno| file.access_failure(errno, writes))?;
        let bytes = match &converted {
            None => moved,
            Some((items, _)) if writes => items.buffer.len(),
            Some((items, _)) => view.representation.convert(items, &data.slice(0, moved), false)?,
        };
        Ok(Status { bytes, ..Status::EMPTY })
    }
}

impl File {
    /// The non-blocking form. An independent access has ended when this returns.
    pub fn start(self: &Rc<File>, access: Access) -> Result<Request> {
        let Access { direction, place, collective, items } = access;
        let writes = direction == Direction::Write;
        let (plan, outcome) = match items.and_then(|items| Plan::new(self, place, writes, items)) {
            Ok(plan) => (plan, Ok(())),
            Err(error) if !collective => return Err(error),
            Err(error) => (
                Plan { view: self.view(), writes, data: Buffer::empty(), converted: None },
                Err(error),
            ),
        };
        let start = match place {
            Positioning::SharedPointer if collective => Some(self.take_turn(plan.data.len())?),
            Positioning::Pointer => {
                Some(self.pointer.replace(self.pointer.get() + plan.data.len()))
            }
            _ => self.known_start(place).unwrap_or(Some(0)),
        };
        let request =
            progress::spawn_future(self.clone(), plan.run(self.clone(), start, collective))?;
        match outcome {
            Ok(()) => Ok(request),
            Err(error) => request.free().and(Err(error)),
        }
    }

    /// The blocking form. Gives the bytes that were moved.
    pub fn access(self: &Rc<File>, access: Access) -> Result<usize> {
        let (place, before) = (access.place, self.pointer.get());
        let wanted = access.items.as_ref().map_or(0, |items| items.buffer.len());
        let bytes = self.start(access)?.wait()?.bytes;
        if matches!(place, Positioning::Pointer) && bytes < wanted {
            // A read that meets the end of the file leaves the pointer there.
            let view = self.view();
            self.pointer
                .set(view.position(view.end(self.size()?)?)?.max(before).min(self.pointer.get()));
        }
        Ok(bytes)
    }

    pub fn begin(self: &Rc<File>, access: Access) -> Result<()> {
        self.check_idle()?;
        self.split.set(Some((access.direction, self.start(access)?)));
        Ok(())
    }

    /// Gives the bytes that were moved.
    pub fn end(&self, direction: Direction) -> Result<usize> {
        let Some((_, request)) = self.split.get().filter(|split| split.0 == direction) else {
            return Err(error!(Io, "no split collective access of this kind has begun"));
        };
        self.split.set(None);
        Ok(request.wait()?.bytes)
    }

    /// The place in the view's stream, unless the shared pointer decides it.
    fn known_start(&self, place: Positioning) -> Result<Option<usize>> {
        match place {
            Positioning::At(offset) => {
                self.check_seekable().and(self.view().position(offset)).map(Some)
            }
            Positioning::Pointer => self.check_seekable().map(|()| Some(self.pointer.get())),
            Positioning::SharedPointer => Ok(None),
        }
    }

    /// Moves the shared pointer past the bytes of all ranks, and gives the start of this rank's.
    fn take_turn(&self, len: usize) -> Result<usize> {
        let lens = plain::allgather(&self.comm, len)?;
        let mut start = [0];
        if self.comm.rank() == 0 {
            start[0] = self.shared.change_now(Change::Add(lens.iter().sum()))?;
        }
        plain::broadcast_slice(&self.comm, 0, &mut start)?;
        Ok(start[0].saturating_add(lens[..self.comm.rank()].iter().sum()))
    }

    /// The individual pointer, in etypes.
    pub fn offset(&self) -> Result<i64> {
        self.check_seekable().map(|()| self.view().offset(self.pointer.get()))
    }

    pub fn seek(&self, offset: i64, whence: Whence) -> Result<()> {
        self.pointer.set(self.sought(offset, whence, File::offset)?);
        Ok(())
    }

    pub fn seek_shared(&self, offset: i64, whence: Whence) -> Result<()> {
        plain::barrier(&self.comm)?;
        self.reset_shared_pointer(|| self.sought(offset, whence, File::shared_offset))
    }

    fn sought(
        &self,
        offset: i64,
        whence: Whence,
        current: fn(&File) -> Result<i64>,
    ) -> Result<usize> {
        self.check_seekable()?;
        let origin = match whence {
            Whence::Start => 0,
            Whence::Current => current(self)?,
            Whence::End => self.view().end(self.size()?)?,
        };
        self.view().position(origin.saturating_add(offset))
    }
}
