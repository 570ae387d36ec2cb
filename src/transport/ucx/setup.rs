//! Opening UCX with our defaults, and with tcp if `UCX_TLS` leaves no way off this host.

use super::api::{self, API, Api, ContextParams, Status, api};
use super::events::events;
use super::worker::{Refusal, Worker};
use super::{config, log};
use crate::base::settings;
use crate::bootstrap::job;
use crate::transport::Peer;
use crate::{Error, Result, error};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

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
    raise_descriptor_limit();
    crate::base::without_signals(|| {
        load()?;
        let list = transports();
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

fn load() -> Result<()> {
    if API.get().is_none() {
        let is_ours_alone = api::base_library().is_none();
        let api = Api::load()?;
        config::add_defaults(&api)
            .map_err(|cause| error!(Other, "cannot give UCX its defaults: {cause}"))?;
        if is_ours_alone {
            // SAFETY: it has only just been loaded.
            unsafe { config::restart_log_and_signals(&api) };
        }
        log::listen(API.get_or_init(|| api));
    }
    Ok(())
}

/// The value of `UCX_TLS`, once UCX is loaded.
pub fn transports() -> String {
    config::narrowed_list(api(), "UCX_TLS").unwrap_or_else(|| "all".into())
}

fn open_with(transports: &str) -> std::result::Result<Opened, Refusal> {
    let ranks = job::current().map_or(1, |job| job.size);
    let on_node = (0..ranks).filter(|&rank| Peer(rank as u32).is_on_this_node()).count();
    let params = ContextParams::for_job(ranks, on_node, !settings::RDMA.is("off"));
    let (mut worker, warnings) = Worker::open(&without_shared_memory(transports), &params)?;
    Ok(Opened { address: worker.address()?, worker, added_tcp: false, warnings })
}

/// Whether UCX finds a way to a host just like this one.
fn has_route(Opened { worker, address, .. }: &mut Opened) -> bool {
    let connection = match worker.connect(Peer::me(), address) {
        Ok(connection) => connection,
        Err(refusal) => return refusal.status != Status::UNREACHABLE,
    };
    // UCX 1.13 aborts if an RDMA endpoint is closed while it is connecting to its own worker.
    worker.flush(&connection);
    worker.finish_pending();
    worker.disconnect(connection);
    worker.finish_pending();
    while events().pop().is_some() {}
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

/// Points at the settings that narrow UCX's choice.
pub fn choice_hint() -> String {
    let show = |name| Some(format!("{name} is {:?}; ", config::narrowed_list(api(), name)?));
    let set: String = ["UCX_TLS", "UCX_NET_DEVICES"].into_iter().filter_map(show).collect();
    set + "`ucx_info -d` lists a host's transports and devices"
}

/// UCX's tcp takes descriptors for every peer, and the usual soft limit is a mere 1,024.
fn raise_descriptor_limit() {
    let limit = getrlimit(Resource::Nofile);
    // If this is refused, UCX names the limit when it reaches it.
    let _ = setrlimit(Resource::Nofile, Rlimit { current: limit.maximum, ..limit });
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
