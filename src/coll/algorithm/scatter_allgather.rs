//! A broadcast that scatters pieces down a binomial tree and passes them around a ring. It wins
//! for long messages, which a tree alone would send log₂ p times from the root.
//!
//! Cost: (log₂ p + p − 1) α + 2 n β.

use super::knomial;
use crate::coll::fabric::Fabric;
use crate::coll::span::Span;
use crate::coll::team::Team;

/// A piece must be this long to be worth a step of the ring.
pub const SHORTEST_PIECE: usize = 32 << 10;

pub fn pays(bytes: usize, ranks: usize) -> bool {
    ranks > 4 && bytes / ranks >= SHORTEST_PIECE
}

/// Broadcasts from member 0.
pub async fn bcast(f: &mut impl Fabric, team: Team<'_>, data: Span) {
    let blocks = data.shares(team.size, 1);
    knomial::scatter(f, team, |distance| blocks(team.me + distance)).await;
    // Nobody is sent what it got in the scatter, so the root's buffer is only read.
    let next = team.after(1);
    let scattered = |me| me..me + knomial::subtree_size(Team::everyone(team.size, me, false));
    let (held, held_by_next) = (scattered(team.me), scattered(next));
    for step in 1..team.size {
        let (outgoing, incoming) = (team.before(step - 1), team.before(step));
        if !held_by_next.contains(&outgoing) {
            f.send(team.rank(next), blocks(outgoing));
        }
        if !held.contains(&incoming) {
            f.receive(team.rank(team.before(1)), blocks(incoming));
            f.wait().await;
        }
    }
}
