//! What all parts of `mpirun --check` share: the place of a call in the program, and the verdict.

use super::stack::{self, Location};
use crate::base::{call, report, settings};
use parking_lot::Mutex;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::rc::Rc;
use std::sync::OnceLock;
use stride_common::diagnosis::Finding;
pub use stride_common::diagnosis::Mistake;
use stride_common::site::CodeAddress;
pub use stride_common::site::Site;

/// A place travels in one record, so a longer path is left out.
const LONGEST_PATH: usize = 480;

/// Reports a finding, and says whether it ends the job. `None` means that nobody heard.
pub type Judge = fn(Finding) -> Option<bool>;

static JUDGE: OnceLock<Judge> = OnceLock::new();
/// For each address that was seen: its place, unless it lies in MPI.
static PLACES: Mutex<BTreeMap<usize, Option<CodeAddress>>> = Mutex::new(BTreeMap::new());
static REPORTED: Mutex<BTreeSet<(Mistake, Vec<Site>)>> = Mutex::new(BTreeSet::new());

#[inline(always)]
pub fn is_on() -> bool {
    settings::CHECK.is_on()
}

/// Whether sends wait for their receives and collectives for all their ranks.
pub fn forbids_buffering() -> bool {
    settings::CHECK_BUFFERING.is_on()
}

pub fn set_judge(judge: Judge) {
    JUDGE.get_or_init(|| judge);
}

/// Reports a mistake, once for the calls at `sites`, of which the first is this rank's. An error ends
/// the job unless mpirun says otherwise.
#[cold]
pub fn found(mistake: Mistake, sites: &[&Site], text: impl Display) {
    if !REPORTED.lock().insert((mistake, sites.iter().map(|&site| site.clone()).collect())) {
        return;
    }
    let text = text.to_string();
    let stacks = sites.iter().map(|site| match site.stack.is_empty() {
        true => site.address.iter().cloned().collect(),
        false => stack::locate(&site.stack),
    });
    let finding = Finding { mistake, text: text.clone(), stacks: stacks.collect() };
    let ends_job = JUDGE.get().and_then(|judge| judge(finding)).unwrap_or_else(|| {
        report::say(format_args!("check: {}: {text}", mistake.severity()));
        mistake.is_error()
    });
    if ends_job {
        report::abort(1);
    }
}

/// The call that is running.
#[inline(never)]
pub fn call_site() -> Site {
    let stack = stack::addresses();
    let mut places = PLACES.lock();
    let place = stack
        .iter()
        .find_map(|&address| places.entry(address).or_insert_with(|| outside_mpi(address)).clone());
    let place = place.filter(|place| place.file.len() + place.build_id.len() <= LONGEST_PATH);
    Site { call: call::current().into(), address: place, stack }
}

#[inline(always)]
pub fn call_site_if_on() -> Option<Rc<Site>> {
    is_on().then(|| Rc::new(call_site()))
}

fn outside_mpi(address: usize) -> Option<CodeAddress> {
    let own = Location::of((outside_mpi as *const ()).addr());
    let place = Location::of(address).to_owned();
    (!place.file.is_empty() && place.file != own.file && !place.is_in_mpi()).then_some(place)
}
