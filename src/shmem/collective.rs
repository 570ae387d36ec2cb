//! The collectives, as calls of the engine's own. Those touch only the caller's buffers, so these
//! need not be symmetric, and the work arrays of the deprecated calls are left alone.
//!
//! # Safety
//! For every function here, `dest` and `source` must be valid for what the specification says.

use super::runtime::{Runtime, bytes_of};
use super::strided::Blocks;
use super::team::{self, ActiveSet, Team};
use crate::coll::{Aliasing, Call, Data, Kind, Reduction, Root, plain};
use crate::datatype::{Basic, Buffer, BuiltinOp};
use crate::object::{Comm, Handle};
use crate::{Result, ensure};
use std::rc::Rc;

/// The PEs that take part.
pub struct Participants {
    runtime: Rc<Runtime>,
    comm: Rc<Comm>,
}

/// The two arrays of a call, and the elements in each block of them.
#[derive(Clone, Copy)]
pub struct Arrays {
    pub dest: *mut u8,
    pub source: *const u8,
    pub count: usize,
    pub width: usize,
}

fn call(kind: Kind, send: Data<Buffer>, receive: Data<Buffer>) -> Call {
    Call { send, receive, aliasing: Aliasing::Possible(false), ..Call::new(kind) }
}

impl Participants {
    #[inline]
    pub fn team(handle: Option<Handle>) -> Result<Participants> {
        Ok(Participants::new(Runtime::get()?, Team::get(handle)?.comm.clone()))
    }

    #[inline]
    pub fn active_set(set: ActiveSet, work_array: *const u8) -> Result<Participants> {
        let runtime = Runtime::get()?;
        let work_array = runtime.is_threaded.then(|| runtime.map.find(work_array, 1)).flatten();
        let comm = set.comm(&runtime.world, work_array)?;
        Ok(Participants::new(runtime, comm))
    }

    #[inline(always)]
    fn new(runtime: Rc<Runtime>, comm: Rc<Comm>) -> Participants {
        team::note_use(&comm);
        Participants { runtime, comm }
    }

    #[inline(always)]
    unsafe fn buffer(&self, address: *const u8, len: usize) -> Result<Buffer> {
        self.runtime.map.check_local(address, len)?;
        // SAFETY: the caller's promise, and every call here is blocking.
        Ok(if len == 0 { Buffer::empty() } else { unsafe { Buffer::bytes(address, len) } })
    }

    /// `shmem_sync`, or `shmem_barrier` if it `completes` the caller's transfers first.
    #[inline]
    pub fn synchronize(&self, completes: bool) -> Result<()> {
        if completes {
            self.runtime.flush()?;
        }
        Call::new(Kind::Barrier).run(&self.comm)
    }

    /// # Safety
    /// See the module.
    pub unsafe fn broadcast(&self, arrays: Arrays, root: i32, updates_root: bool) -> Result<()> {
        let (len, last) = (bytes_of(arrays.count, arrays.width)?, self.comm.size() - 1);
        ensure!(root as usize <= last, Root, "PE_root is {root}, but the PEs are 0 to {last}");
        let is_root = root as usize == self.comm.rank();
        // SAFETY: the caller's promise.
        unsafe {
            let data = self.buffer(if is_root { arrays.source } else { arrays.dest }, len)?;
            let copy =
                (is_root && updates_root).then(|| self.buffer(arrays.dest, len)).transpose()?;
            let (root, receive) = (Root::Rank(root as usize), Data::Whole(data));
            Call { root, receive, ..Call::new(Kind::Bcast) }.run(&self.comm)?;
            if copy.is_some() && len > 0 && arrays.source != arrays.dest {
                arrays.dest.copy_from(arrays.source, len);
            }
        }
        Ok(())
    }

    /// `shmem_collect`, or `shmem_fcollect` if the counts `are_equal`.
    ///
    /// # Safety
    /// See the module.
    pub unsafe fn collect(&self, arrays: Arrays, are_equal: bool) -> Result<()> {
        let len = bytes_of(arrays.count, arrays.width)?;
        // SAFETY: the caller's promise.
        let buffer = |address, len| unsafe { self.buffer(address, len) };
        let own = Data::Whole(buffer(arrays.source, len)?);
        if are_equal {
            let all = buffer(arrays.dest, bytes_of(len, self.comm.size())?)?;
            return call(Kind::Allgather, own, Data::Whole(all)).run(&self.comm);
        }
        let lens = plain::allgather(&self.comm, len)?;
        let total = bytes_of(lens.iter().copied().fold(0, usize::saturating_add), 1)?;
        let (all, mut end) = (buffer(arrays.dest, total)?, 0);
        let blocks = lens.into_iter().map(|len| {
            end += len;
            all.slice(end - len, len)
        });
        call(Kind::Allgatherv, own, Data::Blocks(blocks.collect())).run(&self.comm)
    }

    /// # Safety
    /// See the module.
    pub unsafe fn alltoall(&self, arrays: Arrays, dst: isize, sst: isize) -> Result<()> {
        let (count, width) = (bytes_of(arrays.count, self.comm.size())?, arrays.width);
        let side = |first: *const u8, stride, is_written| {
            let extent = Blocks { count, length: 1, stride, width }.checked(is_written)?;
            // SAFETY: the caller's promise.
            unsafe { extent.buffer(&self.runtime.map, first) }.map(Data::Whole)
        };
        let (send, receive) = (side(arrays.source, sst, false)?, side(arrays.dest, dst, true)?);
        call(Kind::Alltoall, send, receive).run(&self.comm)
    }

    /// An allreduce or one of the scans.
    ///
    /// # Safety
    /// See the module.
    #[inline]
    pub unsafe fn reduce(
        &self,
        kind: Kind,
        arrays: Arrays,
        op: BuiltinOp,
        basic: Basic,
    ) -> Result<()> {
        let len = bytes_of(arrays.count, arrays.width)?;
        // SAFETY: the caller's promise.
        let side = |address| unsafe { self.buffer(address, len) }.map(Data::Whole);
        let send = if arrays.source == arrays.dest { Data::Absent } else { side(arrays.source)? };
        let mut call = Call { builtin_op: Some(op), ..call(kind, send, side(arrays.dest)?) };
        call.reduce_with(Reduction::Op(op.kernel(basic)?.into()));
        call.run(&self.comm)?;
        if kind == Kind::Exscan && self.comm.rank() == 0 && len > 0 {
            // SAFETY: the caller's promise. An empty sum is all zero bits in every type.
            unsafe { arrays.dest.write_bytes(0, len) };
        }
        Ok(())
    }
}
