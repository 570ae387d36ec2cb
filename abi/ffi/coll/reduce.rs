//! Reductions and scans (MPI 5.0, sections 6.9 to 6.11).

use super::arguments::{check_root, two_sided};
use crate::ffi::prelude::*;
use stride::coll::{
    self, Call, Data,
    Kind::{Allreduce, Exscan, Reduce, ReduceScatter, Scan},
    Reduction,
};
use stride::datatype::Reducer;

/// The arguments of every reduction: the send and receive buffers, the datatype and the operation.
struct Operands(UserBuffer, UserBuffer, Unchecked<Datatype>, Unchecked<Op>);

impl Operands {
    /// A side with no count is not significant at this rank.
    #[inline(always)]
    fn call(
        &self,
        kind: coll::Kind,
        sent: Option<usize>,
        received: Option<usize>,
        comm: &Comm,
    ) -> Result<Call> {
        let datatype = self.2.get()?;
        let op = self.3.get()?;
        let reduction = Reduction::Op(Reducer::new(&op, &datatype)?);
        let side = std::convert::identity(
            #[inline(always)]
            |buffer: UserBuffer, count: Option<usize>| match count {
                Some(count) => buffer.of(count, &datatype).map(Data::Whole),
                None => Ok(Data::Absent),
            },
        );
        let (send, receive) = if self.0.is_in_place() && received.is_some() && !comm.is_inter() {
            (Data::Absent, side(self.1, sent)?)
        } else {
            (side(self.0, sent)?, side(self.1, received)?)
        };
        Ok(Call { send, receive, builtin_op: op.builtin(), ..two_sided(kind) }.reducing(reduction))
    }

    #[inline(always)]
    fn reduce_scatter(&self, mut counts: Vec<usize>, comm: &Comm) -> Result<Call> {
        let total = counts.iter().copied().fold(0, usize::saturating_add);
        let call = self.call(ReduceScatter, Some(total), Some(counts[comm.rank()]), comm)?;
        let (size, mut end) = (self.2.get()?.size(), 0);
        for count in &mut counts {
            end += *count * size;
            *count = end;
        }
        Ok(Call { share_ends: counts, ..call })
    }

    #[inline(always)]
    fn scan(&self, kind: coll::Kind, count: usize, comm: &Comm) -> Result<Call> {
        ensure!(!comm.is_inter(), Comm, "scans are not defined on an inter-communicator");
        let unused = kind == Exscan
            && comm.rank() == 0
            && !self.0.is_in_place()
            && self.1.address()?.is_null();
        self.call(kind, Some(count), (!unused).then_some(count), comm)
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
) -> Result<Call> {
    let (root, is_root) = check_root(root, &comm)?;
    let operands = Operands(sendbuf, recvbuf, datatype, op);
    let count_if = |is_used: bool| is_used.then(|| count.get()).transpose();
    let call = match root {
        coll::Root::Elsewhere => Call::new(Reduce),
        _ => operands.call(
            Reduce,
            count_if(root != coll::Root::Caller)?,
            count_if(is_root)?,
            &comm,
        )?,
    };
    Ok(Call { root, ..call })
}

#[mpi(large, nonblocking = MPI_Iallreduce, persistent = MPI_Allreduce_init)]
fn MPI_Allreduce(
    sendbuf: InBuffer,
    recvbuf: OutBuffer,
    count: Count,
    datatype: Unchecked<Datatype>,
    op: Unchecked<Op>,
    comm: Comm,
) -> Result<Call> {
    Operands(sendbuf, recvbuf, datatype, op).call(Allreduce, Some(count), Some(count), &comm)
}

#[mpi(large, nonblocking = MPI_Ireduce_scatter_block, persistent = MPI_Reduce_scatter_block_init)]
fn MPI_Reduce_scatter_block(
    sendbuf: InBuffer,
    recvbuf: OutBuffer,
    recvcount: Count,
    datatype: Unchecked<Datatype>,
    op: Unchecked<Op>,
    comm: Comm,
) -> Result<Call> {
    let operands = Operands(sendbuf, recvbuf, datatype, op);
    operands.reduce_scatter(vec![recvcount; comm.size()], &comm)
}

#[mpi(large, nonblocking = MPI_Ireduce_scatter, persistent = MPI_Reduce_scatter_init)]
fn MPI_Reduce_scatter(
    sendbuf: InBuffer,
    recvbuf: OutBuffer,
    recvcounts: Array<Count>,
    datatype: Unchecked<Datatype>,
    op: Unchecked<Op>,
    comm: Comm,
) -> Result<Call> {
    let operands = Operands(sendbuf, recvbuf, datatype, op);
    operands.reduce_scatter(recvcounts.read(comm.size())?, &comm)
}

#[mpi(large, nonblocking = MPI_Iscan, persistent = MPI_Scan_init)]
fn MPI_Scan(
    sendbuf: InBuffer,
    recvbuf: OutBuffer,
    count: Count,
    datatype: Unchecked<Datatype>,
    op: Unchecked<Op>,
    comm: Comm,
) -> Result<Call> {
    Operands(sendbuf, recvbuf, datatype, op).scan(Scan, count, &comm)
}

#[mpi(large, nonblocking = MPI_Iexscan, persistent = MPI_Exscan_init)]
fn MPI_Exscan(
    sendbuf: InBuffer,
    recvbuf: OutBuffer,
    count: Count,
    datatype: Unchecked<Datatype>,
    op: Unchecked<Op>,
    comm: Comm,
) -> Result<Call> {
    Operands(sendbuf, recvbuf, datatype, op).scan(Exscan, count, &comm)
}
