//! Put, get, atomics and signals. Each first tries the way that needs no lock.

use super::{FETCHES, GETS, NONBLOCKING, Raw, Routine};
use crate::ffi::prelude::*;
use std::sync::atomic::{Ordering, fence};
use stride::shmem::Symmetric;
use stride::shmem::atomic::{Atomic, Operation};
use stride::shmem::strided::{self, Blocks};
use stride::shmem::transfer::{self, Direction};

#[inline(always)]
fn at(context: Raw, address: *const u8, pe: c_int) -> Symmetric {
    Symmetric { context: context.handle(), pe, address }
}

/// It has the signature of its two callers, so that they reach it by a jump and need no stack.
#[inline(never)]
unsafe extern "C" fn through_engine<const PUTS: bool>(
    routine: &Routine,
    context: Raw,
    dest: *mut u8,
    source: *mut u8,
    count: usize,
    pe: c_int,
) {
    let (direction, local, remote) =
        if PUTS { (Direction::Put, source, dest) } else { (Direction::Get, dest, source) };
    let (remote, elements) = (at(context, remote, pe), (count, routine.width()));
    // SAFETY: the program vouches for its buffer.
    routine.run(|| unsafe {
        transfer::transfer(direction, local, remote, elements, !routine.has(NONBLOCKING))
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn stride_shmem_put(
    routine: &Routine,
    context: Raw,
    dest: *mut u8,
    source: *mut u8,
    count: usize,
    pe: c_int,
) {
    let (remote, elements) = (at(context, dest, pe), (count, routine.width()));
    // SAFETY: the program vouches for its buffer.
    unsafe {
        if transfer::transfer_directly(Direction::Put, source, remote, elements).is_none() {
            through_engine::<true>(routine, context, dest, source, count, pe);
        }
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn stride_shmem_get(
    routine: &Routine,
    context: Raw,
    dest: *mut u8,
    source: *mut u8,
    count: usize,
    pe: c_int,
) {
    let (remote, elements) = (at(context, source, pe), (count, routine.width()));
    // SAFETY: the program vouches for its buffer.
    unsafe {
        if transfer::transfer_directly(Direction::Get, dest, remote, elements).is_none() {
            through_engine::<false>(routine, context, dest, source, count, pe);
        }
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn stride_shmem_put_signal(
    routine: &Routine,
    context: Raw,
    dest: *mut u8,
    source: *mut u8,
    count: usize,
    pe: c_int,
    address: *mut u8,
    operand: u64,
    operation: c_int,
) {
    let Some(&operation) = [Operation::Swap, Operation::Add].get(operation as usize) else {
        routine.fail(error!(
            Op,
            "sig_op is {operation}, but it takes SHMEM_SIGNAL_SET or SHMEM_SIGNAL_ADD"
        ))
    };
    let update = Atomic { operation, fetches: false, width: 8, operand, expected: 0 };
    let (data, signal, elements) =
        (at(context, dest, pe), at(context, address, pe), (count, routine.width()));
    // SAFETY: the program vouches for its buffer.
    let put_directly =
        || unsafe { transfer::transfer_directly(Direction::Put, source, data, elements) };
    if update.is_evidently_valid(signal) && put_directly().is_some() {
        fence(Ordering::Release);
        update.apply_directly(signal).unwrap_or_else(|| routine.run(|| update.apply(signal)));
        return;
    }
    routine.run(|| {
        update.check(signal)?;
        // SAFETY: likewise, and the next line completes the put.
        unsafe { transfer::transfer(Direction::Put, source, data, elements, false) }?;
        transfer::complete_before_signal(data, count * routine.width())?;
        update.apply(signal)
    });
}

#[unsafe(no_mangle)]
unsafe extern "C" fn stride_shmem_strided(
    routine: &Routine,
    context: Raw,
    dest: *mut u8,
    source: *mut u8,
    dst: isize,
    sst: isize,
    length: usize,
    count: usize,
    pe: c_int,
) {
    let blocks = |stride| Blocks { count, length, stride, width: routine.width() };
    let (to, from) = ((dest, blocks(dst)), (source, blocks(sst)));
    let (direction, local, remote) =
        if routine.has(GETS) { (Direction::Get, to, from) } else { (Direction::Put, from, to) };
    let remote = (at(context, remote.0, pe), remote.1);
    // SAFETY: the program vouches for its buffer.
    unsafe {
        if strided::transfer_directly(direction, local, remote).is_none() {
            routine.run(|| strided::transfer(direction, local, remote));
        }
    }
}

#[inline(always)]
fn atomic(routine: &Routine, operand: u64, expected: u64) -> Atomic {
    let operation = match routine.choice() {
        0 => Operation::Fetch,
        1 => Operation::Swap,
        2 => Operation::CompareSwap,
        3 => Operation::Add,
        4 => Operation::And,
        5 => Operation::Or,
        _ => Operation::Xor,
    };
    Atomic { operation, fetches: routine.has(FETCHES), width: routine.width(), operand, expected }
}

#[inline(never)]
extern "C" fn atomic_through_engine(
    routine: &Routine,
    context: Raw,
    dest: *const u8,
    operand: u64,
    expected: u64,
    pe: c_int,
) -> u64 {
    routine.run(|| atomic(routine, operand, expected).apply(at(context, dest, pe)))
}

#[unsafe(no_mangle)]
extern "C" fn stride_shmem_atomic(
    routine: &Routine,
    context: Raw,
    dest: *const u8,
    operand: u64,
    expected: u64,
    pe: c_int,
) -> u64 {
    let old = atomic(routine, operand, expected).apply_directly(at(context, dest, pe));
    old.unwrap_or_else(|| atomic_through_engine(routine, context, dest, operand, expected, pe))
}
