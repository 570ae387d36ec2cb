//! Moving into this job's segment.

use super::{inbox, segments, single_copy};
use crate::Result;
use crate::base::sync;
use std::os::fd::OwnedFd;

/// Maps the segment, and makes this process ready to receive there.
pub fn open(file: OwnedFd) -> Result<()> {
    segments::attach_own(file)?;
    let control = segments::own_control();
    if !sync::enable_remote_fence() {
        control.doorbell.ask_ringers_to_fence();
        // A sender that read the word just before may not have fenced; its record is visible by
        // the time this rank first sleeps, which takes system calls.
        sync::fence(sync::Ordering::SeqCst);
    }
    single_copy::publish(&control.identity);
    inbox::open();
    Ok(())
}
