//! How one argument passes from Fortran to C and back.

/// Fragments of the routine's C text, and the argument's line in the module.
#[derive(Default)]
pub struct Argument {
    pub name: String,
    pub declaration: String,
    pub parameter: String,
    /// The length of a string comes after all the arguments.
    pub hidden_length: String,
    pub before: String,
    pub value: String,
    pub after: String,
}

const FAMILIES: [&str; 11] = [
    "Comm",
    "Datatype",
    "Errhandler",
    "File",
    "Group",
    "Info",
    "Message",
    "Op",
    "Request",
    "Session",
    "Win",
];

impl Argument {
    /// `kinds` are the words of the parameter's kind, and `c_type` is its C type as Rust spells it.
    /// `None` if no rule fits.
    pub fn new(
        function: &str,
        first: &str,
        name: &str,
        kinds: &[String],
        c_type: &str,
    ) -> Option<Argument> {
        // The standard's C name differs only to avoid the C library's `index`.
        let name = if name == "indx" { "index" } else { name };
        let has = |wanted: &str| kinds.iter().any(|kind| kind == wanted);
        let is_array = kinds[0].ends_with("Array");
        let is_written = kinds[0].contains("Out");
        let mut it = Argument {
            name: name.into(),
            declaration: format!("integer :: {name}{}", if is_array { "(*)" } else { "" }),
            parameter: format!("MPI_Fint *{name}"),
            value: format!("{}{name}", if c_type.contains('*') { "" } else { "*" }),
            ..Argument::default()
        };
        let innermost = kinds.last()?.as_str();
        if FAMILIES.contains(&innermost) {
            let length = is_array.then(|| array_length(function, first, name));
            it.pass_handles(innermost, length, is_written);
        } else if kinds[0] == "Callback" {
            it.pass_procedure(function, innermost);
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
            it.pass_memory(innermost == "OutPointer");
        } else if c_type.contains("MPI_Status") {
            let shape = if innermost == "OutStatuses" { ", *" } else { "" };
            it.declaration = format!("integer :: {name}(MPI_STATUS_SIZE{shape})");
            it.value = format!("c_status({name})");
        } else if let Some(wide) = ["Aint", "Count", "Offset"].iter().find(|w| c_type.contains(*w))
        {
            let kind = if *wide == "Aint" { "ADDRESS".into() } else { wide.to_uppercase() };
            it.declaration =
                it.declaration.replacen("integer", &format!("integer(MPI_{kind}_KIND)"), 1);
            it.parameter = format!("MPI_{wide} *{name}");
        } else if !c_type.contains("c_int") {
            return None;
        } else if has("Flag") {
            it.declaration = it.declaration.replacen("integer", "logical", 1);
        } else if has("RankRange") {
            it.declaration = format!("integer :: {name}(3, *)");
            it.value = format!("(int (*)[3]){name}");
        } else if has("Index") {
            it.count_from_one(is_array);
        } else if is_array && name.ends_with("weights") {
            it.value = format!("c_weights({name})");
        }
        Some(it)
    }

    fn pass_handles(&mut self, kind: &str, array_length: Option<String>, is_written: bool) {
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
        self.declaration = format!("external :: {name}");
        self.parameter = format!("Procedure *{name}");
        self.value = format!("({c_type} *)c_callback({name}, OF_{callee})");
    }

    fn pass_text(&mut self) {
        let name = &self.name;
        self.declaration = format!("character(*) :: {name}");
        self.parameter = format!("char *{name}");
        self.hidden_length = format!(", size_t {name}_length");
        self.value = format!("c_{name}");
    }

    fn pass_memory(&mut self, receives_address: bool) {
        let name = &self.name;
        self.declaration = format!("type(*) :: {name}(*)\n!GCC$ ATTRIBUTES NO_ARG_CHECK :: {name}");
        self.parameter = format!("void *{name}");
        if !receives_address {
            self.value = format!("c_buffer({name})");
        } else if name == "buffer_addr" {
            // Fortran passes the detached buffer itself, and gets no address.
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
fn array_length(function: &str, first: &str, name: &str) -> String {
    let neighbours = u8::from(function.contains("eighbor"));
    let partners =
        |sending| format!("count_of_partners(TO_C(Comm, *comm), {neighbours}, {sending})");
    match name {
        "sendtypes" => format!("sendbuf == F_IN_PLACE ? 0 : {}", partners(1)),
        "recvtypes" => partners(0),
        "array_of_datatypes" => "*max_datatypes".into(),
        _ => format!("*{first}"),
    }
}
