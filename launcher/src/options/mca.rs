//! Open MPI's MCA parameters. All are exported; those that mean something here take effect.

use super::flags::map_by;
use super::launcher;
use super::parser::{Parser, seconds};
use crate::Result;
use crate::sys::network::Interfaces;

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
    let given = std::mem::take(&mut parser.mca);
    let environment = parser.environment;
    let inherited =
        |key| environment.first_text(&[&format!("OMPI_MCA_{key}"), &format!("PRTE_MCA_{key}")]);
    for (keys, effect) in KEYS {
        let on_the_line = keys.split(' ').find_map(|key| Some((key, given.get(key)?.as_str())));
        let found = on_the_line.or_else(|| keys.split(' ').find_map(|k| Some((k, inherited(k)?))));
        if let Some((key, value)) = found {
            effect(parser, value).map_err(|cause| format!("--mca {key}: {cause}"))?;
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

fn is_true(value: &str) -> Result<bool> {
    let parsed = stride_common::settings::Kind::Switch.parse(value);
    parsed.map(|switch| switch == 1).ok_or_else(|| format!("{value:?} is neither true nor false"))
}
