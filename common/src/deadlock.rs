//! What a rank tells mpirun about its waits.

use crate::site::{Site, Stack};
use serde::{Deserialize, Serialize};

#[derive(Debug, Serialize, Deserialize)]
pub enum Notice {
    Asleep(Snapshot),
    Awake,
    /// The rank is still in the sleep that it last told of. `threads` counts the program's own.
    Answer {
        round: u64,
        threads: usize,
    },
    Left(Traffic),
}

impl Notice {
    pub fn encode(&self) -> String {
        hex::encode(postcard::to_allocvec(self).expect("every part has a known length"))
    }

    pub fn decode(text: &str) -> Option<Notice> {
        postcard::from_bytes(&hex::decode(text).ok()?).ok()
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Snapshot {
    pub traffic: Traffic,
    /// One for each thread that sleeps.
    pub waits: Vec<Wait>,
    pub rest: Rest,
}

/// The records that a rank has exchanged since it started.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Traffic {
    pub job: u64,
    /// The jobs that it may have exchanged them with.
    pub known_jobs: Vec<u64>,
    pub sent: u64,
    pub received: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Wait {
    pub call: String,
    /// Known only under `--check`.
    pub site: Option<Site>,
    pub stack: Stack,
    pub needs: Vec<Need>,
    /// How many more needs there are.
    pub omitted: usize,
}

/// What else may explain a wait, the rank's own or another's. Each list is cut short.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Rest {
    /// Receives that have no message.
    pub posted: Vec<Need>,
    /// Messages that have no receive, each as the receive that would fit it.
    pub arrived: Vec<Need>,
    /// The locks that the rank holds.
    pub held: Vec<Need>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Need {
    pub kind: Kind,
    /// `None` is any, or unknown.
    pub peer: Option<Process>,
    /// `None` is any, or does not apply.
    pub tag: Option<i32>,
    pub scope: Scope,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Kind {
    Receive,
    Send,
    /// With its name, if it runs behind a request.
    Collective(Option<String>),
    /// A step of a window's synchronisation, or of a partitioned transfer.
    Step,
    Lock,
    Generalized,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Process {
    pub job: u64,
    pub world_rank: usize,
    /// In the scope of the need.
    pub rank: Option<usize>,
}

/// A communicator, a window or a file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scope {
    /// Equal on all its ranks.
    pub id: u64,
    /// Empty for one of the library's own, and for one that was freed.
    pub name: String,
}
