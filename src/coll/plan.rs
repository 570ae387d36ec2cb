//! What is settled about a call before data moves, and running it on the live fabric.

use super::algorithm::{self, Algorithm, bruck};
use super::fabric::{Fabric, run_to_end};
use super::live::{Live, Node, Waiter};
use super::outline::{Call, Data, Kind};
use super::state::{Form, LazyChannel, State};
use super::team::Team;
use super::{profiled, select, tuning};
use crate::Result;
use crate::base::settings;
use crate::datatype::Buffer;
use crate::object::Comm;
use crate::tools::{check, profile};
use crate::transport::{NewChannel, NodeChannel};
use std::mem::ManuallyDrop;
use std::rc::Rc;

#[derive(Clone, Copy, Default)]
pub struct Plan {
    pub algorithm: Algorithm,
    pub tag: i32,
    /// Of the call on its channel.
    pub number: u64,
    pub uses_channel: bool,
}

/// The first branch of [`Plan::run`]: the direct algorithm, whose channel is connected or not needed.
#[derive(Clone, Copy)]
pub struct Plain<'a> {
    pub plan: Plan,
    pub channel: Option<&'a Rc<NodeChannel>>,
}

impl<'a> Plain<'a> {
    /// The call's kind and the communicator's size come apart, so that they can be constants.
    #[inline(always)]
    pub fn run(self, (call, kind): (&Call, Kind), comm: &Comm, size: usize) -> Result<()> {
        // Once it has finished, it holds nothing.
        let mut live = ManuallyDrop::new(self.live((call, kind), comm, Waiter(None)));
        let team = Team::everyone(size, comm.rank(), true);
        run_to_end(algorithm::run_directly::<true>(&mut *live, team, call, kind));
        run_to_end(live.wait());
        live.finish()
    }

    #[inline(always)]
    pub fn live(self, call: (&'a Call, Kind), comm: &'a Comm, waiter: Waiter<'a>) -> Live<'a> {
        let members = &State::of(comm).layout.nodes;
        let node = self.channel.map(|channel| (Node { channel, members }, self.plan.number));
        Live::new(call, comm, self.plan.tag, waiter, node)
    }
}

impl Plan {
    /// [`Plan::new`] for the commonest calls, which need no choice and no announcement: with no tool
    /// watching, those among neighbours and the default on one small node.
    #[inline(always)]
    pub fn if_plain<'a>(call: &Call, kind: Kind, comm: &'a Comm, form: Form) -> Option<Plain<'a>> {
        let state = State::of(comm);
        let (algorithm, channel) = match state.channel(form, call).filter(|_| state.is_flat) {
            _ if kind.is_neighbourly() => (Algorithm::Direct, None),
            channel => (Algorithm::SharedMemory, Some(channel?.connected()?)),
        };
        let is_watched = check::is_on() | profile::is_on() | settings::COLL_TRACE.is_on();
        (!is_watched && tuning::requested(call, kind, state.layout.size()) == 0).then_some(())?;
        let (number, tag) = state.next_call(form);
        Some(Plain {
            plan: Plan { algorithm, tag, number, uses_channel: channel.is_some() },
            channel,
        })
    }

    pub fn new(call: &Call, comm: &Comm, form: Form) -> Plan {
        let state = State::of(comm);
        let (number, tag) = state.next_call(form);
        let mut participant = state.participant(comm, call.kind);
        participant.shares_memory =
            !call.internal || state.channel(form, call).is_some_and(LazyChannel::pays);
        let choice =
            select::choose(tuning::requested(call, call.kind, comm.size()), &participant, call);
        if !call.internal {
            state.announce(&choice, &participant, call);
            if profile::is_on() {
                profiled::note(call, comm, &choice.algorithm, &choice.reason());
            }
        }
        // On one node the choice must not count: ranks that differ in it find that out in the channel.
        let has_teams = match choice.algorithm {
            _ if comm.is_inter() || call.kind.is_neighbourly() => false,
            Algorithm::Hierarchical | Algorithm::Numbered(_) => true,
            _ => state.layout.is_one_node(),
        };
        let members = state.layout.nodes.around(comm.rank()).size;
        let uses_channel = participant.shares_memory
            && has_teams
            && (2..=NodeChannel::MOST_MEMBERS).contains(&members);
        Plan { algorithm: choice.algorithm, tag, number, uses_channel }
    }

    pub async fn run(
        self,
        call: &Call,
        comm: &Comm,
        channel: Option<&LazyChannel>,
        waiter: Waiter<'_>,
    ) -> Result<()> {
        let channel = channel.filter(|_| self.uses_channel);
        let connects =
            |channel: &&LazyChannel| channel.is_new() && (may_wait(call, waiter) || channel.pays());
        if let Some(channel) = channel.filter(connects) {
            channel.set(Box::pin(self.connect(comm, waiter)).await?);
        }
        let plain = Plain { plan: self, channel: channel.and_then(LazyChannel::connected) };
        let live = &mut plain.live((call, call.kind), comm, waiter);
        let participant = State::of(comm).participant(comm, call.kind);
        algorithm::run(live, self.algorithm, &participant, call).await;
        live.wait().await;
        live.finish()
    }

    /// The ranks of the node tell each other, by messages, where their slots are.
    async fn connect(self, comm: &Comm, waiter: Waiter<'_>) -> Result<Option<Rc<NodeChannel>>> {
        let (team, channel) =
            (State::of(comm).layout.nodes.around(comm.rank()), NewChannel::reserve());
        let mut addresses = vec![channel.address(); team.size];
        // SAFETY: they are plain data, and the exchange ends before they are next used.
        let buffer =
            unsafe { Buffer::bytes(addresses.as_mut_ptr().cast(), size_of_val(&addresses[..])) };
        let call = Call { receive: Data::Whole(buffer), ..Call::new(Kind::Allgather) };
        let live = &mut Live::new((&call, call.kind), comm, self.tag, waiter, None);
        bruck::allgather(live, team, call.output_blocks(team.size)).await;
        live.wait().await;
        live.finish()?;
        let peers = (0..team.size).map(|member| comm.group().members()[team.rank(member)]);
        channel.connect(&peers.zip(addresses).collect::<Vec<_>>(), team.me)
    }
}

/// Connecting waits for the whole node. In other MPIs some ranks leave a short one-way call at once,
/// and programs rely on that. A blocking broadcast or reduce connects, to catch unequal counts.
fn may_wait(call: &Call, waiter: Waiter) -> bool {
    match call.kind {
        Kind::Bcast | Kind::Reduce => waiter.blocks(),
        Kind::Scan | Kind::Exscan | Kind::Alltoallv => false,
        kind => !kind.is_rooted(),
    }
}
