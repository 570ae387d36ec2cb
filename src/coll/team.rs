//! A team: the ranks that take part in one stage of an algorithm, numbered from 0.

#[derive(Clone, Copy, Debug)]
pub struct Team<'a> {
    pub size: usize,
    /// The calling rank's index.
    pub me: usize,
    /// The members' ranks, unless they are 0, 1, 2 and so on.
    listed: Option<&'a [usize]>,
    /// The position in that list of index 0.
    first: usize,
    /// A position in that list, and the rank that takes its place.
    stand_in: Option<(usize, usize)>,
}

impl<'a> Team<'a> {
    pub fn everyone(size: usize, rank: usize) -> Team<'a> {
        Team { size, me: rank, listed: None, first: 0, stand_in: None }
    }

    pub fn of(ranks: &'a [usize], me: usize) -> Team<'a> {
        Team { listed: Some(ranks), ..Team::everyone(ranks.len(), me) }
    }

    /// The same members in the same cyclic order, counted from the one at `index`.
    pub fn starting_at(self, index: usize) -> Team<'a> {
        let me = (self.me + self.size - index) % self.size;
        Team { me, first: (self.first + index) % self.size, ..self }
    }

    pub fn with_stand_in(self, index: usize, rank: usize) -> Team<'a> {
        Team { stand_in: Some(((self.first + index) % self.size, rank)), ..self }
    }

    /// The rank at `index`, which wraps around.
    pub fn rank(&self, index: usize) -> usize {
        let position = (self.first + index) % self.size;
        match self.stand_in {
            Some((replaced, rank)) if replaced == position => rank,
            _ => self.listed.map_or(position, |ranks| ranks[position]),
        }
    }

    /// The index `distance` after the caller's, around the ring.
    pub fn after(&self, distance: usize) -> usize {
        (self.me + distance) % self.size
    }

    pub fn before(&self, distance: usize) -> usize {
        self.after(self.size - distance % self.size)
    }
}

/// 1, 2, 4 and so on, below `limit`.
pub fn doublings(limit: usize) -> impl DoubleEndedIterator<Item = usize> {
    (0..limit.next_power_of_two().ilog2()).map(|bit| 1 << bit)
}
