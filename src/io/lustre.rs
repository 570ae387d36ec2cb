//! Setting and asking how Lustre spreads a file over its servers, through the client's ioctls.

use bytemuck::{Pod, Zeroable};
use rustix::fs::OFlags;
use rustix::io::{Errno, Result};
use serde::{Deserialize, Serialize};
use std::ffi::CString;
use std::os::fd::{AsFd, AsRawFd};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

pub(super) const MAGIC: u32 = 0x0bd0_0bd0;
/// `O_LOV_DELAY_CREATE`: a new file gets no stripes until they are set.
pub(super) const DELAY_CREATE: OFlags = OFlags::NOCTTY.union(OFlags::ASYNC);
const SET_STRIPE: libc::Ioctl = libc::_IOW::<libc::c_long>(b'f' as u32, 154);
const GET_STRIPE: libc::Ioctl = libc::_IOW::<libc::c_long>(b'f' as u32, 155);
const LAYOUT_V1: u32 = 0x0bd1_0bd0;
const RAID0: u32 = 1;
const ANY_SERVER: u16 = u16::MAX;
const MOST_STRIPES: u16 = 2000;
/// Lustre takes only multiples of this.
const UNIT_GRAIN: usize = 64 << 10;

/// `struct lov_user_md_v1`. In an answer, 24 bytes follow for each stripe.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Layout {
    magic: u32,
    pattern: u32,
    object: [u64; 2],
    stripe_size: u32,
    stripe_count: u16,
    first_server: u16,
}

/// In a wish, 0 stands for the directory's default.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Striping {
    /// Bytes of a stripe.
    pub unit: usize,
    /// Over how many servers they go round.
    pub factor: usize,
}

/// Whether the file is on Lustre, or would be if it were made.
pub(super) fn holds(path: &Path) -> bool {
    let magic_of = |path: &Path| {
        let name = CString::new(path.as_os_str().as_bytes()).ok()?;
        let mut found = std::mem::MaybeUninit::uninit();
        // SAFETY: the name ends with a null, and the result is read only if it was filled.
        unsafe {
            (libc::statfs(name.as_ptr(), found.as_mut_ptr()) == 0)
                .then(|| found.assume_init().f_type as u32)
        }
    };
    magic_of(path).or_else(|| magic_of(&path.parent()?.join("."))) == Some(MAGIC)
}

/// Gives the layout as the call left it.
fn control(file: impl AsFd, command: libc::Ioctl, first: Layout) -> Result<Layout> {
    let mut layouts = vec![first; 2 + usize::from(MOST_STRIPES)];
    // SAFETY: both commands take a layout, and there is room for the longest answer.
    match unsafe { libc::ioctl(file.as_fd().as_raw_fd(), command, layouts.as_mut_ptr()) } {
        0.. => Ok(layouts[0]),
        _ => Err(Errno::from_io_error(&std::io::Error::last_os_error()).unwrap_or(Errno::IO)),
    }
}

impl Striping {
    /// `None` unless the file is on Lustre and has stripes.
    pub fn of(file: impl AsFd, path: &Path) -> Option<Striping> {
        let question = Layout { magic: LAYOUT_V1, stripe_count: MOST_STRIPES, ..Layout::zeroed() };
        let answer = holds(path).then(|| control(file, GET_STRIPE, question))?.ok()?;
        let (unit, factor) = (answer.stripe_size as usize, answer.stripe_count.into());
        (unit > 0 && factor > 0).then_some(Striping { unit, factor })
    }

    /// For a file that was opened with [`DELAY_CREATE`]. One that has stripes already keeps them.
    pub fn apply(self, file: impl AsFd) -> Result<()> {
        let unit = self.unit.min(1 << 31).next_multiple_of(UNIT_GRAIN);
        let layout = Layout {
            magic: LAYOUT_V1,
            pattern: RAID0,
            object: [0; 2],
            stripe_size: unit as u32,
            stripe_count: self.factor.min(MOST_STRIPES.into()) as u16,
            first_server: ANY_SERVER,
        };
        control(file, SET_STRIPE, layout).map(drop)
    }

    /// One aggregator for each node, or a few less if then each server always hears from the same ones.
    pub fn aggregators(self, nodes: usize) -> usize {
        let fits =
            |count: &usize| count.is_multiple_of(self.factor) || self.factor.is_multiple_of(*count);
        (nodes.div_ceil(2)..=nodes).rfind(fits).unwrap_or(nodes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn aggregators_divide_the_servers_or_are_divided_by_them() {
        let aggregators = |nodes, factor| Striping { unit: 1 << 20, factor }.aggregators(nodes);
        assert_eq!([aggregators(10, 4), aggregators(5, 8), aggregators(6, 7)], [8, 4, 6]);
    }
}
