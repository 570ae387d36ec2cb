//! The variables that ranks get.

use crate::options::{Dialect, Environment, Options, Program};
use crate::wire::Variable;
use std::ffi::OsStr;
use std::os::unix::{ffi::OsStrExt, fs::MetadataExt};
use std::path::{Path, PathBuf};
use stride_common::profile;

/// These reach other hosts without being asked for.
const ALWAYS_EXPORTED: [&str; 3] = ["STRIDE_", "UCX_", "OMPI_"];

/// These describe one host or one login, so they stay behind when all else is exported.
const NEVER_IMPLIED: [&str; 6] =
    ["HOSTNAME", "DISPLAY", "SSH_", "XDG_RUNTIME_DIR", "XDG_SESSION_", "SLURMD_NODENAME"];

/// What to change in an agent's environment for the ranks of `program`.
pub fn exports(
    program: &Program,
    agent_inherits: bool,
    options: &Options,
    environment: &Environment,
) -> Vec<Variable> {
    let set = |(name, value): (&OsStr, &OsStr)| Variable::Set(name.into(), value.into());
    let mut variables = Vec::new();
    if !agent_inherits {
        let all = options.export_all.unwrap_or(options.dialect == Dialect::Hydra);
        let implied = environment.0.iter().filter(|(name, _)| {
            let is_in =
                |list: &[&str]| list.iter().any(|it| name.as_bytes().starts_with(it.as_bytes()));
            is_in(&ALWAYS_EXPORTED) || all && !is_in(&NEVER_IMPLIED)
        });
        variables.extend(implied.map(|(name, value)| set((name, value))));
    }

    if let Some(prefix) = options.login.prefix.as_ref().filter(|_| !agent_inherits) {
        variables.push(Variable::Prepend("PATH".into(), prefix.join("bin").into()));
        variables.push(Variable::Prepend("LD_LIBRARY_PATH".into(), prefix.join("lib").into()));
    }
    let asked = options.exports.iter().chain(&program.exports);
    variables.extend(asked.map(|(name, value)| set((name, value))));
    variables
}

/// mpirun's directory as the user's shell names it, which is the name that other hosts share.
pub fn directory(environment: &Environment) -> PathBuf {
    let identity = |path: &Path| path.metadata().map(|it| (it.dev(), it.ino())).ok();
    let named = environment.get("PWD").map(PathBuf::from);
    let named = named.filter(|path| path.is_absolute() && identity(path) == identity(".".as_ref()));
    named.or_else(|| std::env::current_dir().ok()).unwrap_or_else(|| ".".into())
}

/// What the ranks of one job on one host are told.
pub struct HostFacts<'a> {
    pub job_name: &'a str,
    pub parent_key: Option<&'a str>,
    pub host_name: &'a str,
    pub size: usize,
    pub universe_size: usize,
    pub local_size: usize,
    /// How many ranks of other jobs run on the host.
    pub earlier_ranks: usize,
    pub is_profiled: bool,
    pub is_crowded: bool,
}

impl HostFacts<'_> {
    pub fn for_rank(
        &self,
        rank: usize,
        local_rank: usize,
        program: usize,
    ) -> Vec<(String, String)> {
        let numbers = [
            ("PMI_RANK", rank),
            ("PMI_SIZE", self.size),
            ("MPI_LOCALRANKID", local_rank),
            ("MPI_LOCALNRANKS", self.local_size),
            ("OMPI_COMM_WORLD_RANK", rank),
            ("OMPI_COMM_WORLD_SIZE", self.size),
            ("OMPI_COMM_WORLD_LOCAL_RANK", local_rank),
            ("OMPI_COMM_WORLD_LOCAL_SIZE", self.local_size),
            ("OMPI_COMM_WORLD_NODE_RANK", self.earlier_ranks + local_rank),
            ("OMPI_UNIVERSE_SIZE", self.universe_size),
            ("OMPI_MCA_orte_app_num", program),
        ];
        let texts = [("STRIDE_JOB_ID", self.job_name), ("STRIDE_JOB_HOST", self.host_name)];
        let texts = texts.into_iter().chain(self.is_crowded.then_some(("STRIDE_JOB_CROWDED", "1")));
        let texts = texts.chain(self.is_profiled.then_some((profile::VARIABLE, "1")));
        let texts = texts.chain(self.parent_key.map(|key| ("STRIDE_JOB_PARENT", key)));
        let numbers = numbers.into_iter().map(|(name, number)| (name.into(), number.to_string()));
        numbers.chain(texts.map(|(name, text)| (name.into(), text.into()))).collect()
    }
}
