//! Opening UCX with our defaults, and with tcp if `UCX_TLS` leaves no way off this host.

use super::api::Status;
use super::events;
use super::worker::{self, Refusal, Worker};
use crate::transport::Peer;
use crate::{Error, Result, error};

/// What applies unless the user says otherwise.
const DEFAULTS: [(&str, &str); 5] = [
    // Signals are the program's business.
    ("UCX_ERROR_SIGNALS", ""),
    ("UCX_DEBUG_SIGNO", "0"),
    // UCX_BUILTIN_* are ours.
    ("UCX_WARN_UNUSED_ENV_VARS", "n"),
    // So is standard output the program's.
    ("UCX_LOG_FILE", "stderr"),
    // A host that does not answer must not hold up the rank, which would hide the cause.
    ("UCX_TCP_CONN_NB", "y"),
];

/// The names in `UCX_TLS` that bring in a shared segment.
const SHARED_MEMORY: [&str; 6] = ["sm", "shm", "mm", "posix", "sysv", "xpmem"];

pub struct Opened {
    pub worker: Worker,
    pub address: Vec<u8>,
    /// Whether tcp is in use against the word of `UCX_TLS`.
    pub added_tcp: bool,
    pub warnings: Vec<String>,
}

/// With `add_tcp`, tcp is allowed whether or not this host needs it.
pub fn open(add_tcp: bool) -> Result<Opened> {
    with_defaults(|| {
        worker::load()?;
        let list = std::env::var("UCX_TLS").unwrap_or_else(|_| "all".into());
        let Some(widened) = with_tcp(&list) else { return open_with(&list).map_err(explain) };
        if !add_tcp
            && let Ok(mut opened) = open_with(&list)
            && has_route(&mut opened)
        {
            return Ok(opened);
        }
        let opened = open_with(&widened).map_err(explain)?;
        // The warnings would be of the transports that are missing, which ours covers.
        Ok(Opened { added_tcp: true, warnings: Vec::new(), ..opened })
    })
}

fn open_with(transports: &str) -> std::result::Result<Opened, Refusal> {
    let (mut worker, warnings) = Worker::open(&without_shared_memory(transports))?;
    Ok(Opened { address: worker.address()?, worker, added_tcp: false, warnings })
}

/// Whether UCX finds a way to a host just like this one.
fn has_route(Opened { worker, address, .. }: &mut Opened) -> bool {
    let connection = match worker.connect(Peer::me(), address) {
        Ok(connection) => connection,
        Err(refusal) => return refusal.status != Status::UNREACHABLE,
    };
    worker.disconnect(connection);
    while worker.progress() || events::any_pending() {}
    while events::pop().is_some() {}
    true
}

/// A value of `UCX_TLS` with tcp allowed too, unless it is already.
fn with_tcp(list: &str) -> Option<String> {
    let is_tcp = |name: &&str| name.trim_start_matches('\\') == "tcp";
    let Some(excluded) = list.strip_prefix('^') else {
        let allowed = list.split(',').any(|name| name == "all" || is_tcp(&name));
        return (!allowed).then(|| format!("{list},tcp").trim_start_matches(',').into());
    };
    let (tcp, others): (Vec<&str>, Vec<&str>) = excluded.split(',').partition(is_tcp);
    let widened = if others.is_empty() { "all".into() } else { format!("^{}", others.join(",")) };
    (!tcp.is_empty()).then_some(widened)
}

/// UCX carries nothing within a host, and a rank that is killed while those transports open leaves
/// their files and segments behind.
fn without_shared_memory(list: &str) -> String {
    if list.starts_with('^') {
        return format!("{list},sm");
    }
    let is_shared = |name: &&str| SHARED_MEMORY.contains(&name.trim_start_matches('\\'));
    let others: Vec<&str> = list.split(',').filter(|name| !is_shared(name)).collect();
    match others[..] {
        _ if others.contains(&"all") => "^sm".into(),
        [] => "self".into(),
        _ => others.join(","),
    }
}

fn explain(refusal: Refusal) -> Error {
    error!(Other, "UCX cannot start: {}", refusal.cause).with_hint(choice_hint())
}

/// Points at the variables that narrow UCX's choice.
pub fn choice_hint() -> String {
    let show = |name| Some(format!("{name} is {:?}; ", std::env::var(name).ok()?));
    let set: String = ["UCX_TLS", "UCX_NET_DEVICES"].into_iter().filter_map(show).collect();
    set + "`ucx_info -d` lists a host's transports and devices"
}

/// The defaults are in the environment only while UCX reads it, so that no child inherits them.
fn with_defaults<R>(work: impl FnOnce() -> R) -> R {
    let unset: Vec<_> =
        DEFAULTS.iter().filter(|(name, _)| std::env::var_os(name).is_none()).collect();
    // SAFETY: MPI libraries have always set variables as they start, so programs do not race with it.
    unset.iter().for_each(|(name, value)| unsafe { std::env::set_var(name, value) });
    let result = crate::runtime::without_signals(work);
    // SAFETY: as above.
    unset.iter().for_each(|(name, _)| unsafe { std::env::remove_var(name) });
    result
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shared_memory_is_always_ruled_out() {
        for (list, narrowed) in [
            ("all", "^sm"),
            ("^ud", "^ud,sm"),
            ("sm,rc_x", "rc_x"),
            ("\\posix,tcp,sysv", "tcp"),
            ("shm", "self"),
        ] {
            assert_eq!(without_shared_memory(list), narrowed);
        }
    }

    #[test]
    fn tcp_is_added_only_where_it_is_ruled_out() {
        for allowed in ["tcp", "sm,tcp", "all", "\\tcp", "^rc,ud"] {
            assert_eq!(with_tcp(allowed), None, "{allowed}");
        }
        for (list, widened) in
            [("sm,rc_x", "sm,rc_x,tcp"), ("", "tcp"), ("^tcp", "all"), ("^ud,tcp,dc", "^ud,dc")]
        {
            assert_eq!(with_tcp(list).as_deref(), Some(widened));
        }
    }
}
