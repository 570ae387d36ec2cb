//! One-sided calls under `mpirun --check`. The accumulates always compare their datatypes.

use super::target::TargetBuffer;
use crate::datatype::{Buffer, Contents};
use crate::tools::check;

/// The shorter end is compared with the start of the longer.
#[cold]
pub(super) fn compare_ends(origin: &Buffer, target: &TargetBuffer) {
    let len = origin.len().min(target.count.saturating_mul(target.datatype.size()));
    let here = Contents::of(origin.take_note().as_deref(), len);
    let Some(rank) = target.rank else { return };
    let there = Contents::of(Some(target.datatype), len);
    if !here.matches(&there) {
        let site = check::call_site();
        check::found(
            check::Mistake::Signature,
            &[&site],
            format_args!(
                "the type signatures of the two ends of a one-sided call do not match\n  \
             the origin has {} and target {rank} has {} in {}",
                here.text, there.text, site
            ),
        );
    }
}
