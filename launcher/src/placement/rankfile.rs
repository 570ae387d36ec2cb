//! Rankfiles: `rank 0=host slot=1:0-2`.

use super::{Place, Policy};
use crate::Result;
use crate::hosts::{Allocation, Entry, Slots};
use crate::text::{self, MAX_HOSTS, MAX_RANKS, Source};
use crate::topology::{Cpu, CpuList, Level, Topology};
use std::collections::BTreeMap;

#[derive(Debug, PartialEq)]
pub struct Rankfile {
    name: String,
    lines: BTreeMap<usize, Line>,
}

#[derive(Debug, PartialEq)]
struct Line {
    host: HostChoice,
    slots: String,
}

#[derive(Debug, PartialEq)]
enum HostChoice {
    Named(Entry),
    /// `+n2`
    Relative(usize),
}

impl Rankfile {
    pub fn parse(source: &Source) -> Result<Rankfile> {
        let mut lines = BTreeMap::new();
        source.for_each_record(|words| {
            let (rank, line) = parse_line(words)?;
            if lines.insert(rank, line).is_some() {
                bail!("rank {rank} was already placed");
            }
            Ok(())
        })?;
        if lines.is_empty() {
            bail!("{} places no rank", source.name);
        }
        Ok(Rankfile { name: source.name.clone(), lines })
    }

    /// The file's hosts, with a slot for each rank.
    pub fn named_hosts(&self) -> Vec<Entry> {
        let named = self.lines.values().filter_map(|line| match &line.host {
            HostChoice::Named(entry) => Some(Entry { slots: Slots::Count(1), ..entry.clone() }),
            HostChoice::Relative(_) => None,
        });
        named.collect()
    }

    pub fn place(
        &self,
        counts: &[Option<usize>],
        policy: &Policy,
        allocation: &Allocation,
        topologies: &[Topology],
    ) -> Result<Vec<Place>> {
        let mut places = Vec::new();
        for (program, count) in counts.iter().enumerate() {
            let rest = self.lines.len().saturating_sub(places.len()).max(1);
            for rank in places.len()..places.len() + count.unwrap_or(rest) {
                let context = |cause: String| format!("{}: rank {rank}: {cause}", self.name);
                let line = self.lines.get(&rank).ok_or_else(|| context("it has no line".into()))?;
                let host = line.host.find(allocation).map_err(context)?;
                let cpus = resolve(&line.slots, policy, &topologies[host]).map_err(|cause| {
                    context(format!("host {} {cause}", allocation.hosts[host].name))
                })?;
                places.push(Place { program, host, cpus: Some(cpus) });
            }
        }
        Ok(places)
    }
}

impl HostChoice {
    fn find(&self, allocation: &Allocation) -> Result<usize> {
        let hosts = allocation.hosts.len();
        match self {
            HostChoice::Named(Entry { host, .. }) => allocation
                .find(&host.name)
                .ok_or_else(|| format!("{} is not one of the job's hosts", host.name)),
            HostChoice::Relative(index) if *index < hosts => Ok(*index),
            HostChoice::Relative(index) => bail!("the hosts end at +n{}, not +n{index}", hosts - 1),
        }
    }
}

fn parse_line(words: &[&str]) -> Result<(usize, Line)> {
    let usage = || "a line must read like \"rank 0=node1 slot=0-3\"".to_string();
    let [keyword, assignment, slots] = words else { return Err(usage()) };
    let (rank, host) = assignment.split_once('=').ok_or_else(usage)?;
    let (key, slots) = slots.split_once('=').ok_or_else(usage)?;
    let key = key.to_ascii_lowercase();
    if !keyword.eq_ignore_ascii_case("rank") || !["slot", "slots"].contains(&key.as_str()) {
        return Err(usage());
    }
    let host = match host.strip_prefix("+n").or(host.strip_prefix("+N")) {
        Some(index) => HostChoice::Relative(text::number(index, 0..=MAX_HOSTS - 1)?),
        None => HostChoice::Named(Entry::parse_folded(host)?),
    };
    items(slots).try_for_each(|item| item.map(drop))?;
    Ok((text::number(rank, 0..=MAX_RANKS - 1)?, Line { host, slots: slots.into() }))
}

/// Cores, of one socket or of the host. `None` stands for all.
struct Item {
    socket: Option<usize>,
    cores: Option<Vec<usize>>,
}

/// A socket's number holds for the items after it, as in `0:1,3,1:0-2`.
fn items(slots: &str) -> impl Iterator<Item = Result<Item>> {
    slots.split(';').flat_map(|group| {
        let mut socket = None;
        group.split(',').map(move |mut cores| {
            if let Some((number, rest)) = cores.split_once(':') {
                (socket, cores) = (Some(text::number(number, 0..=text::MAX_CPUS)?), rest);
            }
            Ok(Item { socket, cores: (cores != "*").then(|| text::cpu_list(cores)).transpose()? })
        })
    })
}

fn resolve(slots: &str, policy: &Policy, topology: &Topology) -> Result<CpuList> {
    let physical = policy.physical_rankfile;
    let mut chosen = CpuList::new();
    for item in items(slots) {
        let Item { socket, cores } = item?;
        let socket_of =
            |cpu: &Cpu| if physical { cpu.physical_package } else { cpu.index(Level::Package) };
        let mut scope: CpuList = (0..topology.cpus.len()).collect();
        scope.retain(|&cpu| socket.is_none_or(|socket| socket_of(&topology.cpus[cpu]) == socket));
        let of_socket = socket.map(|socket| format!(" in socket {socket}")).unwrap_or_default();
        let Some(first) = scope.first().map(|&cpu| topology.cpus[cpu].index(policy.unit())) else {
            bail!("has no core{of_socket}");
        };
        let number_of = |cpu: &Cpu| match (physical, socket) {
            (true, None) => cpu.physical,
            (true, Some(_)) => cpu.physical_core,
            (false, _) => cpu.index(policy.unit()) - first,
        };
        scope.retain(|&cpu| topology.cpus[cpu].usable);
        for core in cores.map_or(vec![None], |cores| cores.into_iter().map(Some).collect()) {
            let is_it = |cpu: &usize| core.is_none_or(|it| number_of(&topology.cpus[*cpu]) == it);
            let before = chosen.len();
            chosen.extend(scope.iter().copied().filter(is_it));
            if chosen.len() == before {
                let number = core.map(|core| format!(" {core}")).unwrap_or_default();
                bail!("has no usable core{number}{of_socket}");
            }
        }
        chosen.sort();
        chosen.dedup();
    }
    Ok(chosen)
}
