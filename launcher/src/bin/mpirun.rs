//! `mpirun`, which is also its own agent on every host.

use std::process::ExitCode;
use stride_launcher::{agent, front};

fn main() -> ExitCode {
    let words: Vec<_> = std::env::args_os().collect();
    let result = match &words[..] {
        [_, flag] if flag == agent::FLAG => agent::run(None),
        [_, flag, parent] if flag == agent::FLAG => agent::run(Some(&parent.to_string_lossy())),
        _ => front::run(&words),
    };
    ExitCode::from(result.unwrap_or_else(|message| {
        eprintln!("mpirun: {message}");
        1
    }))
}
