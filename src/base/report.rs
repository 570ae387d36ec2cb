//! Messages to the user on standard error, and ending the job.

use std::fmt::Display;
use std::io::Write;
use std::sync::OnceLock;

static WORLD_RANK: OnceLock<usize> = OnceLock::new();
static TELL_LAUNCHER: OnceLock<fn(i32)> = OnceLock::new();
static PASS_ON_WARNING: OnceLock<fn(&str) -> bool> = OnceLock::new();
static PASS_ON_FAILURE: OnceLock<fn(&str) -> bool> = OnceLock::new();
static BEFORE_ABORT: OnceLock<fn()> = OnceLock::new();

/// From now on messages name this rank.
pub fn set_rank(rank: usize) {
    WORLD_RANK.get_or_init(|| rank);
}

/// Prints `text` and a newline in one write, so that lines of different ranks do not mix.
pub fn line(text: impl Display) {
    // With standard error closed there is nobody to tell.
    let _ = std::io::stderr().write_all(format!("{text}\n").as_bytes());
}

/// Prints `stride: rank N: text`.
pub fn say(text: impl Display) {
    match WORLD_RANK.get() {
        Some(rank) => line(format_args!("stride: rank {rank}: {text}")),
        None => line(format_args!("stride: {text}")),
    }
}

/// [`say`] for what many ranks may have to say alike, which our mpirun prints once.
pub fn warn(text: &str) {
    pass_on_or_say(&PASS_ON_WARNING, text);
}

/// [`say`] for why this rank is about to end the job, which many may do for one cause.
pub fn say_failure(text: &str) {
    pass_on_or_say(&PASS_ON_FAILURE, text);
}

fn pass_on_or_say(pass_on: &OnceLock<fn(&str) -> bool>, text: &str) {
    if !pass_on.get().is_some_and(|pass_on| pass_on(text)) {
        say(text);
    }
}

/// From now on [`warn`] prints only what this function could not pass on.
pub fn on_warning(pass_on: fn(&str) -> bool) {
    PASS_ON_WARNING.get_or_init(|| pass_on);
}

/// The same for [`say_failure`]. The function may run on any thread.
pub fn on_failure(pass_on: fn(&str) -> bool) {
    PASS_ON_FAILURE.get_or_init(|| pass_on);
}

/// From now on [`abort`] gives its status to this function first.
pub fn on_abort(tell_launcher: fn(i32)) {
    TELL_LAUNCHER.get_or_init(|| tell_launcher);
}

/// From now on [`abort`] runs this before it tells the launcher.
pub fn before_abort(last_words: fn()) {
    BEFORE_ABORT.get_or_init(|| last_words);
}

/// Ends every process of the job. What this one has printed is written out first.
pub fn abort(status: i32) -> ! {
    // SAFETY: a null stream means all of C's streams.
    unsafe { libc::fflush(std::ptr::null_mut()) };
    BEFORE_ABORT.get().inspect(|last_words| last_words());
    TELL_LAUNCHER.get().inspect(|tell| tell(status));
    // SAFETY: it has no preconditions; exit handlers are skipped since they may call MPI.
    unsafe { libc::_exit(status) }
}
