//! Rings win for very long vectors: each rank talks to two neighbours and moves the least data.
//!
//! Cost of each pass: (p − 1) (α + n β / p), in p (p − 1) messages. An allreduce makes two.
//! An operation that does not commute adds (p − 1) (p − 2) / 2 messages.

use crate::coll::fabric::{Fabric, Operands};
use crate::coll::order::Order;
use crate::coll::span::{Blocks, Span};
use crate::coll::team::Team;
use std::iter::once;

pub async fn allreduce(
    f: &mut impl Fabric,
    team: Team<'_>,
    commutes: bool,
    input: Span,
    output: Span,
) {
    let blocks = output.shares(team.size, f.element());
    reduce_scatter(f, team, commutes, input, blocks(team.me)).await;
    allgather(f, team.later(2 * team.size), blocks).await
}

/// Leaves the caller's share of the reduced `input` in `output`, in under 2p rounds.
///
/// Block j travels from member j + 1 around to member j. To keep rank order, what it collected
/// before wrapping to member 0 travels on beside the rest, and joins it from the right at the end.
pub async fn reduce_scatter(
    f: &mut impl Fabric,
    team: Team<'_>,
    commutes: bool,
    input: Span,
    output: Span,
) {
    let blocks = input.shares(team.size, f.element());
    let (next, previous) = (team.after(1), team.before(1));
    let rooms = [(); 2].map(|()| [f.scratch(blocks(0).len), f.scratch(blocks(0).len)]);
    let (mut partial, mut upper) = (blocks(previous), None);
    for step in 2..=team.size {
        let (team, block) = (team.later(2 * (step - 2)), team.before(step));
        let own = blocks(block);
        let [room, upper_room] = rooms[step % 2].map(|room| room.part(0, own.len));
        let is_wrapped = !commutes && team.me <= block && block + 1 < team.size;
        f.publish(team, once(next), partial).await;
        if is_wrapped && team.me == 0 {
            partial = own;
            f.read(team, once(previous), |_| upper_room).await;
        } else {
            partial = if step == team.size { output } else { room };
            let members = [previous, team.me].into_iter();
            f.read_reduce(team, Operands { members, own, order: Order::Sequential }, partial).await;
        }
        if let Some(upper) = upper {
            f.publish(team.later(1), once(next), upper).await;
        }
        if is_wrapped && team.me != 0 {
            f.read(team.later(1), once(previous), |_| upper_room).await;
        }
        f.wait().await;
        upper = is_wrapped.then_some(upper_room);
    }
    match upper {
        Some(upper) => f.combine(partial, upper, output),
        None => f.copy(partial, output),
    }
}

/// Each member starts with its own block in place.
pub async fn allgather(f: &mut impl Fabric, team: Team<'_>, blocks: impl Blocks) {
    for step in 1..team.size {
        let team = team.later(step - 1);
        f.publish(team, once(team.after(1)), blocks(team.before(step - 1))).await;
        f.read(team, once(team.before(1)), |_| blocks(team.before(step))).await;
    }
}
