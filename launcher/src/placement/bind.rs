//! The last step of placement: the CPUs of each rank on one host.

use super::policy::{Binding, Mapping, Policy};
use super::{Layout, overlap};
use crate::Result;
use crate::topology::{CpuList, Level, Topology};

/// Binds the ranks of a host, given the locale of each. `None` leaves them all unbound.
pub fn bind(locales: &[usize], layout: &Layout, policy: &Policy) -> Result<Option<Vec<CpuList>>> {
    let to_objects = |level, width| to_objects(locales, layout, policy, level, width);
    match (&policy.binding, policy.cpus_per_rank, policy.mapping) {
        (Some(Binding::None), ..) => Ok(None),
        (Some(Binding::Listed(sets)), ..) => {
            to_listed(locales.len(), sets, layout.topology).map(Some)
        }
        (Some(Binding::Ordered), ..) => Ok(Some(in_order(locales.len(), layout.topology, policy))),
        (None | Some(Binding::Object(Level::Core | Level::Thread, _)), Some(width), _) => {
            to_objects(policy.unit(), width).map(Some)
        }
        (Some(Binding::Object(level, _)), Some(_), _) => {
            bail!("PE=n binds to cores, so it cannot go with --bind-to {}", level.name())
        }
        (Some(Binding::Object(level, width)), ..) => to_objects(*level, *width).map(Some),
        // Binding that nobody asked for gives way when the ranks do not fit.
        (None, _, Some(Mapping::Object(level, width))) => Ok(to_objects(level, width).ok()),
        (None, _, Some(Mapping::PerObject(level, _))) if level != Level::Host => {
            Ok(to_objects(level, 1).ok())
        }
        (None, ..) => Ok(to_shares(locales, layout)),
    }
}

/// Gives each rank the `width` least used objects among those that touch its locale.
fn to_objects(
    locales: &[usize],
    layout: &Layout,
    policy: &Policy,
    level: Level,
    width: usize,
) -> Result<Vec<CpuList>> {
    let objects = layout.topology.objects(level);
    let capacities = objects.iter().map(|it| layout.topology.split(it, policy.unit()).len());
    let capacities: Vec<_> = capacities.collect();
    let mut loads = vec![0; objects.len()];
    let mut bindings = Vec::new();
    for &locale in locales {
        let mut choice: Vec<_> = (0..objects.len()).collect();
        choice.retain(|&object| overlap(&objects[object], &layout.locales[locale]));
        choice.sort_by_key(|&object| (loads[object] / capacities[object], loads[object]));
        choice.truncate(width);
        let fits = choice.len() == width && choice.iter().all(|&it| loads[it] < capacities[it]);
        if !fits && !policy.overload_allowed {
            let (unit, level) = (policy.unit().name(), level.name());
            bail!(
                "{} ranks, each bound to {width} {level}(s), do not fit where they are mapped \
                 among its {} usable {unit}s; use --bind-to {level}:overload-allowed, or \
                 --bind-to none",
                locales.len(),
                capacities.iter().sum::<usize>()
            );
        }
        choice.iter().for_each(|&object| loads[object] += 1);
        let mut cpus: CpuList = choice.iter().flat_map(|&it| objects[it].clone()).collect();
        cpus.sort();
        bindings.push(cpus);
    }
    Ok(bindings)
}

fn in_order(ranks: usize, topology: &Topology, policy: &Policy) -> Vec<CpuList> {
    let mut usable = topology.usable();
    let sets: Vec<CpuList> = if let Some(cores) = &policy.cpu_set {
        let is_in = |cpu: usize, core: usize| topology.cpus[cpu].index(policy.unit()) == core;
        let cpus = |&core| usable.iter().copied().filter(|&cpu| is_in(cpu, core)).collect();
        cores.iter().map(cpus).filter(|cpus: &CpuList| !cpus.is_empty()).collect()
    } else {
        usable.sort_by_key(|&cpu| topology.cpus[cpu].physical);
        usable.into_iter().map(|cpu| vec![cpu]).collect()
    };
    sets.into_iter().cycle().take(ranks).collect()
}

fn to_listed(ranks: usize, sets: &[Vec<usize>], topology: &Topology) -> Result<Vec<CpuList>> {
    let find = |&number: &usize| {
        let found = topology.cpus.iter().position(|cpu| cpu.usable && cpu.physical == number);
        found.ok_or_else(|| format!("the list to bind to has CPU {number}, which is not usable"))
    };
    let sets = sets.iter().cycle().take(ranks).map(|set| {
        let mut cpus = set.iter().map(find).collect::<Result<CpuList>>()?;
        cpus.sort();
        Ok(cpus)
    });
    sets.collect()
}

/// Divides each locale among its ranks, so that threads have room and ranks share nothing.
fn to_shares(locales: &[usize], layout: &Layout) -> Option<Vec<CpuList>> {
    let mut shares = Vec::new();
    for (locale, cpus) in layout.locales.iter().enumerate() {
        let ranks = locales.iter().filter(|&&it| it == locale).count();
        let fits = |&unit: &Level| ranks <= layout.topology.split(cpus, unit).len();
        let unit = [Level::Core, Level::Thread].into_iter().find(fits)?;
        let levels = [Level::Package, Level::Numa, Level::L3, Level::Core, Level::Thread];
        shares.push(divide(layout.topology, cpus, ranks, &levels, unit).into_iter());
    }
    locales.iter().map(|&locale| shares[locale].next()).collect()
}

/// Cuts `cpus` into `ranks` pieces along the largest objects that allow it.
fn divide(
    topology: &Topology,
    cpus: &[usize],
    ranks: usize,
    levels: &[Level],
    unit: Level,
) -> Vec<CpuList> {
    let parts = topology.split(cpus, levels[0]);
    if ranks <= parts.len() {
        let edge = |rank: usize| (rank * parts.len()).div_ceil(ranks);
        let pieces = (0..ranks).map(|rank| parts[edge(rank)..edge(rank + 1)].concat());
        let mut pieces: Vec<_> = pieces.collect();
        pieces.iter_mut().for_each(|piece| piece.sort());
        return pieces;
    }
    let sizes: Vec<_> = parts.iter().map(|part| topology.split(part, unit).len()).collect();
    let mut counts = vec![1; parts.len()];
    for _ in parts.len()..ranks {
        let roomier = |&a: &usize, &b: &usize| {
            (sizes[b] * (counts[a] + 1)).cmp(&(sizes[a] * (counts[b] + 1)))
        };
        let roomiest = (0..parts.len()).min_by(roomier).unwrap_or_default();
        counts[roomiest] += 1;
    }
    let parts = parts.iter().zip(counts);
    parts.flat_map(|(part, count)| divide(topology, part, count, &levels[1..], unit)).collect()
}
