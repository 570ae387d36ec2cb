//! Reading the settings from environment variables, with a warning for each that is not obeyed.

use crate::hyper;
use crate::settings::{ALL, CONNECT_TIMEOUT, Kind, REDUCE_CONSISTENCY, Setting};

/// Names that start with this are messages from mpirun to its ranks, not settings.
const LAUNCHER_PREFIX: &str = "STRIDE_JOB_";
const MPICH_CONNECT_TIMEOUT: &str = "MPIR_CVAR_CH4_COMM_CONNECT_TIMEOUT";

/// Reads the environment into the table, once, and returns the warnings that it earned.
pub fn load() -> &'static [String] {
    static WARNINGS: std::sync::OnceLock<Vec<String>> = std::sync::OnceLock::new();
    WARNINGS.get_or_init(|| {
        let variables =
            std::env::vars_os().filter_map(|(name, text)| Some((name.into_string().ok()?, text)));
        let mut variables: Vec<_> = variables.collect();
        // As in Hyper MPI, the other spelling wins.
        variables.sort_by_key(|(name, _)| hyper::usual_name(name).is_some());
        variables
            .iter()
            .filter_map(|(name, text)| apply(name, &text.to_string_lossy()).err())
            .collect()
    })
}

/// Takes one variable. The error is a warning for the user.
pub fn apply(name: &str, text: &str) -> Result<(), String> {
    if name == "I_MPI_CBWR" {
        return apply_intel_consistency(text);
    }
    if name == MPICH_CONNECT_TIMEOUT && std::env::var_os(CONNECT_TIMEOUT.name).is_none() {
        return set(&CONNECT_TIMEOUT, name, text);
    }
    let ours = ["STRIDE_", "UCX_BUILTIN_", "UCG_"].iter().any(|prefix| name.starts_with(prefix));
    // `STRIDE_ABI` is for the compiler wrappers, which check its value.
    if !ours || name.starts_with(LAUNCHER_PREFIX) || name == "STRIDE_ABI" {
        return Ok(());
    }
    if let Some(rules) = hyper::ALL.iter().find(|rules| rules.name == name) {
        return rules.apply(text);
    }
    let usual = hyper::usual_name(name).unwrap_or(name.into());
    let setting =
        ALL.iter().find(|setting| setting.name == usual).ok_or_else(|| no_effect(name))?;
    set(setting, name, text)
}

fn set(setting: &Setting, name: &str, text: &str) -> Result<(), String> {
    let Some(value) = setting.kind.parse(text) else {
        let (range, default) = (setting.kind.range(), setting.kind.show(setting.default));
        return Err(format!("{name}={text:?} is not valid: it takes {range}; using {default}"));
    };
    setting.set(value);
    Ok(())
}

/// Both of Intel MPI's levels get the strict one. The setting's own name wins.
fn apply_intel_consistency(text: &str) -> Result<(), String> {
    let level = Kind::Number(&[(0, 2)]).parse(text);
    let level = level.ok_or(format!("I_MPI_CBWR={text:?} is not valid: it takes 0 to 2"))?;
    if std::env::var_os(REDUCE_CONSISTENCY.name).is_none() {
        REDUCE_CONSISTENCY.set(level.min(1));
    }
    Ok(())
}

fn no_effect(name: &str) -> String {
    if let Some(reason) = hyper::reason_for_no_effect(name) {
        return format!("{name} is a setting of Hyper MPI that has no effect here: {reason}");
    }
    let names = ALL.iter().map(|setting| setting.name).chain(hyper::ALL.map(|rules| rules.name));
    let distances = names.map(|known| (strsim::damerau_levenshtein(known, name), known));
    let (distance, nearest) = distances.min().expect("the table has settings");
    // Hyper MPI has more settings than we know of, and a far-fetched suggestion would mislead.
    if name.starts_with("STRIDE_") || distance <= 2 || nearest.starts_with(name) {
        return format!("{name} is not a setting and has no effect; did you mean {nearest}?");
    }
    format!("{name} is not a setting of Stride MPI and has no effect")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::{ALLREDUCE_ALGORITHM, DEGREE_INTER_FANIN};

    #[test]
    fn a_bad_value_names_the_range_and_keeps_the_default() {
        let warning = apply("UCX_BUILTIN_ALLREDUCE_ALGORITHM", "10").unwrap_err();
        assert!(warning.contains("0 to 8 or 12 to 14; using 0"), "{warning}");
        assert_eq!(ALLREDUCE_ALGORITHM.get(), 0);
    }

    #[test]
    fn mpichs_name_for_the_connect_timeout_is_obeyed() {
        assert_eq!(apply(MPICH_CONNECT_TIMEOUT, "20"), Ok(()));
        assert_eq!(CONNECT_TIMEOUT.get(), 20);
    }

    #[test]
    fn a_misspelt_name_gets_a_suggestion() {
        let warning = apply("UCX_BUILTIN_BCAST_ALGORITM", "1").unwrap_err();
        assert!(warning.ends_with("did you mean UCX_BUILTIN_BCAST_ALGORITHM?"), "{warning}");
    }

    #[test]
    fn hyper_mpis_real_names_are_obeyed_or_explained() {
        assert_eq!(apply("UCX_BUILTIN_INTER_DEGREE_FANIN", "5"), Ok(()));
        assert_eq!(DEGREE_INTER_FANIN.get(), 5);
        for (name, ending) in [
            ("UCG_PLANC_UCX_IBCAST_ATTR", "chooses for all its forms"),
            ("UCG_PLANC_UCX_REDUCE_ATTR", "has no numbered algorithms"),
            ("UCX_BUILTIN_MAX_MSG_LIST_SIZE", "a part that Stride MPI lacks"),
            ("UCG_LOG_LEVEL", "has no effect"),
            ("UCG_PLANC_UCX_BCAST_ATR", "did you mean UCG_PLANC_UCX_BCAST_ATTR?"),
        ] {
            let warning = apply(name, "1").unwrap_err();
            assert!(warning.ends_with(ending), "{warning}");
        }
    }
}
