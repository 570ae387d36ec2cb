//! What a process keeps for each rank of a window that it deals with.

use super::attached::Attached;
use super::claims;
use super::control::{Control, Extras};
use super::lock::{LockKind, Ticket};
use super::mailbox::Mailbox;
use super::outstanding::Client;
use super::remote_window::RemoteWindow;
use super::setup::{Descriptor, Setup};
use super::update::PIECE;
use super::wire;
use crate::base::doorbell::Doorbell;
use crate::base::sync::AtomicU64;
use crate::datatype::{Buffer, Datatype, Layout};
use crate::progress::Request;
use crate::transport::{Block, Peer, Remote};
use crate::{Error, Result, error};
use std::cell::{Cell, OnceCell, RefCell};
use std::collections::VecDeque;
use std::ops::Range;
use std::rc::Rc;

/// It has room for one piece's operand and old data.
pub type PieceMailbox = Mailbox<{ 2 * PIECE }>;

/// The target's end of an operation.
pub struct TargetBuffer<'a> {
    /// `None` for `MPI_PROC_NULL`.
    pub rank: Option<usize>,
    pub disp: isize,
    pub count: usize,
    pub datatype: &'a Datatype,
}

/// How this process holds a target's lock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Hold {
    #[default]
    None,
    Requested,
    Held(LockKind),
    /// The user has promised that no other lock conflicts, so none was taken.
    Promised,
}

/// What a target keeps for one origin.
#[derive(Default)]
pub struct Origin {
    pub layouts: RefCell<[Option<Rc<Layout>>; wire::LAYOUT_SLOTS]>,
    /// The messages of its long accesses in flight, oldest first, and whether each is a put.
    pub messages: RefCell<VecDeque<(Request, bool)>>,
    pub is_followed: Cell<bool>,
}

/// The shared blocks of a rank on this node.
struct Neighbour {
    control: Block,
    thread_bell: Block,
    mailbox: Option<Block>,
    _memory: Option<Block>,
}

pub struct Target {
    pub rank: usize,
    pub peer: Peer,
    pub descriptor: Descriptor,
    /// Where this process sees the base of the rank's memory, if it does.
    pub mapped: Option<*mut u8>,
    /// Present if the kernel copies to and from that memory for us.
    pub remote: Option<Remote>,
    /// Present once the network has reached that memory for us.
    pub remote_window: OnceCell<RemoteWindow>,
    pub extras: Extras,
    neighbour: Option<Neighbour>,
    pub attached: Attached,
    pub hold: Cell<Hold>,
    /// Whether that lock is held by a claim, and not by a ticket.
    pub is_claimed: Cell<bool>,
    /// Whether it is in the group of the open `MPI_Win_start`.
    pub is_started: Cell<bool>,
    /// Its calls of `MPI_Win_post` that no start here has matched.
    pub posts: Cell<usize>,
    /// Whether it let a delegated piece lapse, and has not been inside MPI since.
    pub is_away: Cell<bool>,
    pub client: Client,
    /// The same rank in the other role.
    pub origin: Origin,
}

impl Target {
    pub fn open(setup: &Setup, rank: usize) -> Result<Target> {
        let (peer, descriptor) = (setup.comm.peers()[rank], setup.descriptors[rank]);
        let (mut mapped, mut neighbour) = (None, None);
        if peer.is_on_this_node() {
            let mut memory = None;
            mapped = match (descriptor.memory, &setup.whole) {
                _ if peer == Peer::me() => Some(descriptor.base as *mut u8),
                (Some(piece), Some(whole)) if whole.address().len > 0 => Some(
                    whole.start().wrapping_add((piece.offset - whole.address().offset) as usize),
                ),
                (Some(address), _) if descriptor.size > 0 => {
                    Some(memory.insert(Block::map(peer, address)?).start())
                }
                _ => None,
            };
            neighbour = Some(Neighbour {
                control: Block::map(peer, descriptor.control)?,
                thread_bell: Block::map(peer, descriptor.thread_bell)?,
                mailbox: descriptor.mailbox.map(|mailbox| Block::map(peer, mailbox)).transpose()?,
                _memory: memory,
            });
        }
        let by_kernel = setup.single_copy && mapped.is_none() && descriptor.is_private();
        Ok(Target {
            rank,
            peer,
            descriptor,
            mapped,
            remote: by_kernel.then(|| Remote::of(peer)).flatten(),
            remote_window: OnceCell::new(),
            extras: match descriptor.registered_control {
                Some(_) => Extras::for_rdma(setup.comm.size(), descriptor.is_dynamic),
                None => Extras::default(),
            },
            neighbour,
            attached: Attached::of(peer),
            hold: Cell::default(),
            is_claimed: Cell::new(false),
            is_started: Cell::new(false),
            posts: Cell::new(0),
            is_away: Cell::new(false),
            client: Client::default(),
            origin: Origin::default(),
        })
    }

    #[inline(always)]
    pub fn is_on_this_node(&self) -> bool {
        self.neighbour.is_some()
    }

    #[inline(always)]
    fn neighbour(&self) -> &Neighbour {
        self.neighbour.as_ref().expect("the rank is on this node")
    }

    /// Only for a rank on this node.
    #[inline(always)]
    pub fn control(&self) -> &Control {
        self.neighbour().control.view(0)
    }

    /// Whether the ticket's turn at the lock has come. Only for a rank on this node.
    #[inline]
    pub fn admits(&self, ticket: Ticket) -> bool {
        self.control().lock.admits(ticket)
            && claims::admit(self.extras.claims(&self.neighbour().control), ticket.kind)
    }

    /// Only for a rank on this node.
    pub fn key_table(&self) -> &[AtomicU64] {
        self.extras.key_table(&self.neighbour().control)
    }

    /// Only for a rank on this node.
    pub fn wake_progress_thread(&self) {
        self.neighbour().thread_bell.view::<Doorbell>(0).ring();
    }

    /// Only for a rank that has delegated a piece.
    pub fn mailbox(&self) -> &PieceMailbox {
        self.neighbour().mailbox.as_ref().expect("a delegated piece lies in a mailbox").view(0)
    }

    /// Makes sure that [`Client::finish`] will mean that the puts by RDMA are in the window.
    pub fn begin_rdma_flush(&self) {
        if self.client.has_unflushed_puts.take() {
            let remote = self.remote_window.get().expect("the puts went there");
            remote.begin_flush();
            self.client.track_accesses(remote.accesses());
        }
    }

    /// Whether only the rank itself can tell if an access is in range.
    pub fn may_refuse(&self) -> bool {
        self.descriptor.is_dynamic && !self.is_on_this_node()
    }

    /// The data at `remote_end`, which is not empty. Unless the memory is mapped, the addresses are those
    /// of the target's process, and the buffer serves only to describe them.
    #[inline(always)]
    pub fn locate(&self, remote_end: &TargetBuffer) -> Result<Buffer> {
        let layout = remote_end.datatype.committed_layout()?;
        let span = layout.span(remote_end.count)?;
        let offset = remote_end.disp as i128 * self.descriptor.disp_unit as i128;
        let bytes = offset + span.start as i128..offset + span.end as i128;
        let limit = if self.descriptor.is_dynamic { usize::MAX } else { self.descriptor.size };
        if bytes.start < 0 || bytes.end > limit as i128 {
            return Err(self.outside(bytes, remote_end.disp));
        }
        let base = self.mapped.unwrap_or(self.descriptor.base as *mut u8);
        // SAFETY: the span lies in the window, which for a dynamic one is checked before any use.
        let memory = unsafe {
            Buffer::from_layout(base.wrapping_offset(offset as isize), remote_end.count, layout)
        };
        if self.descriptor.is_dynamic && self.is_on_this_node() {
            self.check_attached(&memory)?;
        }
        Ok(memory)
    }

    pub fn check_attached(&self, memory: &Buffer) -> Result<()> {
        self.attached.check(&self.control().attached, memory, self.rank)
    }

    #[cold]
    fn outside(&self, bytes: Range<i128>, disp: isize) -> Error {
        let (rank, Descriptor { size, disp_unit, .. }) = (self.rank, self.descriptor);
        error!(RmaRange, "bytes {bytes:?} lie outside rank {rank}'s window of {size} bytes")
            .with_hint(format!("target_disp is {disp} and that rank's disp_unit is {disp_unit}"))
    }
}
