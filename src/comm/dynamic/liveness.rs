//! Notices the death of a job that is connected through a port, which no launcher of ours would.
//!
//! The two roots keep their socket. A failed job loses its root, so a socket that ends without a
//! disconnect ends this job too, rather than leave it waiting for ever.

use crate::base::lock::Global;
use crate::base::{report, without_signals};
use crate::object::Context;
use rustix::net::{RecvFlags, SendFlags, Shutdown};
use std::cell::RefCell;
use std::os::fd::OwnedFd;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::JoinHandle;

struct Shared {
    socket: OwnedFd,
    is_closed: AtomicBool,
}

struct LivenessSocket {
    /// That of the inter-communicator which the connection made.
    context: Context,
    shared: Arc<Shared>,
    thread: JoinHandle<()>,
}

// SAFETY: used only inside the engine.
static SOCKETS: Global<RefCell<Vec<LivenessSocket>>> =
    unsafe { Global::new(RefCell::new(Vec::new())) };

pub fn watch(context: Context, socket: OwnedFd) -> std::io::Result<()> {
    close_where(|socket| socket.thread.is_finished());
    let shared = Arc::new(Shared { socket, is_closed: AtomicBool::new(false) });
    let (watched, builder) =
        (shared.clone(), std::thread::Builder::new().name("stride-port".into()));
    let thread = without_signals(|| builder.spawn(move || watched.await_disconnect()))?;
    SOCKETS.borrow_mut().push(LivenessSocket { context, shared, thread });
    Ok(())
}

impl Shared {
    fn await_disconnect(&self) {
        let receive = || rustix::net::recv(&self.socket, &mut [0; 1], RecvFlags::empty());
        let has_disconnected = rustix::io::retry_on_intr(receive).is_ok_and(|(len, _)| len > 0);
        if !has_disconnected && !self.is_closed.load(Ordering::SeqCst) {
            report::say("a job that is connected through a port has died (MPI_ERR_PROC_ABORTED)");
            report::line("  it called neither MPI_Comm_disconnect nor MPI_Finalize");
            // SAFETY: it has no preconditions. The launcher ends the job's other ranks.
            unsafe { libc::_exit(1) }
        }
    }
}

/// From now on either job may end without the other.
pub fn close(context: Context) {
    close_where(|socket| socket.context == context);
}

pub fn close_all() {
    close_where(|_| true);
}

fn close_where(is_due: impl Fn(&LivenessSocket) -> bool) {
    for LivenessSocket { shared, thread, .. } in
        SOCKETS.borrow_mut().extract_if(.., |it| is_due(it))
    {
        shared.is_closed.store(true, Ordering::SeqCst);
        // These fail if the other side has gone first, and then there is nobody to tell.
        let _ = rustix::net::send(&shared.socket, &[0], SendFlags::NOSIGNAL);
        let _ = rustix::net::shutdown(&shared.socket, Shutdown::Both);
        let _ = thread.join();
    }
}
