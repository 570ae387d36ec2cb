//! Where a rank gets a new PMI socket when a wrapper, such as Python's `subprocess`, has closed the
//! one that it inherited.

use super::rank::Rank;
use crate::link::read_some;
use crate::pmi::Request;
use crate::sys::poller::Poller;
use crate::wire::{RankId, Stage};
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixListener, UnixStream};
use stride_common::sockets;

/// The answer to a caller that cannot have the rank, and to the `init` that it sends next.
const REFUSAL: &[u8] = b"cmd=stride_reconnect_result rc=1\ncmd=response_to_init rc=1\n";

pub struct Listener {
    pub name: String,
    socket: UnixListener,
    /// Those that have not said who they are, and those that were refused.
    callers: Vec<UnixStream>,
}

impl Listener {
    pub fn new() -> io::Result<Listener> {
        let random = crate::sys::random::<8>().map_err(io::Error::other)?;
        let name = format!("stride-agent-{}", hex::encode(random));
        let socket = UnixListener::bind_addr(&SocketAddr::from_abstract_name(&name)?)?;
        socket.set_nonblocking(true)?;
        Ok(Listener { name, socket, callers: Vec::new() })
    }

    pub fn register<'a, T: Copy>(&'a self, poller: &mut Poller<'a, T>, token: T) {
        poller.readable(&self.socket, token);
        self.callers.iter().for_each(|caller| poller.readable(caller, token));
    }

    pub fn serve(&mut self, ranks: &mut BTreeMap<RankId, Rank>) {
        let new = self.socket.incoming().map_while(Result::ok);
        self.callers.extend(new.filter(|caller| {
            sockets::is_same_user(caller) && caller.set_nonblocking(true).is_ok()
        }));
        for caller in std::mem::take(&mut self.callers) {
            let mut line = Vec::new();
            if read_some(&caller, &mut line).is_none() {
                continue;
            }
            let wanted = claimed_rank(&String::from_utf8_lossy(&line));
            let rank = wanted.and_then(|id| ranks.get_mut(&id));
            match rank.filter(|rank| rank.stage == Stage::Started && !rank.ended) {
                Some(rank) => rank.reconnect(caller),
                None if wanted.is_some() && (&caller).write_all(REFUSAL).is_err() => {}
                None => self.callers.push(caller),
            }
        }
    }
}

fn claimed_rank(line: &str) -> Option<RankId> {
    let request = Request::parse(line).ok().filter(|it| it.command == "stride_reconnect")?;
    Some(RankId { job: request.number("job").ok()?, rank: request.number("rank").ok()? })
}
