//! The portable representation "external32" (MPI 5.0, section 14.5.2): big-endian, with fixed sizes.

use super::Datatype;
use super::basic::{Basic, Kind, Scalar};
use super::number::{LongDouble, Quad};
use crate::{Result, ensure};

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
        _ => Ok(datatype.layout_with(&element_size)?.size()),
    }
}

/// Converts `count` packed items to `out`, which has their external size.
pub fn encode(
    datatype: &Datatype,
    count: usize,
    mut native: &[u8],
    mut out: &mut [u8],
) -> Result<()> {
    datatype.for_each_run(count, &mut |basic, count| {
        let from = native.split_off(..count * basic.size()).expect("the items are all there");
        let to = out.split_off_mut(..count * element_size(basic)).expect("the items all fit");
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
        for (from, to) in
            from.chunks_exact(basic.size()).zip(to.chunks_exact_mut(element_size(basic)))
        {
            let mut wide = [0; 8];
            wide[..from.len()].copy_from_slice(from);
            let value = i64::from_le_bytes(wide);
            to.copy_from_slice(&value.to_be_bytes()[8 - to.len()..]);
            let (name, size) = (basic.name(), to.len());
            ensure!(
                widen(basic, to) == value,
                Conversion,
                "the {name} {value} does not fit the {size} bytes of external32"
            );
        }
        Ok(())
    })
}

/// Converts as many whole elements of `count` items as `external` holds, and gives the bytes that
/// they fill in `out`.
pub fn decode(datatype: &Datatype, count: usize, mut external: &[u8], out: &mut [u8]) -> usize {
    let mut filled = 0;
    let _stopped_early = datatype.for_each_run(count, &mut |basic, wanted| {
        let count = wanted.min(external.len() / element_size(basic));
        let from =
            external.split_off(..count * element_size(basic)).expect("the count was cut to fit");
        let to = &mut out[filled..][..count * basic.size()];
        filled += to.len();
        if to.len() == from.len() {
            reorder(basic, from, to, |bits| LongDouble::from(Quad(bits)).0, u128::from_be_bytes);
        } else {
            for (from, to) in
                from.chunks_exact(element_size(basic)).zip(to.chunks_exact_mut(basic.size()))
            {
                to.copy_from_slice(&widen(basic, from).to_le_bytes()[..to.len()]);
            }
        }
        if count == wanted { Ok(()) } else { Err(()) }
    });
    filled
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
    match basic.kind() {
        Kind::Real(Scalar::LongDouble) | Kind::Complex(Scalar::LongDouble) => {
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
