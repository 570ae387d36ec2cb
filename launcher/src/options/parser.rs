//! Reading the words of a command line or an application file.

use super::flags::{self, Flag};
use super::{Action, Dialect, Environment, OnFailure, Options, Program, mca, peers, pinning};
use crate::Result;
use crate::placement::policy::Policy;
use crate::sys::network::Interfaces;
use crate::text::{self, Source, split_assignment};
use crate::wire::Variable;
use std::collections::{BTreeMap, VecDeque};
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

const MAX_PROGRAMS: usize = 1 << 16;
const MAX_SECONDS: usize = i32::MAX as usize;

/// A hyphen, and what word processors make of one.
const DASHES: [&str; 6] = ["-", "\u{2010}", "\u{2011}", "\u{2013}", "\u{2014}", "\u{2212}"];

type Effect = fn(&mut Options, &str) -> Result<()>;

/// Variables that give a flag's default.
const VARIABLES: &[(&[&str], Effect)] = &[
    (&["MPIEXEC_TIMEOUT", "I_MPI_JOB_TIMEOUT", "I_MPI_MPIEXEC_TIMEOUT"], |options, value| {
        if options.timeout.is_none() {
            options.timeout = time_limit(value)?;
        }
        Ok(())
    }),
    (&["HYDRA_BINDING"], |options, value| {
        options.policy.overload_allowed |= options.policy.binding.is_none();
        if options.policy.binding.is_none() { options.policy.bind_to(value) } else { Ok(()) }
    }),
    (&["HYDRA_MAPPING"], |options, value| {
        if options.policy.mapping.is_none() {
            options.policy.map_by(value).map(drop)
        } else {
            Ok(())
        }
    }),
    (&["HYDRA_MEMBIND"], |options, value| {
        options.setup.memory = options.setup.memory.take().or(peers::memory_policy(value)?);
        Ok(())
    }),
    (&["HYDRA_ENV", "I_MPI_HYDRA_ENV"], |options, value| {
        options.export_all.get_or_insert(value.eq_ignore_ascii_case("all"));
        Ok(())
    }),
    (&["HYDRA_IFACE", "I_MPI_HYDRA_IFACE"], |options, value| {
        options.interfaces.get_or_insert(Interfaces { patterns: value.into(), exclude: false });
        Ok(())
    }),
    (&["I_MPI_FAULT_CONTINUE"], |options, value| {
        if value == "enable" || value != "disable" && text::switch(value)? {
            options.on_failure = OnFailure::Continue;
        }
        Ok(())
    }),
];

pub struct Parser<'a> {
    pub options: Options,
    /// The program whose flags are being read.
    pub program: Program,
    pub environment: &'a Environment,
    pub mca: BTreeMap<String, String>,
    pub app_file: Option<PathBuf>,
    /// Open MPI's `--tune`.
    pub parameter_files: Vec<PathBuf>,
    /// Whether the flags being read are for `program` alone, as they are after the first program.
    is_own: bool,
    /// The flag being read, as it was written.
    pub flag: String,
    words: VecDeque<OsString>,
    /// What followed `=` in the current flag.
    attached: Option<OsString>,
}

pub fn parse(words: &[OsString], environment: &Environment) -> Result<Options> {
    let mut parser = Parser {
        options: Options::default(),
        program: Program::default(),
        environment,
        mca: BTreeMap::new(),
        app_file: None,
        parameter_files: Vec::new(),
        is_own: false,
        flag: String::new(),
        words: words.iter().cloned().collect(),
        attached: None,
    };
    let own_name = PathBuf::from(parser.words.pop_front().unwrap_or_default());
    if own_name.extension().is_some_and(|extension| extension == "hydra") {
        parser.options.dialect = Dialect::Hydra;
    }
    parser.options.login.implies_prefix = own_name.is_absolute();
    parser.read_programs()?;
    if matches!(parser.options.action, Action::Help | Action::Version | Action::Where(_)) {
        return Ok(parser.options);
    }
    if let Some(path) = parser.app_file.take() {
        parser.read_app_file(&Source::read(&path)?)?;
    }
    if parser.options.singleton.is_some() {
        parser.options.programs = vec![Program { count: Some(1), ..Program::default() }];
    }
    if parser.options.programs.is_empty() {
        bail!("no program was given; the usage is: mpirun -np 4 PROGRAM [ARGUMENTS] (see --help)");
    }
    parser.end_programs();
    mca::apply(&mut parser)?;
    parser.read_variables()?;
    pinning::read_variables(&mut parser);
    parser.options.wrap_programs();
    Ok(parser.options)
}

impl Parser<'_> {
    fn read_programs(&mut self) -> Result<()> {
        while let Some(word) = self.words.pop_front() {
            match without_dashes(&word) {
                _ if word == ":" => {}
                Some(flag) if !flag.is_empty() => self.read_flag(&word, flag)?,
                Some(_) => {
                    let name = self.words.pop_front().ok_or("no program follows --")?;
                    self.read_program(name)?;
                }
                None => self.read_program(word)?,
            }
            if matches!(self.options.action, Action::Help | Action::Version) {
                return Ok(());
            }
        }
        let is_dangling = self.program.count.is_some() && !self.options.programs.is_empty();
        if is_dangling {
            bail!("the last -np has no program after it");
        }
        Ok(())
    }

    fn read_program(&mut self, name: OsString) -> Result<()> {
        let length = self.words.iter().position(|word| word == ":").unwrap_or(self.words.len());
        let argv = std::iter::once(name).chain(self.words.drain(..length)).collect();
        self.options.programs.push(Program { argv, ..std::mem::take(&mut self.program) });
        self.is_own = true;
        if self.options.programs.len() > MAX_PROGRAMS {
            bail!("a job may have at most {MAX_PROGRAMS} programs");
        }
        Ok(())
    }

    /// Flags that no program follows are for all.
    fn end_programs(&mut self) {
        let (last, options) = (std::mem::take(&mut self.program), &mut self.options);
        options.policy = last.policy.or(&options.policy);
        options.host_file = last.host_file.or(options.host_file.take());
        for program in &mut options.programs {
            program.host_file.take_if(|file| options.host_file.as_ref() == Some(file));
        }
        self.is_own = false;
    }

    pub fn policy(&mut self) -> &mut Policy {
        if self.is_own { &mut self.program.policy } else { &mut self.options.policy }
    }

    pub fn host_file(&mut self) -> &mut Option<PathBuf> {
        if self.is_own { &mut self.program.host_file } else { &mut self.options.host_file }
    }

    pub fn edits(&mut self) -> &mut Vec<Variable> {
        if self.is_own { &mut self.program.edits } else { &mut self.options.edits }
    }

    /// Does what the flag `name` does.
    pub fn act_as(&mut self, name: &str) -> Result<()> {
        (flags::find(name).expect("the table has this flag").apply)(self)
    }

    /// The word that [`Parser::value`] would take.
    pub fn peek(&self) -> Option<&str> {
        self.attached.as_ref().or(self.words.front())?.to_str()
    }

    pub fn next_starts_with(&self, test: fn(char) -> bool) -> bool {
        self.peek().is_some_and(|word| word.starts_with(test))
    }

    fn read_flag(&mut self, word: &OsStr, flag: &OsStr) -> Result<()> {
        let (name, value) = split_assignment(flag);
        let name = name.to_string_lossy().replace(|c: char| DASHES.contains(&&*c.to_string()), "-");
        self.attached = value.map(Into::into);
        let word = word.display();
        self.flag = word.to_string();
        let Some(flag) = self.find_flag(&name) else {
            let nearest = text::nearest(&name, flags::all().flat_map(Flag::names));
            let dashes = if nearest.len() > 3 { "--" } else { "-" };
            bail!("{word} is not an option; did you mean {dashes}{nearest}? (see --help)");
        };
        if flag.is_hydras {
            self.options.dialect = Dialect::Hydra;
        }
        (flag.apply)(self).map_err(|cause| format!("{word}: {cause}"))?;
        if self.attached.is_some() {
            bail!("{word}: the option takes no value");
        }
        Ok(())
    }

    /// Also takes `map-by-socket` for `map-by socket`.
    fn find_flag(&mut self, name: &str) -> Option<&'static Flag> {
        flags::find(name).or_else(|| {
            let mut joinable = ["map-by", "rank-by", "bind-to"].into_iter();
            let (flag, value) =
                joinable.find_map(|it| Some((it, name.strip_prefix(it)?.strip_prefix('-')?)))?;
            let rest = self.attached.take().map(|rest| format!("={}", rest.display()));
            self.attached = Some((value.to_string() + &rest.unwrap_or_default()).into());
            flags::find(flag)
        })
    }

    /// Each line is what would stand between two colons.
    fn read_app_file(&mut self, source: &Source) -> Result<()> {
        for (number, line) in source.commands() {
            let read = text::words(&line).and_then(|words| {
                self.words = words.into();
                self.read_programs()?;
                self.app_file.take().map_or(Ok(()), |_| Err("it names another such file".into()))
            });
            read.map_err(|cause| source.at(number, cause))?;
        }
        Ok(())
    }

    /// The variables that stand in for flags.
    fn read_variables(&mut self) -> Result<()> {
        let Parser { options, environment, .. } = self;
        let text = |name| environment.first_text(&[name]);
        for (names, effect) in VARIABLES {
            if let Some((name, value)) = names.iter().find_map(|name| Some((name, text(*name)?))) {
                effect(options, value).map_err(|cause| format!("{name}: {cause}"))?;
            }
        }
        if let (None, Some(size)) = (options.universe_size, text("MPIEXEC_UNIVERSE_SIZE")) {
            let size = text::count(size).map_err(|it| format!("MPIEXEC_UNIVERSE_SIZE: {it}"))?;
            options.universe_size = Some(size);
        }
        let host_file =
            environment.get("HYDRA_HOST_FILE").or(environment.get("I_MPI_HYDRA_HOST_FILE"));
        if let (None, Some(path)) = (&options.host_file, host_file) {
            options.default_host_file = Some(path.into());
            options.dialect = Dialect::Hydra;
        }
        // As with Intel's launcher, a scheduler's own layout is left alone.
        let has_list =
            host_file.is_some() || options.host_file.is_some() || !options.hosts.is_empty();
        let is_open =
            has_list && options.dialect == Dialect::Hydra && options.policy.per_turn.is_none();
        if let Some(value) = text("I_MPI_PERHOST").filter(|_| is_open) {
            options.policy.per_turn = text::count(value).ok();
            let warning = format!("I_MPI_PERHOST={value} has no effect, since it is not a count");
            options.warnings.extend(options.policy.per_turn.is_none().then_some(warning));
        }
        if options.login.implies_prefix && options.login.prefix.is_none() {
            options.login.prefix = own_prefix();
        }
        Ok(())
    }

    /// The current flag's next value.
    pub fn value(&mut self) -> Result<OsString> {
        let value = self.attached.take().or_else(|| self.words.pop_front());
        value.ok_or_else(|| "a value is missing".into())
    }

    pub fn text(&mut self) -> Result<String> {
        self.value()?.into_string().map_err(|value| format!("{value:?} is not UTF-8"))
    }

    pub fn path(&mut self) -> Result<Option<PathBuf>> {
        Ok(Some(Path::new(&self.value()?).into()))
    }

    pub fn count(&mut self) -> Result<Option<usize>> {
        text::count(&self.text()?).map(Some)
    }

    /// Hydra's `NAME VALUE` or `NAME=VALUE`.
    pub fn assignment(&mut self) -> Result<(OsString, OsString)> {
        let first = self.value()?;
        let (name, value) = split_assignment(&first);
        Ok((variable_name(name)?, value.map_or_else(|| self.value(), |it| Ok(it.into()))?))
    }

    /// Open MPI's `NAME=VALUE`, `NAME` or `PREFIX*`.
    pub fn export(&mut self, word: &OsStr) -> Result<Vec<(OsString, OsString)>> {
        let (name, value) = split_assignment(word);
        if let Some(value) = value {
            return Ok(vec![(variable_name(name)?, value.into())]);
        }
        let found = self.environment.0.iter().filter(|(it, _)| text::matches(name, it));
        let found: Vec<_> = found.map(|(name, value)| (name.clone(), value.clone())).collect();
        if found.is_empty() {
            let warning = format!("{} is not set, so it is not exported", name.display());
            self.options.warnings.push(warning);
        }
        Ok(found)
    }
}

/// Where we are installed, unless every host searches there anyway.
fn own_prefix() -> Option<PathBuf> {
    let prefix = crate::installation().ok()?;
    (prefix != Path::new("/usr") && prefix.join("bin/mpirun").exists()).then_some(prefix)
}

/// Seconds, where 0 or less means no limit.
pub fn time_limit(text: &str) -> Result<Option<Duration>> {
    if text.parse::<i64>().is_ok_and(|seconds| seconds <= 0) {
        return Ok(None);
    }
    seconds(text).map(Some)
}

pub fn seconds(text: &str) -> Result<Duration> {
    let seconds = text.parse().ok().filter(|it| (0.0..=MAX_SECONDS as f64).contains(it));
    let complaint = || format!("{text:?} is not a number of seconds from 0 to {MAX_SECONDS}");
    seconds.map(Duration::from_secs_f64).ok_or_else(complaint)
}

fn variable_name(name: &OsStr) -> Result<OsString> {
    if name.is_empty() {
        bail!("the variable's name is missing");
    }
    Ok(name.into())
}

/// `None` if the word is not a flag.
fn without_dashes(word: &OsStr) -> Option<&OsStr> {
    let mut rest = word.as_bytes();
    while let Some(shorter) = DASHES.iter().find_map(|dash| rest.strip_prefix(dash.as_bytes())) {
        rest = shorter;
    }
    (rest.len() < word.len()).then(|| OsStr::from_bytes(rest))
}
