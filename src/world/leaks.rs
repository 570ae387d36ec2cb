//! What `mpirun --check` finds left over at `MPI_Finalize`.

use crate::datatype::{Datatype, Op};
use crate::io::File;
use crate::object::{Comm, ConcurrentObject, Errhandler, Group, Info, Object};
use crate::p2p::Message;
use crate::progress::Request;
use crate::rma::Win;
use crate::tools::check::{self, Mistake, Site};
use std::collections::BTreeMap;
use std::rc::Rc;

/// How many places are listed for each kind of leak. No error is left out.
const MOST_SITES: usize = 32;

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
    report_each(Mistake::Request, "requests were not completed", sites(false));
}

fn warn_of<T: Object>() {
    warn(T::NOUN, T::table().sites().into_iter());
}

fn warn(noun: &str, sites: impl Iterator<Item = Rc<Site>>) {
    report_each(Mistake::Leak, &format!("{noun} handles were not freed"), sites);
}

fn report_each(mistake: Mistake, what: &str, sites: impl Iterator<Item = Rc<Site>>) {
    let mut counts = BTreeMap::new();
    sites.for_each(|site| *counts.entry(site).or_insert(0_usize) += 1);
    for (at, (site, count)) in counts.iter().enumerate() {
        let rest = match (counts.len() - 1 - at, at + 1 == MOST_SITES && !mistake.is_error()) {
            (more @ 1.., true) => format!("\n  and some from {more} more places"),
            _ => String::new(),
        };
        let text = format_args!("{what} before MPI_Finalize\n  {count} from {site}{rest}");
        check::found(mistake, &[site], text);
        if !rest.is_empty() {
            break;
        }
    }
}
