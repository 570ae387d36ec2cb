//! The algebra of typemaps, which every constructor is written in (MPI 5.0, section 5.1).
//! Each operation gives `None` if a size or bound overflows.

use super::basic::{Basic, Category};
use super::shape::{BLOCKS, Shape};
use crate::base::memory;
use crate::{Result, error};
use std::ops::Range;

pub(super) fn overflow() -> crate::Error {
    error!(Arg, "the datatype's size or extent overflows 63 bits")
}

/// The least and the greatest of some displacements. With none, the least is the greater.
#[derive(Clone, Copy, Debug)]
struct Hull(isize, isize);

impl Default for Hull {
    fn default() -> Hull {
        Hull(isize::MAX, isize::MIN)
    }
}

impl Hull {
    fn get(self) -> Option<(isize, isize)> {
        (self.0 <= self.1).then_some((self.0, self.1))
    }

    fn union(self, other: Hull) -> Hull {
        Hull(self.0.min(other.0), self.1.max(other.1))
    }

    fn shift(self, by: isize) -> Option<Hull> {
        let Some((low, high)) = self.get() else { return Some(self) };
        Some(Hull(low.checked_add(by)?, high.checked_add(by)?))
    }

    /// The union with its own shift.
    fn stretch(self, by: isize) -> Option<Hull> {
        let Some((low, high)) = self.get() else { return Some(self) };
        Some(Hull(low.checked_add(by.min(0))?, high.checked_add(by.max(0))?))
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Bounds {
    data: Hull,
    /// The data with the padding of its structs, and the markers.
    entries: Hull,
    lb_markers: Hull,
    ub_markers: Hull,
}

impl Bounds {
    fn union(&self, other: &Bounds) -> Option<Bounds> {
        let union = Bounds {
            data: self.data.union(other.data),
            entries: self.entries.union(other.entries),
            lb_markers: self.lb_markers.union(other.lb_markers),
            ub_markers: self.ub_markers.union(other.ub_markers),
        };
        union.if_width_fits()
    }

    #[inline(always)]
    fn if_width_fits(self) -> Option<Bounds> {
        let (low, high) = self.data.union(self.entries).get().unwrap_or_default();
        high.checked_sub(low).map(|_| self)
    }

    #[inline(always)]
    fn map(&self, change: impl Fn(Hull) -> Option<Hull>) -> Option<Bounds> {
        Some(Bounds {
            data: change(self.data)?,
            entries: change(self.entries)?,
            lb_markers: change(self.lb_markers)?,
            ub_markers: change(self.ub_markers)?,
        })
    }
}

#[derive(Clone, Debug)]
pub(super) struct Typemap {
    /// The displacement of the first block.
    pub offset: isize,
    pub shape: Shape,
    /// Whether each byte lies above those before it, as a view of a file needs.
    pub ascending: bool,
    bounds: Bounds,
    alignment: usize,
}

impl Typemap {
    /// One element of `size` bytes.
    pub fn element(size: usize, alignment: usize) -> Typemap {
        let data = if size > 0 { Hull(0, size as isize) } else { Hull::default() };
        let bounds = Bounds { data, entries: data, ..Bounds::default() };
        Typemap { offset: 0, shape: Shape::Block(size), ascending: true, bounds, alignment }
    }

    /// A predefined type, given what each single element is.
    pub fn basic(basic: Basic, element: &impl Fn(Basic) -> Typemap) -> Option<Typemap> {
        match basic.category() {
            Category::Pair(value, index) => {
                let (value, index) = (element(value), element(index));
                let at = value.size().next_multiple_of(index.alignment) as isize;
                Typemap::join([Some(value), index.shift(at)].into_iter()).ok()?.padded()
            }
            Category::Marker => {
                let (mut marker, here) = (Typemap::element(0, 1), Hull(0, 0));
                let Bounds { entries, lb_markers, ub_markers, .. } = &mut marker.bounds;
                *(if basic == Basic::Lb { lb_markers } else { ub_markers }) = here;
                *entries = here;
                Some(marker)
            }
            _ => Some(element(basic)),
        }
    }

    pub fn size(&self) -> usize {
        self.shape.size()
    }

    pub fn lb(&self) -> isize {
        self.bounds.lb_markers.get().or(self.bounds.entries.get()).map_or(0, |hull| hull.0)
    }

    pub fn extent(&self) -> isize {
        self.bounds.ub_markers.get().or(self.bounds.entries.get()).map_or(0, |hull| hull.1)
            - self.lb()
    }

    pub fn true_bounds(&self) -> Range<isize> {
        self.bounds.data.get().map_or(0..0, |(low, high)| low..high)
    }

    pub fn shift(mut self, by: isize) -> Option<Typemap> {
        self.bounds = self.bounds.map(|hull| hull.shift(by))?;
        if self.size() > 0 {
            self.offset += by;
        }
        Some(self)
    }

    /// `count` copies, `stride` bytes apart.
    #[inline(always)]
    pub fn repeat(&self, count: isize, stride: isize) -> Option<Typemap> {
        if count == 0 || self.bounds.entries.get().is_none() {
            return Some(Typemap::element(0, 1));
        }
        count.checked_mul(self.size() as isize)?;
        let last = stride.checked_mul(count - 1)?;
        let bounds = self.bounds.map(|hull| hull.stretch(last))?.if_width_fits()?;
        let apart = count == 1 || self.size() == 0 || stride >= self.true_bounds().len() as isize;
        let (shape, ascending) =
            (self.shape.repeat(count as usize, stride), self.ascending && apart);
        Some(Typemap { shape, ascending, bounds, ..*self })
    }

    /// `count` copies, one extent apart.
    #[inline(always)]
    pub fn array(&self, count: isize) -> Option<Typemap> {
        self.repeat(count, self.extent())
    }

    pub fn join(parts: impl Iterator<Item = Option<Typemap>>) -> Result<Typemap> {
        let (mut bounds, mut alignment, mut size) = (Bounds::default(), 1, 0isize);
        let mut pieces = memory::with_capacity(parts.size_hint().0, BLOCKS)?;
        let mut ascending = true;
        for part in parts {
            let part = part.ok_or_else(overflow)?;
            let both = bounds.data.get().zip(part.bounds.data.get());
            ascending &= part.ascending && both.is_none_or(|(before, next)| before.1 <= next.0);
            bounds = bounds.union(&part.bounds).ok_or_else(overflow)?;
            alignment = alignment.max(part.alignment);
            size = size.checked_add(part.size() as isize).ok_or_else(overflow)?;
            pieces.push((part.offset, part.shape));
        }
        let (offset, shape) = Shape::join(pieces)?;
        Ok(Typemap { offset, shape, ascending, bounds, alignment })
    }

    /// Rounds the extent up to the alignment, as C does for a struct, unless a marker sets it.
    pub fn padded(mut self) -> Option<Typemap> {
        if let (None, Some((_, high))) = (self.bounds.ub_markers.get(), self.bounds.entries.get()) {
            let ub = high.checked_add((-self.extent()).rem_euclid(self.alignment as isize))?;
            self.bounds =
                self.bounds.union(&Bounds { entries: Hull(ub, ub), ..Bounds::default() })?;
        }
        Some(self)
    }

    pub fn resized(mut self, lb: isize, extent: isize) -> Option<Typemap> {
        let [lb_markers, ub_markers] = [lb, lb.checked_add(extent)?].map(|at| Hull(at, at));
        let markers = Bounds {
            data: Hull::default(),
            entries: lb_markers.union(ub_markers),
            lb_markers,
            ub_markers,
        };
        self.bounds = markers.union(&Bounds { data: self.bounds.data, ..Bounds::default() })?;
        Some(self)
    }
}
