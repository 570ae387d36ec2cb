//! What surrounds communication: start and end, errors, info, attributes and other languages.

mod abi;
mod attributes;
mod conversion;
mod error_codes;
mod error_handlers;
mod fortran;
mod info;
mod inquiry;
mod keyvals;
pub mod world;
