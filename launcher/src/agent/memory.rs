//! A node's shared memory on its way from the rank that made it to the others. It goes by way of
//! the agent, since ranks in different network namespaces cannot reach each other's sockets.

use super::rank::Rank;
use crate::pmi::Request;
use std::collections::HashMap;
use std::io::{self, Read};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use stride_common::sockets;

/// By job: the memory, and how many ranks have yet to fetch it.
#[derive(Default)]
pub struct Deposits(HashMap<usize, (OwnedFd, usize)>);

impl Deposits {
    /// Says whether `line` was about memory.
    pub fn serve(&mut self, rank: &mut Rank, line: &str) -> bool {
        let Ok(request) = Request::parse(line) else { return false };
        match request.command {
            "stride_deposit" => {
                let deposit = rank.attachment.take().zip(request.number("takers").ok());
                rank.reply(&format!(
                    "cmd=stride_deposit_result rc={}",
                    u8::from(deposit.is_none())
                ));
                self.0.extend(deposit.map(|deposit| (rank.id.job, deposit)));
            }
            "stride_fetch" => {
                let deposit = self.0.get_mut(&rank.id.job);
                if let Some((taker, (memory, takers))) = rank.attachment.take().zip(deposit) {
                    // The taker notices a failure, and reports it.
                    let _ = sockets::send_file(taker, &[0], memory.as_fd());
                    *takers = takers.saturating_sub(1);
                }
            }
            _ => return false,
        }
        self.0.retain(|_, (_, takers)| *takers > 0);
        true
    }
}

/// Reads a socket, and keeps the last descriptor that was attached to its bytes.
pub struct Receiver<'a>(pub &'a UnixStream, pub &'a mut Option<OwnedFd>);

impl Read for Receiver<'_> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let (count, file) = sockets::receive(self.0, bytes)?;
        *self.1 = file.or(self.1.take());
        Ok(count)
    }
}
