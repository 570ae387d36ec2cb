//! Prefix reductions, in rank order. Both ways give the same bits.
//!
//! Cost, by recursive doubling: ⌈log₂ p⌉ (α + n β + 2 n γ), in at most p ⌈log₂ p⌉ messages.

use super::fold::combine_with;
use super::rabenseifner::LONG_VECTOR;
use crate::coll::fabric::{Fabric, Operands, boxed};
use crate::coll::order::Order;
use crate::coll::span::Span;
use crate::coll::team::{Team, doublings};
use std::iter::once;

/// Up to here a single round makes up for combining every lower member's vector.
const FEW_MEMBERS: usize = 8;

/// An exclusive scan leaves member 0's `output` alone.
#[inline(always)]
pub fn scan(
    f: &mut impl Fabric,
    team: Team<'_>,
    inclusive: bool,
    input: Span,
    output: Span,
) -> impl Future<Output = ()> {
    #[inline(always)]
    async move {
        if !team.is_on_node || team.size > FEW_MEMBERS || input.len > LONG_VECTOR {
            return boxed(by_doubling(f, team, inclusive, input, output)).await;
        }
        f.publish(team, team.me + 1..team.size, input).await;
        if team.me > 0 {
            let members = 0..team.me + usize::from(inclusive);
            let operands = Operands { members, own: input, order: Order::Prefix(team.me) };
            f.read_reduce(team, operands, output).await;
        } else if inclusive {
            f.copy(input, output);
        }
    }
}

async fn by_doubling(
    f: &mut impl Fabric,
    team: Team<'_>,
    inclusive: bool,
    input: Span,
    output: Span,
) {
    let [incoming, home] = [(); 2].map(|()| if inclusive { output } else { f.scratch(input.len) });
    // Covers the caller and the `distance - 1` members before it.
    let mut window = input;
    for (step, distance) in doublings(team.size).enumerate() {
        let team = team.later(step);
        if team.me + distance < team.size {
            f.publish(team, once(team.me + distance), window).await;
        }
        let Some(lower) = team.me.checked_sub(distance) else { continue };
        if inclusive {
            combine_with(f, team, lower, window, home).await;
            window = home;
            continue;
        }
        f.read(team, once(lower), |_| incoming).await;
        if team.me + 2 * distance < team.size {
            f.combine(incoming, window, home);
            window = home;
        }
        if distance == 1 { f.copy(incoming, output) } else { f.combine(incoming, output, output) }
    }
    if inclusive {
        f.copy(window, output);
    }
}
