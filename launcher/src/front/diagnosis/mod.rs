//! Saying where in the program the ranks are, crashed or made a mistake.

mod findings;
mod inquiry;
mod mpir;
pub mod stacks;

pub use inquiry::ask;

use super::Front;
use crate::Result;
use crate::symbols::Symbols;
use crate::sys::poller::Poller;
use crate::wire::RankId;
use std::collections::BTreeMap;
use stride_common::diagnosis::Report;
use stride_common::site::Stack;

pub struct Diagnosis {
    pub symbols: Symbols,
    inquiry: inquiry::Inquiry,
    findings: findings::Findings,
    processes: mpir::Processes,
    dying: BTreeMap<RankId, Stack>,
}

impl Diagnosis {
    pub fn new() -> Diagnosis {
        Diagnosis {
            symbols: Symbols::default(),
            inquiry: inquiry::Inquiry::listen(),
            findings: findings::Findings::default(),
            processes: mpir::Processes::default(),
            dying: BTreeMap::new(),
        }
    }

    pub fn register<'a, T>(&'a self, poller: &mut Poller<'a, T>, token: T) {
        self.inquiry.register(poller, token);
        poller.until(self.findings.due);
    }
}

impl Front {
    /// Takes the lines that still matter while the job is being ended, and says whether it was one.
    pub(super) fn take_last_words(&mut self, id: RankId, line: &str) -> bool {
        let taken = if let Some(data) = line.strip_prefix(stride_common::diagnosis::PREFIX) {
            self.take_report(id, data)
        } else if let Some(data) = line.strip_prefix(stride_common::profile::PREFIX) {
            self.take_profile(id, data)
        } else {
            return false;
        };
        if let Err(cause) = taken {
            self.fail(super::Verdict::new(1, format!("{}: {cause}", self.name_of(id))));
        }
        true
    }

    fn take_report(&mut self, id: RankId, data: &str) -> Result<()> {
        match Report::decode(data).ok_or("its library is of another version than this mpirun")? {
            Report::Started { pid, program } => self.note_process(id, pid, program),
            Report::Dying { by_mpi_abort, stack } => {
                let is_wanted = !by_mpi_abort || self.options.debugging.prints_abort_stack;
                if is_wanted && !self.diagnosis.findings.has_stopped(id) {
                    self.diagnosis.dying.insert(id, stack);
                }
            }
            Report::Traced(stack) => self.diagnosis.inquiry.note(id, stack),
            Report::Found(finding) => self.judge(id, finding),
            Report::Warned(text) => self.diagnosis.findings.note_warning(id, text),
            Report::Failed(text) => self.diagnosis.findings.note_failure(id, text),
        }
        Ok(())
    }

    /// Prints what has fallen due.
    pub(super) fn diagnose(&mut self) {
        self.answer_inquiry();
        if self.diagnosis.findings.due.is_some_and(|due| due <= std::time::Instant::now()) {
            self.print_findings();
        }
    }

    /// For when every rank has ended.
    pub(super) fn conclude_diagnosis(&mut self) {
        self.print_findings();
        self.sum_up_findings();
        let Diagnosis { symbols, dying, .. } = &mut self.diagnosis;
        // A program's own handler may have recovered, after it called ours.
        if !dying.is_empty() && self.verdict.is_some() {
            let drawn = stacks::draw(dying.iter().map(|(&id, stack)| (id, symbols.resolve(stack))));
            self.console.say(&format!("where the job failed:{drawn}"));
        }
    }
}
