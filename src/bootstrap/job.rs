//! Joining the job that a launcher started, and leaving it.

use crate::base::lock::Global;
use crate::base::report;
use crate::bootstrap::alone::Alone;
use crate::bootstrap::interface::{Bootstrap, Names};
use crate::bootstrap::pmi::Pmi;
use crate::bootstrap::pmix::Pmix;
use crate::{Error, Result, ensure, error};
use std::cell::RefCell;
use std::ffi::{CString, c_char};
use std::os::fd::{BorrowedFd, FromRawFd, OwnedFd};
use std::os::linux::net::SocketAddrExt;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::net::{SocketAddr, UnixDatagram};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicPtr, Ordering};
use std::time::Duration;

/// Set by our mpirun alone.
const ID_VARIABLE: &str = "STRIDE_JOB_ID";
/// Tells a rank's children which PMI connection is taken.
const CLAIM_VARIABLE: &str = "STRIDE_JOB_CLAIMED";
/// Variables in which launchers give the size of the job.
const SIZE_VARIABLES: [&str; 3] = ["PMI_SIZE", "OMPI_COMM_WORLD_SIZE", "SLURM_STEP_NUM_TASKS"];
/// Ample for a launcher to hear of a death on any host, and to end the job.
const LAUNCHERS_TURN: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Launcher {
    /// A job of one.
    None,
    Ours {
        job: u64,
    },
    Foreign,
}

#[derive(Debug)]
pub struct Job {
    pub rank: usize,
    pub size: usize,
    pub launcher: Launcher,
}

static JOB: OnceLock<Job> = OnceLock::new();
// SAFETY: used only inside the engine.
static BOOTSTRAP: Global<RefCell<Option<Box<dyn Bootstrap>>>> =
    unsafe { Global::new(RefCell::new(None)) };

/// The job, once [`join`] has succeeded.
pub fn current() -> Option<&'static Job> {
    JOB.get()
}

pub fn join() -> Result<&'static Job> {
    if let Some(job) = current() {
        return Ok(job);
    }
    report::on_abort(tell_of_abort);
    let job = connect()?.unwrap_or_else(|| {
        BOOTSTRAP.replace(Some(Box::<Alone>::default()));
        Job { rank: 0, size: 1, launcher: Launcher::None }
    });
    report::set_rank(job.rank);
    Ok(JOB.get_or_init(|| job))
}

/// What the process that spawned this job left for it.
pub fn parent_key() -> Option<u64> {
    variable("STRIDE_JOB_PARENT").filter(|_| is_ours())
}

pub fn is_ours() -> bool {
    current().is_some_and(|job| matches!(job.launcher, Launcher::Ours { .. }))
}

/// Talks to the launcher.
pub fn with_bootstrap<R>(talk: impl FnOnce(&mut dyn Bootstrap) -> Result<R>) -> Result<R> {
    match BOOTSTRAP.borrow_mut().as_mut() {
        Some(bootstrap) => talk(&mut **bootstrap),
        None => Err(error!(Other, "this process has left its launcher")),
    }
}

/// For the requests that only our mpirun takes.
pub fn with_pmi<R>(talk: impl FnOnce(&mut Pmi) -> Result<R>) -> Result<R> {
    with_bootstrap(|it| {
        talk(it.as_pmi().ok_or_else(|| error!(Intern, "the launcher is not ours"))?)
    })
}

/// `None` where no launcher keeps names.
pub fn with_names<R>(talk: impl FnOnce(&mut dyn Names) -> R) -> Option<R> {
    Some(talk(BOOTSTRAP.borrow_mut().as_mut()?.names()?))
}

pub fn appnum() -> Option<i32> {
    BOOTSTRAP.borrow_mut().as_mut().and_then(|bootstrap| bootstrap.appnum()).or(Some(0))
}

pub fn universe_size() -> Option<i32> {
    BOOTSTRAP.borrow_mut().as_mut()?.universe_size()
}

/// Tells the launcher that this rank may now exit.
pub fn leave() -> Result<()> {
    BOOTSTRAP.take().map_or(Ok(()), |mut bootstrap| bootstrap.finalize())
}

fn tell_of_abort(status: i32) {
    if let Ok(Some(bootstrap)) = BOOTSTRAP.try_borrow_mut().as_deref_mut() {
        bootstrap.abort(status);
    }
}

/// For a rank that finds another gone. The launcher knows that one's cause and status, and would
/// report this rank's failure instead if it came first.
#[cold]
pub fn let_launcher_speak() {
    std::thread::sleep(LAUNCHERS_TURN);
}

/// Ends the job for a fault that no call can return, such as one found by progress.
#[cold]
pub fn fail(error: &Error) -> ! {
    report::say_failure(&error.to_string());
    report::abort(1)
}

fn variable<T: std::str::FromStr>(name: &str) -> Option<T> {
    std::env::var(name).ok()?.trim().parse().ok()
}

fn connect() -> Result<Option<Job>> {
    let ours = variable::<String>(ID_VARIABLE).and_then(|id| u64::from_str_radix(&id, 16).ok());
    // Users of either peer remove its variables to run a serial child, and leave the other's.
    let is_removed = |name: &&str| std::env::var_os(name).is_none();
    if ours.is_some() && ["PMI_FD", "OMPI_COMM_WORLD_RANK"].iter().any(is_removed) {
        return Ok(None);
    }
    let Some(address) = variable::<String>("PMI_FD").or_else(|| variable("PMI_PORT")) else {
        return connect_without_pmi();
    };
    if !claim(ours, &address) {
        return Ok(None);
    }
    let (mut pmi, rank, size) = match address.parse() {
        Ok(descriptor) => inherit(descriptor)?,
        Err(_) => dial(&address)?,
    };
    ensure!(rank < size, Other, "the launcher gave rank {rank} in a job of {size}");
    if !pmi.greet()? {
        ensure!(size == 1, Other, "another MPI program has already run as rank {rank} of this job");
        return Ok(None);
    }
    if ours.is_some() {
        pmi.allow_long_values();
    }
    BOOTSTRAP.replace(Some(Box::new(pmi)));
    let launcher = ours.map_or(Launcher::Foreign, |job| Launcher::Ours { job });
    Ok(Some(Job { rank, size, launcher }))
}

/// Takes the rank's slot. It fails in a program that a rank started, which is then a job of one.
fn claim(our_job: Option<u64>, address: &str) -> bool {
    let rank = variable::<usize>("PMI_RANK").unwrap_or(0);
    if let Some(job) = our_job {
        // A bound name lasts as long as the rank does, whatever environment its children get.
        let name = SocketAddr::from_abstract_name(format!("stride-rank-{job:x}-{rank}"));
        return match name.and_then(|name| UnixDatagram::bind_addr(&name)) {
            Ok(held) => {
                std::mem::forget(held);
                true
            }
            Err(cause) => cause.kind() != std::io::ErrorKind::AddrInUse,
        };
    }
    // The inode tells a nested launcher's connection from ours under the same descriptor number.
    let socket = std::fs::read_link(format!("/proc/self/fd/{address}")).unwrap_or_default();
    let is_socket = socket.to_string_lossy().starts_with("socket:");
    if variable::<String>(CLAIM_VARIABLE).is_some_and(|claimed| claimed == address) && !is_socket {
        return false;
    }
    export(CLAIM_VARIABLE, address);
    true
}

/// Sets a variable for child processes. `setenv` may free the list of variables while another
/// thread reads it, so this publishes a new list and leaves the old one as it is.
fn export(name: &str, value: &str) {
    unsafe extern "C" {
        static environ: AtomicPtr<*mut c_char>;
    }
    let others = std::env::vars_os().filter(|(other, _)| other != name);
    let entries = others.chain([(name.into(), value.into())]).map(|(name, value)| {
        let entry = CString::new([name.as_bytes(), b"=", value.as_bytes()].concat());
        entry.expect("a variable holds no zero").into_raw()
    });
    let list: Vec<*mut c_char> = entries.chain([std::ptr::null_mut()]).collect();
    // SAFETY: `environ` is a pointer that a program may replace, and the list is never freed.
    unsafe { environ.store(list.leak().as_mut_ptr(), Ordering::Release) };
}

fn inherit(descriptor: u16) -> Result<(Pmi, usize, usize)> {
    // SAFETY: the descriptor is only asked about here, and a closed one gives an error.
    let socket = unsafe { BorrowedFd::borrow_raw(descriptor.into()) };
    let (Some(rank), Some(size)) = (variable("PMI_RANK"), variable("PMI_SIZE")) else {
        return Err(error!(Other, "PMI_FD is set, but PMI_RANK or PMI_SIZE is not a number"));
    };
    if let Some(pmi) = super::agent::reconnect(socket, rank)? {
        return Ok((pmi, rank, size));
    }
    if let Err(cause) = rustix::net::sockopt::socket_type(socket) {
        return Err(error!(Other, "PMI_FD={descriptor} is not a socket: {cause}")
            .with_hint("a program between the launcher and this one closed that descriptor"));
    }
    rustix::io::fcntl_setfd(socket, rustix::io::FdFlags::CLOEXEC)
        .map_err(|cause| error!(Other, "cannot take over PMI_FD: {cause}"))?;
    // SAFETY: the launcher left this open socket for us, and the claim makes us its one owner.
    Ok((Pmi::new(unsafe { OwnedFd::from_raw_fd(descriptor.into()) }), rank, size))
}

/// Hydra's `-pmi-port` way.
fn dial(address: &str) -> Result<(Pmi, usize, usize)> {
    let stream = std::net::TcpStream::connect(address)
        .map_err(|cause| error!(Other, "cannot reach the launcher at {address}: {cause}"))?;
    let mut pmi = Pmi::new(stream.into());
    pmi.ask(&format!("cmd=initack pmiid={}", variable::<u64>("PMI_ID").unwrap_or(0)))?;
    let (size, rank) = (pmi.reply()?.parse("size")?, pmi.reply()?.parse("rank")?);
    pmi.reply()?;
    Ok((pmi, rank, size))
}

/// A launcher's only task needs nothing of it, so a shell there can run one program after another.
fn connect_without_pmi() -> Result<Option<Job>> {
    let size = SIZE_VARIABLES.into_iter().find_map(|name| Some((name, variable::<usize>(name)?)));
    let evidence = match size {
        Some((_, 0 | 1)) => None,
        Some((name, _)) => Some(name),
        None => ["PMIX_RANK", "PALS_RANKID"].into_iter().find(|name| std::env::var(name).is_ok()),
    };
    let Some(evidence) = evidence else { return Ok(None) };
    let Some((job, rank)) = variable::<String>("PMIX_NAMESPACE").zip(variable::<u32>("PMIX_RANK"))
    else {
        let cause = "shows a parallel job, but its launcher speaks neither PMI-1 nor PMIx";
        return Err(error!(Other, "{evidence} {cause}")
            .with_hint("start it with mpirun, srun --mpi=pmix or srun --mpi=pmi2"));
    };
    if !claim(None, &format!("pmix:{job}:{rank}")) {
        return Ok(None);
    }
    let (pmix, rank, size) = Pmix::connect()?;
    ensure!(rank < size, Other, "the launcher gave rank {rank} in a job of {size}");
    BOOTSTRAP.replace(Some(Box::new(pmix)));
    Ok(Some(Job { rank, size, launcher: Launcher::Foreign }))
}
