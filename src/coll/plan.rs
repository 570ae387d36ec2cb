//! What is settled about a call before data moves, and running it on the live fabric.

use super::algorithm::{self, Algorithm, bruck};
use super::fabric::Fabric;
use super::live::{Live, Node, Waiter};
use super::outline::{Call, Data, Kind};
use super::state::{Form, LazyChannel, State};
use super::{profiled, select, tuning};
use crate::Result;
use crate::base::settings;
use crate::datatype::Buffer;
use crate::object::Comm;
use crate::tools::{check, profile};
use crate::transport::{NewChannel, NodeChannel};
use std::rc::Rc;

#[derive(Clone, Copy)]
pub struct Plan {
    algorithm: Algorithm,
    pub tag: i32,
    /// Of the call on its channel.
    pub number: u64,
    pub uses_channel: bool,
}

pub type Plain<'a> = (Plan, &'a Rc<NodeChannel>);

impl Plan {
    /// [`Plan::new`] for the commonest calls, which need no choice and no announcement, and then
    /// their channel: the default on one small node, with no tool watching.
    #[inline(always)]
    pub fn if_plain<'a>(call: &Call, state: &'a State, form: Form) -> Option<Plain<'a>> {
        let channel = state.channel(form, call)?.connected().filter(|_| state.is_flat)?;
        let is_watched = check::is_on() | profile::is_on() | settings::COLL_TRACE.is_on();
        (!is_watched
            && !call.kind.is_neighbourly()
            && tuning::requested(call, state.layout.size()) == 0)
            .then(|| {
                let (number, tag) = state.next_call(form);
                (
                    Plan { algorithm: Algorithm::SharedMemory, tag, number, uses_channel: true },
                    channel,
                )
            })
    }

    pub fn new(call: &Call, comm: &Comm, state: &State, form: Form) -> Plan {
        let (number, tag) = state.next_call(form);
        let mut participant = state.participant(comm, call.kind);
        participant.shares_memory =
            !call.internal || state.channel(form, call).is_some_and(LazyChannel::pays);
        let choice =
            select::choose(tuning::requested(call, state.layout.size()), &participant, call);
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

    /// The fabric for [`algorithm::run_directly`], the first branch of [`Plan::run`].
    #[inline(always)]
    pub fn on_channel<'a>(
        self,
        (call, comm, state): (&'a Call, &'a Comm, &'a State),
        channel: &'a Rc<NodeChannel>,
        waiter: Waiter<'a>,
    ) -> Live<'a> {
        let node = Node { channel, members: &state.layout.nodes };
        Live::new(call, comm, self.tag, waiter, Some((node, self.number)))
    }

    pub fn is_direct(self) -> bool {
        self.algorithm == Algorithm::SharedMemory
    }

    pub async fn run(
        self,
        (call, comm, state): (&Call, &Comm, &State),
        channel: Option<&LazyChannel>,
        waiter: Waiter<'_>,
    ) -> Result<()> {
        let channel = channel.filter(|_| self.uses_channel);
        let connects =
            |channel: &&LazyChannel| channel.is_new() && (may_wait(call, waiter) || channel.pays());
        if let Some(channel) = channel.filter(connects) {
            channel.set(Box::pin(self.connect(comm, state, waiter)).await?);
        }
        let members = &state.layout.nodes;
        let node = channel
            .and_then(LazyChannel::connected)
            .map(|channel| (Node { channel, members }, self.number));
        let neighbours = call.kind.is_neighbourly().then(|| comm.extensions.get()).flatten();
        let mut participant = state.participant(comm, call.kind);
        participant.neighbours = neighbours.as_deref();
        let live = &mut Live::new(call, comm, self.tag, waiter, node);
        algorithm::run(live, self.algorithm, &participant, call).await;
        live.wait().await;
        live.finish()
    }

    /// The ranks of the node tell each other, by messages, where their slots are.
    async fn connect(
        self,
        comm: &Comm,
        state: &State,
        waiter: Waiter<'_>,
    ) -> Result<Option<Rc<NodeChannel>>> {
        let (team, channel) = (state.layout.nodes.around(comm.rank()), NewChannel::reserve());
        let mut addresses = vec![channel.address(); team.size];
        // SAFETY: they are plain data, and the exchange ends before they are next used.
        let buffer =
            unsafe { Buffer::bytes(addresses.as_mut_ptr().cast(), size_of_val(&addresses[..])) };
        let call = Call { receive: Data::Whole(buffer), ..Call::new(Kind::Allgather) };
        let live = &mut Live::new(&call, comm, self.tag, waiter, None);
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
