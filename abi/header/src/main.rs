//! Writes `include/stride/generated` and `abi/fortran/generated` from `abi/ffi`, or with `--check`
//! fails if they are stale.

mod constants;
#[path = "../../macros/src/definition.rs"]
#[allow(dead_code, reason = "only the macro needs bodies and most options")]
mod definition;
mod fortran;
mod prototypes;
mod source;

use std::path::Path;
use std::process::ExitCode;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const NOTICE: &str = "Generated from abi/ffi by `make header`. Do not edit.";

fn main() -> ExitCode {
    let check = std::env::args().nth(1).is_some_and(|argument| argument == "--check");
    match run(check) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("stride-header: {error}");
            ExitCode::FAILURE
        }
    }
}

/// Runs in the root of the repository.
fn run(check: bool) -> Result<()> {
    let source = source::Source::read(Path::new("abi/ffi"))?;
    let files = constants::ABIS
        .iter()
        .enumerate()
        .map(|(column, abi)| (*abi, constants::text(&source, column)));
    let headers = files.chain([("prototypes", prototypes::text(&source)?)]).map(|(name, text)| {
        (format!("include/stride/generated/{name}.h"), format!("/* {NOTICE} */\n{text}"))
    });
    for (path, text) in headers.chain(fortran::files(&source, NOTICE)?) {
        if std::fs::read_to_string(&path).is_ok_and(|old| old == text) {
            continue;
        }
        if check {
            return Err(format!("{path} is stale; `make header` rewrites it").into());
        }
        std::fs::write(&path, text).map_err(|error| format!("{path}: {error}"))?;
    }
    Ok(())
}
