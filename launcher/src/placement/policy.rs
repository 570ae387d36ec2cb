//! What `--map-by`, `--rank-by` and `--bind-to` ask for.

use crate::Result;
use crate::text::{self, MAX_CPUS};
use crate::topology::Level;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mapping {
    Slot,
    Node,
    Sequential,
    /// Cycle over groups of this many objects.
    Object(Level, usize),
    /// This many ranks on each object.
    PerObject(Level, usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ranking {
    Slot,
    Node,
    Fill,
    /// Cycle over the objects of one host at a time; without a level, over the mapped ones.
    Object(Option<Level>),
    /// The same over the objects of all hosts.
    Span(Option<Level>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Binding {
    None,
    /// To this many objects.
    Object(Level, usize),
    /// A host's ranks take these sets of the kernel's CPU numbers in turn.
    Listed(Vec<Vec<usize>>),
    /// They take the cores of `--cpu-set` in its order, or without one, the CPUs in the kernel's.
    Ordered,
}

/// By their number of slots.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HostOrder {
    Ascending,
    Descending,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Policy {
    pub mapping: Option<Mapping>,
    pub ranking: Option<Ranking>,
    pub binding: Option<Binding>,
    /// Open MPI's `-N`: at most this many ranks on a host.
    pub per_host: Option<usize>,
    /// Hydra's `-ppn`: this many on each host in turn, round and round.
    pub per_turn: Option<usize>,
    pub span: bool,
    /// `PE=n`
    pub cpus_per_rank: Option<usize>,
    pub threads_are_cpus: bool,
    pub cpu_set: Option<Vec<usize>>,
    /// The kernel's numbers.
    pub excluded_cpus: Vec<usize>,
    pub host_order: Option<HostOrder>,
    pub avoids_this_host: bool,
    pub within_slots: bool,
    pub overload_allowed: bool,
    pub physical_rankfile: bool,
}

const LEVELS: [(&str, Level); 10] = [
    ("socket", Level::Package),
    ("package", Level::Package),
    ("core", Level::Core),
    ("numa", Level::Numa),
    ("hwthread", Level::Thread),
    ("thread", Level::Thread),
    ("l1cache", Level::L1),
    ("l2cache", Level::L2),
    ("l3cache", Level::L3),
    ("board", Level::Host),
];

enum Word {
    Key(&'static str),
    Level(Level),
}

/// The first of `keys`, and then of the levels, that starts with `word`.
fn recognize(word: &str, keys: &[&'static str]) -> Result<Word> {
    let levels = LEVELS.iter().map(|&(name, level)| (name, Word::Level(level)));
    let mut words = keys.iter().map(|&key| (key, Word::Key(key))).chain(levels);
    let lowered = match word.to_ascii_lowercase() {
        word if word == "machine" => "board".into(),
        word => word.replace("dcache", "cache").replace("ucache", "cache"),
    };
    let kind = lowered.trim_end_matches(|c: char| c.is_ascii_digit());
    if ["pci", "gpu", "ib", "en", "eth", "hfi", "hsn", "dist"].contains(&kind) {
        bail!(
            "ranks cannot be placed by device; name the CPUs beside it with user:LIST or a rankfile"
        );
    }
    match words.find(|(name, _)| !word.is_empty() && name.starts_with(&lowered)) {
        Some((_, found)) => Ok(found),
        None => {
            let names = keys.iter().copied().chain(LEVELS.map(|(name, _)| name));
            bail!("{word:?} is not one of its values; did you mean {}?", text::nearest(word, names))
        }
    }
}

fn modifier(word: &str, known: &[&'static str]) -> Result<&'static str> {
    let lowered = word.to_ascii_lowercase();
    let found = known.iter().find(|name| !word.is_empty() && name.starts_with(&lowered));
    found
        .copied()
        .ok_or_else(|| format!("{word:?} is not one of its modifiers: {}", known.join(", ")))
}

fn is_number(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit())
}

impl Policy {
    /// A program's own policy, with the job's for what it leaves open.
    pub fn or(&self, job: &Policy) -> Policy {
        // A mapping comes with its modifiers.
        let mapper = if self.mapping.is_some() { self } else { job };
        let counter = if self.per_host.or(self.per_turn).is_some() { self } else { job };
        Policy {
            mapping: mapper.mapping,
            span: mapper.span,
            cpus_per_rank: self.cpus_per_rank.or(mapper.cpus_per_rank),
            per_host: counter.per_host,
            per_turn: counter.per_turn,
            ranking: self.ranking.or(job.ranking),
            binding: self.binding.clone().or(job.binding.clone()),
            cpu_set: self.cpu_set.clone().or(job.cpu_set.clone()),
            excluded_cpus: [&self.excluded_cpus[..], &job.excluded_cpus].concat(),
            threads_are_cpus: self.threads_are_cpus || job.threads_are_cpus,
            within_slots: self.within_slots || job.within_slots,
            overload_allowed: self.overload_allowed || job.overload_allowed,
            ..job.clone()
        }
    }

    /// What counts as one CPU.
    pub fn unit(&self) -> Level {
        let binds_threads = matches!(self.binding, Some(Binding::Object(Level::Thread, _)));
        let maps_threads = matches!(self.mapping, Some(Mapping::Object(Level::Thread, _)));
        if self.threads_are_cpus || binds_threads || maps_threads {
            Level::Thread
        } else {
            Level::Core
        }
    }

    /// Takes a value of `--map-by`, and returns the rankfile or host file that it names, if any.
    pub fn map_by(&mut self, value: &str) -> Result<Option<String>> {
        let mut words = value.split([':', ',']);
        let first = words.next().unwrap_or_default();
        if first.to_ascii_lowercase().starts_with("pe-list=") {
            return self.map_by(&format!(":{value}"));
        }
        let mut needs_file = false;
        if !first.is_empty() {
            self.mapping = match recognize(first, &["slot", "node", "seq", "ppr", "rankfile"])? {
                Word::Level(level) => Some(Mapping::Object(level, 1)),
                Word::Key("slot") => Some(Mapping::Slot),
                Word::Key("node") => Some(Mapping::Node),
                Word::Key("seq") => Some(Mapping::Sequential),
                Word::Key("ppr") => {
                    let (Some(count), Some(object)) = (words.next(), words.next()) else {
                        bail!("ppr needs a count and an object, as in ppr:2:socket");
                    };
                    let level = match recognize(object, &["node"])? {
                        Word::Level(level) => level,
                        Word::Key(_) => Level::Host,
                    };
                    Some(Mapping::PerObject(level, text::count(count)?))
                }
                Word::Key(_) => {
                    needs_file = true;
                    None
                }
            };
        }
        let mut file = None;
        let mut words = words.peekable();
        while let Some(word) = words.next() {
            let (key, value) = word.split_once('=').unwrap_or((word, ""));
            match (key.to_ascii_lowercase().as_str(), &mut self.mapping) {
                ("pe", _) => self.cpus_per_rank = Some(text::number(value, 1..=MAX_CPUS)?),
                ("pe-list", _) => {
                    let more = std::iter::from_fn(|| words.next_if(|word| is_number(word)));
                    let list: Vec<_> = std::iter::once(value).chain(more).collect();
                    self.cpu_set = Some(text::sequence(&list.join(","), MAX_CPUS - 1)?);
                }
                ("file", Some(Mapping::Sequential)) => file = Some(value.to_string()),
                ("file", _) if needs_file => file = Some(value.to_string()),
                (_, Some(Mapping::Object(_, width))) if is_number(word) => {
                    *width = text::number(word, 1..=MAX_CPUS)?;
                }
                _ => self.modify_mapping(word)?,
            }
        }
        if needs_file && file.is_none() {
            bail!("name the file, as in rankfile:file=FILE");
        }
        Ok(file)
    }

    fn modify_mapping(&mut self, word: &str) -> Result<()> {
        let known = [
            "span",
            "oversubscribe",
            "nooversubscribe",
            "hwtcpus",
            "corecpus",
            "nolocal",
            "noinherit",
            "inherit",
            "ordered",
            "pe=N",
        ];
        match modifier(word, &known)? {
            "span" => self.span = true,
            "oversubscribe" => self.within_slots = false,
            "nooversubscribe" => self.within_slots = true,
            "hwtcpus" => self.threads_are_cpus = true,
            "corecpus" => self.threads_are_cpus = false,
            "nolocal" => self.avoids_this_host = true,
            "ordered" => self.binding = Some(Binding::Ordered),
            "noinherit" => {}
            "inherit" => {
                bail!("spawned ranks fill free slots and are not bound, whatever the mapping")
            }
            _ => bail!("PE needs a number, as in PE=4"),
        }
        Ok(())
    }

    pub fn rank_by(&mut self, value: &str) -> Result<()> {
        let (first, rest) = value.split_once(':').map_or((value, None), |(a, b)| (a, Some(b)));
        let rest = rest.map(|word| modifier(word, &["span", "fill"])).transpose()?;
        self.ranking = Some(match (recognize(first, &["slot", "node", "fill", "span"])?, rest) {
            (Word::Key("slot"), _) => Ranking::Slot,
            (Word::Key("node"), _) => Ranking::Node,
            (Word::Key("span"), _) => Ranking::Span(None),
            (Word::Key(_), _) | (_, Some("fill")) => Ranking::Fill,
            (Word::Level(level), Some(_)) => Ranking::Span(Some(level)),
            (Word::Level(level), None) => Ranking::Object(Some(level)),
        });
        Ok(())
    }

    pub fn bind_to(&mut self, value: &str) -> Result<()> {
        let (first, rest) = value.split_once(':').unwrap_or((value, ""));
        if first.eq_ignore_ascii_case("cpu-list") {
            let is_ordered = rest.to_ascii_lowercase().contains("ordered");
            self.binding =
                Some(if is_ordered { Binding::Ordered } else { Binding::Object(Level::Host, 1) });
            return Ok(());
        }
        let sets = |separator| {
            let sets = rest.split(separator).map(|set| text::cpu_list(&set.replace('+', ",")));
            sets.collect::<Result<_>>().map(Binding::Listed)
        };
        let mut binding = match recognize(first, &["none", "user", "list", "rr"])? {
            Word::Key("rr") => Binding::Ordered,
            Word::Key("user") => sets(',')?,
            Word::Key("list") => sets(':')?,
            Word::Key(_) => Binding::None,
            Word::Level(level) => Binding::Object(level, 1),
        };
        if let Binding::Object(_, width) = &mut binding {
            for word in rest.split([':', ',']).filter(|word| !word.is_empty()) {
                if is_number(word) {
                    *width = text::number(word, 1..=MAX_CPUS)?;
                } else {
                    let known = ["overload-allowed", "if-supported", "no-overload"];
                    self.overload_allowed |= modifier(word, &known)? == known[0];
                }
            }
        }
        self.binding = Some(binding);
        Ok(())
    }
}
