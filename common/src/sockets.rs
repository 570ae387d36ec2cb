//! What ranks and agents both do with Unix sockets: pass descriptors, and ask who the peer is.

use rustix::net::{RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags};
use rustix::net::{SendAncillaryBuffer, SendAncillaryMessage, SendFlags};
use std::io::{self, IoSlice, IoSliceMut};
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, OwnedFd};

/// `NAME:JOB:INODE`: the abstract socket on which a rank's agent listens, the number of the rank's
/// job there, and the inode that `PMI_FD` has unless a wrapper closed it.
pub const AGENT_VARIABLE: &str = "STRIDE_JOB_AGENT";

/// Sends a few bytes, with `file` attached.
pub fn send_file(socket: impl AsFd, bytes: &[u8], file: BorrowedFd) -> io::Result<()> {
    let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(1))];
    let mut control = SendAncillaryBuffer::new(&mut space);
    let files = [file];
    control.push(SendAncillaryMessage::ScmRights(&files));
    rustix::io::retry_on_intr(|| {
        rustix::net::sendmsg(&socket, &[IoSlice::new(bytes)], &mut control, SendFlags::NOSIGNAL)
    })?;
    Ok(())
}

/// Reads bytes, and the file that came with them, if one did and this process had room for it.
pub fn receive(socket: impl AsFd, bytes: &mut [u8]) -> io::Result<(usize, Option<OwnedFd>)> {
    let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmCredentials(1), ScmRights(1))];
    let mut control = RecvAncillaryBuffer::new(&mut space);
    let received = rustix::io::retry_on_intr(|| {
        let flags = RecvFlags::CMSG_CLOEXEC;
        rustix::net::recvmsg(&socket, &mut [IoSliceMut::new(bytes)], &mut control, flags)
    })?;
    let file = control.drain().find_map(|message| match message {
        RecvAncillaryMessage::ScmRights(mut files) => files.next(),
        _ => None,
    });
    Ok((received.bytes, file))
}

/// Reads one byte, which must bring a file.
pub fn receive_file(socket: impl AsFd) -> io::Result<OwnedFd> {
    match receive(socket, &mut [0])? {
        (0, _) => Err(io::ErrorKind::UnexpectedEof.into()),
        (_, file) => file.ok_or_else(|| io::Error::other("this process is out of descriptors")),
    }
}

/// Who is at the other end. A process of another PID namespace has the pid 0, which rustix's form
/// of this call cannot hold.
pub fn peer(socket: impl AsFd) -> Option<libc::ucred> {
    let mut peer = libc::ucred { pid: 0, uid: 0, gid: 0 };
    let mut length = size_of_val(&peer) as libc::socklen_t;
    let (socket, into) = (socket.as_fd().as_raw_fd(), (&raw mut peer).cast());
    // SAFETY: the kernel writes at most `length` bytes, which is the size of `peer`.
    let status =
        unsafe { libc::getsockopt(socket, libc::SOL_SOCKET, libc::SO_PEERCRED, into, &mut length) };
    (status == 0).then_some(peer)
}

pub fn is_same_user(socket: impl AsFd) -> bool {
    peer(socket).is_some_and(|peer| peer.uid == rustix::process::geteuid().as_raw())
}
