//! Rabenseifner's algorithm wins for long vectors: a reduce-scatter by recursive halving, then an
//! allgather by recursive doubling. Nearest partners come first, so it gives recursive doubling's
//! bits and moves the most data over the shortest distance.
//!
//! Cost: 2 log₂ p α + 2 n β + n γ, in 2 p log₂ p messages, plus two steps if p is no power of two.

use super::fold::Folded;
use crate::coll::schedule::{Schedule, Span};
use crate::coll::team::{Team, doublings};

/// Reduces into `output` at the member `root`, or with none at every member.
pub fn reduce(s: &mut Schedule, team: Team, root: Option<usize>, input: Span, output: Span) {
    let (leaves, incoming) = (Folded::new(team, root.unwrap_or(0)), s.scratch(input.len));
    if let Some(mut partial) = leaves.fold(s, input, incoming, output) {
        let (mut kept, element) = (output, s.element);
        let mut halvings = Vec::new();
        for distance in doublings(leaves.size) {
            let peer = leaves.rank(leaves.me ^ distance);
            let side = usize::from(leaves.me & distance != 0);
            let half = |span: Span, side| span.share(side, 2, element);
            let given = half(kept, 1 - side);
            kept = half(kept, side);
            let incoming = incoming.part(0, kept.len);
            s.exchange(peer, half(partial, 1 - side), peer, incoming);
            partial = s.combine_ordered(half(partial, side), incoming, side == 0, kept);
            halvings.push((distance, peer, kept, given));
        }
        s.copy(partial, kept);
        for (distance, peer, kept, given) in halvings.into_iter().rev() {
            if root.is_none() {
                s.exchange(peer, kept, peer, given);
            } else if (leaves.me ^ leaves.root_leaf()) & distance == 0 {
                s.receive_now(peer, given);
            } else {
                return s.send_now(peer, kept);
            }
        }
    }
    if root.is_none() {
        leaves.unfold(s, output);
    }
}
