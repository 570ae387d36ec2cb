//! Prefix reductions by recursive doubling, which keeps rank order.
//!
//! Cost: ⌈log₂ p⌉ (α + n β + 2 n γ), in at most p ⌈log₂ p⌉ messages.

use crate::coll::schedule::{Schedule, Span};
use crate::coll::team::{Team, doublings};

/// An exclusive scan leaves member 0's `output` alone.
pub fn scan(s: &mut Schedule, team: Team, inclusive: bool, input: Span, output: Span) {
    let incoming = s.scratch(input.len);
    let home = if inclusive { output } else { s.scratch(input.len) };
    // Covers the caller and the `distance - 1` members before it.
    let mut window = input;
    for distance in doublings(team.size) {
        if team.me + distance < team.size {
            s.send(team.rank(team.me + distance), window);
        }
        if team.me < distance {
            continue;
        }
        s.receive_now(team.rank(team.me - distance), incoming);
        if inclusive || team.me + 2 * distance < team.size {
            window = s.combine(incoming, window, home);
        }
        if !inclusive && distance == 1 {
            s.copy(incoming, output);
        } else if !inclusive {
            s.combine(incoming, output, output);
        }
    }
    if inclusive {
        s.copy(window, output);
    }
}
