//! Learning every rank's place under a launcher that does not say. A node's ranks first meet on a
//! socket, so that only one of them deals with the launcher for the node. Rank 0 joins the nodes'
//! records into a table, in which nodes of one layout share its description.

use super::Place;
use crate::base::{hardware, node, random_u64, without_signals};
use crate::bootstrap::interface::Bootstrap;
use crate::bootstrap::job::Job;
use crate::bootstrap::records::{another_version, decode, encode};
use crate::{Error, Result, error};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::collections::BTreeMap;
use std::io::{self, ErrorKind, Read, Write};
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixListener, UnixStream};
use std::time::Duration;
use stride_common::sockets::is_same_user;

/// A rank, counted from its node's lowest once all are known, with its socket and domain.
type Member = (usize, Option<u32>, Option<u32>);

#[derive(Serialize, Deserialize)]
struct Node {
    key: u64,
    lowest: usize,
    layout: Vec<Member>,
}

#[derive(Default, Serialize, Deserialize)]
struct Table {
    layouts: Vec<Vec<Member>>,
    /// Each node's key, lowest rank and layout.
    nodes: Vec<(u64, usize, usize)>,
}

/// The first of a node's ranks to come leads.
enum Role {
    Leader(Vec<UnixStream>),
    Member(UnixStream),
}

/// Collective over the job. Gives its id, and the places by rank.
pub fn take(bootstrap: &mut dyn Bootstrap, job: &Job) -> Result<(u64, Vec<Place>)> {
    if job.rank == 0 {
        bootstrap.put("stride-job", &encode(&random_u64()))?;
    }
    bootstrap.barrier()?;
    let id = decode(&bootstrap.get(0, "stride-job")?)?;
    let (mut role, node) = meet(bootstrap, id, (job.rank, hardware::socket(), hardware::domain()))?;
    let table = if node.layout.len() == job.size {
        Table::of(job.size, |_| decode(&encode(&node)))?
    } else {
        let name = |lowest| format!("stride-node-{lowest}");
        if job.rank == node.lowest {
            bootstrap.put(&name(job.rank), &encode(&node))?;
        }
        bootstrap.barrier()?;
        if job.rank == 0 {
            let table = Table::of(job.size, |it| decode(&bootstrap.get(it, &name(it))?))?;
            bootstrap.put("stride-table", &encode(&table))?;
        }
        bootstrap.barrier()?;
        role.share(|| bootstrap.get(0, "stride-table"))?
    };
    Ok((id, table.places(job.size).ok_or_else(another_version)?))
}

/// Returns once all of this node's ranks know each other.
fn meet(bootstrap: &mut dyn Bootstrap, job: u64, me: Member) -> Result<(Role, Node)> {
    let key = node::key();
    let address = SocketAddr::from_abstract_name(format!("stride-node-{job:x}-{key:x}"));
    let address = address.map_err(failed)?;
    let (mut role, mut layout) = match UnixListener::bind_addr(&address) {
        Ok(listener) => {
            let (streams, members) = lead(bootstrap, listener)?.into_iter().unzip();
            (Role::Leader(streams), members)
        }
        Err(cause) if cause.kind() == ErrorKind::AddrInUse => {
            let leader = report(&address, &me).map_err(failed)?;
            bootstrap.barrier()?;
            (Role::Member(leader), Vec::new())
        }
        Err(cause) => return Err(failed(cause)),
    };
    layout.push(me);
    layout.sort();
    let lowest = layout[0].0;
    layout.iter_mut().for_each(|member| member.0 -= lowest);
    let node = role.share(|| Ok(encode(&Node { key, lowest, layout })))?;
    Ok((role, node))
}

/// Only the barrier tells that nobody else will call, so a thread answers meanwhile.
fn lead(
    bootstrap: &mut dyn Bootstrap,
    listener: UnixListener,
) -> Result<Vec<(UnixStream, Member)>> {
    let answer = || {
        let answered = take_reports(&listener);
        if answered.is_err() {
            // Those who wait for an answer must fail too, or the barrier would never end.
            let _ = rustix::net::shutdown(&listener, rustix::net::Shutdown::Both);
            listener.incoming().take_while(io::Result::is_ok).for_each(drop);
        }
        answered
    };
    std::thread::scope(|scope| {
        let thread = without_signals(|| std::thread::Builder::new().spawn_scoped(scope, answer));
        let thread = thread.map_err(failed)?;
        let passed = bootstrap.barrier();
        rustix::net::shutdown(&listener, rustix::net::Shutdown::Both).map_err(failed)?;
        let reports = passed.and(thread.join().expect("a panic aborts").map_err(failed))?;
        reports.into_iter().map(|(stream, report)| Ok((stream, decode(&report)?))).collect()
    })
}

/// Returns when the listener is shut down.
fn take_reports(listener: &UnixListener) -> io::Result<Vec<(UnixStream, Vec<u8>)>> {
    let mut reports = Vec::new();
    loop {
        let stream = match listener.accept() {
            Err(cause) if cause.kind() == ErrorKind::InvalidInput => return Ok(reports),
            accepted => accepted?.0,
        };
        if is_same_user(&stream) {
            let report = receive(&stream)?;
            send(&stream, &[])?;
            reports.push((stream, report));
        }
    }
}

fn report(address: &SocketAddr, me: &Member) -> io::Result<UnixStream> {
    let leader = loop {
        match UnixStream::connect_addr(address) {
            // The leader has its name and does not listen yet, unless the name is free again.
            Err(cause) if cause.kind() == ErrorKind::ConnectionRefused => {
                if UnixListener::bind_addr(address).is_ok() {
                    return Err(cause);
                }
                std::thread::sleep(Duration::from_millis(1));
            }
            connected => break connected?,
        }
    };
    if !is_same_user(&leader) {
        return Err(io::Error::other("their socket belongs to another user"));
    }
    send(&leader, &encode(me))?;
    receive(&leader).map(|_| leader)
}

impl Role {
    /// Gives all of the node's ranks what its leader finds.
    fn share<T: DeserializeOwned>(&mut self, find: impl FnOnce() -> Result<Vec<u8>>) -> Result<T> {
        match self {
            Role::Member(leader) => decode(&receive(leader).map_err(failed)?),
            Role::Leader(members) => {
                let bytes = find()?;
                members.iter().try_for_each(|member| send(member, &bytes)).map_err(failed)?;
                decode(&bytes)
            }
        }
    }
}

impl Table {
    /// The lowest rank that no node has claimed yet is the lowest of the next.
    fn of(size: usize, mut node_from: impl FnMut(usize) -> Result<Node>) -> Result<Table> {
        let (mut table, mut known) = (Table::default(), BTreeMap::new());
        let mut is_claimed = vec![false; size];
        for lowest in 0..size {
            if is_claimed[lowest] {
                continue;
            }
            let Node { key, layout, .. } = node_from(lowest)?;
            for (offset, ..) in &layout {
                *is_claimed[lowest..].get_mut(*offset).ok_or_else(another_version)? = true;
            }
            let index = *known.entry(layout).or_insert_with_key(|layout| {
                table.layouts.push(layout.clone());
                table.layouts.len() - 1
            });
            table.nodes.push((key, lowest, index));
        }
        Ok(table)
    }

    fn places(&self, size: usize) -> Option<Vec<Place>> {
        let mut places = vec![None; size];
        for &(node, lowest, layout) in &self.nodes {
            for &(offset, socket, domain) in self.layouts.get(layout)? {
                *places.get_mut(lowest + offset)? = Some(Place { node, socket, domain });
            }
        }
        places.into_iter().collect()
    }
}

fn send(mut stream: &UnixStream, bytes: &[u8]) -> io::Result<()> {
    stream.write_all(&[&(bytes.len() as u32).to_ne_bytes(), bytes].concat())
}

fn receive(mut stream: &UnixStream) -> io::Result<Vec<u8>> {
    let mut len = [0; 4];
    stream.read_exact(&mut len)?;
    let mut bytes = vec![0; u32::from_ne_bytes(len) as usize];
    stream.read_exact(&mut bytes).map(|()| bytes)
}

fn failed(cause: impl Into<io::Error>) -> Error {
    error!(Other, "cannot meet this node's other ranks: {}", cause.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn table_of(places: &[Place]) -> Table {
        let node_from = |lowest: usize| {
            let key = places[lowest].node;
            let members = places[lowest..].iter().enumerate().filter(|(_, it)| it.node == key);
            let layout = members.map(|(offset, it)| (offset, it.socket, it.domain)).collect();
            Ok(Node { key, lowest, layout })
        };
        Table::of(places.len(), node_from).unwrap()
    }

    #[test]
    fn any_distribution_survives_the_table() {
        let mut random = fastrand::Rng::with_seed(17);
        for size in 1..60 {
            let place = |_| Place {
                node: random.u64(..5),
                socket: random.bool().then(|| random.u32(..2)),
                domain: random.bool().then_some(7),
            };
            let places: Vec<_> = (0..size).map(place).collect();
            assert_eq!(table_of(&places).places(size).unwrap(), places);
        }
    }

    #[test]
    fn like_nodes_share_a_layout_by_block_and_by_cycle() {
        for node_of in [|rank| rank / 8, |rank| rank % 5] {
            let places: Vec<_> = (0..40).map(|rank: u64| Place::on(node_of(rank))).collect();
            let table = table_of(&places);
            assert_eq!((table.nodes.len(), table.layouts.len()), (5, 1));
        }
    }
}
