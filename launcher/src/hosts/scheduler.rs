//! The hosts that a batch system allocated.

use super::entry::{self, Entry, Slots};
use crate::Result;
use crate::options::Environment;
use crate::text::{self, MAX_HOSTS, MAX_RANKS, Source};
use std::path::Path;

pub fn allocation(environment: &Environment) -> Result<Option<Vec<Entry>>> {
    let file = |name| environment.get(name).map(|path| Source::read(Path::new(path))).transpose();
    if let Some(nodes) = environment.first_text(&["SLURM_JOB_NODELIST", "SLURM_NODELIST"]) {
        let counts = environment.first_text(&["SLURM_TASKS_PER_NODE", "SLURM_JOB_CPUS_PER_NODE"]);
        let entries = slurm(nodes, counts);
        return entries.map(Some).map_err(|cause| format!("Slurm's allocation: {cause}"));
    }
    if let Some(source) = file("CCS_ALLOC_FILE")? {
        return columns(&source, donau_slots).map(Some);
    }
    // Each line is one slot, even where a host has only one line. Cobalt gives out whole hosts.
    for (name, unstated) in [
        ("PBS_NODEFILE", Slots::Count(1)),
        ("LSB_DJOB_HOSTFILE", Slots::Count(1)),
        ("OAR_NODEFILE", Slots::Count(1)),
        ("OAR_NODE_FILE", Slots::Count(1)),
        ("COBALT_NODEFILE", Slots::Cores),
    ] {
        if let Some(source) = file(name)? {
            let mut entries = entry::parse_file(&source)?;
            let bare = entries.iter_mut().filter(|entry| entry.slots == Slots::Unstated);
            bare.for_each(|entry| entry.slots = unstated);
            return Ok(Some(entries));
        }
    }
    if let Some(list) = environment.first_text(&["LSB_MCPU_HOSTS"]) {
        return lsf(list).map(Some).map_err(|cause| format!("LSB_MCPU_HOSTS: {cause}"));
    }
    file("PE_HOSTFILE")?.map(|source| columns(&source, |rest| rest.first().copied())).transpose()
}

/// Donau writes a host's cores and then, for an MPI job, its ranks.
fn donau_slots<'a>(rest: &[&'a str]) -> Option<&'a str> {
    let is_count = |word: &&&str| word.parse::<usize>().is_ok_and(|count| count > 0);
    rest.get(1).filter(is_count).or(rest.first()).copied()
}

/// A host on each line, whose slots are among the words after its name.
fn columns(
    source: &Source,
    slots: for<'a> fn(&[&'a str]) -> Option<&'a str>,
) -> Result<Vec<Entry>> {
    let mut entries = Vec::new();
    source.for_each_record(|words| {
        entries.push(with_slots(words[0], slots(&words[1..]))?);
        Ok(())
    })?;
    if entries.is_empty() {
        bail!("{} names no host", source.name);
    }
    Ok(entries)
}

/// `a 4 b 2`
fn lsf(list: &str) -> Result<Vec<Entry>> {
    let words: Vec<_> = list.split_whitespace().collect();
    words.chunks(2).map(|pair| with_slots(pair[0], pair.get(1).copied())).collect()
}

fn with_slots(host: &str, slots: Option<&str>) -> Result<Entry> {
    let slots = slots.ok_or_else(|| format!("the slots of {host:?} are missing"))?;
    let slots = text::number(slots, 0..=MAX_RANKS).map_err(|cause| format!("slots: {cause}"))?;
    Ok(Entry { slots: Slots::Count(slots), ..Entry::parse_folded(host)? })
}

/// `nodes` is like `a[01-03,7],b`, and `counts` like `4(x3),2,1`.
pub fn slurm(nodes: &str, counts: Option<&str>) -> Result<Vec<Entry>> {
    let mut in_brackets = false;
    let patterns = nodes.split(|c| {
        in_brackets = c == '[' || in_brackets && c != ']';
        c == ',' && !in_brackets
    });
    let mut entries = Vec::new();
    for pattern in patterns {
        for name in expand(pattern, MAX_HOSTS - entries.len())? {
            entries.push(Entry { slots: Slots::Cores, ..Entry::parse(&name)? });
        }
    }
    let mut rest = entries.iter_mut();
    for item in counts.into_iter().flat_map(|counts| counts.split(',')) {
        let repeated = item.strip_suffix(')').and_then(|item| item.split_once("(x"));
        let (slots, times) = repeated.unwrap_or((item, "1"));
        let slots = Slots::Count(text::number(slots, 0..=MAX_RANKS)?);
        rest.by_ref().take(text::count(times)?).for_each(|entry| entry.slots = slots);
    }
    Ok(entries)
}

fn expand(pattern: &str, room: usize) -> Result<Vec<String>> {
    let mut names = vec![String::new()];
    let mut rest = pattern;
    while let Some((prefix, after)) = rest.split_once('[') {
        let Some((ranges, after)) = after.split_once(']') else { bail!("a '[' is not closed") };
        let mut numbers = Vec::new();
        for range in ranges.split(',') {
            let (first, last) = range.split_once('-').unwrap_or((range, range));
            let (width, first) = (first.len().min(20), text::number(first, 0..=usize::MAX)?);
            let range = (first..=text::number(last, first..=usize::MAX)?).take(room + 1);
            numbers.extend(range.map(|number| format!("{prefix}{number:0width$}")));
            check_room(names.len() * numbers.len(), room)?;
        }
        Entry::parse(&format!("{}{}", names[0], numbers[0]))?;
        names = names.iter().flat_map(|a| numbers.iter().map(move |b| format!("{a}{b}"))).collect();
        rest = after;
    }
    check_room(names.len(), room)?;
    Entry::parse(&format!("{}{rest}", names[0]))?;
    Ok(names.into_iter().map(|name| name + rest).collect())
}

fn check_room(count: usize, room: usize) -> Result<()> {
    if count > room {
        bail!("it has more than the limit of {MAX_HOSTS} hosts");
    }
    Ok(())
}
