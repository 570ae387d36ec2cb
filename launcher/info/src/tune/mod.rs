//! `stride-info tune`: times the algorithms and degrees on the user's hosts. It starts one job,
//! whose ranks are this program again.

mod search;
mod stopwatch;

use crate::arguments::{byte_count, collective_named};
use std::process::Command;
use stride::coll::Kind;
use stride_launcher::Result;

const HELP: &str = "\
Usage: stride-info tune [OPTIONS] [MPIRUN OPTIONS]

Times every algorithm and tree degree that suits the job, and prints the best settings for mpirun.
Give it the ranks, hosts and binding that your program will have.

  --bytes N[,N...]     the sizes that matter to you; k and m work (default: 8,1k,64k)
  --only NAME[,NAME]   allreduce, bcast or barrier (default: all)
  --milliseconds N     how long to time one candidate at one size (default: 30)

Example: stride-info tune --bytes 8,4k -np 16 -N 2 --hostfile hosts --bind-to core
";

/// Marks the copies that mpirun starts.
const AS_RANK: &str = "--as-rank";
const KINDS: [Kind; 3] = [Kind::Allreduce, Kind::Bcast, Kind::Barrier];
const MOST_BYTES: i64 = 1 << 30;

struct Wishes {
    sizes: Vec<usize>,
    kinds: Vec<Kind>,
    seconds: f64,
}

pub fn run(arguments: &[String]) -> Result<String> {
    let mut wishes =
        Wishes { sizes: vec![8, 1 << 10, 64 << 10], kinds: KINDS.into(), seconds: 0.03 };
    let (mut own, mut for_mpirun, mut is_rank) = (Vec::new(), Vec::new(), false);
    let mut words = arguments.iter().map(String::as_str);
    while let Some(flag) = words.next() {
        match flag {
            "--help" | "-h" => return Ok(HELP.into()),
            AS_RANK => is_rank = true,
            "--bytes" | "--only" | "--milliseconds" => {
                let value = words.next().ok_or_else(|| format!("{flag} needs a value"))?;
                wishes.set(flag, value)?;
                own.extend([flag, value]);
            }
            _ => for_mpirun.push(flag),
        }
    }
    if is_rank {
        return search::as_rank(&wishes).map_err(|error| error.to_string());
    }
    let program = std::env::current_exe().map_err(|error| error.to_string())?;
    let mpirun = program.with_file_name("mpirun");
    // They would override each algorithm and degree that is tried.
    let overriding =
        ["ALLREDUCE", "BCAST", "BARRIER"].map(|call| format!("--unset-env=UCG_PLANC_UCX_{call}_*"));
    let status = Command::new(&mpirun)
        .args(overriding)
        .args(for_mpirun)
        .arg(&program)
        .args(["tune", AS_RANK])
        .args(own)
        .status();
    match status.map_err(|error| format!("cannot run {}: {error}", mpirun.display()))? {
        status if status.success() => Ok(String::new()),
        status => Err(format!("the timing job failed ({status})")),
    }
}

impl Wishes {
    fn set(&mut self, flag: &str, value: &str) -> Result<()> {
        let items = value.split(',');
        match flag {
            "--bytes" => {
                // The reductions add doubles.
                let size = |item| {
                    byte_count(flag, item, MOST_BYTES).map(|bytes| bytes.next_multiple_of(8))
                };
                self.sizes = items.map(size).collect::<Result<_>>()?;
            }
            "--only" => {
                self.kinds =
                    items.map(|item| collective_named(item, &KINDS)).collect::<Result<_>>()?
            }
            _ => {
                let time = value
                    .parse::<u16>()
                    .map_err(|_| format!("{flag} takes a number up to 65535, not {value:?}"))?;
                self.seconds = f64::from(time) / 1e3;
            }
        }
        Ok(())
    }
}
