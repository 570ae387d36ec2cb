//! How a communicator's ranks lie on nodes and sockets.

use super::team::Team;
use crate::base::{Map, empty_map};
use crate::transport::Place;
use std::hash::Hash;

/// The ranks divided into nodes, or into sockets. Units are in the order of their lowest ranks.
#[derive(Debug, Default)]
pub struct Units {
    members: Vec<Vec<usize>>,
    leaders: Vec<usize>,
    /// Each rank's unit and its index there.
    seats: Vec<(usize, usize)>,
    pub even: bool,
    pub consecutive: bool,
}

impl Units {
    fn group_by<K: Hash + Eq>(keys: impl Iterator<Item = K>) -> Units {
        let mut units = Units { consecutive: true, ..Units::default() };
        let mut numbers: Map<K, usize> = empty_map();
        for (rank, key) in keys.enumerate() {
            let unit = *numbers.entry(key).or_insert(units.members.len());
            if unit == units.members.len() {
                units.members.push(Vec::new());
                units.leaders.push(rank);
            }
            let members = &mut units.members[unit];
            units.consecutive &= members.last().is_none_or(|&last| last + 1 == rank);
            units.seats.push((unit, members.len()));
            members.push(rank);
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

    pub fn unit_of(&self, rank: usize) -> usize {
        self.seats[rank].0
    }

    pub fn index_of(&self, rank: usize) -> usize {
        self.seats[rank].1
    }

    /// The ranks of `rank`'s unit.
    pub fn around(&self, rank: usize) -> Team<'_> {
        Team::of(&self.members[self.unit_of(rank)], self.index_of(rank))
    }

    /// The leaders of all units, if `rank` is one.
    pub fn leaders(&self, rank: usize) -> Option<Team<'_>> {
        self.leaders_with(0, rank)
    }

    /// Like [`Units::leaders`], where `root` leads its own unit.
    pub fn leaders_with(&self, root: usize, rank: usize) -> Option<Team<'_>> {
        let leaders = Team::of(&self.leaders, self.unit_of(rank));
        (self.leader_index(root, rank) == self.index_of(rank))
            .then(|| leaders.with_stand_in(self.unit_of(root), root))
    }

    /// The index of the leader of `rank`'s unit, where `root` leads its own.
    pub fn leader_index(&self, root: usize, rank: usize) -> usize {
        if self.unit_of(root) == self.unit_of(rank) { self.index_of(root) } else { 0 }
    }
}

#[derive(Debug)]
pub struct Layout {
    pub nodes: Units,
    pub sockets: Units,
    /// For each node, the leaders of its sockets.
    socket_leaders: Vec<Vec<usize>>,
    /// The first rank that is bound to no one socket.
    pub unbound: Option<usize>,
    /// The first node whose sockets hold unequal numbers of ranks.
    pub lopsided_node: Option<usize>,
}

impl Layout {
    pub fn new(places: &[Place]) -> Layout {
        let nodes = Units::group_by(places.iter().map(|place| place.node));
        let sockets = Units::group_by(places.iter().map(|place| (place.node, place.socket)));
        let mut socket_leaders = vec![Vec::new(); nodes.count()];
        for &leader in &sockets.leaders {
            socket_leaders[nodes.unit_of(leader)].push(leader);
        }
        let lopsided_node = socket_leaders.iter().position(|leaders: &Vec<usize>| {
            let size = |leader| sockets.around(leader).size;
            leaders.iter().any(|&leader| size(leader) != size(leaders[0]))
        });
        let unbound = places.iter().position(|place| place.socket.is_none());
        Layout { nodes, sockets, socket_leaders, unbound, lopsided_node }
    }

    pub fn size(&self) -> usize {
        self.nodes.seats.len()
    }

    /// Whether there are several ranks, all on one node.
    #[inline(always)]
    pub fn is_one_node(&self) -> bool {
        self.nodes.count() == 1 && self.size() > 1
    }

    /// Whether there are several nodes, and several ranks on one of them.
    pub fn has_two_levels(&self) -> bool {
        (2..self.size()).contains(&self.nodes.count())
    }

    pub fn socket_leaders_on(&self, node: usize) -> &[usize] {
        &self.socket_leaders[node]
    }

    /// The socket leaders of `rank`'s node, if it is one.
    pub fn socket_leaders_around(&self, rank: usize) -> Option<Team<'_>> {
        let leaders = self.socket_leaders_on(self.nodes.unit_of(rank));
        leaders.binary_search(&rank).ok().map(|me| Team::of(leaders, me))
    }
}
