//! The state of one rank's running call.

use super::signature::Signature;
use crate::base::lock::Global;
use crate::coll::layout::Units;
use crate::coll::outline::{Call, Kind};
use crate::coll::span::Span;
use crate::datatype::Packed;
use crate::object::Comm;
use crate::progress::{self, Awaited, Request};
use crate::transport::{NodeChannel, Peer};
use crate::{Error, Result};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// Workspaces are kept for later calls, which then allocate nothing and take no page faults.
const KEPT_WORKSPACES: usize = 2;
const KEPT_SCRATCH: usize = 4 << 20;
// SAFETY: used only inside the engine.
#[expect(clippy::vec_box, reason = "a call takes one by moving a pointer")]
static SPARE: Global<RefCell<Vec<Box<Workspace>>>> =
    unsafe { Global::new(RefCell::new(Vec::new())) };

/// A call that is behind a request is suspended, and leaves here whom it waits for. Others block.
#[derive(Clone, Copy)]
pub struct Waiter<'a>(pub Option<&'a Cell<Option<Peer>>>);

impl Waiter<'_> {
    #[inline(always)]
    pub fn blocks(self) -> bool {
        self.0.is_none()
    }

    #[inline(always)]
    pub async fn until(self, comm: &Comm, peer: Option<Peer>, done: impl FnMut() -> bool) {
        match self.0.inspect(|awaited| awaited.set(peer)) {
            Some(_) => progress::until(done).await,
            None => progress::wait_for(|| Awaited::Collective(comm.context(), None, peer), done),
        }
    }
}

/// The caller's node: its channel, and which member each rank is there.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub channel: &'a Rc<NodeChannel>,
    pub members: &'a Units,
}

pub(super) struct Transfer {
    pub request: Request,
    /// For a receive, the sender and where the bytes belong.
    pub incoming: Option<(usize, Span)>,
    /// For a send that a post announced, the member that should receive it.
    pub reader: Option<usize>,
    /// Holds a message that is only part of a buffer with gaps.
    pub packed: Option<Packed>,
}

#[derive(Default)]
pub(super) struct Workspace {
    pub transfers: Vec<Transfer>,
    pub scratch: Vec<Packed>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Health {
    Sound,
    /// The root of a broadcast had less, and has nothing more to read.
    Exhausted,
    /// The ranks' calls differ. This one has left its node's call, and combines nothing more.
    Failed,
    /// Without memory or a link the call cannot go on, and waiting would hide the cause.
    Abandoned,
}

pub struct Live<'a> {
    pub(super) call: &'a Call,
    pub(super) comm: &'a Comm,
    pub(super) tag: i32,
    pub(super) waiter: Waiter<'a>,
    pub(super) node: Option<Node<'a>>,
    pub(super) signature: Signature,
    pub(super) health: Health,
    pub has_transfers: bool,
    /// A receive that has not been posted. If it stays the only one, it may need no request.
    pub(super) expected: Option<(usize, Span)>,
    pub(super) scratch_in_use: usize,
    pub(super) workspace: Option<Box<Workspace>>,
    pub(super) error: Option<Error>,
}

impl<'a> Live<'a> {
    /// With a node comes the number of this call on its channel.
    #[inline(always)]
    pub fn new(
        (call, kind): (&'a Call, Kind),
        comm: &'a Comm,
        tag: i32,
        waiter: Waiter<'a>,
        node: Option<(Node<'a>, u64)>,
    ) -> Live<'a> {
        let signature = Signature::of(call, kind, comm.size());
        node.inspect(|(node, number)| node.channel.slots().begin(*number, signature.0));
        Live {
            call,
            comm,
            tag,
            waiter,
            node: node.map(|(node, _)| node),
            signature,
            health: Health::Sound,
            has_transfers: false,
            expected: None,
            scratch_in_use: 0,
            workspace: None,
            error: None,
        }
    }

    pub(super) fn workspace(&mut self) -> &mut Workspace {
        self.workspace.get_or_insert_with(|| SPARE.borrow_mut().pop().unwrap_or_default())
    }

    #[inline(always)]
    pub(super) fn is_abandoned(&self) -> bool {
        self.health == Health::Abandoned
    }

    /// The call goes on, and returns its first error at the end.
    #[cold]
    pub(super) fn note(&mut self, error: Error) {
        self.error.get_or_insert(error);
    }

    #[cold]
    pub(super) fn fail(&mut self, error: Error) {
        self.note(error);
        self.tell_of_failure();
    }

    #[cold]
    pub(super) fn abandon(&mut self, error: Error) {
        self.tell_of_failure();
        (self.health, self.error, self.expected) = (Health::Abandoned, Some(error), None);
        for transfer in &self.workspace().transfers {
            // A transfer that is past cancelling ends by itself.
            let _ = transfer.request.cancel();
        }
    }

    fn tell_of_failure(&mut self) {
        if self.health < Health::Failed {
            self.health = Health::Failed;
            self.node.inspect(|node| node.channel.fail(self.signature.failed().0));
        }
    }

    /// Ends the call, after its last wait.
    #[inline(always)]
    pub fn finish(&mut self) -> Result<()> {
        match self.node {
            Some(_) if self.error.is_some() => self.tell_of_failure(),
            Some(node) => node.channel.finish(NodeChannel::ROUNDS),
            None => {}
        }
        if let Some(workspace) = self.workspace.take() {
            keep(workspace);
        }
        self.error.take().map_or(Ok(()), Err)
    }
}

#[inline(never)]
fn keep(mut workspace: Box<Workspace>) {
    if workspace.scratch.iter().map(|it| it.buffer().len()).sum::<usize>() > KEPT_SCRATCH {
        workspace.scratch.clear();
    }
    if SPARE.borrow().len() < KEPT_WORKSPACES {
        SPARE.borrow_mut().push(workspace);
    }
}
