//! Operations on groups (MPI 5.0, section 7.3).

use crate::object::Group;
use crate::transport::Peer;
use crate::{Result, ensure, error};
use std::rc::Rc;

/// From most alike to least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    Identical,
    /// Two communicators with identical groups.
    Congruent,
    /// The same members in another order.
    Similar,
    Unequal,
}

pub fn compare(first: &Group, second: &Group) -> Likeness {
    if first.members() == second.members() {
        Likeness::Identical
    } else if first.size() == second.size() && outside(first, second).next().is_none() {
        Likeness::Similar
    } else {
        Likeness::Unequal
    }
}

/// The members of `group` that `other` lacks.
pub(super) fn outside<'a>(group: &'a Group, other: &'a Group) -> impl Iterator<Item = Peer> + 'a {
    group.members().iter().copied().filter(|&peer| !other.contains(peer))
}

pub fn union(first: &Group, second: &Group) -> Rc<Group> {
    let parent = if first.size() == 0 { second } else { first };
    parent.derive(first.members().iter().copied().chain(outside(second, first)))
}

pub fn intersection(first: &Group, second: &Group) -> Rc<Group> {
    first.derive(first.members().iter().copied().filter(|&peer| second.contains(peer)))
}

pub fn difference(first: &Group, second: &Group) -> Rc<Group> {
    first.derive(outside(first, second))
}

pub fn member(group: &Group, rank: usize) -> Result<Peer> {
    let (member, size) = (group.members().get(rank), group.size());
    member.copied().ok_or_else(|| error!(Rank, "there is no rank {rank} in a group of {size}"))
}

pub fn include(group: &Group, ranks: &[usize]) -> Result<Rc<Group>> {
    mark(group, ranks)?;
    Ok(group.derive(ranks.iter().map(|&rank| group.members()[rank])))
}

pub fn exclude(group: &Group, ranks: &[usize]) -> Result<Rc<Group>> {
    let marked = group.members().iter().zip(mark(group, ranks)?);
    Ok(group.derive(marked.filter(|(_, named)| !named).map(|(&peer, _)| peer)))
}

/// Says for each member whether `ranks` names it.
fn mark(group: &Group, ranks: &[usize]) -> Result<Vec<bool>> {
    let mut named = vec![false; group.size()];
    for &rank in ranks {
        member(group, rank)?;
        ensure!(!std::mem::replace(&mut named[rank], true), Rank, "rank {rank} is named twice");
    }
    Ok(named)
}

/// The ranks that triplets of first, last and stride name. `last` itself need not be a rank.
pub fn expand_ranges(group: &Group, ranges: &[[i32; 3]]) -> Result<Vec<usize>> {
    let (size, mut ranks) = (group.size() as i64, Vec::new());
    let mut named = vec![false; group.size()];
    for (index, range) in ranges.iter().enumerate() {
        let [first, last, stride] = range.map(i64::from);
        ensure!(stride != 0, Arg, "range {index} has a stride of 0");
        ensure!(
            (last - first) * stride >= 0,
            Arg,
            "range {index} never gets from {first} to {last} in strides of {stride}"
        );
        for rank in (0..=(last - first) / stride).map(|step| first + step * stride) {
            ensure!(
                (0..size).contains(&rank),
                Arg,
                "range {index} includes {rank}, which is no rank in a group of {size}"
            );
            let repeated = std::mem::replace(&mut named[rank as usize], true);
            ensure!(!repeated, Arg, "range {index} includes rank {rank}, as an earlier one does");
            ranks.push(rank as usize);
        }
    }
    Ok(ranks)
}
