//! Connecting crashes, warnings and the findings of `--check` to our own mpirun, which names their places.

use crate::base::report;
use crate::bootstrap::job;
use crate::tools::{check, crash, stack};
use stride_common::diagnosis::{Finding, Report};

/// So many ranks' errors fit a screen, and are better off among each rank's own output.
const FEW_RANKS: usize = 8;

pub fn start() {
    if !job::is_ours() {
        return;
    }
    let started = Report::Started { pid: std::process::id(), program: stack::program().into() };
    // A launcher that is gone is reported by the next step of the start.
    let _ = job::with_pmi(|pmi| {
        crash::start(pmi.socket());
        pmi.tell(&started.line())
    });
    report::before_abort(crash::report_abort);
    report::on_warning(|text| {
        job::with_pmi(|pmi| pmi.tell(&Report::Warned(text.into()).line())).is_ok()
    });
    if job::current().is_some_and(|job| job.size > FEW_RANKS) {
        report::on_failure(crash::report_failure);
    }
    check::set_judge(ask_mpirun);
}

fn ask_mpirun(finding: Finding) -> Option<bool> {
    job::with_pmi(|pmi| pmi.ask(&Report::Found(finding).line())?.parse("stop")).ok()
}
