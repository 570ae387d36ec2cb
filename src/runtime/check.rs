//! What all parts of `mpirun --check` share: the place of a call in the program, and the verdict.

use super::{call, job, report, settings};
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ffi::{CStr, c_int, c_void};
use std::fmt::{self, Display};
use std::process::Command;
use std::rc::Rc;

/// More frames than the library ever has above the program's.
const FRAMES: usize = 48;
/// A place travels in one record, so a longer path is left out.
const LONGEST_PATH: usize = 512;

/// For each return address that was seen: its place, unless it lies in MPI.
static PLACES: Mutex<BTreeMap<usize, Option<Place>>> = Mutex::new(BTreeMap::new());

#[inline(always)]
pub fn is_on() -> bool {
    settings::CHECK.is_on()
}

/// Reports an error of the program and ends the job.
#[cold]
pub fn fail(finding: impl Display) -> ! {
    report::say(format_args!("check: error: {finding}"));
    job::abort(1)
}

pub fn warn(finding: impl Display) {
    report::say(format_args!("check: warning: {finding}"));
}

/// An MPI call in the program. Displaying it runs `addr2line`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Site {
    pub call: String,
    place: Option<Place>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Place {
    file: String,
    offset: usize,
}

impl Site {
    /// The call that is running.
    #[inline(never)]
    pub fn here() -> Site {
        let mut frames = [std::ptr::null_mut(); FRAMES];
        // SAFETY: the array has room for that many.
        let depth = unsafe { libc::backtrace(frames.as_mut_ptr(), FRAMES as c_int) };
        let mut places = PLACES.lock();
        let place = frames[..depth as usize].iter().find_map(|frame| {
            places.entry(frame.addr()).or_insert_with(|| Place::of(frame.addr())).clone()
        });
        let place = place.filter(|place| place.file.len() <= LONGEST_PATH);
        Site { call: call::current().into(), place }
    }

    #[inline(always)]
    pub fn if_checking() -> Option<Rc<Site>> {
        is_on().then(|| Rc::new(Site::here()))
    }
}

impl Display for Site {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Some(place) = &self.place else { return write!(out, "{}", self.call) };
        match place.source_line() {
            Some(line) => write!(out, "{} at {line}", self.call),
            None => write!(out, "{} at {}+{:#x}", self.call, place.file, place.offset),
        }
    }
}

impl Place {
    fn of(return_address: usize) -> Option<Place> {
        // The address after a call may belong to the next line.
        let address = return_address.checked_sub(1)?;
        let (name, bias) = module_of(address)?;
        let own = module_of((Place::of as *const ()).addr())?;
        // The bindings of other languages are libraries of their own.
        if own.1 == bias || name.rsplit('/').next()?.starts_with("libmpi") {
            return None;
        }
        let file = match name.is_empty() {
            true => std::env::current_exe().ok()?.to_string_lossy().into_owned(),
            false => name,
        };
        Some(Place { file, offset: address - bias })
    }

    fn source_line(&self) -> Option<String> {
        let arguments = [format!("--exe={}", self.file), format!("{:#x}", self.offset)];
        let output = Command::new("addr2line").args(arguments).output().ok()?;
        let text = String::from_utf8_lossy(&output.stdout);
        let line = text.lines().next()?.split(" (discriminator").next()?;
        let number: u32 = line.rsplit_once(':')?.1.parse().ok()?;
        (number > 0).then(|| line.into())
    }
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
