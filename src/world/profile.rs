//! Recording a profile if mpirun asks for one, and handing it over.

use crate::Result;
use crate::bootstrap::job;
use crate::tools::profile;

/// The characters of a record in one PMI line.
const PIECE: usize = 1 << 16;

pub fn start() {
    if job::is_ours() && std::env::var_os(stride_common::profile::VARIABLE).is_some() {
        profile::start();
    }
}

pub fn hand_over() -> Result<()> {
    let Some(record) = job::current().and_then(|job| profile::finish(job.size)) else {
        return Ok(());
    };
    job::with_pmi(|pmi| {
        record.encode().as_bytes().chunks(PIECE).try_for_each(|piece| {
            pmi.tell(&format!("cmd=stride_profile data={}", String::from_utf8_lossy(piece)))
        })
    })
}
