//! Where each rank runs: a pure function of the options, the hosts and their topologies.

mod bind;
pub mod describe;
mod groups;
mod map;
mod order;
pub mod policy;
pub mod rankfile;

use crate::Result;
use crate::hosts::Allocation;
use crate::options::{Dialect, Options};
use crate::topology::{CpuList, Level, Topology};
use groups::Group;
use map::Supply;
use policy::{Binding, Mapping, Policy, Ranking};

#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub program: usize,
    pub host: usize,
    /// `None` for a rank that is not bound.
    pub cpus: Option<CpuList>,
}

impl Place {
    /// The CPUs that the rank may run on.
    pub fn reach(&self, topology: &Topology) -> CpuList {
        self.cpus.clone().unwrap_or_else(|| topology.usable())
    }
}

pub struct Placement {
    /// By rank.
    pub places: Vec<Place>,
    /// By host.
    pub slots: Vec<usize>,
}

/// A host, cut into the places that ranks are mapped to.
struct Layout<'a> {
    topology: &'a Topology,
    locales: Vec<CpuList>,
    loads: Vec<usize>,
}

/// A mapped process that may have no rank yet.
#[derive(Clone, Copy)]
struct Process {
    program: usize,
    host: usize,
    locale: usize,
}

/// `topologies` has an element for each host of `allocation`.
pub fn place(
    options: &Options,
    allocation: &Allocation,
    topologies: &[Topology],
) -> Result<Placement> {
    if let Some(rankfile) = &allocation.rankfile {
        let policy = &options.policy;
        let allowed = restrict(topologies, policy, allocation)?;
        let supply =
            Supply::new(&allocation.shared, policy, options.dialect, &allocation.hosts, &allowed);
        let counts: Vec<_> = options.programs.iter().map(|program| program.count).collect();
        let places = rankfile.place(&counts, policy, allocation, &allowed)?;
        return Ok(Placement { places, slots: supply.slots() });
    }
    let (groups, slots) = groups::map(options, allocation, topologies)?;
    let size = groups.iter().flat_map(|group| &group.programs).map(|(_, hosts)| hosts.len()).sum();
    let arrange = |group: &Group| arrange(group, size, options.dialect, allocation, topologies);
    Ok(Placement { places: groups::bind(groups, topologies.len(), arrange)?, slots })
}

/// Ranks and binds the processes of a group, in a job of `size`.
fn arrange(
    group: &Group,
    size: usize,
    dialect: Dialect,
    allocation: &Allocation,
    topologies: &[Topology],
) -> Result<Vec<Place>> {
    let Group { policy, allowed, .. } = group;
    let (level, width) = locale_shape(policy, dialect, size);
    let mut layouts: Vec<_> = allowed.iter().map(|it| Layout::new(it, level, width)).collect();
    let ranking = policy.ranking.or(match policy.mapping {
        _ if group.is_ranked => None,
        Some(Mapping::Node) => Some(Ranking::Node),
        Some(Mapping::Object(..)) if policy.span => Some(Ranking::Span(None)),
        Some(Mapping::Object(..)) => Some(Ranking::Object(None)),
        _ => Some(Ranking::Slot),
    });
    let mut processes = Vec::new();
    for &(program, ref hosts) in &group.programs {
        let process = |host: usize| Process { program, host, locale: layouts[host].admit(policy) };
        let mapped: Vec<_> = hosts.iter().copied().map(process).collect();
        processes.extend(match ranking {
            Some(ranking) => order::rank(mapped, ranking, &layouts),
            None => mapped,
        });
    }

    // Hydra wraps round the CPUs without being asked.
    let wraps = dialect == Dialect::Hydra && policy.binding.is_some();
    let policy = &Policy { overload_allowed: policy.overload_allowed || wraps, ..policy.clone() };
    let mut locales = vec![Vec::new(); layouts.len()];
    processes.iter().for_each(|process| locales[process.host].push(process.locale));
    let mut bindings = Vec::new();
    for (host, layout) in layouts.iter().enumerate() {
        let bound = bind::bind(&locales[host], layout, policy)
            .map_err(|it| on_host(allocation, host, it))?;
        bindings.push(bound.unwrap_or_default().into_iter());
    }
    let places = processes.into_iter().map(|Process { program, host, .. }| {
        let cpus = bindings[host].next().unwrap_or_else(|| allowed[host].usable());
        let is_bound = cpus != topologies[host].usable()
            || policy.binding.as_ref().is_some_and(|binding| *binding != Binding::None);
        Place { program, host, cpus: is_bound.then_some(cpus) }
    });
    Ok(places.collect())
}

fn on_host(allocation: &Allocation, host: usize, cause: String) -> String {
    format!("host {}: {cause}", allocation.hosts[host].name)
}

/// The topologies within `--cpu-set`.
fn restrict(
    topologies: &[Topology],
    policy: &Policy,
    allocation: &Allocation,
) -> Result<Vec<Topology>> {
    let each = topologies.iter().enumerate();
    each.map(|(host, it)| {
        restrict_one(it, policy).map_err(|cause| on_host(allocation, host, cause))
    })
    .collect()
}

fn restrict_one(topology: &Topology, policy: &Policy) -> Result<Topology> {
    let mut topology = topology.clone();
    topology
        .cpus
        .iter_mut()
        .for_each(|cpu| cpu.usable &= !policy.excluded_cpus.contains(&cpu.physical));
    if let Some(set) = &policy.cpu_set {
        let unit = if policy.threads_are_cpus { Level::Thread } else { Level::Core };
        let usable = topology.indexes(&topology.usable(), unit);
        if let Some(missing) = set.iter().find(|index| !usable.contains(index)) {
            let (unit, usable) = (unit.name(), crate::text::show_list(&usable));
            bail!("--cpu-set has {unit} {missing}, but the usable ones are {usable}");
        }
        topology.cpus.iter_mut().for_each(|cpu| cpu.usable &= set.contains(&cpu.index(unit)));
    }
    if topology.usable().is_empty() {
        bail!("hwloc finds no usable CPU");
    }
    Ok(topology)
}

/// What a locale is: how many objects, of which level.
fn locale_shape(policy: &Policy, dialect: Dialect, size: usize) -> (Level, usize) {
    let whole_host = (Level::Host, 1);
    let is_wide = policy.cpus_per_rank.is_some_and(|width| width > 1);
    match (policy.mapping, &policy.binding) {
        (Some(Mapping::Object(Level::Core | Level::Thread, _)), _) if is_wide => whole_host,
        (Some(Mapping::Object(level, width)), _) => (level, width),
        (Some(Mapping::PerObject(level, _)), _) => (level, 1),
        (Some(_), _) => whole_host,
        (None, _) if policy.cpus_per_rank.is_some() || policy.per_host.is_some() => whole_host,
        (None, Some(Binding::Object(level, width))) if dialect == Dialect::Hydra || *width > 1 => {
            (*level, *width)
        }
        (None, Some(Binding::Object(..))) if size <= 2 => {
            (if policy.threads_are_cpus { Level::Thread } else { Level::Core }, 1)
        }
        (None, Some(Binding::Object(..))) => (Level::Numa, 1),
        (None, _) if size > 2 && matches!(policy.ranking, Some(Ranking::Object(_))) => {
            (Level::Numa, 1)
        }
        (None, _) => whole_host,
    }
}

impl<'a> Layout<'a> {
    fn new(topology: &'a Topology, level: Level, width: usize) -> Layout<'a> {
        let mut locales: Vec<_> =
            topology.objects(level).chunks(width).map(<[_]>::concat).collect();
        locales.iter_mut().for_each(|locale| locale.sort());
        Layout { topology, loads: vec![0; locales.len()], locales }
    }

    /// The locale of one more rank: the next in turn, passing over those that are full.
    fn admit(&mut self, policy: &Policy) -> usize {
        let turn = |&locale: &usize| {
            let load = self.loads[locale];
            if let Some(Mapping::PerObject(_, count)) = policy.mapping {
                return (load / count, 0);
            }
            let cpus = self.topology.split(&self.locales[locale], policy.unit()).len();
            (load / (cpus / policy.cpus_per_rank.unwrap_or(1)).max(1), load)
        };
        let locale = (0..self.locales.len()).min_by_key(turn).unwrap_or_default();
        self.loads[locale] += 1;
        locale
    }
}

fn overlap(a: &[usize], b: &[usize]) -> bool {
    a.iter().any(|cpu| b.binary_search(cpu).is_ok())
}
