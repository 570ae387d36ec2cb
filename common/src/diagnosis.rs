//! What ranks and agents tell mpirun about where in the program something happened.

use crate::site::Stack;
use serde::{Deserialize, Serialize};

/// What precedes an encoded [`Report`] in a PMI line.
pub const PREFIX: &str = "cmd=stride_report data=";
/// A stack is cut off after so many frames, from the innermost.
pub const MOST_FRAMES: usize = 64;

/// A signal handler must not allocate, so it has a form of its own for the stack.
#[derive(Debug, Serialize, Deserialize)]
pub enum Report<S = Stack> {
    /// The process has joined the job.
    Started {
        pid: u32,
        program: String,
    },
    /// It has crashed, or ends the job for an error or by `MPI_Abort`.
    Dying {
        by_mpi_abort: bool,
        stack: S,
    },
    /// From the agent: where the main thread is, or why that is not known.
    Traced(Result<S, String>),
    /// The rank waits for `cmd=stride_verdict stop=true|false`.
    Found(Finding),
    Warned(String),
    /// Why it is about to end the job.
    Failed(String),
}

impl Report {
    pub fn line(&self) -> String {
        let bytes = postcard::to_allocvec(self).expect("every part has a known length");
        format!("{PREFIX}{}", hex::encode(bytes))
    }

    pub fn decode(text: &str) -> Option<Report> {
        postcard::from_bytes(&hex::decode(text).ok()?).ok()
    }
}

/// What `--check` found.
#[derive(Debug, Serialize, Deserialize)]
pub struct Finding {
    pub mistake: Mistake,
    pub text: String,
    /// Of the calls that have a part in it. The first is the one to show.
    pub stacks: Vec<Stack>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Mistake {
    Signature,
    Collective,
    ChangedBuffer,
    Argument,
    Request,
    Leak,
}

impl Mistake {
    /// With the names that a file of suppressions uses.
    pub const ALL: [(Mistake, &str); 6] = [
        (Mistake::Signature, "signature"),
        (Mistake::Collective, "collective"),
        (Mistake::ChangedBuffer, "changed-buffer"),
        (Mistake::Argument, "argument"),
        (Mistake::Request, "request"),
        (Mistake::Leak, "leak"),
    ];

    pub fn name(self) -> &'static str {
        Mistake::ALL[self as usize].1
    }

    /// MPI allows a leak.
    pub fn is_error(self) -> bool {
        self != Mistake::Leak
    }

    pub fn severity(self) -> &'static str {
        if self.is_error() { "error" } else { "warning" }
    }
}
