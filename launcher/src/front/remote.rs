//! The commands that reach other hosts: a login such as ssh, or the scheduler's own tool.

use crate::Result;
use crate::hosts::{Host, scheduler, short_name};
use crate::options::{Environment, Launcher, Login, Options};
use crate::sys::random;
use crate::text;
use crate::tree::callback::{Callback, SECRET_VARIABLE};
use crate::tree::command::{Contact, Order, own_file};
use std::collections::HashMap;
use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// A node may first run the site's prologue.
const SCHEDULER_START_LIMIT: Duration = Duration::from_secs(60);

/// The variables that show a scheduler whose tool can start tasks.
const SIGNS: [(Launcher, &[&str]); 5] = [
    (Launcher::Slurm, &["SLURM_JOB_ID"]),
    (Launcher::Pbs, &["PBS_NODEFILE", "PBS_JOBCOOKIE"]),
    (Launcher::Lsf, &["LSB_JOBID"]),
    (Launcher::GridEngine, &["PE_HOSTFILE", "JOB_ID"]),
    (Launcher::Oar, &["OAR_JOB_ID"]),
];

/// An agent gets all that the job has on its node, and its death is for mpirun to act on.
const SRUN_FLAGS: &str = "--ntasks-per-node=1 --cpu-bind=none --mem-bind=none --mpi=none \
    --export=ALL --input=none --kill-on-bad-exit=0 --wait=0 --no-kill --quiet --job-name=mpirun";

/// srun would apply to the agents what these ask for the ranks.
const RANKS_OWN_VARIABLES: &str = "SLURM_CPUS_PER_TASK SRUN_CPUS_PER_TASK SLURM_TRES_PER_TASK \
    SLURM_GPUS_PER_TASK SLURM_NTASKS_PER_CORE SLURM_NTASKS_PER_SOCKET SLURM_NTASKS_PER_GPU \
    SLURM_NTASKS_PER_TRES SLURM_THREADS_PER_CORE SLURM_HINT SLURM_EXACT SLURM_EXCLUSIVE \
    SLURM_DISTRIBUTION SLURM_DIST_PLANESIZE SLURM_HOSTFILE SLURM_ARBITRARY_NODELIST \
    SLURM_GPU_BIND SLURM_TRES_BIND";

pub struct Remote {
    /// For the hosts of the allocation.
    launcher: Launcher,
    login: Login,
    /// By short name: a host's name in the allocation, and its first place in that list.
    allocated: HashMap<String, (String, usize)>,
    callback: Callback,
    mpirun: PathBuf,
    host_timeout: Duration,
    scheduler_timeout: Duration,
}

impl Remote {
    pub fn new(options: &Options, environment: &Environment) -> Result<Remote> {
        let login = options.login.clone();
        let is_inside = |tool: Launcher, signs: &[&str]| {
            signs.iter().all(|name| environment.get(name).is_some())
                && !login.excluded.contains(&tool)
                && find_program(tool.program()).is_some()
        };
        let around = SIGNS.iter().find(|(tool, signs)| is_inside(*tool, signs)).map(|it| it.0);
        // Who names a login command means it.
        let around = around.filter(|_| login.command.is_none() && login.program.is_none());
        let launcher = login.launcher.or(around).unwrap_or(Launcher::Ssh);
        let mut allocated = HashMap::new();
        if launcher.is_scheduler() {
            // It is not this job's concern if it is damaged and the hosts come from elsewhere.
            let entries = scheduler::allocation(environment).ok().flatten().unwrap_or_default();
            for (place, entry) in entries.into_iter().enumerate() {
                allocated
                    .entry(short_name(&entry.host.name))
                    .or_insert((entry.host.address, place));
            }
        }
        // pbsdsh passes no variables on, but PBS gives all of a job's tasks one secret.
        let cookie = environment.first_text(&["PBS_JOBCOOKIE"]);
        let (variable, secret) = match cookie.filter(|_| launcher == Launcher::Pbs) {
            Some(cookie) => ("PBS_JOBCOOKIE".into(), cookie.into()),
            None => (SECRET_VARIABLE.into(), hex::encode(random::<16>()?)),
        };
        let interfaces = login.interfaces.clone();
        let ports = if launcher.is_scheduler() { ports(environment)? } else { 0..=0 };
        Ok(Remote {
            launcher,
            login,
            allocated,
            callback: Callback { variable, secret, interfaces, ports },
            mpirun: match &options.login.prefix {
                Some(prefix) => prefix.join("bin/mpirun"),
                None => own_file()?,
            },
            host_timeout: options.host_timeout(),
            scheduler_timeout: options.host_timeout.unwrap_or(SCHEDULER_START_LIMIT),
        })
    }

    /// Whether every agent starts on this machine.
    pub fn is_forking(&self) -> bool {
        self.launcher == Launcher::Fork
    }

    pub fn launcher_for(&self, host: &Host) -> Launcher {
        let is_allocated = || {
            host.user.is_none()
                && host.port.is_none()
                && self.allocated.contains_key(&short_name(&host.name))
        };
        if self.is_forking() || host.is_local() {
            Launcher::Fork
        } else if self.login.launcher.is_some() || is_allocated() {
            self.launcher
        } else {
            Launcher::Ssh
        }
    }

    /// What to try after `failed`. Nothing takes the place of a launcher that the user chose.
    pub fn second_choice(&self, failed: Launcher) -> Launcher {
        if failed.is_scheduler() && self.login.launcher.is_none() { Launcher::Ssh } else { failed }
    }

    /// One srun starts all its hosts, and other commands one each.
    pub fn orders(&self, hosts: &[(usize, &Host, Launcher)]) -> Result<Vec<Order>> {
        let (together, alone): (Vec<_>, Vec<_>) =
            hosts.iter().partition(|(.., launcher)| *launcher == Launcher::Slurm);
        let groups = together.chunks(together.len().max(1)).chain(alone.chunks(1));
        groups.map(|group| self.order(group)).collect()
    }

    fn order(&self, group: &[&(usize, &Host, Launcher)]) -> Result<Order> {
        let &(_, host, launcher) = group[0];
        let in_allocation = |host: &Host| self.allocated.get(&short_name(&host.name));
        let name = |host| in_allocation(host).map_or(&host.address, |it| &it.0).clone();
        let hosts: Vec<_> = group.iter().map(|&&(index, host, _)| (index, name(host))).collect();
        let mut variables = Vec::new();
        let mut words = self.command(launcher)?;
        match launcher {
            Launcher::Fork => {}
            Launcher::Ssh | Launcher::Rsh | Launcher::Oar => {
                words.extend(self.login.arguments.iter().cloned());
                words.extend(host.port.iter().flat_map(|port| ["-p".into(), port.to_string()]));
                // A terminal would garble the link.
                words.extend(Path::new(&words[0]).ends_with("ssh").then(|| "-T".into()));
                let user = host.user.as_ref().map(|user| format!("{user}@")).unwrap_or_default();
                words.push(user + &host.address);
            }
            Launcher::Slurm => {
                let names: Vec<_> = hosts.iter().map(|(_, name)| name.as_str()).collect();
                words.extend(SRUN_FLAGS.split(' ').map(String::from));
                words.extend(["nodes", "ntasks"].map(|flag| format!("--{flag}={}", names.len())));
                words.push(format!("--nodelist={}", names.join(",")));
                words.extend(self.login.srun_arguments.iter().cloned());
                variables.extend(RANKS_OWN_VARIABLES.split(' ').map(|name| (name.into(), None)));
                // As a variable, since Slurm before 20.11 would refuse the flag.
                variables.push(("SLURM_OVERLAP".into(), Some("1".into())));
            }
            Launcher::Pbs => {
                let missing =
                    || format!("pbsdsh cannot reach {}: PBS_NODEFILE lacks it", host.name);
                let (_, place) = in_allocation(host).ok_or_else(missing)?;
                words.extend(["-n".into(), place.to_string(), "--".into()]);
            }
            Launcher::Lsf => words.extend(["-n".into(), name(host)]),
            Launcher::GridEngine => {
                words.extend(["-inherit".into(), "-nostdin".into(), "-V".into(), name(host)]);
            }
        }
        let mut words: Vec<OsString> = words.into_iter().map(Into::into).collect();
        words.extend(match launcher {
            Launcher::Fork => None,
            Launcher::Slurm | Launcher::Pbs => Some(self.mpirun.clone().into()),
            _ => Some(for_a_shell(&self.mpirun)?),
        });
        let (contact, start_limit) = match launcher {
            Launcher::Fork => (Contact::Local, self.host_timeout),
            Launcher::Ssh | Launcher::Rsh | Launcher::Oar => (Contact::Login, self.host_timeout),
            _ => (Contact::Callback(self.callback.clone()), self.scheduler_timeout),
        };
        let silence_limit = self.host_timeout;
        Ok(Order { hosts, words, variables, contact, start_limit, silence_limit })
    }

    /// The program has its full path, since an agent that runs it may have another PATH.
    /// Open MPI's `ssh -q : rsh` means the first of these commands that exists.
    fn command(&self, launcher: Launcher) -> Result<Vec<String>> {
        if launcher == Launcher::Fork {
            return Ok(Vec::new());
        }
        let login = self.login.command.as_deref().filter(|_| !launcher.is_scheduler());
        let value = self.login.program.as_deref().or(login).unwrap_or(launcher.program());
        let words = match value.contains('/') && Path::new(value).is_file() {
            true => vec![value.into()],
            false => shlex::split(value).unwrap_or_default(),
        };
        let choices = || words.split(|word| word == ":").filter(|choice| !choice.is_empty());
        let found = choices().find_map(|it| Some([&[find_program(&it[0])?], &it[1..]].concat()));
        let choice = found.or(choices().next().map(Vec::from));
        choice.ok_or_else(|| format!("{value:?} is not a command that reaches a host"))
    }
}

fn find_program(name: &str) -> Option<String> {
    let path = std::env::var_os("PATH").filter(|_| !name.contains('/')).unwrap_or_default();
    let file = std::env::split_paths(&path).map(|it| it.join(name)).find(|it| it.is_file())?;
    std::path::absolute(file).ok()?.into_os_string().into_string().ok()
}

fn for_a_shell(file: &Path) -> Result<OsString> {
    let quoted = shlex::bytes::try_quote(file.as_os_str().as_bytes());
    Ok(OsString::from_vec(quoted.map_err(|_| format!("{file:?} is not a file's name"))?.into()))
}

fn ports(environment: &Environment) -> Result<RangeInclusive<u16>> {
    let names = ["MPIEXEC_PORT_RANGE", "I_MPI_PORT_RANGE"];
    let Some((name, range)) =
        names.iter().find_map(|it| Some((it, environment.first_text(&[it])?)))
    else {
        return Ok(0..=0);
    };
    let parse = || {
        let (low, high) = range.split_once([':', '-']).ok_or("it must read like 40000:40099")?;
        let low = text::number(low, 0..=u16::MAX.into())?;
        Ok(low as u16..=text::number(high, low..=u16::MAX.into())? as u16)
    };
    parse().map_err(|cause: String| format!("{name}: {cause}"))
}
