//! Asking the profile's thread for a handover now, as a rank does that is about to die.

use rustix::net::RecvFlags;
use std::io;
use std::os::unix::net::UnixStream;
use std::sync::OnceLock;
use std::time::Duration;
use stride_common::profile::send_byte;

/// The rank may itself hold the lock that a handover needs.
const PATIENCE: Duration = Duration::from_millis(200);

static ASKING_END: OnceLock<UnixStream> = OnceLock::new();

/// Gives the end for those who ask, and the thread's. A byte asks, and a byte answers.
pub fn open() -> io::Result<(&'static UnixStream, UnixStream)> {
    let (asking_end, answering_end) = UnixStream::pair()?;
    asking_end.set_read_timeout(Some(PATIENCE))?;
    Ok((ASKING_END.get_or_init(|| asking_end), answering_end))
}

/// It may run in a signal handler.
pub fn ask_and_wait() {
    let Some(socket) = ASKING_END.get() else { return };
    if send_byte(socket) {
        // Without an answer, the profile keeps the handover before.
        let _ = rustix::net::recv(socket, &mut [0], RecvFlags::empty());
    }
}
