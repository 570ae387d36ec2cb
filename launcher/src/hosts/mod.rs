//! Which hosts a job may use, from the command line, a host file, a rankfile or a batch system.

pub mod entry;
pub mod scheduler;

use crate::Result;
use crate::options::{Dialect, Environment, Options};
use crate::placement::rankfile::Rankfile;
use crate::sys::{host_name, network::is_this_host};
use crate::text::{MAX_HOSTS, Source};
pub use entry::{Entry, Host, Slots};
use std::collections::HashMap;

/// Mentions of hosts in the user's order, as indexes into [`Allocation::hosts`].
pub type Pool = Vec<(usize, Slots)>;

#[derive(Debug, Default)]
pub struct Allocation {
    /// Each is a node, with an agent of its own.
    pub hosts: Vec<Host>,
    /// For the programs that have no list of their own.
    pub shared: Pool,
    /// By program.
    pub own: Vec<Option<Pool>>,
    pub rankfile: Option<Rankfile>,
    /// Whether a host file has `HOST:N`, as the jobs of Hydra and Intel MPI do.
    pub is_hydras_form: bool,
    indexes: HashMap<String, usize>,
}

impl Allocation {
    pub fn new(options: &Options, environment: &Environment) -> Result<Allocation> {
        let rankfile = options.rankfile.as_deref().map(Source::read).transpose()?;
        let rankfile = rankfile.as_ref().map(Rankfile::parse).transpose()?;
        let has_lists =
            options.programs.iter().any(|it| !it.hosts.is_empty() || it.host_file.is_some());
        let mut allocation = Allocation::default();
        let mut base = match &options.host_file {
            _ if options.singleton.is_some() => Vec::new(),
            Some(path) => allocation.read_host_file(path)?,
            None if has_lists || !options.hosts.is_empty() => Vec::new(),
            None => default_entries(options, environment)?,
        };
        if !options.hosts.is_empty() {
            base = choose(&base, &options.hosts, options.dialect)?;
        }
        for program in &options.programs {
            let file = program.host_file.as_deref().map(|path| allocation.read_host_file(path));
            let entries = match file.transpose()? {
                Some(file) if program.hosts.is_empty() => file,
                file => choose(file.as_ref().unwrap_or(&base), &program.hosts, options.dialect)?,
            };
            let pool = allocation.add(&entries, options)?;
            allocation.own.push((!entries.is_empty()).then_some(pool));
        }
        let all_have_lists = has_lists && allocation.own.iter().all(Option::is_some);
        if all_have_lists || has_lists && base.is_empty() {
            allocation.shared = allocation.own.iter().flatten().flatten().copied().collect();
        } else {
            if base.is_empty() {
                base = rankfile.as_ref().map(Rankfile::named_hosts).unwrap_or_default();
            }
            if base.is_empty() {
                base.push(this_host());
            }
            allocation.shared = allocation.add(&base, options)?;
        }
        if allocation.shared.is_empty() {
            bail!("--nolocal leaves no host to run on");
        }
        Ok(Allocation { rankfile, ..allocation })
    }

    fn read_host_file(&mut self, path: &std::path::Path) -> Result<Vec<Entry>> {
        let source = Source::read(path)?;
        source.for_each_record(|words| {
            self.is_hydras_form |=
                Entry::parse(words[0]).is_ok_and(|it| it.slots != Slots::Unstated);
            Ok(())
        })?;
        entry::parse_file(&source)
    }

    fn add(&mut self, entries: &[Entry], options: &Options) -> Result<Pool> {
        let mut pool = Pool::new();
        for Entry { host, slots } in entries {
            if options.no_local && is_this_host(&host.name) {
                continue;
            }
            let index = self.include(host)?;
            pool.push((index, *slots));
        }
        Ok(pool)
    }

    fn include(&mut self, host: &Host) -> Result<usize> {
        let key = host.name.to_ascii_lowercase();
        if self.hosts.len() == MAX_HOSTS && !self.indexes.contains_key(&key) {
            bail!("a job may have at most {MAX_HOSTS} hosts");
        }
        let index = *self.indexes.entry(key).or_insert(self.hosts.len());
        if index == self.hosts.len() {
            self.hosts.push(host.clone());
        }
        self.hosts[index].merge(host).map(|()| index)
    }

    /// The host of this name, with or without its domain, or this host by another of its names.
    pub fn find(&self, name: &str) -> Option<usize> {
        let alike = || self.hosts.iter().position(|host| differ_by_domain(&host.name, name));
        let local = || self.hosts.iter().position(Host::is_local).filter(|_| is_this_host(name));
        self.indexes.get(&name.to_ascii_lowercase()).copied().or_else(alike).or_else(local)
    }

    pub fn find_or_add(&mut self, host: &Host) -> Result<usize> {
        self.find(&host.name).map_or_else(|| self.include(host), Ok)
    }
}

/// A name in lower case and without its domain. An address stays whole.
pub fn short_name(name: &str) -> String {
    let is_address = name.parse::<std::net::IpAddr>().is_ok();
    name.split_once('.').filter(|_| !is_address).map_or(name, |it| it.0).to_ascii_lowercase()
}

fn differ_by_domain(a: &str, b: &str) -> bool {
    a.contains('.') != b.contains('.') && short_name(a) == short_name(b)
}

impl Host {
    /// Takes in what another mention of the same host says.
    fn merge(&mut self, other: &Host) -> Result<()> {
        fn agree<T: Clone + PartialEq>(ours: &mut Option<T>, theirs: &Option<T>) -> bool {
            theirs.as_ref().is_none_or(|value| ours.get_or_insert(value.clone()) == value)
        }
        if !(agree(&mut self.user, &other.user)
            && agree(&mut self.port, &other.port)
            && agree(&mut self.max_slots, &other.max_slots))
        {
            bail!("the host {} is given with two different users, ports or max_slots", self.name);
        }
        Ok(())
    }

    /// Whether its agent starts with no login.
    pub fn is_local(&self) -> bool {
        self.user.is_none() && self.port.is_none() && is_this_host(&self.name)
    }
}

fn this_host() -> Entry {
    let name = host_name();
    let host = Host { address: name.clone(), name, user: None, port: None, max_slots: None };
    Entry { host, slots: Slots::Cores }
}

fn default_entries(options: &Options, environment: &Environment) -> Result<Vec<Entry>> {
    if let Some(entries) = scheduler::allocation(environment)? {
        return Ok(entries);
    }
    let file = options.default_host_file.as_deref().map(Source::read).transpose()?;
    file.map_or(Ok(Vec::new()), |source| entry::parse_file(&source))
}

/// The hosts of a list on the command line. In Open MPI's dialect it filters the host file.
fn choose(file: &[Entry], list: &[Entry], dialect: Dialect) -> Result<Vec<Entry>> {
    let same = |a: &Entry, b: &Entry| a.host.name.eq_ignore_ascii_case(&b.host.name);
    let mut chosen = Vec::new();
    for wanted in list {
        let wanted = &as_in_file(file, wanted)?;
        let lines: Vec<_> = file.iter().filter(|line| same(line, wanted)).cloned().collect();
        match (lines.first(), wanted.slots) {
            (None, _) if !file.is_empty() && dialect == Dialect::OpenMpi => {
                bail!("the host {} is not in the host file", wanted.host.name)
            }
            (None, Slots::Unstated) => {
                chosen.push(Entry { slots: Slots::Count(1), ..wanted.clone() });
            }
            (None, _) => chosen.push(wanted.clone()),
            (Some(_), Slots::Unstated) if chosen.iter().any(|entry| same(entry, wanted)) => {}
            (Some(_), Slots::Unstated) => chosen.extend(lines),
            (Some(line), slots) => chosen.push(Entry { slots, ..line.clone() }),
        }
    }
    Ok(chosen)
}

/// `wanted` under the name that the file has for it, which may have a domain or lack one.
fn as_in_file(file: &[Entry], wanted: &Entry) -> Result<Entry> {
    let (name, hosts) = (&wanted.host.name, || file.iter().map(|line| &line.host));
    let is_listed = hosts().any(|host| host.name.eq_ignore_ascii_case(name));
    let mut alike = hosts().filter(|host| !is_listed && differ_by_domain(&host.name, name));
    let Some(host) = alike.next() else { return Ok(wanted.clone()) };
    if let Some(other) = alike.find(|other| other.name != host.name) {
        bail!("the host {name} may be {} or {}; give its full name", host.name, other.name);
    }
    Ok(Entry { host: host.clone(), slots: wanted.slots })
}
