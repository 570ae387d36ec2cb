//! Joining the network: with the whole job at start-up, or alone when another job is first met.

use super::address::WorkerAddress;
use super::setup;
use super::state::{is_up, state};
use crate::Result;
use crate::base::report;
use crate::bootstrap::interface::Bootstrap;
use crate::bootstrap::records::{decode, encode};
use crate::transport::Peer;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Under which a rank of our job has published its address.
pub fn key(peer: Peer) -> String {
    format!("stride-{}-{}", if state().has_republished.get() { "tcp" } else { "ucx" }, peer.0)
}

/// A rank of a job that spans nodes, whose address others can read after the next PMI barrier.
pub struct Joining(setup::Opened);

impl Joining {
    pub fn begin(bootstrap: &mut dyn Bootstrap) -> Result<Joining> {
        Joining::publish(setup::open(false)?, bootstrap)
    }

    fn publish(opened: setup::Opened, bootstrap: &mut dyn Bootstrap) -> Result<Joining> {
        bootstrap.put(
            &key(Peer::me()),
            &WorkerAddress::own(opened.address.clone(), opened.added_tcp).encode(),
        )?;
        Ok(Joining(opened))
    }

    /// `firsts` are the lowest ranks of the nodes. Returns those of our machine, if it has several.
    pub fn finish(mut self, bootstrap: &mut dyn Bootstrap, firsts: &[Peer]) -> Result<Vec<Peer>> {
        if Peer::me() == Peer(0) {
            let survey = Survey::take(bootstrap, firsts)?;
            bootstrap.put("stride-survey", &encode(&survey))?;
        }
        bootstrap.barrier()?;
        let mut survey: Survey = decode(&bootstrap.get(0, "stride-survey")?)?;
        if survey.without_route == Some(Peer::me().0) {
            warn_of_tcp();
        } else if Peer::me() == Peer(0) {
            self.0.warnings.iter().for_each(|warning| report::say(format_args!("UCX: {warning}")));
        }
        // One node's tcp is of no use unless the others have it too.
        if survey.without_route.is_some() && !survey.all_added_tcp {
            drop(self);
            state().has_republished.set(true);
            self = Joining::publish(setup::open(true)?, bootstrap)?;
            bootstrap.barrier()?;
        }
        state().network.bring_up(self.0)?;
        let machine = state().network.address().machine;
        let firsts = survey.shared_machines.remove(&machine).unwrap_or_default();
        Ok(firsts.into_iter().map(Peer).collect())
    }
}

/// What rank 0 finds in the addresses of the nodes' lowest ranks, so that no other need read them.
#[derive(Serialize, Deserialize)]
struct Survey {
    without_route: Option<u32>,
    all_added_tcp: bool,
    /// The machines that hold more than one node.
    shared_machines: BTreeMap<u64, Vec<u32>>,
}

impl Survey {
    fn take(bootstrap: &mut dyn Bootstrap, firsts: &[Peer]) -> Result<Survey> {
        let mut survey =
            Survey { without_route: None, all_added_tcp: true, shared_machines: BTreeMap::new() };
        for &first in firsts {
            let address = WorkerAddress::decode(&bootstrap.get(first.index(), &key(first))?)?;
            survey.without_route = survey.without_route.or(address.added_tcp.then_some(first.0));
            survey.all_added_tcp &= address.added_tcp;
            survey.shared_machines.entry(address.machine).or_default().push(first.0);
        }
        survey.shared_machines.retain(|_, firsts| firsts.len() > 1);
        Ok(survey)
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
