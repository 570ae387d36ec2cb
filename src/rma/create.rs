//! Making windows (MPI 5.0, section 12.2).

use super::control::Extras;
use super::hints::{self, Hints};
use super::memory::{self, Allocation};
use super::registered::Registered;
use super::setup::{Descriptor, Setup};
use super::{Flavor, Win, delegate, progress_thread};
use crate::coll::plain;
use crate::object::{Comm, Info};
use crate::transport::{self, Block, BlockAddress, Peer, Remote};
use crate::{Error, Result, ensure, error};
use std::rc::Rc;

/// The memory that one rank brings.
struct Part {
    base: *mut u8,
    size: usize,
    /// Keeps it alive, and tells whether the node can map it.
    allocation: Option<Rc<Allocation>>,
}

impl Part {
    /// No memory has a null base, which programs test for.
    fn allocated(allocation: Rc<Allocation>, size: usize) -> Part {
        let allocation = Some(allocation).filter(|_| size > 0);
        let base = allocation.as_ref().map_or(std::ptr::null_mut(), |memory| memory.start());
        Part { base, size, allocation }
    }

    fn address(&self) -> Option<BlockAddress> {
        self.allocation.as_ref()?.address_of(self.base, self.size)
    }
}

/// Gathers every rank's value. If any rank has an error instead, all fail, and none is left waiting.
fn gather<T: plain::Encodable>(comm: &Comm, own: Result<T>) -> Result<Vec<T>> {
    let all = plain::allgather_encoded(comm, own.as_ref().copied().map_err(Error::class))?;
    own?;
    let blame = |rank, class| Error::new(class, format_args!("rank {rank} failed in this call"));
    let all = all.into_iter().enumerate();
    all.map(|(rank, value)| value.map_err(|class| blame(rank, class))).collect()
}

fn private_copy(comm: &Comm) -> Result<Rc<Comm>> {
    ensure!(!comm.is_inter(), Comm, "a window cannot be made on an inter-communicator");
    Ok(comm.private_copy())
}

impl Win {
    /// `MPI_Win_create`.
    ///
    /// # Safety
    /// The `size` bytes at `base` stay valid until the window is freed.
    pub unsafe fn create(
        comm: &Comm,
        base: *mut u8,
        size: usize,
        disp_unit: isize,
        info: Option<&Info>,
    ) -> Result<Rc<Win>> {
        let part = match base.is_null() && size > 0 {
            true => Err(error!(Arg, "base is NULL but size is {size}")),
            false => Ok(Part { base, size, allocation: Allocation::around(base, size) }),
        };
        assemble(Flavor::Create, private_copy(comm)?, Hints::new(info), part, disp_unit, None)
    }

    /// `MPI_Win_create_dynamic`.
    pub fn create_dynamic(comm: &Comm, info: Option<&Info>) -> Result<Rc<Win>> {
        let part = Part { base: std::ptr::null_mut(), size: 0, allocation: None };
        assemble(Flavor::Dynamic, private_copy(comm)?, Hints::new(info), Ok(part), 1, None)
    }

    /// `MPI_Win_allocate`.
    pub fn allocate(
        comm: &Comm,
        size: usize,
        disp_unit: isize,
        info: Option<&Info>,
    ) -> Result<Rc<Win>> {
        let allocation = memory::alignment(info).and_then(|alignment| {
            Allocation::shared(size, alignment)
                .or_else(|_| Allocation::preferably_shared(size, alignment))
        });
        let part = allocation.map(|allocation| Part::allocated(allocation, size));
        assemble(Flavor::Allocate, private_copy(comm)?, Hints::new(info), part, disp_unit, None)
    }

    /// `MPI_Win_allocate_shared`.
    pub fn allocate_shared(
        comm: &Comm,
        size: usize,
        disp_unit: isize,
        info: Option<&Info>,
    ) -> Result<Rc<Win>> {
        let (comm, hints) = (private_copy(comm)?, Hints::new(info));
        if let Some(rank) = comm.peers().iter().position(|peer| !peer.is_on_this_node()) {
            return Err(error!(RmaShared, "rank {rank} runs on another host").with_hint(
                "MPI_Comm_split_type with MPI_COMM_TYPE_SHARED gives those of this one",
            ));
        }
        let apart = hints.is_on(hints::NONCONTIGUOUS);
        let wish = memory::alignment(info).map(|alignment| (size, alignment, apart));
        let wishes = gather(&comm, wish)?;
        if wishes.iter().all(|wish| wish.2) {
            let allocation = Allocation::shared(size, wishes[comm.rank()].1);
            let part = allocation.map(|allocation| Part::allocated(allocation, size));
            return assemble(Flavor::Shared, comm, hints, part, disp_unit, None);
        }
        let sum = |ranks| wishes[..ranks].iter().fold(0, |sum, wish| wish.0.saturating_add(sum));
        let (before, total) = (sum(comm.rank()), sum(comm.size()));
        let alignment = wishes.iter().fold(1, |most, wish| wish.1.max(most));
        let allocation = (comm.rank() == 0).then(|| Allocation::shared(total, alignment));
        let allocation = allocation.transpose();
        let address =
            allocation.clone().map(|own| own.and_then(|own| own.address_of(own.start(), total)));
        let address = gather(&comm, address)?[0].expect("shared memory has an address");
        let (whole, allocation) = (Block::map(comm.peers()[0], address), allocation?);
        let part = whole.as_ref().map_err(Error::clone).map(|whole| {
            let start = if total == 0 { std::ptr::null_mut() } else { whole.start() };
            Part { base: start.wrapping_add(before), size, allocation }
        });
        let piece = BlockAddress { offset: address.offset + before as u64, len: size };
        assemble(
            Flavor::Shared,
            comm,
            hints,
            part,
            disp_unit,
            whole.ok().map(|whole| (whole, piece)),
        )
    }
}

/// `whole` is all the memory of a contiguous shared window, and this rank's piece of it.
fn assemble(
    flavor: Flavor,
    comm: Rc<Comm>,
    hints: Hints,
    part: Result<Part>,
    disp_unit: isize,
    whole: Option<(Block, BlockAddress)>,
) -> Result<Rc<Win>> {
    let (whole, piece) = whole.unzip();
    let spans_nodes = comm.peers().iter().any(|peer| !peer.is_on_this_node());
    let (uses_rdma, is_dynamic) = (spans_nodes && transport::has_rdma(), flavor == Flavor::Dynamic);
    let extras =
        if uses_rdma { Extras::for_rdma(comm.size(), is_dynamic) } else { Extras::default() };
    let prepared = part.and_then(|part| {
        ensure!(disp_unit > 0, Disp, "disp_unit is {disp_unit}, and it must be positive");
        let control = Block::allocate(extras.block_len())?;
        // SAFETY: the registration is dropped first, and at the latest when the window is freed.
        let register = || unsafe { Registered::new(&control, part.base, part.size) };
        let registered = uses_rdma.then(register).flatten();
        let descriptor = Descriptor {
            base: part.base.addr(),
            size: part.size,
            disp_unit: disp_unit as usize,
            is_dynamic,
            memory: piece.or_else(|| part.address()),
            control: control.address(),
            registered_control: registered.as_ref().map(|_| control.start().addr()),
            wants_network_atomics: hints.is_on(hints::NETWORK_ATOMICS),
            thread_bell: progress_thread::bell_address()?,
            mailbox: delegate::mailbox_address(),
        };
        Ok((descriptor, registered, control, part.allocation))
    });
    let descriptors = gather(&comm, prepared.as_ref().map(|own| own.0).map_err(Error::clone))?;
    let (_, registered, control, memory) = prepared?;
    let is_registered = |descriptor: &Descriptor| descriptor.registered_control.is_some();
    let own_keys = registered.as_ref().map(Registered::encode_keys).unwrap_or_default();
    let keys = match descriptors.iter().any(is_registered) {
        true => plain::allgather_bytes(&comm, &own_keys)?,
        false => Vec::new(),
    };
    // Not all that is attached to a dynamic window is registered.
    let has_network_atomics = !is_dynamic
        && descriptors.iter().all(|each| each.wants_network_atomics && is_registered(each));
    if !has_network_atomics {
        hints.switch_off(hints::NETWORK_ATOMICS);
    }
    let is_out_of_reach = |(&peer, descriptor): (&Peer, &Descriptor)| {
        let is_neighbour = peer != Peer::me() && peer.is_on_this_node();
        is_neighbour && descriptor.is_private() && Remote::of(peer).is_none()
    };
    let in_reach = !comm.peers().iter().zip(&descriptors).any(is_out_of_reach);
    let win = Win::new(Setup {
        flavor,
        single_copy: plain::allreduce(&comm, in_reach, |left, right| left && right)?,
        spans_nodes,
        uses_rdma,
        keys,
        has_network_atomics,
        registered: registered.into(),
        comm,
        hints,
        descriptors,
        whole,
        _control: control,
        _memory: memory,
    });
    // Nobody may send a request before every rank serves.
    gather(&win.setup.comm, win.start_serving()).inspect_err(|_| win.stop_serving())?;
    Ok(win)
}
