//! The first step of placement: how many ranks each host gets, and in which order.

use super::policy::{Binding, HostOrder, Mapping, Policy};
use crate::Result;
use crate::hosts::{Host, Pool, Slots};
use crate::options::Dialect;
use crate::text::MAX_RANKS;
use crate::topology::Topology;
use std::collections::HashMap;

/// Hosts and their slots, which programs take from one after another.
pub struct Supply<'a> {
    policy: &'a Policy,
    hosts: &'a [Host],
    topologies: &'a [Topology],
    shares: Vec<Share>,
    /// Whether the shares are taken in order, round and round, as Hydra does.
    pub is_cyclic: bool,
    taken: usize,
}

/// What earlier programs put on a host.
#[derive(Clone, Copy, Default)]
pub struct Load {
    ranks: usize,
    cpus: usize,
}

impl Load {
    pub fn add(&mut self, policy: &Policy) {
        self.ranks += 1;
        self.cpus += policy.cpus_per_rank.unwrap_or(1);
    }
}

struct Share {
    host: usize,
    /// As the user gave them, before `PE` or `-ppn` changed them.
    listed_slots: usize,
    slots: usize,
    used: usize,
}

impl<'a> Supply<'a> {
    pub fn new(
        pool: &Pool,
        policy: &'a Policy,
        dialect: Dialect,
        hosts: &'a [Host],
        topologies: &'a [Topology],
    ) -> Supply<'a> {
        let is_sequential = policy.mapping == Some(Mapping::Sequential);
        let is_cyclic = is_sequential
            || dialect == Dialect::Hydra
                && policy.per_host.is_none()
                && !matches!(policy.mapping, Some(Mapping::Node | Mapping::PerObject(..)));
        let mut mentions = vec![0; hosts.len()];
        pool.iter().for_each(|&(host, _)| mentions[host] += 1);
        let cpus: Vec<_> = topologies.iter().map(|it| it.objects(policy.unit()).len()).collect();

        let mut shares: Vec<Share> = Vec::new();
        let mut latest = HashMap::new();
        for &(host, slots) in pool {
            let slots = match slots {
                _ if is_sequential => 1,
                Slots::Count(count) => count,
                Slots::Unstated if is_cyclic || mentions[host] > 1 => 1,
                Slots::Unstated | Slots::Cores => cpus[host],
            };
            match latest.get(&host) {
                Some(&index) if !is_cyclic || index + 1 == shares.len() => {
                    let share: &mut Share = &mut shares[index];
                    share.slots += slots;
                }
                _ => {
                    latest.insert(host, shares.len());
                    shares.push(Share { host, listed_slots: 0, slots, used: 0 });
                }
            }
        }
        shares.iter_mut().for_each(|share| share.listed_slots = share.slots);
        match policy.host_order {
            Some(HostOrder::Ascending) => shares.sort_by_key(|share| share.slots),
            Some(HostOrder::Descending) => {
                shares.sort_by_key(|share| std::cmp::Reverse(share.slots))
            }
            None => {}
        }
        let may_overlap = policy.overload_allowed || policy.binding == Some(Binding::None);
        for share in shares.iter_mut().filter(|_| !is_sequential) {
            if let Some(width) = policy.cpus_per_rank.filter(|_| !may_overlap) {
                share.slots = share.slots.min((cpus[share.host] / width).max(1));
            }
            share.slots = policy.per_turn.unwrap_or(share.slots);
        }
        Supply { policy, hosts, topologies, shares, is_cyclic, taken: 0 }
    }

    /// Goes on where programs with another policy left off.
    pub fn pass_over(&mut self, loads: &[Load]) {
        if self.quotas().is_some() || self.policy.per_turn.is_some() {
            let first_empty = self.shares.iter().position(|share| loads[share.host].ranks == 0);
            self.shares.rotate_left(first_empty.unwrap_or(0));
        } else if self.is_cyclic {
            self.taken = loads.iter().map(|load| load.ranks).sum();
        } else {
            let width = self.policy.cpus_per_rank.unwrap_or(1);
            for share in self.shares.iter_mut().filter(|share| loads[share.host].ranks > 0) {
                let load = loads[share.host];
                let mut free = share.listed_slots.saturating_sub(load.ranks);
                if width > 1 || load.cpus > load.ranks {
                    let cpus = self.topologies[share.host].objects(self.policy.unit()).len();
                    free = free.min(cpus.saturating_sub(load.cpus) / width);
                }
                share.used = share.slots.saturating_sub(free);
                self.taken += share.used;
            }
        }
    }

    /// Makes each host's number at least its slots here.
    pub fn raise(&self, slots: &mut [usize]) {
        slots.iter_mut().zip(self.slots()).for_each(|(most, own)| *most = own.max(*most));
    }

    /// The slots of each host.
    pub fn slots(&self) -> Vec<usize> {
        let mut slots = vec![0; self.hosts.len()];
        self.shares.iter().for_each(|share| slots[share.host] += share.slots);
        slots
    }

    /// The hosts of the next `count` ranks; without a count, of as many as there is room for.
    pub fn take(&mut self, count: Option<usize>) -> Result<Vec<usize>> {
        let quotas = self.quotas();
        let room = quotas.as_ref().map_or(self.slots().iter().sum(), |it| it.iter().sum::<usize>());
        let count = count.unwrap_or(room.saturating_sub(self.taken));
        if count == 0 || room == 0 {
            bail!("no slot is left for the program; give its number of ranks with -np, and hosts");
        }
        let total = self.taken + count;
        if total > MAX_RANKS {
            bail!("a job may have at most {MAX_RANKS} ranks");
        }
        if total > room && quotas.is_some() {
            bail!("{total} ranks were asked for, but -N or ppr puts only {room} on these hosts");
        }
        if total > room && self.policy.mapping == Some(Mapping::Sequential) {
            bail!("{total} ranks were asked for, but --map-by seq has only {room} lines of hosts");
        }
        let order =
            if self.is_cyclic { self.take_in_turn(count) } else { self.fill(count, quotas) };
        self.taken = total;
        if order.len() < count {
            bail!("{total} ranks were asked for, which is more than the hosts' max_slots allow");
        }
        let is_over = total > room || self.shares.iter().any(|share| share.used > share.slots);
        if is_over && self.policy.within_slots {
            let slots: usize = self.slots().iter().sum();
            bail!("{total} ranks overfill a host ({slots} slots in all), and that was forbidden");
        }
        Ok(order)
    }

    /// What `-N` or ppr allows on each share.
    fn quotas(&self) -> Option<Vec<usize>> {
        let quota = |share: &Share| {
            let per_object = match self.policy.mapping {
                Some(Mapping::PerObject(level, count)) => {
                    Some(count * self.topologies[share.host].objects(level).len())
                }
                _ => None,
            };
            let quota = per_object.into_iter().chain(self.policy.per_host).min()?;
            Some(if share.slots == 0 { 0 } else { quota })
        };
        self.shares.iter().map(quota).collect()
    }

    fn take_in_turn(&self, count: usize) -> Vec<usize> {
        let shares = self.shares.iter().filter(|share| share.slots > 0).cycle();
        let turns = shares.flat_map(|share| std::iter::repeat_n(share.host, share.slots));
        turns.skip(self.taken).take(count).collect()
    }

    fn fill(&mut self, count: usize, quotas: Option<Vec<usize>>) -> Vec<usize> {
        let most = |share: &Share| match share.slots {
            0 => 0,
            _ => self.hosts[share.host].max_slots.unwrap_or(MAX_RANKS),
        };
        let hard_limits: Vec<_> = self.shares.iter().map(most).collect();
        let limits = quotas.clone().unwrap_or(self.shares.iter().map(|it| it.slots).collect());
        let limits: Vec<_> = limits.iter().zip(&hard_limits).map(|(a, b)| *a.min(b)).collect();
        let turns = self.shares.iter().map(|share| match self.policy.mapping {
            Some(Mapping::Node) if quotas.is_none() => 1,
            Some(Mapping::Object(level, _)) if self.policy.span => {
                self.topologies[share.host].objects(level).len()
            }
            _ => MAX_RANKS,
        });
        let turns: Vec<_> = turns.collect();
        let mut used: Vec<_> = self.shares.iter().map(|share| share.used).collect();
        let mut order = deal(count, &mut used, &limits, |share| turns[share]);
        if quotas.is_none() {
            order.extend(deal(count - order.len(), &mut used, &hard_limits, |_| 1));
        }
        self.shares.iter_mut().zip(used).for_each(|(share, used)| share.used = used);
        order.into_iter().map(|share| self.shares[share].host).collect()
    }
}

/// Deals up to `count` items round the places, `turn` at a time, until each reaches its limit.
pub fn deal(
    count: usize,
    used: &mut [usize],
    limits: &[usize],
    turn: impl Fn(usize) -> usize,
) -> Vec<usize> {
    let mut order = Vec::new();
    let mut open: Vec<_> = (0..used.len()).collect();
    while !open.is_empty() && order.len() < count {
        open.retain(|&place| {
            let room = limits[place].saturating_sub(used[place]);
            let share = room.min(turn(place)).min(count - order.len());
            order.extend(std::iter::repeat_n(place, share));
            used[place] += share;
            share > 0
        });
    }
    order
}
