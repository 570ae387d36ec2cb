//! `stride-info settings`: the table of settings, as this environment sets them.

use stride::base::variables;
use stride_common::{hyper, settings};
use stride_launcher::Result;

pub fn run(arguments: &[String]) -> Result<String> {
    super::no_arguments(arguments)?;
    variables::load().iter().for_each(|warning| eprintln!("stride-info: {warning}"));
    let entries = settings::ALL.iter().map(|setting| {
        let (name, help, kind) = (setting.name, setting.help, setting.kind);
        let (value, default) = (kind.show(setting.get() as i64), kind.show(setting.default));
        let agreed = if setting.agreed { "; must be the same on all ranks" } else { "" };
        format!(
            "{name}={value}\n    {help}.\n    Takes {}; default {default}{agreed}.\n",
            kind.range()
        )
    });
    let rules = hyper::ALL.iter().map(|rules| {
        let (name, text, older) = (rules.name, rules.text().unwrap_or_default(), rules.older.name);
        format!(
            "{name}={text}\n    In place of {older}, by the size of the call.\n    Takes rules \
             like I:4S:200R:0-4096; default none; must be the same on all ranks.\n"
        )
    });
    Ok(entries.chain(rules).collect())
}
