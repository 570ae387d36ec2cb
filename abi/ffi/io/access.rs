//! What the calls that read and write share.

use crate::ffi::prelude::*;
use stride::io::{Access, Direction, Items, Positioning, Whence};

kind! {
    SeekOrigin(c_int) -> Whence,
    decode: |raw, parameter| match raw {
        MPI_SEEK_SET => Ok(Whence::Start),
        MPI_SEEK_CUR => Ok(Whence::Current),
        MPI_SEEK_END => Ok(Whence::End),
        _ => Err(parameter.rejects(Class::Arg, raw as isize, "it must be an MPI_SEEK_ constant")),
    },
}

pub fn alone(
    direction: Direction,
    place: Positioning,
    buf: UserBuffer,
    count: usize,
    datatype: Rc<Datatype>,
) -> Access {
    let items = buf
        .of(count, &datatype)
        .and_then(|buffer| Ok(Items { base: buf.address()?, count, datatype, buffer }));
    Access { direction, place, collective: false, items }
}

pub fn together(
    direction: Direction,
    place: Positioning,
    buf: UserBuffer,
    count: usize,
    datatype: Rc<Datatype>,
) -> Access {
    Access { collective: true, ..alone(direction, place, buf, count, datatype) }
}
