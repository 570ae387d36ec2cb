//! Data access in all its forms, and the file pointers (MPI 5.0, section 14.4).

use super::aggregate::Exchange;
use super::scratch::Scratch;
use super::shared_pointer::{Change, Position};
use super::transfer::Transfer;
use super::{Access, Direction, File, Items, Positioning, View, Whence, file_thread};
use crate::coll::plain;
use crate::datatype::Buffer;
use crate::progress;
use crate::progress::{Request, Status, Task};
use crate::{Result, ensure, error};
use std::rc::Rc;

/// On a local file system, a shorter span is moved in less time than it takes to hand it to a thread.
const SHORTEST_HANDED_OVER: usize = 32 << 10;

/// An access whose arguments have been checked.
struct Plan {
    view: Rc<View>,
    writes: bool,
    /// The bytes as they are in the file.
    data: Buffer,
    /// The user's items and the memory of `data`, if the two differ.
    converted: Option<(Items, Scratch)>,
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
        let mut memory = Scratch::default();
        let stored =
            memory.room(len).map_err(|_| error!(NoMem, "no memory to convert {len} bytes"))?;
        // SAFETY: the plan keeps `memory`, which never grows.
        let data = unsafe { Buffer::bytes(stored.as_mut_ptr(), len) };
        if writes {
            view.representation.convert(&items, &data, true)?;
        }
        Ok(Plan { view, writes, data, converted: Some((items, memory)) })
    }

    /// Does what must happen in the order of the calls, and gives the steps that move the data.
    fn begin(
        self,
        file: Rc<File>,
        start: Position,
        collective: bool,
    ) -> Result<impl Future<Output = Result<Status>>> {
        let (atomic, hints) = (file.is_atomic(), file.hints.get());
        let may_aggregate = collective && !atomic && file.comm.size() > 1;
        let exchange = match start {
            Position::Known(start)
                if may_aggregate && hints.buffering(self.writes) != Some(false) =>
            {
                Some(Exchange::begin(
                    &file,
                    &self.view.region(start, self.data.len())?,
                    &self.data,
                    self.writes,
                )?)
            }
            _ => None,
        };
        Ok(async move {
            let (Plan { view, writes, data, .. }, start) = (&self, start.get().await?);
            let region = view.region(start, data.len())?;
            let moved = match exchange {
                Some(exchange) => exchange.run(&region, data).await?,
                None => None,
            };
            let alone = || {
                Transfer::new(&file.storage, hints.sieving)
                    .independent(&region, data, *writes, atomic)
            };
            let moved = moved.map_or_else(alone, Ok);
            self.finish(moved.map_err(|errno| file.access_failure(errno, *writes))?)
        })
    }

    fn finish(&self, moved: usize) -> Result<Status> {
        let Plan { view, writes, data, converted } = self;
        let bytes = match converted {
            None => moved,
            Some((items, _)) if *writes => items.buffer.len(),
            Some((items, _)) => view.representation.convert(items, &data.slice(0, moved), false)?,
        };
        Ok(Status { bytes, ..Status::EMPTY })
    }
}

/// An access that the file thread runs.
struct Overlapping {
    file: Rc<File>,
    task: Rc<dyn Task>,
    collective: bool,
}

impl Task for Overlapping {
    fn advance(&self) -> bool {
        let has_ended = self.task.advance();
        self.file.running(self.collective).update(|count| count - usize::from(has_ended));
        has_ended
    }
}

impl File {
    /// The non-blocking form.
    pub fn start(self: &Rc<File>, access: Access) -> Result<Request> {
        self.launch(access, true)
    }

    fn launch(self: &Rc<File>, access: Access, may_overlap: bool) -> Result<Request> {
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
        let len = plan.data.len();
        let start = match place {
            Positioning::SharedPointer if collective => Position::Known(self.take_turn(len)?),
            Positioning::SharedPointer => self.shared.change(Change::Add(len))?,
            Positioning::Pointer => Position::Known(self.pointer.replace(self.pointer.get() + len)),
            Positioning::At(_) => {
                Position::Known(self.known_start(place).ok().flatten().unwrap_or(0))
            }
        };
        // A conversion of the user's must run on one of the program's threads.
        let overlaps = may_overlap
            && (writes || !plan.view.representation.has_callbacks())
            && (collective || !self.is_quick(&plan, &start));
        if !overlaps {
            self.settle();
        }
        let steps = plan.begin(self.clone(), start, collective)?;
        let (request, task) = progress::future_as_task(self.clone(), steps)?;
        if overlaps {
            self.running(collective).update(|count| count + 1);
            file_thread::run(Rc::new(Overlapping { file: self.clone(), task, collective }));
        } else {
            progress::spawn(task);
        }
        match outcome {
            Ok(()) => Ok(request),
            Err(error) => request.free().and(Err(error)),
        }
    }

    fn is_quick(&self, plan: &Plan, start: &Position) -> bool {
        let &Position::Known(start) = start else { return false };
        let region = plan.view.region(start, plan.data.len());
        self.storage.has_cheap_locks()
            && !self.is_atomic()
            && self.running(false).get() == 0
            && region.is_ok_and(|region| region.bounds().len() < SHORTEST_HANDED_OVER)
    }

    /// The blocking form. Gives the bytes that were moved.
    pub fn access(self: &Rc<File>, access: Access) -> Result<usize> {
        let (place, before) = (access.place, self.pointer.get());
        let wanted = access.items.as_ref().map_or(0, |items| items.buffer.len());
        let bytes = self.launch(access, false)?.wait()?.bytes;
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
