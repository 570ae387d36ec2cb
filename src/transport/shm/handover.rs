//! Handing a memory file to other processes of the same user, over a Unix socket with a random
//! name and token.

use super::segment::failed;
use crate::base::{random_u64, without_signals};
use crate::{Error, Result, error};
use bytemuck::{Pod, Zeroable};
use std::io::{self, Read, Write};
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixListener, UnixStream};
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;
use stride_common::sockets::{is_same_user, receive_file, send_file};

/// How long a caller may take to show its token.
const TOKEN_TIMEOUT: Duration = Duration::from_secs(30);

/// What a process needs to fetch the file. The name is public; the token is not.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Ticket {
    pub name: u64,
    pub token: [u64; 2],
}

pub struct Handover {
    listener: UnixListener,
    ticket: Ticket,
}

impl Handover {
    pub fn new() -> Result<Handover> {
        Handover::at(Ticket::random())
    }

    fn at(ticket: Ticket) -> Result<Handover> {
        let listener = ticket.address().and_then(|address| UnixListener::bind_addr(&address));
        Ok(Handover { listener: listener.map_err(|cause| failed("offer", cause))?, ticket })
    }

    pub fn ticket(&self) -> &Ticket {
        &self.ticket
    }

    /// Gives `file` to `takers` holders of the ticket, and turns everyone else away.
    pub fn serve(&self, file: BorrowedFd, mut takers: usize) -> Result<()> {
        while takers > 0 {
            let (caller, _) = self.listener.accept().map_err(|cause| failed("hand over", cause))?;
            if self.admits(&caller) {
                send_file(&caller, &[0], file).map_err(|cause| broken("hand over", cause))?;
                takers -= 1;
            }
        }
        Ok(())
    }

    /// Ends a wait for callers, and refuses new ones.
    fn close(&self) {
        let _ = rustix::net::shutdown(&self.listener, rustix::net::Shutdown::Both);
    }

    fn admits(&self, mut caller: &UnixStream) -> bool {
        let mut token = [0u64; 2];
        is_same_user(caller)
            && caller.set_read_timeout(Some(TOKEN_TIMEOUT)).is_ok()
            && caller.read_exact(bytemuck::bytes_of_mut(&mut token)).is_ok()
            && token == self.ticket.token
    }
}

/// Gives a file to every holder of the ticket for as long as it lives. A thread does that, so two
/// processes can each fetch the other's file at the same moment.
pub struct FileServer {
    handover: Arc<Handover>,
    giver: Option<JoinHandle<()>>,
}

impl FileServer {
    /// It fails if another server has this ticket's name.
    pub fn new(ticket: Ticket, file: impl AsFd + Send + 'static) -> Result<FileServer> {
        let handover = Arc::new(Handover::at(ticket)?);
        let shared = handover.clone();
        let give = move || {
            while let Ok((caller, _)) = shared.listener.accept() {
                if shared.admits(&caller) {
                    // The taker notices a failure, and reports it.
                    let _ = send_file(&caller, &[0], file.as_fd());
                }
            }
            shared.close();
        };
        let giver = without_signals(|| {
            std::thread::Builder::new().name("stride-handover".into()).spawn(give)
        })
        .map_err(|cause| failed("offer", cause))?;
        Ok(FileServer { handover, giver: Some(giver) })
    }

    pub fn ticket(&self) -> &Ticket {
        self.handover.ticket()
    }
}

impl Drop for FileServer {
    fn drop(&mut self) {
        self.handover.close();
        self.giver.take().map(JoinHandle::join);
    }
}

impl Ticket {
    pub fn random() -> Ticket {
        Ticket { name: random_u64(), token: [random_u64(), random_u64()] }
    }

    pub fn as_bytes(&self) -> &[u8] {
        bytemuck::bytes_of(self)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Ticket> {
        bytemuck::try_pod_read_unaligned(bytes)
            .map_err(|_| error!(Other, "a peer runs another version of Stride MPI"))
    }

    pub fn address(&self) -> io::Result<SocketAddr> {
        SocketAddr::from_abstract_name(format!("stride-{:016x}", self.name))
    }

    pub fn redeem(&self) -> Result<OwnedFd> {
        let fetch = || {
            let mut giver = UnixStream::connect_addr(&self.address()?)?;
            if !is_same_user(&giver) {
                return Err(io::Error::other("it belongs to another user"));
            }
            giver.write_all(bytemuck::bytes_of(&self.token))?;
            receive_file(&giver)
        };
        fetch().map_err(|cause| broken("fetch this node's", cause))
    }
}

/// Tells the other side's death from a lack of resources.
fn broken(action: &str, cause: io::Error) -> Error {
    use io::ErrorKind::{BrokenPipe, ConnectionRefused, ConnectionReset, UnexpectedEof};
    match cause.kind() {
        BrokenPipe | ConnectionRefused | ConnectionReset | UnexpectedEof => {
            error!(ProcAborted, "cannot {action} shared memory: the other process refused or ended")
        }
        _ => failed(action, cause),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_holder_of_the_token_gets_the_file() {
        let handover = Handover::new().unwrap();
        let ticket = *handover.ticket();
        let file = super::super::create(&[0]).unwrap();
        let giver = std::thread::spawn(move || handover.serve(file.as_fd(), 1).is_ok());
        assert!(Ticket { token: [1, 2], ..ticket }.redeem().is_err());
        assert!(ticket.redeem().is_ok());
        assert!(giver.join().unwrap());
    }

    /// Only root can play another user.
    #[test]
    fn another_user_is_refused_even_with_the_token() {
        let handover = Handover::new().unwrap();
        let (ticket, own) = (*handover.ticket(), rustix::process::geteuid());
        let nobody = own.is_root().then(|| rustix::process::Uid::from_raw(65534));
        for user in nobody.into_iter().chain([own]) {
            let call = move || {
                rustix::thread::set_thread_res_uid(user, user, user).unwrap();
                let mut stream = UnixStream::connect_addr(&ticket.address().unwrap()).unwrap();
                stream.write_all(bytemuck::bytes_of(&ticket.token)).unwrap();
                stream
            };
            let _caller = std::thread::spawn(call).join().unwrap();
            assert_eq!(handover.admits(&handover.listener.accept().unwrap().0), user == own);
        }
    }
}
