//! The PMI requests that reach the front end. A new `cmd=stride_*` gets an arm in `serve`, and is
//! answered, if at all, with [`Front::reply`].

use super::Front;
use crate::Result;
use crate::pmi::Request;
use crate::wire::{RankId, ToAgent};
use std::collections::hash_map::Entry;

impl Front {
    pub(super) fn serve(&mut self, id: RankId, line: &str) -> Result<()> {
        let request = Request::parse(line)?;
        match request.command {
            "put" => {
                let (key, job) = (request.text("key")?, &mut self.jobs[id.job]);
                if job.pairs.insert(key.into(), request.text("value")?.into()).is_some() {
                    job.replaced.push(key.into());
                }
            }
            "get_maxes" => self.note_other_mpi(id),
            "barrier_in" => self.enter_barrier(id),
            "abort" => self.rank_aborted(id, request.number("exitcode").unwrap_or(1)),
            "publish_name" | "unpublish_name" | "lookup_name" => {
                let reply = self.use_names(request)?;
                self.reply(id, reply);
            }
            "stride_spawn" => self.spawn(id, line),
            "stride_notice" => self.take_notice(id, request.text("data")?)?,
            "get" => bail!("the PMI request get lacks key"),
            command => bail!("the PMI request {command:.60} is not known"),
        }
        Ok(())
    }

    pub(super) fn reply(&mut self, rank: RankId, line: String) {
        let host = self.host_of(rank);
        self.send(host, &ToAgent::Reply { rank, line });
    }

    /// For a rank that made a request which MPICH and its kin always make, and Stride never.
    fn note_other_mpi(&mut self, id: RankId) {
        if !self.options.no_swap && !std::mem::replace(&mut self.has_other_mpi, true) {
            self.console.say(&format!(
                "warning: {} runs on another MPI, since its library was not swapped; if that is meant, give --no-swap",
                self.name_of(id)
            ));
        }
    }

    fn enter_barrier(&mut self, id: RankId) {
        let job = &mut self.jobs[id.job];
        job.in_barrier.insert(id.rank);
        if job.in_barrier.len() < job.places.len() {
            return self.check_barrier(id.job);
        }
        job.in_barrier.clear();
        let (replaced, parent) = (std::mem::take(&mut job.replaced), job.parent.take());
        self.broadcast(&ToAgent::Release { job: id.job, replaced });
        if let Some(parent) = parent {
            self.answer_spawn(parent, Ok(()));
        }
    }

    fn use_names(&mut self, request: Request) -> Result<String> {
        let entry = self.names.entry(request.text("service")?.into());
        let verb = request.command.trim_end_matches("_name");
        let outcome = match (verb, entry) {
            ("publish", Entry::Vacant(entry)) => {
                entry.insert(request.text("port")?.into());
                "rc=0".into()
            }
            ("publish", Entry::Occupied(_)) => "rc=1 msg=key_already_present".into(),
            ("lookup", Entry::Occupied(entry)) => format!("rc=0 port={}", entry.get()),
            (_, Entry::Occupied(entry)) => {
                entry.remove();
                "rc=0".into()
            }
            (_, Entry::Vacant(_)) => "rc=1 msg=service_not_found".into(),
        };
        Ok(format!("cmd={verb}_result {outcome}"))
    }
}
