//! The rest of the flags of Open MPI 4 and 5, Hydra and Intel MPI. Each works, or is accepted
//! because it changes nothing here, or is refused with the reason.

use super::flags::{ANY, Flag, HYDRA, flags, host_timeout, ignore, map_by, readers};
use super::parser::{Parser, time_limit};
use super::{Action, OnFailure, Tag, output, pinning};
use crate::Result;
use crate::hosts::scheduler;
use crate::placement::policy::HostOrder;
use crate::text::{self, MAX_CPUS, MAX_HOSTS, MAX_RANKS};
use crate::wire::{MemoryPolicy, Stream, Variable};

const NO_DVM: &str = "mpirun runs one job and ends, so there is no persistent virtual machine";
const NO_RESTART: &str = "ranks are never restarted";
const NO_DEBUGGER: &str =
    "parallel debuggers start mpirun themselves, or attach to it; -gdb runs the ranks under gdb";
const NO_XML: &str = "there is no XML output; --tag-output and --output-filename tell ranks apart";
const NO_COPYING: &str = "mpirun copies no files; put them on a file system that the hosts share";

#[expect(unused_variables, reason = "a refusal needs no parser")]
pub static FLAGS: &[Flag] = flags! { p;
    ANY "ppr" => { let value = p.text()?; map_by(p, &format!("ppr:{value}"))? };
    ANY "depth" => p.policy().cpus_per_rank = Some(text::number(&p.text()?, 1..=MAX_CPUS)?);
    ANY "d" => if p.next_starts_with(|c| c.is_ascii_digit()) { p.act_as("depth")? } else { no_effect(p, 0)? };
    HYDRA "binding" => { let value = p.text()?; pinning::binding_flag(p.policy(), &value)? };
    HYDRA "membind" => p.options.setup.memory = memory_policy(&p.text()?)?;
    HYDRA "gpus-per-proc" => p.options.setup.gpus_per_rank = gpus(&p.text()?)?;
    HYDRA "rankmap" => p.options.rank_map = rank_map(&p.text()?)?;
    HYDRA "order-nodes" => p.options.policy.host_order = Some(host_order(&p.text()?)?);
    HYDRA "hosts-group" => { let list = scheduler::slurm(&p.text()?, None)?; p.options.hosts.extend(list) };
    HYDRA "skip-launch-node" => p.options.no_local = true;
    ANY "display-devel-map display-diffable-map display-devel-allocation" => p.options.print_rank_map = true;

    ANY "set-env" => p.act_as("x")?;
    ANY "unset-env" => { let name = p.value()?; p.edits().push(Variable::Unset(name)) };
    ANY "prepend-env" => { let (name, value) = list_item(p)?; p.edits().push(Variable::Prepend(name, value)) };
    ANY "append-env" => { let (name, value) = list_item(p)?; p.edits().push(Variable::Append(name, value)) };
    HYDRA "genvexcl" => { let edits = exclusions(&p.text()?); p.options.edits.extend(edits) };
    HYDRA "envexcl" => { let edits = exclusions(&p.text()?); p.program.edits.extend(edits) };
    ANY "fwd-environment" => p.options.export_all = Some(true);
    ANY "tune am amca" => { let files = p.text()?; p.parameter_files.extend(files.split(',').map(Into::into)) };
    HYDRA "gpath" => p.options.path = Some(p.value()?);
    HYDRA "gumask" => p.options.umask = Some(umask(&p.text()?)?);
    HYDRA "umask" => p.program.umask = Some(umask(&p.text()?)?);
    ANY "exec-agent" => p.options.exec_agent = text::words(&p.text()?)?;
    HYDRA "check_mpi check-mpi" => p.act_as("check")?;

    // Intel's takes the ranks that read input, and Open MPI's is short for --preload-binary.
    ANY "s" => match p.peek().and_then(|word| readers(word).ok()) {
        Some(_) => p.act_as("stdin")?,
        None => refuse(NO_COPYING)?,
    };
    HYDRA "prepend-pattern" => p.options.output.tag = Some(Tag::Pattern(output::line_pattern(p.text()?)?));
    HYDRA "outfile-pattern outfile" => output::redirect(p, Stream::Stdout)?;
    HYDRA "errfile-pattern errfile" => output::redirect(p, Stream::Stderr)?;
    ANY "timestamp-output prepend-timestamp" => p.options.output.has_timestamps = true;
    ANY "output-directory" => p.act_as("output-filename")?;
    ANY "report-pid" => p.options.report_pid = p.path()?;

    ANY "runtime-options rtos" => runtime_options(p)?;
    ANY "enable-recovery" => p.options.on_failure = OnFailure::Continue;
    ANY "disable-recovery" => p.options.on_failure = OnFailure::End;
    ANY "spawn-timeout" => p.options.host_timeout = Some(host_timeout(&p.text()?)?);
    ANY "forward-signals" => check_forwarded(&p.text()?)?;
    ANY "max-restarts" => only(p, &["0"], NO_RESTART)?;
    ANY "with-ft" => only(p, &["no", "false", "0"], "MPI's fault tolerance extension is not built")?;
    ANY "initial-errhandler" => only(p, &["mpi_errors_are_fatal", "fatal"], "errors before MPI_Init are always fatal")?;

    // These tune parts that Stride MPI lacks, or ask for what it does anyway.
    ANY "do-not-resolve enable-instant-on-support fwd-mpirun-port novm use-regexp no-ready-msg set-sid \
         no-app-prefix no-aggregate-help leave-session-attached" => ignore(p, 0)?;
    ANY "personality tmpdir pmix-prefix app-pmix-prefix gpu-support memory-alloc-kinds" => ignore(p, 1)?;
    HYDRA "disable-hostname-propagation enable-hostname-propagation pmi-port pmi-aggregate \
           pmi-noaggregate ordered-output noconf" => ignore(p, 0)?;
    HYDRA "topolib pmi-connect branch-count" => ignore(p, 1)?;

    // These change only what is printed.
    ANY "debug-devel debug-daemons debug-daemons-file show-progress display-topo output-proctable \
         display-comm display-comm-finalize parseable parsable print-all-exitcodes" => no_effect(p, 0)?;
    ANY "stream-buffering" => no_effect(p, 1)?;
    HYDRA "silent-abort prot exitinfo" => no_effect(p, 0)?;

    ANY "dvm hnp system-server keepalive daemonize singleton report-uri report-events add-host \
         add-hostfile test-suicide" => refuse(NO_DVM)?;
    ANY "continuous" => refuse(NO_RESTART)?;
    ANY "debug debugger tv tva stop-on-exec stop-in-init stop-in-app" => refuse(NO_DEBUGGER)?;
    ANY "xml xml-file" => refuse(NO_XML)?;
    ANY "preload-binary preload-files" => refuse(NO_COPYING)?;
    ANY "ompi-server nameserver" => refuse("there is no name server; pass the port's name to the other job in a file")?;
    ANY "launch-agent hybrid-hosts" => refuse("other hosts run mpirun itself; say where it is with --prefix")?;
    ANY "cartofile cf" => refuse("the topology comes from hwloc; HWLOC_XMLFILE names a file for it")?;
    ANY "max-vm-size" => refuse("every listed host is used; choose hosts with -H")?;
    ANY "set-cwd-to-session-dir" => refuse("a job has no session directory; use -wdir")?;
    ANY "index-argv-by-rank" => refuse("arguments reach ranks unchanged; a rank finds its number in PMI_RANK")?;
    ANY "pset" => refuse("the only process sets are mpi://WORLD and mpi://SELF")?;
    ANY "soft arch file" => refuse("this hint of the MPI standard is not built; give -n and -host")?;
    ANY "aps mps trace trace-pt2pt trace-collectives trace-imbalance" => refuse("it needs Intel's tools; --profile shows where the time goes")?;
    ANY "gtool gtoolfile" => refuse("give those ranks a program of their own, as in -n 1 TOOL PROGRAM : -n 3 PROGRAM")?;
    ANY "ilp64" => refuse("Fortran's default integers must have 32 bits")?;
};

fn refuse(reason: &str) -> Result<()> {
    bail!("not supported: {reason}")
}

/// For a flag of which only the default value can be obeyed.
fn only(parser: &mut Parser, values: &[&str], reason: &str) -> Result<()> {
    if values.contains(&parser.text()?.to_ascii_lowercase().as_str()) {
        Ok(())
    } else {
        refuse(reason)
    }
}

pub fn no_effect(parser: &mut Parser, values: usize) -> Result<()> {
    parser.options.warnings.push(format!("{} has no effect in Stride MPI", parser.flag));
    ignore(parser, values)
}

/// Open MPI 5's `NAME[=VALUE],...`, most of which are other spellings of flags.
fn runtime_options(parser: &mut Parser) -> Result<()> {
    for item in parser.text()?.split(',') {
        let (name, value) = item.split_once('=').unwrap_or((item, "true"));
        let (name, is_on) = (name.to_ascii_lowercase(), text::switch(value));
        match name.as_str() {
            "error-nonzero-status" => parser.options.ignores_statuses = !is_on?,
            "donotlaunch" | "do-not-launch" => parser.options.action = Action::DryRun,
            "timeout" => parser.options.timeout = time_limit(&clock_seconds(value)?)?,
            "spawn-timeout" => {
                parser.options.host_timeout = Some(host_timeout(&clock_seconds(value)?)?)
            }
            "exec-agent" => parser.options.exec_agent = text::words(value)?,
            "fwd-environment" => parser.options.export_all = Some(is_on?),
            "max-restarts" if value == "0" => {}
            "default-exec-agent" | "aggregate-help-messages" | "notifyerrors" => {}
            "recoverable"
            | "autorestart"
            | "continuous"
            | "show-progress"
            | "output-proctable"
            | "stop-on-exec"
            | "stop-in-init"
            | "stop-in-app"
            | "report-state-on-timeout"
            | "get-stack-traces"
            | "report-child-jobs-separately"
            | "max-restarts" => match name.as_str() {
                _ if is_on == Ok(false) => {}
                "recoverable" => parser.act_as("enable-recovery")?,
                "autorestart" | "max-restarts" => refuse(NO_RESTART)?,
                flag => parser.act_as(flag)?,
            },
            _ => bail!("{item:?} is not a run-time option"),
        }
    }
    Ok(())
}

/// `[[[DAYS:]HOURS:]MINUTES:]SECONDS`, as seconds.
fn clock_seconds(text: &str) -> Result<String> {
    let mut units = [1, 60, 3600, 86400].into_iter();
    let parts = text.rsplit(':').map(|part| {
        let unit = units.next().ok_or_else(|| format!("{text:?} has more than four parts"))?;
        Ok(unit * text::number(part, 0..=i32::MAX as usize)?)
    });
    parts.sum::<Result<usize>>().map(|seconds| seconds.to_string())
}

fn check_forwarded(list: &str) -> Result<()> {
    const NAMES: [(&str, i32); 8] = [
        ("USR1", libc::SIGUSR1),
        ("USR2", libc::SIGUSR2),
        ("ABRT", libc::SIGABRT),
        ("ALRM", libc::SIGALRM),
        ("XCPU", libc::SIGXCPU),
        ("URG", libc::SIGURG),
        ("TSTP", libc::SIGTSTP),
        ("CONT", libc::SIGCONT),
    ];
    for word in list.to_ascii_uppercase().split(',') {
        let word = word.strip_prefix("SIG").unwrap_or(word);
        if !NAMES.iter().any(|(name, number)| *name == word || word.parse() == Ok(*number)) {
            let names = NAMES.map(|(name, _)| name).join(", ");
            refuse(&format!("the forwarded signals are always {names}"))?;
        }
    }
    Ok(())
}

/// `NAME[:] VALUE`, where the brackets hold the list's separator.
fn list_item(parser: &mut Parser) -> Result<(std::ffi::OsString, std::ffi::OsString)> {
    let word = parser.text()?;
    let name = word.strip_suffix("[:]").unwrap_or(&word);
    if name.is_empty() || name.contains(['[', '=']) {
        bail!("{word:?} must read like PATH[:]; only lists with colons can be extended");
    }
    Ok((name.into(), parser.value()?))
}

fn exclusions(names: &str) -> Vec<Variable> {
    names.split(',').map(|name| Variable::Unset(name.into())).collect()
}

fn umask(text: &str) -> Result<u32> {
    let mask = u32::from_str_radix(text, 8).ok().filter(|&mask| mask <= 0o777);
    mask.ok_or_else(|| format!("{text:?} is not an octal number up to 777"))
}

fn gpus(text: &str) -> Result<Option<usize>> {
    (!text.eq_ignore_ascii_case("auto")).then(|| text::number(text, 0..=MAX_CPUS)).transpose()
}

fn host_order(text: &str) -> Result<HostOrder> {
    match text.to_ascii_lowercase().as_str() {
        "ascending" => Ok(HostOrder::Ascending),
        "descending" => Ok(HostOrder::Descending),
        _ => bail!("it must be ascending or descending"),
    }
}

pub fn memory_policy(text: &str) -> Result<Option<MemoryPolicy>> {
    let (mode, nodes) = text.split_once(':').unwrap_or((text, ""));
    let policy =
        |interleaves| Ok(Some(MemoryPolicy { interleaves, nodes: text::cpu_list(nodes)? }));
    match mode.to_ascii_lowercase().as_str() {
        "none" | "firsttouch" => Ok(None),
        "bind" => policy(false),
        "interleave" => policy(true),
        _ => bail!("Linux has only firsttouch, bind:NODES and interleave:NODES"),
    }
}

/// Hydra's host numbers, one for each rank. `(FIRST,HOSTS,EACH)` stands for a run of them.
fn rank_map(text: &str) -> Result<Vec<usize>> {
    let text = text.replace(' ', "");
    let mut rest =
        text.strip_prefix("(vector,").and_then(|it| it.strip_suffix(')')).unwrap_or(&text);
    let mut hosts = Vec::new();
    while !rest.is_empty() || hosts.is_empty() {
        let (item, after) = match rest.strip_prefix('(') {
            Some(block) => block.split_once(')').ok_or("a '(' is not closed")?,
            None => rest.split_once(',').unwrap_or((rest, "")),
        };
        let (first, count, each) = match item.split(',').collect::<Vec<_>>()[..] {
            [host] => (host, "1", "1"),
            [first, count, each] => (first, count, each),
            _ => bail!("({item}) must read like (FIRST,HOSTS,EACH)"),
        };
        let (first, count, each) =
            (text::number(first, 0..=MAX_HOSTS)?, text::count(count)?, text::count(each)?);
        if hosts.len() + count * each > MAX_RANKS {
            bail!("a job may have at most {MAX_RANKS} ranks");
        }
        hosts.extend((first..first + count).flat_map(|host| std::iter::repeat_n(host, each)));
        rest = after.strip_prefix(',').unwrap_or(after);
    }
    Ok(hosts)
}
