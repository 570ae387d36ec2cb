//! The Fortran bindings, derived from the kinds in each function's one definition.

mod argument;
mod constants;

use crate::Result;
use crate::definition::words;
use crate::prototypes::resolve;
use crate::source::Source;
use argument::Argument;
use std::collections::BTreeSet;

/// The files whose routines are written by hand, because they do not mirror the C function.
const IRREGULAR: [&str; 4] = ["attributes", "callbacks", "irregular", "strings"];
/// Their `TYPE(C_PTR)` forms have a name of their own in the vendors' modules.
const WITH_C_POINTER: [&str; 4] =
    ["MPI_Alloc_mem", "MPI_Win_allocate", "MPI_Win_allocate_shared", "MPI_Win_shared_query"];

/// The paths and texts of the generated files.
pub fn files(source: &Source, notice: &str) -> Result<[(String, String); 3]> {
    let by_hand = routines_by_hand()?;
    let mut c = format!("/* {notice} */\n#include \"../support.h\"\n");
    let mut interfaces = format!("! {notice}\n");
    for name in &by_hand {
        interfaces += &format!("external :: {name}, P{name}\n");
    }
    for (options, definition) in &source.functions {
        let is_c_only = |name: &str| {
            let converts_status = name.starts_with("MPI_Status_") && name.contains('2');
            name.starts_with("MPI_T_") || name.ends_with("_c") || converts_status
        };
        for form in definition.forms(options) {
            let name = form.name.as_str();
            let is_built = definition.body.is_some() && !definition.is_plain();
            if !is_built || is_c_only(name) || by_hand.contains(&name.to_uppercase()) {
                continue;
            }
            let first = definition.passed().next().map(|parameter| parameter.name.to_string());
            let arguments = definition.passed().map(|parameter| {
                let kinds = words(&parameter.kind);
                let c_type = resolve(source, &kinds, false)?;
                let own = parameter.name.to_string();
                Argument::new(name, first.as_deref()?, own.trim_start_matches('_'), &kinds, &c_type)
            });
            let arguments: Option<Vec<_>> = arguments.collect();
            let arguments = arguments.ok_or_else(|| format!("{name} needs a routine by hand"))?;
            c += &routine(name, name, &arguments);
            if WITH_C_POINTER.contains(&name) {
                c += &routine(&format!("{name}_cptr"), name, &arguments);
            }
            if let Some((abi, alias)) = &options.vendor {
                let test = if abi == "openmpi" { "ifdef" } else { "ifndef" };
                let alias = routine(&alias.name, name, &arguments);
                c += &format!("#{test} STRIDE_ABI_OPENMPI\n{alias}#endif\n");
            }
            interfaces += &interface(name, &arguments);
        }
    }
    let header = format!("! {notice}\n{}\n", constants::text(source)?)
        + &std::fs::read_to_string("abi/fortran/declarations.h")?;
    Ok([
        ("abi/fortran/generated/routines.c".into(), c),
        ("abi/fortran/generated/interfaces.f90".into(), interfaces),
        ("abi/fortran/generated/mpif.h".into(), header),
    ])
}

/// The names in capitals that follow `ROUTINE(name, `.
fn routines_by_hand() -> Result<BTreeSet<String>> {
    let mut names = BTreeSet::new();
    for file in IRREGULAR {
        let text = std::fs::read_to_string(format!("abi/fortran/{file}.c"))?;
        let heads = text.split("ROUTINE(mpi_").skip(1);
        names.extend(heads.filter_map(|head| head.split('"').nth(1)).map(String::from));
    }
    Ok(names)
}

fn routine(name: &str, function: &str, arguments: &[Argument]) -> String {
    let each = |part: fn(&Argument) -> &String| arguments.iter().map(part).map(String::as_str);
    let parameters: String = each(|argument| &argument.parameter).flat_map(|p| [p, ", "]).collect();
    let lengths: String = each(|argument| &argument.hidden_length).collect();
    let before: String = each(|argument| &argument.before).collect();
    let values = each(|argument| &argument.value).collect::<Vec<_>>().join(", ");
    let after: String = each(|argument| &argument.after).collect();
    let (lower, upper) = (name.to_lowercase(), name.to_uppercase());
    format!(
        "ROUTINE({lower}, \"{upper}\", {parameters}MPI_Fint *ierror{lengths}) \
         {{ {before}*ierror = CALL({function})({values}); {after}}}\n"
    )
}

fn interface(name: &str, arguments: &[Argument]) -> String {
    let names: Vec<&str> = arguments.iter().map(|a| a.name.as_str()).chain(["ierror"]).collect();
    let names = names.chunks(3).map(|line| line.join(", ")).collect::<Vec<_>>().join(", &\n    ");
    let declarations: String = arguments.iter().map(|a| format!("  {}\n", a.declaration)).collect();
    format!(
        "interface; subroutine {name}( &\n    {names})\n  import\n{declarations}  integer :: ierror\n\
         end subroutine; end interface\nprocedure({name}) :: P{name}\n"
    )
}
