//! The constants of mpif.h, from the `#define` lines of the native ABI.

use crate::Result;
use crate::constants::{self, MPICH};
use crate::source::Source;

pub fn text(source: &Source) -> Result<String> {
    let mut text = String::new();
    for line in constants::text(source, MPICH).lines() {
        let Some((name, value)) =
            line.strip_prefix("#define ").and_then(|rest| rest.split_once(' '))
        else {
            continue;
        };
        if name.starts_with("MPI_T_") || value.contains('*') {
            continue;
        }
        let kind = if value.contains("MPI_Offset") { "(KIND=8)" } else { "" };
        let (name, value) = match value.starts_with("MPI_") {
            true => (name, value.to_string()),
            false => in_fortran(name, number(value).ok_or(format!("{name} is no number"))?),
        };
        text += &format!("      INTEGER{kind} {name}\n      PARAMETER ({name}={value})\n");
    }
    Ok(text)
}

/// The value of C text such as `(-2)` or `((MPI_Comm)0x44000000)`.
fn number(text: &str) -> Option<i32> {
    let digits = text.trim_matches(['(', ')']).rsplit(')').next()?;
    match digits.strip_prefix("0x") {
        Some(hex) => u32::from_str_radix(hex, 16).ok().map(|bits| bits as i32),
        None => digits.parse().ok(),
    }
}

fn in_fortran(name: &str, value: i32) -> (&str, String) {
    // MPICH gives its predefined attribute keys the next number in Fortran.
    let is_key = matches!(value >> 20, 0x644 | 0x660);
    let (name, value) = match name {
        "MPI_F_STATUS_SIZE" => ("MPI_STATUS_SIZE", value),
        "MPI_F_SOURCE" => ("MPI_SOURCE", value + 1),
        "MPI_F_TAG" => ("MPI_TAG", value + 1),
        "MPI_F_ERROR" => ("MPI_ERROR", value + 1),
        _ if name.starts_with("MPI_MAX_") => (name, value - 1),
        _ => (name, value + i32::from(is_key)),
    };
    (name, value.to_string())
}
