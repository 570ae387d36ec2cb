//! Open MPI's MCA parameters. All are exported; those that mean something here take effect.

use super::flags::map_by;
use super::parser::{Parser, seconds};
use super::{Dialect, launcher};
use crate::Result;
use crate::sys::network::Interfaces;
use crate::text::{self, MAX_CPUS, Source, switch as is_true};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

const USERS_FILE: &str = "mca-params.conf";

type Effect = fn(&mut Parser, &str) -> Result<()>;

/// Keys, with their aliases, and what they do. A flag for the same thing wins.
const KEYS: &[(&str, Effect)] = &[
    ("plm_rsh_agent plm_ssh_agent orte_rsh_agent", |p, value| {
        p.options.login.command.get_or_insert(value.into());
        Ok(())
    }),
    ("plm_rsh_args plm_ssh_args", |p, value| {
        p.options.login.arguments = shlex::split(value).ok_or("a quotation does not end")?;
        Ok(())
    }),
    ("plm", launcher::choose_components),
    ("plm_slurm_args", |p, value| {
        p.options.login.srun_arguments = shlex::split(value).ok_or("a quotation does not end")?;
        Ok(())
    }),
    ("plm_rsh_no_tree_spawn plm_ssh_no_tree_spawn", |p, value| {
        p.options.login.is_flat = is_true(value)?;
        Ok(())
    }),
    ("oob_tcp_if_include prte_if_include", |p, value| choose_for_agents(p, value, false)),
    ("oob_tcp_if_exclude prte_if_exclude", |p, value| choose_for_agents(p, value, true)),
    ("btl_tcp_if_include", |p, value| choose_interfaces(p, value, false)),
    ("btl_tcp_if_exclude", |p, value| choose_interfaces(p, value, true)),
    ("orte_default_hostfile prte_default_hostfile", |p, value| {
        p.options.default_host_file.get_or_insert(value.into());
        Ok(())
    }),
    ("rmaps_base_mapping_policy rmaps_default_mapping_policy", |p, value| {
        if p.options.policy.mapping.is_none() { map_by(p, value) } else { Ok(()) }
    }),
    ("rmaps_base_ranking_policy rmaps_default_ranking_policy", |p, value| {
        if p.options.policy.ranking.is_none() { p.options.policy.rank_by(value) } else { Ok(()) }
    }),
    ("hwloc_base_binding_policy hwloc_default_binding_policy", |p, value| {
        if p.options.policy.binding.is_none() { p.options.policy.bind_to(value) } else { Ok(()) }
    }),
    ("rmaps_base_no_oversubscribe", |p, value| {
        p.options.policy.within_slots |= is_true(value)?;
        Ok(())
    }),
    ("rmaps_base_oversubscribe rmaps_base_inherit", |_, value| is_true(value).map(drop)),
    ("rmaps_base_no_schedule_local", |p, value| flag(p, value, "nolocal")),
    ("rmaps_base_display_map", |p, value| flag(p, value, "display-map")),
    ("hwloc_base_use_hwthreads_as_cpus", |p, value| flag(p, value, "use-hwthread-cpus")),
    ("hwloc_base_report_bindings", |p, value| flag(p, value, "report-bindings")),
    ("orte_tag_output", |p, value| flag(p, value, "tag-output")),
    ("orte_timestamp_output", |p, value| flag(p, value, "timestamp-output")),
    ("orte_enable_recovery", |p, value| flag(p, value, "enable-recovery")),
    ("hwloc_base_cpu_set hwloc_base_cpu_list hwloc_default_cpu_list", |p, value| {
        p.options.policy.cpu_set.get_or_insert(text::sequence(value, MAX_CPUS - 1)?);
        Ok(())
    }),
    ("orte_rankfile rmaps_rank_file_path", |p, value| {
        p.options.rankfile.get_or_insert(value.into());
        Ok(())
    }),
    ("orte_fork_agent", |p, value| {
        p.options.exec_agent = text::words(value)?;
        Ok(())
    }),
    ("rmaps_rank_file_physical", |p, value| {
        p.options.policy.physical_rankfile = is_true(value)?;
        Ok(())
    }),
    (
        "orte_abort_on_non_zero_status prte_abort_on_non_zero_status state_base_error_non_zero_exit",
        |p, value| {
            p.options.ignores_statuses |= !is_true(value)?;
            Ok(())
        },
    ),
    ("orte_allowed_exit_without_sync prte_allowed_exit_without_sync", |p, value| {
        p.options.finalize_is_optional = is_true(value)?;
        Ok(())
    }),
    ("mpi_abort_print_stack opal_abort_print_stack", |p, value| {
        p.options.debugging.prints_abort_stack = is_true(value)?;
        Ok(())
    }),
    ("odls_base_sigkill_timeout", |p, value| {
        p.options.kill_delay = Some(seconds(value)?);
        Ok(())
    }),
    ("mca_base_env_list", |p, value| {
        for word in value.split(';').filter(|word| !word.is_empty()) {
            let pairs = p.export(word.as_ref())?;
            p.options.exports.extend(pairs);
        }
        Ok(())
    }),
];

pub fn apply(parser: &mut Parser) -> Result<()> {
    for path in std::mem::take(&mut parser.parameter_files) {
        let mut keys = read_parameter_file(parser, &path)?;
        keys.append(&mut parser.mca);
        parser.mca = keys;
    }
    let (given, defaults) = (std::mem::take(&mut parser.mca), read_users_files(parser)?);
    warn_of_placement_keys(parser, given.keys().chain(defaults.keys()));
    let environment = parser.environment;
    let inherited =
        |key| environment.first_text(&[&format!("OMPI_MCA_{key}"), &format!("PRTE_MCA_{key}")]);
    for (keys, effect) in KEYS {
        let on_the_line = keys.split(' ').find_map(|key| Some((key, given.get(key)?.as_str())));
        let found = on_the_line.or_else(|| keys.split(' ').find_map(|k| Some((k, inherited(k)?))));
        if let Some((key, value)) = found {
            effect(parser, value).map_err(|cause| format!("--mca {key}: {cause}"))?;
        } else if let Some((key, value)) = keys.split(' ').find_map(|k| defaults.get_key_value(k)) {
            effect(parser, value).map_err(|cause| format!("{key} in {USERS_FILE}: {cause}"))?;
        }
    }
    launcher::read_variables(parser);
    let exports = given.iter().map(|(key, value)| (format!("OMPI_MCA_{key}").into(), value.into()));
    parser.options.exports.extend(exports);
    Ok(())
}

fn choose_interfaces(parser: &mut Parser, patterns: &str, exclude: bool) -> Result<()> {
    parser.options.interfaces.get_or_insert(Interfaces { patterns: patterns.into(), exclude });
    Ok(())
}

fn choose_for_agents(parser: &mut Parser, patterns: &str, exclude: bool) -> Result<()> {
    parser
        .options
        .login
        .interfaces
        .get_or_insert(Interfaces { patterns: patterns.into(), exclude });
    Ok(())
}

/// The keys that Open MPI reads from the home directory for every job. Hydra's jobs never saw them.
fn read_users_files(parser: &mut Parser) -> Result<BTreeMap<String, String>> {
    let mut keys = BTreeMap::new();
    let home =
        parser.environment.get("HOME").filter(|_| parser.options.dialect == Dialect::OpenMpi);
    if let Some(home) = home.map(Path::new) {
        for path in [".prte", ".openmpi"].map(|it| home.join(it).join(USERS_FILE)) {
            if path.exists() {
                keys.append(&mut read_parameter_file(parser, &path)?);
            }
        }
    }
    Ok(keys)
}

/// Gives the keys in lines of `KEY = VALUE`, or of `--mca` and `-x`. The command line's exports win.
fn read_parameter_file(parser: &mut Parser, path: &Path) -> Result<BTreeMap<String, String>> {
    if path.extension().is_some_and(|extension| extension == "dat") {
        let warning = format!(
            "{} is Intel MPI's tuning, which has no effect; see stride-info tune",
            path.display()
        );
        parser.options.warnings.push(warning);
        return Ok(BTreeMap::new());
    }
    let source = Source::read(path)?;
    let (mut keys, mut exports) = (BTreeMap::new(), Vec::new());
    for (number, line) in source.commands() {
        let usage =
            || source.at(number, "a line holds KEY = VALUE, --mca KEY VALUE or -x NAME".into());
        let words = shlex::split(&line).ok_or_else(usage)?;
        let mut words: &[&str] = &words.iter().map(String::as_str).collect::<Vec<_>>();
        if words.first().is_some_and(|word| !word.starts_with('-')) {
            let line = words.join(" ");
            let (key, value) = line.split_once('=').ok_or_else(usage)?;
            keys.insert(key.trim().to_string(), value.trim().to_string());
            continue;
        }
        while let [flag, rest @ ..] = words {
            words = match (flag.trim_start_matches('-'), rest) {
                ("x", [name, "=", value, rest @ ..]) => {
                    exports.push((name.into(), value.into()));
                    rest
                }
                ("x", [word, rest @ ..]) => {
                    exports
                        .extend(parser.export(word.as_ref()).map_err(|it| source.at(number, it))?);
                    rest
                }
                (flag, [key, value, rest @ ..]) if flag.ends_with("mca") => {
                    keys.insert(key.to_string(), value.to_string());
                    rest
                }
                _ => return Err(usage()),
            };
        }
    }
    parser.options.exports.splice(..0, exports);
    Ok(keys)
}

/// Names the keys that would have moved ranks in Open MPI, and do not here.
fn warn_of_placement_keys<'a>(parser: &mut Parser, given: impl Iterator<Item = &'a String>) {
    let inherited = parser.environment.0.keys().filter_map(|name| {
        let name = name.to_str()?;
        name.strip_prefix("OMPI_MCA_").or(name.strip_prefix("PRTE_MCA_"))
    });
    let keys: BTreeSet<_> = given.map(String::clone).chain(inherited.map(String::from)).collect();
    for key in keys {
        let is_obeyed = KEYS.iter().any(|(keys, _)| keys.split(' ').any(|it| it == key));
        let places = ["rmaps", "hwloc_base_", "orte_set_", "orte_default_"]
            .iter()
            .any(|it| key.starts_with(it));
        if places && !is_obeyed && !key.ends_with("_verbose") {
            parser.options.warnings.push(format!("--mca {key} has no effect in Stride MPI"));
        }
    }
}

/// For a key that switches a flag on.
fn flag(parser: &mut Parser, value: &str, name: &str) -> Result<()> {
    if is_true(value)? { parser.act_as(name) } else { Ok(()) }
}
