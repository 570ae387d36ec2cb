//! `--profile`: collects the ranks' records, and writes the page and its JSON when the job ends.

use super::{Front, Verdict};
use crate::placement::describe;
use crate::symbols::Symbols;
use crate::sys::explain;
use crate::wire::RankId;
use crate::{Result, VERSION};
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use stride_common::profile::{Cost, END, Handover, Record};

const FORMAT: &str = "stride-profile";
/// Rises when a field goes or changes its meaning.
const FORMAT_VERSION: u32 = 1;
/// The most characters that one rank may send.
const RECORD_LIMIT: usize = 64 << 20;

pub struct Profile {
    content: Content,
    /// Still encoded, by rank.
    arriving: BTreeMap<usize, String>,
    finished_ranks: BTreeSet<usize>,
    /// Writes the files while the ranks exit. One may yet start another session, and send again.
    early_writer: Option<JoinHandle<Result<Written>>>,
    has_later_records: bool,
}

#[derive(Clone)]
struct Content {
    page: PathBuf,
    json: PathBuf,
    command: Vec<String>,
    /// The latest of each rank.
    records: BTreeMap<usize, Arc<Handover>>,
}

/// How many of the ranks are in the profile, and whether it is partial.
type Written = (usize, bool);
/// For each rank, its host's name and whether that has too few cores.
type Hosts = Vec<(String, bool)>;

#[derive(Serialize)]
struct Document<'a> {
    format: &'a str,
    version: u32,
    stride: &'a str,
    command: &'a [String],
    size: usize,
    partial: bool,
    ranks: Vec<Rank<'a>>,
    stacks: Vec<Vec<String>>,
}

#[derive(Serialize)]
struct Rank<'a> {
    rank: usize,
    host: &'a str,
    oversubscribed: bool,
    #[serde(flatten)]
    record: &'a Record,
    sites: Vec<Site>,
}

#[derive(Serialize)]
struct Site {
    call: String,
    /// An index into the document's stacks.
    stack: usize,
    cost: Cost,
}

impl Profile {
    /// Makes sure that both files can be written, and changes neither.
    pub fn new(page: &Path, command: &[OsString]) -> Result<Profile> {
        // A forgotten name would otherwise overwrite the program.
        if !page.extension().is_some_and(|it| it.eq_ignore_ascii_case("html")) {
            bail!("--profile: the file's name must end in .html, and is {}", page.display());
        }
        let json = page.with_extension("json");
        for path in [page, &json] {
            try_writing(path).map_err(|error| cannot_write(path, error))?;
        }
        if holds_something_else(&json) {
            bail!("--profile: {} is no profile, and would be overwritten", json.display());
        }
        let command = command.iter().map(|word| word.to_string_lossy().into_owned()).collect();
        Ok(Profile {
            content: Content { page: page.into(), json, command, records: BTreeMap::new() },
            arriving: BTreeMap::new(),
            finished_ranks: BTreeSet::new(),
            early_writer: None,
            has_later_records: false,
        })
    }

    fn write(&mut self, hosts: &Hosts) -> Result<Written> {
        let early = self.early_writer.take().map(|it| it.join().expect("a panic ends the process"));
        early.filter(|_| !self.has_later_records).unwrap_or_else(|| self.content.write(hosts))
    }
}

impl Content {
    fn write(&self, hosts: &Hosts) -> Result<Written> {
        let mut symbols = Symbols::default();
        let (mut stacks, mut numbers, mut files) = (Vec::new(), BTreeMap::new(), BTreeMap::new());
        let ranks = self.records.iter().map(|(&rank, handover)| {
            let Handover { record, sites } = &**handover;
            // Files are numbered once for each rank, so that stacks are compared as numbers.
            let file_numbers = Vec::from_iter(sites.files.iter().map(|file| {
                let next = files.len();
                *files.entry(file.clone()).or_insert(next)
            }));
            let sites = sites.costs.iter().map(|site| {
                let renumber = |&(file, offset)| Some((*file_numbers.get::<usize>(file)?, offset));
                let key = Vec::from_iter(site.callers.iter().filter_map(renumber));
                let stack = numbers.entry(key).or_insert_with(|| {
                    let frames = symbols.callers(&sites.expand(&site.callers));
                    stacks.push(frames.iter().map(ToString::to_string).collect());
                    stacks.len() - 1
                });
                Site { call: site.call.clone(), stack: *stack, cost: site.cost }
            });
            let (ref host, oversubscribed) = hosts[rank];
            Rank { rank, host, oversubscribed, record, sites: sites.collect() }
        });
        let ranks: Vec<_> = ranks.collect();
        let document = Document {
            format: FORMAT,
            version: FORMAT_VERSION,
            stride: VERSION,
            command: &self.command,
            size: hosts.len(),
            partial: ranks.len() < hosts.len() || ranks.iter().any(|rank| rank.record.partial),
            ranks,
            stacks,
        };
        if !document.ranks.is_empty() {
            let json = serde_json::to_string(&document).expect("a profile is plain data");
            for (path, text) in [(&self.page, page(&json)), (&self.json, json + "\n")] {
                fs::write(path, text).map_err(|error| cannot_write(path, error))?;
            }
        }
        Ok((document.ranks.len(), document.partial))
    }
}

fn page(json: &str) -> String {
    // Without a `<`, no name can end the element that holds the data.
    let data = json.replace('<', "\\u003c");
    let page = include_str!("page.html").replacen("@SCRIPT@", include_str!("page.js"), 1);
    page.replacen("@DATA@", &data, 1)
}

fn try_writing(path: &Path) -> io::Result<()> {
    match path.metadata() {
        Ok(found) if found.is_file() => File::options().append(true).open(path).map(drop),
        Ok(_) => Err(io::Error::other("it is not a regular file")),
        Err(_) => File::create_new(path).and_then(|_| fs::remove_file(path)),
    }
}

/// The user never named the JSON file, so only an earlier profile may be replaced.
fn holds_something_else(json: &Path) -> bool {
    let opening = format!("{{\"format\":\"{FORMAT}\"");
    let mut found = Vec::new();
    match File::open(json).and_then(|file| file.take(opening.len() as u64).read_to_end(&mut found))
    {
        Ok(_) => !opening.as_bytes().starts_with(&found),
        Err(error) => error.kind() != io::ErrorKind::NotFound,
    }
}

fn cannot_write(path: &Path, error: io::Error) -> String {
    format!("--profile: cannot write {}: {}", path.display(), explain(error))
}

impl Front {
    pub(super) fn take_profile(&mut self, id: RankId, piece: &str) -> Result<()> {
        let Some(profile) = self.profile.as_mut().filter(|_| id.job == 0) else {
            bail!("it sent a profile that nobody asked for");
        };
        let record = profile.arriving.entry(id.rank).or_default();
        if record.len() + piece.len() > RECORD_LIMIT {
            bail!("its profile is longer than the limit of {RECORD_LIMIT} bytes");
        }
        record.push_str(piece.trim_end_matches(END));
        let whole = piece.ends_with(END).then(|| std::mem::take(record));
        let Some(handover) = whole.and_then(|text| Handover::decode(&text)) else { return Ok(()) };
        let has_just_finished = !handover.record.partial && profile.finished_ranks.insert(id.rank);
        profile.content.records.insert(id.rank, handover.into());
        profile.has_later_records = profile.early_writer.is_some();
        if has_just_finished && profile.finished_ranks.len() == self.jobs[0].places.len() {
            let (content, hosts) = (profile.content.clone(), self.hosts_of_ranks());
            // Without a thread, the end of the job writes them.
            let writer = thread::Builder::new().spawn(move || content.write(&hosts)).ok();
            self.profile.as_mut().expect("it took the record").early_writer = writer;
        }
        Ok(())
    }

    fn hosts_of_ranks(&self) -> Hosts {
        let job = &self.jobs[0];
        let mut by_host = BTreeMap::<usize, Vec<_>>::new();
        job.places.iter().for_each(|place| by_host.entry(place.host).or_default().push(place));
        let is_crowded = |(host, places): (usize, Vec<_>)| {
            (host, describe::is_crowded(&places, &self.topologies[host]))
        };
        let crowded = BTreeMap::from_iter(by_host.into_iter().map(is_crowded));
        let name = |host: usize| self.allocation.hosts[host].name.clone();
        job.places.iter().map(|it| (name(it.host), crowded[&it.host])).collect()
    }

    pub(super) fn write_profile(&mut self) {
        let Some(mut profile) = self.profile.take().filter(|_| !self.jobs.is_empty()) else {
            return;
        };
        let hosts = self.hosts_of_ranks();
        let (outcome, size, page) =
            (profile.write(&hosts), hosts.len(), profile.content.page.display());
        let message = match outcome {
            Ok((_, false)) => return,
            Ok((0, _)) => "--profile: nothing was written, as no rank handed over any data".into(),
            Ok((written, _)) => format!(
                "--profile: {page} is partial, as not every rank finished MPI_Finalize; it has {written} of {size} ranks"
            ),
            Err(cause) if self.verdict.is_none() => return self.fail(Verdict::new(1, cause)),
            Err(cause) => cause,
        };
        self.console.say(&message);
    }
}
