//! Moves the program's global and static variables into shared memory, at the addresses that they have.
//!
//! They stay there until the process ends. A child of `fork` gets a private copy, as it expects.

use crate::base::{report, without_signals};
use crate::rma::memory;
use crate::transport::{self, BlockAddress};
use crate::{Result, error};
use rustix::fs::{self, SeekFrom};
use rustix::io::Errno;
use rustix::mm::{self, Advice, MremapFlags};
use std::cell::Cell;
use std::ffi::{c_int, c_void};
use std::ops::Range;
use std::os::fd::{AsRawFd, BorrowedFd};
use std::ptr::{null_mut, with_exposed_provenance_mut};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

const ACCESS: c_int = libc::PROT_READ | libc::PROT_WRITE;

pub struct Globals {
    /// The writable pages of the executable, in ascending order.
    segments: Vec<Range<usize>>,
    /// From the first of them to the last.
    pub span: Range<usize>,
    /// A second address of that span, over which a window can be made.
    pub alias: usize,
    /// The shared memory, and where the span lies in it.
    file: BorrowedFd<'static>,
    pub address: BlockAddress,
}

static SHARED: OnceLock<Globals> = OnceLock::new();
/// Set in a child of `fork`, whose own children need no help.
static ARE_PRIVATE: AtomicBool = AtomicBool::new(false);

thread_local! {
    /// The copy for the child, while this thread forks.
    static SNAPSHOT: Cell<*mut c_void> = const { Cell::new(null_mut()) };
}

fn page_size() -> usize {
    // SAFETY: it has no preconditions.
    unsafe { libc::sysconf(libc::_SC_PAGESIZE) as usize }
}

fn writable_segments() -> Vec<Range<usize>> {
    unsafe extern "C" fn visit(info: *mut libc::dl_phdr_info, _: usize, out: *mut c_void) -> c_int {
        // SAFETY: the loader describes a loaded file, and `out` is the vector below.
        let (bias, headers, out) = unsafe {
            let headers = std::slice::from_raw_parts((*info).dlpi_phdr, (*info).dlpi_phnum.into());
            ((*info).dlpi_addr, headers, &mut *out.cast::<Vec<Range<usize>>>())
        };
        let page = page_size();
        let ranges = |kind, flags| {
            let chosen =
                headers.iter().filter(move |it| it.p_type == kind && it.p_flags & flags != 0);
            chosen.map(|it| (bias + it.p_vaddr) as usize..(bias + it.p_vaddr + it.p_memsz) as usize)
        };
        for segment in ranges(libc::PT_LOAD, libc::PF_W) {
            // The loader has made the whole pages of this part read-only.
            let sealed = ranges(libc::PT_GNU_RELRO, !0).find(|it| segment.contains(&it.start));
            let start = sealed.map_or(segment.start, |sealed| sealed.end);
            if start < segment.end {
                out.push(start - start % page..segment.end.next_multiple_of(page));
            }
        }
        // The executable comes first, and the variables of libraries are not symmetric.
        1
    }
    let mut segments = Vec::<Range<usize>>::new();
    // SAFETY: `visit` gets the data that it expects.
    unsafe { libc::dl_iterate_phdr(Some(visit), (&raw mut segments).cast()) };
    segments
}

impl Globals {
    /// Where an address lies in a copy of the span.
    fn offset_of(&self, address: usize) -> usize {
        address - self.span.start
    }

    /// Zeros are left out, so that an untouched array takes no memory. The loop is ours because a
    /// sanitizer's `memcpy` objects to the gaps between variables.
    ///
    /// # Safety
    /// `pages` lie in a segment, and `copy` is zeroed memory of the span's length.
    unsafe fn copy_to(&self, copy: usize, pages: Range<usize>) {
        let start = with_exposed_provenance_mut(pages.start);
        // SAFETY: the advice changes no byte. It spares a fault for each page, unless the kernel is old.
        let _ = unsafe { mm::madvise(start, pages.len(), Advice::LinuxPopulateRead) };
        for address in pages.step_by(size_of::<u64>()) {
            let [from, to] =
                [address, copy + self.offset_of(address)].map(with_exposed_provenance_mut::<u64>);
            // SAFETY: the caller's promise.
            unsafe {
                let word = from.read_volatile();
                if word != 0 {
                    to.write_volatile(word);
                }
            }
        }
    }

    fn move_to_file(&self) -> Result<()> {
        let flags = libc::MAP_SHARED | libc::MAP_FIXED;
        for segment in &self.segments {
            let (file, offset) = (self.file.as_raw_fd(), self.file_offset_of(segment.start));
            let start = with_exposed_provenance_mut(segment.start);
            // SAFETY: the alias is fresh memory of the span's length, so the new pages hold what the
            // old ones did. The call is libc's, so that UCX drops its registrations of those.
            let moved = unsafe {
                self.copy_to(self.alias, segment.clone());
                libc::mmap(start, segment.len(), ACCESS, flags, file, offset as libc::off_t)
            };
            if moved != start {
                let cause = std::io::Error::last_os_error();
                return Err(error!(NoMem, "cannot share the program's variables: {cause}"));
            }
        }
        Ok(())
    }

    fn file_offset_of(&self, address: usize) -> u64 {
        self.address.offset + self.offset_of(address) as u64
    }

    /// The first run of these shared pages that was ever touched. Reading the others would give
    /// them memory. If the file cannot tell, it is all of them.
    fn touched(&self, pages: Range<usize>) -> Range<usize> {
        let base = self.file_offset_of(pages.start);
        let address = |offset: u64| pages.end.min(pages.start + (offset - base) as usize);
        let run = fs::seek(self.file, SeekFrom::Data(base)).and_then(|data| {
            Ok(address(data)..address(fs::seek(self.file, SeekFrom::Hole(data))?))
        });
        match run {
            Err(Errno::NXIO) => pages.end..pages.end,
            _ => run.unwrap_or(pages),
        }
    }
}

/// Moves them, the first time.
pub fn share() -> Result<&'static Globals> {
    if let Some(globals) = SHARED.get() {
        return Ok(globals);
    }
    let segments = writable_segments();
    let span = segments.first().map_or(0, |it| it.start)..segments.last().map_or(0, |it| it.end);
    let (alias, address) = memory::allocate_shared_pages(span.len(), 1)?;
    let file = transport::segment_file();
    let globals = Globals { segments, span, alias: alias.expose_provenance(), file, address };
    without_signals(|| globals.move_to_file())?;
    let globals = SHARED.get_or_init(|| globals);
    // SAFETY: the handlers are part of a library that is never unloaded.
    unsafe { libc::pthread_atfork(Some(before_fork), Some(in_parent), Some(in_child)) };
    Ok(globals)
}

/// The copy is made now, since the parent goes on writing as soon as it returns.
extern "C" fn before_fork() {
    let Some(globals) = SHARED.get().filter(|_| !ARE_PRIVATE.load(Relaxed)) else { return };
    let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | libc::MAP_NORESERVE;
    // SAFETY: a new mapping disturbs nothing, and it is zeroed and of the span's length.
    unsafe {
        let copy = libc::mmap(null_mut(), globals.span.len(), ACCESS, flags, -1, 0);
        if copy != libc::MAP_FAILED {
            for mut rest in globals.segments.iter().cloned() {
                while !rest.is_empty() {
                    let pages = globals.touched(rest.clone());
                    rest.start = pages.end;
                    globals.copy_to(copy.expose_provenance(), pages);
                }
            }
            SNAPSHOT.set(copy);
        }
    }
}

extern "C" fn in_parent() {
    let copy = SNAPSHOT.replace(null_mut());
    if let Some(globals) = SHARED.get().filter(|_| !copy.is_null()) {
        // SAFETY: nothing else knows this mapping.
        unsafe { libc::munmap(copy, globals.span.len()) };
    }
}

extern "C" fn in_child() {
    let Some(globals) = SHARED.get().filter(|_| !ARE_PRIVATE.swap(true, Relaxed)) else { return };
    let copy = SNAPSHOT.replace(null_mut());
    let take_copy = |segment: &Range<usize>| {
        let (from, len) = (copy.wrapping_byte_add(globals.offset_of(segment.start)), segment.len());
        let to = with_exposed_provenance_mut(segment.start);
        // SAFETY: the pages hold what the segment did, and the child has no other thread.
        unsafe { mm::mremap_fixed(from, len, len, MremapFlags::MAYMOVE, to) }.is_ok()
    };
    if !globals.segments.iter().all(|segment| !copy.is_null() && take_copy(segment)) {
        report::say("fork: there is no memory for the child's copy of the program's variables");
        // SAFETY: it has no preconditions. Going on would write to the parent's variables.
        unsafe { libc::_exit(1) };
    }
}
