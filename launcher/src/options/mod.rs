//! mpirun's command line, in the spellings of Open MPI 4 and 5 and of Hydra.

mod debugging;
mod flags;
mod launcher;
mod mca;
mod output;
mod parser;
mod peers;
mod pinning;

use crate::Result;
use crate::hosts::Entry;
use crate::placement::policy::Policy;
use crate::sys::network::Interfaces;
use crate::wire::{Setup, Variable};
pub use launcher::Launcher;
use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::time::Duration;

pub const HELP: &str = include_str!("help.txt");

/// Whose rules settle what the two families of launchers do differently.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Dialect {
    #[default]
    OpenMpi,
    Hydra,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Action {
    #[default]
    Run,
    DryRun,
    Help,
    Version,
    /// Ask the mpirun with this process id where its ranks are.
    Where(u32),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum OnDeadlock {
    #[default]
    End,
    Report,
    Off,
}

/// What the other ranks do when one fails.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum OnFailure {
    #[default]
    End,
    Continue,
}

/// Who reads mpirun's standard input.
#[derive(Clone, Debug, PartialEq)]
pub enum Readers {
    /// Ascending.
    Ranks(Vec<usize>),
    All,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Tag {
    /// `[1,RANK]<stdout>:`
    OpenMpi,
    /// `[RANK] `
    Hydra,
    Pattern(String),
}

#[derive(Clone, Debug, Default)]
pub struct Program {
    pub argv: Vec<OsString>,
    pub count: Option<usize>,
    pub hosts: Vec<Entry>,
    pub directory: Option<OsString>,
    pub path: Option<OsString>,
    pub exports: Vec<(OsString, OsString)>,
    /// From here on, what a program has in place of, or on top of, the job's.
    pub host_file: Option<PathBuf>,
    pub policy: Policy,
    pub export_all: Option<bool>,
    pub edits: Vec<Variable>,
    pub umask: Option<u32>,
}

#[derive(Clone, Debug, Default)]
pub struct Output {
    pub tag: Option<Tag>,
    /// Each stream also goes to a file under this directory.
    pub directory: Option<PathBuf>,
    /// By stream: the pattern of the file that it also goes to.
    pub files: [Option<String>; 2],
    pub has_timestamps: bool,
    pub files_only: bool,
    pub without_job_directory: bool,
    pub merge_stderr: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Login {
    /// The command that reaches another host, if not `ssh`.
    pub command: Option<String>,
    pub arguments: Vec<String>,
    /// How agents start, if the user chose.
    pub launcher: Option<Launcher>,
    /// The command of that launcher, if not its usual one.
    pub program: Option<String>,
    /// The schedulers whose tools are not to be used.
    pub excluded: Vec<Launcher>,
    pub srun_arguments: Vec<String>,
    /// Whether mpirun starts every agent itself.
    pub is_flat: bool,
    /// Where agents that a scheduler started may connect to their parents.
    pub interfaces: Option<Interfaces>,
    /// Where Stride MPI is installed on the other hosts.
    pub prefix: Option<PathBuf>,
    /// Whether mpirun was called by its full path, which makes its own prefix the default.
    pub implies_prefix: bool,
}

#[derive(Debug, Default)]
pub struct Options {
    pub action: Action,
    pub dialect: Dialect,
    pub programs: Vec<Program>,
    /// A list of hosts for all programs.
    pub hosts: Vec<Entry>,
    pub host_file: Option<PathBuf>,
    pub default_host_file: Option<PathBuf>,
    pub rankfile: Option<PathBuf>,
    pub no_local: bool,
    pub no_swap: bool,
    pub policy: Policy,
    /// Hydra's `-rankmap`: the number of each rank's host.
    pub rank_map: Vec<usize>,
    pub report_pid: Option<PathBuf>,
    pub report_bindings: bool,
    pub print_rank_map: bool,
    pub exports: Vec<(OsString, OsString)>,
    /// Whether other hosts get the whole environment; the dialect decides if nobody said.
    pub export_all: Option<bool>,
    pub directory: Option<OsString>,
    /// Changes to variables other than setting them.
    pub edits: Vec<Variable>,
    pub path: Option<OsString>,
    pub umask: Option<u32>,
    pub setup: Setup,
    /// The command that starts each program.
    pub exec_agent: Vec<OsString>,
    pub readers: Option<Readers>,
    pub output: Output,
    pub login: Login,
    pub interfaces: Option<Interfaces>,
    pub debugging: debugging::Debugging,
    pub on_deadlock: OnDeadlock,
    pub on_failure: OnFailure,
    /// Whether a rank that is outside MPI may exit with any status, which then does not count.
    pub ignores_statuses: bool,
    pub finalize_is_optional: bool,
    /// Whether a spawned rank's status stays out of mpirun's.
    pub spawned_jobs_are_separate: bool,
    pub timeout: Option<Duration>,
    /// The page that `--profile` writes.
    pub profile: Option<PathBuf>,
    pub host_timeout: Option<Duration>,
    /// How long ranks get between the signal that ends a job and SIGKILL.
    pub kill_delay: Option<Duration>,
    pub universe_size: Option<usize>,
    pub singleton: Option<i32>,
    pub warnings: Vec<String>,
}

impl Options {
    /// `words` starts with the name that mpirun was called by.
    pub fn parse(words: &[OsString], environment: &Environment) -> Result<Options> {
        parser::parse(words, environment)
    }

    /// How long a host may take to answer, at the start and at any time after.
    pub fn host_timeout(&self) -> Duration {
        self.host_timeout.unwrap_or(Duration::from_secs(20))
    }
}

/// mpirun's own environment.
#[derive(Debug, Default)]
pub struct Environment(pub BTreeMap<OsString, OsString>);

impl Environment {
    pub fn current() -> Environment {
        Environment(std::env::vars_os().collect())
    }

    /// The value of a variable that is set and not empty.
    pub fn get(&self, name: &str) -> Option<&OsString> {
        self.0.get(OsStr::new(name)).filter(|value| !value.is_empty())
    }

    pub fn first_text(&self, names: &[&str]) -> Option<&str> {
        names.iter().find_map(|name| self.get(name)?.to_str())
    }
}
