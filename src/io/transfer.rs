//! Moves data between memory and regions of the file, with few system calls.
//!
//! Small blocks that lie close are read as one span. They are written as one span too, with the
//! gaps read first ("sieving"), which is safe only because then every write locks its range.
//! On a file system that caches, reads and writes always do. Longer blocks that adjoin in the file
//! move in one call, straight from wherever they lie in memory.

use super::region::Region;
use super::scratch::Scratch;
use super::storage::{RangeLock, Storage};
use crate::base::lock::unlocked;
use crate::datatype::Buffer;
use rustix::io::Result;
use std::io::{IoSlice, IoSliceMut};
use std::ops::Range;

/// Bytes of the file that an independent access handles at a time. They stay in the L2 cache.
pub(super) const WINDOW: usize = 512 << 10;
/// A system call costs about as much as copying this many bytes.
pub(super) const CALL_BYTES: usize = 8 << 10;
/// From this length on, a block costs the kernel less as an entry of a list than a copy costs us.
const SHORTEST_LISTED: usize = 1 << 10;

/// A block's offset in the file, and its bytes in memory.
type Listed = (usize, *mut [u8]);

/// Some positions of a region, whose data start at byte `at` of the stream of `data`.
pub(super) struct Part<'a> {
    pub region: &'a Region,
    pub positions: Range<usize>,
    pub data: &'a Buffer,
    pub at: usize,
}

impl Part<'_> {
    fn positions_below(&self, offset: usize) -> Range<usize> {
        self.positions.start..self.region.position_of(offset).min(self.positions.end)
    }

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
    image: Scratch,
}

impl<'a> Transfer<'a> {
    pub fn new(storage: &'a Storage, sieving: bool) -> Transfer<'a> {
        Transfer {
            storage,
            sieves: sieving && storage.is_readable(),
            locks_writes: sieving,
            is_atomic: false,
            image: Scratch::default(),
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
        let is_dense = is_dense(parts, &hull);
        if let Some(list) = list(parts).filter(|list| !is_dense || list.is_sorted_by(adjoin)) {
            let end = self.read_list(&list, hull)?;
            return Ok(parts.iter().map(|part| part.positions_below(end).len()).collect());
        } else if !is_dense {
            return parts.iter().map(|part| self.read_blocks(part)).collect();
        }
        let held = self.lock(hull.clone(), false)?;
        let image = self.image.room(hull.len())?;
        let end = hull.start + unlocked(|| self.storage.read(hull.start, image))?;
        release(held)?;
        let gather = |part @ &Part { region, data, at, .. }: &Part| {
            let present = part.positions_below(end);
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
        let is_dense = is_dense(parts, &hull);
        let sieves = is_dense && self.sieves;
        if let Some(list) = list(parts).filter(|list| !sieves || list.is_sorted_by(adjoin)) {
            return self.write_list(&list, hull);
        } else if !is_dense {
            return parts.iter().try_for_each(|part| self.write_blocks(part));
        }
        let has_gaps = !self.covers(parts, &hull)?;
        let held = self.lock(hull.clone(), true)?;
        let (storage, image) = (self.storage, self.image.room(hull.len())?);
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

    /// Gives the offset of the file's end, or else the hull's.
    fn read_list(&self, list: &[Listed], hull: Range<usize>) -> Result<usize> {
        let (storage, held) = (self.storage, self.lock(hull.clone(), false)?);
        let mut end = hull.end;
        for run in list.chunk_by(adjoin) {
            // SAFETY: the blocks lie apart in the data, which a read may write.
            let mut places: Vec<_> =
                run.iter().map(|it| IoSliceMut::new(unsafe { &mut *it.1 })).collect();
            let present = unlocked(|| storage.read_vectored(run[0].0, &mut places))?;
            if present < run.iter().map(|block| block.1.len()).sum::<usize>() {
                end = run[0].0 + present;
                break;
            }
        }
        release(held).map(|()| end)
    }

    fn write_list(&self, list: &[Listed], hull: Range<usize>) -> Result<()> {
        let (storage, held) = (self.storage, self.lock(hull, true)?);
        for run in list.chunk_by(adjoin) {
            // SAFETY: the blocks lie in the data.
            let mut data: Vec<_> = run.iter().map(|it| IoSlice::new(unsafe { &*it.1 })).collect();
            unlocked(|| storage.write_vectored(run[0].0, &mut data))?;
        }
        release(held)
    }

    /// Whether the parts leave no gap. Their lengths alone do not tell, since they may overlap.
    fn covers(&mut self, parts: &[Part], hull: &Range<usize>) -> Result<bool> {
        let lens = || parts.iter().map(|part| part.positions.len());
        if parts.len() == 1 || lens().sum::<usize>() < hull.len() {
            return Ok(lens().sum::<usize>() == hull.len());
        }
        let longest = lens().max().unwrap_or(0);
        let (mask, ones) = self.image.room(hull.len() + longest)?.split_at_mut(hull.len());
        ones.fill(1);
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
                None => self.image.room(place.len())?,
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
                    let image = self.image.room(place.len())?;
                    part.data.pack(place.start, image);
                    image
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

/// The blocks of all parts in the order of the file, if they are long, lie whole in memory, and do
/// not overlap.
fn list(parts: &[Part]) -> Option<Vec<Listed>> {
    let mut list = Vec::new();
    for part in parts {
        let (len, base) = (part.positions.len(), part.data.contiguous()?);
        (part.region.blocks_in(len) <= len.div_ceil(SHORTEST_LISTED)).then_some(())?;
        list.extend(part.blocks().map(|(offset, place)| {
            (
                offset,
                std::ptr::slice_from_raw_parts_mut(base.wrapping_add(place.start), place.len()),
            )
        }));
    }
    list.sort_by_key(|block| block.0);
    list.is_sorted_by(|block, next| block.0 + block.1.len() <= next.0).then_some(list)
}

fn adjoin(block: &Listed, next: &Listed) -> bool {
    block.0 + block.1.len() == next.0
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
