//! This process's place on the network: joining it, finding others, and leaving.

use super::card::Card;
use super::endpoint::{Endpoint, Standing};
use super::watcher::Watched;
use super::worker::Worker;
use super::{farewell, inbox, setup};
use crate::base::lock::Global;
use crate::base::report;
use crate::bootstrap::job;
use crate::bootstrap::pmi::Pmi;
use crate::transport::{Peer, shm};
use crate::{Result, ensure};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

struct Network {
    worker: Watched,
    card: Card,
}

// SAFETY: used only inside the engine.
static NETWORK: Global<RefCell<Option<Network>>> = unsafe { Global::new(RefCell::new(None)) };
// SAFETY: used only inside the engine.
static IS_UP: Global<Cell<bool>> = unsafe { Global::new(Cell::new(false)) };
/// The cards of other jobs' processes. Those of our own are with the launcher.
// SAFETY: used only inside the engine.
static INTRODUCED: Global<RefCell<BTreeMap<Peer, Card>>> =
    unsafe { Global::new(RefCell::new(BTreeMap::new())) };
/// Whether the job published its cards a second time, with tcp.
// SAFETY: used only inside the engine.
static WIDENED: Global<Cell<bool>> = unsafe { Global::new(Cell::new(false)) };

#[inline(always)]
pub fn is_up() -> bool {
    IS_UP.get()
}

fn with_network<R>(work: impl FnOnce(&Network) -> R) -> R {
    work(NETWORK.borrow().as_ref().expect("the network is up"))
}

pub fn with_worker<R>(work: impl FnOnce(&mut Worker) -> R) -> R {
    with_network(|network| network.worker.with(work))
}

pub fn progress() -> bool {
    with_network(|network| network.worker.progress())
}

/// For a thread that has armed the doorbell and found nothing to do. Says whether it may sleep,
/// in which case whatever comes from another node rings the doorbell.
#[inline]
pub fn ring_on_arrival() -> bool {
    let idle = || inbox::is_empty() && with_network(|network| network.worker.ring_on_news());
    let may_sleep = !is_up() || idle();
    if !may_sleep {
        inbox::expect_traffic();
    }
    may_sleep
}

fn bring_up(opened: setup::Opened) -> Result<()> {
    let card = Card::own(opened.address, opened.added_tcp);
    NETWORK.replace(Some(Network { worker: Watched::new(opened.worker, shm::doorbell())?, card }));
    IS_UP.set(true);
    // Threads that went to sleep before now are not watching the network.
    shm::doorbell().ring();
    Ok(())
}

fn key(peer: Peer) -> String {
    format!("stride-{}-{}", if WIDENED.get() { "tcp" } else { "ucx" }, peer.0)
}

/// A rank of a job that spans nodes, whose card others can read after the next PMI barrier.
pub struct Joining(setup::Opened);

impl Joining {
    pub fn begin(pmi: &mut Pmi) -> Result<Joining> {
        Joining::publish(setup::open(false)?, pmi)
    }

    fn publish(opened: setup::Opened, pmi: &mut Pmi) -> Result<Joining> {
        pmi.put(&key(Peer::me()), &Card::own(opened.address.clone(), opened.added_tcp).encode())?;
        Ok(Joining(opened))
    }

    /// `firsts` are the lowest ranks of the nodes. Returns those that share our machine.
    pub fn finish(mut self, pmi: &mut Pmi, firsts: &[Peer]) -> Result<Vec<Peer>> {
        let cards = firsts.iter().map(|&first| Card::decode(&pmi.get(&key(first))?));
        let cards: Vec<Card> = cards.collect::<Result<_>>()?;
        let without_route = cards.iter().position(|card| card.added_tcp);
        if without_route.is_some_and(|node| firsts[node] == Peer::me()) {
            warn_of_tcp();
        } else if Peer::me() == Peer(0) {
            self.0.warnings.iter().for_each(|warning| report::say(format_args!("UCX: {warning}")));
        }
        // One node's tcp is of no use unless the others have it too.
        if without_route.is_some() && !cards.iter().all(|card| card.added_tcp) {
            drop(self);
            WIDENED.set(true);
            self = Joining::publish(setup::open(true)?, pmi)?;
            pmi.barrier()?;
        }
        bring_up(self.0)?;
        let machine = with_network(|network| network.card.machine);
        let nodes = firsts.iter().zip(cards);
        Ok(nodes.filter_map(|(&first, card)| (card.machine == machine).then_some(first)).collect())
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
        bring_up(opened)?;
    }
    Ok(with_network(|network| network.card.encode()))
}

/// Makes a process of another job reachable, at what its [`own_address`] gave.
pub fn introduce(peer: Peer, address: &[u8]) -> Result<()> {
    INTRODUCED.borrow_mut().insert(peer, Card::decode(address)?);
    Endpoint::set_standing(peer, Standing::Needed);
    Ok(())
}

/// From now until its next introduction, `peer` may end or fail without ending this job.
pub fn excuse(peer: Peer) {
    Endpoint::set_standing(peer, Standing::Excused);
}

pub fn card_of(peer: Peer) -> Result<Card> {
    if let Some(card) = INTRODUCED.borrow().get(&peer) {
        return Ok(card.clone());
    }
    let id = peer.id();
    ensure!(id.job == Peer::me().id().job, Intern, "job {:x} was never introduced", id.job);
    Card::decode(&job::with_pmi(|pmi| pmi.get(&key(peer)))?)
}

/// Leaves the network for good, once every peer has what we sent it or is gone.
pub fn close() {
    if !is_up() {
        return;
    }
    let goodbye = |endpoint: &'static Endpoint| Some((endpoint, endpoint.say_goodbye()?));
    let connections: Vec<_> = Endpoint::all().into_iter().filter_map(goodbye).collect();
    IS_UP.set(false);
    farewell::finish(NETWORK.take().expect("the network was up").worker.into_worker(), connections);
}
