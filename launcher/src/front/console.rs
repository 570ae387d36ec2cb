//! Where the ranks' output and mpirun's own messages go.

use super::labels::Label;
use super::lines::{Merger, Piece};
use super::writer::{Receipt, Target, Writer};
use crate::options::Output;
use crate::sys::poller::Poller;
use crate::wire::{OUTPUT_WINDOW, RankId, Stream};
use std::collections::BTreeMap;
use std::io;
use std::os::fd::AsFd;
use std::path::PathBuf;
use std::time::Instant;

pub struct Console {
    settings: Output,
    writer: Writer,
    /// By stream. Only the first is used when both streams lead to one file or terminal.
    mergers: [Merger; 2],
    /// For the files of a pattern, which ranks may share, while they hold an unfinished line.
    files: BTreeMap<PathBuf, Merger>,
    start: Instant,
    is_one_file: bool,
    unwritten_pieces: usize,
    unwritten_bytes: usize,
}

impl Console {
    pub fn new(settings: Output) -> io::Result<Console> {
        let identity = |fd| rustix::fs::fstat(fd).map(|stat| (stat.st_dev, stat.st_ino));
        Ok(Console {
            settings,
            writer: Writer::start()?,
            mergers: Default::default(),
            files: BTreeMap::new(),
            start: Instant::now(),
            is_one_file: identity(io::stdout().as_fd()) == identity(io::stderr().as_fd()),
            unwritten_pieces: 0,
            unwritten_bytes: 0,
        })
    }

    /// Takes more of a rank's stream; no data means its end.
    pub fn accept(
        &mut self,
        id: RankId,
        host: (usize, &str),
        job_size: usize,
        stream: Stream,
        data: Vec<u8>,
    ) {
        let (origin, job, rank, name) = (Some((id, stream)), id.job + 1, id.rank, stream.name());
        if let Some(mut path) = self.settings.directory.clone() {
            if !self.settings.without_job_directory || id.job > 0 {
                path.push(job.to_string());
            }
            path.push(format!("rank.{rank:0width$}/{name}", width = job_size.to_string().len()));
            let consumed = if self.settings.files_only { data.len() } else { 0 };
            self.write(Target::File(path), Piece { origin, text: data.clone(), consumed });
            if self.settings.files_only {
                return;
            }
        }
        let label = Label { id, host: host.0, host_name: host.1, elapsed: self.start.elapsed() };
        let tag = label.tag(&self.settings, stream);
        let target = if self.settings.merge_stderr { Stream::Stdout } else { stream };
        if let Some(pattern) = &self.settings.files[target as usize] {
            let merger = self.files.entry(label.expand(pattern).into()).or_default();
            merger.push(origin, tag.clone(), data.clone(), Instant::now());
            if self.settings.files_only {
                return self.pump();
            }
        }
        self.merger(target).push(origin, tag, data, Instant::now());
        self.pump();
    }

    /// Prints lines of mpirun's own, as they are.
    pub fn print(&mut self, stream: Stream, lines: &str) {
        self.merger(stream).push(None, String::new(), format!("{lines}\n").into(), Instant::now());
        self.pump();
    }

    /// Prints a message of mpirun's own.
    pub fn say(&mut self, message: &str) {
        self.print(Stream::Stderr, &format!("mpirun: {message}"));
    }

    /// Lets out every unfinished line.
    pub fn end_streams(&mut self) {
        self.mergers.iter_mut().chain(self.files.values_mut()).for_each(Merger::end_all);
        self.pump();
    }

    fn merger(&mut self, stream: Stream) -> &mut Merger {
        &mut self.mergers[if self.is_one_file { 0 } else { stream as usize }]
    }

    pub fn pump(&mut self) {
        for (path, mut merger) in std::mem::take(&mut self.files) {
            for piece in merger.pump(Instant::now()).into_iter().filter(|it| !it.text.is_empty()) {
                let consumed = if self.settings.files_only { piece.consumed } else { 0 };
                self.write(Target::File(path.clone()), Piece { consumed, ..piece });
            }
            self.files.extend((!merger.is_idle()).then_some((path, merger)));
        }
        for stream in Stream::BOTH {
            for piece in self.mergers[stream as usize].pump(Instant::now()) {
                self.write(Target::Own(stream), piece);
            }
        }
    }

    fn write(&mut self, target: Target, piece: Piece) {
        self.unwritten_pieces += 1;
        self.unwritten_bytes += piece.consumed;
        self.writer.write(target, piece);
    }

    /// What has been written since the last call.
    pub fn receipts(&mut self) -> Vec<Receipt> {
        if self.unwritten_bytes >= OUTPUT_WINDOW / 2 {
            self.mergers.iter_mut().for_each(Merger::excuse_delay);
        }
        let receipts = self.writer.receipts();
        self.unwritten_pieces -= receipts.len();
        self.unwritten_bytes -= receipts.iter().map(|receipt| receipt.consumed).sum::<usize>();
        receipts
    }

    pub fn is_flushed(&self) -> bool {
        self.unwritten_pieces == 0
    }

    pub fn register<'a, T>(&'a self, poller: &mut Poller<'a, T>, token: T) {
        poller.readable(&self.writer, token);
        self.mergers
            .iter()
            .chain(self.files.values())
            .for_each(|merger| poller.until(merger.deadline()));
    }
}
