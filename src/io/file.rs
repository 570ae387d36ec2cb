//! The file object, and the calls that manage it (MPI 5.0, sections 14.2, 14.3 and 14.6).

use super::file_system::refresh_names;
use super::hints::{self, Hints};
use super::lustre::Striping;
use super::shared_pointer::{Change, SharedPointer};
use super::storage::{Opening, Storage, failure};
use super::{Direction, Mode, View};
use crate::base::lock::unlocked;
use crate::coll::plain;
use crate::datatype::{Basic, Datatype};
use crate::object::{Comm, Errhandler, Group, Identity, Info, Object};
use crate::progress::{Request, wait_until};
use crate::{Class, Error, Result, ensure, error};
use foldhash::HashMap;
use rustix::io::Errno;
use std::cell::{Cell, RefCell};
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

/// Other MPIs choose a driver by such a prefix of the name. All of these are POSIX file systems.
const DRIVER_PREFIXES: [&str; 7] =
    ["ufs:", "nfs:", "xfs:", "lustre:", "gpfs:", "panfs:", "beegfs:"];

pub struct File {
    identity: Identity,
    pub errhandler: RefCell<Arc<Errhandler>>,
    pub mode: Mode,
    name: PathBuf,
    /// The name as it still holds after the program changes its directory.
    absolute: PathBuf,
    pub(super) comm: Rc<Comm>,
    pub(super) storage: Storage,
    pub(super) hints: Cell<Hints>,
    /// All ranks, in the order in which they are made aggregators.
    pub(super) aggregators: Vec<usize>,
    view: RefCell<Rc<View>>,
    atomic: Cell<bool>,
    /// The individual pointer, in bytes of the view's stream.
    pub(super) pointer: Cell<usize>,
    pub(super) shared: SharedPointer,
    /// A split collective access between its two calls.
    pub(super) split: Cell<Option<(Direction, Request)>>,
    next_tag: Cell<i32>,
    /// How many independent and collective accesses the file thread has.
    running: [Cell<usize>; 2],
}

fn path_of(name: &OsStr) -> &Path {
    let plain =
        DRIVER_PREFIXES.iter().find_map(|prefix| name.as_bytes().strip_prefix(prefix.as_bytes()));
    Path::new(plain.map_or(name, OsStr::from_bytes))
}

pub fn delete(name: &OsStr) -> Result<()> {
    let path = path_of(name);
    unlink(path).map_err(|errno| failure(errno, "delete", path))
}

fn unlink(path: &Path) -> rustix::io::Result<()> {
    unlocked(|| {
        refresh_names(path);
        rustix::fs::unlink(path)
    })
}

/// Waits for all ranks, and fails on all if a system call failed on any.
fn agree<T>(comm: &Comm, outcome: rustix::io::Result<T>, action: &str, path: &Path) -> Result<T> {
    let own = outcome.as_ref().err().map(|&errno| (comm.rank(), errno.raw_os_error()));
    let first = plain::allreduce(comm, own, Option::or)?;
    match (outcome, first) {
        (Err(errno), _) => Err(failure(errno, action, path)),
        (_, Some((rank, code))) => Err(failure(Errno::from_raw_os_error(code), action, path)
            .with_hint(format!("that happened on rank {rank}"))),
        (Ok(value), None) => Ok(value),
    }
}

/// Waits for all ranks, and fails on all if they gave different values.
fn require_same<T: plain::Encodable + PartialEq>(comm: &Comm, value: T, what: &str) -> Result<()> {
    let common = plain::allreduce(comm, Some(value), |a, b| a.filter(|_| a == b))?;
    common.map(drop).ok_or_else(|| error!(NotSame, "the ranks gave different values for {what}"))
}

/// The ranks ordered so that each node has one before any has two, and the number of nodes.
fn spread_over_nodes(comm: &Comm) -> (Vec<usize>, usize) {
    let mut counts = HashMap::default();
    let mut ranks: Vec<usize> = (0..comm.size()).collect();
    ranks.sort_by_cached_key(|&rank| {
        *counts.entry(comm.peers()[rank].place().node).and_modify(|count| *count += 1).or_insert(0)
    });
    (ranks, counts.len())
}

impl File {
    /// The private communicator of its ranks.
    pub fn comm(&self) -> &Rc<Comm> {
        &self.comm
    }

    pub fn open(
        comm: &Comm,
        name: &OsStr,
        mode: Mode,
        info: &Info,
        errhandler: Arc<Errhandler>,
    ) -> Result<Rc<File>> {
        ensure!(!comm.is_inter(), Comm, "a file cannot be opened on an inter-communicator");
        let (comm, path) = (comm.private_copy(), path_of(name));
        let coherent = hints::switch(info, hints::COHERENT);
        let (permissions, striping) = (hints::permissions(info), hints::striping(info));
        let opening = Opening { path, mode, permissions, coherent, striping };
        require_same(&comm, mode, "amode")?;
        mode.check()?;
        // Only one rank may create the file, or MPI_MODE_EXCL would fail on the others.
        let first = (comm.rank() == 0).then(|| unlocked(|| Storage::open(opening, true)));
        let first = agree(&comm, first.transpose(), "open", path)?;
        let storage = first.map_or_else(|| unlocked(|| Storage::open(opening, false)), Ok);
        let storage = agree(&comm, storage, "open", path)?;
        let local = plain::allreduce(&comm, storage.has_cheap_locks(), |a, b| a && b)?;
        let striping =
            (comm.rank() == 0).then(|| unlocked(|| Striping::of(&storage, path))).flatten();
        let ((aggregators, nodes), byte) = (spread_over_nodes(&comm), Datatype::of(Basic::Byte));
        let file = Rc::new(File {
            identity: Identity::default(),
            errhandler: RefCell::new(errhandler),
            mode,
            name: path.into(),
            absolute: std::path::absolute(path).unwrap_or_else(|_| path.into()),
            storage,
            hints: Cell::new(Hints::new(nodes, local, striping)),
            aggregators,
            view: RefCell::new(Rc::new(View::new(0, byte.clone(), byte, "native", true)?)),
            atomic: Cell::new(false),
            pointer: Cell::new(0),
            shared: SharedPointer::new(&comm)?,
            split: Cell::new(None),
            next_tag: Cell::new(0),
            running: Default::default(),
            comm,
        });
        if mode.append {
            file.pointer.set(file.size()?);
            file.reset_shared_pointer(|| Ok(file.pointer.get()))?;
        }
        file.set_info(info)?;
        Ok(file)
    }

    /// Fails before anything is closed, if closing is not allowed now.
    pub fn check_idle(&self) -> Result<()> {
        ensure!(
            self.split.get().is_none(),
            Io,
            "a split collective access has begun and not ended"
        );
        Ok(())
    }

    pub fn close(&self) -> Result<()> {
        wait_until(|| self.running(true).get() == 0);
        let mut flushed = self.blocking(Storage::flush);
        if self.mode.delete_on_close && self.storage.caches() {
            flushed = flushed.and(self.blocking(Storage::detach));
        }
        let flushed = self.agree(flushed, "close");
        SharedPointer::close(self.comm.context());
        if !self.mode.delete_on_close {
            return flushed;
        }
        let path = &self.absolute;
        let deleted = if self.comm.rank() == 0 { unlink(path) } else { Ok(()) };
        // Whoever else opened the file may have deleted it first.
        let deleted = self.agree(
            deleted.or_else(|errno| if errno == Errno::NOENT { Ok(()) } else { Err(errno) }),
            "delete",
        );
        if self.storage.caches() {
            unlocked(|| refresh_names(path));
        }
        flushed.and(deleted)
    }

    pub fn group(&self) -> &Rc<Group> {
        self.comm.group()
    }

    pub fn size(&self) -> Result<usize> {
        self.blocking(Storage::size).map_err(|errno| failure(errno, "get the size of", &self.name))
    }

    pub fn resize(&self, size: i64) -> Result<()> {
        self.change_size(size, "resize", Storage::resize)
    }

    pub fn preallocate(&self, size: i64) -> Result<()> {
        self.change_size(size, "preallocate", Storage::preallocate)
    }

    fn change_size(
        &self,
        size: i64,
        action: &str,
        change: fn(&Storage, usize) -> rustix::io::Result<()>,
    ) -> Result<()> {
        self.settle();
        require_same(&self.comm, size, "size")?;
        ensure!(size >= 0, Arg, "size is {size}, but it cannot be negative");
        self.check_allowed(true)?;
        self.check_seekable()?;
        let change = |storage: &Storage| change(storage, size as usize);
        self.agree(if self.comm.rank() == 0 { self.blocking(change) } else { Ok(()) }, action)
    }

    pub fn sync(&self) -> Result<()> {
        self.check_idle()?;
        self.agree(
            if self.mode.read_only { Ok(()) } else { self.blocking(Storage::sync) },
            "synchronise",
        )
    }

    pub fn is_atomic(&self) -> bool {
        self.atomic.get()
    }

    pub fn set_atomic(&self, atomic: bool) -> Result<()> {
        self.settle();
        require_same(&self.comm, atomic, "flag")?;
        if atomic {
            self.agree(self.blocking(Storage::probe_locks), "lock, as atomic mode must,")?;
        }
        self.atomic.set(atomic);
        Ok(())
    }

    pub fn info(&self) -> Info {
        let info = Info::default();
        info.set("filename", &self.name.to_string_lossy());
        info.set("mpi_memory_alloc_kinds", "mpi,system");
        info.set(hints::COHERENT, &(!self.storage.caches()).to_string());
        self.hints.get().describe(&info);
        info
    }

    /// Also a barrier, so that no rank still writes by the old hints.
    pub fn set_info(&self, info: &Info) -> Result<()> {
        self.settle();
        let own = self.hints.get().updated(info, self.comm.size());
        self.hints.set(plain::allreduce(&self.comm, own, |first, _| first)?);
        Ok(())
    }

    pub fn view(&self) -> Rc<View> {
        self.view.borrow().clone()
    }

    /// A `displacement` of `None` is the place of the shared pointer.
    pub fn set_view(
        &self,
        displacement: Option<i64>,
        etype: Rc<Datatype>,
        filetype: Rc<Datatype>,
        representation: &str,
        info: &Info,
    ) -> Result<()> {
        self.set_info(info)?;
        let view = self.check_idle().and_then(|()| {
            let displacement = match displacement {
                Some(bytes) => usize::try_from(bytes)
                    .map_err(|_| error!(Arg, "disp is {bytes}, but it cannot be negative"))?,
                None if self.mode.sequential => self.view().byte_offset(self.shared_offset()?)?,
                None => {
                    return Err(error!(
                        Arg,
                        "MPI_DISPLACEMENT_CURRENT needs a file opened with MPI_MODE_SEQUENTIAL"
                    ));
                }
            };
            View::new(displacement, etype, filetype, representation, !self.mode.read_only)
        });
        let own = view.as_ref().err().map(|error| (self.comm.rank(), error.class()));
        let first = plain::allreduce(&self.comm, own, Option::or)?;
        let view = view?;
        if let Some((rank, class)) = first {
            return Err(Error::new(
                class,
                format_args!("the view that rank {rank} gave is not valid"),
            ));
        }
        self.view.replace(Rc::new(view));
        self.pointer.set(0);
        self.reset_shared_pointer(|| Ok(0))
    }

    /// The shared pointer, in etypes.
    pub fn shared_offset(&self) -> Result<i64> {
        Ok(self.view().offset(self.shared.change_now(Change::Add(0))?))
    }

    /// Collective, after all ranks have finished with the old value. Rank 0 asks for the new one.
    pub(super) fn reset_shared_pointer(
        &self,
        position: impl FnOnce() -> Result<usize>,
    ) -> Result<()> {
        let set = || self.shared.change_now(Change::Set(position()?));
        let outcome = (self.comm.rank() == 0).then(set).transpose();
        let failed =
            plain::allreduce(&self.comm, outcome.as_ref().err().map(Error::class), Option::or)?;
        outcome?;
        failed.map_or(Ok(()), |class| {
            Err(Error::new(class, format_args!("rank 0 could not move the shared pointer")))
        })
    }

    pub(super) fn check_allowed(&self, writes: bool) -> Result<()> {
        ensure!(
            !(writes && self.mode.read_only),
            ReadOnly,
            "{:?} was opened with MPI_MODE_RDONLY",
            self.name
        );
        ensure!(
            writes || !self.mode.write_only,
            Access,
            "{:?} was opened with MPI_MODE_WRONLY",
            self.name
        );
        Ok(())
    }

    pub(super) fn check_seekable(&self) -> Result<()> {
        ensure!(
            !self.mode.sequential,
            UnsupportedOperation,
            "a file opened with MPI_MODE_SEQUENTIAL allows only access by the shared pointer"
        );
        Ok(())
    }

    /// The first of `count` tags that no access in flight uses.
    pub(super) fn next_tags(&self, count: i32) -> i32 {
        self.next_tag.replace((self.next_tag.get() + count) % (1 << 30))
    }

    pub(super) fn access_failure(&self, errno: Errno, writes: bool) -> Error {
        failure(errno, if writes { "write" } else { "read" }, &self.name)
    }

    pub(super) fn running(&self, collective: bool) -> &Cell<usize> {
        &self.running[usize::from(collective)]
    }

    /// Waits for the independent accesses that were started. Programs that forget to then still see
    /// their calls take effect in order.
    pub(super) fn settle(&self) {
        wait_until(|| self.running(false).get() == 0);
    }

    fn blocking<T>(&self, call: impl FnOnce(&Storage) -> T) -> T {
        self.settle();
        unlocked(|| call(&self.storage))
    }

    fn agree(&self, outcome: rustix::io::Result<()>, action: &str) -> Result<()> {
        agree(&self.comm, outcome, action, &self.name)
    }
}

impl Object for File {
    const NOUN: &'static str = "file";
    const CLASS: Class = Class::File;
    crate::object_table!(File);
}
