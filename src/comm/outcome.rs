//! Results as bytes, so that what goes wrong in one process of a collective call fails all of them.

use crate::coll::plain;
use crate::object::Comm;
use crate::{Class, Error, Result, error};

const SUCCESS: u8 = u8::MAX;

pub fn damaged() -> Error {
    error!(Other, "the other side is not this version of Stride MPI")
}

pub fn encode(result: &Result<Vec<u8>>) -> Vec<u8> {
    match result {
        Ok(bytes) => [&[SUCCESS], &bytes[..]].concat(),
        Err(error) => {
            let texts = join(&[error.message(), error.hint().unwrap_or_default()]);
            [&[error.class() as u8], &texts[..]].concat()
        }
    }
}

pub fn decode(bytes: &[u8]) -> Result<Vec<u8>> {
    let (&class, rest) = bytes.split_first().ok_or_else(damaged)?;
    if class == SUCCESS {
        return Ok(rest.into());
    }
    let (Some(&class), [message, hint]) = (Class::ALL.get(class as usize), &separate(rest)?[..])
    else {
        return Err(damaged());
    };
    let error = Error::new(class, format_args!("{}", String::from_utf8_lossy(message)));
    Err(if hint.is_empty() { error } else { error.with_hint(String::from_utf8_lossy(hint)) })
}

/// Only `root` does the work, and every rank gets its result.
pub fn of_root(
    comm: &Comm,
    root: usize,
    work: impl FnOnce() -> Result<Vec<u8>>,
) -> Result<Vec<u8>> {
    let mut bytes = if comm.rank() == root { encode(&work()) } else { Vec::new() };
    plain::broadcast(comm, root, &mut bytes)?;
    decode(&bytes)
}

/// Puts several strings of bytes in one.
pub fn join(parts: &[impl AsRef<[u8]>]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for part in parts.iter().map(AsRef::as_ref) {
        bytes.extend((part.len() as u64).to_le_bytes());
        bytes.extend(part);
    }
    bytes
}

pub fn separate(mut bytes: &[u8]) -> Result<Vec<&[u8]>> {
    let mut parts = Vec::new();
    while !bytes.is_empty() {
        let (len, rest) = bytes.split_first_chunk().ok_or_else(damaged)?;
        let part;
        (part, bytes) =
            rest.split_at_checked(u64::from_le_bytes(*len) as usize).ok_or_else(damaged)?;
        parts.push(part);
    }
    Ok(parts)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_error_keeps_its_class_and_texts() {
        for &class in Class::ALL {
            let error = Error::new(class, format_args!("no")).with_hint("try");
            let copy = decode(&encode(&Err(error.clone()))).unwrap_err();
            assert_eq!(copy.to_string(), error.to_string());
        }
    }

    #[test]
    fn bytes_that_are_cut_short_are_refused() {
        let bytes = join(&[b"seven b"]);
        assert_eq!(separate(&bytes).unwrap(), [b"seven b"]);
        assert!((1..bytes.len()).all(|len| separate(&bytes[..len]).is_err()));
    }
}
