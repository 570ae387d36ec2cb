//! Moving into this job's segment.

use super::{inbox, segments, single_copy};
use crate::Result;
use std::os::fd::OwnedFd;

/// Maps the segment, and makes this process ready to receive there.
pub fn open(file: OwnedFd) -> Result<()> {
    segments::attach_own(file)?;
    single_copy::publish(&segments::own_control().identity);
    inbox::open();
    Ok(())
}
