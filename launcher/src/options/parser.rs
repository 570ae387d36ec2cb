//! Reading the words of a command line or an application file.

use super::flags::{self, FLAGS, Flag};
use super::{Action, Dialect, Environment, Options, Program, mca};
use crate::Result;
use crate::text::{self, Source, split_assignment};
use std::collections::{BTreeMap, VecDeque};
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

const MAX_PROGRAMS: usize = 1 << 16;
const MAX_SECONDS: usize = i32::MAX as usize;

/// A hyphen, and what word processors make of one.
const DASHES: [&str; 6] = ["-", "\u{2010}", "\u{2011}", "\u{2013}", "\u{2014}", "\u{2212}"];

pub struct Parser<'a> {
    pub options: Options,
    /// The program whose flags are being read.
    pub program: Program,
    pub environment: &'a Environment,
    pub mca: BTreeMap<String, String>,
    pub app_file: Option<PathBuf>,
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
    if matches!(parser.options.action, Action::Help | Action::Version) {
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
    mca::apply(&mut parser)?;
    parser.read_variables()?;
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
        if self.options.programs.len() > MAX_PROGRAMS {
            bail!("a job may have at most {MAX_PROGRAMS} programs");
        }
        Ok(())
    }

    fn read_flag(&mut self, word: &OsStr, flag: &OsStr) -> Result<()> {
        let (name, value) = split_assignment(flag);
        let name = name.to_string_lossy().replace(|c: char| DASHES.contains(&&*c.to_string()), "-");
        self.attached = value.map(Into::into);
        let word = word.display();
        self.flag = word.to_string();
        let Some(flag) = self.find_flag(&name) else {
            let nearest = text::nearest(&name, FLAGS.iter().flat_map(Flag::names));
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
        for (number, line) in source.lines() {
            let words = shlex::split(line).ok_or("a quotation does not end".to_string());
            let read = words.and_then(|words| {
                self.words = words.into_iter().map(Into::into).collect();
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
        if let (None, Some(limit)) = (options.timeout, text("MPIEXEC_TIMEOUT")) {
            options.timeout = time_limit(limit).map_err(|it| format!("MPIEXEC_TIMEOUT: {it}"))?;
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
        if options.login.implies_prefix && options.login.prefix.is_none() {
            options.login.prefix = own_prefix();
        }
        let programs = options.programs.iter().map(|program| &program.exports);
        let mut exports = programs.chain([&options.exports]).flatten();
        if let Some((name, _)) = exports.find(|(name, _)| name.as_bytes().starts_with(b"I_MPI_PIN"))
        {
            options.warnings.push(format!(
                "{} is specific to Intel MPI and has no effect; bind with --map-by slot:PE=N, \
                 --bind-to or a rankfile",
                name.display()
            ));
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
        let prefix = name.as_bytes().strip_suffix(b"*");
        let is_meant = |it: &OsStr| prefix.map_or(it == name, |p| it.as_bytes().starts_with(p));
        let found = self.environment.0.iter().filter(|(name, _)| is_meant(name));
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
