//! Whether this node's ranks have to share CPUs, which start-up finds out.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

static OVERSUBSCRIBED: AtomicBool = AtomicBool::new(false);

#[inline(always)]
pub fn is_oversubscribed() -> bool {
    OVERSUBSCRIBED.load(Relaxed)
}

/// Once it has been true it stays so.
pub fn note_oversubscribed(oversubscribed: bool) {
    OVERSUBSCRIBED.fetch_or(oversubscribed, Relaxed);
}
