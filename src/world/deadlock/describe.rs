//! Puts the engine's state into the program's terms: calls, ranks, tags and names.

use crate::base::call;
use crate::io::File;
use crate::object::{Channel, Comm, Context, Object};
use crate::p2p;
use crate::progress::Awaited;
use crate::progress::stall::Unmatched;
use crate::progress::{ANY_TAG, Envelope, Request};
use crate::rma::Win;
use crate::tools::{check, stack};
use crate::transport::Peer;
use std::rc::Rc;
use stride_common::deadlock::{Kind, Need, Process, Rest, Scope, Wait};

/// The longest list in a snapshot.
const MOST_LISTED: usize = 16;
/// How far into a queue different entries are looked for.
const MOST_EXAMINED: usize = 4096;

pub fn wait(awaited: Awaited) -> Wait {
    let scopes = Scopes::live();
    let mut needs = Vec::new();
    scopes.collect(awaited, &mut needs);
    needs.dedup();
    let omitted = needs.len().saturating_sub(MOST_LISTED);
    needs.truncate(MOST_LISTED);
    Wait {
        call: call::current().into(),
        site: check::is_on().then(check::call_site),
        stack: stack::current(),
        needs,
        omitted,
    }
}

pub fn rest() -> Rest {
    let scopes = Scopes::live();
    let is_users = |envelope: Envelope| envelope.context.is_on(Channel::User);
    let posted = unmatched().filter(|it| it.destination.is_none() && is_users(it.envelope));
    let arrived = p2p::unreceived(|messages| {
        let messages = messages.filter(|&(_, envelope)| is_users(envelope));
        distinct(
            messages.map(|(peer, envelope)| scopes.message(Kind::Receive, Some(peer), envelope)),
        )
    });
    let held = Win::table().live().into_iter().flat_map(|win| {
        let context = win.comm().context();
        win.locked_peers().into_iter().map(move |peer| (context, peer))
    });
    Rest {
        posted: distinct(posted.map(|receive| scopes.transfer(receive))),
        arrived,
        held: distinct(held.map(|(context, peer)| scopes.need(Kind::Lock, context, Some(peer)))),
    }
}

fn unmatched() -> impl Iterator<Item = Unmatched> {
    Request::pending().into_iter().filter_map(Request::unmatched)
}

fn distinct(needs: impl Iterator<Item = Need>) -> Vec<Need> {
    let mut kept = Vec::new();
    for need in needs.take(MOST_EXAMINED) {
        if kept.len() < MOST_LISTED && !kept.contains(&need) {
            kept.push(need);
        }
    }
    kept
}

/// The communicators behind the program's handles, each with its noun and any name of its own,
/// in the order of their contexts.
struct Scopes(Vec<(Rc<Comm>, &'static str, String)>);

impl Scopes {
    fn live() -> Scopes {
        let mut all = Vec::new();
        let predefined = [Comm::WORLD, Comm::SELF].map(|handle| Comm::lookup(handle).ok());
        for comm in Comm::table().live().into_iter().chain(predefined.into_iter().flatten()) {
            all.push((comm.clone(), Comm::NOUN, comm.name.borrow().clone()));
        }
        for win in Win::table().live() {
            all.push((win.comm().clone(), Win::NOUN, win.name.borrow().clone()));
        }
        for file in File::table().live() {
            all.push((file.comm().clone(), File::NOUN, String::new()));
        }
        for (comm, noun) in crate::shmem::team::communicators() {
            all.push((comm.clone(), noun, comm.name.borrow().clone()));
        }
        all.sort_unstable_by_key(|(comm, ..)| comm.context());
        Scopes(all)
    }

    fn find(&self, context: Context) -> Option<&(Rc<Comm>, &'static str, String)> {
        let context = context.on(Channel::User);
        self.0
            .binary_search_by_key(&context, |(comm, ..)| comm.context())
            .ok()
            .map(|at| &self.0[at])
    }

    fn collect(&self, awaited: Awaited, needs: &mut Vec<Need>) {
        match awaited {
            Awaited::Request(request) => match request.acting().operation() {
                Some(operation) => self.collect(operation.awaited(), needs),
                None => needs.extend(request.acting().unmatched().map(|it| self.transfer(it))),
            },
            Awaited::AnyOf(requests) => {
                for request in requests {
                    if needs.len() < MOST_EXAMINED {
                        self.collect(Awaited::Request(request), needs);
                    }
                }
            }
            Awaited::Message(envelope) => {
                needs.push(self.transfer(Unmatched { envelope, destination: None }));
            }
            Awaited::Collective(context, name, peer) => {
                let channel = context.on(Channel::Collective);
                let transfer = unmatched().find(|it| it.envelope.context == channel);
                let peer = peer.or_else(|| self.peer(transfer?));
                needs.push(self.need(Kind::Collective(name.map(String::from)), context, peer));
            }
            Awaited::Process(context, peer) if context.is_on(Channel::Collective) => {
                needs.push(self.need(Kind::Collective(None), context, Some(peer)));
            }
            Awaited::Process(context, peer) => {
                needs.push(self.need(Kind::Step, context, Some(peer)))
            }
            Awaited::Lock(context, peer) => needs.push(self.need(Kind::Lock, context, Some(peer))),
            Awaited::Group(context) => needs.push(self.need(Kind::Step, context, None)),
            Awaited::Program => needs.push(self.need(Kind::Generalized, Context(0), None)),
            Awaited::Transfers => needs.extend(distinct(unmatched().map(|it| self.transfer(it)))),
        }
    }

    fn peer(&self, Unmatched { envelope, destination }: Unmatched) -> Option<Peer> {
        destination.or_else(|| {
            let (comm, source) = (&self.find(envelope.context)?.0, envelope.source as usize);
            match envelope.context.is_on(Channel::Collective) {
                // A schedule numbers the local group first.
                true => comm.group().members().iter().chain(comm.peers()).nth(source).copied(),
                false => comm.peers().get(source).copied(),
            }
        })
    }

    fn transfer(&self, transfer: Unmatched) -> Need {
        let (peer, context) = (self.peer(transfer), transfer.envelope.context);
        if context.is_on(Channel::User) {
            let kind = if transfer.destination.is_some() { Kind::Send } else { Kind::Receive };
            let need = self.message(kind, peer, transfer.envelope);
            // Of a freed communicator only the source's rank in it is left, which names nobody.
            let is_nameless = peer.is_none() && transfer.envelope.source >= 0;
            return if is_nameless { Need { kind: Kind::Step, ..need } } else { need };
        }
        let is_collective = context.is_on(Channel::Collective) || context.is_on(Channel::Setup);
        self.need(if is_collective { Kind::Collective(None) } else { Kind::Step }, context, peer)
    }

    fn message(&self, kind: Kind, peer: Option<Peer>, envelope: Envelope) -> Need {
        let tag = Some(envelope.tag).filter(|&tag| tag != ANY_TAG);
        Need { tag, ..self.need(kind, envelope.context, peer) }
    }

    fn need(&self, kind: Kind, context: Context, peer: Option<Peer>) -> Need {
        let (found, id) = (self.find(context), context.on(Channel::User).0);
        let peer = peer.map(|peer| Process {
            job: peer.id().job,
            world_rank: peer.id().rank as usize,
            rank: found
                .and_then(|(comm, ..)| comm.remote_group().unwrap_or(comm.group()).rank_of(peer)),
        });
        let name = found.map_or(String::new(), |(comm, noun, name)| match name.as_str() {
            "" => format!("{noun} #{:04x} (size {})", id >> 48, comm.size()),
            "MPI_COMM_WORLD" | "MPI_COMM_SELF" | "SHMEM_TEAM_WORLD" | "SHMEM_TEAM_SHARED" => {
                name.clone()
            }
            _ => format!("{noun} {name:?}"),
        });
        Need { kind, peer, tag: None, scope: Scope { id, name } }
    }
}
