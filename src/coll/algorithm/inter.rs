//! Collectives between the two groups of an inter-communicator. Reductions and broadcasts run on
//! binomial trees inside each group and cross once, between ranks 0; blocks go directly.
//!
//! Cost: (log₂ p + 1 + log₂ q) (α + n β), or for blocks of b bytes α + q b β.

use super::participant::Participant;
use super::{direct, knomial, recursive_doubling};
use crate::coll::fabric::Fabric;
use crate::coll::outline::{Call, Kind::*, Length, Root};
use crate::coll::team::Team;

pub async fn run(f: &mut impl Fabric, participant: &Participant<'_>, call: &Call<impl Length>) {
    let (team, input, output) = (
        Team::everyone(participant.layout.size(), participant.rank, false),
        call.input(),
        call.output(),
    );
    let (remote, leads, peers) = (team.size, team.me == 0, participant.remote_size);
    let mut result = input;
    if matches!(
        (call.kind, call.root),
        (Barrier | Allreduce | ReduceScatter, _) | (Reduce, Root::Rank(_))
    ) {
        result = f.scratch(input.len);
        recursive_doubling::reduce(f, team, 0, input, result).await;
    }
    match (call.kind, call.root) {
        (_, Root::Elsewhere) => {}
        (Bcast, Root::Caller) => f.send(remote, output),
        (Bcast, Root::Rank(root)) => {
            if leads {
                f.receive(remote + root, output);
                f.wait().await;
            }
            knomial::fan_out(f, team, 2, output).await
        }
        (Reduce, Root::Caller) => f.receive(remote, output),
        (Reduce, Root::Rank(root)) if leads => f.send(remote + root, result),
        (Reduce, _) => {}
        (Gather | Gatherv, Root::Rank(root)) => f.send(remote + root, input),
        (Scatter | Scatterv, Root::Rank(root)) => f.receive(remote + root, output),
        (Barrier | Allreduce | ReduceScatter, _) => {
            let incoming = if call.kind == ReduceScatter { f.scratch(input.len) } else { output };
            if leads {
                f.exchange((remote, result), (remote, incoming)).await;
            }
            match call.kind {
                ReduceScatter => {
                    direct::scatter(f, team, 0, incoming.split(&call.share_ends), output).await
                }
                _ => knomial::fan_out(f, team, 2, output).await,
            }
        }
        (kind, _) => {
            let (inputs, outputs) = (call.input_blocks(peers), call.output_blocks(peers));
            if !matches!(kind, Scatter | Scatterv) {
                (0..peers).for_each(|peer| f.receive(remote + peer, outputs(peer)));
            }
            if !matches!(kind, Gather | Gatherv) {
                let block = |peer| {
                    if matches!(kind, Allgather | Allgatherv) { input } else { inputs(peer) }
                };
                let order = (0..peers).map(|index| (index + team.me) % peers);
                order.for_each(|peer| f.send(remote + peer, block(peer)));
            }
        }
    }
}
