//! The part of PMI that an agent answers itself, from its copy of a job's key-value store.

use super::rank::Rank;
use crate::pmi::Request;
use crate::wire::Stage;
use std::collections::HashMap;

pub struct Store {
    pub name: String,
    pub universe_size: usize,
    pub pairs: HashMap<String, String>,
}

impl Store {
    /// Answers `line` where it can, and says whether the front end must see it.
    pub fn serve(&mut self, rank: &mut Rank, line: &str) -> bool {
        let Ok(request) = Request::parse(line) else { return true };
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
            ("get", Some(key), _) => match self.pairs.get(key) {
                Some(value) => format!("cmd=get_result rc=0 value={value}"),
                None => "cmd=get_result rc=1 msg=key_not_found".into(),
            },
            ("put", Some(key), Some(value)) => {
                self.pairs.insert(key.into(), value.into());
                "cmd=put_result rc=0".into()
            }
            (command, ..) => {
                rank.in_barrier |= command == "barrier_in";
                return true;
            }
        };
        rank.reply(&reply);
        matches!(request.command, "put" | "get_maxes")
    }
}
