//! Start-up: learning where every rank runs, sharing memory with those on this node, and
//! joining the network if there are others.

use super::oversubscription::note_oversubscribed;
use super::{Peer, Place, ProcessId, census, shm, ucx};
use crate::base::{hardware, node, random_u64};
use crate::bootstrap::agent;
use crate::bootstrap::interface::Bootstrap;
use crate::bootstrap::job::{self, Job, Launcher};
use crate::bootstrap::pmi::Pmi;
use crate::bootstrap::records::{decode, encode};
use crate::{Class, Result, ensure};
use std::collections::{BTreeMap, HashSet};

/// Collective over the job. What was put into PMI before it can be read after it.
pub fn start(job: &Job) -> Result<()> {
    let (id, places) = match job.launcher {
        Launcher::None => (random_u64(), vec![Place::on(node::key())]),
        Launcher::Ours { job: id } => (id, job::with_pmi(|pmi| learn_places(pmi, job))?),
        Launcher::Foreign => job::with_bootstrap(|it| census::take(it, job))?,
    };
    for (rank, &place) in places.iter().enumerate() {
        Peer::register(ProcessId { job: id, rank: rank as u64 }, place);
    }
    Peer::set_me(Peer(job.rank as u32));
    let neighbours: Vec<u64> =
        (0..job.size as u64).filter(|&rank| Peer(rank as u32).is_on_this_node()).collect();
    let oversubscribed = match job.launcher {
        Launcher::None => false,
        Launcher::Ours { .. } => std::env::var_os("STRIDE_JOB_CROWDED").is_some(),
        Launcher::Foreign => hardware::cpu_count().is_some_and(|cpus| neighbours.len() > cpus),
    };
    note_oversubscribed(oversubscribed);
    if oversubscribed {
        crate::base::home_cpu::choose(
            neighbours.partition_point(|&rank| rank < job.rank as u64),
            neighbours.len(),
        );
    }
    let joined = match job.launcher {
        Launcher::None => shm::open(shm::create(&neighbours)?),
        _ if neighbours.len() == job.size => {
            job::with_bootstrap(|it| share_memory(it, &neighbours))
        }
        _ => job::with_bootstrap(|it| span_nodes(it, &places, &neighbours)),
    };
    if joined.as_ref().is_err_and(|error| error.class() == Class::ProcAborted) {
        job::let_launcher_speak();
    }
    joined
}

/// The addresses travel with the barrier that sharing memory needs anyway.
fn span_nodes(bootstrap: &mut dyn Bootstrap, places: &[Place], neighbours: &[u64]) -> Result<()> {
    let joining = ucx::Joining::begin(bootstrap)?;
    share_memory(bootstrap, neighbours)?;
    let mut nodes = HashSet::new();
    let firsts = (0..).zip(places).filter(|(_, place)| nodes.insert(place.node));
    let firsts: Vec<Peer> = firsts.map(|(rank, _)| Peer(rank)).collect();
    let on_this_machine = joining.finish(bootstrap, &firsts)?;
    // Containers and stand-in hosts share their CPUs, which no launcher knows.
    if on_this_machine.len() > 1 {
        let nodes: HashSet<u64> = on_this_machine.iter().map(|first| first.place().node).collect();
        let ranks = places.iter().filter(|place| nodes.contains(&place.node)).count();
        note_oversubscribed(hardware::cpu_count().is_some_and(|cpus| ranks > cpus));
    }
    Ok(())
}

/// The node's lowest rank makes the memory and hands it to the others.
fn share_memory(bootstrap: &mut dyn Bootstrap, neighbours: &[u64]) -> Result<()> {
    bootstrap.ancestor().into_iter().for_each(shm::single_copy::admit_descendants_of);
    if job::is_ours()
        && agent::carries_memory()
        && let Some(pmi) = bootstrap.as_pmi()
    {
        return share_through_agent(pmi, neighbours);
    }
    let key = format!("stride-memory-{}", neighbours[0]);
    if Peer::me().id().rank != neighbours[0] {
        bootstrap.barrier()?;
        return shm::open(
            shm::Ticket::from_bytes(&bootstrap.get(neighbours[0] as usize, &key)?)?.redeem()?,
        );
    }
    shm::open(shm::create(neighbours)?)?;
    let handover = shm::Handover::new()?;
    bootstrap.put(&key, handover.ticket().as_bytes())?;
    bootstrap.barrier()?;
    handover.serve(shm::descriptor(), neighbours.len() - 1)
}

fn share_through_agent(pmi: &mut Pmi, neighbours: &[u64]) -> Result<()> {
    if Peer::me().id().rank != neighbours[0] {
        pmi.barrier()?;
        return shm::open(agent::fetch(pmi)?);
    }
    shm::open(shm::create(neighbours)?)?;
    agent::deposit(pmi, shm::descriptor(), neighbours.len() - 1)?;
    pmi.barrier()
}

/// Our launcher numbers the nodes of its own jobs. Each node's first rank gives it a key that holds
/// in every job, and rank 0 lists those for all.
fn learn_places(pmi: &mut Pmi, job: &Job) -> Result<Vec<Place>> {
    let places = parse_places(&pmi.get_text("stride-places")?, job.size)?;
    let mut firsts = BTreeMap::new();
    places.iter().enumerate().for_each(|(rank, it)| _ = firsts.entry(it.node).or_insert(rank));
    let keys = if firsts.len() == 1 {
        vec![node::key()]
    } else {
        let name = |first| format!("stride-node-{first}");
        if firsts[&places[job.rank].node] == job.rank {
            pmi.put(&name(job.rank), &encode(&node::key()))?;
        }
        pmi.barrier()?;
        if job.rank == 0 {
            let mut taken = HashSet::new();
            let keys = firsts.values().map(|&first| {
                let mut key: u64 = decode(&pmi.get(first, &name(first))?)?;
                // Two names of one host are still two nodes.
                while !taken.insert(key) {
                    key = key.wrapping_add(1);
                }
                Ok(key)
            });
            let keys = keys.collect::<Result<Vec<_>>>()?;
            pmi.put("stride-nodes", &encode(&keys))?;
        }
        pmi.barrier()?;
        decode(&pmi.get(0, "stride-nodes")?)?
    };
    let keys: BTreeMap<u64, u64> = firsts.into_keys().zip(keys).collect();
    Ok(places.into_iter().map(|place| Place { node: keys[&place.node], ..place }).collect())
}

/// Reads our launcher's `NODE:SOCKET:DOMAIN*COUNT,...`, where `-` means none.
fn parse_places(text: &str, size: usize) -> Result<Vec<Place>> {
    let parse_run = |run: &str| {
        let (node, rest) = run.split_once(':')?;
        let (socket, count) = rest.split_once('*')?;
        let (socket, domain) = socket.split_once(':').unwrap_or((socket, "-"));
        let (socket, domain) = (socket.parse().ok(), domain.parse().ok());
        let place = Place { node: node.parse().ok()?, socket, domain };
        Some(std::iter::repeat_n(place, count.parse().ok().filter(|&count| count <= size)?))
    };
    let runs: Option<Vec<_>> = text.split(',').map(parse_run).collect();
    let places: Vec<Place> = runs.into_iter().flatten().flatten().take(size + 1).collect();
    ensure!(places.len() == size, Other, "the launcher's places {text:?} are not {size} ranks");
    Ok(places)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn places_must_cover_the_job_exactly() {
        let places = parse_places("0:1:5*2,3:-:-*1", 3).unwrap();
        assert_eq!(places[1], Place { node: 0, socket: Some(1), domain: Some(5) });
        assert_eq!(places[2], Place::on(3));
        for bad in ["0:1*2", "0:1*2,0:0*2", "0:1*99999999999", "", "x"] {
            assert!(parse_places(bad, 3).is_err(), "{bad}");
        }
    }
}
