//! The portable representation "external32" (MPI 5.0, section 14.5.2): big-endian, with fixed sizes.

use super::basic::{Basic, Category, Scalar};
use super::buffer::STAGE;
use super::number::{LongDouble, Quad};
use super::{Buffer, Datatype};
use crate::{Result, ensure};
use std::convert::Infallible;
use std::ops::Range;

/// Bytes of one element.
pub fn element_size(basic: Basic) -> usize {
    match basic {
        Basic::Long | Basic::UnsignedLong => 4,
        Basic::Wchar => 2,
        Basic::LongInt => 8,
        _ => basic.size(),
    }
}

/// Bytes of one item.
pub fn size(datatype: &Datatype) -> Result<usize> {
    match datatype.element() {
        Some(basic) if datatype.size() > 0 => {
            Ok(datatype.size() / basic.size() * element_size(basic))
        }
        _ => Ok(datatype.layout_with(&|basic| Ok(element_size(basic)))?.size()),
    }
}

/// Fills `external`, which has their external size, with the items of `data`.
pub fn pack(datatype: &Datatype, data: &Buffer, external: &Buffer) -> Result<()> {
    let (mut from, mut to) = ([0; STAGE], [0; STAGE]);
    for_each_step(datatype, data, external.len(), |basic, native, outside| {
        let (from, to) = (&mut from[..native.len()], &mut to[..outside.len()]);
        data.pack(native.start, from);
        encode(basic, from, to)?;
        external.unpack(outside.start, to);
        Ok(())
    })
    .map(drop)
}

/// Converts the whole elements of `external`, and gives the bytes that they fill in `data`.
pub fn unpack(datatype: &Datatype, data: &Buffer, external: &Buffer) -> usize {
    let (mut from, mut to) = ([0; STAGE], [0; STAGE]);
    let Ok(filled) =
        for_each_step::<Infallible>(datatype, data, external.len(), |basic, native, outside| {
            let (from, to) = (&mut from[..outside.len()], &mut to[..native.len()]);
            external.pack(outside.start, from);
            decode(basic, from, to);
            data.unpack(native.start, to);
            Ok(())
        });
    filled
}

/// Visits elements of one type that fit a stage, with their places in the native and the external
/// stream, until either ends. Gives the native bytes that it visited.
fn for_each_step<E>(
    datatype: &Datatype,
    data: &Buffer,
    external_len: usize,
    mut visit: impl FnMut(Basic, Range<usize>, Range<usize>) -> std::result::Result<(), E>,
) -> std::result::Result<usize, E> {
    let (mut native, mut outside) = (0..0, 0..0);
    let ended =
        datatype.for_each_run(data.len() / datatype.size().max(1), &mut |basic, mut left| {
            while left > 0 {
                let count = left
                    .min(STAGE / basic.size())
                    .min((external_len - outside.end) / element_size(basic));
                if count == 0 {
                    return Err(None);
                }
                native = native.end..native.end + count * basic.size();
                outside = outside.end..outside.end + count * element_size(basic);
                visit(basic, native.clone(), outside.clone())?;
                left -= count;
            }
            Ok(())
        });
    ended.err().flatten().map_or(Ok(native.end), Err)
}

fn encode(basic: Basic, from: &[u8], to: &mut [u8]) -> Result<()> {
    if to.len() == from.len() {
        reorder(
            basic,
            from,
            to,
            |bits| Quad::from(LongDouble(bits)).0.to_be(),
            u128::from_ne_bytes,
        );
        return Ok(());
    }
    for (from, to) in from.chunks_exact(basic.size()).zip(to.chunks_exact_mut(element_size(basic)))
    {
        let mut wide = [0; 8];
        wide[..from.len()].copy_from_slice(from);
        let (value, name, size) = (i64::from_le_bytes(wide), basic.name(), to.len());
        to.copy_from_slice(&value.to_be_bytes()[8 - size..]);
        ensure!(
            widen(basic, to) == value,
            Conversion,
            "the {name} {value} does not fit the {size} bytes of external32"
        );
    }
    Ok(())
}

fn decode(basic: Basic, from: &[u8], to: &mut [u8]) {
    if to.len() == from.len() {
        return reorder(
            basic,
            from,
            to,
            |bits| LongDouble::from(Quad(bits)).0,
            u128::from_be_bytes,
        );
    }
    for (from, to) in from.chunks_exact(element_size(basic)).zip(to.chunks_exact_mut(basic.size()))
    {
        to.copy_from_slice(&widen(basic, from).to_le_bytes()[..to.len()]);
    }
}

/// The value of an integer that is narrower outside than in memory.
fn widen(basic: Basic, external: &[u8]) -> i64 {
    let sign = -i64::from(basic == Basic::Long && external[0] >= 0x80);
    external.iter().fold(sign, |value, &byte| value << 8 | i64::from(byte))
}

/// Reverses the bytes of each number. A `long double` is `read` and then converted instead.
fn reorder(
    basic: Basic,
    from: &[u8],
    to: &mut [u8],
    convert: fn(u128) -> u128,
    read: fn([u8; 16]) -> u128,
) {
    fn each<const N: usize>(from: &[u8], to: &mut [u8], change: impl Fn([u8; N]) -> [u8; N]) {
        to.as_chunks_mut()
            .0
            .iter_mut()
            .zip(from.as_chunks().0)
            .for_each(|(to, from)| *to = change(*from));
    }
    match basic.category() {
        Category::Real(Scalar::LongDouble) | Category::Complex(Scalar::LongDouble) => {
            each(from, to, |bytes| convert(read(bytes)).to_ne_bytes())
        }
        _ => match basic.alignment() {
            1 => to.copy_from_slice(from),
            2 => each(from, to, |bytes| u16::from_ne_bytes(bytes).to_be_bytes()),
            4 => each(from, to, |bytes| u32::from_ne_bytes(bytes).to_be_bytes()),
            8 => each(from, to, |bytes| u64::from_ne_bytes(bytes).to_be_bytes()),
            _ => each(from, to, |bytes| u128::from_ne_bytes(bytes).to_be_bytes()),
        },
    }
}
