//! The options for finding faults: what `--check` reports, and running ranks under a debugger.

use super::{Options, Readers, Tag};
use crate::Result;
use crate::symbols::Frame;
use crate::text::{self, MAX_RANKS, Source};
use std::ffi::OsString;
use std::path::Path;
use stride_common::diagnosis::Mistake;
use stride_common::site::base_name;
use wildmatch::WildMatch;

/// Its arguments are the ranks that get a window, xterm's flag for keeping it, and the command.
const XTERM_SCRIPT: &str = r#"ranks=$1 hold=$2; shift 2
for range in $ranks; do
    if [ "$PMI_RANK" -ge "${range%-*}" ] && [ "$PMI_RANK" -le "${range#*-}" ]; then
        command -v xterm >/dev/null || { echo "mpirun: --xterm: xterm was not found" >&2; exit 127; }
        exec xterm -T "rank $PMI_RANK" $hold -e "$@"
    fi
done
exec "$@""#;

#[derive(Debug, Default)]
pub struct Debugging {
    pub check_continues: bool,
    pub suppressions: Vec<Suppression>,
    pub prints_abort_stack: bool,
    pub uses_gdb: bool,
    /// The command that puts the chosen ranks in windows.
    xterm: Vec<OsString>,
}

#[derive(Debug)]
pub struct Suppression {
    /// `None` is any.
    mistake: Option<Mistake>,
    place: Place,
}

#[derive(Debug)]
enum Place {
    Anywhere,
    Library(WildMatch),
    Function(WildMatch),
}

impl Suppression {
    fn parse(words: &[&str]) -> Result<Suppression> {
        let kinds = Mistake::ALL.map(|(_, name)| name).join(", ");
        let (kind, place) = match words {
            [kind] => (kind, Place::Anywhere),
            [kind, "library", name] => (kind, Place::Library(WildMatch::new(base_name(name)))),
            [kind, "function", name @ ..] if !name.is_empty() => {
                (kind, Place::Function(WildMatch::new(&name.join(" "))))
            }
            _ => bail!("a line is KIND, KIND library NAME or KIND function NAME"),
        };
        let mistake = match Mistake::ALL.iter().find(|(_, name)| name.eq_ignore_ascii_case(kind)) {
            Some(&(mistake, _)) => Some(mistake),
            None if *kind == "*" => None,
            None => bail!("{kind:?} is no kind of finding: the kinds are {kinds} and *"),
        };
        Ok(Suppression { mistake, place })
    }

    pub fn covers(&self, mistake: Mistake, frames: &[Frame]) -> bool {
        let is_there = match &self.place {
            Place::Anywhere => true,
            Place::Library(name) => frames.iter().any(|frame| {
                let file = base_name(&frame.binary);
                name.matches(file) || is_start(name, file, '.')
            }),
            Place::Function(name) => {
                let mut functions = frames.iter().filter_map(|frame| frame.function.as_deref());
                functions.any(|function| name.matches(function) || is_start(name, function, '('))
            }
        };
        is_there && self.mistake.is_none_or(|kind| kind == mistake)
    }
}

/// So that a library's version and a function's parameters may be left out.
fn is_start(pattern: &WildMatch, name: &str, separator: char) -> bool {
    name.match_indices(separator).any(|(end, _)| pattern.matches(&name[..end]))
}

impl Options {
    pub(super) fn check(&mut self) -> &mut Debugging {
        self.exports.push(("STRIDE_CHECK".into(), "1".into()));
        &mut self.debugging
    }

    /// No job can go on past a deadlock, so the check must cause none.
    pub(super) fn check_and_continue(&mut self) {
        self.check().check_continues = true;
        self.exports.push(("STRIDE_CHECK_BUFFERING".into(), "0".into()));
    }

    /// Puts gdb and xterm before each program, if they were asked for.
    pub(super) fn wrap_programs(&mut self) {
        let mut wrapper = self.debugging.xterm.clone();
        if self.debugging.uses_gdb {
            if wrapper.is_empty() {
                self.readers.get_or_insert(Readers::All);
                self.output.tag.get_or_insert(Tag::Hydra);
            }
            wrapper.extend(["gdb", "-q", "--args"].map(OsString::from));
        }
        for program in &mut self.programs {
            program.argv.splice(..0, wrapper.iter().cloned());
        }
    }
}

impl Debugging {
    pub(super) fn read_suppressions(&mut self, path: &Path) -> Result<()> {
        Source::read(path)?.for_each_record(|words| {
            self.suppressions.push(Suppression::parse(words)?);
            Ok(())
        })
    }

    /// Open MPI's form: a list of ranks, or -1 for all, and then `!` to keep the windows open.
    pub(super) fn use_xterm(&mut self, value: &str) -> Result<()> {
        let (list, hold) = value.strip_suffix('!').map_or((value, ""), |list| (list, "-hold"));
        let range = |word: &str| {
            let (first, last) = word.split_once('-').unwrap_or((word, word));
            let first = text::number(first, 0..=MAX_RANKS)?;
            Ok(format!("{first}-{}", text::number(last, first..=MAX_RANKS)?))
        };
        let ranges = match list {
            "-1" | "all" => format!("0-{MAX_RANKS}"),
            _ => list.split(',').map(range).collect::<Result<Vec<_>>>()?.join(" "),
        };
        self.xterm = ["sh", "-c", XTERM_SCRIPT, "mpirun", &ranges, hold].map(OsString::from).into();
        Ok(())
    }
}
