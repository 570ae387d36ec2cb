//! A copy of what a call sends, which the call reads in place of the program's buffers.

use super::outline::{Aliasing, Call, Data, Kind, Root};
use crate::Result;
use crate::datatype::{Buffer, Packed};
use crate::object::Comm;

/// Up to about here other MPIs send eagerly, so a non-blocking call has often read its input when
/// it returns. Programs rely on that: FEniCS lets the input of an `MPI_Iexscan` go out of scope.
const READ_AT_START: usize = 8 << 10;

pub struct Snapshot {
    originals: Data<Buffer>,
    copy: Packed,
}

impl Snapshot {
    /// For a request: a snapshot if the input is short or overlaps the output.
    pub fn if_needed(call: &mut Call, comm: &Comm) -> Result<Option<Snapshot>> {
        let is_root =
            call.root == Root::Caller || call.root == Root::Rank(comm.rank()) && !comm.is_inter();
        let input =
            if call.kind == Kind::Bcast && is_root { &mut call.receive } else { &mut call.send };
        let is_needed =
            call.aliasing == Aliasing::Overlap || (1..=READ_AT_START).contains(&input.total());
        is_needed.then(|| Snapshot::replacing(input)).transpose()
    }

    /// Makes `side` refer to the snapshot, which must outlive its use and has yet to be taken.
    pub fn replacing(side: &mut Data<Buffer>) -> Result<Snapshot> {
        let (copy, mut end) = (Packed::new(side.total())?, 0);
        let parts = side.map(|buffer| {
            end += buffer.len();
            copy.buffer().slice(end - buffer.len(), buffer.len())
        });
        Ok(Snapshot { originals: std::mem::replace(side, parts), copy })
    }

    pub fn originals(&self) -> &[Buffer] {
        self.originals.buffers()
    }

    pub fn take(&self) {
        let mut offset = 0;
        for buffer in self.originals() {
            self.copy.buffer().copy_range(offset, buffer, 0, buffer.len());
            offset += buffer.len();
        }
    }
}
