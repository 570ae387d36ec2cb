//! Joining the network: with the whole job at start-up, or alone when another job is first met.

use super::address::WorkerAddress;
use super::setup;
use super::state::{is_up, state};
use crate::Result;
use crate::base::report;
use crate::bootstrap::pmi::Pmi;
use crate::transport::Peer;

/// Under which a rank of our job has published its address.
pub fn key(peer: Peer) -> String {
    format!("stride-{}-{}", if state().has_republished.get() { "tcp" } else { "ucx" }, peer.0)
}

/// A rank of a job that spans nodes, whose address others can read after the next PMI barrier.
pub struct Joining(setup::Opened);

impl Joining {
    pub fn begin(pmi: &mut Pmi) -> Result<Joining> {
        Joining::publish(setup::open(false)?, pmi)
    }

    fn publish(opened: setup::Opened, pmi: &mut Pmi) -> Result<Joining> {
        pmi.put(
            &key(Peer::me()),
            &WorkerAddress::own(opened.address.clone(), opened.added_tcp).encode(),
        )?;
        Ok(Joining(opened))
    }

    /// `firsts` are the lowest ranks of the nodes. Returns those that share our machine.
    pub fn finish(mut self, pmi: &mut Pmi, firsts: &[Peer]) -> Result<Vec<Peer>> {
        let addresses = firsts.iter().map(|&first| WorkerAddress::decode(&pmi.get(&key(first))?));
        let addresses: Vec<WorkerAddress> = addresses.collect::<Result<_>>()?;
        let without_route = addresses.iter().position(|address| address.added_tcp);
        if without_route.is_some_and(|node| firsts[node] == Peer::me()) {
            warn_of_tcp();
        } else if Peer::me() == Peer(0) {
            self.0.warnings.iter().for_each(|warning| report::say(format_args!("UCX: {warning}")));
        }
        // One node's tcp is of no use unless the others have it too.
        if without_route.is_some() && !addresses.iter().all(|address| address.added_tcp) {
            drop(self);
            state().has_republished.set(true);
            self = Joining::publish(setup::open(true)?, pmi)?;
            pmi.barrier()?;
        }
        state().network.bring_up(self.0)?;
        let machine = state().network.address().machine;
        let nodes = firsts.iter().zip(addresses);
        Ok(nodes
            .filter_map(|(&first, address)| (address.machine == machine).then_some(first))
            .collect())
    }
}

fn warn_of_tcp() {
    let (list, host) = (setup::transports(), crate::base::node::name());
    report::say(format_args!(
        "UCX_TLS={list} leaves no route from host {host} to others; using tcp"
    ));
}

/// What a process of another job needs to reach this one. It starts UCX if need be.
pub fn own_address() -> Result<Vec<u8>> {
    if !is_up() {
        let opened = setup::open(false)?;
        if opened.added_tcp && Peer::me() == Peer(0) {
            warn_of_tcp();
        }
        state().network.bring_up(opened)?;
    }
    Ok(state().network.address().encode())
}
