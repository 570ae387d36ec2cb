//! How one argument passes from Fortran to C and back.

use super::routine::{Parameter, Routine};

#[derive(Clone, Copy, PartialEq)]
pub enum Binding {
    /// `mpif.h` and `use mpi`.
    Older,
    /// Buffers come as descriptors.
    F08,
}

/// Fragments of the routine's C text.
#[derive(Default)]
pub struct Argument {
    name: String,
    pub parameter: String,
    /// The length of a string comes after all the arguments.
    pub hidden_length: String,
    pub before: String,
    pub value: String,
    pub after: String,
    /// An array section is copied for the call.
    pub is_staged: bool,
}

/// `None` if no rule fits one of them.
pub fn all(routine: &Routine, binding: Binding) -> Option<Vec<Argument>> {
    let arguments = routine.parameters.iter().map(|it| Argument::new(routine, it, binding));
    let mut arguments = arguments.collect::<Option<Vec<_>>>()?;
    for (at, parameter) in routine.parameters.iter().enumerate() {
        if binding == Binding::F08 && parameter.is_buffer() {
            pass_section(routine, &routine.parameters[at..], &mut arguments[at..]);
        }
    }
    Some(arguments)
}

/// Both lists start at the buffer. `sections.h` explains the ways.
fn pass_section(routine: &Routine, parameters: &[Parameter], arguments: &mut [Argument]) {
    let (function, buffer @ Parameter { name, .. }) = (routine.name.as_str(), &parameters[0]);
    let is_one_item = routine.has("target_disp") && !routine.has("target_count");
    let is_only_named =
        buffer.has("ConstPointer") || function.ends_with("_end") || function == "MPI_Free_mem";
    let reduces = routine.has("op") && !routine.has("win");
    let lower = function.to_lowercase();
    let has_blocks = ["gather", "scatter", "alltoall"].iter().any(|word| lower.contains(word));
    let is_typed = matches!(parameters, [_, count, datatype, ..] if count.has("Count") && datatype.has("Datatype"));
    arguments[0].parameter = format!("const Descriptor *{name}");
    if is_one_item || is_only_named {
        arguments[0].value = format!("first_element({name})");
    } else if buffer.has("Pointer") || routine.has("partitions") {
        arguments[0].value = format!("contiguous({name}, \"{function}\")");
    } else if is_typed && !reduces && !has_blocks {
        let (count, datatype) = (&arguments[1].value, &arguments[2].value);
        arguments[0].before =
            format!("Section c_{name} = describe({name}, {count}, {datatype}, \"{function}\"); ");
        arguments[0].after = format!("release_section(&c_{name}); ");
        for (argument, part) in arguments.iter_mut().zip(["address", "count", "datatype"]) {
            argument.value = format!("c_{name}.{part}");
        }
    } else {
        let is_written = u8::from(buffer.is_written());
        arguments[0].before = format!("void *c_{name} = stage({name}, {is_written}, &staged); ");
        arguments[0].value = format!("c_{name}");
        arguments[0].is_staged = true;
    }
}

impl Argument {
    fn new(routine: &Routine, parameter: &Parameter, binding: Binding) -> Option<Argument> {
        let Parameter { name, kinds, c_type } = parameter;
        let (innermost, is_array) = (parameter.innermost(), parameter.is_array());
        let mut it = Argument {
            name: name.into(),
            parameter: format!("MPI_Fint *{name}"),
            value: format!("{}{name}", if c_type.contains('*') { "" } else { "*" }),
            ..Argument::default()
        };
        if parameter.is_handle() {
            let length = is_array.then(|| array_length(routine, name, binding));
            it.pass_handles(innermost, length.as_deref(), parameter.is_written());
            if innermost == "Request" && kinds[0] != "Out" {
                it.follow_staged(&routine.name, length.as_deref().unwrap_or("1"));
            }
        } else if kinds[0] == "Callback" {
            it.pass_procedure(&routine.name, innermost);
        } else if kinds[0] == "OutText" {
            it.pass_text();
            it.before = format!("char c_{name}[LONGEST_TEXT]; *c_{name} = 0; ");
            it.after = format!("to_fortran_text({name}, {name}_length, c_{name}); ");
        } else if c_type.contains("const") && c_type.contains("c_char") {
            it.pass_text();
            let trim_front = u8::from(innermost.starts_with("Info"));
            it.before = format!("char *c_{name} = c_text({name}, {name}_length, {trim_front}); ");
            it.after = format!("free(c_{name}); ");
        } else if c_type.contains("c_void") {
            it.pass_memory(innermost == "OutPointer", binding);
        } else if c_type.contains("MPI_Status") {
            it.value = format!("c_status({name})");
        } else if innermost.contains("Status") {
            it.value = format!("(void *)c_status({name})");
        } else if let Some(wide) = parameter.wide_integer() {
            it.parameter = format!("MPI_{wide} *{name}");
        } else if !c_type.contains("c_int") {
            return None;
        } else if parameter.has("RankRange") {
            it.value = format!("(int (*)[3]){name}");
        } else if parameter.has("Index") {
            it.count_from_one(is_array);
        } else if is_array && name.ends_with("weights") {
            it.value = format!("c_weights({name})");
        }
        Some(it)
    }

    /// Copies of sections are renewed when their request starts, and go back when it is complete.
    fn follow_staged(&mut self, function: &str, count: &str) {
        let name = &self.name;
        if function.starts_with("MPI_Start") {
            self.before += &format!("if (ANY_STAGED) restage({name}, {count}); ");
        } else if ["MPI_Wait", "MPI_Test", "MPI_Request_"].iter().any(|it| function.starts_with(it))
        {
            self.before +=
                &format!("Staged *staged = ANY_STAGED ? take_staged({name}, {count}) : NULL; ");
            self.after += &format!("if (staged) settle(staged, {name}); ");
        }
    }

    fn pass_handles(&mut self, kind: &str, array_length: Option<&str>, is_written: bool) {
        let (name, family) = (&self.name, kind.replace("Datatype", "Type"));
        match array_length {
            Some(length) => {
                self.before = format!("HANDLES_TO_C({family}, MPI_{kind}, {name}, {length}); ");
                self.value = format!("c_{name}");
                if is_written {
                    self.after = format!("HANDLES_TO_FORTRAN({family}, {name}); ");
                }
                self.after += &format!("RELEASE_HANDLES({name}); ");
            }
            None if is_written => {
                self.before = format!("MPI_{kind} {name}_handle = TO_C({family}, *{name}); ");
                self.value = format!("&{name}_handle");
                self.after = format!("*{name} = TO_FORTRAN({family}, {name}_handle); ");
            }
            None => self.value = format!("TO_C({family}, *{name})"),
        }
    }

    fn pass_procedure(&mut self, function: &str, c_type: &str) {
        let callee = function.split('_').nth(1).unwrap_or_default().replace("Errhandler", "Comm");
        let (name, callee) = (&self.name, callee.to_uppercase());
        self.parameter = format!("Procedure *{name}");
        self.value = format!("({c_type} *)c_callback({name}, OF_{callee})");
    }

    fn pass_text(&mut self) {
        let name = &self.name;
        self.parameter = format!("char *{name}");
        self.hidden_length = format!(", size_t {name}_length");
        self.value = format!("c_{name}");
    }

    fn pass_memory(&mut self, receives_address: bool, binding: Binding) {
        let name = &self.name;
        self.parameter = format!("void *{name}");
        if !receives_address {
            self.value = format!("c_buffer({name})");
        } else if name == "buffer_addr" && binding == Binding::F08 {
            self.after = format!("to_fortran_buffer({name}); ");
        } else if name == "buffer_addr" {
            // The caller passes the detached buffer itself, and gets no address.
            self.before = format!("void *detached; (void){name}; ");
            self.value = "&detached".into();
        }
    }

    fn count_from_one(&mut self, is_array: bool) {
        let name = &self.name;
        let completed = "if (*ierror == MPI_SUCCESS || *ierror == MPI_ERR_IN_STATUS)";
        self.after = match is_array {
            true => {
                format!("{completed} for (int at = 0; at < *outcount; at++) {{ {name}[at]++; }} ")
            }
            false => format!("*{name} += *{name} >= 0; "),
        };
    }
}

/// C text for the length of an array of handles, which another argument implies.
fn array_length(routine: &Routine, name: &str, binding: Binding) -> String {
    let neighbours = u8::from(routine.name.contains("eighbor"));
    let sendbuf = if binding == Binding::F08 { "c_sendbuf" } else { "c_buffer(sendbuf)" };
    let partners =
        |sending| format!("count_of_partners(TO_C(Comm, *comm), {neighbours}, {sending})");
    match name {
        "sendtypes" => format!("{sendbuf} == MPI_IN_PLACE ? 0 : {}", partners(1)),
        "recvtypes" => partners(0),
        "array_of_datatypes" => "*max_datatypes".into(),
        _ => format!("*{}", routine.parameters[0].name),
    }
}
