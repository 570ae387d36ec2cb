//! Hyper MPI's settings since its version 1.3: `UCG_PLANC_UCX_*_ATTR`, which choose an algorithm by
//! the size of a call, its other names for our settings, and those that have no effect here.

use crate::settings::{self, Setting};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;
use std::sync::OnceLock;

/// One collective's `_ATTR` setting.
pub struct Rules {
    pub name: &'static str,
    /// The older setting, which has the same numbers and gives way to this one.
    pub older: &'static Setting,
    /// As the user wrote them, and by falling score.
    given: OnceLock<(String, Vec<Rule>)>,
}

/// `I:NUMBER[S:SCORE][R:BYTES-[BYTES]][G:RANKS-[RANKS]]`. A range leaves out its end.
#[derive(Debug, Hash, PartialEq)]
struct Rule {
    number: usize,
    score: usize,
    bytes: Range<usize>,
    ranks: Range<usize>,
}

pub static ALLREDUCE: Rules =
    Rules::new("UCG_PLANC_UCX_ALLREDUCE_ATTR", &settings::ALLREDUCE_ALGORITHM);
pub static BCAST: Rules = Rules::new("UCG_PLANC_UCX_BCAST_ATTR", &settings::BCAST_ALGORITHM);
pub static BARRIER: Rules = Rules::new("UCG_PLANC_UCX_BARRIER_ATTR", &settings::BARRIER_ALGORITHM);
pub static ALL: [&Rules; 3] = [&ALLREDUCE, &BCAST, &BARRIER];

impl Rules {
    const fn new(name: &'static str, older: &'static Setting) -> Rules {
        Rules { name, older, given: OnceLock::new() }
    }

    /// The algorithm that the user asked for; 0 leaves the choice to us.
    #[inline(always)]
    pub fn requested(&self, bytes: impl FnOnce() -> usize, ranks: usize) -> usize {
        match self.given.get() {
            None => self.older.get(),
            Some((_, rules)) => choose(rules, bytes(), ranks),
        }
    }

    pub fn text(&self) -> Option<&str> {
        self.given.get().map(|(text, _)| text.as_str())
    }

    /// Equal on ranks whose rules mean the same.
    pub fn digest(&self) -> u64 {
        let mut digest = DefaultHasher::new();
        self.given.get().map(|(_, rules)| rules).hash(&mut digest);
        digest.finish()
    }

    /// Keeps the rules that can be obeyed, and returns a warning about any other.
    pub(crate) fn apply(&self, text: &str) -> Result<(), String> {
        let name = self.name;
        if text.trim().is_empty() {
            return Ok(());
        }
        let rules = parse(text).ok_or_else(|| {
            format!(
                "{name}={text:?} is not valid and has no effect: it takes rules like I:4 or \
                 I:4S:200R:0-4096, where a range ends after its start"
            )
        })?;
        let is_built =
            |rule: &Rule| i64::try_from(rule.number).is_ok_and(|it| self.older.kind.admits(it));
        let (built, lacking): (Vec<_>, Vec<_>) = rules.into_iter().partition(is_built);
        self.given.set((text.into(), built)).map_err(|_| format!("{name} is already set"))?;
        lacking.first().map_or(Ok(()), |Rule { number, .. }| {
            let range = self.older.kind.range();
            Err(format!("{name}: algorithm {number} is not built, so its rule has no effect; there are {range}"))
        })
    }
}

#[inline(never)]
fn choose(rules: &[Rule], bytes: usize, ranks: usize) -> usize {
    let fits = |rule: &&Rule| rule.bytes.contains(&bytes) && rule.ranks.contains(&ranks);
    rules.iter().find(fits).map_or(0, |rule| rule.number)
}

fn parse(text: &str) -> Option<Vec<Rule>> {
    let text = text.to_ascii_uppercase();
    let is_separator = |c: char| c.is_whitespace() || c == ',' || c == ';';
    let (mut rules, mut rest) = (Vec::new(), text.trim_start_matches(is_separator));
    while !rest.is_empty() {
        let (key, after) = rest.split_once(':')?;
        let length = after.find(|c: char| !c.is_ascii_digit() && c != '-').unwrap_or(after.len());
        let value = &after[..length];
        rest = after[length..].trim_start_matches(is_separator);
        match (key, rules.last_mut()) {
            ("I", _) => rules.push(Rule {
                number: value.parse().ok()?,
                score: 0,
                bytes: 0..usize::MAX,
                ranks: 0..usize::MAX,
            }),
            ("S", Some(rule)) => rule.score = value.parse().ok()?,
            ("R", Some(rule)) => rule.bytes = range(value)?,
            ("G", Some(rule)) => rule.ranks = range(value)?,
            _ => return None,
        }
    }
    rules.sort_by_key(|rule| std::cmp::Reverse(rule.score));
    Some(rules)
}

fn range(text: &str) -> Option<Range<usize>> {
    let (start, end) = text.split_once('-').unwrap_or((text, ""));
    let range = start.parse().ok()?..if end.is_empty() { usize::MAX } else { end.parse().ok()? };
    (!range.is_empty()).then_some(range)
}

/// The name in our table for which `name` is another spelling.
pub(crate) fn usual_name(name: &str) -> Option<String> {
    if name == "UCG_PLANC_UCX_REDUCE_CONSISTENCY" {
        return Some("UCX_BUILTIN_REDUCE_CONSISTENCY".into());
    }
    match name.strip_prefix("UCX_BUILTIN_")?.split('_').collect::<Vec<_>>()[..] {
        [level @ ("INTER" | "INTRA"), "DEGREE", way @ ("FANIN" | "FANOUT")]
        | ["BMTREE", "DEGREE", level @ ("INTER" | "INTRA"), way @ ("FANIN" | "FANOUT")] => {
            Some(format!("UCX_BUILTIN_DEGREE_{level}_{way}"))
        }
        _ => None,
    }
}

/// Why one of Hyper MPI's real settings has no effect here.
pub(crate) fn reason_for_no_effect(name: &str) -> Option<&'static str> {
    const ONE_ALGORITHM: [&str; 11] = [
        "ALLGATHER",
        "ALLGATHERV",
        "ALLTOALL",
        "ALLTOALLV",
        "GATHER",
        "GATHERV",
        "SCATTER",
        "SCATTERV",
        "REDUCE",
        "REDUCE_SCATTER",
        "REDUCE_SCATTER_BLOCK",
    ];
    const INTERNALS: [&str; 10] = [
        "MAX_MSG_LIST_SIZE",
        "MEM_REG_OPT_CNT",
        "BCOPY_TO_ZCOPY_OPT",
        "SHORT_MAX_TX_SIZE",
        "BCOPY_MAX_TX_SIZE",
        "NPOLLS",
        "ESTIMATED_NUM_EPS",
        "ESTIMATED_NUM_PPN",
        "USE_OOB",
        "PLANM",
    ];
    if name.starts_with("UCG_PLANC_STARS_") || name.starts_with("UCG_PLANC_HCCL_") {
        return Some("it is for Huawei's accelerators");
    }
    let key = name.strip_prefix("UCG_PLANC_UCX_").or(name.strip_prefix("UCX_BUILTIN_"))?;
    let blocking = key.strip_suffix("_ATTR").map(|call| call.strip_prefix('I').unwrap_or(call));
    match blocking {
        Some("ALLREDUCE" | "BCAST" | "BARRIER") if key.starts_with('I') => {
            Some("the blocking call's setting chooses for all its forms")
        }
        Some(call) if ONE_ALGORITHM.contains(&call) => {
            Some("this collective has no numbered algorithms")
        }
        _ => INTERNALS.contains(&key).then_some("it tunes a part that Stride MPI lacks"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_best_rule_that_fits_is_chosen() {
        let rules = parse("I:4 i:1S:200R:0-4096,I:7S:300R:1024-2048G:8-").unwrap();
        for (bytes, ranks, number) in
            [(0, 2, 1), (4095, 2, 1), (4096, 2, 4), (1024, 7, 1), (1024, 8, 7), (2048, 8, 1)]
        {
            assert_eq!(choose(&rules, bytes, ranks), number, "{bytes} bytes at {ranks} ranks");
        }
        assert_eq!(choose(&parse("I:4R:100").unwrap(), 99, 2), 0);
        assert_eq!(parse("I:4S:0R:0-"), parse("I:4"));
    }

    #[test]
    fn bad_rules_are_named_and_good_ones_kept() {
        for bad in [
            "4",
            "I:",
            "S:1I:4",
            "I:4R:8-8",
            "I:4R:4k-",
            "I:-1",
            "I:4X:1",
            "I:99999999999999999999",
        ] {
            assert!(parse(bad).is_none(), "{bad}");
        }
        let rules = Rules::new("ATTR", &settings::ALLREDUCE_ALGORITHM);
        let unset = rules.digest();
        assert!(rules.apply("I:11S:9I:4").unwrap_err().contains("algorithm 11 is not built"));
        assert_eq!(rules.requested(|| 8, 2), 4);
        assert_ne!(rules.digest(), unset);
    }

    #[test]
    fn random_text_yields_only_ranges_with_room() {
        let mut random = fastrand::Rng::with_seed(1);
        let pieces = ["I:", "S:", "R:", "G:", "-", "0", "4", "17", ",", "é", ":"];
        let texts = (0..20_000).map(|_| {
            let rest = (0..random.usize(..8)).map(|_| pieces[random.usize(..pieces.len())]);
            format!("I:{}", rest.collect::<String>())
        });
        let rules: Vec<_> = texts.filter_map(|text| parse(&text)).flatten().collect();
        assert!(
            rules.len() > 100
                && rules.iter().all(|it| !it.bytes.is_empty() && !it.ranks.is_empty())
        );
    }
}
