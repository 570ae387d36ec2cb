//! A client of PMI-1, the line protocol of our mpirun, of Hydra and of `srun --mpi=pmi2`.

use crate::{Error, Result, ensure, error};
use rustix::event::{PollFd, PollFlags, Timespec};
use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};

/// The longest line that is accepted from a launcher.
const LINE_LIMIT: u64 = 32 << 20;
/// Hydra and Slurm take lines under 1,024 bytes, names included.
const VALUE_PIECE: usize = 700;
/// Our mpirun takes lines of 1 MiB.
const LONG_VALUE_PIECE: usize = 1_000_000;

pub struct Pmi {
    stream: BufReader<File>,
    store: String,
    piece: usize,
    /// The answer to a spawn, which comes whenever the new job has started.
    spawn_result: Option<Reply>,
    /// The round of mpirun's open question about deadlock, which it sends unasked.
    question: Option<u64>,
}

/// The `key=value` words of one line.
#[derive(Debug)]
pub struct Reply(String);

impl Reply {
    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.split_whitespace().find_map(|word| word.strip_prefix(key)?.strip_prefix('='))
    }

    pub fn succeeded(&self) -> bool {
        self.get("rc").is_none_or(|code| code == "0")
    }

    pub fn parse<T: std::str::FromStr>(&self, key: &str) -> Result<T> {
        let value = self.get(key).and_then(|text| text.parse().ok());
        value.ok_or_else(|| error!(Other, "the launcher's reply {:?} has no valid {key}", self.0))
    }
}

impl Pmi {
    pub fn new(socket: OwnedFd) -> Pmi {
        let stream = BufReader::new(socket.into());
        Pmi { stream, store: String::new(), piece: VALUE_PIECE, spawn_result: None, question: None }
    }

    /// Opens the conversation, and says whether the launcher accepted this process.
    pub fn greet(&mut self) -> Result<bool> {
        // Slurm needs exactly this field order.
        if !self.ask("cmd=init pmi_version=1 pmi_subversion=1")?.succeeded() {
            return Ok(false);
        }
        self.store = self.ask("cmd=get_my_kvsname")?.parse("kvsname")?;
        Ok(true)
    }

    pub fn allow_long_values(&mut self) {
        self.piece = LONG_VALUE_PIECE;
    }

    pub fn socket(&self) -> BorrowedFd<'_> {
        self.stream.get_ref().as_fd()
    }

    /// Sends a line without waiting for a reply.
    pub fn tell(&mut self, line: &str) -> Result<()> {
        let line = format!("{line}\n");
        let mut rest = line.as_bytes();
        while !rest.is_empty() {
            match rustix::net::send(self.socket(), rest, rustix::net::SendFlags::NOSIGNAL) {
                Ok(sent) => rest = &rest[sent..],
                Err(rustix::io::Errno::INTR) => {}
                Err(cause) => return Err(lost(cause)),
            }
        }
        Ok(())
    }

    pub fn reply(&mut self) -> Result<Reply> {
        loop {
            if let Some(reply) = self.read_line()? {
                return Ok(reply);
            }
        }
    }

    /// Does not wait for it. Other requests may be made while it is outstanding.
    pub fn spawn_result(&mut self) -> Result<Option<Reply>> {
        self.read_unasked()?;
        Ok(self.spawn_result.take())
    }

    /// Does not wait for one.
    pub fn question(&mut self) -> Result<&mut Option<u64>> {
        self.read_unasked()?;
        Ok(&mut self.question)
    }

    fn read_unasked(&mut self) -> Result<()> {
        loop {
            let mut socket = [PollFd::from_borrowed_fd(self.socket(), PollFlags::IN)];
            let has_news = rustix::event::poll(&mut socket, Some(&Timespec::default())) == Ok(1);
            if !has_news && self.stream.buffer().is_empty() {
                return Ok(());
            }
            self.read_line()?;
        }
    }

    fn read_line(&mut self) -> Result<Option<Reply>> {
        let reply = read_reply(&mut self.stream)?;
        match reply.get("cmd") {
            Some("stride_spawn_result") => self.spawn_result = Some(reply),
            Some("stride_question") => self.question = Some(reply.parse("round")?),
            _ => return Ok(Some(reply)),
        }
        Ok(None)
    }

    pub fn ask(&mut self, line: &str) -> Result<Reply> {
        self.tell(line)?;
        self.reply()
    }

    /// The answer to a request for a number, unless the launcher has none.
    pub fn ask_count(&mut self, request: &str, key: &str) -> Option<i32> {
        self.ask(request).ok()?.parse(key).ok().filter(|&number| number >= 0)
    }

    pub(super) fn put_bytes(&mut self, key: &str, value: &[u8]) -> Result<()> {
        let text = hex::encode(value) + ".";
        for (index, piece) in text.as_bytes().chunks(self.piece).enumerate() {
            let piece = String::from_utf8_lossy(piece);
            let line = format!("cmd=put kvsname={} key={key}.{index} value={piece}", self.store);
            ensure!(self.ask(&line)?.succeeded(), Other, "the launcher refused to store {key}");
        }
        Ok(())
    }

    pub(super) fn get_bytes(&mut self, key: &str) -> Result<Vec<u8>> {
        let mut text = String::new();
        for index in 0.. {
            text += &self.get_text(&format!("{key}.{index}"))?;
            if text.ends_with('.') {
                break;
            }
        }
        hex::decode(text.trim_end_matches('.'))
            .map_err(|cause| error!(Other, "the launcher's value of {key} is damaged: {cause}"))
    }

    /// Reads a value that the launcher itself provides.
    pub fn get_text(&mut self, key: &str) -> Result<String> {
        let reply = self.ask(&format!("cmd=get kvsname={} key={key}", self.store))?;
        ensure!(reply.succeeded(), Other, "the launcher has no value for {key}");
        reply.parse("value")
    }
}

fn read_reply(stream: &mut impl BufRead) -> Result<Reply> {
    let mut line = Vec::new();
    stream.take(LINE_LIMIT).read_until(b'\n', &mut line).map_err(lost)?;
    match line.pop() {
        Some(b'\n') => Ok(Reply(String::from_utf8_lossy(&line).into_owned())),
        _ if line.len() as u64 + 1 == LINE_LIMIT => Err(lost("it sent a line of over 32 MiB")),
        _ => Err(lost("it closed the connection")),
    }
}

fn lost(cause: impl std::fmt::Display) -> Error {
    error!(Other, "lost contact with the launcher: {cause}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_matched_whole() {
        let reply = read_reply(&mut &b"cmd=x rcx=1 value=a=b rc=0\n"[..]).unwrap();
        assert!(reply.succeeded());
        assert_eq!(reply.get("value"), Some("a=b"));
        assert_eq!(reply.get("val"), None);
    }

    #[test]
    fn an_endless_line_is_refused() {
        let error = read_reply(&mut BufReader::new(std::io::repeat(b'x'))).unwrap_err();
        assert!(error.message().contains("over 32 MiB"), "{error}");
    }

    #[test]
    fn random_bytes_are_a_reply_exactly_when_they_hold_a_line() {
        let mut random = fastrand::Rng::with_seed(2);
        for _ in 0..20_000 {
            let bytes: Vec<u8> =
                (0..random.usize(..30)).map(|_| b"rc=01 \n\xff\0"[random.usize(..9)]).collect();
            let reply = read_reply(&mut &bytes[..]);
            assert_eq!(reply.is_ok(), bytes.contains(&b'\n'));
            assert!(reply.ok().is_none_or(|reply| reply.get("rc").is_some() || reply.succeeded()));
        }
    }
}
