//! What a file system's clients cache, and how to make them ask the server again.

use super::lustre;
use rustix::fs::{AtFlags, CWD, StatFs, StatxFlags};
use rustix::io::Result;
use std::os::fd::AsFd;
use std::path::Path;

/// Those on which a lock costs about as much as a write.
const LOCAL: [u32; 17] = [
    0xef53,      // ext2 to ext4
    0x5846_5342, // XFS
    0x9123_683e, // Btrfs
    0x2fc1_2fc1, // ZFS
    0xf2f5_2010, // F2FS
    0xca45_1a4e, // bcachefs
    0x3153_464a, // JFS
    0x5265_4973, // ReiserFS
    0x3434,      // NILFS
    0x4d44,      // FAT
    0x2011_bab0, // exFAT
    0x0102_1994, // tmpfs
    0x8584_58f6, // ramfs
    0x794c_7630, // overlayfs
    0x7371_7368, // SquashFS
    0xe0f5_e1e2, // EROFS
    0x9660,      // ISO 9660
];
/// Lustre, GPFS, CephFS, PanFS, GFS2 and OCFS2.
const COHERENT: [u32; 6] =
    [lustre::MAGIC, 0x4750_4653, 0x00c3_6400, 0xaad7_aaea, 0x0116_1970, 0x7461_636f];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FileSystem {
    Local,
    /// Shared, and every client sees a write at once.
    Coherent,
    /// NFS, and whatever we do not know: a client may hold old data, sizes and names, and may write
    /// back bytes beside those that the program wrote.
    Caching,
}

impl FileSystem {
    pub fn of(statistics: Result<StatFs>) -> FileSystem {
        match statistics.map(|statistics| statistics.f_type as u32) {
            Ok(magic) if LOCAL.contains(&magic) => FileSystem::Local,
            Ok(magic) if COHERENT.contains(&magic) => FileSystem::Coherent,
            _ => FileSystem::Caching,
        }
    }
}

/// Makes the client fetch the attributes of `path`, or with an empty one those of `base`.
pub(super) fn refresh_attributes(base: impl AsFd, path: &Path) {
    let flags = AtFlags::EMPTY_PATH | AtFlags::STATX_FORCE_SYNC;
    // If the file is out of reach, the call that follows reports it.
    let _ = rustix::fs::statx(base, path, flags, StatxFlags::BASIC_STATS);
}

/// Makes the client forget the names on the way to `path` that others have made, moved or deleted.
/// Says whether it may have cached any.
pub(super) fn refresh_names(path: &Path) -> bool {
    let directories: Vec<&Path> = path.ancestors().skip(1).collect();
    let Some(parent) = directories.first() else { return false };
    let caches = FileSystem::of(rustix::fs::statfs(parent.join("."))) == FileSystem::Caching;
    if caches {
        directories.iter().rev().for_each(|directory| refresh_attributes(CWD, directory));
    }
    caches
}
