//! The part of PMI that an agent answers itself, from what it knows of a job.

use super::cache::{Asker, Cache};
use super::rank::Rank;
use crate::pmi::Request;
use crate::wire::{Key, Stage, ToFront};

pub struct Store {
    pub name: String,
    pub universe_size: usize,
}

impl Store {
    /// Answers `line` where it can, and returns what the parent must hear.
    pub fn serve(&self, rank: &mut Rank, line: &str, cache: &mut Cache) -> Option<ToFront> {
        let id = rank.id;
        let pass_on = || ToFront::Request { rank: id, line: line.into() };
        let key_of = |name: &str| Key { job: id.job, name: name.into() };
        let Ok(request) = Request::parse(line) else { return Some(pass_on()) };
        let reply = match (request.command, request.optional("key"), request.optional("value")) {
            ("init", ..) => {
                let is_claimed = rank.stage != Stage::Started;
                if !is_claimed {
                    rank.stage = Stage::Initialized;
                }
                let rc = u8::from(is_claimed);
                format!("cmd=response_to_init pmi_version=1 pmi_subversion=1 rc={rc}")
            }
            ("finalize", ..) => {
                rank.stage = Stage::Finalized;
                "cmd=finalize_ack rc=0".into()
            }
            // Other MPIs' clients size their buffers from these, so they get Hydra's figures.
            ("get_maxes", ..) => {
                "cmd=maxes rc=0 kvsname_max=256 keylen_max=64 vallen_max=1024".into()
            }
            ("get_my_kvsname", ..) => format!("cmd=my_kvsname rc=0 kvsname={}", self.name),
            ("get_appnum", ..) => format!("cmd=appnum rc=0 appnum={}", rank.program),
            ("get_universe_size", ..) => {
                format!("cmd=universe_size rc=0 size={}", self.universe_size)
            }
            ("get", Some(name), _) => match cache.values.get(&key_of(name)) {
                None => {
                    let is_first = cache.await_value(key_of(name), Asker::Rank(id));
                    return is_first.then(|| ToFront::Fetch(key_of(name)));
                }
                value => get_result(value),
            },
            ("put", Some(name), Some(value)) => {
                cache.values.insert(key_of(name), value.into());
                "cmd=put_result rc=0".into()
            }
            (command, ..) => {
                rank.in_barrier |= command == "barrier_in";
                return Some(pass_on());
            }
        };
        rank.reply(&reply);
        matches!(request.command, "put" | "get_maxes").then(pass_on)
    }
}

pub fn get_result(value: Option<&String>) -> String {
    match value {
        Some(value) => format!("cmd=get_result rc=0 value={value}"),
        None => "cmd=get_result rc=1 msg=key_not_found".into(),
    }
}
