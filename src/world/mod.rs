//! Starting and ending MPI in this process (MPI 5.0, chapter 11).
//!
//! The world, OpenSHMEM and any number of sessions share one connection to the job. The first of them
//! makes it. `MPI_Finalize` ends it, unless one of the others has run: those may always start again,
//! so then it lasts until the process exits.

mod deadlock;
mod diagnosis;
mod leaks;
mod profile;

use crate::base::{lock, report, settings, sync, variables};
use crate::bootstrap::job::{self, Job};
use crate::comm::{self, Session};
use crate::object::{Comm, ConcurrentObject, Context, Errhandler, Group, Info, Object};
use crate::p2p::{self, buffered};
use crate::tools::{crash, second_mpi};
use crate::transport::{self, Peer};
use crate::{Result, coll, ensure, error, shmem};
use std::ffi::{c_int, c_void};
use std::rc::Rc;
use std::sync::Arc;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU8, AtomicU32, Ordering};

/// Ends every process of the job.
pub fn abort(status: c_int) -> ! {
    crate::tools::profile_demand::ask_and_wait();
    report::abort(status)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ThreadLevel {
    Single,
    Funneled,
    Serialized,
    Multiple,
}

impl ThreadLevel {
    pub const ALL: [ThreadLevel; 4] =
        [Self::Single, Self::Funneled, Self::Serialized, Self::Multiple];

    /// As an info value.
    fn name(self) -> String {
        format!("MPI_THREAD_{self:?}").to_uppercase()
    }
}

const NOT_INITIALIZED: u8 = 0;
const INITIALIZED: u8 = 1;
const FINALIZED: u8 = 2;

static STAGE: AtomicU8 = AtomicU8::new(NOT_INITIALIZED);
static STARTED: AtomicBool = AtomicBool::new(false);
/// The open sessions, and one more each while the world and OpenSHMEM are initialised.
static USERS: AtomicU32 = AtomicU32::new(0);
/// The process that opened the first session. A child that it forks must not leave the job for it.
static SESSION_PROCESS: OnceLock<u32> = OnceLock::new();
static HAS_LEFT: AtomicBool = AtomicBool::new(false);
static EXITING: AtomicBool = AtomicBool::new(false);
/// The calls of `shmem_init` that no `shmem_finalize` has matched.
static SHMEM_DEPTH: AtomicU32 = AtomicU32::new(0);
static SHMEM_LEVEL: AtomicU8 = AtomicU8::new(0);
static THREADING: OnceLock<(ThreadLevel, usize)> = OnceLock::new();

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
    THREADING.get().is_some_and(|threading| threading.1 == sync::this_thread())
}

/// Whether calls that need MPI running may be made.
#[inline(always)]
pub fn is_running() -> bool {
    USERS.load(Ordering::Relaxed) > 0
}

/// Joins the job and connects to it, once.
fn start() -> Result<&'static Job> {
    if let Some(job) = job::current().filter(|_| STARTED.load(Ordering::Relaxed)) {
        return Ok(job);
    }
    ensure!(job::current().is_none(), Other, "an earlier attempt to start MPI failed");
    let warnings = variables::load();
    let job = job::join()?;
    diagnosis::start();
    p2p::start()?;
    connect(job, warnings)?;
    let environment = Info::lookup(Info::ENV)?;
    describe_command(&environment);
    environment.set("maxprocs", &job.size.to_string());
    comm::dynamic::meet_parent(job)?;
    deadlock::start();
    profile::start();
    STARTED.store(true, Ordering::Relaxed);
    Ok(job)
}

/// Starts the transport, and compares the settings with rank 0's, whose warnings are not repeated.
fn connect(job: &Job, warnings: &[String]) -> Result<()> {
    second_mpi::warn();
    let numbers = settings::ALL.iter().filter(|setting| setting.agreed);
    let numbers = numbers.map(|setting| (setting.name, setting.get() as u64));
    let rules = stride_common::hyper::ALL.map(|rules| (rules.name, rules.digest()));
    let (names, own): (Vec<_>, Vec<u64>) = numbers.chain(rules).unzip();
    let warned = warnings.join("\n");
    if job.rank == 0 {
        let summary = [bytemuck::cast_slice(&own), warned.as_bytes()].concat();
        job::with_bootstrap(|it| it.put("stride-settings", &summary))?;
    }
    transport::start(job)?;
    if job.rank == 0 {
        warnings.iter().for_each(report::say);
        return Ok(());
    }
    let summary = job::with_bootstrap(|it| it.get(0, "stride-settings"))?;
    let (values, warned_by_first) = summary.split_at(size_of_val(&own[..]).min(summary.len()));
    let warned_by_first = String::from_utf8_lossy(warned_by_first);
    warnings.iter().filter(|warning| !warned_by_first.contains(*warning)).for_each(report::say);
    let firsts = values.chunks_exact(8).map(bytemuck::pod_read_unaligned::<u64>);
    let mut pairs = names.iter().zip(own.iter().zip(firsts));
    if let Some((name, (own, first))) = pairs.find(|(_, (own, first))| *own != first) {
        let error = if rules.iter().any(|(rules, _)| rules == name) {
            error!(NotSame, "{name} is not the same here as on rank 0")
        } else {
            error!(NotSame, "{name} is {own} here and {first} on rank 0")
        };
        return Err(error.with_hint("all ranks need the same value: set it with mpirun -x"));
    }
    Ok(())
}

/// `MPI_Init_thread`. Every level is granted as asked.
pub fn init(level: ThreadLevel) -> Result<()> {
    ensure!(!is_finalized(), Other, "MPI cannot be initialised again after MPI_Finalize");
    ensure!(!is_initialized(), Other, "MPI is already initialised");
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
    Info::lookup(Info::ENV)?.set("thread_level", &level.name());
    THREADING.get_or_init(|| (level, sync::this_thread()));
    STAGE.store(INITIALIZED, Ordering::Release);
    let is_first_user = USERS.fetch_add(1, Ordering::Relaxed) == 0;
    choose_locking();
    if is_first_user {
        lock::bias_to_this_thread();
    }
    Ok(())
}

/// The lock is on if any user of the job has the highest thread level, as every session does.
fn choose_locking() {
    let levels = [(is_initialized() && !is_finalized()).then(thread_level), shmem_thread_level()];
    let sessions = USERS.load(Ordering::Relaxed) as usize - levels.iter().flatten().count();
    lock::set_threaded(sessions > 0 || levels.contains(&Some(ThreadLevel::Multiple)));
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

/// `MPI_Finalize`.
pub fn finalize() -> Result<()> {
    ensure!(!is_finalized(), Other, "MPI_Finalize was already called");
    ensure!(is_initialized(), Other, "MPI_Init was not called");
    let world = Comm::lookup(Comm::WORLD)?;
    for handle in [Comm::SELF, Comm::WORLD] {
        comm::empty(&*Comm::lookup(handle)?)?;
    }
    buffered::Pool::of_process().detach();
    // Peers may still need our answers, to cancel a send or to finish one that they freed.
    coll::plain::start_barrier(&world)?.wait()?;
    // What is left may belong to a session that is still open.
    if settings::CHECK.is_on() && USERS.load(Ordering::Relaxed) == 1 {
        leaks::report();
    }
    Comm::table().retire(Comm::SELF);
    Comm::table().retire(Comm::WORLD);
    STAGE.store(FINALIZED, Ordering::Release);
    release()
}

/// `MPI_Session_init`, entered by [`lock::enter_threaded_call`]. The process's first start of MPI waits for the other ranks' first.
pub fn open_session(info: Option<&Info>, errhandler: Arc<Errhandler>) -> Result<Rc<Session>> {
    if let Some(asked) = info.and_then(|info| info.get("thread_level")) {
        let is_known = ThreadLevel::ALL.iter().any(|level| level.name() == asked.trim());
        ensure!(is_known, InfoValue, "thread_level is {asked:?}, which is no MPI_THREAD_ level");
    }
    join_until_exit()?;
    Ok(Session::new(errhandler))
}

/// Adds a user of the job, after whose end another may follow.
fn join_until_exit() -> Result<&'static Job> {
    let job = start()?;
    if HAS_LEFT.load(Ordering::Relaxed)
        && !(0..job.size as u32).map(Peer).all(Peer::is_on_this_node)
    {
        return Err(error!(Other, "MPI_Finalize has closed the network between this job's hosts")
            .with_hint(
                "it stays open if the first session, or OpenSHMEM, starts before MPI_Finalize",
            ));
    }
    SESSION_PROCESS.get_or_init(|| {
        // SAFETY: the C library runs the function before it unloads this library.
        unsafe { libc::atexit(leave_at_exit) };
        std::process::id()
    });
    USERS.fetch_add(1, Ordering::Relaxed);
    Ok(job)
}

/// `MPI_Session_finalize`.
pub fn close_session(session: &Session) -> Result<()> {
    session.pool.detach();
    session.release();
    release()
}

/// The level that OpenSHMEM has, while it runs.
pub fn shmem_thread_level() -> Option<ThreadLevel> {
    shmem::is_running().then(|| ThreadLevel::ALL[usize::from(SHMEM_LEVEL.load(Ordering::Relaxed))])
}

/// `shmem_init_thread`. Calls may nest, and the highest level that any asked for holds.
pub fn init_shmem(level: ThreadLevel) -> Result<()> {
    if !shmem::is_running() {
        let is_first = shmem::lifetime::place().is_none();
        shmem::lifetime::start(join_until_exit()?.size, level == ThreadLevel::Multiple)?;
        SHMEM_LEVEL.store(0, Ordering::Relaxed);
        if is_first {
            // SAFETY: the library is never unloaded.
            unsafe { on_exit(finalize_shmem_at_exit, std::ptr::null_mut()) };
        }
    }
    SHMEM_LEVEL.fetch_max(level as u8, Ordering::Relaxed);
    SHMEM_DEPTH.fetch_add(1, Ordering::Relaxed);
    choose_locking();
    Ok(())
}

/// `shmem_finalize`.
pub fn finalize_shmem() -> Result<()> {
    // The program's own exit handler may come after ours.
    if !shmem::is_running() && EXITING.load(Ordering::Relaxed) {
        return Ok(());
    }
    shmem::lifetime::barrier()?;
    if SHMEM_DEPTH.fetch_sub(1, Ordering::Relaxed) > 1 {
        return Ok(());
    }
    shmem::lifetime::stop()?;
    release()
}

unsafe extern "C" {
    /// `atexit`, for a handler that is told the status.
    fn on_exit(handler: extern "C" fn(c_int, *mut c_void), argument: *mut c_void) -> c_int;
}

/// Programs that use `start_pes` never finalize. One that fails must not wait for the other PEs.
extern "C" fn finalize_shmem_at_exit(status: c_int, _: *mut c_void) {
    if status == 0 && shmem::is_running() && SESSION_PROCESS.get() == Some(&std::process::id()) {
        let _entered = lock::enter_call(&"shmem_finalize at exit");
        SHMEM_DEPTH.store(1, Ordering::Relaxed);
        finalize_shmem().unwrap_or_else(|error| job::fail(&error));
    }
}

/// Ends the world's, OpenSHMEM's or a session's use of the job.
fn release() -> Result<()> {
    p2p::flush_sends();
    let was_last = USERS.fetch_sub(1, Ordering::Relaxed) == 1;
    if was_last {
        crate::io::stop_thread();
        crate::rma::stop_progress_thread();
    }
    let another_may_follow = SESSION_PROCESS.get().is_some() && !EXITING.load(Ordering::Relaxed);
    if was_last && !another_may_follow { leave() } else { Ok(()) }
}

fn leave() -> Result<()> {
    HAS_LEFT.store(true, Ordering::Relaxed);
    profile::hand_over().unwrap_or_else(report::say);
    comm::dynamic::liveness::close_all();
    transport::close();
    deadlock::leave();
    transport::leave_segment();
    p2p::shrink_queues();
    crate::bootstrap::spawner::leave()?;
    crash::stop();
    job::leave()
}

/// An exit handler that runs after this one may still finalize, and then leaves by itself.
extern "C" fn leave_at_exit() {
    EXITING.store(true, Ordering::Relaxed);
    if SESSION_PROCESS.get() == Some(&std::process::id()) && !is_running() {
        let _entered = lock::enter();
        leave().unwrap_or_else(report::say);
    }
}
