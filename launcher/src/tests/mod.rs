//! Tests that start no process: command lines and files go in, and placements come out.

mod command_lines;
mod files;
mod fuzz;
mod lines;
mod options;
mod peers;
mod placement;
mod programs;

use crate::Result;
use crate::options::{Environment, Options};
use crate::topology::Topology;
use std::ffi::OsString;

/// Two sockets of four cores.
const SMALL: &str = "pack:2 numa:1 l3:1 core:4 pu:1";

/// A machine, an environment and some files to try command lines on.
struct Bench {
    topology: Topology,
    environment: Environment,
    directory: tempfile::TempDir,
}

impl Bench {
    fn new(machine: &str) -> Bench {
        let (environment, directory) = (Environment::default(), tempfile::tempdir().unwrap());
        Bench { topology: Topology::synthetic(machine), environment, directory }
    }

    /// Writes a file, whose path then stands for `name` in command lines and variables.
    fn file(&self, name: &str, text: impl AsRef<[u8]>) -> &Bench {
        std::fs::write(self.directory.path().join(name), text).unwrap();
        self
    }

    fn set(&mut self, name: &str, value: &str) -> &mut Bench {
        self.environment.0.insert(name.into(), self.expand(value));
        self
    }

    fn expand(&self, word: &str) -> OsString {
        let path = self.directory.path().join(word);
        if path.is_file() { path.into() } else { word.into() }
    }

    fn options(&self, line: &str) -> Result<Options> {
        let words: Vec<_> = shlex::split(line).unwrap().iter().map(|it| self.expand(it)).collect();
        Options::parse(&words, &self.environment)
    }

    fn dry_run(&self, line: &str) -> Result<String> {
        crate::front::dry_run(&self.options(line)?, &self.environment, &self.topology)
    }

    /// `HOST:CORES` for each rank.
    fn places(&self, line: &str) -> Vec<String> {
        let text = self.dry_run(line).unwrap_or_else(|message| panic!("{line}: {message}"));
        let words = text.lines().map(|line| line.split(' ').collect::<Vec<_>>());
        words.map(|words| format!("{}:{}", words[3], words[7..].join(" "))).collect()
    }

    /// One side of [`Bench::places`], with spaces between the ranks.
    fn column(&self, line: &str, side: usize) -> String {
        let places = self.places(line);
        let cells = places.iter().map(|place| place.split(':').nth(side).unwrap());
        cells.collect::<Vec<_>>().join(" ")
    }

    fn hosts(&self, line: &str) -> String {
        self.column(line, 0)
    }

    fn cores(&self, line: &str) -> String {
        self.column(line, 1)
    }

    #[track_caller]
    fn refuses(&self, line: &str, words: &str) {
        let message = self.dry_run(line).expect_err(line);
        assert!(message.contains(words), "{line}: {message}");
    }
}
