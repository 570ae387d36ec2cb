//! What runs when the algorithm that the user chose does not suit the communicator or the call.

use super::algorithm::rabenseifner::LONG_VECTOR;
use super::layout::{Layout, Units};
use super::outline::{Call, Kind, Length};
use super::tuning::BARRIER_AS_ALLREDUCE;
use crate::base::settings::{LARGE_DATATYPE_THRESHOLD, REDUCE_CONSISTENCY};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    UnequalNodes,
    SplitUnit,
    NonCommutative,
    LargeElement,
    Unbound,
    UnequalSockets,
    OneRankPerSocket,
    IrregularUnits,
    Consistency,
}

impl Cause {
    /// Its name in the trace.
    pub fn name(self) -> &'static str {
        match self {
            Cause::UnequalNodes => "unequal-nodes",
            Cause::SplitUnit => "ranks-not-consecutive",
            Cause::NonCommutative => "non-commutative",
            Cause::LargeElement => "large-datatype",
            Cause::Unbound => "not-bound-to-socket",
            Cause::UnequalSockets => "unequal-sockets",
            Cause::OneRankPerSocket => "one-rank-per-socket",
            Cause::IrregularUnits => "irregular-units",
            Cause::Consistency => "reduce-consistency",
        }
    }

    /// The first five are Hyper MPI's. People search logs for them, so their spelling stays.
    pub fn warning(self) -> Option<&'static str> {
        Some(match self {
            Cause::UnequalNodes => {
                "Current algorithm don't support ppn unbalance case, switch to default algorithm"
            }
            Cause::SplitUnit => {
                "Current algorithm demand rank number is continous. Switch default algorithm whose \
                 performance may be not the best"
            }
            Cause::NonCommutative => {
                "Current algorithm does not support non commutative operation, and switch to \
                 Recursive doubling or Ring Algorithm which may have unexpected performance"
            }
            Cause::LargeElement => {
                "Current algorithm does not support large datatype, and switch to Recursive \
                 doubling or Ring Algorithm which may have unexpected performance"
            }
            Cause::UnequalSockets => {
                "Warning: process number in every socket must be same in socket-aware algorithm, \
                 please make sure ppn must be even and '--map-by socket' included. Switch to \
                 corresponding node-aware algorithm already"
            }
            Cause::Unbound => {
                "A socket-aware algorithm needs every rank bound within one socket; add \
                 '--bind-to core' or '--bind-to socket'"
            }
            Cause::IrregularUnits => {
                "Allreduce 13 and 14 need nodes and sockets of equal size with consecutive ranks"
            }
            Cause::Consistency => "Only Allreduce 1 and 12 give the same bits on every layout",
            Cause::OneRankPerSocket => return None,
        })
    }

    /// What was found, with the numbers.
    pub fn finding(self, layout: &Layout, call: &Call<impl Length>) -> String {
        let (nodes, sockets) = (&layout.nodes, &layout.sockets);
        match self {
            Cause::UnequalNodes | Cause::IrregularUnits if !nodes.even => sizes("node", nodes),
            Cause::SplitUnit | Cause::IrregularUnits if !nodes.consecutive => gap("node", nodes),
            Cause::SplitUnit | Cause::IrregularUnits if !sockets.consecutive => {
                gap("socket", sockets)
            }
            Cause::NonCommutative => "the operation does not commute".into(),
            Cause::LargeElement => {
                let (name, limit) = (LARGE_DATATYPE_THRESHOLD.name, LARGE_DATATYPE_THRESHOLD.get());
                format!("an element has {} bytes and {name} is {limit}", call.element)
            }
            Cause::Unbound => {
                format!("rank {} is bound to no one socket", layout.unbound.unwrap_or(0))
            }
            Cause::Consistency => format!("{} is on", REDUCE_CONSISTENCY.name),
            Cause::OneRankPerSocket => "each socket holds one rank".into(),
            _ => sizes("socket", sockets),
        }
    }
}

fn sizes(unit: &str, units: &Units) -> String {
    let sizes = units.members().iter().map(Vec::len);
    let (least, most) = (sizes.clone().min().unwrap_or(0), sizes.max().unwrap_or(0));
    format!("{unit}s hold from {least} to {most} ranks")
}

fn gap(unit: &str, units: &Units) -> String {
    let mut pairs = units.members().iter().flat_map(|ranks| ranks.windows(2));
    let pair = pairs.find(|pair| pair[0] + 1 != pair[1]).expect("a split unit has a gap");
    format!("on its {unit}, rank {} follows rank {}", pair[1], pair[0])
}

/// The number that runs in place of `requested`, and the fallbacks that led there.
pub fn resolve(requested: usize, layout: &Layout, call: &Call<impl Length>) -> (usize, Vec<Cause>) {
    let (nodes, sockets) = (&layout.nodes, &layout.sockets);
    let mut causes = Vec::new();
    if call.kind == Kind::Bcast {
        causes.extend((!nodes.even).then_some(Cause::UnequalNodes));
        causes.extend((nodes.even && !nodes.consecutive).then_some(Cause::SplitUnit));
        return if requested < 3 || causes.is_empty() {
            (requested, Vec::new())
        } else {
            (2, causes)
        };
    }

    let barrier = call.kind == Kind::Barrier;
    let mut number = if barrier { BARRIER_AS_ALLREDUCE[requested] } else { requested };
    let long = call.input().len >= LONG_VECTOR;
    let (plain, ordered) = if long { (4, 4) } else { (2, 1) };
    let large = !barrier && call.element > LARGE_DATATYPE_THRESHOLD.get();
    let irregular = |units: &Units| !units.even || !units.consecutive;
    for cause in ORDER {
        let by_socket = matches!(number, 3 | 6 | 8 | 14);
        let needs_regular = matches!(number, 3 | 5..=8);
        let split_sockets = by_socket && layout.unbound.is_none() && !sockets.consecutive;
        let replacement = match cause {
            Cause::UnequalNodes if needs_regular && !nodes.even => plain,
            Cause::SplitUnit if needs_regular && (!nodes.consecutive || split_sockets) => plain,
            Cause::NonCommutative if !matches!(number, 1 | 4) && !call.commutes => ordered,
            Cause::LargeElement if !matches!(number, 1 | 4) && large => ordered,
            // Each socket-aware number follows that of its node-aware twin.
            Cause::Unbound if by_socket && layout.unbound.is_some() => number - 1,
            Cause::UnequalSockets
                if by_socket && needs_regular && layout.lopsided_node.is_some() =>
            {
                number - 1
            }
            Cause::OneRankPerSocket if number == 8 && sockets.count() == layout.size() => 7,
            Cause::IrregularUnits
                if number >= 13 && (irregular(nodes) || by_socket && irregular(sockets)) =>
            {
                12
            }
            _ => continue,
        };
        number = replacement;
        causes.push(cause);
    }
    let as_barrier = BARRIER_AS_ALLREDUCE.iter().position(|&allreduce| allreduce == number);
    (as_barrier.filter(|_| barrier).unwrap_or(number), causes)
}

/// Each fallback sees the result of the one before.
const ORDER: [Cause; 8] = [
    Cause::UnequalNodes,
    Cause::SplitUnit,
    Cause::NonCommutative,
    Cause::LargeElement,
    Cause::Unbound,
    Cause::UnequalSockets,
    Cause::OneRankPerSocket,
    Cause::IrregularUnits,
];
