//! The open POSIX file. Its calls block and touch no engine state, so they run with the lock released.

use super::Mode;
use super::file_system::{FileSystem, refresh_attributes, refresh_names};
use super::lustre::{self, Striping};
use crate::base::report;
use crate::{Class, Error};
use parking_lot::{Mutex, MutexGuard};
use rustix::fs::{Advice, FallocateFlags, OFlags};
use rustix::io::{Errno, Result, retry_on_intr};
use std::io::{IoSlice, IoSliceMut};
use std::ops::Range;
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, IntoRawFd, OwnedFd};
use std::path::Path;

/// As a range to lock.
const WHOLE_FILE: Range<usize> = 0..0;

/// What a rank needs to open a file.
#[derive(Clone, Copy)]
pub(super) struct Opening<'a> {
    pub path: &'a Path,
    pub mode: Mode,
    pub permissions: u32,
    /// The user's word on the file system, which overrides ours.
    pub coherent: Option<bool>,
    /// For a new file on Lustre.
    pub striping: Option<Striping>,
}

#[derive(Debug)]
pub(super) struct Storage {
    fd: OwnedFd,
    readable: bool,
    system: FileSystem,
    has_locks: bool,
    /// Record locks of one descriptor do not exclude each other, so threads take turns here.
    turn: Mutex<()>,
}

/// Holds a range of the file against other descriptors, on any host. A crash releases it.
pub(super) struct RangeLock<'a> {
    storage: &'a Storage,
    writes: bool,
    is_recorded: bool,
    _turn: MutexGuard<'a, ()>,
}

impl Storage {
    /// The first rank creates the file, if the mode asks for that, and the others come after it.
    pub fn open(opening: Opening, is_first: bool) -> Result<Storage> {
        let Opening { path, mode, .. } = opening;
        let caches_names = refresh_names(path);
        let mut flags = OFlags::empty();
        flags.set(OFlags::CREATE, mode.create && is_first);
        flags.set(OFlags::EXCL, mode.create && is_first && mode.exclusive);
        let striping = opening.striping.filter(|_| mode.create && is_first && lustre::holds(path));
        let opened = match striping {
            Some(striping) => Storage::create_striped(opening, flags, striping),
            None => Storage::open_with(opening, flags),
        };
        let storage = match opened {
            // A server dates a directory by its clock's tick, so the client may still miss the new
            // name. An attempt to create it always reaches the server.
            Err(Errno::NOENT) if mode.create && caches_names => {
                Storage::open_with(opening, flags | OFlags::CREATE)
            }
            opened => opened,
        }?;
        if storage.caches() && !storage.has_locks && !mode.read_only {
            // Without a lock, only this keeps Linux's NFS client from widening a write to its page.
            return Storage::open_with(opening, OFlags::DSYNC);
        }
        Ok(storage)
    }

    fn create_striped(opening: Opening, flags: OFlags, striping: Striping) -> Result<Storage> {
        let storage = Storage::open_with(opening, flags | lustre::DELAY_CREATE)?;
        match striping.apply(&storage) {
            Ok(()) => return Ok(storage),
            Err(Errno::EXIST) => {}
            Err(errno) => report::say(format_args!(
                "Lustre refused striping_factor and striping_unit for {:?}, which gets its directory's: {errno}",
                opening.path
            )),
        }
        // An ordinary open gives it stripes, if it has none.
        Storage::open_with(opening, OFlags::empty())
    }

    fn open_with(opening: Opening, flags: OFlags) -> Result<Storage> {
        let Opening { path, mode, permissions, coherent, .. } = opening;
        let (flags, permissions) =
            (flags | OFlags::CLOEXEC, rustix::fs::Mode::from_bits_truncate(permissions));
        let open = |access| retry_on_intr(|| rustix::fs::open(path, flags | access, permissions));
        // Writing around gaps needs to read them.
        let (fd, readable) = match open(if mode.read_only { OFlags::RDONLY } else { OFlags::RDWR })
        {
            Err(Errno::ACCESS) if mode.write_only => (open(OFlags::WRONLY)?, false),
            opened => (opened?, true),
        };
        if rustix::fs::FileType::from_raw_mode(rustix::fs::fstat(&fd)?.st_mode).is_dir() {
            return Err(Errno::ISDIR);
        }
        let system = match (FileSystem::of(rustix::fs::fstatfs(&fd)), coherent) {
            (FileSystem::Caching, Some(true)) => FileSystem::Coherent,
            (_, Some(false)) => FileSystem::Caching,
            (system, _) => system,
        };
        let storage = Storage { fd, readable, system, has_locks: false, turn: Mutex::new(()) };
        Ok(Storage { has_locks: storage.probe_locks().is_ok(), ..storage })
    }

    pub fn is_readable(&self) -> bool {
        self.readable
    }

    pub fn has_cheap_locks(&self) -> bool {
        self.has_locks && self.system == FileSystem::Local
    }

    /// Whether every access must be made under [`Storage::lock`].
    pub fn caches(&self) -> bool {
        self.system == FileSystem::Caching
    }

    /// Reads less than `out` holds only at the end of the file.
    pub fn read(&self, offset: usize, out: &mut [u8]) -> Result<usize> {
        let mut done = 0;
        while done < out.len() {
            match retry_on_intr(|| {
                rustix::io::pread(&self.fd, &mut out[done..], (offset + done) as u64)
            })? {
                0 => break,
                more => done += more,
            }
        }
        Ok(done)
    }

    pub fn write(&self, offset: usize, data: &[u8]) -> Result<()> {
        let mut done = 0;
        while done < data.len() {
            match retry_on_intr(|| {
                rustix::io::pwrite(&self.fd, &data[done..], (offset + done) as u64)
            })? {
                0 => return Err(Errno::NOSPC),
                more => done += more,
            }
        }
        Ok(())
    }

    /// [`Storage::read`] into several places.
    pub fn read_vectored(&self, offset: usize, mut places: &mut [IoSliceMut]) -> Result<usize> {
        let mut done = 0;
        while !places.is_empty() {
            let at = (offset + done) as u64;
            let more = retry_on_intr(|| rustix::io::preadv(&self.fd, places, at))?;
            if more == 0 {
                break;
            }
            done += more;
            IoSliceMut::advance_slices(&mut places, more);
        }
        Ok(done)
    }

    pub fn write_vectored(&self, mut offset: usize, mut data: &mut [IoSlice]) -> Result<()> {
        while !data.is_empty() {
            let more = retry_on_intr(|| rustix::io::pwritev(&self.fd, data, offset as u64))?;
            if more == 0 {
                return Err(Errno::NOSPC);
            }
            offset += more;
            IoSlice::advance_slices(&mut data, more);
        }
        Ok(())
    }

    pub fn size(&self) -> Result<usize> {
        if self.caches() {
            refresh_attributes(&self.fd, Path::new(""));
        }
        Ok(rustix::fs::fstat(&self.fd)?.st_size as usize)
    }

    pub fn resize(&self, size: usize) -> Result<()> {
        self.change_size(|| retry_on_intr(|| rustix::fs::ftruncate(&self.fd, size as u64)))
    }

    pub fn preallocate(&self, size: usize) -> Result<()> {
        self.change_size(|| self.allocate(size))
    }

    /// A client drops a change to the size that it believes the file to have.
    fn change_size(&self, change: impl FnOnce() -> Result<()>) -> Result<()> {
        let held = self.caches().then(|| self.lock(WHOLE_FILE, true, false)).transpose()?;
        change()?;
        held.map_or(Ok(()), RangeLock::release)
    }

    fn allocate(&self, size: usize) -> Result<()> {
        const ZEROS: usize = 1 << 20;
        match retry_on_intr(|| {
            rustix::fs::fallocate(&self.fd, FallocateFlags::empty(), 0, size as u64)
        }) {
            Err(Errno::INVAL) if size == 0 => Ok(()),
            Err(Errno::OPNOTSUPP) => {
                let zeros = vec![0; ZEROS];
                (self.size()?..size)
                    .step_by(ZEROS)
                    .try_for_each(|at| self.write(at, &zeros[..ZEROS.min(size - at)]))
            }
            result => result,
        }
    }

    pub fn sync(&self) -> Result<()> {
        match retry_on_intr(|| rustix::fs::fsync(&self.fd)) {
            // A device such as /dev/null has nothing to synchronise.
            Err(Errno::INVAL) => Ok(()),
            result => result,
        }
    }

    /// Gets the errors that a network file system reports only when a descriptor is closed.
    pub fn flush(&self) -> Result<()> {
        let Ok(copy) = self.fd.try_clone() else { return self.sync() };
        // SAFETY: the descriptor is ours, and is not used again.
        check(unsafe { libc::close(copy.into_raw_fd()) })
    }

    /// Closes the file now, so that deleting it on NFS leaves no `.nfs` file. Later calls fail.
    pub fn detach(&self) -> Result<()> {
        let nothing = rustix::fs::open("/", OFlags::PATH | OFlags::CLOEXEC, 0.into())?;
        // SAFETY: both descriptors are ours, and both stay open.
        check(unsafe { libc::dup3(nothing.as_raw_fd(), self.fd.as_raw_fd(), libc::O_CLOEXEC) })
    }

    /// Also empties the client's cache. Where there are no record locks it does only that, or fails
    /// if the caller `must_exclude` others.
    pub fn lock(
        &self,
        range: Range<usize>,
        writes: bool,
        must_exclude: bool,
    ) -> Result<RangeLock<'_>> {
        let (turn, is_recorded) = (self.turn.lock(), self.has_locks || must_exclude);
        if is_recorded {
            let kind = if writes { libc::F_WRLCK } else { libc::F_RDLCK };
            self.record_lock(libc::F_OFD_SETLKW, range, kind)?;
        }
        if self.caches() {
            // NFS does both when it grants a lock, but others need not. A device has no pages to drop.
            refresh_attributes(&self.fd, Path::new(""));
            let _ = rustix::fs::fadvise(&self.fd, 0, None, Advice::DontNeed);
        }
        Ok(RangeLock { storage: self, writes, is_recorded, _turn: turn })
    }

    /// Fails if the file system has no record locks.
    pub fn probe_locks(&self) -> Result<()> {
        self.record_lock(libc::F_OFD_GETLK, 0..1, libc::F_RDLCK)
    }

    /// An empty range stands for the rest of the file.
    fn record_lock(&self, command: i32, range: Range<usize>, kind: i32) -> Result<()> {
        let (l_start, l_len) = (range.start as i64, range.len() as i64);
        let mut lock = libc::flock {
            l_type: kind as i16,
            l_whence: libc::SEEK_SET as i16,
            l_start,
            l_len,
            l_pid: 0,
        };
        // SAFETY: these commands take one `flock`.
        retry_on_intr(|| check(unsafe { libc::fcntl(self.fd.as_raw_fd(), command, &raw mut lock) }))
    }
}

impl AsFd for Storage {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.fd.as_fd()
    }
}

impl RangeLock<'_> {
    /// First sends what was written to the server, which only then reports a full disk.
    pub fn release(self) -> Result<()> {
        if self.writes && self.storage.caches() { self.storage.sync() } else { Ok(()) }
    }
}

impl Drop for RangeLock<'_> {
    fn drop(&mut self) {
        if self.is_recorded {
            // If this fails there is no remedy, and closing the file releases the lock.
            let _ = self.storage.record_lock(libc::F_OFD_SETLK, WHOLE_FILE, libc::F_UNLCK);
        }
    }
}

fn check(returned: i32) -> Result<()> {
    if returned < 0 {
        Err(Errno::from_io_error(&std::io::Error::last_os_error()).unwrap_or(Errno::IO))
    } else {
        Ok(())
    }
}

/// The error of the standard for a system call that failed: "cannot `action` `path`: ...".
pub(super) fn failure(errno: Errno, action: &str, path: &Path) -> Error {
    let class = match errno {
        Errno::NOENT => Class::NoSuchFile,
        Errno::EXIST => Class::FileExists,
        Errno::ACCESS | Errno::PERM => Class::Access,
        Errno::ROFS => Class::ReadOnly,
        Errno::NOSPC => Class::NoSpace,
        Errno::DQUOT => Class::Quota,
        Errno::NAMETOOLONG | Errno::NOTDIR | Errno::ISDIR | Errno::LOOP => Class::BadFile,
        Errno::TXTBSY | Errno::BUSY => Class::FileInUse,
        Errno::NOMEM => Class::NoMem,
        _ => Class::Io,
    };
    Error::new(class, format_args!("cannot {action} {path:?}: {errno}"))
}
