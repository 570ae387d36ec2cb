//! The C text of the routines, and the names that they are exported under.

use super::argument::{self, Argument, Binding};
use super::routine::{Parameter, Routine};
use crate::Result;

/// Their `TYPE(C_PTR)` forms have a name of their own in the vendors' modules.
const WITH_C_POINTER: [&str; 4] =
    ["MPI_Alloc_mem", "MPI_Win_allocate", "MPI_Win_allocate_shared", "MPI_Win_shared_query"];

pub fn text(routines: &[Routine]) -> Result<String> {
    let mut text = String::new();
    for routine @ Routine { name, .. } in routines {
        let (lower, specific) = (name.to_lowercase(), routine.specific_name().to_lowercase());
        let (mut plain, mut of_f08) = (&lower, &lower);
        if !routine.is_by_hand {
            let (older, newer) = (body(routine, Binding::Older)?, body(routine, Binding::F08)?);
            if !routine.is_large() {
                text += &format!("static void f_{lower}{older}\n{}", spellings(&lower, name));
            }
            // A typed handle is the same bytes as an integer, so most routines serve both.
            if routine.is_large() || newer != older {
                text += &format!("static void f_{specific}{newer}\n");
                of_f08 = &specific;
            }
        }
        if WITH_C_POINTER.contains(&name.as_str()) {
            text += &spellings(&lower, &format!("{name}_cptr"));
        }
        if routine.is_of_mpi_1() {
            continue;
        }
        text += &export("F08_NAME", of_f08, &specific);
        let has_buffer = routine.parameters.iter().any(Parameter::is_buffer);
        if routine.is_large() {
            // MPICH 4.0 had names of its own for these.
            text += &export("MPICH_NAME", of_f08, &(specific.replace("_c_f08", "_f08") + "_large"));
        } else if has_buffer {
            // Open MPI's module passes addresses, not descriptors.
            text += &export("OPEN_MPI_NAME", plain, &format!("{lower}_f08"));
        } else {
            plain = of_f08;
        }
        if let Some((abi, alias)) = &routine.vendor {
            let names =
                spellings(&lower, alias) + &export("F08_NAME", plain, &format!("{alias}_f08"));
            text += &format!("#ifdef STRIDE_ABI_{}\n{names}#endif\n", abi.to_uppercase());
        }
    }
    Ok(text)
}

fn spellings(function: &str, name: &str) -> String {
    format!("SPELLINGS({function}, \"{}\", \"{}\")\n", name.to_lowercase(), name.to_uppercase())
}

fn export(how: &str, function: &str, name: &str) -> String {
    let name = name.to_lowercase();
    let (head, tail) = name.split_once('_').unwrap_or_default();
    format!("{how}({function}, \"{head}\", \"_{tail}_\")\n")
}

/// From the parameter list on.
fn body(routine: &Routine, binding: Binding) -> Result<String> {
    let name = &routine.name;
    let arguments =
        argument::all(routine, binding).ok_or(format!("{name} needs a routine by hand"))?;
    let each = |part: fn(&Argument) -> &String| arguments.iter().map(part).map(String::as_str);
    let parameters: String = each(|argument| &argument.parameter).flat_map(|p| [p, ", "]).collect();
    let lengths: String = each(|argument| &argument.hidden_length).collect();
    let mut before: String = each(|argument| &argument.before).collect();
    let values = each(|argument| &argument.value).collect::<Vec<_>>().join(", ");
    let mut after: String = each(|argument| &argument.after).collect();
    if arguments.iter().any(|argument| argument.is_staged) {
        before.insert_str(0, "Staged *staged = NULL; ");
        let is_persistent = u8::from(name.contains("_init"));
        after += &match routine.has("request") {
            true => format!("unstage_later(staged, *ierror, *request, {is_persistent}); "),
            false => "unstage(staged); ".into(),
        };
    }
    Ok(format!(
        "({parameters}MPI_Fint *ierror{lengths}) \
         {{ OPTIONAL(ierror); {before}*ierror = CALL({name})({values}); {after}}}"
    ))
}
