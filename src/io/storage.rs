//! The open POSIX file. Its calls block and touch no engine state, so they run with the lock released.

use super::Mode;
use crate::{Class, Error};
use parking_lot::{Mutex, MutexGuard};
use rustix::fs::{FallocateFlags, OFlags};
use rustix::io::{Errno, Result, retry_on_intr};
use std::ops::Range;
use std::os::fd::{AsRawFd, IntoRawFd, OwnedFd};
use std::path::Path;

/// ext4, XFS, Btrfs, tmpfs, overlayfs, ZFS and F2FS, where a lock costs about as much as a write.
const LOCAL_FILE_SYSTEMS: [u32; 7] =
    [0xef53, 0x5846_5342, 0x9123_683e, 0x0102_1994, 0x794c_7630, 0x2fc1_2fc1, 0xf2f5_2010];

#[derive(Debug)]
pub(super) struct Storage {
    fd: OwnedFd,
    readable: bool,
    /// Record locks of one descriptor do not exclude each other, so threads take turns here.
    turn: Mutex<()>,
}

/// Holds a range of the file against other descriptors, on any host. A crash releases it.
pub(super) struct RangeLock<'a> {
    storage: &'a Storage,
    _turn: MutexGuard<'a, ()>,
}

impl Storage {
    /// Creates the file, if the mode asks for that, only when given its `permissions`.
    pub fn open(path: &Path, mode: Mode, permissions: Option<u32>) -> Result<Storage> {
        let mut flags = OFlags::CLOEXEC;
        flags.set(OFlags::CREATE, mode.create && permissions.is_some());
        flags.set(OFlags::EXCL, mode.exclusive && flags.contains(OFlags::CREATE));
        let permissions = rustix::fs::Mode::from_bits_truncate(permissions.unwrap_or(0));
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
        Ok(Storage { fd, readable, turn: Mutex::new(()) })
    }

    pub fn is_readable(&self) -> bool {
        self.readable
    }

    pub fn has_cheap_locks(&self) -> bool {
        self.probe_locks().is_ok()
            && rustix::fs::fstatfs(&self.fd)
                .is_ok_and(|system| LOCAL_FILE_SYSTEMS.contains(&(system.f_type as u32)))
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

    pub fn size(&self) -> Result<usize> {
        Ok(rustix::fs::fstat(&self.fd)?.st_size as usize)
    }

    pub fn resize(&self, size: usize) -> Result<()> {
        retry_on_intr(|| rustix::fs::ftruncate(&self.fd, size as u64))
    }

    pub fn preallocate(&self, size: usize) -> Result<()> {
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

    pub fn lock(&self, range: Range<usize>, exclusive: bool) -> Result<RangeLock<'_>> {
        let turn = self.turn.lock();
        self.record_lock(
            libc::F_OFD_SETLKW,
            range,
            if exclusive { libc::F_WRLCK } else { libc::F_RDLCK },
        )?;
        Ok(RangeLock { storage: self, _turn: turn })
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

impl Drop for RangeLock<'_> {
    fn drop(&mut self) {
        // If this fails there is no remedy, and closing the file releases the lock.
        let _ = self.storage.record_lock(libc::F_OFD_SETLK, 0..0, libc::F_UNLCK);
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
