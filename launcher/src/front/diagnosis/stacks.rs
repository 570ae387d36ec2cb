//! Call stacks in words, with the ranks that share one shown together.

use crate::symbols::Frame;
use crate::wire::RankId;
use std::collections::{BTreeMap, BTreeSet};

const MOST_STACKS: usize = 6;
const MOST_LINES: usize = 16;
/// A list of ranks is cut short after so many ranges.
const MOST_RANGES: usize = 16;

/// Such as `ranks 0-3,7`. They come in order.
pub fn list(ids: impl IntoIterator<Item = RankId>) -> String {
    let ids: Vec<RankId> = ids.into_iter().collect();
    let of_job = |ids: &[RankId]| {
        let mut runs = ids.chunk_by(|a, b| a.rank + 1 == b.rank).map(|run| match run {
            [first, .., last] => format!("{}-{}", first.rank, last.rank),
            _ => run[0].rank.to_string(),
        });
        let shown = runs.by_ref().take(MOST_RANGES).collect::<Vec<_>>().join(",");
        let rest = runs.next().map_or(String::new(), |_| format!(",... ({} in all)", ids.len()));
        let noun = if ids.len() == 1 { "rank" } else { "ranks" };
        let job = match ids[0].job {
            0 => String::new(),
            job => format!(" of spawned job {job}"),
        };
        format!("{noun} {shown}{rest}{job}")
    };
    ids.chunk_by(|a, b| a.job == b.job).map(of_job).collect::<Vec<_>>().join(" and ")
}

/// Each line follows a newline. A run of equal frames, as from recursion, takes one.
pub fn lines(frames: &[Frame]) -> String {
    let mut runs = frames.chunk_by(|a, b| a == b);
    let line = |run: &[Frame]| match run.len() {
        1 => format!("\n    {}", run[0]),
        count => format!("\n    {} ({count} times)", run[0]),
    };
    let shown: String = runs.by_ref().take(MOST_LINES).map(line).collect();
    match runs.flatten().count() {
        0 => shown,
        rest => format!("{shown}\n    and {rest} more callers"),
    }
}

/// Each line follows a newline. Where there are too many different stacks, as among ranks that
/// compute, their innermost frames are left out until few remain.
pub fn draw(stacks: impl IntoIterator<Item = (RankId, Vec<Frame>)>) -> String {
    let mut exact = BTreeMap::<Vec<Frame>, BTreeSet<RankId>>::new();
    for (id, frames) in stacks.into_iter().filter(|(_, frames)| !frames.is_empty()) {
        exact.entry(frames).or_default().insert(id);
    }
    let cut_to = |depth: usize| {
        let mut groups = BTreeMap::<_, BTreeSet<RankId>>::new();
        for (frames, ids) in &exact {
            let (inner, outer) = frames.split_at(frames.len().saturating_sub(depth));
            groups.entry((outer, !inner.is_empty())).or_default().extend(ids);
        }
        groups
    };
    let deepest = exact.keys().map(Vec::len).max().unwrap_or(0);
    let few = (1..=deepest).rev().map(cut_to).find(|groups| groups.len() <= MOST_STACKS);
    let mut groups = Vec::from_iter(few.unwrap_or_else(|| cut_to(deepest)));
    // The odd ones out are the likeliest cause.
    groups.sort_by_key(|(_, ids)| (ids.len(), ids.first().copied()));
    let others = groups.split_off(groups.len().min(MOST_STACKS));
    groups.sort_by_key(|(_, ids)| ids.first().copied());
    let mut text = String::new();
    for ((frames, is_cut), ids) in groups {
        let inner = if is_cut { "\n    various places, called from" } else { "" };
        text += &format!("\n  stack of {}:{inner}{}", list(ids), lines(frames));
    }
    if !others.is_empty() {
        let ids: BTreeSet<_> = others.iter().flat_map(|(_, ids)| ids).copied().collect();
        text += &format!("\n  and {} more stacks, of {}", others.len(), list(ids));
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::symbols::Symbols;
    use stride_common::site::CodeAddress;

    fn drawn(ranks: usize, offsets: impl Fn(usize) -> Vec<usize>) -> String {
        let address = |offset| CodeAddress { file: "/none/app".into(), build_id: vec![], offset };
        let mut symbols = Symbols::default();
        draw((0..ranks).map(|rank| {
            let stack: Vec<_> = offsets(rank).into_iter().map(address).collect();
            (RankId { job: 0, rank }, symbols.resolve(&stack))
        }))
    }

    #[test]
    fn a_thousand_different_stacks_are_shown_by_what_they_share() {
        let text = drawn(1000, |rank| if rank == 7 { vec![2] } else { vec![100 + rank, 1] });
        let wanted = "\n  stack of ranks 0-6,8-999:\n    various places, called from\n    ? in app+0x1\
                      \n  stack of rank 7:\n    ? in app+0x2";
        assert_eq!(text, wanted);
    }

    #[test]
    fn any_stacks_fit_a_screen() {
        let mut random = fastrand::Rng::with_seed(5);
        for _ in 0..20 {
            let kinds = random.usize(1..1000);
            let stacks: Vec<Vec<_>> =
                (0..1000).map(|_| (0..3).map(|_| random.usize(..kinds)).collect()).collect();
            let text = drawn(1000, |rank| stacks[rank].clone());
            assert!((2..40).contains(&text.lines().count()), "{text}");
            assert!(text.lines().all(|line| line.len() < 200), "{text}");
        }
    }
}
