//! Published names (MPI 5.0, section 11.9.4).
//!
//! The launcher keeps them for its jobs on all hosts. For the user's other jobs on this host, the
//! publisher also offers a memory file that holds the port, so no name outlives its publisher's
//! process. An empty file is an unpublished name.

use crate::comm::gathering::context_of_tag;
use crate::runtime::job;
use crate::runtime::lock::Global;
use crate::runtime::pmi::Pmi;
use crate::transport::shm::{Offer, Ticket};
use crate::{Result, ensure, error};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fs::File;
use std::os::unix::fs::FileExt;

/// In hex, a name and a port still fit the 1,024 bytes that Hydra and Slurm allow a line.
const LONGEST: usize = 255;

static OFFERS: Global<RefCell<BTreeMap<String, Offer>>> =
    Global::new(RefCell::new(BTreeMap::new()));

/// These three speak to a launcher. Hex keeps blanks and line ends out of its lines.
pub(super) fn store(pmi: &mut Pmi, name: &str, value: &[u8]) -> Result<bool> {
    let (name, value) = (hex::encode(name), hex::encode(value));
    Ok(pmi.ask(&format!("cmd=publish_name service={name} port={value}"))?.succeeded())
}

pub(super) fn fetch(pmi: &mut Pmi, name: &str) -> Result<Option<Vec<u8>>> {
    let reply = pmi.ask(&format!("cmd=lookup_name service={}", hex::encode(name)))?;
    Ok(reply.get("port").filter(|_| reply.succeeded()).and_then(|port| hex::decode(port).ok()))
}

pub(super) fn remove(pmi: &mut Pmi, name: &str) -> Result<bool> {
    Ok(pmi.ask(&format!("cmd=unpublish_name service={}", hex::encode(name)))?.succeeded())
}

/// `None` in a process that has no launcher.
fn ask_launcher<R>(talk: impl FnOnce(&mut Pmi) -> Result<R>) -> Result<Option<R>> {
    job::has_launcher().then(|| job::with_pmi(talk)).transpose()
}

/// It is no secret: an offer checks who is asking.
fn ticket(name: &str) -> Ticket {
    let place = context_of_tag(name).derive(rustix::process::geteuid().as_raw().into());
    Ticket { name: place.0, token: [place.0; 2] }
}

/// The file that stands for `name` on this host, and the port in it.
fn on_this_host(name: &str) -> Option<(File, Vec<u8>)> {
    let (file, mut port) = (File::from(ticket(name).redeem().ok()?), vec![0; LONGEST]);
    let len = file.read_at(&mut port, 0).ok()?;
    port.truncate(len);
    Some((file, port))
}

/// Says whether the name was free.
fn publish_on_this_host(name: &str, port: &str) -> Result<bool> {
    let failed = |cause: std::io::Error| error!(Service, "cannot publish {name:?}: {cause}");
    match on_this_host(name) {
        Some((_, old)) if !old.is_empty() => Ok(false),
        Some((file, _)) => file.write_all_at(port.as_bytes(), 0).map(|()| true).map_err(failed),
        None => {
            let file = rustix::fs::memfd_create("stride-name", rustix::fs::MemfdFlags::CLOEXEC);
            let file = File::from(file.map_err(|cause| failed(cause.into()))?);
            file.write_all_at(port.as_bytes(), 0).map_err(failed)?;
            let Ok(offer) = Offer::new(ticket(name), file) else { return Ok(false) };
            OFFERS.borrow_mut().insert(name.into(), offer);
            Ok(true)
        }
    }
}

/// `MPI_Publish_name`. Two runs of one program do not disturb each other: each finds its own.
pub fn publish(name: &str, port: &str) -> Result<()> {
    let fits = |text: &str| (1..=LONGEST).contains(&text.len());
    ensure!(fits(name), Service, "a service's name must have 1 to {LONGEST} bytes");
    ensure!(fits(port), Port, "a port's name must have 1 to {LONGEST} bytes");
    let is_new = match ask_launcher(|pmi| store(pmi, name, port.as_bytes()))? {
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
    let known = ask_launcher(|pmi| fetch(pmi, name))?.flatten();
    Ok(known.or_else(|| Some(on_this_host(name)?.1)).filter(|port| !port.is_empty()))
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
    ask_launcher(|pmi| remove(pmi, name))?;
    if let Some((file, _)) = on_this_host(name).filter(|found| found.1 == port.as_bytes()) {
        file.set_len(0).map_err(|cause| error!(Service, "cannot unpublish {name:?}: {cause}"))?;
        OFFERS.borrow_mut().remove(name);
    }
    Ok(())
}
