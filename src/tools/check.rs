//! What all parts of `mpirun --check` share: the place of a call in the program, and the verdict.

use crate::base::{call, report, settings};
use parking_lot::Mutex;
use std::collections::BTreeMap;
use std::ffi::{CStr, c_int, c_void};
use std::fmt::Display;
use std::rc::Rc;
use stride_common::site::CodeAddress;
pub use stride_common::site::Site;

/// More frames than the library ever has above the program's.
const FRAMES: usize = 48;
/// A place travels in one record, so a longer path is left out.
const LONGEST_PATH: usize = 512;

/// For each return address that was seen: its place, unless it lies in MPI.
static PLACES: Mutex<BTreeMap<usize, Option<CodeAddress>>> = Mutex::new(BTreeMap::new());

#[inline(always)]
pub fn is_on() -> bool {
    settings::CHECK.is_on()
}

/// Reports an error of the program and ends the job.
#[cold]
pub fn fail(finding: impl Display) -> ! {
    report::say(format_args!("check: error: {finding}"));
    report::abort(1)
}

pub fn warn(finding: impl Display) {
    report::say(format_args!("check: warning: {finding}"));
}

/// The call that is running.
#[inline(never)]
pub fn call_site() -> Site {
    let mut frames = [std::ptr::null_mut(); FRAMES];
    // SAFETY: the array has room for that many.
    let depth = unsafe { libc::backtrace(frames.as_mut_ptr(), FRAMES as c_int) };
    let mut places = PLACES.lock();
    let place = frames[..depth as usize].iter().find_map(|frame| {
        places.entry(frame.addr()).or_insert_with(|| outside_mpi(frame.addr())).clone()
    });
    let place = place.filter(|place| place.file.len() <= LONGEST_PATH);
    Site { call: call::current().into(), address: place }
}

#[inline(always)]
pub fn call_site_if_on() -> Option<Rc<Site>> {
    is_on().then(|| Rc::new(call_site()))
}

fn outside_mpi(return_address: usize) -> Option<CodeAddress> {
    // The address after a call may belong to the next line.
    let address = return_address.checked_sub(1)?;
    let (name, bias) = module_of(address)?;
    let own = module_of((outside_mpi as *const ()).addr())?;
    // The bindings of other languages are libraries of their own.
    if own.1 == bias || name.rsplit('/').next()?.starts_with("libmpi") {
        return None;
    }
    let file = match name.is_empty() {
        true => std::env::current_exe().ok()?.to_string_lossy().into_owned(),
        false => name,
    };
    Some(CodeAddress { file, offset: address - bias })
}

/// The name and load bias of the file that is mapped at `address`. The program's name is empty.
fn module_of(address: usize) -> Option<(String, usize)> {
    type Search = (usize, Option<(String, usize)>);

    unsafe extern "C" fn visit(
        info: *mut libc::dl_phdr_info,
        _: usize,
        data: *mut c_void,
    ) -> c_int {
        // SAFETY: the loader describes a loaded file, and `data` is the search below.
        let (info, search, segments, name) = unsafe {
            let info = &*info;
            let segments = std::slice::from_raw_parts(info.dlpi_phdr, info.dlpi_phnum.into());
            (info, &mut *data.cast::<Search>(), segments, CStr::from_ptr(info.dlpi_name))
        };
        let offset = (search.0 as u64).wrapping_sub(info.dlpi_addr);
        let mut loaded = segments.iter().filter(|segment| segment.p_type == libc::PT_LOAD);
        if loaded.any(|segment| offset.wrapping_sub(segment.p_vaddr) < segment.p_memsz) {
            search.1 = Some((name.to_string_lossy().into_owned(), info.dlpi_addr as usize));
        }
        search.1.is_some().into()
    }

    let mut search: Search = (address, None);
    // SAFETY: `visit` gets the data that it expects.
    unsafe { libc::dl_iterate_phdr(Some(visit), (&raw mut search).cast()) };
    search.1
}
