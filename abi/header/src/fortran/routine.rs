//! The functions that Fortran has, and what their parameters' kinds mean there.

use crate::Result;
use crate::definition::words;
use crate::prototypes::resolve;
use crate::source::Source;
use std::collections::BTreeSet;

/// The files whose routines are written by hand, because they do not mirror the C function.
const IRREGULAR: [&str; 4] = ["attributes", "callbacks", "irregular", "strings"];

/// What `mpi_f08` lacks. Where these hold an address or an attribute, it is a default integer.
const OF_MPI_1: &str = "Address Attr_delete Attr_get Attr_put Errhandler_create Errhandler_get \
    Errhandler_set Keyval_create Keyval_free Type_extent Type_hindexed Type_hvector Type_lb \
    Type_struct Type_ub";

const FAMILIES: &str = "Comm Datatype Errhandler File Group Info Message Op Request Session Win";

pub struct Routine {
    /// The C function, with the `_c` of a large-count form.
    pub name: String,
    pub parameters: Vec<Parameter>,
    pub is_by_hand: bool,
    /// An ABI, and its vendor's name for the routine.
    pub vendor: Option<(String, String)>,
}

pub struct Parameter {
    pub name: String,
    /// The words of its kind, outermost first.
    pub kinds: Vec<String>,
    /// As Rust spells it.
    pub c_type: String,
}

pub fn all(source: &Source) -> Result<Vec<Routine>> {
    let by_hand = routines_by_hand()?;
    let mut routines = Vec::new();
    for (options, definition) in &source.functions {
        for form in definition.forms(options) {
            let name = form.name;
            let converts_c_status = name.starts_with("MPI_Status_c2") || name.ends_with("2c");
            let is_c_only = name.starts_with("MPI_T_") || converts_c_status;
            if is_c_only || definition.body.is_none() || definition.is_plain() {
                continue;
            }
            let mut parameters = Vec::new();
            for parameter in definition.passed() {
                let (own, kinds) = (parameter.name.to_string(), words(&parameter.kind));
                let c_type = resolve(source, &kinds, form.large).ok_or(format!("{name}: {own}"))?;
                if own != "_argc" && own != "_argv" {
                    parameters.push(Parameter { name: keyword(&name, &own).into(), kinds, c_type });
                }
            }
            let vendor = options.vendor.as_ref().filter(|_| !form.large);
            let vendor = vendor.map(|(abi, alias)| (abi.clone(), alias.name.clone()));
            let is_by_hand = by_hand.contains(&name.to_uppercase());
            routines.push(Routine { name, parameters, is_by_hand, vendor });
        }
    }
    Ok(routines)
}

/// The standard's name for a parameter in Fortran, where programs may call by keyword.
fn keyword<'a>(function: &str, in_c: &'a str) -> &'a str {
    match (function, in_c.trim_start_matches('_')) {
        (_, "indx") => "index",
        ("MPI_File_call_errhandler", "file") => "fh",
        (old, name) if old.starts_with("MPI_Attr_") || old.starts_with("MPI_Keyval_") => match name
        {
            "comm_keyval" => "keyval",
            "comm_copy_attr_fn" => "copy_fn",
            "comm_delete_attr_fn" => "delete_fn",
            name => name,
        },
        (_, name) => name,
    }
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

impl Routine {
    pub fn is_large(&self) -> bool {
        self.name.ends_with("_c")
    }

    pub fn is_of_mpi_1(&self) -> bool {
        OF_MPI_1.split(' ').any(|name| self.name.strip_prefix("MPI_") == Some(name))
    }

    pub fn has(&self, parameter: &str) -> bool {
        self.parameters.iter().any(|it| it.name == parameter)
    }

    /// Whether MPI uses the address of a buffer after the call.
    pub fn keeps_buffer(&self) -> bool {
        let is_split = self.name.contains("_begin") || self.name.contains("_end");
        let lasts = self.has("request") || self.has("win") || is_split;
        self.parameters
            .iter()
            .any(|it| it.is_buffer() && (lasts || it.kinds[0].ends_with("Pointer")))
    }

    /// Its specific name in `mpi_f08` (MPI 5.0, section 19.1.5).
    pub fn specific_name(&self) -> String {
        let has_buffer = self.parameters.iter().any(Parameter::is_buffer);
        format!("{}_f08{}", self.name, if has_buffer { "ts" } else { "" })
    }
}

impl Parameter {
    pub fn has(&self, wanted: &str) -> bool {
        self.kinds.iter().any(|kind| kind == wanted)
    }

    pub fn innermost(&self) -> &str {
        &self.kinds[self.kinds.len() - 1]
    }

    pub fn is_array(&self) -> bool {
        self.kinds[0].ends_with("Array")
    }

    pub fn is_written(&self) -> bool {
        self.kinds.iter().find(|kind| *kind != "Optional").is_some_and(|kind| kind.contains("Out"))
    }

    pub fn is_handle(&self) -> bool {
        FAMILIES.split(' ').any(|family| family == self.innermost())
    }

    pub fn is_procedure(&self) -> bool {
        self.kinds[0].ends_with("Callback")
    }

    /// A pointer in C that is an integer in Fortran.
    pub fn is_opaque_value(&self) -> bool {
        self.name == "extra_state" || self.name == "attribute_val"
    }

    /// Bytes in C that are a `LOGICAL` in Fortran.
    pub fn is_logical_value(&self) -> bool {
        self.name == "logical_true" || self.name == "logical_false"
    }

    /// What the standard calls a choice argument.
    pub fn is_buffer(&self) -> bool {
        self.c_type.contains("c_void")
            && !self.has("OutPointer")
            && !self.is_opaque_value()
            && !self.is_logical_value()
    }

    /// `Aint`, `Count` or `Offset`, if it is an integer of that type.
    pub fn wide_integer(&self) -> Option<&'static str> {
        ["Aint", "Count", "Offset"].into_iter().find(|wide| self.c_type.contains(wide))
    }
}
