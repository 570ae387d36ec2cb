//! One-sided calls under `mpirun --check`. The accumulates always compare their datatypes.

use super::Site;
use crate::datatype::{Buffer, Contents};
use crate::runtime::check;

/// Ends of different lengths are the call's own error.
#[cold]
pub(super) fn compare_ends(origin: &Buffer, target: &Site) {
    let here = Contents::of(origin.take_note().as_deref(), origin.len());
    let Some(rank) = target.rank else { return };
    if target.count.checked_mul(target.datatype.size()) != Some(origin.len()) {
        return;
    }
    let there = Contents::of(Some(target.datatype), origin.len());
    if !here.matches(&there) {
        check::fail(format_args!(
            "the type signatures of the two ends of a one-sided call do not match\n  \
             the origin has {} and target {rank} has {} in {}",
            here.text,
            there.text,
            check::Site::here()
        ));
    }
}
