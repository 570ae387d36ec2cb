//! What the parsers share: limits, the lines of a file, numbers and lists of numbers.

use crate::{Result, sys::explain};
use std::ffi::{OsStr, OsString};
use std::io::Read;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

pub const MAX_RANKS: usize = 1 << 20;
pub const MAX_HOSTS: usize = 1 << 16;
pub const MAX_CPUS: usize = 1 << 13;
pub const MAX_FILE_BYTES: usize = 16 << 20;

/// The text of a file, with its name for messages.
pub struct Source {
    pub name: String,
    pub text: String,
}

impl Source {
    pub fn read(path: &Path) -> Result<Source> {
        let name = path.display().to_string();
        let mut bytes = Vec::new();
        std::fs::File::open(path)
            .and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error| format!("cannot read {name}: {}", explain(error)))?;
        if bytes.len() > MAX_FILE_BYTES {
            bail!("{name} is larger than the limit of {MAX_FILE_BYTES} bytes");
        }
        if bytes.contains(&0) {
            bail!("{name} is not plain text; if it is UTF-16, save it as UTF-8");
        }
        Ok(Source { name, text: String::from_utf8_lossy(&bytes).into() })
    }

    /// Every line with its number, whichever way lines end.
    pub fn lines(&self) -> impl Iterator<Item = (usize, &str)> {
        let lines = self.text.lines().flat_map(|line| line.trim_end().split('\r'));
        (1..).zip(lines.map(|line| line.trim_start_matches('\u{feff}')))
    }

    /// Lines that hold commands, each with the number of its start. One that ends in a backslash
    /// goes on in the next that is no comment.
    pub fn commands(&self) -> Vec<(usize, String)> {
        let mut commands: Vec<(usize, String)> = Vec::new();
        let mut is_open = false;
        for (number, line) in self.lines().filter(|(_, line)| !line.trim_start().starts_with('#')) {
            let is_end = |rest: &str| {
                rest.is_empty()
                    || rest.starts_with(char::is_whitespace) && rest.trim_start().starts_with('#')
            };
            let line = line.replace('\u{a0}', " ");
            let is_escaped =
                |at: usize| line[..at].bytes().rev().take_while(|&it| it == b'\\').count() % 2 == 1;
            let end = line
                .match_indices('\\')
                .map(|(at, _)| at)
                .find(|&at| is_end(&line[at + 1..]) && !is_escaped(at));
            let part = &line[..end.unwrap_or(line.len())];
            match commands.last_mut().filter(|_| is_open) {
                Some((_, command)) => command.extend(["\n", part]),
                None => commands.push((number, part.into())),
            }
            is_open = end.is_some();
        }
        commands
    }

    /// Gives `parse` the words of each line that has any, without comments and with the spaces
    /// around `=`, `:` and `,` closed up. Its errors get the file's name and the line's number.
    pub fn for_each_record(&self, mut parse: impl FnMut(&[&str]) -> Result<()>) -> Result<()> {
        let mut open_comment = None;
        for (number, line) in self.lines() {
            let line = close_up(&strip_comments(line, number, &mut open_comment));
            let words: Vec<_> = line.split_whitespace().collect();
            if !words.is_empty() {
                parse(&words).map_err(|cause| self.at(number, cause))?;
            }
        }
        open_comment.map_or(Ok(()), |number| Err(self.at(number, "this comment never ends".into())))
    }

    pub fn at(&self, line: usize, cause: String) -> String {
        format!("{}:{line}: {cause}", self.name)
    }
}

fn strip_comments(mut rest: &str, line: usize, open: &mut Option<usize>) -> String {
    let mut kept = String::new();
    while let Some(first) = rest.chars().next() {
        let mut step = first.len_utf8();
        match *open {
            Some(_) if rest.starts_with("*/") => (*open, step) = (None, 2),
            Some(_) => {}
            None if first == '#' || rest.starts_with("//") => break,
            None if rest.starts_with("/*") => {
                kept.push(' ');
                (*open, step) = (Some(line), 2);
            }
            None => kept.push(first),
        }
        rest = &rest[step..];
    }
    kept
}

fn close_up(line: &str) -> String {
    const JOINERS: [char; 3] = ['=', ':', ','];
    let mut joined = String::new();
    for word in line.split_whitespace() {
        if !joined.ends_with(JOINERS) && !word.starts_with(JOINERS) {
            joined.push(' ');
        }
        joined.push_str(word);
    }
    joined
}

pub fn number(text: &str, range: std::ops::RangeInclusive<usize>) -> Result<usize> {
    let value = text.trim().parse().ok().filter(|value| range.contains(value));
    value.ok_or_else(|| {
        format!("{text:?} is not a number from {} to {}", range.start(), range.end())
    })
}

/// A number of ranks or slots.
pub fn count(text: &str) -> Result<usize> {
    number(text, 1..=MAX_RANKS)
}

/// Numbers such as `4,0-2`, in the order given.
pub fn sequence(text: &str, highest: usize) -> Result<Vec<usize>> {
    let mut list = Vec::new();
    for item in text.split(',') {
        let (first, last) = item.split_once('-').unwrap_or((item, item));
        let first = number(first, 0..=highest)?;
        list.extend(first..=number(last, first..=highest)?);
        if list.len() > MAX_RANKS {
            bail!("a list may have at most {MAX_RANKS} numbers");
        }
    }
    Ok(list)
}

/// Processor numbers such as `0,2-4`, ascending and each once.
pub fn cpu_list(text: &str) -> Result<Vec<usize>> {
    let mut list = sequence(text, MAX_CPUS - 1)?;
    list.sort();
    list.dedup();
    Ok(list)
}

pub fn switch(text: &str) -> Result<bool> {
    let parsed = stride_common::settings::Kind::Switch.parse(text);
    parsed.map(|switch| switch == 1).ok_or_else(|| format!("{text:?} is neither true nor false"))
}

/// Splits as a shell does, and expands nothing.
pub fn words(line: &str) -> Result<Vec<OsString>> {
    let words = shlex::split(line).ok_or("a quotation does not end")?;
    Ok(words.into_iter().map(Into::into).collect())
}

/// The inverse of [`cpu_list`].
pub fn show_list(list: &[usize]) -> String {
    let runs = list.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    });
    runs.collect::<Vec<_>>().join(",")
}

/// The candidate that `word` was most likely meant to be.
pub fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> &'a str {
    let word: String = word.to_lowercase().chars().take(64).collect();
    let likeness = |name: &str| strsim::normalized_damerau_levenshtein(&word, name);
    let best = candidates.into_iter().min_by(|a, b| likeness(b).total_cmp(&likeness(a)));
    best.unwrap_or_default()
}

/// Whether `name` is `pattern`, or starts like `PREFIX*`.
pub fn matches(pattern: &OsStr, name: &OsStr) -> bool {
    let prefix = pattern.as_bytes().strip_suffix(b"*");
    prefix.map_or(name == pattern, |prefix| name.as_bytes().starts_with(prefix))
}

/// The parts of `NAME` or `NAME=VALUE`.
pub fn split_assignment(word: &OsStr) -> (&OsStr, Option<&OsStr>) {
    let mut parts = word.as_bytes().splitn(2, |&byte| byte == b'=').map(OsStr::from_bytes);
    (parts.next().unwrap_or_default(), parts.next())
}
