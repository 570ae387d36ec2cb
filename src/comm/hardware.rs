//! Splitting by hardware (MPI 5.0, sections 7.4.2 and 9.1.2). A process belongs to an instance of a
//! resource only if it is bound within it.

use super::{construct, gathering, session};
use crate::Result;
use crate::base::hardware;
use crate::coll::plain;
use crate::object::{Comm, Context, Info};
use crate::transport::Peer;
use hwlocality::object::types::ObjectType;
use std::rc::Rc;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SplitType {
    Shared,
    HardwareGuided,
    HardwareUnguided,
    ResourceGuided,
    /// Like a guided split with this resource type.
    Level(&'static str),
}

const TYPE_KEY: &str = "mpi_hw_resource_type";
const SCHEME: &str = "hwloc://";

/// From the largest to the smallest: hwloc's name, and others that MPICH and Open MPI accept.
const LEVELS: [(ObjectType, &str, &[&str]); 9] = [
    (ObjectType::Machine, "Machine", &["mpi_shared_memory", "node", "host"]),
    (ObjectType::Package, "Package", &["socket", "cpu"]),
    (ObjectType::NUMANode, "NUMANode", &["numa"]),
    (ObjectType::L3Cache, "L3Cache", &["l3", "l3ucache", "l3dcache"]),
    (ObjectType::L2Cache, "L2Cache", &["l2", "l2ucache", "l2dcache"]),
    (ObjectType::L1Cache, "L1Cache", &["l1", "l1ucache", "l1dcache"]),
    (ObjectType::L1ICache, "L1iCache", &["l1i"]),
    (ObjectType::Core, "Core", &[]),
    (ObjectType::PU, "PU", &["hwthread", "thread"]),
];

fn level_named(name: &str) -> Option<ObjectType> {
    let name = name.trim().trim_start_matches(SCHEME);
    let is_it = |known: &str| known.eq_ignore_ascii_case(name);
    let mut levels = LEVELS.iter();
    levels
        .find(|level| is_it(level.1) || level.2.iter().any(|alias| is_it(alias)))
        .map(|level| level.0)
}

/// Equal in the processes that are bound within the same instance of `kind`.
fn color(kind: ObjectType) -> Option<u64> {
    let index = if kind == ObjectType::Machine { 0 } else { hardware::enclosing(kind)? };
    Some(Context(Peer::me().place().node).derive(index as u64).0)
}

/// `MPI_Comm_split_type`; `None` stands for `MPI_UNDEFINED`.
pub fn split(
    comm: &Rc<Comm>,
    split_type: Option<SplitType>,
    key: i32,
    info: Option<&Info>,
) -> Result<Option<Rc<Comm>>> {
    let asked = |key| info.and_then(|info| info.get(key));
    let guided = || color(level_named(&asked(TYPE_KEY)?)?);
    // A rank that gave MPI_UNDEFINED cannot know what the others gave, so all types take this step.
    let unguided = split_type == Some(SplitType::HardwareUnguided);
    let level = first_dividing_level(comm, unguided)?;
    let color = split_type.and_then(|split_type| match split_type {
        SplitType::Shared => color(ObjectType::Machine),
        SplitType::Level(name) => color(level_named(name)?),
        SplitType::HardwareGuided => guided(),
        SplitType::HardwareUnguided => color(LEVELS[level?].0),
        SplitType::ResourceGuided => match asked("mpi_pset_name") {
            Some(set) => session::color_of_set(comm, &set),
            None => guided(),
        },
    });
    let part = construct::split(comm, color, key)?;
    if let (Some(part), Some(level)) = (&part, level) {
        let name = format!("{SCHEME}{}", LEVELS[level].1);
        info.into_iter().chain([&part.hints]).for_each(|info| info.set(TYPE_KEY, &name));
    }
    Ok(part)
}

/// The largest level at which the instance that holds this process does not hold all of `comm`.
fn first_dividing_level(comm: &Rc<Comm>, takes_part: bool) -> Result<Option<usize>> {
    let own = takes_part.then(|| LEVELS.map(|level| color(level.0)));
    let common = |left: Option<[Option<u64>; LEVELS.len()]>, right| match (left, right) {
        (Some(left), Some::<[_; LEVELS.len()]>(right)) => {
            Some(std::array::from_fn(|level| left[level].filter(|_| left[level] == right[level])))
        }
        _ => left.or(right),
    };
    let common = plain::allreduce(&gathering::of_everyone(comm), own, common)?;
    Ok(own.zip(common).and_then(|(own, common)| {
        (0..LEVELS.len()).find(|&level| own[level].is_some() && common[level].is_none())
    }))
}

/// `MPI_Get_hw_resource_info`: each level that this host has, and whether one instance holds us.
pub fn resources() -> Arc<Info> {
    let info = Info::default();
    for (kind, name, _) in LEVELS {
        let exists = |host: &hwlocality::Topology| host.objects_with_type(kind).next().is_some();
        if kind == ObjectType::Machine || hardware::topology().is_some_and(exists) {
            info.set(&format!("{SCHEME}{name}"), &color(kind).is_some().to_string());
        }
    }
    Arc::new(info)
}
