//! Reductions and scans (MPI 5.0, sections 6.9 to 6.11).

use super::arguments::{set_root, two_sided};
use crate::ffi::prelude::*;
use stride::coll::Kind::{Allreduce, Exscan, Reduce, ReduceScatter, Scan};
use stride::coll::{self, Call, Data, Reduction};
use stride::datatype::Reducer;

/// The arguments of every reduction: the send and receive buffers, the datatype and the operation.
struct Operands(UserBuffer, UserBuffer, Unchecked<Datatype>, Unchecked<Op>);

impl Operands {
    /// A side with no count is not significant at this rank. Returns the datatype's size.
    #[inline(always)]
    fn fill(
        &self,
        call: &mut Call,
        kind: coll::Kind,
        [sent, received]: [Option<usize>; 2],
        comm: &Comm,
    ) -> Result<usize> {
        two_sided(call, kind);
        let (datatype, op) = (self.2.get()?, self.3.get()?);
        call.builtin_op = op.builtin();
        call.reduce_with(Reduction::Op(Reducer::new(&op, &datatype)?));
        let is_in_place = self.0.is_in_place() && received.is_some() && !comm.is_inter();
        if let Some(count) = sent.filter(|_| !is_in_place) {
            call.send = Data::Whole(self.0.of(count, &datatype)?);
        }
        if let Some(count) = if is_in_place { sent } else { received } {
            call.receive = Data::Whole(self.1.of(count, &datatype)?);
        }
        Ok(datatype.size())
    }

    #[inline(always)]
    fn reduce_scatter(
        &self,
        call: &mut Call,
        count_of: impl Fn(usize) -> Result<usize>,
        comm: &Comm,
    ) -> Result<()> {
        let mut total: usize = 0;
        for rank in 0..comm.size() {
            total = total.saturating_add(count_of(rank)?);
            call.share_ends.push(total);
        }
        let size =
            self.fill(call, ReduceScatter, [total, count_of(comm.rank())?].map(Some), comm)?;
        call.share_ends.iter_mut().for_each(|end| *end *= size);
        Ok(())
    }

    #[inline(always)]
    fn scan(&self, call: &mut Call, kind: coll::Kind, count: usize, comm: &Comm) -> Result<()> {
        ensure!(!comm.is_inter(), Comm, "scans are not defined on an inter-communicator");
        let unused = kind == Exscan
            && comm.rank() == 0
            && !self.0.is_in_place()
            && self.1.address()?.is_null();
        self.fill(call, kind, [Some(count), (!unused).then_some(count)], comm).map(drop)
    }
}

#[mpi(large, nonblocking = MPI_Ireduce, persistent = MPI_Reduce_init)]
fn MPI_Reduce(
    sendbuf: InBuffer,
    recvbuf: OutBuffer,
    count: Unchecked<Count>,
    datatype: Unchecked<Datatype>,
    op: Unchecked<Op>,
    root: Root,
    comm: Comm,
) -> Result<()> {
    let is_root = set_root(call, root, &comm)?;
    if call.root == coll::Root::Elsewhere {
        call.kind = Reduce;
        Ok(())
    } else {
        let count = Some(count.get()?);
        let counts = [count.filter(|_| call.root != coll::Root::Caller), count.filter(|_| is_root)];
        Operands(sendbuf, recvbuf, datatype, op).fill(call, Reduce, counts, &comm).map(drop)
    }
}

#[mpi(large, nonblocking = MPI_Iallreduce, persistent = MPI_Allreduce_init)]
fn MPI_Allreduce(
    sendbuf: InBuffer,
    recvbuf: OutBuffer,
    count: Count,
    datatype: Unchecked<Datatype>,
    op: Unchecked<Op>,
    comm: Comm,
) -> Result<()> {
    Operands(sendbuf, recvbuf, datatype, op)
        .fill(call, Allreduce, [Some(count); 2], &comm)
        .map(drop)
}

#[mpi(large, nonblocking = MPI_Ireduce_scatter_block, persistent = MPI_Reduce_scatter_block_init)]
fn MPI_Reduce_scatter_block(
    sendbuf: InBuffer,
    recvbuf: OutBuffer,
    recvcount: Count,
    datatype: Unchecked<Datatype>,
    op: Unchecked<Op>,
    comm: Comm,
) -> Result<()> {
    Operands(sendbuf, recvbuf, datatype, op).reduce_scatter(call, |_| Ok(recvcount), &comm)
}

#[mpi(large, nonblocking = MPI_Ireduce_scatter, persistent = MPI_Reduce_scatter_init)]
fn MPI_Reduce_scatter(
    sendbuf: InBuffer,
    recvbuf: OutBuffer,
    recvcounts: Array<Count>,
    datatype: Unchecked<Datatype>,
    op: Unchecked<Op>,
    comm: Comm,
) -> Result<()> {
    Operands(sendbuf, recvbuf, datatype, op).reduce_scatter(call, |at| recvcounts.get(at), &comm)
}

#[mpi(large, nonblocking = MPI_Iscan, persistent = MPI_Scan_init)]
fn MPI_Scan(
    sendbuf: InBuffer,
    recvbuf: OutBuffer,
    count: Count,
    datatype: Unchecked<Datatype>,
    op: Unchecked<Op>,
    comm: Comm,
) -> Result<()> {
    Operands(sendbuf, recvbuf, datatype, op).scan(call, Scan, count, &comm)
}

#[mpi(large, nonblocking = MPI_Iexscan, persistent = MPI_Exscan_init)]
fn MPI_Exscan(
    sendbuf: InBuffer,
    recvbuf: OutBuffer,
    count: Count,
    datatype: Unchecked<Datatype>,
    op: Unchecked<Op>,
    comm: Comm,
) -> Result<()> {
    Operands(sendbuf, recvbuf, datatype, op).scan(call, Exscan, count, &comm)
}
