//! Put, get and the accumulates: their checks, and the choice of a way (MPI 5.0, section 12.3).

use super::epoch::Epoch;
use super::outstanding::Mark;
use super::rdma::Direction;
use super::single_copy::RemoteBuffer;
use super::target::{Target, TargetBuffer};
use super::update::{Update, WIDEST_INTEGER};
use super::{LockKind, Win, checked, delegate, network_atomics, pace, passive};
use crate::datatype::{Buffer, Datatype, Op};
use crate::progress::{Operation, Request, Status};
use crate::tools::check;
use crate::tools::profile;
use crate::transport::Peer;
use crate::{Class, Error, Result, error};
use std::rc::Rc;
use stride_common::profile::Kind;

/// An operation that has been issued, with its target if that has yet to serve it.
pub struct Issued<'a>(Option<&'a Rc<Target>>);

const COMPLETE: Issued = Issued(None);

/// The lengths of the ends at the origin.
#[derive(Clone, Copy, Default)]
struct Ends {
    source: Option<usize>,
    destination: Option<usize>,
}

impl Ends {
    /// How much of the target's buffer takes part. As with a message, the receiving end may be longer.
    #[inline(always)]
    fn moved(self, target_len: usize) -> Result<usize> {
        match (self.source, self.destination) {
            (Some(len), _) if len > target_len => Err(mismatch(Class::Truncate, len, target_len)),
            (_, Some(len)) if len < target_len => Err(mismatch(Class::Truncate, len, target_len)),
            (Some(len), Some(_)) if len < target_len => Err(mismatch(Class::Type, len, target_len)),
            (source, _) => Ok(source.unwrap_or(target_len)),
        }
    }
}

#[cold]
fn mismatch(class: Class, len: usize, target_len: usize) -> Error {
    Error::new(
        class,
        format_args!("the origin's buffer has {len} bytes and the target's {target_len}"),
    )
    .with_hint("the counts and datatypes of both ends must describe the same data")
}

#[inline(always)]
fn first_bytes(buffer: Buffer, len: usize) -> Buffer {
    if len == buffer.len() { buffer } else { buffer.slice(0, len) }
}

#[inline(always)]
fn note_access(target: &Target, bytes: usize, only_reads: bool) {
    if profile::is_on() {
        let (from, to) =
            if only_reads { (target.peer, Peer::me()) } else { (Peer::me(), target.peer) };
        profile::note_message(Kind::OneSided, from.0, to.0, bytes);
    }
}

impl Win {
    /// `MPI_Put`.
    #[inline(always)]
    pub fn put<'a>(
        self: &'a Rc<Self>,
        data: Buffer,
        remote_end: TargetBuffer,
    ) -> Result<Issued<'a>> {
        if check::is_on() {
            checked::compare_ends(&data, &remote_end);
        }
        let Some((target, memory)) =
            self.resolve(&remote_end, Ends { source: Some(data.len()), destination: None })?
        else {
            return Ok(COMPLETE);
        };
        note_access(target, memory.len(), false);
        if target.mapped.is_some() {
            memory.copy_from(&data, data.len());
        } else if let Some(remote) =
            self.by_single_copy(target, &memory, Win::put_waits(data.len()))
        {
            match delegate::is_promising(target, &memory) {
                true => self.delegate_or_update(target, remote, Update::PUT, &data, None)?,
                false => remote.put(&data)?,
            }
        } else {
            if !self.by_rdma(target, Direction::Put, &memory, &data)? {
                self.request_put(target, &memory, data)?;
            }
            return Ok(Issued(Some(target)));
        }
        Ok(COMPLETE)
    }

    /// `MPI_Get`.
    #[inline(always)]
    pub fn get<'a>(
        self: &'a Rc<Self>,
        into: Buffer,
        remote_end: TargetBuffer,
    ) -> Result<Issued<'a>> {
        if check::is_on() {
            checked::compare_ends(&into, &remote_end);
        }
        let Some((target, memory)) =
            self.resolve(&remote_end, Ends { source: None, destination: Some(into.len()) })?
        else {
            return Ok(COMPLETE);
        };
        let into = first_bytes(into, memory.len());
        note_access(target, memory.len(), true);
        if target.mapped.is_some() {
            into.copy_from(&memory, into.len());
        } else if let Some(remote) = self.by_single_copy(target, &memory, true) {
            match delegate::is_promising(target, &memory) {
                true => self.delegate_or_update(
                    target,
                    remote,
                    Update::GET,
                    &Buffer::empty(),
                    Some(&into),
                )?,
                false => remote.get(&into)?,
            }
        } else {
            if !self.by_rdma(target, Direction::Get, &memory, &into)? {
                self.request_get(target, &memory, into)?;
            }
            return Ok(Issued(Some(target)));
        }
        Ok(COMPLETE)
    }

    /// `MPI_Accumulate`, or with a `result` `MPI_Get_accumulate`. `MPI_NO_OP` has no `operand`.
    #[inline]
    pub fn accumulate<'a>(
        self: &'a Rc<Self>,
        operand: Option<(Buffer, &Datatype)>,
        result: Option<(Buffer, &Datatype)>,
        remote_end: TargetBuffer,
        op: &Op,
    ) -> Result<Issued<'a>> {
        let ((operand, operand_type), (result, result_type)) = (operand.unzip(), result.unzip());
        let others = if remote_end.count == 0 { [None; 2] } else { [operand_type, result_type] };
        let update = Update::combining(op, remote_end.datatype, others)?;
        let ends = Ends {
            source: operand.as_ref().map(Buffer::len),
            destination: result.as_ref().map(Buffer::len),
        };
        let Some((target, memory)) = self.resolve(&remote_end, ends)? else {
            return Ok(COMPLETE);
        };
        note_access(target, memory.len(), update.only_reads());
        let operand = operand.filter(|_| !update.only_reads()).unwrap_or_else(Buffer::empty);
        let result = result.map(|result| first_bytes(result, memory.len()));
        self.update(target, &memory, update, &operand, result.as_ref())
    }

    /// `MPI_Compare_and_swap`. The buffers hold one item of the target's datatype each.
    #[inline]
    pub fn compare_and_swap(
        self: &Rc<Self>,
        [new, expected, result]: [&Buffer; 3],
        remote_end: TargetBuffer,
    ) -> Result<()> {
        let update = Update::swapping(remote_end.datatype)?;
        let Some((target, memory)) = self.resolve(&remote_end, Ends::default())? else {
            return Ok(());
        };
        note_access(target, memory.len(), false);
        let (mut both, len) = ([0; 2 * WIDEST_INTEGER], new.len());
        new.pack(0, &mut both[..len]);
        expected.pack(0, &mut both[len..2 * len]);
        // SAFETY: every way has finished with the operand when it returns.
        let operand = unsafe { Buffer::bytes(both.as_ptr(), 2 * len) };
        self.update(target, &memory, update, &operand, Some(result)).map(drop)
    }

    #[inline(always)]
    fn update<'a>(
        self: &Rc<Self>,
        target: &'a Rc<Target>,
        memory: &Buffer,
        update: Update,
        operand: &Buffer,
        result: Option<&Buffer>,
    ) -> Result<Issued<'a>> {
        if self.setup.has_network_atomics
            && let Some(width) = network_atomics::width(update, memory.len())
        {
            let under_guard = |memory: &_, operand: &_, old: &_| {
                self.update_under_guard(target, memory, update, operand, Some(old))
                    .map(|_| target.client.finish())
            };
            self.update_by_network(
                target,
                (memory, width),
                (update, operand),
                result,
                under_guard,
            )?;
            return Ok(COMPLETE);
        }
        self.update_under_guard(target, memory, update, operand, result)
    }

    /// Within an epoch all of an origin's updates of a target go one way, which keeps their order.
    #[inline(always)]
    fn update_under_guard<'a>(
        self: &Rc<Self>,
        target: &'a Rc<Target>,
        memory: &Buffer,
        update: Update,
        operand: &Buffer,
        result: Option<&Buffer>,
    ) -> Result<Issued<'a>> {
        if target.mapped.is_some() {
            update.by_piece(memory.len(), operand, |offset, len, packed| {
                target.control().accumulating.hold(|| {
                    result.inspect(|result| result.copy_range(offset, memory, offset, len));
                    update.apply(memory, offset, packed);
                });
                Ok(())
            })?;
        } else if let Some(remote) = self.by_single_copy(target, memory, false) {
            self.delegate_or_update(target, remote, update, operand, result)?;
        } else {
            self.request_update(target, memory, update, operand, result)?;
            return Ok(Issued(result.and(Some(target))));
        }
        Ok(COMPLETE)
    }

    /// Each piece is complete before the next begins, whoever carries it out.
    fn delegate_or_update(
        &self,
        target: &Target,
        remote: RemoteBuffer,
        update: Update,
        operand: &Buffer,
        result: Option<&Buffer>,
    ) -> Result<()> {
        update.by_piece(remote.memory.len(), operand, |offset, len, packed| {
            if delegate::is_promising(target, remote.memory)
                && self.delegate(target, (remote.memory, offset, len), update, packed, result)?
            {
                return Ok(());
            }
            let guard = &target.control().accumulating;
            guard.hold(|| remote.update_piece((offset, len), update, packed, result))
        })
    }

    /// Checks an operation, and finds its data unless it has none.
    #[inline(always)]
    fn resolve(
        &self,
        remote_end: &TargetBuffer,
        ends: Ends,
    ) -> Result<Option<(&Rc<Target>, Buffer)>> {
        remote_end.datatype.check_committed()?;
        let Some(rank) = remote_end.rank else { return Ok(None) };
        let target = self.target(rank)?;
        self.check_access(target)?;
        let len = ends.moved(remote_end.count.saturating_mul(remote_end.datatype.size()))?;
        let found = if len == 0 {
            None
        } else {
            Some((target, first_bytes(target.locate(remote_end)?, len)))
        };
        if self.epoch.get() == Epoch::AfterFence {
            self.epoch.set(Epoch::Fence);
        }
        Ok(found)
    }

    #[inline(always)]
    fn check_access(&self, target: &Target) -> Result<()> {
        let rank = target.rank;
        match self.epoch.get() {
            _ if self.may_access(target) => Ok(()),
            Epoch::AfterFence | Epoch::Fence => Ok(()),
            Epoch::LockAll => self.acquire(target, LockKind::Shared),
            Epoch::Locks(_) => Err(passive::not_locked(rank)),
            Epoch::Start => {
                Err(error!(RmaSync, "rank {rank} is not in the group of MPI_Win_start"))
            }
            Epoch::None => Err(error!(RmaSync, "no access epoch is open on this window")
                .with_hint("open one with MPI_Win_fence, MPI_Win_start or MPI_Win_lock")),
        }
    }

    /// The way through the kernel, if it is the better one. At a fence the target is there to
    /// serve, which is faster. After `MPI_Win_post` it may not be for a long time, so one block goes
    /// without it if the origin `would_wait`.
    #[inline(always)]
    fn by_single_copy<'a>(
        &self,
        target: &Target,
        memory: &'a Buffer,
        would_wait: bool,
    ) -> Option<RemoteBuffer<'a>> {
        let is_better = match self.epoch.get() {
            Epoch::Locks(_) | Epoch::LockAll => true,
            Epoch::Start => would_wait && memory.contiguous().is_some(),
            _ => false,
        };
        let remote = target.remote.filter(|_| is_better)?;
        Some(RemoteBuffer { remote, rank: target.rank, memory })
    }
}

impl Issued<'_> {
    /// A request that is done when the origin's buffers are.
    pub fn into_request(self) -> Result<Request> {
        pace::progress_occasionally();
        match self.0.map(|target| (target, target.client.mark())) {
            Some((target, mark)) if !target.client.has_reached(mark) => {
                Request::for_operation(Rc::new(Served { target: target.clone(), mark }))
            }
            _ => Ok(Request::COMPLETED),
        }
    }
}

struct Served {
    target: Rc<Target>,
    mark: Mark,
}

impl Operation for Served {
    fn is_done(&self) -> bool {
        self.target.client.has_reached(self.mark)
    }

    fn status(&self) -> Status {
        Status::EMPTY
    }
}
