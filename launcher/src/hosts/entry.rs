//! One mention of a host: a line of a host file, or an item of a list on the command line.

use crate::Result;
use crate::text::{self, MAX_HOSTS, MAX_RANKS, Source};
use std::collections::HashSet;

const MAX_NAME: usize = 255;

/// A host and how to log in to it.
#[derive(Clone, Debug, PartialEq)]
pub struct Host {
    pub name: String,
    /// The name as it was spelt, since ssh's aliases mind letter case.
    pub address: String,
    pub user: Option<String>,
    pub port: Option<usize>,
    pub max_slots: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slots {
    Unstated,
    /// As many as the host has cores.
    Cores,
    Count(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub host: Host,
    pub slots: Slots,
}

impl Entry {
    /// `[USER@]HOST[:SLOTS]`, where an IPv6 address needs brackets to be followed by slots.
    pub fn parse(word: &str) -> Result<Entry> {
        if word.starts_with(['+', '^', '!']) {
            bail!("{word:?}: relative and excluded hosts are not supported; name the hosts to use");
        }
        let (user, rest) = word.rsplit_once('@').map_or((None, word), |(u, rest)| (Some(u), rest));
        let (address, slots) = match rest.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
            Some((address, "")) => (address, None),
            Some((address, after)) => (address, Some(after.strip_prefix(':').unwrap_or(rest))),
            None if is_ipv6(rest) => (rest, None),
            None => rest.split_once(':').map_or((rest, None), |(host, n)| (host, Some(n))),
        };
        if !is_ipv6(address) {
            check_name("host", address)?;
        }
        let user = user.map(|user| check_name("user", user)).transpose()?;
        let (name, address) = (address.into(), address.into());
        let host = Host { name, address, user, port: None, max_slots: None };
        Ok(Entry { host, slots: slots.map_or(Ok(Slots::Unstated), parse_slots)? })
    }

    /// Like [`Entry::parse`], for files, in which letter case means nothing.
    pub fn parse_folded(word: &str) -> Result<Entry> {
        let mut entry = Entry::parse(word)?;
        entry.host.name.make_ascii_lowercase();
        Ok(entry)
    }
}

fn is_ipv6(text: &str) -> bool {
    let (address, zone) = text.split_once('%').unwrap_or((text, "none"));
    address.parse::<std::net::Ipv6Addr>().is_ok() && check_name("zone", zone).is_ok()
}

/// Names go on ssh's command line, so they hold nothing that ssh or a shell could act on.
fn check_name(kind: &str, name: &str) -> Result<String> {
    if name.len() > MAX_NAME {
        bail!("a {kind} name is longer than the limit of {MAX_NAME} bytes");
    }
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-._".contains(c);
    if name.is_empty() || name.starts_with(['-', '.']) || !name.chars().all(is_plain) {
        bail!(
            "{name:?} is not a {kind} name: one has only letters, digits, '.', '_' and '-', and \
             starts with neither '-' nor '.'"
        );
    }
    Ok(name.into())
}

fn parse_slots(text: &str) -> Result<Slots> {
    if text == "*" || text.eq_ignore_ascii_case("auto") {
        return Ok(Slots::Cores);
    }
    text::number(text, 0..=MAX_RANKS).map(Slots::Count).map_err(|cause| format!("slots: {cause}"))
}

/// `a,b:4`
pub fn parse_list(list: &str) -> Result<Vec<Entry>> {
    let items = list.split([',', ' ', '\n']).filter(|item| !item.is_empty());
    let entries = items.map(Entry::parse).collect::<Result<Vec<_>>>()?;
    if entries.is_empty() {
        bail!("the list names no host");
    }
    Ok(entries)
}

/// A host file in Open MPI's syntax or Hydra's.
pub fn parse_file(source: &Source) -> Result<Vec<Entry>> {
    let mut entries = Vec::new();
    let mut given_slots = HashSet::new();
    source.for_each_record(|words| {
        let mut entry = Entry::parse_folded(words[0])?;
        let had_slots = entry.slots != Slots::Unstated;
        for word in &words[1..] {
            apply_field(&mut entry, word)?;
        }
        let Entry { host, slots } = &mut entry;
        if !had_slots && *slots != Slots::Unstated && !given_slots.insert(host.name.clone()) {
            bail!("the slots of {} were already given; keep one line, with the total", host.name);
        }
        match (*slots, host.max_slots) {
            (Slots::Unstated, Some(most)) => *slots = Slots::Count(most),
            (Slots::Count(count), Some(most)) if count > most => {
                bail!("slots={count} is more than max_slots={most}")
            }
            _ => {}
        }
        entries.push(entry);
        if entries.len() > MAX_RANKS {
            bail!("a host file may have at most {MAX_RANKS} entries for {MAX_HOSTS} hosts");
        }
        Ok(())
    })?;
    if entries.is_empty() {
        bail!("{} names no host", source.name);
    }
    Ok(entries)
}

fn apply_field(entry: &mut Entry, word: &str) -> Result<()> {
    // Batch systems write a bare count after the name.
    let is_count = word.bytes().all(|byte| byte.is_ascii_digit());
    let Some((key, value)) = word.split_once('=').or(is_count.then_some(("slots", word))) else {
        bail!("{word:?} is not understood; a line holds one host, as in \"node1 slots=4\"");
    };
    match key.to_ascii_lowercase().replace('-', "_").as_str() {
        "slots" | "cpu" | "count" if entry.slots != Slots::Unstated => {
            bail!("the slots are given twice")
        }
        "slots" | "cpu" | "count" => entry.slots = parse_slots(value)?,
        "max_slots" | "slots_max" => entry.host.max_slots = Some(text::count(value)?),
        "port" => entry.host.port = Some(text::number(value, 1..=65535)?),
        "user" | "username" => entry.host.user = Some(check_name("user", value)?),
        "binding" => bail!("binding= is specific to Hydra; use --bind-to or a rankfile"),
        // Hydra's proxies listen on this address. Agents listen on none.
        "ifhn" => {}
        _ => {
            let nearest = text::nearest(key, ["slots", "max_slots", "port", "user"]);
            bail!("{key:?} is not a field of a host; did you mean {nearest}?")
        }
    }
    Ok(())
}
