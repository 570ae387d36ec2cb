//! Recursive doubling wins for short vectors: it has the fewest steps. It keeps rank order.
//!
//! Cost: log₂ p (α + n β + n γ), in p log₂ p messages, plus two steps if p is no power of two.

use super::fold::Folded;
use crate::coll::schedule::{Schedule, Span};
use crate::coll::team::{Team, doublings};

pub fn allreduce(s: &mut Schedule, team: Team, input: Span, output: Span) {
    let (leaves, incoming) = (Folded::new(team, 0), s.scratch(input.len));
    if let Some(mut partial) = leaves.fold(s, input, incoming, output) {
        for distance in doublings(leaves.size) {
            let peer = leaves.rank(leaves.me ^ distance);
            s.exchange(peer, partial, peer, incoming);
            partial = s.combine_ordered(partial, incoming, leaves.me & distance == 0, output);
        }
        s.copy(partial, output);
    }
    leaves.unfold(s, output);
}

/// The part of [`allreduce`] that the member `root` depends on: a binomial tree in rank order.
/// The others use `home` for partial results. Returns where the root's result is.
pub fn reduce(s: &mut Schedule, team: Team, root: usize, input: Span, home: Span) -> Span {
    let (leaves, incoming) = (Folded::new(team, root), s.scratch(input.len));
    let Some(mut partial) = leaves.fold(s, input, incoming, home) else { return input };
    for distance in doublings(leaves.size) {
        let peer = leaves.rank(leaves.me ^ distance);
        if (leaves.me ^ leaves.root_leaf()) & distance != 0 {
            s.send_now(peer, partial);
            break;
        }
        s.receive_now(peer, incoming);
        partial = s.combine_ordered(partial, incoming, leaves.me & distance == 0, home);
    }
    partial
}
