//! Making and ending the symmetric memory and the predefined teams. `world` has joined the job.

use super::context::Context;
use super::map::{GLOBALS, HEAP, Map, Neighbour, Region};
use super::runtime::Runtime;
use super::team::{self, Team};
use super::windows::Windows;
use super::{globals, heap, settings};
use crate::base::lock::Global;
use crate::coll::plain;
use crate::object::{self, Channel};
use crate::rma::memory;
use crate::tools::profile;
use crate::transport::{self, Block, BlockAddress, Peer};
use crate::{Error, Result, error};
use std::cell::Cell;
use std::ptr::with_exposed_provenance_mut;
use std::rc::Rc;
use std::sync::OnceLock;

/// This PE's number and the count of all, which any thread may ask for.
static PLACE: OnceLock<[usize; 2]> = OnceLock::new();
// SAFETY: used only inside the engine.
static STARTS: Global<Cell<u64>> = unsafe { Global::new(Cell::new(0)) };

/// `shmem_my_pe` and `shmem_n_pes`. Programs ask for them even after `shmem_finalize`.
#[inline]
pub fn place() -> Option<[usize; 2]> {
    PLACE.get().copied()
}

/// What must be the same on all PEs.
#[derive(Clone, Copy, serde::Serialize, serde::Deserialize)]
struct Terms {
    heap_bytes: usize,
    /// `None` if the executables differ.
    globals_bytes: Option<usize>,
    is_profiled: bool,
    is_threaded: bool,
}

impl Terms {
    fn merge(self, other: Terms) -> Terms {
        Terms {
            heap_bytes: self.heap_bytes.max(other.heap_bytes),
            globals_bytes: self.globals_bytes.filter(|&own| other.globals_bytes == Some(own)),
            is_profiled: self.is_profiled || other.is_profiled,
            is_threaded: self.is_threaded || other.is_threaded,
        }
    }
}

pub fn start(pes: usize, is_threaded: bool) -> Result<()> {
    let context =
        object::Context::WORLD.on(Channel::Service).derive(STARTS.replace(STARTS.get() + 1));
    let world =
        team::named_comm(context, (0..pes as u32).map(Peer).collect(), "SHMEM_TEAM_WORLD".into());
    let globals = globals::share()?;
    let own = Terms {
        heap_bytes: settings::heap_bytes()?.max(1).next_multiple_of(heap::GRAIN),
        globals_bytes: Some(globals.span.len()),
        is_profiled: profile::is_on(),
        is_threaded,
    };
    let terms = plain::allreduce(&world, own, Terms::merge)?;
    let (start, address) = memory::allocate_shared_pages(terms.heap_bytes, heap::LARGEST_ALIGNMENT)
        .map_err(|cause| no_heap(terms.heap_bytes, cause))?;
    let heap = Region { start, len: terms.heap_bytes };
    let len = terms.globals_bytes.unwrap_or(0);
    let variables = |start| Region { start: with_exposed_provenance_mut(start), len };
    let (regions, mut mapped) = ([heap, variables(globals.span.start)], Vec::new());
    // SAFETY: `stop` frees the heap after the windows, and the variables are never freed.
    let windows = unsafe { Windows::new(&world, heap, variables(globals.alias)) }?;
    let addresses = plain::allgather(&world, [address, globals.address])?;
    let neighbours = (world.peers().iter().zip(addresses))
        .map(|(&peer, addresses)| neighbour(peer, addresses, regions, &mut mapped));
    let neighbours: Box<[_]> = neighbours.collect::<Result<_>>()?;
    let map = Map { regions, is_one_host: neighbours.iter().all(Option::is_some), neighbours };
    if PLACE.set([world.rank(), pes]).is_ok() && world.rank() == 0 {
        settings::announce(terms.heap_bytes);
    }
    for (name, Region { start, len }) in [("heap", regions[HEAP]), ("variables", regions[GLOBALS])]
    {
        settings::debug(format_args!("symmetric {name}: {len} bytes at {start:p}"));
    }
    Team::install_predefined(&world);
    let (is_direct, is_threaded) = (!terms.is_profiled, terms.is_threaded);
    Runtime::set(Some(Rc::new(Runtime {
        world,
        map,
        windows,
        _mapped: mapped,
        is_direct,
        is_threaded,
    })));
    Ok(())
}

fn no_heap(len: usize, cause: Error) -> Error {
    error!(NoMem, "cannot make a symmetric heap of {len} bytes: {}", cause.message())
        .with_hint("SHMEM_SYMMETRIC_SIZE sets its size")
}

/// Maps the regions of a PE of this host, and adds the mappings to `mapped`.
fn neighbour(
    peer: Peer,
    addresses: [BlockAddress; 2],
    own: [Region; 2],
    mapped: &mut Vec<Block>,
) -> Result<Option<Neighbour>> {
    if !peer.is_on_this_node() {
        return Ok(None);
    }
    let (mut starts, len) = (own.map(|region| region.start), own[HEAP].len);
    if peer != Peer::me() {
        for (start, address) in starts.iter_mut().zip(addresses) {
            let block = Block::map(peer, address).map_err(|cause| no_heap(len, cause))?;
            *start = block.start();
            mapped.push(block);
        }
    }
    let doorbell = transport::doorbell_of(peer).expect("its segment was just mapped");
    // SAFETY: advice on the heap's mapping. A core dump would fill in all its untouched pages.
    unsafe { libc::madvise(starts[HEAP].cast(), len, libc::MADV_DONTDUMP) };
    Ok(Some(Neighbour { starts, doorbell }))
}

/// Completes every PE's transfers.
pub fn barrier() -> Result<()> {
    let runtime = Runtime::get()?;
    runtime.flush().and_then(|()| plain::barrier(&runtime.world))
}

/// Follows a [`barrier`].
pub fn stop() -> Result<()> {
    let runtime = Runtime::get()?;
    Runtime::set(None);
    heap::forget();
    Context::destroy_all();
    Team::destroy_all();
    runtime.windows.free()?;
    memory::free(runtime.map.regions[HEAP].start)
}
