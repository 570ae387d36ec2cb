//! The environment that makes a rank load Stride, whichever MPI it was built for.

use std::ffi::{CStr, OsStr, OsString};
use std::fs::File;
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::path::{Path, PathBuf};

use elf::{ElfStream, abi, endian::AnyEndian};

const PLUGIN: &str = "lib/stride/libstride_swap.so";
/// Before this release of glibc, any loader plug-in slows every call from one library to another.
const FAST_PLUGINS: (u32, u32) = (2, 35);

/// With a plug-in, the loader fixes the size of static thread-local storage before it has seen the libraries,
/// so room for theirs must be asked for. It comes out of every thread's stack; jemalloc needs 3 KiB.
const USUAL_TLS: usize = 8 << 10;
const SANITIZER_TLS: usize = 1 << 20;
const TLS_TUNABLE: &str = "glibc.rtld.optional_static_tls";

/// The variables to set for `program`, given a way to look up those that it would inherit.
pub fn environment(
    prefix: &Path,
    program: &Path,
    inherited: impl Fn(&str) -> Option<OsString>,
) -> Vec<(&'static str, OsString)> {
    let prepend = |name, first: &OsStr| (name, list_starting_with(first, &inherited(name).unwrap_or_default()));
    match plugin(prefix) {
        Some(plugin) => {
            let room = if uses_large_sanitizer(program) { SANITIZER_TLS } else { USUAL_TLS };
            let tunable = OsString::from(format!("{TLS_TUNABLE}={room}"));
            vec![prepend("LD_AUDIT", plugin.as_os_str()), prepend("GLIBC_TUNABLES", &tunable)]
        }
        // This does as well, except against an RPATH.
        None => vec![prepend("LD_LIBRARY_PATH", prefix.join("lib").as_os_str())],
    }
}

fn plugin(prefix: &Path) -> Option<PathBuf> {
    let path = prefix.join(PLUGIN);
    let fits_in_a_list = !path.as_os_str().as_bytes().contains(&b':');
    (fits_in_a_list && path.exists() && glibc_version()? >= FAST_PLUGINS).then_some(path)
}

fn glibc_version() -> Option<(u32, u32)> {
    // SAFETY: glibc returns a static C string.
    let text = unsafe { CStr::from_ptr(libc::gnu_get_libc_version()) }.to_str().ok()?;
    let mut numbers = text.split('.').map(str::parse);
    Some((numbers.next()?.ok()?, numbers.next()?.ok()?))
}

fn list_starting_with(first: &OsStr, list: &OsStr) -> OsString {
    let rest = list.as_bytes().split(|&byte| byte == b':').filter(|item| !item.is_empty() && *item != first.as_bytes());
    OsString::from_vec([first.as_bytes()].into_iter().chain(rest).collect::<Vec<_>>().join(&b':'))
}

fn uses_large_sanitizer(program: &Path) -> bool {
    let needed = needed_libraries(program).unwrap_or_default();
    needed.iter().any(|name| name.starts_with("liblsan.") || name.starts_with("libtsan."))
}

fn needed_libraries(program: &Path) -> Option<Vec<String>> {
    let file = program.is_file().then(|| File::open(program).ok())??;
    let mut elf = ElfStream::<AnyEndian, _>::open_stream(file).ok()?;
    let entries = elf.dynamic().ok()??.iter().filter(|entry| entry.d_tag == abi::DT_NEEDED);
    let offsets: Vec<u64> = entries.map(|entry| entry.d_val()).collect();
    let (_, names) = elf.dynamic_symbol_table().ok()??;
    offsets.into_iter().map(|offset| Some(names.get(offset as usize).ok()?.to_owned())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_nested_job_does_not_repeat_an_entry() {
        assert_eq!(list_starting_with("ours".as_ref(), "".as_ref()), "ours");
        assert_eq!(list_starting_with("ours".as_ref(), "theirs:ours".as_ref()), "ours:theirs");
    }
}
