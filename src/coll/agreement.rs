//! Collectives under `mpirun --check`: before any data moves, each rank tells every peer what it
//! called and what it will send there.

use super::outline::{Call, Data, Kind, Root};
use crate::Result;
use crate::datatype::{Buffer, Contents};
use crate::object::{Channel, Comm, Context};
use crate::p2p::{self, Mode};
use crate::progress;
use crate::progress::{Awaited, Envelope, Request, Task};
use crate::tools::check::{self, Mistake, Site};
use crate::transport::Peer;
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

/// A claim is a site and a description, both of bounded length.
const LONGEST_CLAIM: usize = 1280;

/// What one rank says of its call to one peer.
#[derive(Serialize, Deserialize)]
struct Claim {
    site: Site,
    root: Root,
    operation: Option<String>,
    /// A hash of a reduce-scatter's counts.
    shares: u64,
    sent: Option<Contents>,
}

/// The exchange with one peer.
struct Exchange {
    rank: usize,
    peer: Peer,
    own: Claim,
    expected: Option<Contents>,
    transfers: [Request; 2],
    /// The bytes of those transfers: the own claim and the peer's.
    claims: [Vec<u8>; 2],
}

pub struct Agreement {
    context: Context,
    kind: Kind,
    is_inter: bool,
    open: RefCell<VecDeque<Exchange>>,
}

impl Agreement {
    #[inline(always)]
    pub fn is_needed(call: &Call) -> bool {
        check::is_on() && !call.internal
    }

    /// For a blocking call.
    #[cold]
    pub fn reach(call: &Call, comm: &Comm, tag: i32) -> Result<()> {
        if !check::forbids_buffering() {
            return Agreement::spawn(call, comm, tag).map(drop);
        }
        let agreement = Agreement::propose(call, comm, tag)?;
        progress::wait_for(|| agreement.awaited(), || agreement.advance());
        Ok(())
    }

    /// For a call that must not wait.
    #[cold]
    pub fn spawn(call: &Call, comm: &Comm, tag: i32) -> Result<Rc<Agreement>> {
        let agreement = Rc::new(Agreement::propose(call, comm, tag)?);
        progress::spawn(agreement.clone());
        Ok(agreement)
    }

    pub fn is_reached(&self) -> bool {
        self.open.borrow().is_empty()
    }

    fn propose(call: &Call, comm: &Comm, tag: i32) -> Result<Agreement> {
        let (site, context) = (check::call_site(), comm.context());
        let operation = call.reduction.as_ref().map(|reduction| match call.builtin_op {
            Some(op) => op.name(),
            None if reduction.commutes() => "a commutative operation of the program",
            None => "a non-commutative operation of the program",
        });
        let mix = |sum: u64, &share: &usize| (sum ^ share as u64).wrapping_mul(0x100_0000_01b3);
        let shares = call.share_ends.iter().fold(1, mix);
        // Sending may make other calls, whose notes replace this one's.
        let flows: Vec<_> = (0..comm.peers().len()).map(|rank| flow(call, comm, rank)).collect();
        for buffer in call.send.buffers().iter().chain(call.receive.buffers()) {
            buffer.take_note();
        }
        let envelope = |rank: usize| Envelope {
            context: context.on(Channel::Check),
            source: rank as i32,
            tag,
        };
        let mut open = VecDeque::new();
        for (rank, (&peer, (sent, expected))) in comm.peers().iter().zip(flows).enumerate() {
            let operation = operation.map(String::from);
            let own = Claim { site: site.clone(), root: call.root, operation, shares, sent };
            let encoded = postcard::to_allocvec(&own).expect("every part has a known length");
            let mut claims = [encoded, vec![0; LONGEST_CLAIM]];
            // SAFETY: the bytes are on the heap, and the exchange keeps them until both are done.
            let [out, into] =
                claims.each_mut().map(|it| unsafe { Buffer::bytes(it.as_mut_ptr(), it.len()) });
            let transfers = p2p::start_send(peer, envelope(comm.rank()), out, Mode::Standard)
                .and_then(|sending| Ok([sending, p2p::start_receive(envelope(rank), into)?]));
            match transfers {
                Ok(transfers) => {
                    open.push_back(Exchange { rank, peer, own, expected, transfers, claims })
                }
                Err(error) => {
                    // The transfers that have started still use these bytes.
                    std::mem::forget((open, claims));
                    return Err(error);
                }
            }
        }
        Ok(Agreement { context, kind: call.kind, is_inter: comm.is_inter(), open: open.into() })
    }

    fn awaited(&self) -> Awaited {
        self.open.borrow().front().map_or(Awaited::Transfers, |exchange| {
            Awaited::Process(self.context.on(Channel::Collective), exchange.peer)
        })
    }

    fn judge(&self, exchange: &Exchange) {
        let Ok(theirs) = postcard::from_bytes::<Claim>(&exchange.claims[1]) else { return };
        let own = &exchange.own;
        let report = |mistake, what: &str, here: &str, there: &str| {
            check::found(
                mistake,
                &[&own.site, &theirs.site],
                format_args!(
                    "{what}\n  rank {} {here} {}\n  rank {} {there} {}",
                    Peer::me().id().rank,
                    own.site,
                    exchange.peer.id().rank,
                    theirs.site
                ),
            )
        };
        let differ = |what, here: &str, there: &str| report(Mistake::Collective, what, here, there);
        if own.site.call.trim_end_matches("_c") != theirs.site.call.trim_end_matches("_c") {
            return differ("the ranks call collectives in different orders", "calls", "calls");
        }
        if self.kind.is_rooted() && !self.roots_agree(own.root, theirs.root, exchange.rank) {
            let [here, there] = [own.root, theirs.root].map(|root| match root {
                Root::Rank(rank) => format!("names root {rank} in"),
                Root::Caller => "names MPI_ROOT in".into(),
                Root::Elsewhere => "names MPI_PROC_NULL in".into(),
            });
            differ("the roots of a collective differ", &here, &there);
        }
        if let (Some(here), Some(there)) = (&own.operation, &theirs.operation)
            && here != there
        {
            let [here, there] = [here, there].map(|name| format!("uses {name} in"));
            differ("the operations of a reduction differ", &here, &there);
        }
        if let (Some(expected), Some(sent)) = (&exchange.expected, &theirs.sent)
            && !expected.matches(sent)
        {
            let here = format!("expects {} in", expected.text);
            let there = format!("gives {} in", sent.text);
            report(
                Mistake::Signature,
                "the type signatures of a collective do not match",
                &here,
                &there,
            );
        }
        if !self.is_inter && own.shares != theirs.shares {
            differ("the counts of a reduce-scatter differ", "calls", "calls");
        }
    }

    /// Between groups, the side that names the root by its rank checks which peer claims to be it.
    fn roots_agree(&self, own: Root, theirs: Root, rank: usize) -> bool {
        match (own, theirs) {
            (Root::Rank(own), Root::Rank(theirs)) => !self.is_inter && own == theirs,
            (Root::Rank(root), _) => (root == rank) == (theirs == Root::Caller),
            (_, theirs) => matches!(theirs, Root::Rank(_)),
        }
    }
}

impl Task for Agreement {
    fn advance(&self) -> bool {
        let mut open = self.open.borrow_mut();
        open.retain(|exchange| {
            let is_done = exchange.transfers.iter().all(|transfer| transfer.is_done());
            if is_done {
                exchange.transfers.iter().for_each(|transfer| drop(transfer.finish()));
                self.judge(exchange);
                progress::note_event();
            }
            !is_done
        });
        open.is_empty()
    }
}

/// Block `index` of a side that has `blocks`.
fn block(side: &Data<Buffer>, index: usize, blocks: usize) -> Option<Contents> {
    let (buffer, bytes) = match side {
        Data::Absent => return None,
        Data::Whole(buffer) => (buffer, buffer.len() / blocks),
        Data::Blocks(buffers) => (&buffers[index], buffers[index].len()),
    };
    Some(Contents::of(buffer.noted().as_deref(), bytes))
}

/// What this rank gives to `rank`, and what it expects from there.
fn flow(call: &Call, comm: &Comm, rank: usize) -> (Option<Contents>, Option<Contents>) {
    let (send, receive, peers) = (&call.send, &call.receive, comm.peers().len());
    let whole = |side| block(side, 0, 1);
    let theirs = |side| block(side, rank, peers);
    let if_root = |side| whole(side).filter(|_| call.root == Root::Rank(rank));
    match call.kind {
        Kind::Barrier => (None, None),
        Kind::Bcast => (whole(receive), if_root(receive)),
        Kind::Gather | Kind::Gatherv => (if_root(send), theirs(receive)),
        Kind::Scatter | Kind::Scatterv => (theirs(send), if_root(receive)),
        Kind::Allgather | Kind::Allgatherv => {
            (whole(send).or_else(|| block(receive, comm.rank(), peers)), theirs(receive))
        }
        Kind::Alltoall | Kind::Alltoallv => {
            (theirs(send).or_else(|| theirs(receive)), theirs(receive))
        }
        Kind::Reduce | Kind::Allreduce | Kind::ReduceScatter | Kind::Scan | Kind::Exscan => {
            let operand = whole(send).or_else(|| whole(receive));
            (operand.clone(), operand)
        }
        Kind::NeighbourAllgather | Kind::NeighbourAlltoall => {
            let Some(all) = &call.neighbours else { return (None, None) };
            // Several edges between two ranks are left unchecked.
            let of_only_edge = |side, ends: &[Option<usize>]| {
                let mut edges = (0..ends.len()).filter(|&edge| ends[edge] == Some(rank));
                block(side, edges.next().filter(|_| edges.next().is_none())?, ends.len())
            };
            let sent = match call.kind {
                Kind::NeighbourAlltoall => of_only_edge(send, &all.destinations),
                _ => all.destinations.contains(&Some(rank)).then(|| whole(send)).flatten(),
            };
            (sent, of_only_edge(receive, &all.sources))
        }
    }
}
