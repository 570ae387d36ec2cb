//! The messages between the front end and an agent.

use crate::sys::network::Interfaces;
use crate::topology::Topology;
use crate::tree::command::Order;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::time::Duration;

/// What an agent prints first. Whatever a login script printed before it is skipped.
pub const GREETING: &str = "\0stride-agent ";

/// Bytes of one stream that may be on their way to mpirun's output before its rank must wait.
pub const OUTPUT_WINDOW: usize = 256 << 10;

/// The most bytes of input or output in one message.
pub const CHUNK: usize = 64 << 10;

/// A rank of one of mpirun's jobs. Job 0 is the command line's, and the others were spawned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct RankId {
    pub job: usize,
    pub rank: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Stream {
    Stdout,
    Stderr,
}

impl Stream {
    pub const BOTH: [Stream; 2] = [Stream::Stdout, Stream::Stderr];

    pub fn name(self) -> &'static str {
        ["stdout", "stderr"][self as usize]
    }
}

/// A name in the PMI store of a job.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Key {
    pub job: usize,
    pub name: String,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum ToAgent {
    /// An encoded message for a host below this agent, or for it and all below it.
    Relay {
        host: Option<usize>,
        #[serde(with = "serde_bytes")]
        message: Vec<u8>,
    },
    /// Start more agents, and relay for them.
    Start(Order),
    /// The answer to a [`ToFront::Fetch`].
    Value {
        key: Key,
        value: Option<String>,
    },
    /// Exchange heartbeats and give up after this much silence; `None` stops both.
    Watch(Option<Duration>),
    Launch(Launch),
    /// Kill the ranks of a job that could not be started in full.
    Cancel {
        job: usize,
    },
    /// The answer to a [`ToFront::Request`].
    Reply {
        rank: RankId,
        line: String,
    },
    /// All ranks of the job entered the barrier, and since the last one these keys were put anew.
    Release {
        job: usize,
        replaced: Vec<String>,
    },
    /// Standard input, empty at its end. The next comes after [`ToFront::InputTaken`].
    Input(#[serde(with = "serde_bytes")] Vec<u8>),
    /// This much of a stream has been written out.
    Credit {
        rank: RankId,
        stream: Stream,
        bytes: usize,
    },
    /// Signal the process group of one rank, or of all.
    Signal {
        rank: Option<RankId>,
        signal: i32,
    },
    /// Send the stack of every rank, each as a [`ToFront::Request`].
    Trace,
    /// Exit within `grace`. If the job failed, send `signal` first and kill what is left at the end.
    Stop {
        signal: Option<i32>,
        grace: Duration,
        /// In place of `grace`, on a host where a rank catches SIGTERM.
        handlers_grace: Option<Duration>,
    },
}

#[derive(Debug, Serialize, Deserialize)]
pub enum ToFront {
    /// From a host below this agent.
    Relayed {
        host: usize,
        message: Box<ToFront>,
    },
    /// What its parent says for an agent that did not start, died or fell silent.
    Lost {
        cause: String,
    },
    /// The first parent that has the value answers.
    Fetch(Key),
    Ready {
        pid: u32,
        topology: Topology,
    },
    Launched {
        job: usize,
        failure: Option<LaunchFailure>,
    },
    /// Empty at the stream's end.
    Output {
        rank: RankId,
        stream: Stream,
        #[serde(with = "serde_bytes")]
        data: Vec<u8>,
    },
    /// A PMI line that the agent cannot settle alone.
    Request {
        rank: RankId,
        line: String,
    },
    /// The last input was delivered; `more` says whether any rank still reads.
    InputTaken {
        more: bool,
    },
    Ended {
        rank: RankId,
        end: End,
        stage: Stage,
    },
    /// Somebody asked the agent itself to end.
    Interrupted {
        signal: i32,
    },
    /// The last message: no process of the job is left on this host or below it.
    Stopped,
}

/// One host's part of a job.
#[derive(Debug, Serialize, Deserialize)]
pub struct Launch {
    pub job: usize,
    pub kvs_name: String,
    pub universe_size: usize,
    /// The programs that this host runs, by their number in the job.
    pub programs: BTreeMap<usize, Executable>,
    pub ranks: Vec<RankLaunch>,
    pub interfaces: Option<Interfaces>,
    /// The inherited socket of a singleton, which is this job's only rank and already runs.
    pub singleton: Option<i32>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Executable {
    pub argv: Vec<OsString>,
    /// mpirun's own directory, which a host may lack.
    pub default_directory: OsString,
    /// A directory that the user asked for, which must exist.
    pub directory: Option<OsString>,
    /// Directories to search before PATH.
    pub path: Option<OsString>,
    pub environment: Vec<Variable>,
    /// Whether it is to load Stride whichever MPI it was built for.
    pub swap: bool,
    pub setup: Setup,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Setup {
    pub umask: Option<u32>,
    pub memory: Option<MemoryPolicy>,
    pub gpus_per_rank: Option<usize>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MemoryPolicy {
    /// Whether pages are spread over the nodes, and not only kept to them.
    pub interleaves: bool,
    pub nodes: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Variable {
    Set(OsString, OsString),
    /// Put the value in front of a colon-separated list.
    Prepend(OsString, OsString),
    Append(OsString, OsString),
    /// Remove the variable, or with `PREFIX*` several.
    Unset(OsString),
    /// Set the variable unless it is set.
    Default(OsString, OsString),
}

#[derive(Debug, Serialize, Deserialize)]
pub struct RankLaunch {
    pub rank: usize,
    pub program: usize,
    /// The kernel's numbers of the CPUs to bind to.
    pub cpus: Option<Vec<usize>>,
    pub reads_input: bool,
    pub environment: Vec<(String, String)>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct LaunchFailure {
    pub rank: usize,
    pub status: u8,
    pub cause: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum End {
    Exit(i32),
    Signal(i32),
    /// The process that called `MPI_Init` is gone, and the one that started it is not.
    Vanished,
}

/// How far a rank got with PMI.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Stage {
    Started,
    Initialized,
    Finalized,
}
