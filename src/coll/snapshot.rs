//! A copy of what a call sends, which the call reads in place of the program's buffers.

use super::outline::{Aliasing, Call, Data, Kind, PerPeer};
use crate::Result;
use crate::datatype::{Buffer, Packed};
use crate::object::Comm;

/// Up to about here other MPIs send eagerly, so a non-blocking call has often read its input when
/// it returns. Programs rely on that: FEniCS lets the input of an `MPI_Iexscan` go out of scope.
const READ_AT_START: usize = 8 << 10;

#[derive(Default)]
pub struct Snapshot {
    originals: PerPeer<Buffer>,
    copy: Option<Packed>,
}

impl Snapshot {
    /// For a request: replaces the input if that is short or overlaps the output.
    #[inline(always)]
    pub fn replace_if_needed(&mut self, call: &mut Call, comm: &Comm) -> Result<()> {
        let is_broadcaster = call.kind == Kind::Bcast && call.root.is_caller(comm);
        let input = if is_broadcaster { &mut call.receive } else { &mut call.send };
        let is_short = (1..=READ_AT_START).contains(&input.total());
        if is_short || call.aliasing == Aliasing::Overlap { self.replace(input) } else { Ok(()) }
    }

    /// Makes `side` refer to the snapshot, which must outlive its use and has yet to be taken.
    #[inline(always)]
    pub fn replace(&mut self, side: &mut Data<Buffer>) -> Result<()> {
        let (copy, mut offset) = (self.copy.insert(Packed::new(side.total())?).buffer(), 0);
        for buffer in side.buffers_mut() {
            let part = copy.slice(offset, buffer.len());
            offset += part.len();
            self.originals.push(std::mem::replace(buffer, part));
        }
        Ok(())
    }

    pub fn originals(&self) -> Option<&[Buffer]> {
        self.copy.as_ref().map(|_| &self.originals[..])
    }

    pub fn take(&self) {
        let (Some(copy), mut offset) = (&self.copy, 0) else { return };
        for buffer in &self.originals {
            copy.buffer().copy_range(offset, buffer, 0, buffer.len());
            offset += buffer.len();
        }
    }
}
