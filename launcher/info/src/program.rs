//! `stride-info PROGRAM`: whether a program would run on Stride. The loader itself is asked,
//! through `ldd`, which runs none of the program's code.

use super::summary::{LIBRARIES, listed};
use super::unsupported;
use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;
use stride_launcher::{Result, installation, swap};

pub fn run(arguments: &[String]) -> Result<String> {
    let [name] = arguments else { return Err("give the path of one program".into()) };
    let (program, prefix) = (Path::new(".").join(name), installation()?);
    let trace = trace_loading(&program, &prefix)?;

    let (ours, foreign): (Vec<_>, Vec<_>) =
        swap::mpi_libraries(&trace).partition(|library| library.starts_with(&prefix));
    if ours.is_empty() && foreign.is_empty() {
        return Ok(format!("{name} links no MPI library; mpirun swaps any that it opens later\n"));
    }
    let names = || ours.iter().filter_map(|library| library.file_name()?.to_str());
    let abis: Vec<_> = LIBRARIES.iter().filter(|abi| names().any(|name| name == abi.0)).collect();
    let missing: BTreeSet<_> = undefined_symbols(&trace).filter(|name| is_of_mpi(name)).collect();
    let lists = abis.iter().map(|abi| unsupported::ask(&prefix.join("lib").join(abi.0)));
    let unsupported = lists.collect::<Result<String>>()?;
    let imports: BTreeSet<_> = bound_symbols(&trace, &prefix).collect();
    let failing = unsupported.lines().filter(|name| imports.contains(name));

    let rows = [
        ("ABI", listed(abis.iter().map(|abi| abi.1.into()))),
        ("Libraries from Stride", listed(names().map(String::from))),
        ("Libraries that we lack", listed(foreign.iter().map(|it| it.display().to_string()))),
        ("Imports that we lack", listed(missing.iter().map(|&name| name.into()))),
        ("Errors if called", listed(failing.map(String::from))),
    ];
    let report =
        rows.map(|(label, value)| format!("{:<25}{value}\n", format!("{label}:"))).concat();
    let verdict = match abis.len() {
        1 if foreign.is_empty() && missing.is_empty() => "runs on Stride",
        0 | 1 => "needs more than Stride has",
        _ => "mixes ABIs, and must be rebuilt for one",
    };
    Ok(format!("{name} {verdict}\n{report}"))
}

/// What the loader says when it loads the program as under mpirun and binds all its imports.
fn trace_loading(program: &Path, prefix: &Path) -> Result<String> {
    let mut environment = std::env::vars_os().collect();
    swap::enable(&mut environment, prefix, program);
    let mut ldd = Command::new("ldd");
    ldd.arg("-r").arg(program).envs(environment).env("LC_ALL", "C").env("LD_DEBUG", "bindings");
    let ldd = ldd.output().map_err(|error| format!("cannot run ldd: {error}"))?;
    if !ldd.status.success() {
        return Err(format!("{program:?} is not a dynamically linked program that can be read"));
    }
    Ok(String::from_utf8_lossy(&[ldd.stdout, ldd.stderr].concat()).into_owned())
}

/// From lines like ``binding file USER [0] to LIBRARY [0]: normal symbol `NAME'``, unless we are the user.
fn bound_symbols<'a>(trace: &'a str, prefix: &Path) -> impl Iterator<Item = &'a str> {
    let bindings = trace.lines().filter_map(|line| Some(line.split_once("binding file ")?.1));
    let ours = prefix.join("lib/libmpi").display().to_string();
    bindings
        .filter(move |binding| !binding.starts_with(&ours))
        .filter_map(|binding| binding.rsplit_once('`')?.1.split('\'').next())
}

fn undefined_symbols(trace: &str) -> impl Iterator<Item = &str> {
    trace
        .lines()
        .filter_map(|line| line.strip_prefix("undefined symbol: ")?.split(['\t', ',']).next())
}

fn is_of_mpi(symbol: &str) -> bool {
    let symbol = symbol.to_ascii_lowercase();
    symbol.contains("mpi") || symbol.starts_with("opal_")
}
