//! The values that ranks of a job leave for each other while they start.

use crate::{Error, Result, error};
use serde::{Serialize, de::DeserializeOwned};

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("plain data can be encoded")
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    postcard::from_bytes(bytes).map_err(|_| another_version())
}

pub fn another_version() -> Error {
    error!(Other, "a rank runs another version of Stride MPI")
}
