//! File views (MPI 5.0, section 14.3). A view shows a stream of bytes, which offsets count in etypes.

use super::Representation;
use super::region::Region;
use crate::datatype::{Datatype, Layout};
use crate::{Result, ensure, error};
use std::rc::Rc;

pub struct View {
    pub displacement: usize,
    pub etype: Rc<Datatype>,
    pub filetype: Rc<Datatype>,
    pub representation: Rc<Representation>,
    /// Of the etype and the filetype as they are in the file.
    pub(super) etype_size: usize,
    layout: Rc<Layout>,
}

impl View {
    pub(super) fn new(
        displacement: usize,
        etype: Rc<Datatype>,
        filetype: Rc<Datatype>,
        representation: &str,
        writable: bool,
    ) -> Result<View> {
        let representation = Representation::find(representation)?;
        let layout_of = |datatype: &Datatype, name: &str| {
            datatype.check_committed()?;
            let (own, layout) = (datatype.any_layout(), representation.layout(datatype)?);
            ensure!(datatype.true_lb() >= 0, Io, "the {name} has a negative displacement");
            ensure!(own.starts_lowest(), Io, "the displacements of the {name} decrease");
            ensure!(
                own.ascends(1) || !writable,
                Io,
                "the displacements of the {name} decrease or overlap, and the file is writable"
            );
            Ok(layout)
        };
        let (etype_size, layout) =
            (layout_of(&etype, "etype")?.size(), layout_of(&filetype, "filetype")?);
        ensure!(etype_size > 0, Type, "the etype holds no data");
        let size = layout.size();
        ensure!(
            size.is_multiple_of(etype_size),
            Arg,
            "the filetype's {size} bytes are no whole number of etypes of {etype_size}"
        );
        Ok(View { displacement, etype, filetype, representation, etype_size, layout })
    }

    pub(super) fn region(&self, start: usize, len: usize) -> Result<Region> {
        Region::new(&self.layout, self.displacement, start, len)
    }

    /// The place in the stream of an offset in etypes.
    pub(super) fn position(&self, offset: i64) -> Result<usize> {
        ensure!(offset >= 0, Arg, "the offset is {offset}, which lies before the view");
        let position = offset.checked_mul(self.etype_size as i64);
        position
            .map(|bytes| bytes as usize)
            .ok_or_else(|| error!(Arg, "the offset, {offset} etypes, is more than a file can have"))
    }

    /// The offset in etypes of the first whole etype from this place in the stream on.
    pub(super) fn offset(&self, position: usize) -> i64 {
        position.div_ceil(self.etype_size) as i64
    }

    /// Where in the file an offset in etypes lies.
    pub fn byte_offset(&self, offset: i64) -> Result<usize> {
        let position = self.position(offset)?;
        if self.layout.size() == 0 {
            Ok(self.displacement)
        } else {
            Ok(self.region(position, 1)?.offset_of(0))
        }
    }

    /// The offset in etypes at which a file of `size` bytes ends.
    pub(super) fn end(&self, size: usize) -> Result<i64> {
        let tiles = match self.layout.extent() {
            extent @ 1.. => size.saturating_sub(self.displacement).div_ceil(extent as usize),
            _ => 1,
        };
        Ok(self.offset(self.region(0, tiles.saturating_mul(self.layout.size()))?.position_of(size)))
    }
}
