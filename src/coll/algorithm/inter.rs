//! Collectives between the two groups of an inter-communicator. Reductions and broadcasts run on
//! binomial trees inside each group and cross once, between ranks 0; blocks go directly.
//!
//! Cost: (log₂ p + 1 + log₂ q) (α + n β), or for blocks of b bytes α + q b β.

use super::{Seat, direct, knomial, recursive_doubling};
use crate::coll::outline::{Kind, Outline, Root};
use crate::coll::schedule::{Schedule, Span};

pub fn compose(s: &mut Schedule, seat: &Seat, call: &Outline) {
    let (team, input, output) = (seat.everyone(), call.input(), call.output());
    let (remote, leads) = (team.size, team.me == 0);
    let reduce = |s: &mut Schedule| {
        let home = s.scratch(input.len);
        recursive_doubling::reduce(s, team, 0, input, home)
    };
    let send_each = |s: &mut Schedule, blocks: Vec<Span>| {
        for peer in (0..seat.remote_size).map(|index| (index + team.me) % seat.remote_size) {
            s.send(remote + peer, blocks[peer]);
        }
    };
    let receive_each = |s: &mut Schedule| {
        for (peer, block) in call.output_blocks(seat.remote_size).into_iter().enumerate() {
            s.receive(remote + peer, block);
        }
    };
    match (call.kind, call.root) {
        (_, Root::Elsewhere) => {}
        (Kind::Bcast, Root::Caller) => s.send(remote, output),
        (Kind::Bcast, Root::Rank(root)) => {
            if leads {
                s.receive_now(remote + root, output);
            }
            knomial::fan_out(s, team, 2, output);
        }
        (Kind::Reduce, Root::Caller) => s.receive(remote, output),
        (Kind::Reduce, Root::Rank(root)) => {
            let result = reduce(s);
            if leads {
                s.send(remote + root, result);
            }
        }
        (Kind::Gather | Kind::Gatherv, Root::Caller) => receive_each(s),
        (Kind::Gather | Kind::Gatherv, Root::Rank(root)) => s.send(remote + root, input),
        (Kind::Scatter | Kind::Scatterv, Root::Caller) => {
            send_each(s, call.input_blocks(seat.remote_size));
        }
        (Kind::Scatter | Kind::Scatterv, Root::Rank(root)) => s.receive(remote + root, output),
        (Kind::Barrier | Kind::Allreduce, _) => {
            let result = reduce(s);
            if leads {
                s.exchange(remote, result, remote, output);
            }
            knomial::fan_out(s, team, 2, output);
        }
        (Kind::ReduceScatter, _) => {
            let (result, incoming) = (reduce(s), s.scratch(input.len));
            if leads {
                s.exchange(remote, result, remote, incoming);
            }
            direct::scatter(s, team, 0, &incoming.split(call.shares.iter().copied()), Some(output));
        }
        (Kind::Allgather | Kind::Allgatherv, _) => {
            receive_each(s);
            send_each(s, vec![input; seat.remote_size]);
        }
        (Kind::Alltoall | Kind::Alltoallv, _) => {
            receive_each(s);
            send_each(s, call.input_blocks(seat.remote_size));
        }
        (kind, _) => unreachable!("{} is refused on inter-communicators", kind.name()),
    }
}
