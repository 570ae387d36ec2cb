//! The MPIR process acquisition interface, version 1.1, by which a parallel debugger finds the ranks.
//! The debugger reads and writes these variables in mpirun.
#![allow(non_upper_case_globals, non_snake_case)]

use crate::front::Front;
use crate::wire::RankId;
use std::collections::BTreeMap;
use std::ffi::{CString, c_char, c_int};
use std::hint::black_box;
use std::sync::atomic::{AtomicI32, AtomicPtr, Ordering::SeqCst};

const MPIR_DEBUG_SPAWNED: c_int = 1;

#[repr(C)]
struct MPIR_PROCDESC {
    host_name: *const c_char,
    executable_name: *const c_char,
    pid: c_int,
}

#[unsafe(no_mangle)]
static MPIR_proctable: AtomicPtr<MPIR_PROCDESC> = AtomicPtr::new(std::ptr::null_mut());
#[unsafe(no_mangle)]
static MPIR_proctable_size: AtomicI32 = AtomicI32::new(0);
#[unsafe(no_mangle)]
static MPIR_debug_state: AtomicI32 = AtomicI32::new(0);
#[unsafe(no_mangle)]
static MPIR_being_debugged: AtomicI32 = AtomicI32::new(0);
/// These two speak by being there: mpirun is no rank, and it releases the ranks itself.
#[unsafe(no_mangle)]
static MPIR_i_am_starter: AtomicI32 = AtomicI32::new(0);
#[unsafe(no_mangle)]
static MPIR_partial_attach_ok: AtomicI32 = AtomicI32::new(0);

#[unsafe(no_mangle)]
#[inline(never)]
extern "C" fn MPIR_Breakpoint() {
    // This keeps the linker from dropping what only a debugger uses.
    black_box([&MPIR_being_debugged, &MPIR_i_am_starter, &MPIR_partial_attach_ok]);
    black_box((&MPIR_proctable, &MPIR_proctable_size, &MPIR_debug_state));
}

/// The process id and program of each rank of the first job, until all are known.
pub type Processes = BTreeMap<usize, (u32, String)>;

impl Front {
    /// While a debugger holds mpirun at the breakpoint, the ranks wait for it in `MPI_Init`.
    pub(super) fn note_process(&mut self, id: RankId, pid: u32, program: String) {
        let (processes, places) = (&mut self.diagnosis.processes, &self.jobs[0].places);
        processes.extend((id.job == 0).then_some((id.rank, (pid, program))));
        if processes.len() < places.len() {
            return;
        }
        // Equal names share their memory, which spares the debugger reading each.
        let mut names = BTreeMap::new();
        let mut name = |text: &str| {
            let leak = || CString::new(text).unwrap_or_default().into_raw().cast_const();
            *names.entry(text.to_owned()).or_insert_with(leak)
        };
        let describe = |(rank, (pid, program)): (usize, (u32, String))| MPIR_PROCDESC {
            host_name: name(&self.allocation.hosts[places[rank].host].name),
            executable_name: name(&program),
            pid: pid as c_int,
        };
        let table = Vec::from_iter(std::mem::take(processes).into_iter().map(describe)).leak();
        MPIR_proctable.store(table.as_mut_ptr(), SeqCst);
        MPIR_proctable_size.store(table.len() as c_int, SeqCst);
        MPIR_debug_state.store(MPIR_DEBUG_SPAWNED, SeqCst);
        MPIR_Breakpoint();
    }
}
