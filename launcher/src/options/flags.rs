//! The table of mpirun's flags. Any number of dashes may stand before each name.

use super::parser::{Parser, seconds, time_limit};
use super::peers::{self, no_effect};
use super::{Action, OnDeadlock, OnFailure, Readers, Tag, output};
use crate::Result;
use crate::hosts::entry::parse_list;
use crate::placement::policy::Mapping;
use crate::sys::network::Interfaces;
use crate::text::{self, MAX_CPUS, MAX_RANKS};
use crate::topology::Level;
use std::ffi::OsString;

pub struct Flag {
    pub(super) names: &'static str,
    /// Whether only Hydra has it, so that it selects Hydra's dialect.
    pub is_hydras: bool,
    pub apply: fn(&mut Parser) -> Result<()>,
}

impl Flag {
    pub fn names(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.names.split(' ')
    }
}

pub fn all() -> impl Iterator<Item = &'static Flag> {
    FLAGS.iter().chain(peers::FLAGS)
}

pub fn find(name: &str) -> Option<&'static Flag> {
    all().find(|flag| flag.names().any(|it| it == name))
}

pub const HYDRA: bool = true;
pub const ANY: bool = false;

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
pub(super) use flags;

static FLAGS: &[Flag] = flags! { p;
    ANY "np n c" => p.program.count = rank_count(&p.text()?)?;
    ANY "N npernode" => p.policy().per_host = p.count()?;
    ANY "pernode" => p.policy().per_host = Some(1);
    ANY "npersocket" => p.policy().mapping = p.count()?.map(|n| Mapping::PerObject(Level::Package, n));
    HYDRA "ppn perhost grr" => p.policy().per_turn = p.count()?;
    HYDRA "rr" => p.policy().per_turn = Some(1);
    ANY "host H" => { let list = parse_list(&p.text()?)?; p.program.hosts.extend(list) };
    HYDRA "hosts hostlist" => { let list = parse_list(&p.text()?)?; p.options.hosts.extend(list) };
    ANY "hostfile machinefile" => *p.host_file() = p.path()?;
    HYDRA "f machine" => *p.host_file() = p.path()?;
    ANY "default-hostfile" => p.options.default_host_file = p.path()?;
    ANY "rankfile rf" => { let file = p.value()?; set_rankfile(p, file.into())? };
    ANY "app" => p.app_file = p.path()?;
    HYDRA "configfile" => p.app_file = p.path()?;
    ANY "nolocal" => p.options.no_local = true;
    ANY "oversubscribe" => p.policy().within_slots = false;
    ANY "nooversubscribe" => p.policy().within_slots = true;
    HYDRA "usize" => p.options.universe_size = universe_size(&p.text()?)?;

    ANY "map-by mapby" => { let value = p.text()?; map_by(p, &value)? };
    ANY "rank-by rankby" => { let value = p.text()?; p.policy().rank_by(&value)? };
    ANY "bind-to bindto" => { let value = p.text()?; p.policy().bind_to(&value)? };
    ANY "cpu-bind" => cpu_bind(p)?;
    ANY "byslot" => map_by(p, "slot")?;
    ANY "bynode" => map_by(p, "node")?;
    ANY "bycore" => map_by(p, "core")?;
    ANY "bysocket" => map_by(p, "socket")?;
    ANY "cpus-per-proc cpus-per-rank" => p.policy().cpus_per_rank = Some(text::number(&p.text()?, 1..=MAX_CPUS)?);
    ANY "cpu-set cpu-list" => p.policy().cpu_set = Some(text::sequence(&p.text()?, MAX_CPUS - 1)?);
    ANY "use-hwthread-cpus" => p.policy().threads_are_cpus = true;
    ANY "report-bindings" => p.options.report_bindings = true;
    ANY "display-map display-allocation" => p.options.print_rank_map = true;
    HYDRA "print-rank-map" => p.options.print_rank_map = true;
    ANY "display" => display(p)?;
    ANY "dry-run do-not-launch" => p.options.action = Action::DryRun;

    ANY "x" => export(p)?;
    HYDRA "genv" => { let pair = p.assignment()?; p.options.exports.push(pair) };
    HYDRA "env" => { let pair = p.assignment()?; p.program.exports.push(pair) };
    HYDRA "genvall" => p.options.export_all = Some(true);
    HYDRA "envall" => p.program.export_all = Some(true);
    HYDRA "genvnone" => p.options.export_all = Some(false);
    HYDRA "envnone" => p.program.export_all = Some(false);
    HYDRA "genvlist" => { let pairs = export_list(p)?; p.options.exports.extend(pairs); p.act_as("genvnone")? };
    HYDRA "envlist" => { let pairs = export_list(p)?; p.program.exports.extend(pairs); p.act_as("envnone")? };
    ANY "mca gmca omca gomca prtemca pmixmca gpmixmca" => set_mca(p)?;
    ANY "no-swap" => p.options.no_swap = true;
    ANY "wdir wd" => p.program.directory = Some(p.value()?);
    HYDRA "gwdir" => p.options.directory = Some(p.value()?);
    ANY "path" => p.program.path = Some(p.value()?);

    ANY "tag-output" => p.options.output.tag = Some(Tag::OpenMpi);
    HYDRA "l prepend-rank" => p.options.output.tag = Some(Tag::Hydra);
    ANY "output-filename" => output::directory(p)?;
    ANY "output" => output::modes(p)?;
    ANY "merge-stderr-to-stdout" => p.options.output.merge_stderr = true;
    ANY "profile" => profile(p)?;
    ANY "stdin" => p.options.readers = Some(readers(&p.text()?)?);
    ANY "check" => p.options.check();
    ANY "check-continue" => p.options.check_and_continue();
    ANY "check-suppressions" => { let path = p.value()?; p.options.check().read_suppressions(path.as_ref())? };
    ANY "where" => p.options.action = Action::Where(text::number(&p.text()?, 1..=i32::MAX as usize)? as u32);
    ANY "gdb" => p.options.debugging.uses_gdb = true;
    ANY "xterm" => { let ranks = p.text()?; p.options.debugging.use_xterm(&ranks)? };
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
    ANY "allow-run-as-root hetero-nodes enable-x disable-x v verbose q quiet report-state-on-timeout get-stack-traces" => ignore(p, 0)?;
    HYDRA "localhost rmk demux" => ignore(p, 1)?;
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

pub fn host_timeout(text: &str) -> Result<std::time::Duration> {
    let timeout = seconds(text)?;
    if timeout.as_secs() == 0 {
        bail!("it must be at least 1 second");
    }
    Ok(timeout)
}

pub fn map_by(parser: &mut Parser, value: &str) -> Result<()> {
    let file = parser.policy().map_by(value)?;
    parser.options.no_local |= parser.policy().avoids_this_host;
    match (file, parser.policy().mapping) {
        (Some(file), Some(Mapping::Sequential)) => *parser.host_file() = Some(file.into()),
        (Some(file), _) => set_rankfile(parser, file.into())?,
        (None, _) => {}
    }
    Ok(())
}

fn set_rankfile(parser: &mut Parser, file: std::path::PathBuf) -> Result<()> {
    let is_late = !parser.options.programs.is_empty();
    if parser.options.rankfile.replace(file.clone()).is_some_and(|first| is_late && first != file) {
        bail!("a job has one rankfile, which places the ranks of all its programs");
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

pub fn readers(text: &str) -> Result<Readers> {
    match text {
        "none" => Ok(Readers::Ranks(Vec::new())),
        "all" => Ok(Readers::All),
        _ => {
            let mut ranks = text::sequence(text, MAX_RANKS - 1)?;
            ranks.sort();
            Ok(Readers::Ranks(ranks))
        }
    }
}

/// Open MPI 5's `--display bind,map`.
fn display(parser: &mut Parser) -> Result<()> {
    for word in parser.text()?.to_ascii_lowercase().split(',') {
        match word {
            "bind" | "bindings" => parser.options.report_bindings = true,
            "map" | "map-devel" | "allocation" => parser.options.print_rank_map = true,
            _ if word.starts_with("topo") || word.starts_with("cpus") => no_effect(parser, 0)?,
            _ => bail!("{word:?} is not one of bind, map and allocation"),
        }
    }
    Ok(())
}

/// For a flag that asks for what happens anyway, or for what has no meaning here.
pub fn ignore(parser: &mut Parser, values: usize) -> Result<()> {
    (0..values).try_for_each(|_| parser.value().map(drop))
}

/// Hydra's `-profile` takes no value.
fn profile(parser: &mut Parser) -> Result<()> {
    if parser.next_starts_with(|c| c == '-') {
        return no_effect(parser, 0);
    }
    parser.options.profile = parser.path()?;
    Ok(())
}

/// Cray's and Intel's `--cpu-bind` also take a number of CPUs, or leave that to `--depth`.
fn cpu_bind(parser: &mut Parser) -> Result<()> {
    match parser.peek() {
        Some("depth") => ignore(parser, 1),
        _ if parser.next_starts_with(|c| c.is_ascii_digit()) => parser.act_as("depth"),
        _ => parser.act_as("bind-to"),
    }
}
