//! Programs that follow one another with the same policy are placed together. Each such group gets
//! the slots and CPUs that the others leave.

use super::map::{Load, Supply};
use super::policy::{Binding, Mapping, Policy};
use super::{Place, restrict};
use crate::Result;
use crate::hosts::Allocation;
use crate::options::Options;
use crate::text::MAX_RANKS;
use crate::topology::{CpuList, Level, Topology};

pub struct Group {
    pub policy: Policy,
    /// By host: the CPUs that the group may use.
    pub allowed: Vec<Topology>,
    /// Each program's number, and the hosts of its processes in the order that they were mapped.
    pub programs: Vec<(usize, Vec<usize>)>,
    /// Whether that order is also the order of the ranks.
    pub is_ranked: bool,
}

/// Gives every process a host. Also returns the slots of each host.
pub fn map(
    options: &Options,
    allocation: &Allocation,
    topologies: &[Topology],
) -> Result<(Vec<Group>, Vec<usize>)> {
    let hosts = &allocation.hosts;
    let policies = options.programs.iter().map(|program| program.policy.or(&options.policy));
    let policies: Vec<_> = policies.enumerate().collect();
    if let Some(host) = options.rank_map.iter().find(|&&host| host >= hosts.len()) {
        bail!("-rankmap has host {host}, but the hosts are 0 to {}", hosts.len() - 1);
    }
    let (mut groups, mut slots, mut size) = (Vec::new(), vec![0; hosts.len()], 0);
    let mut loads = vec![Load::default(); hosts.len()];
    for members in policies.chunk_by(|a, b| a.1 == b.1) {
        let policy = &members[0].1;
        let allowed = restrict(topologies, policy, allocation)?;
        let supply = |pool| Supply::new(pool, policy, options.dialect, hosts, &allowed);
        let mut shared = supply(&allocation.shared);
        shared.pass_over(&loads);
        let mut programs = Vec::new();
        for &(number, _) in members {
            let (count, listed) = (options.programs[number].count, &options.rank_map);
            let mut own = allocation.own[number].as_ref().map(supply);
            let is_shared = own.is_none();
            let supply = own.as_mut().unwrap_or(&mut shared);
            let taken = if listed.is_empty() {
                supply.take(count)?
            } else {
                let count = count.unwrap_or(listed.len().saturating_sub(size).max(1));
                listed.iter().copied().cycle().skip(size).take(count).collect()
            };
            size += taken.len();
            if size > MAX_RANKS {
                bail!("a job may have at most {MAX_RANKS} ranks");
            }
            taken.iter().filter(|_| is_shared).for_each(|&host| loads[host].add(policy));
            if options.programs[number].host_file.is_some() {
                supply.raise(&mut slots);
            }
            programs.push((number, taken));
        }
        shared.raise(&mut slots);
        let is_ranked = shared.is_cyclic || !options.rank_map.is_empty();
        groups.push(Group { policy: policy.clone(), allowed, programs, is_ranked });
    }
    Ok((groups, slots))
}

/// How a group comes by its CPUs, in the order in which groups choose.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    Listed,
    Objects,
    /// The default, which divides what there is.
    Shares,
    Unbound,
}

impl Group {
    fn claim(&self) -> Claim {
        match (&self.policy.binding, self.policy.cpus_per_rank, self.policy.mapping) {
            (Some(Binding::None), ..) => Claim::Unbound,
            (Some(Binding::Listed(_) | Binding::Ordered), ..) => Claim::Listed,
            (None, None, Some(Mapping::PerObject(Level::Host, _))) => Claim::Shares,
            (None, None, None | Some(Mapping::Slot | Mapping::Node | Mapping::Sequential)) => {
                Claim::Shares
            }
            _ => Claim::Objects,
        }
    }

    fn hosts(&self) -> impl Iterator<Item = usize> {
        self.programs.iter().flat_map(|(_, hosts)| hosts.iter().copied())
    }

    /// Keeps to the CPUs of `host` that are not `taken`, if the group's `ranks` fit there. `waiting`
    /// counts them and the host's other ranks that have no CPUs yet.
    fn keep_clear(&mut self, host: usize, taken: &CpuList, ranks: usize, waiting: usize) {
        let (policy, whole) = (&self.policy, &self.allowed[host]);
        let mut rest = whole.clone();
        taken.iter().for_each(|&cpu| rest.cpus[cpu].usable = false);
        let units = rest.objects(policy.unit());
        let fits = match (self.claim(), policy.mapping) {
            (Claim::Listed | Claim::Unbound, _) => false,
            (Claim::Shares, _) => {
                let others = units.iter().skip((units.len() * ranks / waiting).max(ranks));
                others.flatten().for_each(|&cpu| rest.cpus[cpu].usable = false);
                ranks <= units.len()
            }
            (_, Some(Mapping::PerObject(level, _)))
                if rest.objects(level).len() < whole.objects(level).len() =>
            {
                false
            }
            _ => ranks * policy.cpus_per_rank.unwrap_or(1) <= units.len(),
        };
        if fits {
            self.allowed[host] = rest;
        }
    }
}

/// Has `arrange` rank and bind each group, and returns the places of all in order.
pub fn bind(
    mut groups: Vec<Group>,
    hosts: usize,
    arrange: impl Fn(&Group) -> Result<Vec<Place>>,
) -> Result<Vec<Place>> {
    if let [only] = &groups[..] {
        return arrange(only);
    }
    let (mut taken, mut waiting) = (vec![CpuList::new(); hosts], vec![0; hosts]);
    groups.iter().flat_map(Group::hosts).for_each(|host| waiting[host] += 1);
    groups.sort_by_key(Group::claim);
    let mut places = Vec::new();
    for mut group in groups {
        let mut own: Vec<_> = group.hosts().collect();
        own.sort();
        for ranks in own.chunk_by(usize::eq) {
            group.keep_clear(ranks[0], &taken[ranks[0]], ranks.len(), waiting[ranks[0]]);
            waiting[ranks[0]] -= ranks.len();
        }
        for place in arrange(&group)? {
            taken[place.host].extend(place.cpus.iter().flatten());
            places.push(place);
        }
    }
    places.sort_by_key(|place| place.program);
    Ok(places)
}
