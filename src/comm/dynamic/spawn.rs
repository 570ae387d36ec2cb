//! Starting new jobs (MPI 5.0, section 11.8).
//!
//! The parent's root and the child's rank 0 may be on any two hosts, so they first meet through
//! the launcher's name service. From then on they send each other ordinary messages.

use super::poll::poll_until;
use crate::base::lock::Global;
use crate::base::random_u64;
use crate::bootstrap::interface::Names;
use crate::bootstrap::job::{self, Job};
use crate::bootstrap::pmi::Pmi;
use crate::bootstrap::spawner;
use crate::comm::bridge::{self, Link};
use crate::comm::checks::require_root;
use crate::comm::inter::Pair;
use crate::comm::{gathering, outcome, parent};
use crate::object::{Comm, Context, Errhandler, Group, Info};
use crate::transport::Peer;
use crate::{Result, ensure, error};
use std::cell::Cell;
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::rc::Rc;
use std::sync::Arc;

/// What mpirun accepts.
const LONGEST_REQUEST: usize = 1 << 20;

pub struct Program {
    pub command: OsString,
    pub arguments: Vec<OsString>,
    pub processes: usize,
    pub info: Option<Arc<Info>>,
}

/// The launcher's answer does not say which request it is for, so threads take turns.
// SAFETY: used only inside the engine.
static IS_ASKING: Global<Cell<bool>> = unsafe { Global::new(Cell::new(false)) };

/// The two roots' link: each publishes what it has to say, and takes what the other published.
struct NameService {
    key: u64,
    is_parent: bool,
    round: u32,
}

impl Link for NameService {
    fn exchange(&mut self, bytes: &[u8]) -> Result<Vec<u8>> {
        self.round += 1;
        let name = |of_parent| format!("stride-spawn-{}-{of_parent}-{}", self.key, self.round);
        let (own, other) = (name(self.is_parent), name(!self.is_parent));
        spawner::with_pmi(|pmi| pmi.publish(&own, bytes))?;
        let answer = poll_until(|| spawner::with_pmi(|pmi| pmi.lookup(&other)))?;
        spawner::with_pmi(|pmi| pmi.unpublish(&other))?;
        Ok(answer)
    }
}

fn meet_other_root(key: u64, is_parent: bool) -> Result<Pair> {
    let roots =
        bridge::build(&gathering::alone(), 0, || Ok(NameService { key, is_parent, round: 0 }))?;
    Pair::new(roots.context(), 0, roots.peers()[0])
}

/// `MPI_Comm_spawn_multiple`. Only the root is asked for the programs. Gives the number of
/// processes that they asked for, which all share the outcome.
pub fn spawn(
    comm: &Comm,
    root: usize,
    programs: impl FnOnce() -> Result<Vec<Program>>,
) -> Result<(usize, Result<Rc<Comm>>)> {
    require_root(comm, root)?;
    let mut asked = Vec::new();
    let processes = outcome::of_root(comm, root, || {
        asked = programs()?;
        let processes: usize = asked.iter().map(|program| program.processes).sum();
        ensure!(processes > 0, Arg, "maxprocs asks for no process");
        Ok(processes)
    })?;
    let children = bridge::build(comm, root, || {
        let key = random_u64();
        launch(&request(&asked, key)?)?;
        meet_other_root(key, true)
    });
    Ok((processes, children))
}

fn words<'a>(words: impl IntoIterator<Item = &'a OsStr>) -> String {
    words.into_iter().map(|word| hex::encode(word.as_bytes())).collect::<Vec<_>>().join("00")
}

fn request(programs: &[Program], key: u64) -> Result<String> {
    let here = std::env::current_dir().unwrap_or_default();
    let mut line = format!("cmd=stride_spawn parent={key} nprog={}", programs.len());
    for (index, program) in programs.iter().enumerate() {
        ensure!(!program.command.is_empty(), Spawn, "the command is empty");
        let hint = |key| program.info.as_ref().and_then(|info| info.get(key));
        let argv = std::iter::once(&program.command).chain(&program.arguments);
        let argv = words(argv.map(OsString::as_os_str));
        line += &format!(" np{index}={} argv{index}={argv}", program.processes);
        let directory = hint("wdir").map_or(here.clone(), |wanted| here.join(wanted));
        let directory = Some(directory.into_os_string()).filter(|name| !name.is_empty());
        let host = ["host", "hosts", "add-host"].into_iter().find_map(hint).map(Into::into);
        let fields = [("wdir", directory), ("host", host), ("path", hint("path").map(Into::into))];
        for (name, value) in fields.iter().filter_map(|(name, value)| Some((name, value.as_ref()?)))
        {
            line += &format!(" {name}{index}={}", hex::encode(value.as_bytes()));
        }
        if let Some(variables) = hint("env") {
            line += &format!(" env{index}={}", words(variables.lines().map(OsStr::new)));
        }
    }
    let limit = LONGEST_REQUEST / 2;
    ensure!(
        line.len() <= LONGEST_REQUEST,
        Spawn,
        "the commands and their hints exceed {limit} bytes"
    );
    Ok(line)
}

/// Returns once every new process is in `MPI_Init`.
fn launch(request: &str) -> Result<()> {
    poll_until(|| Ok((!IS_ASKING.replace(true)).then_some(())))?;
    let answer = spawner::with_pmi(|pmi| pmi.tell(request))
        .and_then(|()| poll_until(|| spawner::with_pmi(Pmi::spawn_result)));
    IS_ASKING.set(false);
    let answer = answer?;
    let cause = answer.get("msg").and_then(|cause| hex::decode(cause).ok()).unwrap_or_default();
    match answer.succeeded() {
        true => Ok(()),
        false => Err(error!(Spawn, "{}", String::from_utf8_lossy(&cause))),
    }
}

/// Collective over a job that is starting. If it was spawned, it connects to its parents.
pub fn meet_parent(job: &Job) -> Result<()> {
    let Some(key) = job::parent_key() else { return Ok(()) };
    let everyone = Group::new((0..job.size as u32).map(Peer).collect());
    let parent = bridge::build(&gathering::of(Context::SELF, 1, everyone), 0, || {
        meet_other_root(key, false)
    })?;
    parent.errhandler.replace(Errhandler::fatal());
    parent.name.replace("MPI_COMM_PARENT".into());
    parent::set(parent);
    Ok(())
}
