//! The variables that ranks get.

use crate::options::{Dialect, Environment, Options, Program};
use crate::wire::Variable;
use std::ffi::OsStr;
use std::os::unix::{ffi::OsStrExt, fs::MetadataExt};
use std::path::{Path, PathBuf};
use stride_common::profile;

/// These reach other hosts without being asked for.
const ALWAYS_EXPORTED: &[&str] =
    &["STRIDE_", "UCX_", "UCG_", "OMPI_", "I_MPI_CBWR", "SHMEM_", "SMA_"];

/// These describe one host, login or task, so they stay behind when all else is exported.
const NEVER_IMPLIED: &[&str] = &[
    "HOSTNAME",
    "DISPLAY",
    "SSH_",
    "XDG_RUNTIME_DIR",
    "XDG_SESSION_",
    "KRB5CCNAME",
    "SLURMD_NODENAME",
    "SLURM_NODEID",
    "SLURM_PROCID",
    "SLURM_LOCALID",
    "SLURM_GTIDS",
    "SLURM_TASK_PID",
    "SLURM_TOPOLOGY_ADDR",
    "PBS_NODENUM",
    "PBS_TASKNUM",
    "PBS_VNODENUM",
];

/// A scheduler sets these for each host, and there its values hold.
const SET_BY_SCHEDULERS: &[&str] = &[
    "SLURM_",
    "PBS_",
    "LSB_",
    "SGE_",
    "TMPDIR",
    "CUDA_VISIBLE_DEVICES",
    "ROCR_VISIBLE_DEVICES",
    "GPU_DEVICE_ORDINAL",
    "ZE_AFFINITY_MASK",
];

/// One of these is set in a batch job.
const SIGNS_OF_SCHEDULERS: &[&str] = &[
    "SLURM_JOB_ID",
    "SLURM_JOB_NODELIST",
    "SLURM_NODELIST",
    "PBS_NODEFILE",
    "LSB_DJOB_HOSTFILE",
    "LSB_MCPU_HOSTS",
    "LSB_HOSTS",
    "PE_HOSTFILE",
    "CCS_ALLOC_FILE",
    "CCS_HOST_FILE",
    "COBALT_NODEFILE",
    "OAR_NODEFILE",
    "OAR_NODE_FILE",
];

fn starts_with_any(name: &OsStr, list: &[&str]) -> bool {
    list.iter().any(|start| name.as_bytes().starts_with(start.as_bytes()))
}

/// What to change in an agent's environment for the ranks of `program`.
pub fn exports(
    program: &Program,
    agent_inherits: bool,
    is_hydras_form: bool,
    options: &Options,
    environment: &Environment,
) -> Vec<Variable> {
    let set = |(name, value): (&OsStr, &OsStr)| Variable::Set(name.into(), value.into());
    let mut variables = Vec::new();
    if !agent_inherits {
        let is_batch_job = environment.first_text(SIGNS_OF_SCHEDULERS).is_some();
        let is_intels =
            environment.0.keys().any(|name| starts_with_any(name, &["I_MPI_", "HYDRA_"]));
        let is_usual =
            is_batch_job || is_intels || is_hydras_form || options.dialect == Dialect::Hydra;
        let all = program.export_all.or(options.export_all).unwrap_or(is_usual);
        for (name, value) in &environment.0 {
            if all
                && is_batch_job
                && starts_with_any(name, SET_BY_SCHEDULERS)
                && !starts_with_any(name, NEVER_IMPLIED)
            {
                variables.push(Variable::Default(name.clone(), value.clone()));
            } else if starts_with_any(name, ALWAYS_EXPORTED)
                || all && !starts_with_any(name, NEVER_IMPLIED)
            {
                variables.push(set((name, value)));
            }
        }
    }
    let edits = options.edits.iter().chain(&program.edits).cloned();
    let (removals, additions): (Vec<_>, Vec<_>) =
        edits.partition(|it| matches!(it, Variable::Unset(_)));
    variables.extend(removals);
    if let Some(prefix) = options.login.prefix.as_ref().filter(|_| !agent_inherits) {
        variables.push(Variable::Prepend("PATH".into(), prefix.join("bin").into()));
        variables.push(Variable::Prepend("LD_LIBRARY_PATH".into(), prefix.join("lib").into()));
    }
    let asked = options.exports.iter().chain(&program.exports);
    variables.extend(asked.map(|(name, value)| set((name, value))));
    variables.extend(additions);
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
