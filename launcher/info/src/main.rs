//! `stride-info`: facts about this installation and this host. Each subcommand has its own file.

mod arguments;
mod plan;
mod program;
mod settings;
mod summary;
mod tune;
mod unsupported;

use std::io::{ErrorKind, Write};
use std::process::ExitCode;
use stride_launcher::Result;

struct Subcommand {
    name: &'static str,
    help: &'static str,
    /// Takes the arguments after the name, and returns what to print.
    run: fn(&[String]) -> Result<String>,
}

const SUBCOMMANDS: &[Subcommand] = &[
    Subcommand {
        name: "summary",
        help: "the installation and this host (the default)",
        run: summary::run,
    },
    Subcommand {
        name: "settings",
        help: "every setting, with its value and range",
        run: settings::run,
    },
    Subcommand {
        name: "PROGRAM",
        help: "the ABI that a program needs, and its imports that Stride lacks",
        run: program::run,
    },
    Subcommand {
        name: "plan",
        help: "which algorithm a collective runs on a cluster, and its tree",
        run: plan::run,
    },
    Subcommand {
        name: "tune",
        help: "time the collective algorithms on your hosts",
        run: tune::run,
    },
    Subcommand {
        name: "--unsupported",
        help: "the functions that each library exports only to raise an error",
        run: unsupported::run,
    },
    Subcommand { name: "--help", help: "this list", run: help },
];

fn help(_: &[String]) -> Result<String> {
    let lines = SUBCOMMANDS.iter().map(|it| format!("  {:<16}{}\n", it.name, it.help));
    Ok(format!("Usage: stride-info [COMMAND]\n\n{}", lines.collect::<String>()))
}

fn no_arguments(arguments: &[String]) -> Result<()> {
    arguments.first().map_or(Ok(()), |extra| Err(format!("{extra:?} is not expected (see --help)")))
}

fn dispatch(words: &[String]) -> Result<String> {
    let Some((name, arguments)) = words.split_first() else { return summary::run(&[]) };
    let name = match name.as_str() {
        "-h" => "--help",
        "--version" => "summary",
        name => name,
    };
    match SUBCOMMANDS.iter().find(|subcommand| subcommand.name == name) {
        Some(subcommand) => (subcommand.run)(arguments),
        None if std::path::Path::new(name).is_file() => program::run(words),
        None => Err(format!("{name:?} is not a file or a command\n{}", help(&[])?.trim_end())),
    }
}

fn main() -> ExitCode {
    let words = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
    let printed = dispatch(&words.collect::<Vec<_>>()).and_then(|text| {
        match std::io::stdout().write_all(text.as_bytes()) {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.to_string()),
            _ => Ok(()),
        }
    });
    printed.map_or_else(
        |message| {
            eprintln!("stride-info: {message}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
