//! Groups, communicators, topologies and processes (MPI 5.0, chapters 7, 8 and 11).

mod cartesian;
mod communicator;
mod dynamic;
mod graph;
mod group;
mod inter;
mod session;
mod teams;

use crate::ffi::prelude::*;

/// Stores a constructor's result. Without one, or after an error, that is `MPI_COMM_NULL`.
fn construct<Made: Into<Option<Rc<Comm>>>>(
    newcomm: &Out<Comm>,
    make: impl FnOnce() -> Result<Made>,
) -> Result<()> {
    newcomm.clear();
    make()?.into().map_or(Ok(()), |comm| newcomm.set(comm))
}

/// The same for a constructor that takes hints.
fn construct_with_info<Made: Into<Option<Rc<Comm>>>>(
    newcomm: &Out<Comm>,
    info: &Option<Arc<Info>>,
    make: impl FnOnce() -> Result<Made>,
) -> Result<()> {
    let apply = |comm: &Rc<Comm>| stride::comm::hints::apply(comm, info.as_deref());
    construct(newcomm, || Ok(make()?.into().inspect(apply)))
}

kind! {
    /// The tag of a constructor that has no parent communicator.
    StringTag(*const c_char) -> String,
    decode: |raw, parameter| {
        // SAFETY: the same promise.
        let tag = unsafe { Text::decode(raw, parameter) }?;
        let (len, limit) = (tag.len(), MPI_MAX_STRINGTAG_LEN as usize);
        ensure!(len <= limit, Arg, "{parameter} has {len} bytes, and the limit is {limit}");
        Ok(tag)
    },
}
