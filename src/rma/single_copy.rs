//! Reaching private memory on this node through the kernel, with no help from its owner.
//!
//! The kernel charges for each range about as much as for copying a kilobyte or two. So reads take
//! in short gaps and gather afterwards, while writes must name every block.

use super::update::{Stage, Update};
use crate::datatype::Buffer;
use crate::transport::{MOST_RANGES, Remote};
use crate::{Result, error};
use std::io;
use std::ops::Range;

/// The bytes that pass through a temporary buffer at a time.
const STAGE: usize = 64 << 10;
/// Less than a page, so that a gap which is read cannot hold an unmapped one.
const LONGEST_GAP_READ: usize = 2048;
/// Origin blocks of this size are copied where they lie.
const LONG_BLOCK: usize = 16 << 10;

/// A part of a buffer in another process.
#[derive(Clone, Copy)]
pub struct RemoteBuffer<'a> {
    pub remote: Remote,
    pub rank: usize,
    pub memory: &'a Buffer,
}

impl RemoteBuffer<'_> {
    pub fn get(self, into: &Buffer) -> Result<()> {
        if !has_long_blocks(into) {
            return staged(into.len(), |offset, stage| {
                self.read(offset, stage).map(|()| into.unpack(offset, stage))
            });
        }
        in_place(into, |offset, start, len| {
            // SAFETY: the block is the call's to write.
            self.read(offset, unsafe { std::slice::from_raw_parts_mut(start, len) })
        })
    }

    pub fn put(self, from: &Buffer) -> Result<()> {
        if !has_long_blocks(from) {
            return staged(from.len(), |offset, stage| {
                from.pack(offset, stage);
                self.write(offset, stage)
            });
        }
        in_place(from, |offset, start, len| {
            // SAFETY: nobody writes the block during the call.
            self.write(offset, unsafe { std::slice::from_raw_parts(start, len) })
        })
    }

    /// Reads, updates and writes back `len` bytes from `offset`. The caller holds the target's guard.
    pub fn update_piece(
        self,
        (offset, len): (usize, usize),
        update: Update,
        operand: &[u8],
        result: Option<&Buffer>,
    ) -> Result<()> {
        if update.only_writes() && result.is_none() {
            return self.write(offset, operand);
        }
        let mut stage = Stage::from_elem(0, len);
        self.read(offset, &mut stage)?;
        result.inspect(|result| result.unpack(offset, &stage));
        // SAFETY: nothing else touches the stage while this lives.
        update.apply(&unsafe { Buffer::bytes(stage.as_mut_ptr(), len) }, 0, operand);
        if update.only_reads() { Ok(()) } else { self.write(offset, &stage) }
    }

    /// Fills `out` from byte `offset` of the stream.
    fn read(self, offset: usize, mut out: &mut [u8]) -> Result<()> {
        if let Some(start) = self.memory.contiguous() {
            let start = start.addr() + offset;
            let read = self.remote.gather(std::slice::from_ref(&(start..start + out.len())), out);
            return read.map_err(|cause| self.failure("read", cause));
        }
        let mut batch = Batch::default();
        for (start, len) in self.memory.blocks(offset, out.len()) {
            if batch.is_full() {
                out = batch.fetch(self.remote, out).map_err(|cause| self.failure("read", cause))?;
            }
            batch.add(start.addr()..start.addr() + len);
        }
        batch.fetch(self.remote, out).map(drop).map_err(|cause| self.failure("read", cause))
    }

    /// Writes `data` from byte `offset` of the stream.
    fn write(self, offset: usize, mut data: &[u8]) -> Result<()> {
        let blocks = self.memory.blocks(offset, data.len());
        let mut blocks = blocks.map(|(start, len)| start.addr()..start.addr() + len);
        while !data.is_empty() {
            let ranges: smallvec::SmallVec<[_; 4]> = blocks.by_ref().take(MOST_RANGES).collect();
            let part;
            (part, data) = data.split_at(ranges.iter().map(Range::len).sum());
            // SAFETY: the ranges lie in the window that the target opened to such writes.
            unsafe { self.remote.scatter(part, &ranges) }
                .map_err(|cause| self.failure("write", cause))?;
        }
        Ok(())
    }

    #[cold]
    fn failure(self, action: &str, cause: io::Error) -> crate::Error {
        if cause.raw_os_error() == Some(libc::ESRCH) {
            crate::bootstrap::job::let_launcher_speak();
            return error!(ProcAborted, "rank {} of the window has ended", self.rank);
        }
        error!(Other, "the kernel cannot {action} rank {}'s window: {cause}", self.rank)
            .with_hint("if that memory is still valid, STRIDE_SINGLE_COPY=off avoids the kernel")
    }
}

pub fn has_long_blocks(local: &Buffer) -> bool {
    local.layout().is_none_or(|layout| layout.size() / layout.block_count() >= LONG_BLOCK)
}

/// Shows `copy` each block of `local`: its offset in the stream, its start and its length.
pub fn in_place(
    local: &Buffer,
    mut copy: impl FnMut(usize, *mut u8, usize) -> Result<()>,
) -> Result<()> {
    let mut offset = 0;
    local.blocks(0, local.len()).try_for_each(|(start, len)| {
        offset += len;
        copy(offset - len, start, len)
    })
}

/// Shows `copy` each part of a stream of `len` bytes: its offset, and room for it.
fn staged(len: usize, mut copy: impl FnMut(usize, &mut [u8]) -> Result<()>) -> Result<()> {
    let mut stage = vec![0; len.min(STAGE)];
    let mut offsets = (0..len).step_by(STAGE);
    offsets.try_for_each(|offset| copy(offset, &mut stage[..STAGE.min(len - offset)]))
}

/// The blocks that one system call reads.
#[derive(Default)]
struct Batch {
    /// What is read: blocks that lie close together, with their gaps.
    spans: Vec<Range<usize>>,
    /// Each block, and the index of its span.
    blocks: Vec<(Range<usize>, usize)>,
    span_bytes: usize,
    block_bytes: usize,
    stage: Vec<u8>,
}

impl Batch {
    fn is_full(&self) -> bool {
        self.spans.len() == MOST_RANGES || self.span_bytes.max(self.block_bytes) >= STAGE
    }

    #[inline(always)]
    fn add(&mut self, block: Range<usize>) {
        self.block_bytes += block.len();
        match self.spans.last_mut() {
            Some(span)
                if block.len() < LONG_BLOCK
                    && block.start <= span.end + LONGEST_GAP_READ
                    && span.start <= block.end + LONGEST_GAP_READ =>
            {
                self.span_bytes -= span.len();
                *span = span.start.min(block.start)..span.end.max(block.end);
                self.span_bytes += span.len();
            }
            _ => {
                self.span_bytes += block.len();
                self.spans.push(block.clone());
            }
        }
        self.blocks.push((block, self.spans.len() - 1));
    }

    /// Reads the blocks into the front of `out`, empties the batch, and returns the rest of `out`.
    fn fetch<'a>(&mut self, remote: Remote, out: &'a mut [u8]) -> io::Result<&'a mut [u8]> {
        let (mut out, rest) = out.split_at_mut(self.block_bytes);
        if self.spans.len() == self.blocks.len() {
            remote.gather(&self.spans, out)?;
        } else {
            self.stage.resize(self.stage.len().max(self.span_bytes), 0);
            remote.gather(&self.spans, &mut self.stage[..self.span_bytes])?;
            let (mut current, mut staged_at) = (0, 0);
            for (block, span) in &self.blocks {
                if *span != current {
                    staged_at += self.spans[std::mem::replace(&mut current, *span)].len();
                }
                let place;
                (place, out) = out.split_at_mut(block.len());
                let from = staged_at + (block.start - self.spans[current].start);
                place.copy_from_slice(&self.stage[from..from + block.len()]);
            }
        }
        self.spans.clear();
        self.blocks.clear();
        (self.span_bytes, self.block_bytes) = (0, 0);
        Ok(rest)
    }
}
