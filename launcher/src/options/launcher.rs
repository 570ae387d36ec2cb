//! The ways to start an agent, by the names that the peers give them.

use super::parser::Parser;
use crate::Result;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Launcher {
    /// On this machine, whatever the host is called.
    Fork,
    Ssh,
    Rsh,
    Slurm,
    Pbs,
    Lsf,
    GridEngine,
    Oar,
}

impl Launcher {
    pub fn named(name: &str) -> Option<Launcher> {
        Some(match name.to_ascii_lowercase().as_str() {
            "fork" => Launcher::Fork,
            "ssh" => Launcher::Ssh,
            "rsh" => Launcher::Rsh,
            "slurm" | "srun" => Launcher::Slurm,
            "pbs" | "pbsdsh" | "tm" => Launcher::Pbs,
            "lsf" | "blaunch" => Launcher::Lsf,
            "sge" | "qrsh" => Launcher::GridEngine,
            "oar" | "oarsh" => Launcher::Oar,
            _ => return None,
        })
    }

    pub fn program(self) -> &'static str {
        ["mpirun", "ssh", "rsh", "srun", "pbsdsh", "blaunch", "qrsh", "oarsh"][self as usize]
    }

    pub fn is_scheduler(self) -> bool {
        !matches!(self, Launcher::Fork | Launcher::Ssh | Launcher::Rsh)
    }
}

/// `-launcher NAME`
pub fn choose(parser: &mut Parser, name: &str) {
    parser.options.login.launcher = Launcher::named(name);
    warn_if_unknown(parser, name);
}

/// The variables that stand in for `-launcher` and `-launcher-exec`.
pub fn read_variables(parser: &mut Parser) {
    let first = |suffix| {
        let names = ["HYDRA_LAUNCHER", "HYDRA_BOOTSTRAP", "I_MPI_HYDRA_BOOTSTRAP"];
        names.iter().find_map(|name| parser.environment.first_text(&[&format!("{name}{suffix}")]))
    };
    let (name, program) = (first(""), first("_EXEC"));
    let login = &mut parser.options.login;
    let named = name.and_then(Launcher::named);
    if login.launcher.is_none() || login.launcher == named {
        login.program = login.program.take().or(program.map(String::from));
    }
    // A scheduler sets these for every job, and its tool is the default in any case.
    let is_meant = |named: &Launcher| !named.is_scheduler() || login.program.is_some();
    login.launcher = login.launcher.or(named.filter(is_meant));
    name.iter().for_each(|name| warn_if_unknown(parser, name));
}

fn warn_if_unknown(parser: &mut Parser, name: &str) {
    if Launcher::named(name).is_none() {
        parser.options.warnings.push(format!(
            "the launcher {name} is not one of ssh, rsh, fork, slurm, pbs, lsf, sge and oar, so \
             the usual one is used"
        ));
    }
}

/// `--mca plm LIST` allows only these, and `--mca plm ^LIST` all others.
pub fn choose_components(parser: &mut Parser, value: &str) -> Result<()> {
    let names: Vec<_> = value.trim_start_matches('^').split(',').map(str::trim).collect();
    let named: Vec<_> = names.iter().filter_map(|name| Launcher::named(name)).collect();
    let login = &mut parser.options.login;
    match named[..] {
        _ if value.starts_with('^') => login.excluded = named,
        // Under Grid Engine, Open MPI's component of either name runs qrsh.
        [Launcher::Ssh | Launcher::Rsh] | [] | [_, _, ..] => {
            let own_components = [Launcher::Slurm, Launcher::Pbs, Launcher::Lsf];
            login.excluded = own_components.into_iter().filter(|it| !named.contains(it)).collect();
            names.iter().for_each(|name| warn_if_unknown(parser, name));
        }
        [only] => _ = login.launcher.get_or_insert(only),
    }
    Ok(())
}
