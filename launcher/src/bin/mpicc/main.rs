//! The compiler wrappers. This one program is all of them, and the name it is called by says which.

mod abi;
mod mixing;
mod vendor_info;

use abi::Abi;
use std::env;
use std::ffi::{OsStr, OsString};
use std::io::Write;
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use stride_launcher::installation;

const VERSION: &str = concat!("Stride MPI ", env!("CARGO_PKG_VERSION"));
/// Set for the compiler, so that an override that leads back here (`MPICH_CC=mpicc`) cannot loop.
const NESTED: &str = "STRIDE_JOB_IN_WRAPPER";
const QUERIES: &str = "compile, link, command, incdirs, libdirs, libs or version";

type Words = Vec<OsString>;

struct Language {
    name: &'static str,
    compiler: &'static str,
    /// Each gives an option (`-cc=`) and variables (`MPICH_CC`) that choose another compiler.
    keys: &'static [&'static str],
}

const C: Language = Language { name: "C", compiler: "cc", keys: &["CC"] };
const CXX: Language = Language { name: "C++", compiler: "c++", keys: &["CXX"] };
const FORTRAN: Language =
    Language { name: "Fortran", compiler: "gfortran", keys: &["FC", "F90", "F77"] };

impl Language {
    fn of_wrapper(name: &str) -> &'static Language {
        match name.split(['.', '_', '-']).next() {
            Some("mpicxx" | "mpic++" | "mpiCC" | "oshcxx" | "oshc++" | "oshCC") => &CXX,
            Some("mpifort" | "mpif90" | "mpif77") => &FORTRAN,
            _ => &C,
        }
    }

    fn compiler_from_environment(&self, wrapper: &str) -> Option<Words> {
        let names = (is_openshmem(wrapper).then_some("OSHMEM").into_iter())
            .chain(["MPICH", "OMPI", "I_MPI"])
            .flat_map(|vendor| self.keys.iter().map(move |key| format!("{vendor}_{key}")));
        names.map(|name| words_in(&name)).find(|words| !words.is_empty())
    }

    fn compiler_from_option(&self, option: &OsStr) -> Option<Words> {
        let mut starts = self.keys.iter().map(|key| format!("-{}=", key.to_lowercase()));
        starts.find_map(|start| option.as_bytes().strip_prefix(start.as_bytes())).map(split)
    }

    fn flags_from_environment(&self) -> Words {
        let key = if self.name == C.name { "C" } else { self.keys[0] };
        [words_in("OMPI_CPPFLAGS"), words_in(&format!("OMPI_{key}FLAGS"))].concat()
    }
}

fn is_openshmem(wrapper: &str) -> bool {
    wrapper.starts_with("osh")
}

/// What the caller wants done with the command line.
enum Action {
    Run,
    Echo,
    Show,
    /// Show it with the linker's flags, whatever the other arguments are.
    ShowLinking,
    /// Show one part of it, by the name that follows `--showme:`.
    Query(String),
}

struct Wrapper {
    name: String,
    language: &'static Language,
    prefix: PathBuf,
    abi: &'static Abi,
    compiler: Words,
    arguments: Words,
    action: Action,
}

impl Wrapper {
    fn new(name: String, prefix: PathBuf, arguments: Words) -> Result<Wrapper, String> {
        let language = Language::of_wrapper(&name);
        let chosen =
            language.compiler_from_environment(&name).filter(|_| env::var_os(NESTED).is_none());
        let mut wrapper = Wrapper {
            abi: if name.contains("_abi") { &abi::STANDARD } else { Abi::by_default(&prefix)? },
            compiler: chosen.unwrap_or_else(|| vec![language.compiler.into()]),
            arguments: Words::new(),
            action: Action::Run,
            name,
            language,
            prefix,
        };
        arguments.into_iter().try_for_each(|argument| wrapper.accept(argument))?;
        Ok(wrapper)
    }

    fn accept(&mut self, argument: OsString) -> Result<(), String> {
        let text = argument.to_string_lossy();
        let option = if text.starts_with("--show") { &text[1..] } else { &text };
        match option {
            "-show" | "-showme" => self.action = Action::Show,
            "-compile-info" | "-compile_info" | "-link-info" | "-link_info" => {
                self.action = Action::ShowLinking
            }
            "-show-compile-info" => self.action = Action::Query("compile".into()),
            "-show-link-info" => self.action = Action::Query("link".into()),
            "-echo" => self.action = Action::Echo,
            "-mpi-abi" | "-mpi_abi" => self.abi = &abi::STANDARD,
            "-nativelinking" => {}
            _ => {
                if let Some(part) = option.strip_prefix("-showme:") {
                    self.action = Action::Query(part.into());
                } else if let Some(name) =
                    option.trim_start_matches('-').strip_prefix("stride-abi=")
                {
                    self.abi = Abi::named(name, "-stride-abi")?;
                } else if let Some(compiler) = self.language.compiler_from_option(&argument) {
                    self.compiler = compiler;
                } else {
                    self.arguments.push(argument);
                }
            }
        }
        Ok(())
    }

    fn is_fortran(&self) -> bool {
        self.language.name == FORTRAN.name
    }

    /// The modules beside `mpif.h` are the default compiler's. Others have theirs in a directory.
    fn include_directories(&self) -> Words {
        let headers = self.prefix.join(self.abi.include);
        let names = self.compiler.iter().filter_map(|word| Path::new(word).file_name());
        let mut modules = names.map(|name| headers.join("modules").join(name));
        let modules = modules.find(|directory| self.is_fortran() && directory.is_dir());
        // `shmem.h` is the same for every ABI, and lies beside MPICH's `mpi.h`.
        let shmem = Some(self.prefix.join("include"))
            .filter(|it| is_openshmem(&self.name) && *it != headers);
        modules.into_iter().chain([headers]).chain(shmem).map(OsString::from).collect()
    }

    /// The last is the one that the loader needs.
    fn library_directories(&self) -> Words {
        let names = self.abi.link_directory.into_iter().chain(["lib"]);
        names.map(|name| self.prefix.join(name).into()).collect()
    }

    fn libraries(&self) -> Vec<&'static str> {
        let fortran = self.is_fortran().then_some(self.abi.fortran_library);
        let shmem = is_openshmem(&self.name).then_some("oshmem");
        shmem.into_iter().chain(fortran).chain([self.abi.library]).collect()
    }

    fn compile_flags(&self) -> Words {
        let mut flags: Words =
            self.include_directories().iter().map(|it| joined("-I", it)).collect();
        // Programs that include mpif.h pass buffers of many types to one routine, which gfortran refuses.
        if self.compiler.iter().any(|word| word.to_string_lossy().contains("gfortran")) {
            flags.push("-fallow-argument-mismatch".into());
        }
        [flags, self.language.flags_from_environment()].concat()
    }

    fn link_flags(&self) -> Words {
        let mut flags: Words =
            self.library_directories().iter().map(|it| joined("-L", it)).collect();
        let directory = self.prefix.join("lib").into_os_string();
        if directory.as_bytes().contains(&b',') {
            flags.extend(["-Xlinker".into(), "-rpath".into(), "-Xlinker".into(), directory]);
        } else {
            flags.push(joined("-Wl,-rpath,", directory));
        }
        flags.push("-Wl,--enable-new-dtags".into());
        flags.extend(words_in("OMPI_LDFLAGS"));
        flags.extend(self.libraries().iter().map(|library| joined("-l", library)));
        [flags, words_in("OMPI_LIBS")].concat()
    }

    fn links(&self) -> bool {
        let arguments = || self.arguments.iter().map(|argument| argument.as_bytes());
        let stops_early = arguments()
            .any(|word| matches!(word, b"-c" | b"-S" | b"-E" | b"-M" | b"-MM" | b"-fsyntax-only"));
        // A library counts as an input, so adding ours would turn `mpicc -v` into a failing link.
        let has_input = arguments().any(|word| {
            word == b"-"
                || !word.starts_with(b"-")
                || word.starts_with(b"-l")
                || word.starts_with(b"-Wl,")
        });
        match self.action {
            Action::ShowLinking => true,
            Action::Show => !stops_early,
            _ => !stops_early && has_input,
        }
    }

    fn command(&self) -> Words {
        let link_flags = if self.links() { self.link_flags() } else { Words::new() };
        [&self.compiler[..], &self.compile_flags(), &self.arguments, &link_flags].concat()
    }

    fn answer(&self, query: &str) -> Result<Words, String> {
        Ok(match query {
            "compile" => self.compile_flags(),
            "link" => self.link_flags(),
            "command" => self.compiler.clone(),
            "incdirs" => self.include_directories(),
            "libdirs" => self.library_directories(),
            "libs" => self.libraries().iter().map(OsString::from).collect(),
            _ => return Err(format!("--showme:{query} is unknown; it takes {QUERIES}")),
        })
    }

    fn act(&self) -> Result<(), String> {
        if self.compiler.is_empty() {
            return Err("the option that chooses the compiler names none".into());
        }
        match &self.action {
            Action::Query(query) if query == "version" => print_line(
                format!("{}: {VERSION} (Language: {})", self.name, self.language.name).into(),
            ),
            Action::Query(query) => print_words(&self.answer(query)?),
            Action::Show | Action::ShowLinking => print_words(&self.command()),
            Action::Echo => print_words(&self.command()).and_then(|()| self.compile()),
            Action::Run => self.compile(),
        }
    }

    /// Becomes the compiler, and so returns only on failure.
    fn compile(&self) -> Result<(), String> {
        if self.arguments == ["-v"] {
            print_line(format!("{} for {VERSION}", self.name).into())?;
        }
        if !self.prefix.join("lib").join(self.abi.sonames[0]).exists() {
            let (name, variable) = (self.abi.name, abi::VARIABLE);
            return Err(format!(
                "this installation lacks the ABI `{name}`; {variable} chooses another"
            ));
        }
        if self.links() {
            mixing::check(self.abi, &self.compiler, &self.arguments, &self.library_directories())?;
        }
        let command = self.command();
        let error = Command::new(&command[0]).args(&command[1..]).env(NESTED, "1").exec();
        let (language, key) = (self.language.name, self.language.keys[0]);
        Err(format!(
            "cannot run the {language} compiler {:?}: {error}\n  MPICH_{key} chooses another",
            command[0]
        ))
    }
}

fn joined(flag: &str, value: impl AsRef<OsStr>) -> OsString {
    OsString::from_vec([flag.as_bytes(), value.as_ref().as_bytes()].concat())
}

fn split(text: &[u8]) -> Words {
    let words = text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
    words.map(|word| OsStr::from_bytes(word).into()).collect()
}

fn words_in(variable: &str) -> Words {
    split(env::var_os(variable).unwrap_or_default().as_bytes())
}

/// A word as a shell reads it back. The flag stays outside the quotes, where CMake looks for it.
fn quoted(word: &[u8]) -> Vec<u8> {
    let plain = |byte: &u8| {
        byte.is_ascii_alphanumeric() || b"-_+=/.,:@%".contains(byte) || !byte.is_ascii()
    };
    if !word.is_empty() && word.iter().all(plain) {
        return word.to_vec();
    }
    let flag = ["-I", "-L", "-Wl,"]
        .into_iter()
        .find(|flag| word.starts_with(flag.as_bytes()))
        .unwrap_or("");
    let mut text = [flag.as_bytes(), b"\""].concat();
    for &byte in &word[flag.len()..] {
        if b"\"$`\\".contains(&byte) {
            text.push(b'\\');
        }
        text.push(byte);
    }
    text.push(b'"');
    text
}

fn print_words(words: &[OsString]) -> Result<(), String> {
    print_line(words.iter().map(|word| quoted(word.as_bytes())).collect::<Vec<_>>().join(&b' '))
}

fn print_line(mut line: Vec<u8>) -> Result<(), String> {
    line.push(b'\n');
    std::io::stdout().write_all(&line).map_err(|error| format!("cannot write the answer: {error}"))
}

fn run(name: &str, arguments: Words) -> Result<(), String> {
    let prefix = installation()?;
    let answer = match name.split('.').next() {
        Some("ompi_info") => vendor_info::ompi_info,
        Some("mpichversion") => vendor_info::mpichversion,
        _ => return Wrapper::new(name.into(), prefix, arguments)?.act(),
    };
    let arguments: Vec<String> =
        arguments.iter().map(|word| word.to_string_lossy().into()).collect();
    print_line(answer(&prefix, &arguments)?.into())
}

fn main() -> ExitCode {
    let mut arguments = env::args_os();
    let called = PathBuf::from(arguments.next().unwrap_or_default());
    let name = called.file_name().map_or("mpicc".into(), OsStr::to_string_lossy);
    match run(&name, arguments.collect()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("{name}: {message}");
            ExitCode::FAILURE
        }
    }
}
