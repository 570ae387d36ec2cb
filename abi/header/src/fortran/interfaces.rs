//! The explicit interfaces of the two modules.

use super::routine::{Parameter, Routine};

#[derive(Clone, Copy, PartialEq)]
enum Module {
    Mpi,
    MpiF08,
}

/// A dummy argument, in the parts of `TYPE, ATTRIBUTES :: NAME SHAPE`.
struct Dummy {
    of_type: String,
    attributes: &'static str,
    shape: &'static str,
}

/// The type of an argument of `use mpi` that takes anything.
const UNCHECKED: &str = "type(*)";

pub fn of_mpi(routines: &[Routine]) -> String {
    let ordinary = routines.iter().filter(|routine| !routine.is_large());
    let text = |routine @ Routine { name, .. }: &Routine| {
        let body = body(routine, name, Module::Mpi);
        format!("interface\n{body}end interface\nprocedure({name}) :: P{name}\n")
    };
    ordinary.map(text).collect()
}

/// None is `BIND(C)`: gfortran 12 then takes an allocatable's strides from memory that an assignment
/// such as `a = reshape(...)` leaves unset.
pub fn of_mpi_f08(routines: &[Routine]) -> String {
    let mut text = String::new();
    for routine in routines.iter().filter(|routine| !routine.is_of_mpi_1()) {
        let Some(generic) = generic_name(routine, routines) else { continue };
        let specific = routine.specific_name();
        text += &format!(
            "interface {generic}\n{}end interface\nprocedure({specific}) :: P{specific}\n\
             interface P{generic}; procedure P{specific}; end interface\n",
            body(routine, &specific, Module::MpiF08)
        );
    }
    text
}

/// `None` for a large-count form that in Fortran is the same as the ordinary one.
fn generic_name<'a>(routine: &'a Routine, all: &[Routine]) -> Option<&'a str> {
    // A generic name cannot tell procedure arguments apart.
    let takes_procedure = routine.parameters.iter().any(Parameter::is_procedure);
    let Some(generic) = routine.name.strip_suffix("_c").filter(|_| !takes_procedure) else {
        return Some(&routine.name);
    };
    let widths = |routine: &Routine| -> Vec<bool> {
        routine.parameters.iter().map(|it| it.wide_integer().is_some()).collect()
    };
    let ordinary = all.iter().find(|other| other.name == generic)?;
    (widths(ordinary) != widths(routine)).then_some(generic)
}

fn body(routine: &Routine, name: &str, module: Module) -> String {
    let names: Vec<&str> =
        routine.parameters.iter().map(|it| &*it.name).chain(["ierror"]).collect();
    let names = names.chunks(4).map(|line| line.join(", ")).collect::<Vec<_>>().join(", &\n    ");
    let mut text = format!("subroutine {name}( &\n    {names})\n");
    if module == Module::Mpi && routine.has("f08_status") {
        text += "  use mpi_f08_types, only: MPI_Status\n";
    }
    text += "  import\n";
    for parameter @ Parameter { name, .. } in &routine.parameters {
        let Dummy { of_type, attributes, shape } = dummy(routine, parameter, module);
        let attributes = if module == Module::Mpi { "" } else { attributes };
        text += &format!("  {of_type}{attributes} :: {name}{shape}\n");
        if module == Module::Mpi && of_type == UNCHECKED {
            text += &format!("!GCC$ ATTRIBUTES NO_ARG_CHECK :: {name}\n!DIR$ IGNORE_TKR {name}\n");
        }
    }
    let ierror = if module == Module::Mpi { "" } else { ", optional, intent(out)" };
    text + &format!("  integer{ierror} :: ierror\nend subroutine\n")
}

fn dummy(routine: &Routine, parameter: &Parameter, module: Module) -> Dummy {
    let (innermost, is_f08) = (parameter.innermost(), module == Module::MpiF08);
    let (attributes, shape) =
        (intent(routine, parameter), if parameter.is_array() { "(*)" } else { "" });
    let usual = |of_type: &str| Dummy { of_type: of_type.into(), attributes, shape };
    let is_narrow_address = routine.is_of_mpi_1() && parameter.wide_integer().is_some();
    if parameter.is_handle() && is_f08 {
        usual(&format!("type(MPI_{innermost})"))
    } else if parameter.is_procedure() {
        let of_type = if is_f08 { format!("procedure({innermost})") } else { "external".into() };
        Dummy { of_type, attributes: "", shape: "" }
    } else if !is_f08 && (parameter.c_type.contains("c_void") || is_narrow_address) {
        // Programs pass integers of either width for addresses and attributes, and pointers.
        Dummy { shape: "(*)", ..usual(UNCHECKED) }
    } else if parameter.is_buffer() {
        Dummy { shape: "(..)", ..usual("type(*)") }
    } else if parameter.is_logical_value() {
        usual("logical")
    } else if parameter.is_opaque_value() {
        usual("integer(MPI_ADDRESS_KIND)")
    } else if innermost == "OutPointer" {
        usual("type(c_ptr)")
    } else if innermost == "Words" {
        let shape = if parameter.is_array() { "(count, *)" } else { "(*)" };
        Dummy { shape, ..usual("character(*)") }
    } else if parameter.c_type.contains("c_char") {
        usual("character(*)")
    } else if innermost.contains("Status") {
        let is_typed = innermost.contains("F08") || is_f08 && !innermost.contains("Fortran");
        let (of_type, shape) = match (is_typed, innermost == "OutStatuses") {
            (true, false) => ("type(MPI_Status)", ""),
            (true, true) => ("type(MPI_Status)", "(*)"),
            (false, false) => ("integer", "(MPI_STATUS_SIZE)"),
            (false, true) => ("integer", "(MPI_STATUS_SIZE, *)"),
        };
        Dummy { shape, ..usual(of_type) }
    } else if let Some(wide) = parameter.wide_integer() {
        usual(&format!("integer(MPI_{}_KIND)", wide.replace("Aint", "Address").to_uppercase()))
    } else if innermost == "RankRange" {
        Dummy { shape: "(3, *)", ..usual("integer") }
    } else {
        usual(if innermost == "Flag" { "logical" } else { "integer" })
    }
}

/// Arrays and statuses that are written get none, since they may be constants such as `MPI_STATUS_IGNORE`.
fn intent(routine: &Routine, parameter: &Parameter) -> &'static str {
    let outermost = parameter.kinds[0].as_str();
    if parameter.is_buffer() {
        return match (outermost, routine.keeps_buffer()) {
            ("InBuffer", false) => ", intent(in)",
            ("InBuffer", true) => ", intent(in), asynchronous",
            (_, false) => "",
            (_, true) => ", asynchronous",
        };
    }
    // C leaves out `const` here, though nothing is written.
    let only_seems_written = ["RankRange", "Word", "Words"].contains(&parameter.innermost())
        || ["MPI_Cancel", "MPI_Abi_set_fortran_booleans"].contains(&routine.name.as_str());
    match outermost {
        _ if only_seems_written || !parameter.is_written() => ", intent(in)",
        "OutArray" | "OutStatus" | "OutStatuses" | "OutSizedText" => "",
        _ if outermost.starts_with("InOut") => ", intent(inout)",
        _ => ", intent(out)",
    }
}
