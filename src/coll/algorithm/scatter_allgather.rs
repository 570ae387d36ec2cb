//! A broadcast that scatters pieces down a binomial tree and passes them around a ring. It wins
//! for long messages, which a tree alone would send log₂ p times from the root.
//!
//! Cost: (log₂ p + p − 1) α + 2 n β.

use super::knomial;
use crate::coll::schedule::{Schedule, Span};
use crate::coll::team::Team;

/// Broadcasts from member 0.
pub fn bcast(s: &mut Schedule, team: Team, data: Span) {
    let blocks = data.shares(team.size, 1);
    let scattered = |team: Team| team.me..team.me + knomial::subtree_size(team);
    knomial::scatter(s, team, &blocks[scattered(team)]);
    // Nobody is sent what it got in the scatter, so the root's buffer is only read.
    let next = team.after(1);
    let (held, held_by_next) = (scattered(team), scattered(Team::everyone(team.size, next)));
    for step in 1..team.size {
        let (outgoing, incoming) = (team.before(step - 1), team.before(step));
        if !held_by_next.contains(&outgoing) {
            s.send(team.rank(next), blocks[outgoing]);
        }
        if !held.contains(&incoming) {
            s.receive_now(team.rank(team.before(1)), blocks[incoming]);
        }
    }
}
