//! A team: the ranks that take part in one stage of an algorithm, numbered from 0.

use crate::transport::NodeChannel;

/// No rank deals to more peers than this in a round, and no level has larger teams.
pub const WIDTH: usize = NodeChannel::MOST_PARTS;

/// Indexes in a team.
pub trait Members: Iterator<Item = usize> + Clone {}

impl<T: Iterator<Item = usize> + Clone> Members for T {}

#[derive(Clone, Copy, Debug)]
pub struct Team<'a> {
    pub size: usize,
    /// The calling rank's index.
    pub me: usize,
    /// The stage's first round. A rank takes the rounds of a call in rising order.
    pub round: usize,
    /// Whether all members are on one node, and may use its shared memory.
    pub is_on_node: bool,
    /// The members' ranks; none stands for 0, 1, 2 and so on.
    listed: &'a [usize],
    /// The position in that list of index 0.
    first: u32,
    /// A position in that list, or one past any, and the rank that takes its place.
    stand_in: (u32, u32),
}

impl<'a> Team<'a> {
    #[inline(always)]
    pub fn everyone(size: usize, rank: usize, is_on_node: bool) -> Team<'a> {
        Team {
            size,
            me: rank,
            round: 0,
            is_on_node,
            listed: &[],
            first: 0,
            stand_in: (u32::MAX, 0),
        }
    }

    pub fn of(ranks: &'a [usize], me: usize, is_on_node: bool) -> Team<'a> {
        Team { listed: ranks, ..Team::everyone(ranks.len(), me, is_on_node) }
    }

    #[inline(always)]
    pub fn later(self, rounds: usize) -> Team<'a> {
        Team { round: self.round + rounds, ..self }
    }

    /// The same members in the same cyclic order, counted from the one at `index`.
    pub fn starting_at(self, index: usize) -> Team<'a> {
        Team { me: self.before(index), first: self.position(index) as u32, ..self }
    }

    pub fn with_stand_in(self, index: usize, rank: usize) -> Team<'a> {
        Team { stand_in: (self.position(index) as u32, rank as u32), ..self }
    }

    #[inline(always)]
    pub fn rank(&self, index: usize) -> usize {
        if self.listed.is_empty() && self.first == 0 {
            return index;
        }
        let position = self.position(index);
        match self.stand_in {
            (replaced, rank) if replaced as usize == position => rank as usize,
            _ => *self.listed.get(position).unwrap_or(&position),
        }
    }

    /// The index `distance` after the caller's, at most once around the ring.
    #[inline(always)]
    pub fn after(&self, distance: usize) -> usize {
        wrap(self.me + distance, self.size)
    }

    #[inline(always)]
    pub fn before(&self, distance: usize) -> usize {
        self.after(self.size - distance)
    }

    /// How far the second member is after the first.
    #[inline(always)]
    pub fn distance(&self, from: usize, to: usize) -> usize {
        wrap(to + self.size - from, self.size)
    }

    /// Starting after the caller, so that not all turn to the same one first.
    #[inline(always)]
    pub fn others(&self) -> impl Members + use<> {
        let Team { size, me, .. } = *self;
        (1..size).map(move |distance| wrap(me + distance, size))
    }

    #[inline(always)]
    fn position(&self, index: usize) -> usize {
        wrap(self.first as usize + index, self.size)
    }
}

#[inline(always)]
fn wrap(index: usize, size: usize) -> usize {
    if index < size { index } else { index - size }
}

/// 1, 2, 4 and so on, below `limit`.
pub fn doublings(limit: usize) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator {
    (0..limit.next_power_of_two().ilog2()).map(|bit| 1 << bit)
}
