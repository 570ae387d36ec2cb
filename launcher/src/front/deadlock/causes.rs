//! What explains a picture: a cycle of waits, and messages that almost fit a receive.

use super::picture::{Picture, tag};
use crate::wire::RankId;
use std::collections::{BTreeMap, BTreeSet};
use stride_common::deadlock::{Kind, Need, Process};

const MOST_NEAR_MISSES: usize = 8;
/// A longer cycle is shown by its ends.
const LONGEST_CYCLE: usize = 12;

fn is_same(a: Option<Process>, b: Option<Process>) -> bool {
    a.map(|it| (it.job, it.world_rank)) == b.map(|it| (it.job, it.world_rank))
}

impl Picture<'_> {
    pub fn causes(&self) -> Vec<String> {
        let mut lines = Vec::new();
        if let Some(cycle) = self.cycle() {
            let mut names: Vec<_> =
                cycle.iter().chain(&cycle[..1]).map(|&id| self.list([id])).collect();
            if cycle.len() > LONGEST_CYCLE {
                names.splice(3..cycle.len() - 2, [format!("{} others", cycle.len() - 5)]);
            }
            lines.push(format!("cycle: {}", names.join(" -> ")));
            if cycle.iter().all(|&id| self.needs(id).all(|need| need.kind == Kind::Send)) {
                lines.push("a send may wait for its receive: use MPI_Sendrecv or MPI_Isend".into());
            }
        }
        lines.extend(self.near_misses().into_iter().map(|miss| format!("near miss: {miss}")));
        lines
    }

    fn needs(&self, id: RankId) -> impl Iterator<Item = &Need> {
        self.asleep.get(&id).into_iter().flat_map(|it| &it.waits).flat_map(|wait| &wait.needs)
    }

    /// The ranks that `id` waits for.
    fn awaited(&self, id: RankId) -> Vec<RankId> {
        let of_need = |need: &Need| -> Vec<RankId> {
            if need.kind != Kind::Lock {
                return need.peer.and_then(|peer| self.id_of(peer)).into_iter().collect();
            }
            let is_it =
                |held: &Need| held.scope.id == need.scope.id && is_same(held.peer, need.peer);
            let holders = self.asleep.iter().filter(|(_, it)| it.rest.held.iter().any(is_it));
            holders.map(|(&holder, _)| holder).collect()
        };
        self.needs(id).flat_map(of_need).collect()
    }

    /// The first that a depth-first search finds.
    fn cycle(&self) -> Option<Vec<RankId>> {
        let (mut seen, mut on_path) = (BTreeSet::new(), BTreeMap::new());
        for &start in self.asleep.keys() {
            // The first entry stands for no rank, and leads to the start.
            let mut path = vec![(start, vec![start])];
            while let Some((id, rest)) = path.last_mut() {
                let Some(next) = rest.pop() else {
                    on_path.remove(id);
                    path.pop();
                    continue;
                };
                if let Some(&at) = on_path.get(&next) {
                    return Some(path.drain(at..).map(|(id, _)| id).collect());
                }
                if seen.insert(next) {
                    on_path.insert(next, path.len());
                    path.push((next, self.awaited(next)));
                }
            }
        }
        None
    }

    fn near_misses(&self) -> Vec<String> {
        // By sender, communicator and tag: a rank that holds such a message unreceived.
        let mut strays = BTreeMap::new();
        for (&id, snapshot) in self.asleep {
            for message in &snapshot.rest.arrived {
                let sender = message.peer.and_then(|peer| self.id_of(peer));
                strays.entry((sender, message.scope.id, message.tag)).or_insert(id);
            }
        }
        let mut misses = Vec::new();
        for (&id, snapshot) in self.asleep {
            let waiter = self.list([id]);
            let receives = self.needs(id).chain(&snapshot.rest.posted);
            for receive in receives.filter(|need| need.kind == Kind::Receive) {
                let arrived = snapshot.rest.arrived.iter();
                let here = arrived.filter_map(|message| self.compare(message, receive, &waiter));
                let elsewhere = receive.peer.and_then(|peer| {
                    let holder =
                        strays.get(&(Some(self.id_of(peer)?), receive.scope.id, receive.tag))?;
                    let (sender, tag, holder) =
                        (self.name(peer), tag(receive), self.list([*holder]));
                    Some(format!("{sender} sent {tag} to {holder}; {waiter} waits for it"))
                });
                for miss in here.take(2).chain(elsewhere) {
                    if misses.len() < MOST_NEAR_MISSES && !misses.contains(&miss) {
                        misses.push(miss);
                    }
                }
            }
        }
        misses
    }

    /// Words for a message that differs from a receive of the same rank in one thing only.
    fn compare(&self, message: &Need, receive: &Need, waiter: &str) -> Option<String> {
        let fits_source = receive.peer.is_none() || is_same(receive.peer, message.peer);
        let fits_tag = receive.tag.is_none() || receive.tag == message.tag;
        let sent = format!("{} sent {}", self.name(message.peer?), tag(message));
        let name = |need: &Need| match need.scope.name.as_str() {
            "" => "another communicator".to_string(),
            name => name.into(),
        };
        Some(match (fits_source, fits_tag, message.scope.id == receive.scope.id) {
            (true, false, true) => format!("{sent}; {waiter} waits for {}", tag(receive)),
            (false, true, true) => {
                format!("{sent}; {waiter} waits for {}", self.name(receive.peer?))
            }
            (true, true, false) => {
                format!("{sent} on {}; {waiter} waits on {}", name(message), name(receive))
            }
            _ => return None,
        })
    }
}
