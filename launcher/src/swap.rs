//! The environment that makes a rank load Stride, whichever MPI it was built for.

use std::collections::BTreeMap;
use std::ffi::{CStr, OsStr, OsString};
use std::fs::File;
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::path::{Path, PathBuf};
use std::process::Command;

use elf::{ElfStream, abi, endian::AnyEndian};

const PLUGIN: &str = "lib/stride/libstride_swap.so";
/// What stands in for the plug-in where that would be slow.
const PRELOAD: &str = "lib/stride/libstride_preload.so";
/// Before this release of glibc, any loader plug-in slows every call from one library to another.
const FAST_PLUGINS: (u32, u32) = (2, 35);

/// With a plug-in, the loader fixes the size of static thread-local storage before it has seen the libraries,
/// so room for theirs must be asked for. It comes out of every thread's stack; jemalloc needs 3 KiB.
const USUAL_TLS: usize = 8 << 10;
const SANITIZER_TLS: usize = 1 << 20;
const TLS_TUNABLE: &str = "glibc.rtld.optional_static_tls";

pub type Environment = BTreeMap<OsString, OsString>;

pub fn enable(environment: &mut Environment, prefix: &Path, program: &Path) {
    disable(environment);
    if let Some(plugin) = plugin(prefix) {
        let room = if uses_large_sanitizer(program) { SANITIZER_TLS } else { USUAL_TLS };
        prepend(environment, "LD_AUDIT", plugin.into());
        // The last value of a tunable counts, so the user's own still does.
        prepend(environment, "GLIBC_TUNABLES", format!("{TLS_TUNABLE}={room}").into());
        // With a plug-in, the clean-up that valgrind asks of glibc at exit frees what was never allocated.
        let mut valgrind = OsString::from("--run-libc-freeres=no ");
        valgrind.extend(environment.remove(OsStr::new("VALGRIND_OPTS")));
        environment.insert("VALGRIND_OPTS".into(), valgrind);
    } else {
        // This does as well, except against an RPATH.
        prepend(environment, "LD_LIBRARY_PATH", prefix.join("lib").into());
        if let Some(preload) = preload(prefix) {
            let mut list = environment.remove(OsStr::new("LD_PRELOAD")).unwrap_or_default();
            list.extend([OsStr::new(if list.is_empty() { "" } else { ":" }), preload.as_ref()]);
            environment.insert("LD_PRELOAD".into(), list);
            // AddressSanitizer refuses to start behind any preloaded library.
            prepend(environment, "ASAN_OPTIONS", "verify_asan_link_order=0".into());
        }
    }
}

/// Another MPI that `program` would load in spite of [`enable`], as its own loader says.
///
/// Asking costs a process, so it is left to the failures that nothing else shows: the plug-in and
/// the preload report what they let through, and mpirun notices MPICH and its kin by their PMI requests.
pub fn escaping_library(
    environment: &Environment,
    prefix: &Path,
    program: &Path,
) -> Option<PathBuf> {
    let needed = needed_libraries(program).filter(|_| preload(prefix).is_none())?;
    let telling = if plugin(prefix).is_some() { "libmpi.so.40" } else { "libmpi" };
    needed.iter().find(|name| name.starts_with(telling))?;
    let mut loader = Command::new(interpreter(program)?);
    let output = loader.arg("--list").arg(program).env_clear().envs(environment).output().ok()?;
    let is_ours = |path: &PathBuf| path.canonicalize().is_ok_and(|path| path.starts_with(prefix));
    // Libraries such as libmpiP are no MPI, and we have none of that name.
    let is_replaced = |path: &PathBuf| {
        path.file_name().is_some_and(|name| prefix.join("lib").join(name).exists())
    };
    mpi_libraries(&String::from_utf8_lossy(&output.stdout))
        .find(|path| path.is_absolute() && is_replaced(path) && !is_ours(path))
}

/// From the loader's lines like `NAME => PATH (ADDRESS)`, `PATH (ADDRESS)` and `NAME => not found`.
pub fn mpi_libraries(trace: &str) -> impl Iterator<Item = PathBuf> {
    let lines = trace.lines().filter_map(|line| line.strip_prefix('\t'));
    let paths = lines.filter_map(|line| {
        let found = || line.rsplit_once(" (0x")?.0.rsplit(" => ").next();
        line.strip_suffix(" => not found").or_else(found).map(PathBuf::from)
    });
    paths.filter(|path| {
        path.file_name().is_some_and(|it| it.to_string_lossy().starts_with("libmpi"))
    })
}

/// Undoes what an mpirun around this one has set.
pub fn disable(environment: &mut Environment) {
    remove(environment, "LD_PRELOAD", |item| item.ends_with(PRELOAD.as_bytes()));
    if remove(environment, "LD_AUDIT", |item| item.ends_with(PLUGIN.as_bytes())) {
        let ours = [USUAL_TLS, SANITIZER_TLS].map(|room| format!("{TLS_TUNABLE}={room}"));
        remove(environment, "GLIBC_TUNABLES", |item| ours.iter().any(|it| it.as_bytes() == item));
    }
}

fn prepend(environment: &mut Environment, list: &str, mut first: OsString) {
    if let Some(rest) = environment.get(OsStr::new(list)).filter(|rest| !rest.is_empty()) {
        first.extend([OsStr::new(":"), rest]);
    }
    environment.insert(list.into(), first);
}

/// Takes items out of a colon-separated list, and says whether there were any.
fn remove(environment: &mut Environment, list: &str, unwanted: impl Fn(&[u8]) -> bool) -> bool {
    let Some(old) = environment.remove(OsStr::new(list)) else { return false };
    let items = old.as_bytes().split(|&byte| byte == b':');
    let (removed, kept): (Vec<_>, Vec<_>) = items.partition(|item| unwanted(item));
    if !kept.is_empty() {
        environment.insert(list.into(), OsString::from_vec(kept.join(&b':')));
    }
    !removed.is_empty()
}

fn plugin(prefix: &Path) -> Option<PathBuf> {
    let path = prefix.join(PLUGIN);
    let fits_in_a_list = !path.as_os_str().as_bytes().contains(&b':');
    (fits_in_a_list && path.exists() && glibc_version()? >= FAST_PLUGINS).then_some(path)
}

fn preload(prefix: &Path) -> Option<PathBuf> {
    let path = prefix.join(PRELOAD);
    let fits_in_a_list = !path.as_os_str().as_bytes().iter().any(|byte| b": ".contains(byte));
    (glibc_version()? < FAST_PLUGINS && fits_in_a_list && path.exists()).then_some(path)
}

fn glibc_version() -> Option<(u32, u32)> {
    // SAFETY: glibc returns a static C string.
    let text = unsafe { CStr::from_ptr(libc::gnu_get_libc_version()) }.to_str().ok()?;
    let mut numbers = text.split('.').map(str::parse);
    Some((numbers.next()?.ok()?, numbers.next()?.ok()?))
}

fn uses_large_sanitizer(program: &Path) -> bool {
    let needed = needed_libraries(program).unwrap_or_default();
    needed.iter().any(|name| name.starts_with("liblsan.") || name.starts_with("libtsan."))
}

fn open(program: &Path) -> Option<ElfStream<AnyEndian, File>> {
    ElfStream::open_stream(program.is_file().then(|| File::open(program).ok())??).ok()
}

fn interpreter(program: &Path) -> Option<PathBuf> {
    let mut elf = open(program)?;
    let section = *elf.section_header_by_name(".interp").ok()??;
    let name = CStr::from_bytes_until_nul(elf.section_data(&section).ok()?.0).ok()?;
    Some(OsStr::from_bytes(name.to_bytes()).into())
}

pub fn needed_libraries(program: &Path) -> Option<Vec<String>> {
    let mut elf = open(program)?;
    let entries = elf.dynamic().ok()??.iter().filter(|entry| entry.d_tag == abi::DT_NEEDED);
    let offsets: Vec<u64> = entries.map(|entry| entry.d_val()).collect();
    let (_, names) = elf.dynamic_symbol_table().ok()??;
    offsets.into_iter().map(|offset| Some(names.get(offset as usize).ok()?.to_owned())).collect()
}
