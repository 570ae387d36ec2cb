//! Waiting and testing, ordering, and locks.

use super::{NONBLOCKING, Number, Raw, Routine, VECTOR};
use crate::ffi::prelude::*;
use std::cmp::Ordering as Order;
use std::slice;
use std::sync::atomic::Ordering;
use stride::shmem::wait::{Comparison, Conditions};
use stride::shmem::{context::Context, lock::Lock, transfer};

/// In the order of the `SHMEM_CMP_` constants.
const COMPARISONS: [Comparison; 6] =
    [Order::is_eq, Order::is_ne, Order::is_gt, Order::is_le, Order::is_lt, Order::is_ge];

const ALL: usize = 0;
const ANY: usize = 1;
const SOME: usize = 2;

#[unsafe(no_mangle)]
unsafe extern "C" fn stride_shmem_wait(
    routine: &Routine,
    variables: *const u8,
    count: usize,
    indices: *mut usize,
    status: *const c_int,
    comparison: c_int,
    values: *const u8,
) -> u64 {
    routine.run(|| {
        let known = COMPARISONS.get(comparison as usize);
        let conditions = Conditions {
            variables,
            count,
            width: routine.width(),
            is_signed: routine.number == Number::Signed,
            comparison: *known.ok_or_else(|| {
                error!(Arg, "cmp is {comparison}, which is no SHMEM_CMP_ constant")
            })?,
            values,
            is_vector: routine.has(VECTOR),
            // SAFETY: the program gives one for each variable.
            status: (!status.is_null()).then(|| unsafe { slice::from_raw_parts(status, count) }),
        };
        // SAFETY: the program vouches for the values.
        let watch = unsafe { conditions.watch(!routine.has(NONBLOCKING)) }?;
        Ok(match routine.choice() {
            ALL => watch.all().into(),
            ANY => watch.any().unwrap_or(usize::MAX) as u64,
            SOME if count == 0 => 0,
            SOME => {
                ensure!(!indices.is_null(), Arg, "indices is NULL");
                // SAFETY: the program gives room for an index of each variable.
                watch.some(unsafe { slice::from_raw_parts_mut(indices, count) }) as u64
            }
            _ => watch.value().expect("only a wait asks for the value"),
        })
    })
}

#[inline(never)]
fn quiet_through_engine(routine: &Routine, context: Raw) {
    routine.run(|| context.lookup::<Context>()?.map_or(Ok(()), |_| transfer::quiet()))
}

#[unsafe(no_mangle)]
extern "C" fn stride_shmem_fence(routine: &Routine, context: Raw) {
    transfer::order_directly(context.handle(), Ordering::Release)
        .unwrap_or_else(|| quiet_through_engine(routine, context))
}

#[unsafe(no_mangle)]
extern "C" fn stride_shmem_quiet(routine: &Routine, context: Raw) {
    transfer::order_directly(context.handle(), Ordering::SeqCst)
        .unwrap_or_else(|| quiet_through_engine(routine, context))
}

#[unsafe(no_mangle)]
unsafe extern "C" fn stride_shmem_pe_quiet(
    routine: &Routine,
    context: Raw,
    pes: *const c_int,
    count: usize,
) {
    routine.run(|| {
        let Some(context) = context.lookup::<Context>()?.filter(|_| count > 0) else {
            return Ok(());
        };
        ensure!(!pes.is_null(), Arg, "target_pes is NULL, but npes is {count}");
        // SAFETY: the program gives that many.
        let pes = unsafe { slice::from_raw_parts(pes, count) };
        pes.iter().try_for_each(|&pe| transfer::quiet_at(&context.team, pe))
    })
}

#[unsafe(no_mangle)]
extern "C" fn stride_shmem_set_lock(routine: &Routine, lock: *mut u8) {
    routine.run(|| Lock::at(lock)?.set())
}

#[unsafe(no_mangle)]
extern "C" fn stride_shmem_test_lock(routine: &Routine, lock: *mut u8) -> c_int {
    routine.run(|| Ok((!Lock::at(lock)?.try_set()).into()))
}

#[unsafe(no_mangle)]
extern "C" fn stride_shmem_clear_lock(routine: &Routine, lock: *mut u8) {
    routine.run(|| Lock::at(lock)?.clear())
}
