//! `stride-info`: the version, the installation and this host's processors.

use stride::base::variables;
use stride_common::{hyper, settings};
use stride_launcher::topology::{Level, Topology};
use stride_launcher::{Result, VERSION};

pub const LIBRARIES: [(&str, &str); 3] =
    [("libmpi.so.12", "MPICH"), ("libmpi_abi.so.1", "MPI 5.0"), ("libmpi.so.40", "Open MPI")];

pub fn run(arguments: &[String]) -> Result<String> {
    super::no_arguments(arguments)?;
    // SAFETY: stride-info has made no thread.
    let topology = unsafe { Topology::discover() }?;
    let prefix = stride_launcher::installation()?;
    let installed = LIBRARIES.iter().filter(|(file, _)| prefix.join("lib").join(file).exists());
    let abis = installed.map(|(file, abi)| format!("{abi} ({file})"));
    let levels = [Level::Package, Level::Numa, Level::Core, Level::Thread];
    let cpus = levels.map(|level| format!("{} {}", level.name(), topology.objects(level).len()));
    variables::load().iter().for_each(|warning| eprintln!("stride-info: {warning}"));
    let changed = settings::ALL.iter().filter(|it| it.get() as i64 != it.default);
    let changed = changed.map(|it| format!("{}={}", it.name, it.kind.show(it.get() as i64)));
    let rules = hyper::ALL.iter().filter_map(|it| Some(format!("{}={}", it.name, it.text()?)));
    let rows = [
        ("Installed in", prefix.display().to_string()),
        ("ABIs", listed(abis)),
        ("Usable CPUs", listed(cpus)),
        ("Changed settings", listed(changed.chain(rules))),
    ];
    let rows = rows.map(|(label, value)| format!("{:<18}{value}\n", format!("{label}:")));
    Ok(format!("Stride MPI {VERSION}\n{}", rows.concat()))
}

pub fn listed(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().reduce(|all, item| format!("{all}, {item}")).unwrap_or("none".into())
}
