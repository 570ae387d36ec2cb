//! Rings win for very long vectors: each rank talks to two neighbours and moves the least data.
//!
//! Cost of each pass: (p − 1) (α + n β / p), in p (p − 1) messages. An allreduce makes two.
//! An operation that does not commute adds (p − 1) (p − 2) / 2 messages.

use crate::coll::schedule::{Schedule, Span};
use crate::coll::team::Team;

pub fn allreduce(s: &mut Schedule, team: Team, commutes: bool, input: Span, output: Span) {
    let blocks = output.shares(team.size, s.element);
    reduce_scatter(s, team, commutes, input, blocks[team.me]);
    allgather(s, team, &blocks);
}

/// Leaves the caller's share of the reduced `input` in `output`.
///
/// Block j travels from member j + 1 around to member j. To keep rank order, what it collected
/// before wrapping to member 0 travels on beside the rest, and joins it from the right at the end.
pub fn reduce_scatter(s: &mut Schedule, team: Team, commutes: bool, input: Span, output: Span) {
    let blocks = input.shares(team.size, s.element);
    let (next, previous) = (team.rank(team.after(1)), team.rank(team.before(1)));
    let slots = [(); 2].map(|()| [s.scratch(blocks[0].len), s.scratch(blocks[0].len)]);
    let (mut partial, mut upper) = (blocks[team.before(1)], None);
    for step in 2..=team.size {
        let block = team.before(step);
        let own = blocks[block];
        let [incoming, incoming_upper] = slots[step % 2].map(|slot| slot.part(0, own.len));
        s.send(next, partial);
        if let Some(upper) = upper {
            s.send(next, upper);
        }
        let wrapped = !commutes && team.me <= block && block + 1 < team.size;
        upper = wrapped.then_some(incoming_upper);
        let restarts = wrapped && team.me == 0;
        if !restarts {
            s.receive(previous, incoming);
        }
        if wrapped {
            s.receive(previous, incoming_upper);
        }
        s.wait();
        let out = if step == team.size { output } else { incoming };
        partial = if restarts { own } else { s.combine(incoming, own, out) };
    }
    if let Some(upper) = upper {
        partial = s.combine(partial, upper, output);
    }
    s.copy(partial, output);
}

/// Each member starts with its own block in place.
pub fn allgather(s: &mut Schedule, team: Team, blocks: &[Span]) {
    let (next, previous) = (team.rank(team.after(1)), team.rank(team.before(1)));
    for step in 1..team.size {
        s.exchange(next, blocks[team.before(step - 1)], previous, blocks[team.before(step)]);
    }
}
