//! The origin's half of puts and gets that the target's network device serves.

use super::Win;
use super::epoch::Epoch;
use super::registered::Registered;
use super::remote_window::{RemoteWindow, failure};
use super::single_copy::{has_long_blocks, in_place};
use super::target::Target;
use crate::Result;
use crate::datatype::Buffer;
use crate::progress;
use crate::transport::{self, RemoteMemory};
use std::rc::Rc;

/// The accesses that UCX may hold for one target, before the origin waits for half of them.
const MOST_IN_FLIGHT: u64 = 1024;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Put,
    Get,
}

impl Win {
    /// `None` unless both ranks use RDMA and are connected. A request to the target connects them.
    #[inline]
    pub(super) fn remote_window<'a>(&self, target: &'a Target) -> Result<Option<&'a RemoteWindow>> {
        match (target.remote_window.get(), target.descriptor.registered_control) {
            (Some(remote), _) => Ok(Some(remote)),
            (None, Some(base)) if self.setup.uses_rdma && transport::is_connected(target.peer) => {
                let keys = Registered::decode_keys(&self.setup.keys[target.rank])?;
                let remote = RemoteWindow::open(target.peer, keys, base, target.extras)?;
                Ok(Some(target.remote_window.get_or_init(|| remote)))
            }
            _ => Ok(None),
        }
    }

    /// Begins a copy between `local` and the target's `memory`, unless the target had better serve it.
    pub(super) fn by_rdma(
        self: &Rc<Self>,
        target: &Rc<Target>,
        direction: Direction,
        memory: &Buffer,
        local: &Buffer,
    ) -> Result<bool> {
        // At a fence the target is there to serve, and looking up a region is a round trip.
        let is_slower = target.descriptor.is_dynamic && self.epoch.get() == Epoch::Fence;
        if target.is_on_this_node()
            || is_slower
            || !has_long_blocks(memory)
            || !has_long_blocks(local)
        {
            return Ok(false);
        }
        let Some(remote) = self.remote_window(target)? else { return Ok(false) };
        let Some(region) = remote.region(memory.span())? else { return Ok(false) };
        let accesses = remote.accesses();
        in_place(memory, |offset, there, len| {
            let mut there = there.addr();
            for (here, len) in local.blocks(offset, len) {
                // SAFETY: the block lies in the window, and the user keeps ours until it is complete.
                unsafe {
                    match direction {
                        Direction::Put => region.put(there, here, len),
                        Direction::Get => region.get(there, here, len),
                    }
                }
                .map_err(failure)?;
                there += len;
            }
            if accesses.begun() - accesses.ended() > MOST_IN_FLIGHT {
                let half = accesses.begun() - MOST_IN_FLIGHT / 2;
                progress::wait_until(|| accesses.ended() >= half);
            }
            Ok(())
        })?;
        target.client.track_accesses(accesses);
        target.client.has_unflushed_puts.update(|has| has || direction == Direction::Put);
        self.note_request(target);
        Ok(true)
    }
}
