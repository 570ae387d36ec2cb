//! What a process keeps for each rank of a window that it deals with.

use super::Site;
use super::attached::Attached;
use super::client::Client;
use super::control::Control;
use super::offer::Desk;
use super::passive::Hold;
use super::server::Origin;
use super::window::Setup;
use crate::base::doorbell::Doorbell;
use crate::datatype::Buffer;
use crate::transport::{Block, BlockAddress, Peer, Remote};
use crate::{Error, Result, error};
use serde::{Deserialize, Serialize};
use std::cell::Cell;
use std::ops::Range;

/// What a rank tells the others when the window is made.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Card {
    /// In the rank's own address space.
    pub base: usize,
    pub size: usize,
    pub disp_unit: usize,
    pub is_dynamic: bool,
    /// Present if its node can map the memory.
    pub memory: Option<BlockAddress>,
    pub control: BlockAddress,
    pub helper_bell: BlockAddress,
    pub desk: Option<BlockAddress>,
}

impl Card {
    /// Whether the rank has, or may attach, memory that its node cannot map.
    pub fn is_private(&self) -> bool {
        self.is_dynamic || self.size > 0 && self.memory.is_none()
    }
}

/// The shared blocks of a rank on this node.
struct Neighbour {
    control: Block,
    helper_bell: Block,
    desk: Option<Block>,
    _memory: Option<Block>,
}

pub struct Target {
    pub rank: usize,
    pub peer: Peer,
    pub card: Card,
    /// Where this process sees the base of the rank's memory, if it does.
    pub mapped: Option<*mut u8>,
    /// Present if the kernel copies to and from that memory for us.
    pub remote: Option<Remote>,
    neighbour: Option<Neighbour>,
    pub attached: Attached,
    pub hold: Cell<Hold>,
    /// Whether it is in the group of the open `MPI_Win_start`.
    pub is_started: Cell<bool>,
    /// Its calls of `MPI_Win_post` that no start here has matched.
    pub posts: Cell<usize>,
    /// Whether it let an offer lapse, and has not been inside MPI since.
    pub is_away: Cell<bool>,
    pub client: Client,
    /// The same rank in the other role.
    pub origin: Origin,
}

impl Target {
    pub fn open(setup: &Setup, rank: usize) -> Result<Target> {
        let (peer, card) = (setup.comm.peers()[rank], setup.cards[rank]);
        let (mut mapped, mut neighbour) = (None, None);
        if peer.is_on_this_node() {
            let mut memory = None;
            mapped = match (card.memory, &setup.whole) {
                _ if peer == Peer::me() => Some(card.base as *mut u8),
                (Some(piece), Some(whole)) if whole.address().len > 0 => Some(
                    whole.start().wrapping_add((piece.offset - whole.address().offset) as usize),
                ),
                (Some(address), _) if card.size > 0 => {
                    Some(memory.insert(Block::map(peer, address)?).start())
                }
                _ => None,
            };
            neighbour = Some(Neighbour {
                control: Block::map(peer, card.control)?,
                helper_bell: Block::map(peer, card.helper_bell)?,
                desk: card.desk.map(|desk| Block::map(peer, desk)).transpose()?,
                _memory: memory,
            });
        }
        let by_kernel = setup.single_copy && mapped.is_none() && card.is_private();
        Ok(Target {
            rank,
            peer,
            card,
            mapped,
            remote: by_kernel.then(|| Remote::of(peer)).flatten(),
            neighbour,
            attached: Attached::of(peer),
            hold: Cell::default(),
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

    /// Only for a rank on this node.
    pub fn wake_helper(&self) {
        self.neighbour().helper_bell.view::<Doorbell>(0).ring();
    }

    /// Only for a rank that has made an offer.
    pub fn desk(&self) -> &Desk {
        self.neighbour().desk.as_ref().expect("an offer lies on a desk").view(0)
    }

    /// Whether only the rank itself can tell if an access is in range.
    pub fn may_refuse(&self) -> bool {
        self.card.is_dynamic && !self.is_on_this_node()
    }

    /// The data at `site`, which is not empty. Unless the memory is mapped, the addresses are those
    /// of the target's process, and the buffer serves only to describe them.
    #[inline(always)]
    pub fn locate(&self, site: &Site) -> Result<Buffer> {
        let layout = site.datatype.committed_layout()?;
        let span = layout.span(site.count)?;
        let offset = site.disp as i128 * self.card.disp_unit as i128;
        let bytes = offset + span.start as i128..offset + span.end as i128;
        let limit = if self.card.is_dynamic { usize::MAX } else { self.card.size };
        if bytes.start < 0 || bytes.end > limit as i128 {
            return Err(self.outside(bytes, site.disp));
        }
        let base = self.mapped.unwrap_or(self.card.base as *mut u8);
        // SAFETY: the span lies in the window, which for a dynamic one is checked before any use.
        let memory = unsafe {
            Buffer::from_layout(base.wrapping_offset(offset as isize), site.count, layout)
        };
        if self.card.is_dynamic && self.is_on_this_node() {
            self.check_attached(&memory)?;
        }
        Ok(memory)
    }

    pub fn check_attached(&self, memory: &Buffer) -> Result<()> {
        self.attached.check(&self.control().attached, memory, self.rank)
    }

    #[cold]
    fn outside(&self, bytes: Range<i128>, disp: isize) -> Error {
        let (rank, Card { size, disp_unit, .. }) = (self.rank, self.card);
        error!(RmaRange, "bytes {bytes:?} lie outside rank {rank}'s window of {size} bytes")
            .with_hint(format!("target_disp is {disp} and that rank's disp_unit is {disp_unit}"))
    }
}
