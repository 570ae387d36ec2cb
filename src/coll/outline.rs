//! The arguments of a collective. Algorithms know only their outline: of a buffer, just its length.

use super::reduction::Reduction;
use super::span::{Area, Blocks, Span};
use super::team::Team;
use crate::datatype::{Buffer, BuiltinOp};
use crate::object::Comm;
use smallvec::SmallVec;
use std::rc::Rc;

macro_rules! kinds {
    ($($kind:ident $name:literal,)*) => {
        /// The `w` forms count as `v` forms: they differ only in how buffers are described.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Kind { $($kind,)* }

        impl Kind {
            pub const ALL: &[Kind] = &[$(Kind::$kind,)*];

            pub fn name(self) -> &'static str {
                match self { $(Kind::$kind => $name,)* }
            }
        }
    };
}

kinds! {
    Barrier "barrier",
    Bcast "bcast",
    Gather "gather",
    Gatherv "gatherv",
    Scatter "scatter",
    Scatterv "scatterv",
    Allgather "allgather",
    Allgatherv "allgatherv",
    Alltoall "alltoall",
    Alltoallv "alltoallv",
    Reduce "reduce",
    Allreduce "allreduce",
    ReduceScatter "reduce_scatter",
    Scan "scan",
    Exscan "exscan",
    NeighbourAllgather "neighbor_allgather",
    NeighbourAlltoall "neighbor_alltoall",
}

impl Kind {
    #[inline(always)]
    pub fn is_rooted(self) -> bool {
        use Kind::*;
        matches!(self, Bcast | Gather | Gatherv | Scatter | Scatterv | Reduce)
    }

    #[inline(always)]
    pub fn is_neighbourly(self) -> bool {
        matches!(self, Kind::NeighbourAllgather | Kind::NeighbourAlltoall)
    }

    #[inline(always)]
    pub fn reduces(self) -> bool {
        use Kind::*;
        matches!(self, Reduce | Allreduce | ReduceScatter | Scan | Exscan)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Root {
    /// A rank of the communicator; on an inter-communicator, of its remote group.
    Rank(usize),
    /// On an inter-communicator: the caller.
    Caller,
    /// On an inter-communicator: another rank of the caller's group.
    Elsewhere,
}

impl Root {
    #[inline(always)]
    pub fn is_caller(self, comm: &Comm) -> bool {
        self == if comm.is_inter() { Root::Caller } else { Root::Rank(comm.rank()) }
    }
}

/// A value for each peer. With few peers an allocation would be much of a call's cost.
pub type PerPeer<T> = SmallVec<[T; 4]>;

/// One side of a call.
#[derive(Clone, Debug)]
pub enum Data<B> {
    /// Not significant at this rank, or `MPI_IN_PLACE`.
    Absent,
    /// One buffer. Where there is a block per peer, they are equal and follow each other.
    Whole(B),
    /// A buffer per peer.
    Blocks(PerPeer<B>),
}

impl<B> Data<B> {
    #[inline(always)]
    pub fn buffers(&self) -> &[B] {
        match self {
            Data::Absent => &[],
            Data::Whole(buffer) => std::slice::from_ref(buffer),
            Data::Blocks(buffers) => buffers,
        }
    }

    #[inline(always)]
    pub fn buffers_mut(&mut self) -> &mut [B] {
        match self {
            Data::Absent => &mut [],
            Data::Whole(buffer) => std::slice::from_mut(buffer),
            Data::Blocks(buffers) => buffers,
        }
    }

    #[inline(always)]
    pub fn is_absent(&self) -> bool {
        matches!(self, Data::Absent)
    }
}

/// A buffer, or just its length.
pub trait Length {
    fn bytes(&self) -> usize;

    fn as_span(&self, area: Area) -> Span {
        Span::whole(area, self.bytes())
    }
}

impl Length for usize {
    fn bytes(&self) -> usize {
        *self
    }
}

impl Length for Buffer {
    #[inline(always)]
    fn bytes(&self) -> usize {
        self.len()
    }

    #[inline(always)]
    fn as_span(&self, area: Area) -> Span {
        match self.contiguous() {
            Some(start) => Span::at(start, self.len()),
            None => Span::whole(area, self.len()),
        }
    }
}

impl<B: Length> Data<B> {
    #[inline(always)]
    pub fn total(&self) -> usize {
        if let Data::Whole(all) = self {
            all.bytes()
        } else {
            self.buffers().iter().map(B::bytes).sum()
        }
    }

    #[inline(always)]
    fn whole(&self, area: Area) -> Option<Span> {
        if let Data::Whole(buffer) = self { Some(buffer.as_span(area)) } else { None }
    }

    #[inline(always)]
    fn blocks(&self, area: impl Fn(u32) -> Area + Copy, peers: usize) -> impl Blocks {
        let all = self.whole(area(0)).unwrap_or(Span::EMPTY);
        let len = all.len / peers.max(1);
        #[inline(always)]
        move |peer: usize| match self {
            Data::Blocks(buffers) => buffers.as_slice()[peer].as_span(area(peer as u32)),
            _ => all.part(peer * len, (peer + 1) * len),
        }
    }
}

/// Whether the two sides share bytes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aliasing {
    Ignored,
    /// It is yet to be seen. The flag says whether a program that wants errors gets one for it.
    Possible(bool),
    /// They do, so the input must be copied first.
    Overlap,
}

/// Its maker has checked it against the communicator: the root exists, there is a block for each
/// peer, and the kind is defined there.
#[derive(Clone)]
pub struct Call<B = Buffer> {
    pub kind: Kind,
    pub root: Root,
    pub send: Data<B>,
    /// Also a broadcast's buffer, on every rank.
    pub receive: Data<B>,
    pub aliasing: Aliasing,
    /// For a reduce-scatter, where in the input each rank's share ends.
    pub share_ends: PerPeer<usize>,
    pub neighbours: Option<Rc<Neighbours>>,
    pub reduction: Option<Reduction>,
    /// The packed bytes of one element of the reduction, at least 1, and whether it commutes.
    pub element: usize,
    pub commutes: bool,
    /// Which predefined operation the reduction is, for `--check`.
    pub builtin_op: Option<BuiltinOp>,
    /// The engine's own calls ignore the user's choice of algorithm, and are not traced.
    pub internal: bool,
}

/// A call that is only planned.
pub type Outline = Call<usize>;

impl Outline {
    /// What `rank` of `size` passes in a call whose vector, or block per peer, has `bytes`.
    pub fn regular(kind: Kind, bytes: usize, root: usize, rank: usize, size: usize) -> Outline {
        let (one, all) = (Data::Whole(bytes), Data::Whole(bytes * size));
        let at_root = |data| if rank == root { data } else { Data::Absent };
        let (send, receive) = match kind {
            Kind::Barrier => (Data::Absent, Data::Absent),
            Kind::Bcast => (Data::Absent, one),
            Kind::Gather | Kind::Gatherv => (one, at_root(all)),
            Kind::Scatter | Kind::Scatterv => (at_root(all), one),
            Kind::Allgather | Kind::Allgatherv | Kind::NeighbourAllgather => (one, all),
            Kind::Alltoall | Kind::Alltoallv | Kind::NeighbourAlltoall => (all.clone(), all),
            Kind::Reduce => (one.clone(), at_root(one)),
            Kind::Allreduce | Kind::Scan | Kind::Exscan => (one.clone(), one),
            Kind::ReduceScatter => (all, one),
        };
        let shares = if kind == Kind::ReduceScatter { size } else { 0 };
        let share_ends = (1..=shares).map(|ranks| ranks * bytes).collect();
        Outline { root: Root::Rank(root), send, receive, share_ends, ..Outline::new(kind) }
    }
}

impl<B: Length> Call<B> {
    /// A user's call with no buffers, rooted at rank 0.
    #[inline(always)]
    pub fn new(kind: Kind) -> Self {
        Call {
            kind,
            root: Root::Rank(0),
            send: Data::Absent,
            receive: Data::Absent,
            aliasing: Aliasing::Ignored,
            share_ends: PerPeer::new(),
            neighbours: None,
            reduction: None,
            element: 1,
            commutes: true,
            builtin_op: None,
            internal: false,
        }
    }

    #[inline(always)]
    pub fn reduce_with(&mut self, reduction: Reduction) {
        (self.element, self.commutes) = (reduction.element(), reduction.commutes());
        self.reduction = Some(reduction);
    }

    /// The send buffer; in place, the receive buffer.
    #[inline(always)]
    pub fn input(&self) -> Span {
        self.send.whole(Area::Send(0)).unwrap_or(self.output())
    }

    #[inline(always)]
    pub fn output(&self) -> Span {
        self.receive.whole(Area::Receive(0)).unwrap_or(Span::EMPTY)
    }

    /// The send buffer's blocks; in place, the receive buffer's.
    #[inline(always)]
    pub fn input_blocks(&self, peers: usize) -> impl Blocks {
        let in_place = self.send.is_absent();
        let area = move |index| if in_place { Area::Receive(index) } else { Area::Send(index) };
        if in_place { &self.receive } else { &self.send }.blocks(area, peers)
    }

    #[inline(always)]
    pub fn output_blocks(&self, peers: usize) -> impl Blocks {
        self.receive.blocks(Area::Receive, peers)
    }

    /// The caller's block of a gather or allgather, which in place lies among the others.
    #[inline(always)]
    pub fn own_input(&self, team: Team) -> Span {
        self.send.whole(Area::Send(0)).unwrap_or_else(|| self.output_blocks(team.size)(team.me))
    }

    /// Likewise of a scatter.
    #[inline(always)]
    pub fn own_output(&self, team: Team) -> Span {
        self.receive
            .whole(Area::Receive(0))
            .unwrap_or_else(|| self.input_blocks(team.size)(team.me))
    }

    /// The root of a call on an intra-communicator.
    #[inline(always)]
    pub fn root_rank(&self) -> usize {
        match self.root {
            Root::Rank(rank) => rank,
            _ => unreachable!("only inter-communicators have other roots"),
        }
    }
}

/// A rank's neighbours in a virtual topology, kept in the communicator's extensions.
/// `None` stands for `MPI_PROC_NULL`.
#[derive(Clone, Debug, Default)]
pub struct Neighbours {
    pub sources: Vec<Option<usize>>,
    pub destinations: Vec<Option<usize>>,
    /// Both lists hold the lower and then the upper neighbour in each dimension of a grid.
    pub cartesian: bool,
}
