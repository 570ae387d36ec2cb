//! The collectives, on teams and on active sets.

use super::{Number, Raw, Routine};
use crate::ffi::prelude::*;
use stride::coll::Kind::{self, Allreduce, Exscan, Scan};
use stride::datatype::Basic;
use stride::datatype::BuiltinOp::{self, Band, Bor, Bxor, Max, Min, Prod, Sum};
use stride::shmem::collective::{Arrays, Participants};
use stride::shmem::team::ActiveSet;

/// By a routine's choice.
const REDUCTIONS: [(Kind, BuiltinOp); 9] = [
    (Allreduce, Band),
    (Allreduce, Bor),
    (Allreduce, Bxor),
    (Allreduce, Max),
    (Allreduce, Min),
    (Allreduce, Sum),
    (Allreduce, Prod),
    (Scan, Sum),
    (Exscan, Sum),
];

#[repr(C)]
struct Members {
    team: Raw,
    is_active_set: bool,
    start: c_int,
    log_stride: c_int,
    size: c_int,
    work_array: *const u8,
}

impl Routine {
    #[inline(always)]
    fn among(&self, members: &Members, work: impl FnOnce(Participants) -> Result<()>) -> c_int {
        let &Members { team, start, log_stride, size, work_array, .. } = members;
        self.run(|| {
            work(match members.is_active_set {
                true => {
                    Participants::active_set(ActiveSet { start, log_stride, size }, work_array)?
                }
                false => Participants::team(team.handle())?,
            })
        });
        0
    }

    #[inline(always)]
    fn arrays(&self, dest: *mut u8, source: *const u8, count: usize) -> Arrays {
        Arrays { dest, source, count, width: self.width() }
    }

    fn basic(&self) -> Basic {
        use Basic::*;
        let by_width = match self.number {
            Number::Signed => [Int8, Int16, Int32, Int64],
            Number::Unsigned => [Uint8, Uint16, Uint32, Uint64],
            Number::Real if self.width == 16 => return LongDouble,
            Number::Real => return if self.width == 8 { Double } else { Float },
            Number::Complex => {
                return if self.width == 16 { CDoubleComplex } else { CFloatComplex };
            }
        };
        by_width[self.width.ilog2() as usize]
    }
}

#[unsafe(no_mangle)]
extern "C" fn stride_shmem_sync(routine: &Routine, members: &Members, completes: bool) -> c_int {
    routine.among(members, |all| all.synchronize(completes))
}

#[unsafe(no_mangle)]
unsafe extern "C" fn stride_shmem_broadcast(
    routine: &Routine,
    members: &Members,
    dest: *mut u8,
    source: *const u8,
    count: usize,
    root: c_int,
) -> c_int {
    let arrays = routine.arrays(dest, source, count);
    // SAFETY: the program vouches for its arrays.
    routine.among(members, |all| unsafe { all.broadcast(arrays, root, !members.is_active_set) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn stride_shmem_collect(
    routine: &Routine,
    members: &Members,
    dest: *mut u8,
    source: *const u8,
    count: usize,
    are_equal: bool,
) -> c_int {
    // SAFETY: the program vouches for its arrays.
    routine.among(members, |all| unsafe {
        all.collect(routine.arrays(dest, source, count), are_equal)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn stride_shmem_alltoall(
    routine: &Routine,
    members: &Members,
    dest: *mut u8,
    source: *const u8,
    count: usize,
    dst: isize,
    sst: isize,
) -> c_int {
    // SAFETY: the program vouches for its arrays.
    routine.among(members, |all| unsafe {
        all.alltoall(routine.arrays(dest, source, count), dst, sst)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn stride_shmem_reduce(
    routine: &Routine,
    members: &Members,
    dest: *mut u8,
    source: *const u8,
    count: usize,
) -> c_int {
    let ((kind, op), arrays) = (REDUCTIONS[routine.choice()], routine.arrays(dest, source, count));
    // SAFETY: the program vouches for its arrays.
    routine.among(members, |all| unsafe { all.reduce(kind, arrays, op, routine.basic()) })
}
