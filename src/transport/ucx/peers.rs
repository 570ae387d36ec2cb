//! Finding a peer's address, and the one endpoint to it.

use super::address::WorkerAddress;
use super::endpoint::{Endpoint, PeerState};
use super::join;
use super::state::state;
use crate::bootstrap::job;
use crate::transport::Peer;
use crate::{Result, ensure};

/// Connects on first use.
pub fn endpoint(peer: Peer) -> Result<&'static Endpoint> {
    find(peer).map_or_else(|| connect(peer, address_of(peer)?), Ok)
}

pub fn find(peer: Peer) -> Option<&'static Endpoint> {
    state().endpoints.borrow().get(&peer).copied()
}

pub fn connect(peer: Peer, address: WorkerAddress) -> Result<&'static Endpoint> {
    let own_address = join::own_address()?;
    let endpoint = &*Box::leak(Box::new(Endpoint::open(&state().network, peer, address)?));
    state().endpoints.borrow_mut().insert(peer, endpoint);
    endpoint.send_connect(&own_address);
    Ok(endpoint)
}

fn address_of(peer: Peer) -> Result<WorkerAddress> {
    if let Some(address) = state().introduced.borrow().get(&peer) {
        return Ok(address.clone());
    }
    let id = peer.id();
    ensure!(id.job == Peer::me().id().job, Intern, "job {:x} was never introduced", id.job);
    WorkerAddress::decode(&job::with_bootstrap(|it| it.get(peer.index(), &join::key(peer)))?)
}

/// Makes a process of another job reachable, at what its [`join::own_address`] gave.
pub fn introduce(peer: Peer, address: &[u8]) -> Result<()> {
    state().introduced.borrow_mut().insert(peer, WorkerAddress::decode(address)?);
    set_state(peer, PeerState::Connected);
    Ok(())
}

/// From now until its next introduction, `peer` may end or fail without ending this job.
pub fn release_peer(peer: Peer) {
    set_state(peer, PeerState::Released);
}

pub fn set_state(peer: Peer, to: PeerState) {
    find(peer).inspect(|endpoint| endpoint.peer_state.set(to));
}
