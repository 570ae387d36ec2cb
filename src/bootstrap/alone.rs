//! A job of one, which no launcher started.

use crate::bootstrap::interface::{Bootstrap, Names};
use crate::{Result, error};
use rustix::process::Pid;
use std::collections::BTreeMap;

#[derive(Default)]
pub struct Alone(BTreeMap<String, Vec<u8>>);

impl Bootstrap for Alone {
    fn put(&mut self, key: &str, value: &[u8]) -> Result<()> {
        self.0.insert(key.into(), value.into());
        Ok(())
    }

    fn barrier(&mut self) -> Result<()> {
        Ok(())
    }

    fn get(&mut self, _owner: usize, key: &str) -> Result<Vec<u8>> {
        self.0.get(key).cloned().ok_or_else(|| error!(Intern, "{key} was never stored"))
    }

    fn appnum(&mut self) -> Option<i32> {
        Some(0)
    }

    fn universe_size(&mut self) -> Option<i32> {
        std::thread::available_parallelism().ok()?.get().try_into().ok()
    }

    fn names(&mut self) -> Option<&mut dyn Names> {
        None
    }

    fn ancestor(&self) -> Option<Pid> {
        None
    }

    fn abort(&mut self, _status: i32) {}

    fn finalize(&mut self) -> Result<()> {
        Ok(())
    }
}
