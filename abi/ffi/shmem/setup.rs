//! Start and end, queries, and the symmetric heap.

use super::{Raw, Routine};
use crate::ffi::prelude::*;
use std::ptr::null_mut;
use stride::base::call;
use stride::shmem::team::Team;
use stride::shmem::{self, Symmetric, context::Context, heap, lifetime, transfer};
use stride::world::{self, ThreadLevel};

#[unsafe(no_mangle)]
extern "C" fn stride_shmem_init(
    routine: &Routine,
    requested: c_int,
    provided: Option<&mut c_int>,
) -> c_int {
    routine.run_anytime(|| {
        let level = ThreadLevel::ALL.get(requested as usize);
        world::init_shmem(
            *level.ok_or_else(|| error!(Arg, "{requested} is no SHMEM_THREAD_ level"))?,
        )
    });
    provided.into_iter().for_each(|provided| *provided = stride_shmem_thread_level(routine));
    0
}

#[unsafe(no_mangle)]
extern "C" fn stride_shmem_finalize(routine: &Routine) {
    routine.run_anytime(world::finalize_shmem)
}

#[unsafe(no_mangle)]
extern "C" fn stride_shmem_global_exit(routine: &Routine, status: c_int) -> ! {
    call::concurrently(routine.name(), || world::abort(status))
}

#[unsafe(no_mangle)]
extern "C" fn stride_shmem_is_running() -> bool {
    shmem::is_running()
}

#[unsafe(no_mangle)]
extern "C" fn stride_shmem_thread_level(routine: &Routine) -> c_int {
    world::shmem_thread_level().unwrap_or_else(|| routine.fail(shmem::not_running())) as c_int
}

#[inline(always)]
fn place(routine: &Routine) -> [usize; 2] {
    lifetime::place().unwrap_or_else(|| routine.fail(shmem::not_running()))
}

#[unsafe(no_mangle)]
extern "C" fn stride_shmem_my_pe(routine: &Routine) -> c_int {
    place(routine)[0] as c_int
}

#[unsafe(no_mangle)]
extern "C" fn stride_shmem_n_pes(routine: &Routine) -> c_int {
    place(routine)[1] as c_int
}

#[unsafe(no_mangle)]
extern "C" fn stride_shmem_addr_accessible(
    routine: &Routine,
    address: *const u8,
    pe: c_int,
) -> bool {
    routine.run(|| transfer::is_symmetric(address)) && (pe as usize) < place(routine)[1]
}

#[unsafe(no_mangle)]
extern "C" fn stride_shmem_ptr(
    routine: &Routine,
    team: Raw,
    address: *const u8,
    pe: c_int,
) -> *mut u8 {
    let context = (team.handle() == Some(Team::WORLD)).then_some(Context::DEFAULT);
    let in_engine = || match team.lookup::<Team>()? {
        Some(team) => transfer::pointer(&team, address, pe),
        None => Ok(None),
    };
    let found = transfer::pointer_directly(Symmetric { context, pe, address });
    found.or_else(|| routine.run(in_engine)).unwrap_or(null_mut())
}

#[unsafe(no_mangle)]
extern "C" fn stride_shmem_allocate(
    routine: &Routine,
    size: usize,
    alignment: usize,
    is_zeroed: bool,
) -> *mut u8 {
    routine.run(|| heap::allocate(size, alignment, is_zeroed))
}

#[unsafe(no_mangle)]
extern "C" fn stride_shmem_reallocate(routine: &Routine, block: *mut u8, size: usize) -> *mut u8 {
    routine.run(|| heap::reallocate(block, size))
}
