//! Moves data between memory and regions of the file, with few system calls.
//!
//! Small blocks that lie close are read as one span. They are written as one span too, with the
//! gaps read first ("sieving"), which is safe only because then every write locks its range.
//! On a file system that caches, reads and writes always do.

use super::region::Region;
use super::storage::{RangeLock, Storage};
use crate::base::lock::unlocked;
use crate::datatype::Buffer;
use rustix::io::{Errno, Result};
use std::ops::Range;

/// Bytes of the file that an independent access handles at a time. They stay in the L2 cache.
pub(super) const WINDOW: usize = 512 << 10;
/// A system call costs about as much as copying this many bytes.
const CALL_BYTES: usize = 8 << 10;

/// Some positions of a region, whose data start at byte `at` of the stream of `data`.
pub(super) struct Part<'a> {
    pub region: &'a Region,
    pub positions: Range<usize>,
    pub data: &'a Buffer,
    pub at: usize,
}

impl Part<'_> {
    /// Each block's offset in the file, and its place in the data.
    fn blocks(&self) -> impl Iterator<Item = (usize, Range<usize>)> {
        self.region.blocks(self.positions.clone()).scan(self.at, |at, block| {
            *at += block.len();
            Some((block.start, *at - block.len()..*at))
        })
    }
}

pub(super) struct Transfer<'a> {
    storage: &'a Storage,
    sieves: bool,
    /// Whether others may sieve, so that writes must lock their own ranges.
    locks_writes: bool,
    /// Whether one lock covers the whole access.
    is_atomic: bool,
    /// A copy of a span of the file, or data on its way.
    image: Vec<u8>,
}

impl<'a> Transfer<'a> {
    pub fn new(storage: &'a Storage, sieving: bool) -> Transfer<'a> {
        Transfer {
            storage,
            sieves: sieving && storage.is_readable(),
            locks_writes: sieving,
            is_atomic: false,
            image: Vec::new(),
        }
    }

    /// Reads or writes a whole region, under one lock if it is `atomic`. Gives the bytes that it moved.
    pub fn independent(
        mut self,
        region: &Region,
        data: &Buffer,
        writes: bool,
        atomic: bool,
    ) -> Result<usize> {
        if region.len() == 0 {
            return Ok(0);
        }
        let lock = || unlocked(|| self.storage.lock(region.bounds(), writes, true));
        let held = atomic.then(lock).transpose()?;
        self.is_atomic = atomic;
        let moved = self.by_windows(region, data, writes)?;
        release(held).map(|()| moved)
    }

    fn by_windows(&mut self, region: &Region, data: &Buffer, writes: bool) -> Result<usize> {
        let whole = Part { region, positions: 0..region.len(), data, at: 0 };
        if !region.ascends || region.blocks_in(region.len()) <= region.len().div_ceil(WINDOW) {
            return if writes {
                self.write_blocks(&whole).map(|()| region.len())
            } else {
                self.read_blocks(&whole)
            };
        }
        let mut done = 0;
        while done < region.len() {
            let end = region.position_of(region.offset_of(done) + WINDOW);
            let part = [Part { positions: done..end, at: done, ..whole }];
            done +=
                if writes { self.write(&part).map(|()| end - done)? } else { self.read(&part)?[0] };
            if done < end {
                break;
            }
        }
        Ok(done)
    }

    /// Reads parts of one window, and gives the bytes of each that lie before the end of the file.
    pub fn read(&mut self, parts: &[Part]) -> Result<Vec<usize>> {
        let hull = hull(parts);
        if !is_dense(parts, &hull) {
            return parts.iter().map(|part| self.read_blocks(part)).collect();
        }
        let held = self.lock(hull.clone(), false)?;
        let image = room(&mut self.image, hull.len())?;
        let end = hull.start + unlocked(|| self.storage.read(hull.start, image))?;
        release(held)?;
        let gather = |&Part { region, ref positions, data, at }: &Part| {
            let present = positions.start..region.position_of(end).min(positions.end);
            if !present.is_empty() {
                region.gather(present.clone(), image, hull.start, data, at);
            }
            present.len()
        };
        Ok(parts.iter().map(gather).collect())
    }

    /// Writes parts of one window.
    pub fn write(&mut self, parts: &[Part]) -> Result<()> {
        let hull = hull(parts);
        if !is_dense(parts, &hull) {
            return parts.iter().try_for_each(|part| self.write_blocks(part));
        }
        let has_gaps = !self.covers(parts, &hull)?;
        let held = self.lock(hull.clone(), true)?;
        let (storage, image) = (self.storage, room(&mut self.image, hull.len())?);
        if has_gaps && self.sieves {
            let present = unlocked(|| storage.read(hull.start, image))?;
            image[present..].fill(0);
        }
        for part in parts {
            part.region.scatter(part.positions.clone(), image, hull.start, part.data, part.at);
        }
        let runs = if has_gaps && !self.sieves { runs(parts) } else { vec![hull.clone()] };
        unlocked(|| {
            runs.iter().try_for_each(|run| {
                storage.write(run.start, &image[run.start - hull.start..][..run.len()])
            })
        })?;
        release(held)
    }

    /// Whether the parts leave no gap. Their lengths alone do not tell, since they may overlap.
    fn covers(&mut self, parts: &[Part], hull: &Range<usize>) -> Result<bool> {
        let lens = || parts.iter().map(|part| part.positions.len());
        if parts.len() == 1 || lens().sum::<usize>() < hull.len() {
            return Ok(lens().sum::<usize>() == hull.len());
        }
        let (ones, mask) = (vec![1; lens().max().unwrap_or(0)], room(&mut self.image, hull.len())?);
        // SAFETY: `ones` outlives the buffer, which is only read.
        let marks = unsafe { Buffer::bytes(ones.as_ptr(), ones.len()) };
        mask.fill(0);
        parts.iter().for_each(|part| {
            part.region.scatter(part.positions.clone(), mask, hull.start, &marks, 0)
        });
        Ok(!mask.contains(&0))
    }

    fn read_blocks(&mut self, part: &Part) -> Result<usize> {
        let mut done = 0;
        for (offset, place) in steps(part) {
            let held = self.lock(offset..offset + place.len(), false)?;
            let out = match part.data.contiguous() {
                // SAFETY: the place lies in the data, which a read may write.
                Some(start) => unsafe {
                    std::slice::from_raw_parts_mut(start.add(place.start), place.len())
                },
                None => room(&mut self.image, place.len())?,
            };
            let present = unlocked(|| self.storage.read(offset, out))?;
            release(held)?;
            if part.data.contiguous().is_none() {
                part.data.unpack(place.start, &out[..present]);
            }
            done += present;
            if present < place.len() {
                break;
            }
        }
        Ok(done)
    }

    fn write_blocks(&mut self, part: &Part) -> Result<()> {
        for (offset, place) in steps(part) {
            let held = self.lock(offset..offset + place.len(), true)?;
            let bytes = match part.data.contiguous() {
                // SAFETY: the place lies in the data.
                Some(start) => unsafe {
                    std::slice::from_raw_parts(start.add(place.start), place.len())
                },
                None => {
                    part.data.pack(place.start, room(&mut self.image, place.len())?);
                    &self.image[..place.len()]
                }
            };
            unlocked(|| self.storage.write(offset, bytes))?;
            release(held)?;
        }
        Ok(())
    }

    /// Locks one step of an access, if it needs that.
    fn lock(&self, range: Range<usize>, writes: bool) -> Result<Option<RangeLock<'a>>> {
        let (storage, must_exclude) = (self.storage, writes && self.locks_writes);
        let needed = !self.is_atomic && (must_exclude || storage.caches());
        needed.then(|| unlocked(|| storage.lock(range, writes, must_exclude))).transpose()
    }
}

fn release(held: Option<RangeLock>) -> Result<()> {
    held.map_or(Ok(()), |held| unlocked(|| held.release()))
}

/// The blocks of a part, cut to fit a window if its data must be staged.
fn steps(part: &Part) -> impl Iterator<Item = (usize, Range<usize>)> {
    let step = if part.data.contiguous().is_some() { usize::MAX } else { WINDOW };
    part.blocks().flat_map(move |(offset, place)| {
        let cut = move |at: usize| {
            (offset + at - place.start, at..place.end.min(at.saturating_add(step)))
        };
        (place.start..place.end).step_by(step).map(cut)
    })
}

/// The first `len` bytes of `memory`, which grows to hold them.
pub(super) fn room(memory: &mut Vec<u8>, len: usize) -> Result<&mut [u8]> {
    memory.try_reserve_exact(len.saturating_sub(memory.len())).map_err(|_| Errno::NOMEM)?;
    memory.resize(len.max(memory.len()), 0);
    Ok(&mut memory[..len])
}

fn hull(parts: &[Part]) -> Range<usize> {
    let hulls = parts.iter().map(|part| part.region.hull(part.positions.clone()));
    hulls.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)).unwrap_or(0..0)
}

/// Whether moving the whole hull is cheaper than a system call for each block.
fn is_dense(parts: &[Part], hull: &Range<usize>) -> bool {
    let blocks: usize = parts.iter().map(|part| part.region.blocks_in(part.positions.len())).sum();
    blocks > 1 && hull.len() / blocks <= CALL_BYTES
}

/// The contiguous ranges of the file that the parts cover together.
fn runs(parts: &[Part]) -> Vec<Range<usize>> {
    let mut runs: Vec<_> =
        parts.iter().flat_map(|part| part.region.blocks(part.positions.clone())).collect();
    runs.sort_by_key(|run| run.start);
    runs.dedup_by(|next, run| {
        let touches = next.start <= run.end;
        if touches {
            run.end = run.end.max(next.end);
        }
        touches
    });
    runs
}
