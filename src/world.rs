//! Starting and ending MPI in this process (MPI 5.0, chapter 11).

use crate::object::{Comm, Context, Errhandler, Group, Info, Object};
use crate::p2p::{self, buffered};
use crate::runtime::job::{self, Job, Launcher};
use crate::runtime::{lock, report, rivals, settings};
use crate::transport::{self, Peer};
use crate::{Result, coll, ensure, error};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering};

pub use crate::runtime::job::abort;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ThreadLevel {
    Single,
    Funneled,
    Serialized,
    Multiple,
}

const NOT_INITIALIZED: u8 = 0;
const INITIALIZED: u8 = 1;
const FINALIZED: u8 = 2;

static STAGE: AtomicU8 = AtomicU8::new(NOT_INITIALIZED);
static STARTED: AtomicBool = AtomicBool::new(false);
static THREADING: OnceLock<(ThreadLevel, libc::pthread_t)> = OnceLock::new();

/// `MPI_Initialized`. Like the three after it, it needs no lock.
pub fn is_initialized() -> bool {
    STAGE.load(Ordering::Acquire) != NOT_INITIALIZED
}

pub fn is_finalized() -> bool {
    STAGE.load(Ordering::Acquire) == FINALIZED
}

/// The level that `MPI_Init` granted. Sessions always have the highest.
pub fn thread_level() -> ThreadLevel {
    THREADING.get().map_or(ThreadLevel::Multiple, |threading| threading.0)
}

pub fn is_main_thread() -> bool {
    THREADING.get().is_some_and(|threading| threading.1 == this_thread())
}

/// Whether calls that need MPI running may be made.
#[inline(always)]
pub fn is_running() -> bool {
    STAGE.load(Ordering::Relaxed) == INITIALIZED
}

fn this_thread() -> libc::pthread_t {
    // SAFETY: it has no preconditions.
    unsafe { libc::pthread_self() }
}

/// Joins the job and connects to it, once.
pub fn start() -> Result<&'static Job> {
    let warnings = settings::load();
    let job = job::join()?;
    if STARTED.swap(true, Ordering::Relaxed) {
        return Ok(job);
    }
    rivals::warn();
    let agreed = || settings::ALL.iter().filter(|setting| setting.agreed);
    let own: Vec<u64> = agreed().map(|setting| setting.get() as u64).collect();
    let warned = warnings.join("\n");
    if job.rank == 0 && job.launcher != Launcher::None {
        let summary = [bytemuck::cast_slice(&own), warned.as_bytes()].concat();
        job::with_pmi(|pmi| pmi.put("stride-settings", &summary))?;
    }
    transport::start(job)?;
    if job.rank == 0 {
        warnings.iter().for_each(report::say);
        return Ok(job);
    }
    let summary = job::with_pmi(|pmi| pmi.get("stride-settings"))?;
    let (values, warned_by_first) = summary.split_at(size_of_val(&own[..]).min(summary.len()));
    let warned_by_first = String::from_utf8_lossy(warned_by_first);
    warnings.iter().filter(|warning| !warned_by_first.contains(*warning)).for_each(report::say);
    for (setting, first) in
        agreed().zip(values.chunks_exact(8).map(bytemuck::pod_read_unaligned::<u64>))
    {
        let (name, own) = (setting.name, setting.get() as u64);
        if own != first {
            return Err(error!(NotSame, "{name} is {own} here and {first} on rank 0")
                .with_hint("all ranks need the same value: set it with mpirun -x"));
        }
    }
    Ok(job)
}

/// `MPI_Init_thread`. Every level is granted as asked.
pub fn init(level: ThreadLevel) -> Result<()> {
    ensure!(!is_finalized(), Other, "MPI cannot be initialised again after MPI_Finalize");
    ensure!(!is_initialized(), Other, "MPI is already initialised");
    let session_came_first = STARTED.load(Ordering::Relaxed);
    let job = start()?;
    let everyone = (0..job.size as u32).map(Peer).collect();
    for (handle, context, members, name) in [
        (Comm::WORLD, Context::WORLD, everyone, "MPI_COMM_WORLD"),
        (Comm::SELF, Context::SELF, vec![Peer::me()], "MPI_COMM_SELF"),
    ] {
        let comm = Comm::new(context, Group::new(members), None, Errhandler::fatal());
        comm.name.replace(name.into());
        Comm::table().install(handle, &comm);
    }
    describe_environment(&*Info::lookup(Info::ENV)?, job, level);
    THREADING.get_or_init(|| (level, this_thread()));
    STAGE.store(INITIALIZED, Ordering::Release);
    if level != ThreadLevel::Multiple && !session_came_first {
        lock::set_threaded(false);
    }
    Ok(())
}

/// Sets the keys of `MPI_INFO_ENV` that are known before `MPI_Init`.
pub fn describe_command(info: &Info) {
    let mut words = std::env::args_os().map(|word| word.to_string_lossy().into_owned());
    info.set("command", &words.next().unwrap_or_default());
    let arguments = words.collect::<Vec<_>>().join(" ");
    if !arguments.is_empty() {
        info.set("argv", &arguments);
    }
}

/// Fills in the keys of `MPI_INFO_ENV` (MPI 5.0, section 11.2.1).
fn describe_environment(info: &Info, job: &Job, level: ThreadLevel) {
    describe_command(info);
    info.set("maxprocs", &job.size.to_string());
    info.set("thread_level", &format!("MPI_THREAD_{level:?}").to_uppercase());
}

/// `MPI_Finalize`.
pub fn finalize() -> Result<()> {
    ensure!(!is_finalized(), Other, "MPI_Finalize was already called");
    ensure!(is_initialized(), Other, "MPI_Init was not called");
    let world = Comm::lookup(Comm::WORLD)?;
    for handle in [Comm::SELF, Comm::WORLD] {
        let comm = Comm::lookup(handle)?;
        comm.attributes.delete_all(handle)?;
        buffered::Pool::of_comm(&comm).detach();
    }
    buffered::Pool::of_process().detach();
    // Peers may still need our answers, to cancel a send or to finish one that they freed.
    coll::plain::start_barrier(&world)?.wait()?;
    p2p::flush_sends();
    Comm::table().retire(Comm::SELF);
    Comm::table().retire(Comm::WORLD);
    STAGE.store(FINALIZED, Ordering::Release);
    transport::close();
    job::leave()
}
