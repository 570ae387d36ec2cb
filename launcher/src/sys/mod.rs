//! The system calls that the front end and the agents share.

pub mod children;
pub mod network;
pub mod poller;
pub mod signals;

use std::io;

/// An error in words, without its number, and with the remedy where a limit caused it.
pub fn explain(error: impl Into<io::Error>) -> String {
    let error = error.into();
    let text = error.to_string();
    let text = text.split(" (os error").next().unwrap_or_default();
    match error.raw_os_error() {
        Some(libc::EMFILE) => format!("{text}; raise the hard limit on open files (ulimit -Hn)"),
        Some(libc::EAGAIN) => format!("{text}; raise the limit on processes (ulimit -u)"),
        _ => text.into(),
    }
}

pub fn host_name() -> String {
    rustix::system::uname().nodename().to_string_lossy().into_owned()
}

pub fn random<const BYTES: usize>() -> crate::Result<[u8; BYTES]> {
    let mut bytes = [0; BYTES];
    rustix::rand::getrandom(&mut bytes[..], rustix::rand::GetRandomFlags::empty())
        .map_err(|error| format!("cannot draw a random number: {}", explain(error)))?;
    Ok(bytes)
}
