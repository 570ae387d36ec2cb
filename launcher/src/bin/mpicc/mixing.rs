//! Finds a shared library on a link line that was built for another ABI. The linker would accept
//! it, and the program would hand one MPI's handles to the other.

use crate::abi::{self, Abi};
use std::collections::HashSet;
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use stride_launcher::swap::needed_libraries;

/// `arguments` are the user's, and `ours` the directories that the wrapper adds after them.
pub fn check(
    wanted: &Abi,
    compiler: &[OsString],
    arguments: &[OsString],
    ours: &[OsString],
) -> Result<(), String> {
    let names = values_of("-l", arguments);
    let is_library = |word: &&OsString| {
        let name = Path::new(word).file_name().unwrap_or_default().to_string_lossy();
        !word.as_bytes().starts_with(b"-") && (name.ends_with(".so") || name.contains(".so."))
    };
    let outputs = values_of("-o", arguments);
    let files = arguments.iter().filter(is_library).filter(|file| !outputs.contains(file));
    let mut libraries: Vec<PathBuf> = files.map(PathBuf::from).collect();
    if names.is_empty() && libraries.is_empty() {
        return Ok(());
    }
    let directories = [&values_of("-L", arguments), ours, &search_path(compiler)].concat();
    let find = |name: &OsStr| {
        directories.iter().map(|it| Path::new(it).join(name)).find(|path| path.exists())
    };
    libraries.extend(names.iter().filter_map(|name| match name.as_bytes().strip_prefix(b":") {
        Some(exact) => find(OsStr::from_bytes(exact)),
        None => find(OsStr::from_bytes(&[b"lib", name.as_bytes(), b".so"].concat())),
    }));
    let mut seen = HashSet::new();
    for library in &libraries {
        let mut pending = vec![library.clone()];
        while let Some(path) = pending.pop() {
            for needed in needed_libraries(&path).unwrap_or_default() {
                match abi::ALL.into_iter().find(|abi| abi.sonames.contains(&needed.as_str())) {
                    Some(other) if other != wanted => return Err(conflict(library, other, wanted)),
                    None if seen.insert(needed.clone()) => pending.extend(find(needed.as_ref())),
                    _ => {}
                }
            }
        }
    }
    Ok(())
}

fn conflict(library: &Path, built_for: &Abi, wanted: &Abi) -> String {
    let (library, theirs, ours) = (library.display(), built_for.name, wanted.name);
    format!(
        "{library} was built for the ABI `{theirs}`, and this link is for `{ours}`\n  \
         A program can have only one. To keep that library, compile and link everything with \
         {}={theirs}",
        abi::VARIABLE
    )
}

/// The values of an option that is written `-lNAME` or `-l NAME`.
fn values_of(option: &str, arguments: &[OsString]) -> Vec<OsString> {
    let value =
        |(at, word): (usize, &OsString)| match word.as_bytes().strip_prefix(option.as_bytes())? {
            [] => arguments.get(at + 1).cloned(),
            joined => Some(OsStr::from_bytes(joined).into()),
        };
    arguments.iter().enumerate().filter_map(value).collect()
}

/// Where the compiler looks for libraries by itself. flang does not tell, so `cc` is asked next.
fn search_path(compiler: &[OsString]) -> Vec<OsString> {
    let ask = |compiler: &[OsString]| {
        let mut command = Command::new(&compiler[0]);
        command.args(&compiler[1..]).arg("-print-search-dirs");
        let answer = command.env(crate::NESTED, "1").env("LC_ALL", "C").output().ok()?.stdout;
        let mut lines = answer.split(|&byte| byte == b'\n');
        let list = lines.find_map(|line| line.strip_prefix(b"libraries: ="))?;
        Some(std::env::split_paths(OsStr::from_bytes(list)).map(OsString::from).collect())
    };
    ask(compiler).or_else(|| ask(&["cc".into()])).unwrap_or_default()
}
