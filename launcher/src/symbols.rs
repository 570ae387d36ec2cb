//! The names of functions, files and lines for the addresses in a stack.

use addr2line::Loader;
use object::{Object, ObjectSymbol, ObjectSymbolTable, SymbolIndex, SymbolKind};
use std::collections::HashMap;
use std::fmt::{self, Display};
use std::path::Path;
use stride_common::site::{CodeAddress, base_name};

/// Where distributions put the debug information that they strip.
const DEBUG_FILES: &str = "/usr/lib/debug/.build-id";

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Frame {
    pub function: Option<String>,
    /// `file:line`.
    pub source: Option<String>,
    /// The program or library.
    pub binary: String,
    /// In that, and only where no line is known.
    offset: Option<usize>,
    /// It stands for all the frames of one MPI call.
    pub is_mpi: bool,
}

impl Display for Frame {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let function = self.function.as_deref();
        let text = match (&self.source, self.offset.unwrap_or(0)) {
            _ if self.is_mpi => function.unwrap_or("the MPI library").into(),
            (Some(source), _) => format!("{} at {source}", function.unwrap_or("?")),
            (None, offset) if self.binary.is_empty() => format!("? at address {offset:#x}"),
            (None, offset) => {
                format!("{} in {}+{offset:#x}", function.unwrap_or("?"), base_name(&self.binary))
            }
        };
        // A name must not drive the terminal.
        out.write_str(&text.replace(char::is_control, "?"))
    }
}

#[derive(Default)]
pub struct Symbols {
    files: HashMap<(String, Vec<u8>), Option<Binary>>,
    known: HashMap<CodeAddress, Vec<Frame>>,
}

impl Symbols {
    /// From the innermost frame to `main`, with one frame for each MPI call.
    pub fn resolve(&mut self, stack: &[CodeAddress]) -> Vec<Frame> {
        let mut frames = Vec::new();
        for run in stack.chunk_by(|inner, outer| inner.is_in_mpi() && outer.is_in_mpi()) {
            let outermost = &run[run.len() - 1];
            if !self.known.contains_key(outermost) {
                let found = self.look_up(outermost);
                self.known.insert(outermost.clone(), found);
            }
            frames.extend_from_slice(&self.known[outermost]);
        }
        // What starts a process or a thread: the C library's frames, and `_start` beyond them.
        let is_libc = |frame: &Frame| base_name(&frame.binary).starts_with("libc.so");
        if let [_, .., before, last] = &frames[..]
            && is_libc(before)
            && last.function.as_deref().is_none_or(|name| name == "_start")
        {
            frames.pop();
        }
        frames.truncate(frames.iter().rposition(|it| !is_libc(it)).map_or(usize::MAX, |at| at + 1));
        frames
    }

    /// [`Symbols::resolve`], from the function that made the innermost MPI call.
    pub fn callers(&mut self, stack: &[CodeAddress]) -> Vec<Frame> {
        self.resolve(&stack[stack.iter().take_while(|it| it.is_in_mpi()).count()..])
    }

    /// Several frames where functions were inlined.
    fn look_up(&mut self, address: &CodeAddress) -> Vec<Frame> {
        let key = (address.file.clone(), address.build_id.clone());
        let binary = self.files.entry(key).or_insert_with(|| Binary::load(address)).as_ref();
        let probe = address.offset as u64;
        let bare = Frame {
            function: binary.and_then(|binary| binary.function_at(probe)),
            source: None,
            binary: address.file.clone(),
            offset: Some(address.offset),
            is_mpi: false,
        };
        if address.is_in_mpi() {
            let call = bare.function.as_deref().map(|name| name.trim_start_matches(['P', 'p']));
            let call = call.filter(|name| name.to_lowercase().starts_with("mpi_"));
            return vec![Frame {
                function: call.map(Into::into),
                offset: None,
                is_mpi: true,
                ..bare
            }];
        }
        let mut frames = Vec::new();
        if let Some(mut inlined) = binary.and_then(|it| it.lines.as_ref()?.find_frames(probe).ok())
        {
            while let Ok(Some(frame)) = inlined.next() {
                let name = frame.function.as_ref().and_then(|it| it.raw_name().ok());
                let function = name.map(|name| demangle(&name)).or_else(|| bare.function.clone());
                let source =
                    frame.location.and_then(|it| Some(format!("{}:{}", it.file?, it.line?)));
                let offset = bare.offset.filter(|_| source.is_none());
                frames.push(Frame { function, source, offset, ..bare.clone() });
            }
        }
        if frames.is_empty() { vec![bare] } else { frames }
    }
}

pub fn map_file(path: &Path) -> Option<memmap2::Mmap> {
    // Opening a pipe would block.
    let file = path.is_file().then(|| std::fs::File::open(path).ok())??;
    // SAFETY: the bytes are only read. A linker replaces a binary, and does not rewrite it in place.
    unsafe { memmap2::Mmap::map(&file) }.ok()
}

struct Binary {
    bytes: memmap2::Mmap,
    /// In order. A `Loader` would read every name first, which takes milliseconds for a large library.
    functions: Vec<Function>,
    lines: Option<Loader>,
}

/// Of several names at one address, the greatest is shown.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Function {
    start: u64,
    is_global: bool,
    symbol: usize,
}

fn symbol_table<'a, 'b>(file: &'b object::File<'a>) -> Option<object::SymbolTable<'a, 'b>> {
    file.symbol_table().or_else(|| file.dynamic_symbol_table())
}

impl Binary {
    fn load(address: &CodeAddress) -> Option<Binary> {
        let id = hex::encode(&address.build_id);
        let separate =
            id.split_at_checked(2).map(|(head, rest)| format!("{DEBUG_FILES}/{head}/{rest}.debug"));
        // The C library's own lines are of no use, and slow to unpack.
        let separate = separate.filter(|_| !base_name(&address.file).starts_with("libc.so"));
        separate
            .iter()
            .chain([&address.file])
            .find_map(|path| Binary::open(path, &address.build_id))
    }

    /// A file that is not the one that the rank loaded would give wrong names, so it gives none.
    fn open(path: &str, build_id: &[u8]) -> Option<Binary> {
        let bytes = map_file(path.as_ref())?;
        let file = object::File::parse(&*bytes).ok()?;
        (file.build_id().ok().flatten().unwrap_or_default() == build_id).then_some(())?;
        let mut functions: Vec<_> = symbol_table(&file)
            .iter()
            .flat_map(|table| table.symbols())
            .filter(|it| it.kind() == SymbolKind::Text && it.is_definition() && it.size() > 0)
            .map(|it| Function {
                start: it.address(),
                is_global: it.is_global(),
                symbol: it.index().0,
            })
            .collect();
        functions.sort_unstable_by_key(|function| function.start);
        let lines = file.has_debug_symbols().then(|| Loader::new(path).ok()).flatten();
        Some(Binary { bytes, functions, lines })
    }

    fn function_at(&self, address: u64) -> Option<String> {
        let after = self.functions.partition_point(|function| function.start <= address);
        let mut aliases = self.functions[..after].chunk_by(|one, next| one.start == next.start);
        let Function { start, symbol, .. } = aliases.next_back()?.iter().max()?;
        let file = object::File::parse(&*self.bytes).ok()?;
        let symbol = symbol_table(&file)?.symbol_by_index(SymbolIndex(*symbol)).ok()?;
        symbol.name().ok().filter(|_| address - start < symbol.size()).map(demangle)
    }
}

fn demangle(symbol: &str) -> String {
    // gfortran's name for a procedure of a module.
    match symbol.strip_prefix("__").and_then(|rest| rest.split_once("_MOD_")) {
        Some((module, procedure)) => format!("{module}::{procedure}"),
        // The demangler would read a C function named `f` as the type float.
        None if !symbol.starts_with("_Z") && !symbol.starts_with("_R") => symbol.into(),
        None => addr2line::demangle_auto(symbol.into(), None).into(),
    }
}
