//! Values on the command lines of `plan` and `tune`.

use stride::coll::Kind;
use stride_common::settings;
use stride_launcher::Result;

/// Takes `allreduce` or `MPI_Allreduce`.
pub fn collective_named(word: &str, known: &[Kind]) -> Result<Kind> {
    let name = word.to_lowercase();
    let found = known.iter().find(|kind| kind.name() == name.trim_start_matches("mpi_"));
    let names: Vec<&str> = known.iter().map(|kind| kind.name()).collect();
    found.copied().ok_or_else(|| format!("{word:?} is not one of {}", names.join(", ")))
}

pub fn byte_count(flag: &str, text: &str, most: i64) -> Result<usize> {
    let kind = settings::Kind::Bytes(most);
    let bytes =
        kind.parse(text).ok_or_else(|| format!("{flag} takes {}, not {text:?}", kind.range()))?;
    Ok(bytes as usize)
}
