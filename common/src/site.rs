//! Where in the program an MPI call was made.

use serde::{Deserialize, Serialize};
use std::fmt::{self, Display};
use std::process::Command;

/// An MPI call in the program. Displaying it runs `addr2line`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Site {
    pub call: String,
    pub address: Option<CodeAddress>,
    /// The addresses of its callers, which mean something only in the process that made the call.
    #[serde(skip)]
    pub stack: Vec<usize>,
}

/// From the innermost frame outwards.
pub type Stack = Vec<CodeAddress>;

#[derive(Clone, Debug, Hash, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct CodeAddress {
    /// Empty for an address that lies in no file.
    pub file: String,
    /// What the linker marked the file with, if anything.
    pub build_id: Vec<u8>,
    pub offset: usize,
}

impl Display for Site {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Some(address) = &self.address else { return write!(out, "{}", self.call) };
        match address.source_line() {
            Some(line) => write!(out, "{} at {line}", self.call),
            None => write!(out, "{} at {}+{:#x}", self.call, address.file, address.offset),
        }
    }
}

pub fn base_name(path: &str) -> &str {
    path.rsplit_once('/').map_or(path, |(_, name)| name)
}

impl CodeAddress {
    /// The bindings of other languages are libraries of their own.
    pub fn is_in_mpi(&self) -> bool {
        ["libmpi", "liboshmem"].iter().any(|name| base_name(&self.file).starts_with(name))
    }

    fn source_line(&self) -> Option<String> {
        let arguments = [format!("--exe={}", self.file), format!("{:#x}", self.offset)];
        let output = Command::new("addr2line").args(arguments).output().ok()?;
        let text = String::from_utf8_lossy(&output.stdout);
        let line = text.lines().next()?.split(" (discriminator").next()?;
        let number: u32 = line.rsplit_once(':')?.1.parse().ok()?;
        (number > 0).then(|| line.into())
    }
}
