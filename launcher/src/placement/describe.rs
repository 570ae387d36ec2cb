//! A placement in words: for the user, and for the ranks.

use super::Place;
use crate::text::show_list;
use crate::topology::{Level, Topology};
use std::collections::BTreeMap;

/// Such as `socket 1 cores 2-3`: where the rank may run.
pub fn location(place: &Place, topology: &Topology) -> String {
    let cpus = place.reach(topology);
    let list = |level| show_list(&topology.indexes(&cpus, level));
    let cores = topology.indexes(&cpus, Level::Core);
    let threads = topology.cpus.iter().filter(|cpu| cores.contains(&cpu.index(Level::Core)));
    let mut text = format!("socket {} cores {}", list(Level::Package), list(Level::Core));
    if threads.count() > cpus.len() {
        text += &format!(" hwthreads {}", list(Level::Thread));
    }
    text
}

/// The binding as Open MPI 4 reports it, which scripts parse.
pub fn binding(place: &Place, topology: &Topology) -> String {
    let Some(bound) = &place.cpus else {
        return "is not bound (or bound to all available processors)".into();
    };
    let all: Vec<_> = (0..topology.cpus.len()).collect();
    let (mut names, mut picture) = (Vec::new(), String::new());
    for package in topology.split(&all, Level::Package) {
        let mut cores = Vec::new();
        for core in topology.split(&package, Level::Core) {
            let marks = core.iter().map(|cpu| if bound.contains(cpu) { 'B' } else { '.' });
            let marks: String = marks.collect();
            let threads: Vec<_> = marks.match_indices('B').map(|(thread, _)| thread).collect();
            if !threads.is_empty() {
                let cpu = &topology.cpus[core[0]];
                let (socket, core) = (cpu.index(Level::Package), cpu.index(Level::Core));
                names.push(format!("socket {socket}[core {core}[hwt {}]]", show_list(&threads)));
            }
            cores.push(marks);
        }
        picture += &format!("[{}]", cores.join("/"));
    }
    format!("bound to {}: {picture}", names.join(", "))
}

/// The value of the key `stride-places`: runs of `NODE:SOCKET:DOMAIN*COUNT`. A domain is an L3 cache,
/// or else a NUMA node.
pub fn places_key(places: &[Place], topologies: &[Topology]) -> String {
    let sites = places.iter().map(|place| {
        let topology = &topologies[place.host];
        let only = |level| match topology.indexes(&place.reach(topology), level)[..] {
            [index] => Some(index.to_string()),
            _ => None,
        };
        let indexes = [only(Level::Package), only(Level::L3).or_else(|| only(Level::Numa))];
        let [socket, domain] = indexes.map(|index| index.unwrap_or_else(|| "-".into()));
        format!("{}:{socket}:{domain}", place.host)
    });
    let sites: Vec<_> = sites.collect();
    let runs = sites.chunk_by(String::eq).map(|run| format!("{}*{}", run[0], run.len()));
    runs.collect::<Vec<_>>().join(",")
}

/// The value of `PMI_process_mapping`, for programs that bring another MPI.
pub fn process_mapping(places: &[Place]) -> String {
    let mut blocks: Vec<(usize, usize, usize)> = Vec::new();
    for run in places.chunk_by(|a, b| a.host == b.host) {
        match blocks.last_mut() {
            Some((first, hosts, each)) if (*first + *hosts, *each) == (run[0].host, run.len()) => {
                *hosts += 1;
            }
            _ => blocks.push((run[0].host, 1, run.len())),
        }
    }
    let blocks = blocks.iter().map(|(first, hosts, each)| format!(",({first},{hosts},{each})"));
    format!("(vector{})", blocks.collect::<String>())
}

/// Whether some of one host's ranks must take turns on a CPU.
pub fn is_crowded(places: &[&Place], topology: &Topology) -> bool {
    if places.len() > topology.parallelism {
        return true;
    }
    let mut sets = BTreeMap::new();
    places.iter().for_each(|place| *sets.entry(place.reach(topology)).or_insert(0) += 1);
    let ranks_within = |outer: &[usize]| {
        let inside = sets.iter().filter(|(set, _)| set.iter().all(|cpu| outer.contains(cpu)));
        inside.map(|(_, ranks)| ranks).sum::<usize>()
    };
    topology.is_real && sets.keys().any(|set| ranks_within(set) > set.len())
}
