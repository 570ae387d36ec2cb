//! The flags that label the ranks' output or send it to files.

use super::Tag;
use super::parser::Parser;
use crate::Result;
use crate::wire::Stream;

/// `DIRECTORY[:nocopy,nojobid]`
pub fn directory(parser: &mut Parser) -> Result<()> {
    let value = parser.value()?;
    let is_modifiers = |text: &str| text.split(',').all(|it| ["nocopy", "nojobid"].contains(&it));
    let split = value.to_str().and_then(|text| text.rsplit_once(':'));
    let split = split.filter(|(_, modifiers)| is_modifiers(modifiers));
    let output = &mut parser.options.output;
    output.directory = Some(split.map_or((&value).into(), |(directory, _)| directory.into()));
    output.files_only = split.is_some_and(|(_, modifiers)| modifiers.contains("nocopy"));
    output.without_job_directory = split.is_some_and(|(_, it)| it.contains("nojobid"));
    Ok(())
}

/// Open MPI 5's `--output tag,dir=D:nocopy`.
pub fn modes(parser: &mut Parser) -> Result<()> {
    let value = parser.text()?;
    let output = &mut parser.options.output;
    for word in value.split([',', ':']) {
        let (key, path) = word.split_once('=').unwrap_or((word, ""));
        match key.to_ascii_lowercase().as_str() {
            "tag" | "tag-detailed" | "tag-fullname" => output.tag = Some(Tag::OpenMpi),
            "rank" => output.tag = Some(Tag::Hydra),
            "timestamp" => output.has_timestamps = true,
            "merge" | "merge-stderr-to-stdout" => output.merge_stderr = true,
            "dir" | "directory" if !path.is_empty() => output.directory = Some(path.into()),
            "file" | "filename" if !path.is_empty() => {
                output.files.fill(Some(format!("{}.%r", path.replace('%', "%%"))));
            }
            "nocopy" => output.files_only = true,
            // An unfinished line is shown anyway.
            "raw" => {}
            _ => bail!(
                "{word:?} is not one of tag, rank, timestamp, merge, dir=DIRECTORY, file=NAME, \
                 nocopy and raw"
            ),
        }
    }
    Ok(())
}

/// Hydra's `-outfile-pattern` and `-errfile-pattern`.
pub fn redirect(parser: &mut Parser, stream: Stream) -> Result<()> {
    let pattern = checked(parser.text()?, "rgph")?;
    let output = &mut parser.options.output;
    (output.files[stream as usize], output.files_only) = (Some(pattern), true);
    Ok(())
}

pub fn line_pattern(pattern: String) -> Result<String> {
    checked(pattern, "rgpht")
}

fn checked(pattern: String, keys: &str) -> Result<String> {
    let without_escapes = pattern.replace("%%", "");
    if !without_escapes.split('%').skip(1).all(|rest| rest.starts_with(|c| keys.contains(c))) {
        let known: Vec<_> = keys.chars().map(|key| format!("%{key}")).collect();
        bail!("{pattern:?} has a % that is none of {} and %%", known.join(", "));
    }
    Ok(pattern)
}
