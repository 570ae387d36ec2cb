//! An agent as the front end sees it: the command that started it, and the link to it.

use crate::Result;
use crate::agent::FLAG;
use crate::hosts::Host;
use crate::link::Link;
use crate::options::Login;
use crate::sys::{children, explain, signals};
use crate::topology::Topology;
use crate::wire::ToAgent;
use std::ffi::OsString;
use std::io;
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};

pub struct Remote {
    /// `None` once the agent is gone.
    pub link: Option<Link>,
    /// The agent's process number and topology, once it has answered.
    pub identity: Option<(u32, Topology)>,
    /// The login command's name; `None` if the agent is our own child.
    pub login: Option<String>,
    /// Whether the agent said that it has cleaned up.
    pub stopped: bool,
    child: Child,
}

impl Remote {
    pub fn start(host: &Host, login: &Login) -> Result<Remote> {
        let mpirun = std::env::current_exe()
            .map_err(|error| format!("cannot find mpirun's own file: {}", explain(error)))?;
        let is_local = login.is_skipped || host.is_local();
        let mut command = if is_local {
            let mut command = Command::new(&mpirun);
            command.arg0("stride-agent").process_group(0);
            command
        } else {
            login_command(host, login, &mpirun)?
        };
        command.arg(FLAG).stdin(Stdio::piped()).stdout(Stdio::piped());
        children::tether(&mut command);
        let name = command.get_program().display().to_string();
        Remote::spawn(command, (!is_local).then(|| name.clone())).map_err(|error| {
            format!("cannot run {name} to start an agent on host {}: {}", host.name, explain(error))
        })
    }

    fn spawn(mut command: Command, login: Option<String>) -> io::Result<Remote> {
        let mut child = command.spawn()?;
        let (output, input) = child.stdout.take().zip(child.stdin.take()).expect("both are piped");
        let link = Some(Link::to_agent(output.into(), input.into())?);
        Ok(Remote { link, identity: None, login, stopped: false, child })
    }

    pub fn send(&mut self, message: &ToAgent) {
        self.link.iter_mut().for_each(|link| link.send(message));
    }

    pub fn has_exited(&mut self) -> bool {
        !matches!(self.child.try_wait(), Ok(None))
    }

    /// Closes the link, which tells the agent to clean up, and ends the command that started it.
    pub fn abandon(&mut self) -> Option<ExitStatus> {
        self.link = None;
        if !self.has_exited() {
            signals::send_to_group(self.child.id(), libc::SIGKILL);
        }
        self.child.wait().ok()
    }
}

/// `AGENT [ARGUMENTS] HOST MPIRUN`
fn login_command(host: &Host, login: &Login, mpirun: &Path) -> Result<Command> {
    let words = login_words(login.command.as_deref().unwrap_or("ssh"))?;
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).args(&login.arguments);
    if let Some(port) = host.port {
        command.arg("-p").arg(port.to_string());
    }
    if Path::new(&words[0]).ends_with("ssh") {
        // A terminal would garble the link.
        command.arg("-T");
    }
    let user = host.user.as_ref().map(|user| format!("{user}@")).unwrap_or_default();
    let mpirun = login.prefix.as_ref().map_or(mpirun.into(), |prefix| prefix.join("bin/mpirun"));
    let quoted = shlex::bytes::try_quote(mpirun.as_os_str().as_bytes());
    let quoted = quoted.map_err(|_| format!("{mpirun:?} is not a file's name"))?;
    command.arg(user + &host.address).arg(OsString::from_vec(quoted.into()));
    // Away from the terminal, Ctrl-C cannot cut the link, and a password prompt fails at once.
    // SAFETY: the closure makes one system call.
    unsafe { command.pre_exec(|| Ok(rustix::process::setsid().map(drop)?)) };
    Ok(command)
}

/// Open MPI's `ssh -q : rsh` means the first of these commands that exists.
fn login_words(value: &str) -> Result<Vec<String>> {
    if value.contains('/') && Path::new(value).is_file() {
        return Ok(vec![value.into()]);
    }
    let words = shlex::split(value).unwrap_or_default();
    let choices = || words.split(|word| word == ":").filter(|choice| !choice.is_empty());
    let path = std::env::var_os("PATH").unwrap_or_default();
    let exists = |it: &&[String]| std::env::split_paths(&path).any(|d| d.join(&it[0]).is_file());
    let choice = choices().find(exists).or(choices().next());
    choice.map(Vec::from).ok_or_else(|| format!("{value:?} is not a command that reaches a host"))
}
