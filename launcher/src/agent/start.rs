//! Starting a rank's process.

use super::{rank::Rank, setup};
use crate::sys::{children, explain};
use crate::wire::{Executable, LaunchFailure, RankId, RankLaunch, Variable};
use crate::{swap, text};
use rustix::fs::Access;
use rustix::io::FdFlags;
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{self, OptionalActions};
use rustix::thread::CpuSet;
use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::io;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::{ffi::OsStrExt, net::UnixStream, process::CommandExt};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use stride_common::sockets::AGENT_VARIABLE;

/// A shell's statuses for a program that is missing, and for one that cannot be run.
const NOT_FOUND: u8 = 127;
const NOT_RUNNABLE: u8 = 126;

/// Wrapper scripts redirect the low descriptors freely.
const LOWEST_PMI_FD: i32 = 20;

/// What a launcher around us told its own rank, and ours must not see.
const FOREIGN_PREFIXES: [&str; 3] = ["STRIDE_JOB_", "PMI_", "PMIX_"];

/// `is_first` says that this host has started no other rank of the program.
pub fn start(
    job: usize,
    launch: &RankLaunch,
    program: &Executable,
    is_first: bool,
    listener: &str,
) -> Result<Rank, LaunchFailure> {
    let failure = |status, cause| LaunchFailure { rank: launch.rank, status, cause };
    let mut environment = environment(program);
    environment.extend(launch.environment.iter().map(|(name, value)| (name.into(), value.into())));
    setup::choose_gpus(&program.setup, &mut environment).map_err(|cause| failure(1, cause))?;
    let directory = directory(program).map_err(|cause| failure(1, cause))?;
    if environment.contains_key(OsStr::new("PWD")) {
        environment.insert("PWD".into(), directory.clone().into());
    }
    let name = Path::new(&program.argv[0]);
    let file = find(program, &directory, environment.get(OsStr::new("PATH")))
        .ok_or_else(|| failure(NOT_FOUND, format!("the program {name:?} was not found")))?;

    let prefix = crate::installation().map_err(|cause| failure(1, cause))?;
    if program.swap {
        swap::enable(&mut environment, &prefix, &file);
    } else {
        swap::disable(&mut environment);
    }
    let escaping =
        (program.swap && is_first).then(|| swap::escaping_library(&environment, &prefix, &file));
    let warning = escaping.flatten().map(|library| {
        format!(
            "mpirun: warning: {} was not swapped, so {name:?} runs on another MPI\n",
            library.display()
        )
    });

    let mut command = Command::new(file);
    command.arg0(name).args(&program.argv[1..]).current_dir(directory);
    command.env_clear().envs(environment).process_group(0);
    setup::prepare(&program.setup, &mut command).map_err(|cause| failure(1, cause))?;
    spawn(command, RankId { job, rank: launch.rank }, launch, listener, warning).map_err(|error| {
        let hint = match error.kind() {
            io::ErrorKind::NotFound => " (the interpreter that it names is missing)",
            _ => "",
        };
        failure(NOT_RUNNABLE, format!("{name:?}: {}{hint}", explain(error)))
    })
}

fn environment(program: &Executable) -> BTreeMap<OsString, OsString> {
    let mut environment: BTreeMap<_, _> = std::env::vars_os().collect();
    for variable in &program.environment {
        match variable.clone() {
            Variable::Set(name, value) => drop(environment.insert(name, value)),
            Variable::Default(name, value) => drop(environment.entry(name).or_insert(value)),
            Variable::Unset(pattern) => {
                environment.retain(|name, _| !text::matches(&pattern, name))
            }
            Variable::Append(name, value) => {
                let list = environment.entry(name).or_default();
                list.extend(
                    (!list.is_empty()).then_some(OsStr::new(":")).into_iter().chain([&*value]),
                );
            }
            Variable::Prepend(name, mut value) => {
                if let Some(old) = environment.get(&name).filter(|old| !old.is_empty()) {
                    value.extend([OsStr::new(":"), old]);
                }
                environment.insert(name, value);
            }
        }
    }
    environment.retain(|name, _| {
        !FOREIGN_PREFIXES.iter().any(|prefix| name.as_bytes().starts_with(prefix.as_bytes()))
    });
    environment
}

fn directory(program: &Executable) -> Result<PathBuf, String> {
    let enterable = |path: &Path| rustix::fs::access(path.join("."), Access::EXEC_OK);
    let default = Path::new(&program.default_directory);
    match program.directory.as_ref().map(|asked| default.join(asked)) {
        Some(asked) => match enterable(&asked) {
            Ok(()) => Ok(asked),
            Err(error) => bail!("the working directory {asked:?}: {}", explain(error)),
        },
        None if enterable(default).is_ok() => Ok(default.into()),
        None => Ok(std::env::current_dir().unwrap_or_else(|_| "/".into())),
    }
}

/// Looks in `--path`, in PATH, in the rank's directory and in mpirun's, preferring what can run.
fn find(program: &Executable, directory: &Path, path: Option<&OsString>) -> Option<PathBuf> {
    let name = &program.argv[0];
    let is_bare = !name.as_bytes().contains(&b'/');
    let lists = program.path.iter().chain(path).filter(|_| is_bare);
    let files = lists
        .flat_map(std::env::split_paths)
        .chain([PathBuf::new(), PathBuf::from(&program.default_directory)])
        .map(|place| directory.join(place).join(name))
        .filter(|file| file.is_file());
    let mut files = files.peekable();
    let first = files.peek().cloned();
    files.find(|file| rustix::fs::access(file, Access::EXEC_OK).is_ok()).or(first)
}

fn spawn(
    mut command: Command,
    id: RankId,
    launch: &RankLaunch,
    listener: &str,
    warning: Option<String>,
) -> io::Result<Rank> {
    let (pmi, far_end) = UnixStream::pair()?;
    let far_end = rustix::io::fcntl_dupfd_cloexec(far_end, LOWEST_PMI_FD)?;
    let (stdout, ranks_stdout) = terminal().or_else(|_| pipe())?;
    let (stderr, ranks_stderr) = pipe()?;
    rustix::io::write(&ranks_stderr, warning.unwrap_or_default().as_bytes())?;
    command.env("PMI_FD", far_end.as_raw_fd().to_string());
    let inode = rustix::fs::fstat(&far_end)?.st_ino;
    command.env(AGENT_VARIABLE, format!("{listener}:{}:{inode}", id.job));
    command.stdin(if launch.reads_input { Stdio::piped() } else { Stdio::null() });
    command.stdout(ranks_stdout).stderr(ranks_stderr);

    let affinity = launch.cpus.as_ref().map(|cpus| {
        let mut set = CpuSet::new();
        cpus.iter().for_each(|&cpu| set.set(cpu));
        set
    });
    let prepare = move || {
        if let Some(affinity) = &affinity {
            rustix::thread::sched_setaffinity(None, affinity)?;
        }
        Ok(rustix::io::fcntl_setfd(&far_end, FdFlags::empty())?)
    };
    // SAFETY: the closure makes only system calls, and does not allocate.
    unsafe { command.pre_exec(prepare) };
    children::tether(&mut command);
    let mut child = command.spawn()?;
    let mut rank = Rank::new(id, launch.program, pmi)?;
    rank.attach(child.id(), child.stdin.take().map(OwnedFd::from), [stdout, stderr])?;
    Ok(rank)
}

fn pipe() -> io::Result<(OwnedFd, OwnedFd)> {
    io::pipe().map(|(reader, writer)| (reader.into(), writer.into()))
}

/// A terminal that passes bytes unchanged. On one, language run-times flush every line.
fn terminal() -> io::Result<(OwnedFd, OwnedFd)> {
    let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
    let ours = pty::openpt(flags)?;
    pty::unlockpt(&ours)?;
    let theirs = pty::ioctl_tiocgptpeer(&ours, flags)?;
    let mut modes = termios::tcgetattr(&theirs)?;
    modes.make_raw();
    termios::tcsetattr(&theirs, OptionalActions::Now, &modes)?;
    Ok((ours, theirs))
}
