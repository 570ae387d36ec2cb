//! What `mpirun --check` finds left over at `MPI_Finalize`.

use crate::datatype::{Datatype, Op};
use crate::io::File;
use crate::object::{Comm, ConcurrentObject, Errhandler, Group, Info, Object};
use crate::p2p::Message;
use crate::progress::Request;
use crate::rma::Win;
use crate::tools::check::{self, Site};
use std::collections::BTreeMap;
use std::rc::Rc;

/// How many places are listed for each kind of object.
const MOST_SITES: usize = 8;

/// The standard lets a program keep its objects, but it must complete its requests.
pub fn report() {
    warn_of::<Comm>();
    warn_of::<Group>();
    // The datatypes of Fortran kinds count as predefined, so they cannot be freed.
    let datatypes = Datatype::table().sites().into_iter();
    warn(Datatype::NOUN, datatypes.filter(|site| !site.call.starts_with("MPI_Type_create_f90")));
    warn_of::<Op>();
    warn(Info::NOUN, Info::table().sites().into_iter());
    warn(Errhandler::NOUN, Errhandler::table().sites().into_iter());
    warn_of::<Win>();
    warn_of::<File>();
    warn_of::<Message>();
    let requests = Request::sites();
    let sites = |inactive| {
        let chosen = requests.iter().filter(move |(request, _)| request.is_inactive() == inactive);
        chosen.map(|(_, site)| site.clone())
    };
    warn("persistent request", sites(true));
    if let Some(list) = list(sites(false)) {
        check::fail(format_args!("requests were not completed before MPI_Finalize{list}"));
    }
}

fn warn_of<T: Object>() {
    warn(T::NOUN, T::table().sites().into_iter());
}

fn warn(noun: &str, sites: impl Iterator<Item = Rc<Site>>) {
    if let Some(list) = list(sites) {
        check::warn(format_args!("{noun} handles were not freed before MPI_Finalize{list}"));
    }
}

fn list(sites: impl Iterator<Item = Rc<Site>>) -> Option<String> {
    let mut counts = BTreeMap::new();
    sites.for_each(|site| *counts.entry(site).or_insert(0_usize) += 1);
    let listed = counts.iter().take(MOST_SITES);
    let mut lines: Vec<_> =
        listed.map(|(site, count)| format!("\n  {count} from {site}")).collect();
    if counts.len() > MOST_SITES {
        lines.push(format!("\n  and some from {} more places", counts.len() - MOST_SITES));
    }
    (!lines.is_empty()).then(|| lines.concat())
}
