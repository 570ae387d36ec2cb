//! Spans: how algorithms name the packed bytes of a call's buffers and of scratch memory.

/// A stream of packed bytes. The index picks one of several of its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Area {
    /// Contiguous bytes of a running call, whose offset is their address.
    Memory,
    Send(u32),
    Receive(u32),
    /// Of a recorded call.
    Scratch,
}

/// Spans are only made of whole buffers and then cut or joined, which keeps them within those.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Span {
    pub area: Area,
    pub offset: usize,
    pub len: usize,
}

/// A span for each member of a team.
pub trait Blocks: Fn(usize) -> Span + Copy {}

impl<T: Fn(usize) -> Span + Copy> Blocks for T {}

impl Span {
    pub const EMPTY: Span = Span { area: Area::Memory, offset: 1, len: 0 };

    #[inline(always)]
    pub const fn whole(area: Area, len: usize) -> Span {
        Span { area, offset: 0, len }
    }

    #[inline(always)]
    pub(super) fn at(start: *mut u8, len: usize) -> Span {
        Span { area: Area::Memory, offset: start.expose_provenance(), len }
    }

    #[inline(always)]
    pub(super) fn address(self) -> Option<*mut u8> {
        (self.area == Area::Memory).then_some(std::ptr::with_exposed_provenance_mut(self.offset))
    }

    /// The bytes from `start` to `end` of this span, as far as it has them.
    #[inline(always)]
    pub fn part(self, start: usize, end: usize) -> Span {
        let (start, end) = (start.min(self.len), end.min(self.len));
        Span { area: self.area, offset: self.offset + start, len: end - start }
    }

    /// Consecutive pieces of `len` bytes, by their index. Past the end they are empty.
    #[inline(always)]
    pub fn pieces(self, len: usize) -> impl Blocks {
        move |index| self.part(index * len, (index + 1) * len)
    }

    /// `parts` pieces, which hold whole elements and differ by at most one.
    pub fn shares(self, parts: usize, element: usize) -> impl Blocks {
        let (each, extra) = (self.len / element / parts, self.len / element % parts);
        let edge = move |index: usize| (each * index + index.min(extra)) * element;
        move |index| self.part(edge(index), edge(index + 1))
    }

    /// Consecutive pieces that end at these offsets.
    #[inline(always)]
    pub fn split(self, ends: &[usize]) -> impl Blocks {
        move |index: usize| {
            self.part(index.checked_sub(1).map_or(0, |last| ends[last]), ends[index])
        }
    }

    /// From the start of this span to the end of `last`, a later one of the same area.
    pub fn through(self, last: Span) -> Span {
        Span { len: last.offset + last.len - self.offset, ..self }
    }
}

/// Where pieces of these sizes end, if they follow each other.
pub fn ends(sizes: impl Iterator<Item = usize>) -> Vec<usize> {
    let running = |end: &mut usize, size| {
        *end += size;
        Some(*end)
    };
    sizes.scan(0, running).collect()
}

/// The length and number of the pieces in which `len` bytes go through about `room`. They hold whole
/// elements, and even no bytes make one piece.
#[inline(always)]
pub fn cut(len: usize, room: usize, element: usize) -> (usize, usize) {
    if len <= room {
        return (len, 1);
    }
    let piece = (room / element).max(1) * element;
    (piece, len.div_ceil(piece))
}
