//! The thread that writes the job's output, so that a slow reader never stalls the front end.

use super::lines::{Origin, Piece};
use crate::sys::{explain, poller::Poller};
use crate::wire::Stream;
use rustix::event::{EventfdFlags, eventfd};
use rustix::io::Errno;
use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};

pub enum Target {
    Own(Stream),
    /// A piece with no text closes the file.
    File(PathBuf),
}

pub struct Receipt {
    pub origin: Origin,
    pub consumed: usize,
    pub failure: Option<Failure>,
}

pub struct Failure {
    pub reader_is_gone: bool,
    pub message: String,
}

pub struct Writer {
    orders: mpsc::Sender<(Target, Piece)>,
    receipts: mpsc::Receiver<Receipt>,
    /// Readable when there are receipts.
    bell: Arc<OwnedFd>,
}

impl Writer {
    pub fn start() -> io::Result<Writer> {
        let bell = Arc::new(eventfd(0, EventfdFlags::CLOEXEC | EventfdFlags::NONBLOCK)?);
        let (orders, inbox) = mpsc::channel::<(Target, Piece)>();
        let (outbox, receipts) = mpsc::channel();
        let writer = Writer { orders, receipts, bell: bell.clone() };
        std::thread::Builder::new().spawn(move || {
            let mut files = HashMap::new();
            for (target, Piece { origin, text, consumed }) in inbox {
                let (result, name) = match &target {
                    Target::Own(Stream::Stdout) => {
                        (write_all(io::stdout(), &text), "stdout".as_ref())
                    }
                    Target::Own(Stream::Stderr) => {
                        (write_all(io::stderr(), &text), "stderr".as_ref())
                    }
                    Target::File(path) => (append(&mut files, path, &text), path.as_path()),
                };
                let failure = result.err().map(|error| Failure {
                    reader_is_gone: error.kind() == io::ErrorKind::BrokenPipe,
                    message: format!("cannot write to {}: {}", name.display(), explain(error)),
                });
                // Both fail only when the front end no longer listens.
                let _ = outbox.send(Receipt { origin, consumed, failure });
                let _ = rustix::io::write(&bell, &1u64.to_ne_bytes());
            }
        })?;
        Ok(writer)
    }

    pub fn write(&self, target: Target, piece: Piece) {
        self.orders.send((target, piece)).expect("the thread runs as long as its channel is open");
    }

    pub fn receipts(&self) -> Vec<Receipt> {
        let _ = rustix::io::read(&self.bell, &mut [0; 8]);
        self.receipts.try_iter().collect()
    }
}

impl AsFd for Writer {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.bell.as_fd()
    }
}

/// Also copes with a descriptor that another process made non-blocking.
fn write_all(sink: impl AsFd, mut text: &[u8]) -> io::Result<()> {
    while !text.is_empty() {
        match rustix::io::write(&sink, text) {
            Ok(count) => text = &text[count..],
            Err(Errno::AGAIN | Errno::INTR) => {
                let mut poller = Poller::new();
                poller.writable(&sink, ());
                poller.wait();
            }
            Err(error) => return Err(error.into()),
        }
    }
    Ok(())
}

fn append(files: &mut HashMap<PathBuf, File>, path: &Path, text: &[u8]) -> io::Result<()> {
    let mut file = match files.remove(path) {
        Some(file) => file,
        None => {
            path.parent().map(fs::create_dir_all).transpose()?;
            File::create(path)?
        }
    };
    let written = file.write_all(text);
    if !text.is_empty() {
        files.insert(path.into(), file);
    }
    written
}
