//! The table of mpirun's flags. Any number of dashes may stand before each name.

use super::parser::{Parser, seconds, time_limit};
use super::{Action, OnDeadlock, OnFailure, Readers, Tag};
use crate::Result;
use crate::hosts::entry::parse_list;
use crate::placement::policy::Mapping;
use crate::sys::network::Interfaces;
use crate::text::{self, MAX_CPUS, MAX_RANKS};
use crate::topology::Level;
use std::ffi::OsString;

pub struct Flag {
    names: &'static str,
    /// Whether only Hydra has it, so that it selects Hydra's dialect.
    pub is_hydras: bool,
    pub apply: fn(&mut Parser) -> Result<()>,
}

impl Flag {
    pub fn names(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.names.split(' ')
    }
}

pub fn find(name: &str) -> Option<&'static Flag> {
    FLAGS.iter().find(|flag| flag.names().any(|it| it == name))
}

const HYDRA: bool = true;
const ANY: bool = false;

macro_rules! flags {
    ($parser:ident; $($dialect:ident $names:literal => $action:expr;)*) => {
        &[$(Flag {
            names: $names,
            is_hydras: $dialect,
            apply: |$parser| {
                $action;
                Ok(())
            },
        }),*]
    };
}

pub static FLAGS: &[Flag] = flags! { p;
    ANY "np n c" => p.program.count = rank_count(&p.text()?)?;
    ANY "N npernode" => p.options.policy.per_host = p.count()?;
    ANY "pernode" => p.options.policy.per_host = Some(1);
    ANY "npersocket" => p.options.policy.mapping = p.count()?.map(|n| Mapping::PerObject(Level::Package, n));
    HYDRA "ppn perhost grr" => p.options.policy.per_turn = p.count()?;
    HYDRA "rr" => p.options.policy.per_turn = Some(1);
    ANY "host H" => { let list = parse_list(&p.text()?)?; p.program.hosts.extend(list) };
    HYDRA "hosts hostlist" => { let list = parse_list(&p.text()?)?; p.options.hosts.extend(list) };
    ANY "hostfile machinefile" => p.options.host_file = p.path()?;
    HYDRA "f machine" => p.options.host_file = p.path()?;
    ANY "default-hostfile" => p.options.default_host_file = p.path()?;
    ANY "rankfile rf" => p.options.rankfile = p.path()?;
    ANY "app" => p.app_file = p.path()?;
    HYDRA "configfile" => p.app_file = p.path()?;
    ANY "nolocal" => p.options.no_local = true;
    ANY "oversubscribe" => p.options.policy.within_slots = false;
    ANY "nooversubscribe" => p.options.policy.within_slots = true;
    HYDRA "usize" => p.options.universe_size = universe_size(&p.text()?)?;

    ANY "map-by" => { let value = p.text()?; map_by(p, &value)? };
    ANY "rank-by" => { let value = p.text()?; p.options.policy.rank_by(&value)? };
    ANY "bind-to cpu-bind" => { let value = p.text()?; p.options.policy.bind_to(&value)? };
    ANY "byslot" => map_by(p, "slot")?;
    ANY "bynode" => map_by(p, "node")?;
    ANY "bycore" => map_by(p, "core")?;
    ANY "bysocket" => map_by(p, "socket")?;
    ANY "cpus-per-proc cpus-per-rank" => p.options.policy.cpus_per_rank = Some(text::number(&p.text()?, 1..=MAX_CPUS)?);
    ANY "cpu-set cpu-list" => p.options.policy.cpu_set = Some(text::cpu_list(&p.text()?)?);
    ANY "use-hwthread-cpus" => p.options.policy.threads_are_cpus = true;
    ANY "report-bindings" => p.options.report_bindings = true;
    ANY "display-map display-allocation" => p.options.print_rank_map = true;
    HYDRA "print-rank-map" => p.options.print_rank_map = true;
    ANY "display" => display(p)?;
    ANY "dry-run do-not-launch" => p.options.action = Action::DryRun;

    ANY "x" => export(p)?;
    HYDRA "genv" => { let pair = p.assignment()?; p.options.exports.push(pair) };
    HYDRA "env" => { let pair = p.assignment()?; p.program.exports.push(pair) };
    HYDRA "genvall envall" => p.options.export_all = Some(true);
    HYDRA "genvnone envnone" => p.options.export_all = Some(false);
    HYDRA "genvlist" => { let pairs = export_list(p)?; p.options.exports.extend(pairs) };
    HYDRA "envlist" => { let pairs = export_list(p)?; p.program.exports.extend(pairs) };
    ANY "mca gmca omca prtemca pmixmca gpmixmca" => set_mca(p)?;
    ANY "no-swap" => p.options.no_swap = true;
    ANY "wdir wd" => p.program.directory = Some(p.value()?);
    HYDRA "gwdir" => p.options.directory = Some(p.value()?);
    ANY "path" => p.program.path = Some(p.value()?);

    ANY "tag-output" => p.options.output.tag = Some(Tag::OpenMpi);
    HYDRA "l prepend-rank" => p.options.output.tag = Some(Tag::Hydra);
    ANY "output-filename" => output_directory(p)?;
    ANY "output" => output_modes(p)?;
    ANY "merge-stderr-to-stdout" => p.options.output.merge_stderr = true;
    ANY "profile" => p.options.profile = p.path()?;
    ANY "stdin" => p.options.readers = Some(readers(&p.text()?)?);
    ANY "check" => p.options.exports.push(("STRIDE_CHECK".into(), "1".into()));
    ANY "on-deadlock" => p.options.on_deadlock = on_deadlock(&p.text()?)?;
    HYDRA "disable-auto-cleanup" => p.options.on_failure = OnFailure::Continue;
    ANY "report-child-jobs-separately" => p.options.spawned_jobs_are_separate = true;
    ANY "timeout" => p.options.timeout = time_limit(&p.text()?)?;

    ANY "prefix" => p.options.login.prefix = p.path()?;
    ANY "noprefix" => p.options.login.implies_prefix = false;
    HYDRA "launcher bootstrap" => { let name = p.text()?; super::launcher::choose(p, &name) };
    HYDRA "launcher-exec bootstrap-exec" => p.options.login.program = Some(p.text()?);
    HYDRA "iface" => p.options.interfaces = Some(Interfaces { patterns: p.text()?, exclude: false });
    ANY "host-timeout" => p.options.host_timeout = Some(host_timeout(&p.text()?)?);
    ANY "singleton-fd" => p.options.singleton = Some(text::number(&p.text()?, 3..=i32::MAX as usize)? as i32);

    ANY "help h" => p.options.action = Action::Help;
    ANY "version V info" => p.options.action = Action::Version;
    ANY "allow-run-as-root hetero-nodes enable-x disable-x v verbose q quiet report-state-on-timeout" => ignore(p, 0)?;
    HYDRA "localhost rmk demux" => ignore(p, 1)?;
    ANY "timestamp-output print-all-exitcodes get-stack-traces" => warn_of_no_effect(p);
    ANY "depth" => foreign(p, "Cray PALS", "--map-by slot:PE=N")?;
    ANY "binding" => foreign(p, "Intel MPI", "--bind-to")?;
    ANY "tune am" => foreign(p, "Open MPI", "-x and --mca")?;
};

/// Hydra reads a count of 0 or less as none.
fn rank_count(text: &str) -> Result<Option<usize>> {
    if text.parse::<i64>().is_ok_and(|count| count <= 0) {
        return Ok(None);
    }
    text::count(text).map(Some)
}

fn universe_size(text: &str) -> Result<Option<usize>> {
    let is_word = ["system", "infinite"].iter().any(|word| text.eq_ignore_ascii_case(word));
    (!is_word).then(|| text::count(text)).transpose()
}

fn host_timeout(text: &str) -> Result<std::time::Duration> {
    let timeout = seconds(text)?;
    if timeout.as_secs() == 0 {
        bail!("it must be at least 1 second");
    }
    Ok(timeout)
}

pub fn map_by(parser: &mut Parser, value: &str) -> Result<()> {
    if let Some(file) = parser.options.policy.map_by(value)? {
        parser.options.rankfile = Some(file.into());
    }
    Ok(())
}

/// Before the first program `-x` is for all of them, and later for its own.
fn export(parser: &mut Parser) -> Result<()> {
    let word = parser.value()?;
    let pairs = parser.export(&word)?;
    let Parser { options, program, .. } = parser;
    if options.programs.is_empty() { &mut options.exports } else { &mut program.exports }
        .extend(pairs);
    Ok(())
}

fn export_list(parser: &mut Parser) -> Result<Vec<(OsString, OsString)>> {
    parser.options.export_all = Some(false);
    let names = parser.text()?;
    let pairs = names.split(',').map(|name| parser.export(name.as_ref()));
    Ok(pairs.collect::<Result<Vec<_>>>()?.concat())
}

fn set_mca(parser: &mut Parser) -> Result<()> {
    let (key, value) = (parser.text()?, parser.text()?);
    if key.is_empty() || key.contains('=') {
        bail!("it takes two words, a key and a value, and {key:?} is not a key");
    }
    match parser.mca.insert(key.clone(), value.clone()) {
        Some(old) if old != value => bail!("{key} is given twice, as {old:?} and as {value:?}"),
        _ => Ok(()),
    }
}

fn on_deadlock(text: &str) -> Result<OnDeadlock> {
    match text {
        "end" => Ok(OnDeadlock::End),
        "report" => Ok(OnDeadlock::Report),
        "off" => Ok(OnDeadlock::Off),
        _ => bail!("it must be end, report or off"),
    }
}

fn readers(text: &str) -> Result<Readers> {
    match text {
        "none" => Ok(Readers::Nobody),
        "all" => Ok(Readers::All),
        _ => text::number(text, 0..=MAX_RANKS - 1).map(Readers::Rank),
    }
}

/// `DIRECTORY[:nocopy,nojobid]`
fn output_directory(parser: &mut Parser) -> Result<()> {
    let value = parser.value()?;
    let is_modifiers = |text: &str| text.split(',').all(|it| ["nocopy", "nojobid"].contains(&it));
    let split = value.to_str().and_then(|text| text.rsplit_once(':'));
    let split = split.filter(|(_, modifiers)| is_modifiers(modifiers));
    let output = &mut parser.options.output;
    output.directory = Some(split.map_or((&value).into(), |(directory, _)| directory.into()));
    output.files_only = split.is_some_and(|(_, modifiers)| modifiers.contains("nocopy"));
    output.without_job_directory = split.is_some_and(|(_, it)| it.contains("nojobid"));
    Ok(())
}

/// Open MPI 5's `--output tag,dir=D:nocopy`.
fn output_modes(parser: &mut Parser) -> Result<()> {
    let value = parser.text()?;
    let output = &mut parser.options.output;
    for word in value.split([',', ':']) {
        let (key, directory) = word.split_once('=').unwrap_or((word, ""));
        match key.to_ascii_lowercase().as_str() {
            "tag" => output.tag = Some(Tag::OpenMpi),
            "merge" | "merge-stderr-to-stdout" => output.merge_stderr = true,
            "dir" | "directory" if !directory.is_empty() => {
                output.directory = Some(directory.into())
            }
            "nocopy" => output.files_only = true,
            _ => bail!("{word:?} is not one of tag, merge, dir=DIRECTORY and nocopy"),
        }
    }
    Ok(())
}

/// Open MPI 5's `--display bind,map`.
fn display(parser: &mut Parser) -> Result<()> {
    for word in parser.text()?.to_ascii_lowercase().split(',') {
        match word {
            "bind" | "bindings" => parser.options.report_bindings = true,
            "map" | "allocation" => parser.options.print_rank_map = true,
            _ => bail!("{word:?} is not one of bind, map and allocation"),
        }
    }
    Ok(())
}

/// For a flag that asks for what happens anyway, or for what has no meaning here.
fn ignore(parser: &mut Parser, values: usize) -> Result<()> {
    (0..values).try_for_each(|_| parser.value().map(drop))
}

fn warn_of_no_effect(parser: &mut Parser) {
    parser.options.warnings.push(format!("{} has no effect in Stride MPI", parser.flag));
}

fn foreign(parser: &mut Parser, vendor: &str, instead: &str) -> Result<()> {
    ignore(parser, 1)?;
    bail!("the option is specific to {vendor}; use {instead}")
}
