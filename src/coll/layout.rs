//! How a group's ranks lie on nodes, sockets and caches. Duplicates of a communicator share it.

use super::team::{Team, WIDTH};
use crate::base::{Map, empty_map};
use crate::transport::Place;
use std::hash::Hash;

/// The ranks divided into units, in the order of their lowest ranks, which lead them. A unit's
/// members are its ranks, or above another level the leaders of the units that it joins.
#[derive(Debug, Default)]
pub struct Units {
    members: Vec<Vec<usize>>,
    leaders: Vec<usize>,
    /// Each unit's highest rank.
    lasts: Vec<usize>,
    /// Each rank's unit, and the index there of the member that stands for it.
    participants: Vec<(u32, u32)>,
    pub even: bool,
    pub consecutive: bool,
}

impl Units {
    /// Members with equal keys form a unit.
    fn above<K: Hash + Eq>(lower: Option<&Units>, ranks: usize, key: impl Fn(usize) -> K) -> Units {
        let mut units = Units { consecutive: true, ..Units::default() };
        let mut numbers: Map<K, usize> = empty_map();
        for rank in 0..ranks {
            let member = lower.map_or(rank, |lower| lower.leaders[lower.unit_of(rank)]);
            let participant = if member < rank {
                units.participants[member]
            } else {
                let unit = *numbers.entry(key(rank)).or_insert(units.count());
                if unit == units.count() {
                    units.members.push(Vec::new());
                    units.leaders.push(rank);
                    units.lasts.push(rank);
                }
                units.members[unit].push(rank);
                (unit as u32, units.members[unit].len() as u32 - 1)
            };
            units.consecutive &=
                std::mem::replace(&mut units.lasts[participant.0 as usize], rank) + 1 >= rank;
            units.participants.push(participant);
        }
        units.even = units.members.iter().all(|unit| unit.len() == units.members[0].len());
        units
    }

    pub fn count(&self) -> usize {
        self.members.len()
    }

    pub fn members(&self) -> &[Vec<usize>] {
        &self.members
    }

    #[inline(always)]
    pub fn unit_of(&self, rank: usize) -> usize {
        self.participants[rank].0 as usize
    }

    #[inline(always)]
    pub fn index_of(&self, rank: usize) -> usize {
        self.participants[rank].1 as usize
    }

    pub fn last_of(&self, unit: usize) -> usize {
        self.lasts[unit]
    }

    fn widest(&self) -> usize {
        self.members.iter().map(Vec::len).max().unwrap_or(0)
    }

    /// The members of the unit of `rank`, which is one of them.
    pub fn around(&self, rank: usize) -> Team<'_> {
        Team::of(&self.members[self.unit_of(rank)], self.index_of(rank), true)
    }

    /// Like [`Units::around`], where `root` stands for itself. Also the index of the leader, which
    /// is the root in its own unit.
    pub fn around_with(&self, root: usize, rank: usize) -> (Team<'_>, usize) {
        match self.unit_of(root) == self.unit_of(rank) {
            true => {
                (self.around(rank).with_stand_in(self.index_of(root), root), self.index_of(root))
            }
            false => (self.around(rank), 0),
        }
    }

    /// The leaders of all units, where `root` leads its own, if `rank` is one.
    pub fn leaders_with(&self, root: usize, rank: usize) -> Option<Team<'_>> {
        let (team, leader) = self.around_with(root, rank);
        let leaders = Team::of(&self.leaders, self.unit_of(rank), false);
        (team.me == leader).then(|| leaders.with_stand_in(self.unit_of(root), root))
    }
}

#[derive(Debug)]
pub struct Layout {
    pub nodes: Units,
    pub sockets: Units,
    /// The sockets joined into nodes.
    pub socket_leaders: Units,
    /// The default's levels, from the ranks up to their nodes.
    pub levels: Vec<Units>,
    /// The first rank that is bound to no one socket.
    pub unbound: Option<usize>,
    /// The first node whose sockets hold unequal numbers of ranks.
    pub lopsided_node: Option<usize>,
}

impl Layout {
    pub fn new(places: &[Place]) -> Layout {
        let node = |rank: usize| places[rank].node;
        let nodes = Units::above(None, places.len(), node);
        let sockets = Units::above(None, places.len(), |rank| (node(rank), places[rank].socket));
        let socket_leaders = Units::above(Some(&sockets), places.len(), node);
        let lopsided_node = socket_leaders.members.iter().position(|leaders| {
            let size = |leader| sockets.around(leader).size;
            leaders.iter().any(|&leader| size(leader) != size(leaders[0]))
        });
        let unbound = places.iter().position(|place| place.socket.is_none());
        Layout { nodes, sockets, socket_leaders, levels: levels(places), unbound, lopsided_node }
    }

    #[inline(always)]
    pub fn size(&self) -> usize {
        self.nodes.participants.len()
    }

    /// Whether there are several ranks, all on one node.
    pub fn is_one_node(&self) -> bool {
        self.nodes.count() == 1 && self.size() > 1
    }

    /// Whether the ranks are few enough, and close enough, to be one team in shared memory.
    pub fn is_flat(&self) -> bool {
        self.is_one_node() && self.levels.len() == 1
    }

    /// Whether going level by level keeps the order of the ranks.
    pub fn has_consecutive_levels(&self) -> bool {
        self.levels.iter().all(|level| level.consecutive)
    }
}

/// While a node has too many members for one team, they are joined by cache or NUMA node, then by
/// socket, and else in rank order.
fn levels(places: &[Place]) -> Vec<Units> {
    let mut levels: Vec<Units> = Vec::new();
    for step in 0.. {
        let (lower, ranks) = (levels.last(), places.len());
        let nodes = Units::above(lower, ranks, |rank| places[rank].node);
        if nodes.widest() <= WIDTH {
            levels.extend((nodes.widest() > 1).then_some(nodes));
            break;
        }
        let near = Units::above(lower, ranks, |rank| {
            let Place { node, socket, domain } = places[rank];
            (node, socket.filter(|_| step < 2), domain.filter(|_| step < 1))
        });
        let teams = Units::above(lower, ranks, |rank| {
            let Team { size, me, .. } = near.around(rank);
            (near.unit_of(rank), me / size.div_ceil(size.div_ceil(WIDTH)))
        });
        levels.extend((teams.widest() > 1).then_some(teams));
    }
    levels
}
