//! Runs mpirun in a directory of its own, under a time limit, and finds what it leaves behind.

use rustix::process::{Pid, Signal, kill_process};
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc;
use std::time::{Duration, Instant};

pub const MPIRUN: &str = env!("CARGO_BIN_EXE_mpirun");
const TIME_LIMIT: Duration = Duration::from_secs(60);

/// Like ssh, it has a shell read the command, in a fresh environment and another directory.
const STAND_IN_FOR_SSH: &str = r#"#!/bin/sh
host=$1; shift
case $host in
    down) echo "no route to $host" >&2; exit 255 ;;
    mute) sleep 600; exit ;;
esac
[ -z "$LOGGED_IN_TO" ] || [ ! -e "$SANDBOX/closed" ] || exit 255
echo "Welcome to $host"
cd / && exec env -i PATH="$PATH" SANDBOX="$SANDBOX" LOGGED_IN_TO="$host" \
    LOGGED_IN_FROM="$LOGGED_IN_TO" sh -c "$*"
"#;

pub struct Sandbox(tempfile::TempDir);

pub struct Running<'a> {
    sandbox: &'a Sandbox,
    child: Child,
    pub stdout: BufReader<ChildStdout>,
    _watchdog: mpsc::Sender<()>,
}

#[derive(Debug)]
pub struct Outcome {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

/// Runs `script` as every rank, to the end.
pub fn run(flags: &str, script: &str) -> Outcome {
    Sandbox::new().start(flags, script).finish()
}

impl Sandbox {
    pub fn new() -> Sandbox {
        let sandbox = Sandbox(tempfile::tempdir().unwrap());
        fs::write(sandbox.path("prelude.sh"), include_str!("prelude.sh")).unwrap();
        // A file that this process wrote may still be open in a sibling's fork, and so not run.
        fs::write(sandbox.path("login.txt"), STAND_IN_FOR_SSH).unwrap();
        let mut install = Command::new("install");
        assert!(
            install
                .args(["login.txt", "login"])
                .current_dir(&sandbox.0)
                .status()
                .unwrap()
                .success()
        );
        fs::set_permissions(&sandbox.0, fs::Permissions::from_mode(0o755)).unwrap();
        sandbox
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(&self.0).env_clear().env("PATH", std::env::var_os("PATH").unwrap());
        command.env("SANDBOX", self.0.path()).env("MPIRUN", MPIRUN);
        command.env("OMPI_MCA_plm_rsh_agent", self.path("login"));
        command
    }

    pub fn mpirun(&self, flags: &str, script: &str) -> Command {
        let mut command = self.command(MPIRUN);
        command.args(shlex::split(flags).unwrap());
        if !script.is_empty() {
            command.args(["bash", "-c", &format!(". \"$SANDBOX/prelude.sh\"; {script}")]);
        }
        command
    }

    pub fn start(&self, flags: &str, script: &str) -> Running<'_> {
        self.spawn(&mut self.mpirun(flags, script))
    }

    /// Runs a shell command that calls `$MPIRUN` itself.
    pub fn shell(&self, script: &str) -> Outcome {
        self.spawn(self.command("bash").args(["-c", script])).finish()
    }

    pub fn spawn(&self, command: &mut Command) -> Running<'_> {
        let stderr = fs::File::create(self.path("stderr")).unwrap();
        let command = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(stderr);
        let mut child = command.spawn().unwrap();
        let (watchdog, ended) = mpsc::channel();
        let directory = self.0.path().to_owned();
        std::thread::spawn(move || {
            if ended.recv_timeout(TIME_LIMIT) == Err(mpsc::RecvTimeoutError::Timeout) {
                kill_all_in(&directory);
            }
        });
        let stdout = BufReader::new(child.stdout.take().unwrap());
        Running { sandbox: self, child, stdout, _watchdog: watchdog }
    }

    pub fn processes(&self) -> Vec<i32> {
        processes_in(self.0.path())
    }
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        kill_all_in(self.0.path());
    }
}

/// The processes that descend from a sandbox's commands, known by a variable that they inherited.
fn processes_in(directory: &Path) -> Vec<i32> {
    let mark = format!("SANDBOX={}", directory.display());
    let pids = fs::read_dir("/proc").unwrap().flatten();
    let pids = pids.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    pids.filter(|pid| {
        let environment = fs::read(format!("/proc/{pid}/environ")).unwrap_or_default();
        environment.split(|&byte| byte == 0).any(|variable| variable == mark.as_bytes())
    })
    .collect()
}

fn kill_all_in(directory: &Path) {
    processes_in(directory).into_iter().for_each(|pid| send(pid, Signal::KILL));
}

pub fn send(pid: i32, signal: Signal) {
    // The process may have ended by itself.
    let _ = kill_process(Pid::from_raw(pid).unwrap(), signal);
}

/// Field `index` of /proc/PID/stat, counted from the state.
pub fn stat_field(pid: i32, index: usize) -> String {
    let stat = fs::read_to_string(format!("/proc/{pid}/stat")).unwrap();
    stat.rsplit_once(") ").unwrap().1.split(' ').nth(index).unwrap().into()
}

#[track_caller]
pub fn eventually(what: &str, condition: impl Fn() -> bool) {
    let deadline = Instant::now() + TIME_LIMIT / 3;
    while !condition() {
        assert!(Instant::now() < deadline, "it never happened that {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// Writes past the test runner's capture, so that a skip is seen.
pub fn skip(reason: &str) {
    std::io::stderr().write_all(format!("SKIPPED: {reason}\n").as_bytes()).unwrap();
}

impl Running<'_> {
    pub fn pid(&self) -> i32 {
        self.child.id() as i32
    }

    pub fn stdin(&mut self) -> ChildStdin {
        self.child.stdin.take().unwrap()
    }

    #[track_caller]
    pub fn line(&mut self) -> String {
        let mut line = String::new();
        self.stdout.read_line(&mut line).unwrap();
        line.strip_suffix('\n').unwrap_or_else(|| panic!("{}", self.sandbox.read("stderr"))).into()
    }

    /// Waits for the ranks' `ready`.
    #[track_caller]
    pub fn ready(mut self) -> Self {
        assert_eq!(self.line(), "ready");
        self
    }

    /// Waits for mpirun alone.
    pub fn wait(mut self) -> Outcome {
        drop(self.child.stdin.take());
        let mut stdout = String::new();
        self.stdout.read_to_string(&mut stdout).unwrap();
        let status = self.child.wait().unwrap().code();
        Outcome { status, stdout, stderr: self.sandbox.read("stderr") }
    }

    /// Also checks that no process is left.
    #[track_caller]
    pub fn finish(self) -> Outcome {
        let (sandbox, outcome) = (self.sandbox, self.wait());
        eventually("all processes ended", || sandbox.processes().is_empty());
        outcome
    }
}

impl Outcome {
    /// The sorted lines of a job that succeeded.
    #[track_caller]
    pub fn lines(&self) -> Vec<&str> {
        assert_eq!(self.status, Some(0), "{}", self.stderr);
        let mut lines: Vec<_> = self.stdout.lines().collect();
        lines.sort();
        lines
    }

    #[track_caller]
    pub fn failed(&self, status: i32, words: &str) -> &Outcome {
        assert!(self.status == Some(status) && self.stderr.contains(words), "{self:?}");
        self
    }
}
