//! Results as bytes, so that what goes wrong in one process of a collective call fails all of them.

use crate::coll::plain;
use crate::object::Comm;
use crate::{Class, Error, Result, error};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// The parts of an error that mean something in another process.
#[derive(Serialize, Deserialize)]
struct Failure<'a> {
    class: Class,
    message: &'a str,
    hint: Option<&'a str>,
}

pub fn damaged() -> Error {
    error!(Other, "the other side is not this version of Stride MPI")
}

pub fn to_bytes(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("it is plain data")
}

/// The bytes may come from any program that has reached a port.
pub fn from_bytes<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Result<T> {
    match postcard::take_from_bytes(bytes) {
        Ok((value, [])) => Ok(value),
        _ => Err(damaged()),
    }
}

pub fn encode<T: Serialize>(result: &Result<T>) -> Vec<u8> {
    let failure = |error| Failure {
        class: Error::class(error),
        message: error.message(),
        hint: error.hint(),
    };
    to_bytes(&result.as_ref().map_err(failure))
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    from_bytes::<std::result::Result<T, Failure>>(bytes)?.map_err(|failure| {
        let error = Error::new(failure.class, format_args!("{}", failure.message));
        failure.hint.into_iter().fold(error, Error::with_hint)
    })
}

/// Only `root` does the work, and every rank gets its result.
pub fn of_root<T: Serialize + DeserializeOwned>(
    comm: &Comm,
    root: usize,
    work: impl FnOnce() -> Result<T>,
) -> Result<T> {
    let mut bytes = if comm.rank() == root { encode(&work()) } else { Vec::new() };
    plain::broadcast(comm, root, &mut bytes)?;
    decode(&bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_error_keeps_its_class_and_texts() {
        for &class in Class::ALL {
            let bare = Error::new(class, format_args!("no"));
            for error in [bare.clone(), bare.with_hint("try")] {
                let copy = decode::<()>(&encode::<()>(&Err(error.clone()))).unwrap_err();
                assert_eq!(copy.to_string(), error.to_string());
            }
        }
    }

    #[test]
    fn bytes_that_are_cut_short_or_run_on_are_refused() {
        let bytes = encode(&Ok("seven b"));
        assert_eq!(decode::<String>(&bytes).unwrap(), "seven b");
        assert!((0..bytes.len()).all(|len| decode::<String>(&bytes[..len]).is_err()));
        assert!(decode::<String>(&[&bytes[..], &[0]].concat()).is_err());
    }
}
