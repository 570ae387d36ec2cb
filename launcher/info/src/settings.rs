//! `stride-info settings`: the table of settings, as this environment sets them.

use stride_common::settings;
use stride_launcher::Result;

pub fn run(arguments: &[String]) -> Result<String> {
    super::no_arguments(arguments)?;
    settings::load().iter().for_each(|warning| eprintln!("stride-info: {warning}"));
    let entries = settings::ALL.iter().map(|setting| {
        let (name, help, kind) = (setting.name, setting.help, setting.kind);
        let (value, default) = (kind.show(setting.get() as i64), kind.show(setting.default));
        let agreed = if setting.agreed { "; must be the same on all ranks" } else { "" };
        format!(
            "{name}={value}\n    {help}.\n    Takes {}; default {default}{agreed}.\n",
            kind.range()
        )
    });
    Ok(entries.collect())
}
