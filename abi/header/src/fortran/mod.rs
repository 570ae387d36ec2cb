//! The Fortran bindings, derived from the kinds in each function's one definition.

mod argument;
mod constants;
mod interfaces;
mod library;
mod routine;

use crate::Result;
use crate::constants::ABIS;
use crate::source::Source;

/// The paths and texts of the generated files.
pub fn files(source: &Source, notice: &str) -> Result<Vec<(String, String)>> {
    let routines = routine::all(source)?;
    let mut files = vec![
        ("routines.c".to_string(), library::text(&routines)?),
        ("interfaces.f90".into(), interfaces::of_mpi(&routines)),
        ("interfaces_f08.f90".into(), interfaces::of_mpi_f08(&routines)),
    ];
    for (column, abi) in ABIS.iter().enumerate() {
        let texts = constants::files(source, column)?;
        files.extend(texts.map(|(name, text)| (format!("{abi}/{name}"), text)));
    }
    let with_notice = |(name, text): (String, String)| {
        let notice = match name.ends_with(".c") {
            true => format!("/* {notice} */"),
            false => format!("! {notice}"),
        };
        (format!("abi/fortran/generated/{name}"), format!("{notice}\n{text}"))
    };
    Ok(files.into_iter().map(with_notice).collect())
}
