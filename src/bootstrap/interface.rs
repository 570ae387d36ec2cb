//! What the engine needs of whoever started it.

use crate::Result;
use crate::bootstrap::pmi::Pmi;
use rustix::process::Pid;

pub trait Bootstrap {
    /// Stores bytes for the job's other ranks, who see them after the next barrier.
    fn put(&mut self, key: &str, value: &[u8]) -> Result<()>;

    fn barrier(&mut self) -> Result<()>;

    /// Reads what rank `owner` has put. No two ranks may use one key.
    fn get(&mut self, owner: usize, key: &str) -> Result<Vec<u8>>;

    /// The index of this rank's program on the launcher's command line, or in its spawn call.
    fn appnum(&mut self) -> Option<i32>;

    /// How many processes the hosts have room for.
    fn universe_size(&mut self) -> Option<i32>;

    /// The launcher's name service, if it has one.
    fn names(&mut self) -> Option<&mut dyn Names>;

    /// The process from which all of this node's ranks descend.
    fn ancestor(&self) -> Option<Pid>;

    /// Asks for the end of the job. If the launcher is gone, exiting is all that is left to do.
    fn abort(&mut self, status: i32);

    /// Tells the launcher that this rank may now exit.
    fn finalize(&mut self) -> Result<()>;

    /// The connection on which our mpirun takes its further requests.
    fn as_pmi(&mut self) -> Option<&mut Pmi> {
        None
    }
}

pub trait Names {
    /// Says whether the name was free.
    fn publish(&mut self, name: &str, value: &[u8]) -> Result<bool>;

    fn lookup(&mut self, name: &str) -> Result<Option<Vec<u8>>>;

    fn unpublish(&mut self, name: &str) -> Result<()>;
}

impl Bootstrap for Pmi {
    fn put(&mut self, key: &str, value: &[u8]) -> Result<()> {
        self.put_bytes(key, value)
    }

    fn barrier(&mut self) -> Result<()> {
        self.ask("cmd=barrier_in").map(drop)
    }

    fn get(&mut self, _owner: usize, key: &str) -> Result<Vec<u8>> {
        self.get_bytes(key)
    }

    fn appnum(&mut self) -> Option<i32> {
        self.ask_count("cmd=get_appnum", "appnum")
    }

    fn universe_size(&mut self) -> Option<i32> {
        self.ask_count("cmd=get_universe_size", "size")
    }

    fn names(&mut self) -> Option<&mut dyn Names> {
        Some(self)
    }

    fn ancestor(&self) -> Option<Pid> {
        Pid::from_raw(stride_common::sockets::peer(self.socket())?.pid)
    }

    fn abort(&mut self, status: i32) {
        let _ = self.tell(&format!("cmd=abort exitcode={status}"));
    }

    fn finalize(&mut self) -> Result<()> {
        self.ask("cmd=finalize").map(drop)
    }

    fn as_pmi(&mut self) -> Option<&mut Pmi> {
        Some(self)
    }
}

/// Hex keeps blanks and line ends out of the launcher's lines.
impl Names for Pmi {
    fn publish(&mut self, name: &str, value: &[u8]) -> Result<bool> {
        let (name, value) = (hex::encode(name), hex::encode(value));
        Ok(self.ask(&format!("cmd=publish_name service={name} port={value}"))?.succeeded())
    }

    fn lookup(&mut self, name: &str) -> Result<Option<Vec<u8>>> {
        let reply = self.ask(&format!("cmd=lookup_name service={}", hex::encode(name)))?;
        Ok(reply.get("port").filter(|_| reply.succeeded()).and_then(|port| hex::decode(port).ok()))
    }

    fn unpublish(&mut self, name: &str) -> Result<()> {
        self.ask(&format!("cmd=unpublish_name service={}", hex::encode(name))).map(drop)
    }
}
