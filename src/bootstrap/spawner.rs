//! The mpirun that starts processes for this one. If ours did not start the job, that is an mpirun
//! of this process's own, from the first time that it is needed.

use crate::base::lock::Global;
use crate::bootstrap::job;
use crate::bootstrap::pmi::Pmi;
use crate::{Result, ensure, error};
use parking_lot::Mutex;
use std::cell::RefCell;
use std::ffi::{CStr, OsStr};
use std::os::fd::AsRawFd;
use std::os::unix::{ffi::OsStrExt, net::UnixStream, process::CommandExt};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

// SAFETY: used only inside the engine.
static PRIVATE: Global<RefCell<Option<Pmi>>> = unsafe { Global::new(RefCell::new(None)) };
/// An exit handler reads it, which cannot rely on the lock.
static PROCESS: Mutex<Option<Child>> = Mutex::new(None);

pub fn with_pmi<R>(talk: impl FnOnce(&mut Pmi) -> Result<R>) -> Result<R> {
    if job::is_ours() {
        return job::with_pmi(talk);
    }
    let mut private = PRIVATE.borrow_mut();
    match private.as_mut() {
        Some(pmi) => talk(pmi),
        None => talk(private.insert(start()?)),
    }
}

/// Says goodbye to a private mpirun. This process's exit then waits for it, as a shell would have.
pub fn leave() -> Result<()> {
    extern "C" fn wait_for_it() {
        // It fails if the program reaps its children itself.
        let _ = PROCESS.lock().take().map(|mut launcher| launcher.wait());
    }
    let Some(mut pmi) = PRIVATE.take() else { return Ok(()) };
    pmi.ask("cmd=finalize")?;
    // SAFETY: the C library runs the function before it unloads this library.
    unsafe { libc::atexit(wait_for_it) };
    Ok(())
}

/// The mpirun of the installation that this library is in.
fn program() -> Option<PathBuf> {
    // SAFETY: all zeros is a valid record, and on success the name in it is a C string.
    let library = unsafe {
        let mut found: libc::Dl_info = std::mem::zeroed();
        let is_found = libc::dladdr(program as *const _, &mut found) != 0;
        is_found.then(|| CStr::from_ptr(found.dli_fname))?
    };
    let library = Path::new(OsStr::from_bytes(library.to_bytes())).canonicalize().ok()?;
    let mut places = library.ancestors().skip(2).take(2).map(|prefix| prefix.join("bin/mpirun"));
    places.find(|program| program.is_file())
}

fn start() -> Result<Pmi> {
    let program = program().ok_or_else(|| {
        error!(Spawn, "spawning needs Stride's mpirun, and there is none beside this library")
            .with_hint("keep the installation's bin and lib together, or start the job with mpirun")
    })?;
    let failed = |cause| error!(Spawn, "cannot start {}: {cause}", program.display());
    let (ours, theirs) = UnixStream::pair().map_err(failed)?;
    let mut command = Command::new(&program);
    command.arg("--singleton-fd").arg(theirs.as_raw_fd().to_string()).stdin(Stdio::null());
    let inherit = move || Ok(rustix::io::fcntl_setfd(&theirs, rustix::io::FdFlags::empty())?);
    // SAFETY: the closure makes one system call, which is allowed between fork and exec.
    *PROCESS.lock() = Some(unsafe { command.pre_exec(inherit) }.spawn().map_err(failed)?);
    drop(command);
    let mut pmi = Pmi::new(ours.into());
    ensure!(pmi.greet()?, Spawn, "{} refused to serve this process", program.display());
    Ok(pmi)
}
