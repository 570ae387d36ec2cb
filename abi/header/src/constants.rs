//! One ABI's `#define` lines, from the tables that the library itself compiles.

use crate::source::Source;

pub const ABIS: [&str; 3] = ["mpich", "standard", "openmpi"];
pub const MPICH: usize = 0;
pub const OPEN_MPI: usize = 2;

/// MPICH exports these as variables, and programs built with our header must run on it too.
const VARIABLES: [&str; 3] = ["MPI_UNWEIGHTED", "MPI_WEIGHTS_EMPTY", "MPI_T_PVAR_ALL_HANDLES"];

/// A row of a table: `NAME ... = [a, b, c]`, perhaps followed by `=> ...`.
pub struct Row<'a> {
    pub left: &'a str,
    pub name: &'a str,
    pub columns: Vec<&'a str>,
}

impl Row<'_> {
    pub fn parse(text: &str) -> Option<Row<'_>> {
        let (left, right) = text.split_once('=')?;
        let columns = right.trim_start()[1..].split([']', ')']).next()?;
        let name = left.trim_start().split([' ', ':']).next()?;
        Some(Row { left, name, columns: columns.split(',').map(str::trim).collect() })
    }

    /// A handle's name, and then its aliases.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.left.split('|').map(str::trim)
    }
}

/// The C type in the head of a table of handles.
pub fn handle_type(table: &str) -> &str {
    table.split(',').nth(1).unwrap_or("").trim()
}

pub fn text(source: &Source, column: usize) -> String {
    let mut text = String::new();
    for (table, tokens) in &source.tables {
        let content = tokens.to_string();
        text.push('\n');
        for row in content.split(';').filter_map(Row::parse) {
            text += &match table.as_str() {
                "handles" => handle(&row, handle_type(&content), column),
                "casts" => cast(&row, column),
                _ => integer(&row, column),
            };
        }
    }
    text
}

fn integer(Row { name, columns, .. }: &Row, column: usize) -> String {
    match columns[column].strip_prefix('-') {
        Some(digits) => format!("#define {name} (-{})\n", digits.trim()),
        None => format!("#define {name} {}\n", columns[column]),
    }
}

fn cast(Row { left, name, columns }: &Row, column: usize) -> String {
    let c_type = left.split('"').nth(1).unwrap_or("");
    match column == MPICH && VARIABLES.contains(name) {
        true => format!("extern {c_type} const {name};\n"),
        false => format!("#define {name} (({c_type}){})\n", columns[column].replace(' ', "")),
    }
}

fn handle(row @ Row { name, columns, .. }: &Row, c_type: &str, column: usize) -> String {
    let value = columns[column];
    let definition = match column {
        OPEN_MPI => format!(
            "extern struct stride_predefined {value};\n#define {name} (({c_type})(void *)&{value})\n"
        ),
        _ => format!("#define {name} (({c_type}){value})\n"),
    };
    let aliases = row.names().skip(1).map(|alias| format!("#define {alias} {name}\n"));
    definition + &aliases.collect::<String>()
}
