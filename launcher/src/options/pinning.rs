//! Intel MPI's pinning, by `I_MPI_PIN*` or by `-binding`, as a policy.

use super::parser::Parser;
use crate::Result;
use crate::placement::policy::{Binding, Mapping, Policy};
use crate::text::{self, MAX_CPUS};
use crate::topology::Level;
use std::collections::BTreeMap;

const PREFIX: &str = "I_MPI_PIN";

/// Gives each program the binding that its variables ask for, unless flags have placed it.
pub fn read_variables(parser: &mut Parser) {
    let Parser { options, environment, .. } = parser;
    let inherited: Vec<_> = environment.0.iter().filter(|(name, _)| is_relevant(name)).collect();
    for program in &mut options.programs {
        let asked =
            options.exports.iter().chain(&program.exports).map(|(name, value)| (name, value));
        let variables =
            inherited.iter().copied().chain(asked.filter(|(name, _)| is_relevant(name)));
        let variables: BTreeMap<_, _> = variables
            .map(|(name, value)| (name.to_string_lossy(), value.to_string_lossy()))
            .collect();
        let threads = variables.get("OMP_NUM_THREADS").and_then(|list| list.split(',').next());
        let (own_mapping, stated) = (program.policy.mapping, program.policy.or(&options.policy));
        let is_placed = stated.binding.is_some()
            || stated.cpus_per_rank.is_some()
            || options.rankfile.is_some();
        // A domain overrides a list, and the switch both, so they come in reverse order of name.
        for (name, value) in variables.iter().rev().filter(|(_, value)| !value.is_empty()) {
            let Some(key) = name.strip_prefix(PREFIX) else { continue };
            let outcome = if is_placed {
                Err("the command line binds the ranks".into())
            } else {
                apply(&mut program.policy, key.trim_start_matches('_'), value, threads)
            };
            let warning =
                outcome.err().map(|cause| format!("{name}={value} has no effect: {cause}"));
            options.warnings.extend(warning.filter(|it| !options.warnings.contains(it)));
        }
        if stated.mapping.is_some() {
            program.policy.mapping = own_mapping;
        }
    }
}

fn is_relevant(name: &std::ffi::OsStr) -> bool {
    name == "OMP_NUM_THREADS" || name.as_encoded_bytes().starts_with(PREFIX.as_bytes())
}

/// Intel's `pin=1;domain=socket`, or what Hydra once took in place of `-bind-to`.
pub fn binding_flag(policy: &mut Policy, value: &str) -> Result<()> {
    if !value.contains('=') {
        return policy.bind_to(value);
    }
    value.split(';').filter(|item| !item.is_empty()).try_for_each(|item| {
        let (key, value) = item.split_once('=').unwrap_or((item, ""));
        let key = match key.trim().to_ascii_uppercase() {
            key if key == "PIN" => String::new(),
            key if key == "MAP" => "PROCESSOR_LIST".into(),
            key => key,
        };
        let threads = std::env::var("OMP_NUM_THREADS").ok();
        apply(policy, &key, value, threads.as_deref()).map_err(|cause| format!("{item}: {cause}"))
    })
}

fn apply(policy: &mut Policy, key: &str, value: &str, threads: Option<&str>) -> Result<()> {
    let value = value.trim().to_ascii_lowercase();
    let binding = match (key, value.as_str()) {
        ("", "disable") => Some(Binding::None),
        ("", "enable") => return Ok(()),
        ("", _) if text::switch(&value)? => return Ok(()),
        ("", _) => Some(Binding::None),
        ("DOMAIN" | "PROCESSOR_LIST", _) if value.starts_with('[') => Some(masks(&value)?),
        ("DOMAIN", _) => domain(&value, threads)?,
        ("PROCESSOR_LIST", "all") => Some(Binding::Object(Level::Thread, 1)),
        ("PROCESSOR_LIST", "allcores") => Some(Binding::Object(Level::Core, 1)),
        ("PROCESSOR_LIST", _) if value.starts_with(|c: char| c.is_ascii_digit()) => {
            let cpus = text::sequence(&value, MAX_CPUS - 1)?;
            Some(Binding::Listed(cpus.into_iter().map(|cpu| vec![cpu]).collect()))
        }
        ("PROCESSOR_EXCLUDE_LIST", _) => {
            policy.excluded_cpus = text::cpu_list(&value)?;
            return Ok(());
        }
        ("ORDER", "compact") | ("MODE", _) => return Ok(()),
        _ => bail!("it is not built; --map-by, --bind-to or a rankfile can say the same"),
    };
    policy.mapping = match binding {
        Some(Binding::Object(level, width)) => Some(Mapping::Object(level, width)),
        _ => None,
    };
    (policy.binding, policy.overload_allowed) = (binding, true);
    Ok(())
}

/// `None` divides a host among its ranks, which is our default.
fn domain(value: &str, threads: Option<&str>) -> Result<Option<Binding>> {
    let (shape, layout) = value.split_once(':').unwrap_or((value, "compact"));
    if layout != "compact" {
        bail!("only the layout compact is built");
    }
    let cpus = |count| Ok(Some(Binding::Object(Level::Thread, text::number(count, 1..=MAX_CPUS)?)));
    let level = match (shape, threads) {
        ("auto", _) => return Ok(None),
        ("omp", Some(count)) => return cpus(count),
        ("node", _) | ("omp", None) => Level::Host,
        ("core", _) => Level::Core,
        ("socket" | "sock", _) => Level::Package,
        ("numa", _) => Level::Numa,
        ("cache1", _) => Level::L1,
        ("cache2", _) => Level::L2,
        ("cache3" | "cache", _) => Level::L3,
        _ => return cpus(shape),
    };
    Ok(Some(Binding::Object(level, 1)))
}

/// `[3,0xc]`: a hexadecimal mask of the kernel's CPU numbers for each rank of a host.
fn masks(value: &str) -> Result<Binding> {
    let sets = value.trim_matches(['[', ']']).split(',').map(|mask| {
        let digits = mask.trim().trim_start_matches("0x").chars().rev().map(|c| c.to_digit(16));
        let digits: Vec<u32> = digits.collect::<Option<_>>().unwrap_or_default();
        let cpus = (0..digits.len() * 4).filter(|cpu| digits[cpu / 4] >> (cpu % 4) & 1 == 1);
        let cpus = Some(cpus.collect::<Vec<_>>()).filter(|cpus| !cpus.is_empty());
        cpus.ok_or_else(|| format!("{mask:?} is not a hexadecimal mask with a CPU in it"))
    });
    sets.collect::<Result<_>>().map(Binding::Listed)
}
