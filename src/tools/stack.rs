//! This thread's call stack, as offsets in files. mpirun turns them into names.

use serde::Serialize;
use std::ffi::{CStr, c_int, c_void};
use std::sync::OnceLock;
use stride_common::diagnosis::MOST_FRAMES;
use stride_common::site::{CodeAddress, Stack};

static PROGRAM: OnceLock<String> = OnceLock::new();

unsafe extern "C" {
    // libc's `backtrace` loads a library on first use, and hides which frame a signal interrupted.
    fn _Unwind_Backtrace(
        visit: unsafe extern "C" fn(*mut c_void, *mut c_void) -> c_int,
        data: *mut c_void,
    ) -> c_int;
    fn _Unwind_GetCFA(context: *mut c_void) -> usize;
    fn _Unwind_GetIPInfo(context: *mut c_void, was_interrupted: *mut c_int) -> usize;
}

#[derive(Clone, Copy)]
pub struct Frame {
    /// It lies in the frame's current instruction.
    pub address: usize,
    /// By a signal.
    pub was_interrupted: bool,
    pub stack_pointer: usize,
}

/// Shows `visit` the frames from the innermost outwards, for as long as it returns true. It does not
/// allocate.
pub fn walk(mut visit: impl FnMut(Frame) -> bool) {
    type Visit<'a> = &'a mut dyn FnMut(Frame) -> bool;

    unsafe extern "C" fn step(context: *mut c_void, data: *mut c_void) -> c_int {
        let mut was_interrupted = 0;
        // SAFETY: the unwinder gives a live context, and `data` is the closure below.
        let (next, stack_pointer, visit) = unsafe {
            let next = _Unwind_GetIPInfo(context, &raw mut was_interrupted);
            (next, _Unwind_GetCFA(context), &mut *data.cast::<Visit>())
        };
        let was_interrupted = was_interrupted != 0;
        // The address after a call may belong to the next line.
        let address = next.checked_sub(usize::from(!was_interrupted));
        (!address.is_some_and(|address| visit(Frame { address, was_interrupted, stack_pointer })))
            .into()
    }

    let mut visit: Visit = &mut visit;
    // SAFETY: `step` gets the data that it expects.
    unsafe { _Unwind_Backtrace(step, (&raw mut visit).cast()) };
}

pub fn addresses() -> Vec<usize> {
    let mut found = Vec::new();
    walk(|frame| {
        found.push(frame.address);
        found.len() < MOST_FRAMES
    });
    found
}

pub fn locate(addresses: &[usize]) -> Stack {
    addresses.iter().map(|&address| Location::of(address).to_owned()).collect()
}

pub fn current() -> Stack {
    locate(&addresses())
}

/// Only the first call allocates.
pub fn program() -> &'static str {
    PROGRAM.get_or_init(|| std::env::current_exe().unwrap_or_default().to_string_lossy().into())
}

/// A [`CodeAddress`] that borrows from the loader, and is encoded alike. It is not to be kept, since
/// the file may be unloaded.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Location {
    pub file: &'static str,
    build_id: &'static [u8],
    offset: usize,
}

impl Location {
    pub fn of(address: usize) -> Location {
        unsafe extern "C" fn visit(
            info: *mut libc::dl_phdr_info,
            _: usize,
            data: *mut c_void,
        ) -> c_int {
            // SAFETY: the loader describes a loaded file, and `data` is the location below.
            let (info, location, segments, name) = unsafe {
                let info = &*info;
                let segments = std::slice::from_raw_parts(info.dlpi_phdr, info.dlpi_phnum.into());
                (info, &mut *data.cast::<Location>(), segments, CStr::from_ptr(info.dlpi_name))
            };
            let offset = (location.offset as u64).wrapping_sub(info.dlpi_addr);
            let of_type = |wanted| segments.iter().filter(move |it| it.p_type == wanted);
            if !of_type(libc::PT_LOAD).any(|it| offset.wrapping_sub(it.p_vaddr) < it.p_memsz) {
                return 0;
            }
            let build_id = of_type(libc::PT_NOTE).find_map(|notes| {
                let start = info.dlpi_addr.wrapping_add(notes.p_vaddr) as *const u8;
                // SAFETY: a file's notes lie in a segment that is loaded.
                build_id(unsafe { std::slice::from_raw_parts(start, notes.p_memsz as usize) })
            });
            let file = if name.is_empty() { program() } else { name.to_str().unwrap_or("") };
            let build_id = build_id.unwrap_or_default();
            *location = Location { file, build_id, offset: offset as usize };
            1
        }

        let mut location = Location { offset: address, ..Location::default() };
        // SAFETY: `visit` gets the data that it expects.
        unsafe { libc::dl_iterate_phdr(Some(visit), (&raw mut location).cast()) };
        location
    }

    pub fn to_owned(self) -> CodeAddress {
        CodeAddress { file: self.file.into(), build_id: self.build_id.into(), offset: self.offset }
    }
}

/// A note is three words, then its owner's name and its data, each padded to a word.
fn build_id(mut notes: &[u8]) -> Option<&[u8]> {
    const NT_GNU_BUILD_ID: u32 = 3;
    loop {
        let (header, rest) = notes.split_at_checked(12)?;
        let [name_len, len, kind]: [u32; 3] = bytemuck::pod_read_unaligned(header);
        let (name, rest) = rest.split_at_checked((name_len as usize).next_multiple_of(4))?;
        if kind == NT_GNU_BUILD_ID && name == b"GNU\0" {
            return rest.get(..len as usize);
        }
        notes = rest.get((len as usize).next_multiple_of(4)..)?;
    }
}
