//! Ports (MPI 5.0, section 11.9). A port is a Unix socket, and a TCP socket too if other hosts are
//! to reach it. Its name holds a secret that a caller must show.

use super::liveness;
use super::poll::poll_until;
use super::stream::{Stream, require_time};
use crate::base::lock::Global;
use crate::base::{node, settings, without_signals};
use crate::bootstrap::job;
use crate::comm::bridge;
use crate::comm::checks::require_root;
use crate::object::{Comm, Info};
use crate::transport::{Peer, Ticket};
use crate::{Error, Result, ensure, error};
use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::io;
use std::net::{TcpListener, TcpStream};
use std::os::unix::net::{UnixListener, UnixStream};
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// Callers that have not shown the secret are dropped, oldest first, beyond this many.
const MOST_UNVERIFIED: usize = 64;
/// The smallest `MPI_MAX_PORT_NAME` of any ABI, less the terminator.
const LONGEST_NAME: usize = 255;

/// `stride:SOCKET:SECRET:SECRET:NODE`, and `:HOST:PORT` if it is on the network.
struct Address {
    ticket: Ticket,
    node: u64,
    network: Option<(String, u16)>,
}

impl std::fmt::Display for Address {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Ticket { name, token: [first, second] } = self.ticket;
        write!(out, "stride:{name:x}:{first:x}:{second:x}:{:x}", self.node)?;
        self.network.iter().try_for_each(|(host, port)| write!(out, ":{host}:{port}"))
    }
}

impl Address {
    fn parse(text: &str) -> Option<Address> {
        let mut fields = text.strip_prefix("stride:")?.splitn(5, ':');
        let mut number = || u64::from_str_radix(fields.next()?, 16).ok();
        let (ticket, node) = (Ticket { name: number()?, token: [number()?, number()?] }, number()?);
        let network = match fields.next().map(|rest| rest.rsplit_once(':')) {
            Some(parts) => Some((parts?.0.into(), parts?.1.parse().ok()?)),
            None => None,
        };
        Some(Address { ticket, node, network })
    }

    fn secret(&self) -> &[u8] {
        bytemuck::bytes_of(&self.ticket.token)
    }
}

struct Port {
    address: Address,
    local: UnixListener,
    network: Option<TcpListener>,
    /// Callers that have not shown the secret yet.
    unverified: VecDeque<Stream>,
}

// SAFETY: used only inside the engine.
static PORTS: Global<RefCell<BTreeMap<String, Port>>> =
    unsafe { Global::new(RefCell::new(BTreeMap::new())) };

fn not_open(name: &str) -> Error {
    error!(Port, "{name:?} is not a port that this process has open")
}

/// `MPI_Open_port`.
pub fn open(info: Option<&Info>) -> Result<String> {
    let failed = |cause| error!(Port, "cannot open a port: {cause}");
    let ticket = Ticket::random();
    let local = ticket.address().and_then(|name| UnixListener::bind_addr(&name)).map_err(failed)?;
    local.set_nonblocking(true).map_err(failed)?;
    let mut address = Address { ticket, node: Peer::me().place().node, network: None };
    let mut network = None;
    if let Some((interface, number)) = wanted_network(info)? {
        let listener = TcpListener::bind((interface, number)).map_err(failed)?;
        listener.set_nonblocking(true).map_err(failed)?;
        let host = if interface.is_unspecified() { node::name() } else { interface.to_string() };
        address.network = Some((host, listener.local_addr().map_err(failed)?.port()));
        network = Some(listener);
    }
    let name = address.to_string();
    ensure!(name.len() <= LONGEST_NAME, Port, "this host's name is too long for a port's name");
    PORTS
        .borrow_mut()
        .insert(name.clone(), Port { address, local, network, unverified: [].into() });
    Ok(name)
}

fn parsed<T: std::str::FromStr>(info: Option<&Info>, key: &str, what: &str) -> Result<Option<T>> {
    let parse = |text: String| {
        text.trim().parse().map_err(|_| error!(InfoValue, "{key} is {text:?}, which is not {what}"))
    };
    info.and_then(|info| info.get(key)).map(parse).transpose()
}

/// Where to listen. A job on one host does so only if it is asked to.
fn wanted_network(info: Option<&Info>) -> Result<Option<(std::net::IpAddr, u16)>> {
    let interface = parsed(info, "ip_address", "an IP address")?;
    let number = parsed(info, "ip_port", "a TCP port")?;
    let size = job::current().map_or(1, |job| job.size as u32);
    let is_wanted = interface.is_some()
        || number.is_some()
        || settings::NETWORK_PORTS.is_on()
        || !(0..size).map(Peer).all(Peer::is_on_this_node);
    Ok(is_wanted.then(|| (interface.unwrap_or([0; 4].into()), number.unwrap_or(0))))
}

/// `MPI_Close_port`. Those who wait to connect get an error.
pub fn close(name: &str) -> Result<()> {
    PORTS.borrow_mut().remove(name).map(drop).ok_or_else(|| not_open(name))
}

fn deadline(info: Option<&Info>, default_seconds: usize) -> Result<Option<Instant>> {
    let seconds = parsed::<u32>(info, "timeout", "a whole number of seconds")?;
    let seconds = seconds.map_or(default_seconds as u64, u64::from);
    Ok((seconds > 0).then(|| Instant::now() + Duration::from_secs(seconds)))
}

impl Port {
    /// A caller who has shown the secret. Others stay in the kernel's queue until they are needed.
    fn next_caller(&mut self) -> Result<Option<Stream>> {
        for _ in 0..self.unverified.len() {
            let Some(caller) = self.unverified.pop_front() else { break };
            match caller.starts_with(self.address.secret()) {
                Ok(true) => return Ok(Some(caller)),
                Ok(false) => self.unverified.push_back(caller),
                Err(_) => {}
            }
        }
        let local = self.local.accept().map(|(caller, _)| Stream::new(caller));
        let accepted = match (local, &self.network) {
            (Err(_), Some(network)) => network.accept().map(|(caller, _)| over_tcp(caller)),
            (local, _) => local,
        };
        match accepted {
            Ok(caller) => self.unverified.push_back(caller),
            Err(cause) if matches!(cause.raw_os_error(), Some(libc::EMFILE | libc::ENFILE)) => {
                return Err(error!(Port, "cannot accept a connection: {cause}"));
            }
            Err(_) => {}
        }
        self.unverified.drain(..self.unverified.len().saturating_sub(MOST_UNVERIFIED));
        Ok(None)
    }
}

fn over_tcp(socket: TcpStream) -> Stream {
    // Without it the handshake is only slower.
    let _ = socket.set_nodelay(true);
    Stream::new(socket)
}

/// What only the root is asked for: the port's name and the hints.
pub trait Arguments: FnOnce() -> Result<(String, Option<Arc<Info>>)> {}
impl<F: FnOnce() -> Result<(String, Option<Arc<Info>>)>> Arguments for F {}

/// The root opens a socket to the other root, and afterwards keeps it to watch the other job.
fn build(comm: &Comm, root: usize, open: impl FnOnce() -> Result<Stream>) -> Result<Rc<Comm>> {
    require_root(comm, root)?;
    let failed = |cause| error!(Port, "cannot watch the connection: {cause}");
    let mut kept = None;
    let inter = bridge::build(comm, root, || {
        let stream = open()?;
        kept = Some(stream.socket().try_clone_to_owned().map_err(failed)?);
        Ok(stream)
    })?;
    let mut everyone = inter.group().members().iter().chain(inter.peers());
    if let Some(socket) = kept.filter(|_| everyone.any(|&peer| bridge::is_of_other_job(peer))) {
        liveness::watch(inter.context(), socket).map_err(failed)?;
    }
    Ok(inter)
}

/// `MPI_Comm_accept`.
pub fn accept(comm: &Comm, root: usize, arguments: impl Arguments) -> Result<Rc<Comm>> {
    build(comm, root, || {
        let (name, info) = arguments()?;
        let deadline = deadline(info.as_deref(), 0)?;
        loop {
            let caller = poll_until(|| {
                require_time(deadline)?;
                PORTS.borrow_mut().get_mut(&name).ok_or_else(|| not_open(&name))?.next_caller()
            })?;
            // A caller that has given up meanwhile does not confirm, and the next one is taken.
            if caller.transfer(&[0], size_of::<[u64; 2]>() + 1, None).is_ok() {
                return Ok(caller);
            }
        }
    })
}

/// `MPI_Comm_connect`.
pub fn connect(comm: &Comm, root: usize, arguments: impl Arguments) -> Result<Rc<Comm>> {
    build(comm, root, || {
        let (name, info) = arguments()?;
        let address = Address::parse(name.trim())
            .ok_or_else(|| error!(Port, "{name:?} is not a name that MPI_Open_port gave"))?;
        let deadline = deadline(info.as_deref(), settings::CONNECT_TIMEOUT.get())?;
        let server = dial(&address, deadline)?;
        server.transfer(address.secret(), 1, deadline)?;
        server.transfer(&[0], 0, None)?;
        Ok(server)
    })
}

fn dial(address: &Address, deadline: Option<Instant>) -> Result<Stream> {
    let is_here = address.node == Peer::me().place().node;
    // Another name for this host makes another node, whose Unix sockets are still ours.
    let local = address.ticket.address().and_then(|name| UnixStream::connect_addr(&name));
    match (local, address.network.clone()) {
        (Ok(server), _) => Ok(Stream::new(server)),
        (Err(cause), _) if is_here => Err(error!(Port, "the port is not open: {cause}")),
        (Err(_), None) => Err(error!(Port, "the port is closed, or open only to its own host")
            .with_hint(
                "set STRIDE_NETWORK_PORTS=1 for the server, or give MPI_Open_port ip_address",
            )),
        (Err(_), Some(target)) => {
            let place = format!("{}:{}", target.0, target.1);
            let failed =
                |cause: io::Error| error!(Port, "cannot reach the port at {place}: {cause}");
            // Resolving a name cannot be done without blocking.
            let call = || std::thread::Builder::new().spawn(move || TcpStream::connect(target));
            let call = without_signals(call).map_err(failed)?;
            poll_until(|| require_time(deadline).map(|()| call.is_finished().then_some(())))?;
            call.join().expect("a panic ends the process").map(over_tcp).map_err(failed)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_reads_back_as_it_was_written() {
        for name in ["stride:1:2:3:4", "stride:a:0:ff:4:host.example:80", "stride:1:2:3:4:::1:9"] {
            assert_eq!(Address::parse(name).unwrap().to_string(), name);
        }
        for bad in
            ["", "stride:1:2:3", "stride:1:2:3:g", "stride:1:2:3:4:h", "stride:1:2:3:4:h:70000"]
        {
            assert!(Address::parse(bad).is_none(), "{bad}");
        }
    }
}
