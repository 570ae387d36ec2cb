//! `ompi_info` and `mpichversion`, as far as build scripts read them. Each gives the vendor's
//! release whose ABI we have, and says that this is Stride MPI.

use crate::VERSION;
use crate::abi::{MPICH, OPEN_MPI};
use std::path::Path;

const OPEN_MPI_RELEASE: &str = "5.0.0";
const MPICH_RELEASE: &str = "5.0.0";

pub fn mpichversion(prefix: &Path, arguments: &[String]) -> Result<String, String> {
    let fortran = if prefix.join(MPICH.include).join("mpi.mod").exists() { "gfortran" } else { "" };
    let rows = [
        ("-v", "--version", "Version", MPICH_RELEASE.into()),
        ("-D", "--date", "Release date", format!("none; this is {VERSION}")),
        ("-d", "--device", "Device", "stride".into()),
        ("-c", "--configure", "configure", format!("--prefix={}", prefix.display())),
        ("-b", "--compiler", "CC", "cc".into()),
        ("-b", "--compiler", "CXX", "c++".into()),
        ("-b", "--compiler", "F77", fortran.into()),
        ("-b", "--compiler", "FC", String::from(fortran)),
    ];
    let selects = |option: &String, short: &str, long: &str| {
        [short, long, &long[1..]].contains(&option.as_str())
    };
    let is_known = |option: &&String| rows.iter().any(|row| selects(option, row.0, row.1));
    if let Some(option) = arguments.iter().find(|option| !is_known(option)) {
        return Err(format!("{option:?} is unknown; the options are -v, -D, -d, -c and -b"));
    }
    let chosen = rows.iter().filter(|row| {
        arguments.is_empty() || arguments.iter().any(|option| selects(option, row.0, row.1))
    });
    let lines = chosen.map(|(.., label, value)| format!("MPICH {label}:\t{value}"));
    Ok(lines.collect::<Vec<_>>().join("\n"))
}

pub fn ompi_info(prefix: &Path, arguments: &[String]) -> Result<String, String> {
    let mut rows = open_mpi_facts(prefix);
    let mut parsable = false;
    let mut options = arguments.iter().map(|word| word.trim_start_matches('-'));
    while let Some(option) = options.next() {
        match option {
            "V" | "version" => return Ok(format!("Open MPI v{OPEN_MPI_RELEASE}\n\n{VERSION}")),
            "parsable" | "parseable" => parsable = true,
            "a" | "all" | "c" | "config" | "pretty-print" => {}
            "l" | "level" => _ = options.next(),
            "param" | "params" => {
                let framework =
                    options.next().ok_or("--param takes a framework and a component")?;
                options.next();
                let start = format!("mca:{framework}:");
                rows.retain(|row| framework == "all" || row.0.starts_with(&start));
            }
            "path" => match options.next().ok_or("--path takes a name, such as prefix")? {
                "all" => rows.retain(|row| row.0.starts_with("path:")),
                name if rows.iter().any(|row| row.0.strip_prefix("path:") == Some(name)) => {
                    rows.retain(|row| row.0.strip_prefix("path:") == Some(name))
                }
                name => return Err(format!("--path {name} is unknown; --path all lists them")),
            },
            _ => return Err(format!("--{option} is unknown; stride-info tells about {VERSION}")),
        }
    }
    let lines = rows.iter().map(|(key, label, value)| match parsable {
        true => format!("{key}:{value}"),
        false => format!("{label:>24}: {value}"),
    });
    Ok(lines.collect::<Vec<_>>().join("\n"))
}

/// Each has its key for `--parsable`, its label and its value.
fn open_mpi_facts(prefix: &Path) -> Vec<(&'static str, &'static str, String)> {
    let path = |directory: &str| prefix.join(directory).display().to_string();
    let has = |file| match prefix.join(OPEN_MPI.include).join(file).exists() {
        true => String::from("yes"),
        false => String::from("no"),
    };
    let threads = "posix (MPI_THREAD_MULTIPLE: yes)";
    vec![
        ("package", "Package", VERSION.into()),
        ("ompi:version:full", "Open MPI", OPEN_MPI_RELEASE.into()),
        ("mpi-api:version:full", "MPI API", "5.0.0".into()),
        ("ident", "Ident string", VERSION.into()),
        ("path:prefix", "Prefix", prefix.display().to_string()),
        ("path:bindir", "Bindir", path("bin")),
        ("path:libdir", "Libdir", path("lib")),
        ("path:incdir", "Incdir", path(OPEN_MPI.include)),
        ("path:mandir", "Mandir", path("share/man")),
        ("bindings:c", "C bindings", "yes".into()),
        ("bindings:mpif.h", "Fort mpif.h", has("mpif.h")),
        ("bindings:use_mpi", "Fort use mpi", has("mpi.mod")),
        ("bindings:use_mpi_f08", "Fort use mpi_f08", has("mpi_f08.mod")),
        ("bindings:java", "Java bindings", "no".into()),
        ("compiler:c:command", "C compiler", "cc".into()),
        ("compiler:cxx:command", "C++ compiler", "c++".into()),
        ("compiler:fortran:command", "Fort compiler", "gfortran".into()),
        ("option:threads", "Thread support", threads.into()),
        (
            "mca:mpi:base:param:mpi_built_with_cuda_support:value",
            "mpi_built_with_cuda_support",
            "false".into(),
        ),
    ]
}
