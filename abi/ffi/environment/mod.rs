//! What surrounds communication: start and end, errors, info, attributes and other languages.

mod abi;
mod attributes;
mod conversion;
mod errors;
mod info;
mod inquiry;
mod world;
