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
    for name in ["PBS_NODEFILE", "LSB_DJOB_HOSTFILE"] {
        if let Some(source) = file(name)? {
            // Each line is one slot, even where a host has only one line.
            let one_slot = |entry| Entry { slots: Slots::Count(1), ..entry };
            return Ok(Some(entry::parse_file(&source)?.into_iter().map(one_slot).collect()));
        }
    }
    file("PE_HOSTFILE")?.map(|source| grid_engine(&source)).transpose()
}

fn grid_engine(source: &Source) -> Result<Vec<Entry>> {
    let mut entries = Vec::new();
    source.for_each_record(|words| {
        let [host, slots, ..] = words else { bail!("a host and its slots were expected") };
        entries.push(Entry::parse(&format!("{host}:{slots}"))?);
        Ok(())
    })?;
    Ok(entries)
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
