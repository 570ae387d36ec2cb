//! Agents that connect to their parent, since a scheduler's tool gives them no usable pipes.
//!
//! Any user may connect to the port, and may read the agent's command line. So each side proves
//! that it knows a secret from the environment, which itself never crosses the connection.

use crate::Result;
use crate::link::Link;
use crate::sys::network::Interfaces;
use crate::sys::{explain, poller::Poller, random};
use hmac_sha256::HMAC;
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read, Write};
use std::net::{IpAddr, SocketAddr, TcpListener, TcpStream};
use std::ops::RangeInclusive;
use std::os::fd::OwnedFd;
use std::process::Command;
use std::time::Duration;

/// Holds the secret where the scheduler's tool passes variables on.
pub const SECRET_VARIABLE: &str = "STRIDE_JOB_SECRET";

/// Callers that have not yet said who they are. One more displaces the oldest.
const MAX_CALLERS: usize = 2 * super::FAN_OUT;
/// Short waits come first, so that an address which leads nowhere delays the next one little.
const CONNECT_WAITS: [Duration; 3] =
    [Duration::from_millis(200), Duration::from_secs(2), Duration::from_secs(8)];
const ANSWER_WAIT: Duration = Duration::from_secs(30);

/// An agent opens with its proof, a random number and its node's name, padded with zeros.
const HELLO_BYTES: usize = 32 + 16 + 256;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Callback {
    /// The variable in which the agent finds the secret.
    pub variable: String,
    pub secret: String,
    pub interfaces: Option<Interfaces>,
    /// Port 0 is any.
    pub ports: RangeInclusive<u16>,
}

pub struct Listener {
    sockets: Vec<TcpListener>,
    callers: VecDeque<(TcpStream, Vec<u8>)>,
    key: String,
}

/// It covers the address that was dialled, so it is of no use to pass on to another.
fn proof(key: &str, role: &str, address: SocketAddr, hello: &[u8]) -> [u8; 32] {
    HMAC::mac([format!("{role} {address} ").as_bytes(), hello].concat(), key)
}

/// Takes the same time wherever they differ.
fn is_same(a: &[u8], b: &[u8]) -> bool {
    a.len() == b.len() && a.iter().zip(b).fold(0, |bits, (a, b)| bits | (a ^ b)) == 0
}

fn own_addresses(interfaces: Option<&Interfaces>) -> Result<Vec<IpAddr>> {
    let mut all = if_addrs::get_if_addrs().map_err(explain)?;
    all.retain(|it| it.ip().is_ipv4() || !it.is_link_local());
    match interfaces {
        Some(chosen) => all.retain(|it| chosen.allows(&it.name, it.ip())),
        None if all.iter().any(|it| !it.is_loopback()) => all.retain(|it| !it.is_loopback()),
        None => {}
    }
    all.sort_by_key(|it| it.ip().is_ipv6());
    Ok(all.iter().map(|it| it.ip()).collect())
}

impl Listener {
    /// Also tells `command`'s agents where to call: `VARIABLE,SALT,ADDRESS...`.
    pub fn open(callback: &Callback, command: &mut Command) -> Result<Listener> {
        let salt = hex::encode(random::<8>()?);
        let mut words = vec![callback.variable.clone(), salt.clone()];
        let (mut sockets, mut cause) = (Vec::new(), "no network interface is left".into());
        for ip in own_addresses(callback.interfaces.as_ref())? {
            let choices: Vec<_> =
                callback.ports.clone().map(|it| SocketAddr::new(ip, it)).collect();
            let bound = TcpListener::bind(&choices[..]).and_then(|socket| {
                socket.set_nonblocking(true)?;
                Ok((socket.local_addr()?.port(), socket))
            });
            match bound {
                Ok((port, socket)) => {
                    // No brackets, which a shell would act on.
                    words.push(format!("{ip}:{port}"));
                    sockets.push(socket);
                }
                Err(error) => cause = format!("{ip}: {}", explain(error)),
            }
        }
        if sockets.is_empty() {
            bail!("cannot listen for its agent: {cause}");
        }
        command.arg(words.join(",")).env(&callback.variable, &callback.secret);
        Ok(Listener { sockets, callers: VecDeque::new(), key: salt + &callback.secret })
    }

    pub fn register<'a, T: Copy>(&'a self, poller: &mut Poller<'a, T>, token: T) {
        self.sockets.iter().for_each(|socket| poller.readable(socket, token));
        self.callers.iter().for_each(|(stream, _)| poller.readable(stream, token));
    }

    /// The agents that have proven themselves, with their nodes' names.
    pub fn take_calls(&mut self) -> Vec<(String, Link)> {
        for (stream, _) in self.sockets.iter().filter_map(|socket| socket.accept().ok()) {
            if stream.set_nonblocking(true).is_ok() {
                self.callers.push_back((stream, Vec::new()));
            }
        }
        self.callers.drain(..self.callers.len().saturating_sub(MAX_CALLERS));
        let mut calls = Vec::new();
        for (stream, mut hello) in std::mem::take(&mut self.callers) {
            let missing = (HELLO_BYTES - hello.len()) as u64;
            match (&stream).take(missing).read_to_end(&mut hello) {
                Ok(_) if hello.len() == HELLO_BYTES => calls.extend(self.admit(stream, &hello)),
                Err(error) if error.kind() == ErrorKind::WouldBlock => {
                    self.callers.push_back((stream, hello));
                }
                _ => {}
            }
        }
        calls
    }

    fn admit(&self, mut stream: TcpStream, hello: &[u8]) -> Option<(String, Link)> {
        let (address, (given, hello)) = (stream.local_addr().ok()?, hello.split_at(32));
        is_same(given, &proof(&self.key, "agent", address, hello)).then_some(())?;
        stream.write_all(&proof(&self.key, "parent", address, hello)).ok()?;
        let name = String::from_utf8_lossy(&hello[16..]).trim_end_matches('\0').into();
        let (input, output) = both_ways(stream).ok()?;
        Some((name, Link::to_agent(input, output).ok()?))
    }
}

fn both_ways(stream: TcpStream) -> io::Result<(OwnedFd, OwnedFd)> {
    stream.set_nodelay(true)?;
    Ok((stream.try_clone()?.into(), stream.into()))
}

/// Connects to the parent that wrote `contact`, and gives the connection's input and output.
pub fn call(contact: &str) -> Result<(OwnedFd, OwnedFd)> {
    let address = |word: &str| {
        let (ip, port) = word.rsplit_once(':')?;
        Some(SocketAddr::new(ip.parse().ok()?, port.parse().ok()?))
    };
    let mut words = contact.split(',');
    let (Some(variable), Some(salt), Some(addresses)) =
        (words.next(), words.next(), words.map(address).collect::<Option<Vec<_>>>())
    else {
        bail!("{contact:?} does not say where mpirun is");
    };
    let secret = std::env::var(variable).map_err(|_| format!("{variable} did not reach it"))?;
    let mut hello = random::<16>()?.to_vec();
    hello.extend(std::env::var("SLURMD_NODENAME").unwrap_or_default().bytes());
    hello.resize(HELLO_BYTES - 32, 0);
    let mut causes = Vec::new();
    for wait in CONNECT_WAITS {
        causes.clear();
        for &address in &addresses {
            match dial(address, wait, &format!("{salt}{secret}"), &hello) {
                Ok(connection) => return Ok(connection),
                Err(error) => causes.push(format!("{address}: {}", explain(error))),
            }
        }
    }
    bail!("it cannot reach the host that started it ({})", causes.join("; "))
}

fn dial(at: SocketAddr, wait: Duration, key: &str, hello: &[u8]) -> io::Result<(OwnedFd, OwnedFd)> {
    let mut stream = TcpStream::connect_timeout(&at, wait)?;
    stream.set_read_timeout(Some(ANSWER_WAIT))?;
    stream.write_all(&[&proof(key, "agent", at, hello), hello].concat())?;
    let mut answer = [0; 32];
    stream.read_exact(&mut answer).map_err(|_| io::Error::other("the call was not accepted"))?;
    if !is_same(&answer, &proof(key, "parent", at, hello)) {
        return Err(io::Error::other("something else answers there"));
    }
    both_ways(stream)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_caller_that_knows_the_secret_gets_a_link() {
        let interfaces = Some(Interfaces { patterns: "127.0.0.0/8".into(), exclude: false });
        let callback =
            Callback { variable: "V".into(), secret: "s".into(), interfaces, ports: 0..=0 };
        let mut listener = Listener::open(&callback, &mut Command::new("true")).unwrap();
        let address = listener.sockets[0].local_addr().unwrap();
        let _silent = TcpStream::connect(address).unwrap();
        for (key, is_admitted) in [("s".into(), false), (listener.key.clone(), true)] {
            let caller = std::thread::spawn(move || {
                dial(address, ANSWER_WAIT, &key, &[b'n'; HELLO_BYTES - 32]).is_ok()
            });
            let mut calls = Vec::new();
            while !caller.is_finished() {
                calls.extend(listener.take_calls());
                std::thread::sleep(Duration::from_millis(1));
            }
            assert_eq!((caller.join().unwrap(), calls.len()), (is_admitted, is_admitted.into()));
        }
    }
}
