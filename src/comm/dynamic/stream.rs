//! A stream socket between two leaders, used without ever blocking.

use super::poll::poll_until;
use crate::comm::bridge::Link;
use crate::comm::outcome::damaged;
use crate::{Error, Result, error};
use rustix::io::Errno;
use rustix::net::{RecvFlags, SendFlags};
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::time::Instant;

const MAGIC: [u8; 8] = *b"stride:2";
/// Far above the addresses of a million processes.
const LONGEST_FRAME: usize = 1 << 30;

pub struct Stream(OwnedFd);

fn lost(cause: impl std::fmt::Display) -> Error {
    error!(Port, "lost the connection to the other side: {cause}")
}

/// The bytes that a system call moved, which are none if it would have had to wait.
fn moved(result: rustix::io::Result<usize>) -> Result<usize> {
    match result {
        Ok(0) => Err(lost("it has closed the port or the socket")),
        Err(Errno::AGAIN | Errno::INTR) => Ok(0),
        other => other.map_err(lost),
    }
}

impl Stream {
    pub fn new(socket: impl Into<OwnedFd>) -> Stream {
        Stream(socket.into())
    }

    pub fn socket(&self) -> BorrowedFd<'_> {
        self.0.as_fd()
    }

    /// Whether `bytes` have arrived, which stay to be read. Anything else is an error.
    pub fn starts_with(&self, bytes: &[u8]) -> Result<bool> {
        let mut seen = vec![0; bytes.len()];
        let len = self.receive(&mut seen, RecvFlags::PEEK)?;
        if len == bytes.len() && seen != bytes { Err(damaged()) } else { Ok(len == bytes.len()) }
    }

    fn receive(&self, into: &mut [u8], flags: RecvFlags) -> Result<usize> {
        moved(rustix::net::recv(&self.0, into, flags | RecvFlags::DONTWAIT).map(|lens| lens.0))
    }

    /// Sends `bytes` while it receives exactly `len`, so that neither side can stall the other.
    pub fn transfer(
        &self,
        mut bytes: &[u8],
        len: usize,
        deadline: Option<Instant>,
    ) -> Result<Vec<u8>> {
        let (mut answer, mut received) = (vec![0; len], 0);
        poll_until(|| {
            if !bytes.is_empty() {
                let flags = SendFlags::DONTWAIT | SendFlags::NOSIGNAL;
                bytes = &bytes[moved(rustix::net::send(&self.0, bytes, flags))?..];
            }
            if received < len {
                received += self.receive(&mut answer[received..], RecvFlags::empty())?;
            }
            if bytes.is_empty() && received == len {
                return Ok(Some(()));
            }
            require_time(deadline).map(|()| None)
        })?;
        Ok(answer)
    }
}

pub fn require_time(deadline: Option<Instant>) -> Result<()> {
    if deadline.is_some_and(|deadline| Instant::now() >= deadline) {
        return Err(error!(Port, "the other side did not come in time")
            .with_hint("the info key timeout sets the limit in seconds, and 0 removes it"));
    }
    Ok(())
}

impl Link for Stream {
    fn exchange(&mut self, bytes: &[u8]) -> Result<Vec<u8>> {
        let head = [MAGIC, (bytes.len() as u64).to_le_bytes()].concat();
        let answer = self.transfer(&head, head.len(), None)?;
        let len = answer.strip_prefix(&MAGIC).and_then(|len| len.try_into().ok());
        let len =
            len.map(|len| u64::from_le_bytes(len) as usize).filter(|&len| len <= LONGEST_FRAME);
        self.transfer(bytes, len.ok_or_else(damaged)?, None)
    }
}
