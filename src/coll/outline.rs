//! What an algorithm may know of a call: its kind, its root and the sizes of its buffers.

use super::schedule::{Area, Span};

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

/// One side of a call.
#[derive(Clone, Debug)]
pub enum Data<B> {
    /// Not significant at this rank, or `MPI_IN_PLACE`.
    Absent,
    /// One buffer. Where there is a block per peer, they are equal and follow each other.
    Whole(B),
    /// A buffer per peer.
    Blocks(Vec<B>),
}

impl<B> Data<B> {
    pub fn buffers(&self) -> &[B] {
        match self {
            Data::Absent => &[],
            Data::Whole(buffer) => std::slice::from_ref(buffer),
            Data::Blocks(buffers) => buffers,
        }
    }

    pub fn map<C>(&self, mut convert: impl FnMut(&B) -> C) -> Data<C> {
        match self {
            Data::Absent => Data::Absent,
            Data::Whole(buffer) => Data::Whole(convert(buffer)),
            Data::Blocks(buffers) => Data::Blocks(buffers.iter().map(convert).collect()),
        }
    }

    /// The buffer of a side that has only one.
    #[inline(always)]
    pub fn single(&self) -> Option<&B> {
        if let Data::Whole(buffer) = self { Some(buffer) } else { None }
    }

    #[inline(always)]
    pub fn is_absent(&self) -> bool {
        matches!(self, Data::Absent)
    }
}

impl Data<usize> {
    pub fn total(&self) -> usize {
        self.buffers().iter().sum()
    }

    fn whole(&self, area: Area) -> Option<Span> {
        self.buffers().first().map(|&len| Span::whole(area, len))
    }

    fn blocks(&self, area: fn(usize) -> Area, peers: usize) -> Vec<Span> {
        match self {
            Data::Absent => Vec::new(),
            Data::Whole(len) => Span::whole(area(0), *len).shares(peers, 1),
            Data::Blocks(lens) => {
                lens.iter().enumerate().map(|(peer, &len)| Span::whole(area(peer), len)).collect()
            }
        }
    }
}

/// A broadcast's buffer counts as the receive side on every rank.
#[derive(Clone, Debug)]
pub struct Outline {
    pub kind: Kind,
    pub root: Root,
    pub send: Data<usize>,
    pub receive: Data<usize>,
    /// For a reduce-scatter, the bytes that each rank gets.
    pub shares: Vec<usize>,
    /// The packed bytes of one element of a reduction.
    pub element: usize,
    pub commutes: bool,
}

impl Outline {
    /// A call with no buffers, rooted at rank 0.
    pub fn new(kind: Kind) -> Outline {
        let (send, receive, shares) = (Data::Absent, Data::Absent, Vec::new());
        Outline { kind, root: Root::Rank(0), send, receive, shares, element: 1, commutes: true }
    }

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
        let shares = if kind == Kind::ReduceScatter { vec![bytes; size] } else { Vec::new() };
        Outline { root: Root::Rank(root), send, receive, shares, ..Outline::new(kind) }
    }

    /// The send buffer; in place, the receive buffer.
    pub fn input(&self) -> Span {
        self.send.whole(Area::Send(0)).unwrap_or(self.output())
    }

    pub fn output(&self) -> Span {
        self.receive.whole(Area::Receive(0)).unwrap_or(Span::EMPTY)
    }

    pub fn input_blocks(&self, peers: usize) -> Vec<Span> {
        self.send.blocks(Area::Send, peers)
    }

    pub fn output_blocks(&self, peers: usize) -> Vec<Span> {
        self.receive.blocks(Area::Receive, peers)
    }

    /// The root of a call on an intra-communicator.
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
