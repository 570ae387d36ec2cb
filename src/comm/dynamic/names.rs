//! Published names (MPI 5.0, section 11.9.4).
//!
//! The launcher keeps them for its jobs on all hosts. For the user's other jobs on this host, the
//! publisher also serves a memory file that holds the port, so no name outlives its publisher's
//! process. An empty file is an unpublished name.

use crate::base::lock::Global;
use crate::bootstrap::job;
use crate::comm::gathering::context_of_tag;
use crate::transport::{FileServer, Peer, Ticket};
use crate::{Result, ensure, error};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fs::File;
use std::os::unix::fs::FileExt;

/// In hex, a name and a port still fit the 1,024 bytes that Hydra and Slurm allow a line.
const LONGEST: usize = 255;

// SAFETY: used only inside the engine.
static SERVERS: Global<RefCell<BTreeMap<String, FileServer>>> =
    unsafe { Global::new(RefCell::new(BTreeMap::new())) };

/// It is no secret: the server checks who is asking.
fn ticket(name: &str) -> Ticket {
    let place = context_of_tag(name).derive(rustix::process::geteuid().as_raw().into());
    Ticket { name: place.0, token: [place.0; 2] }
}

/// The file that stands for a name on this host. It holds the publisher's job, then the port.
struct Entry {
    file: File,
    job: u64,
    port: Vec<u8>,
}

fn on_this_host(name: &str) -> Option<Entry> {
    let (file, mut content) = (File::from(ticket(name).redeem().ok()?), [0; 8 + LONGEST]);
    let len = file.read_at(&mut content, 0).ok()?;
    let (job, port) = content[..len].split_first_chunk().unwrap_or((&[0; 8], &[]));
    Some(Entry { file, job: u64::from_ne_bytes(*job), port: port.into() })
}

/// Whether the launcher has the last word on the entry: a rank on another host cannot empty it.
fn is_with_our_launcher(entry: &Entry) -> bool {
    job::with_names(|_| ()).is_some() && entry.job == Peer::me().id().job
}

/// Says whether the name was free.
fn publish_on_this_host(name: &str, port: &str) -> Result<bool> {
    let failed = |cause: std::io::Error| error!(Service, "cannot publish {name:?}: {cause}");
    let content = [&Peer::me().id().job.to_ne_bytes(), port.as_bytes()].concat();
    let fill = |file: &File| file.set_len(0).and_then(|()| file.write_all_at(&content, 0));
    match on_this_host(name) {
        Some(old) if !old.port.is_empty() && !is_with_our_launcher(&old) => Ok(false),
        Some(old) => fill(&old.file).map(|()| true).map_err(failed),
        None => {
            let file = rustix::fs::memfd_create("stride-name", rustix::fs::MemfdFlags::CLOEXEC);
            let file = File::from(file.map_err(|cause| failed(cause.into()))?);
            fill(&file).map_err(failed)?;
            let Ok(server) = FileServer::new(ticket(name), file) else { return Ok(false) };
            SERVERS.borrow_mut().insert(name.into(), server);
            Ok(true)
        }
    }
}

/// `MPI_Publish_name`. Two runs of one program do not disturb each other: each finds its own.
pub fn publish(name: &str, port: &str) -> Result<()> {
    let fits = |text: &str| (1..=LONGEST).contains(&text.len());
    ensure!(fits(name), Service, "a service's name must have 1 to {LONGEST} bytes");
    ensure!(fits(port), Port, "a port's name must have 1 to {LONGEST} bytes");
    let is_new = match job::with_names(|names| names.publish(name, port.as_bytes())).transpose()? {
        Some(false) => false,
        Some(true) => publish_on_this_host(name, port).map(|_| true)?,
        None => publish_on_this_host(name, port)?,
    };
    ensure!(is_new, Service, "{name:?} is already published");
    Ok(())
}

fn find(name: &str) -> Result<Option<Vec<u8>>> {
    if !(1..=LONGEST).contains(&name.len()) {
        return Ok(None);
    }
    let known = job::with_names(|names| names.lookup(name)).transpose()?.flatten();
    let on_host = || Some(on_this_host(name).filter(|entry| !is_with_our_launcher(entry))?.port);
    Ok(known.or_else(on_host).filter(|port| !port.is_empty()))
}

/// `MPI_Lookup_name`.
pub fn lookup(name: &str) -> Result<String> {
    let port = find(name)?.ok_or_else(|| {
        error!(Name, "no port is published as {name:?}").with_hint(
            "a name is seen by the jobs of one mpirun, and by one user's jobs on one host",
        )
    })?;
    Ok(String::from_utf8_lossy(&port).into())
}

/// `MPI_Unpublish_name`.
pub fn unpublish(name: &str, port: &str) -> Result<()> {
    let is_published = find(name)?.is_some_and(|found| found == port.as_bytes());
    ensure!(is_published, Service, "{name:?} is not published with this port");
    job::with_names(|names| names.unpublish(name)).transpose()?;
    if let Some(Entry { file, .. }) =
        on_this_host(name).filter(|entry| entry.port == port.as_bytes())
    {
        file.set_len(0).map_err(|cause| error!(Service, "cannot unpublish {name:?}: {cause}"))?;
        SERVERS.borrow_mut().remove(name);
    }
    Ok(())
}
