//! Running a command that starts agents. The front end words it, and any agent may run it.

use super::callback::{Callback, Listener};
use crate::Result;
use crate::link::Link;
use crate::sys::{children, explain, signals};
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::io;
use std::os::fd::AsFd;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

/// The argument that makes mpirun an agent.
pub const AGENT_FLAG: &str = "--agent";

/// How an agent and its parent talk.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Contact {
    /// The agent is its parent's child process, on pipes.
    Local,
    /// Through the standard input and output of a command such as ssh.
    Login,
    /// The agent connects to its parent.
    Callback(Callback),
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Order {
    /// Each with the name that its agent will give.
    pub hosts: Vec<(usize, String)>,
    /// The command up to mpirun's path. Empty for [`Contact::Local`].
    pub words: Vec<OsString>,
    /// The variables to set for the command, or with no value to remove.
    pub variables: Vec<(String, Option<String>)>,
    pub contact: Contact,
    pub start_limit: Duration,
    pub silence_limit: Duration,
}

pub struct Started {
    pub process: Process,
    pub link: Option<Link>,
    pub listener: Option<Listener>,
}

pub struct Process {
    child: Child,
    last_signal: i32,
}

impl Order {
    pub fn run(&self) -> Result<Started> {
        let mut command = match self.words.split_first() {
            None => {
                let mut command = Command::new(own_file()?);
                command.arg0("stride-agent").process_group(0);
                command
            }
            Some((program, arguments)) => {
                let mut command = Command::new(program);
                // Away from the terminal, Ctrl-C cannot cut the link, and a password prompt fails.
                // SAFETY: the closure makes one system call.
                unsafe { command.pre_exec(|| Ok(rustix::process::setsid().map(drop)?)) };
                command.args(arguments);
                command
            }
        };
        command.arg(AGENT_FLAG);
        for (name, value) in &self.variables {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        let listener = match &self.contact {
            Contact::Callback(callback) => Some(Listener::open(callback, &mut command)?),
            _ => None,
        };
        let program = command.get_program().to_owned();
        spawn(command, listener)
            .map_err(|error| format!("cannot run {}: {}", program.display(), explain(error)))
    }

    /// For a command that ended before its agent answered.
    pub fn failure(&self) -> String {
        let Some(program) = self.words.first() else { return "its agent did not start".into() };
        let need = match self.contact {
            Contact::Login => "be reachable without a password",
            _ => "be in the allocation, reach this one by TCP",
        };
        format!(
            "{} ended and started no agent\n  the host must {need}, and have mpirun at the same \
             path or under --prefix",
            program.display()
        )
    }
}

pub fn own_file() -> Result<std::path::PathBuf> {
    std::env::current_exe().map_err(|it| format!("cannot find mpirun's own file: {}", explain(it)))
}

fn spawn(mut command: Command, listener: Option<Listener>) -> io::Result<Started> {
    match listener {
        None => command.stdin(Stdio::piped()).stdout(Stdio::piped()),
        // Our own standard output may be a link.
        Some(_) => command.stdin(Stdio::null()).stdout(io::stderr().as_fd().try_clone_to_owned()?),
    };
    children::tether(&mut command);
    let mut child = command.spawn()?;
    let pipes = child.stdout.take().zip(child.stdin.take());
    let link = pipes.map(|(from, to)| Link::to_agent(from.into(), to.into())).transpose()?;
    // A scheduler's tool must get to end its tasks.
    let last_signal = if listener.is_some() { libc::SIGTERM } else { libc::SIGKILL };
    Ok(Started { process: Process { child, last_signal }, link, listener })
}

impl Process {
    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn has_exited(&mut self) -> bool {
        !matches!(self.child.try_wait(), Ok(None))
    }

    pub fn end(&mut self) {
        if !self.has_exited() {
            signals::send_to_group(self.child.id(), self.last_signal);
        }
    }
}
