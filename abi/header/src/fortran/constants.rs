//! One ABI's constants in Fortran.

use crate::Result;
use crate::constants::{MPICH, OPEN_MPI, Row, handle_type};
use crate::source::Source;

/// The names and texts of: the integers; the handles as integers, with their types, and as symbols.
pub fn files(source: &Source, column: usize) -> Result<[(&'static str, String); 4]> {
    let [mut integers, mut handles, mut typed, mut symbols] = [const { String::new() }; 4];
    for (table, tokens) in &source.tables {
        let content = tokens.to_string();
        for row in content.split(';').filter_map(Row::parse) {
            let is_pointer = table == "casts" && !row.left.contains("MPI_Offset");
            if is_pointer || row.name.starts_with("MPI_T_") {
                continue;
            }
            // Open MPI's handles have a column for C and one for Fortran.
            let column_of_value = column + usize::from(table == "handles" && column == OPEN_MPI);
            let value =
                number(row.columns[column_of_value]).ok_or(format!("{} is no number", row.name))?;
            if table != "handles" {
                let kind = if table == "casts" { "(KIND=8)" } else { "" };
                let (name, value) = in_fortran(row.name, value, column);
                integers += &parameter(kind, name, value);
                continue;
            }
            let of_type = handle_type(&content);
            for name in row.names() {
                handles += &parameter("", name, value);
                typed += &format!("type({of_type}), parameter :: {name} = {of_type}({value})\n");
                symbols += &format!("HANDLE_SYMBOL({}, {value})\n", name.to_lowercase());
            }
        }
    }
    Ok([
        ("integers.h", integers),
        ("handles.h", handles),
        ("handles.f90", typed),
        ("handles.c", symbols),
    ])
}

/// Valid in fixed form and in free form.
fn parameter(kind: &str, name: &str, value: i32) -> String {
    format!("      INTEGER{kind}, PARAMETER :: {name}={value}\n")
}

fn number(text: &str) -> Option<i32> {
    let digits = text.replace(' ', "");
    match digits.strip_prefix("0x") {
        Some(hex) => u32::from_str_radix(hex, 16).ok().map(|bits| bits as i32),
        None => digits.parse().ok(),
    }
}

fn in_fortran(name: &str, value: i32, column: usize) -> (&str, i32) {
    // MPICH gives its predefined attribute keys the next number in Fortran.
    let is_key = column == MPICH && matches!(value >> 20, 0x644 | 0x660);
    match name {
        "MPI_F_STATUS_SIZE" => ("MPI_STATUS_SIZE", value),
        "MPI_F_SOURCE" => ("MPI_SOURCE", value + 1),
        "MPI_F_TAG" => ("MPI_TAG", value + 1),
        "MPI_F_ERROR" => ("MPI_ERROR", value + 1),
        _ if name.starts_with("MPI_MAX_") => (name, value - 1),
        _ => (name, value + i32::from(is_key)),
    }
}
