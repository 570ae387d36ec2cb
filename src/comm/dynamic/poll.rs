//! Waiting for events outside the job.

use crate::base::lock;
use crate::{Result, progress};
use std::time::Duration;

const FIRST_SLEEP: Duration = Duration::from_micros(30);
const LONGEST_SLEEP: Duration = Duration::from_millis(2);

/// Waits for something that cannot ring the doorbell, such as a socket, and keeps making progress.
/// To the detector of deadlock this rank is running, as it must be: help can come from outside.
pub fn poll_until<T>(mut attempt: impl FnMut() -> Result<Option<T>>) -> Result<T> {
    let mut sleep = FIRST_SLEEP;
    loop {
        if let Some(result) = attempt()? {
            return Ok(result);
        }
        if progress::progress() {
            sleep = FIRST_SLEEP;
            lock::share();
        } else {
            lock::unlocked(|| std::thread::sleep(sleep));
            sleep = (sleep + sleep / 4).min(LONGEST_SLEEP);
        }
    }
}
