//! The findings of `--check` and ranks' warnings and errors: which are suppressed, which end the job, and
//! printing each once.

use super::stacks;
use crate::front::Front;
use crate::symbols::Frame;
use crate::wire::{RankId, Stream};
use std::collections::{BTreeMap, BTreeSet};
use std::time::{Duration, Instant};
use stride_common::diagnosis::{Finding, Mistake};

/// How long a finding waits for other ranks to make it too.
const GATHERING: Duration = Duration::from_secs(1);
/// Of the errors that end a job. The earliest are the likeliest to be the cause.
const MOST_FAILURES: usize = 8;

type Place = (Mistake, Vec<Frame>);

#[derive(Default)]
pub struct Findings {
    /// With each rank's words for it.
    unprinted: BTreeMap<Place, BTreeMap<RankId, String>>,
    warnings: BTreeMap<String, BTreeSet<RankId>>,
    /// In the order of their arrival.
    failures: Vec<(String, BTreeSet<RankId>)>,
    printed: BTreeSet<Place>,
    stopped: BTreeSet<RankId>,
    pub due: Option<Instant>,
}

impl Findings {
    pub fn has_stopped(&self, id: RankId) -> bool {
        self.stopped.contains(&id)
    }

    pub fn note_warning(&mut self, id: RankId, text: String) {
        self.warnings.entry(text).or_default().insert(id);
        self.due.get_or_insert(Instant::now() + GATHERING);
    }

    pub fn note_failure(&mut self, id: RankId, mut text: String) {
        if self.failures.len() >= MOST_FAILURES && self.failures.iter().all(|it| it.0 != text) {
            text = "other errors, which came later".into();
        }
        match self.failures.iter_mut().find(|it| it.0 == text) {
            Some((_, ranks)) => ranks.extend([id]),
            None => self.failures.push((text, [id].into())),
        }
        self.due.get_or_insert(Instant::now() + GATHERING);
    }
}

impl Front {
    pub(super) fn judge(&mut self, id: RankId, Finding { mistake, text, stacks }: Finding) {
        let (options, symbols) = (&self.options.debugging, &mut self.diagnosis.symbols);
        let stacks: Vec<_> = stacks.iter().map(|stack| symbols.callers(stack)).collect();
        let is_wanted = !options.suppressions.iter().any(|it| it.covers(mistake, &stacks.concat()));
        let stop = is_wanted && mistake.is_error() && !options.check_continues;
        let findings = &mut self.diagnosis.findings;
        if is_wanted {
            let place = (mistake, stacks.into_iter().next().unwrap_or_default());
            findings.unprinted.entry(place).or_default().entry(id).or_insert(text);
            findings.due.get_or_insert(Instant::now() + GATHERING);
        }
        findings.stopped.extend(stop.then_some(id));
        self.reply(id, format!("cmd=stride_verdict stop={stop}"));
    }

    pub(super) fn print_findings(&mut self) {
        let findings = &mut self.diagnosis.findings;
        findings.due = None;
        for (text, ranks) in
            std::mem::take(&mut findings.warnings).into_iter().chain(findings.failures.drain(..))
        {
            let ranks = stacks::list(ranks);
            self.console.print(Stream::Stderr, &format!("stride: {ranks}: {text}"));
        }
        for (place, texts) in std::mem::take(&mut findings.unprinted) {
            let ((mistake, frames), ranks) = (&place, stacks::list(texts.keys().copied()));
            let text = texts.into_values().next().unwrap_or_default();
            let stack = match frames.is_empty() {
                true => String::new(),
                false => format!(", found under{}", stacks::lines(frames)),
            };
            let (severity, kind) = (mistake.severity(), mistake.name());
            let text = format!("stride: {ranks}: check: {severity}: {text}\n  kind {kind}{stack}");
            self.console.print(Stream::Stderr, &text);
            findings.printed.insert(place);
        }
    }

    pub(super) fn sum_up_findings(&mut self) {
        let errors = self.diagnosis.findings.printed.iter().filter(|it| it.0.is_error()).count();
        if self.options.debugging.check_continues && errors > 0 {
            let places = if errors == 1 { "place" } else { "places" };
            self.console.say(&format!("--check found errors in {errors} {places}, and went on"));
        }
    }
}
