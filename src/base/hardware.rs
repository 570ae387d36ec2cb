//! This host's topology. Our mpirun tells ranks their sockets, so most jobs never load it.

use hwlocality::Topology;
use hwlocality::cpu::binding::CpuBindingFlags;
use hwlocality::object::types::ObjectType;
use std::sync::OnceLock;

pub fn topology() -> Option<&'static Topology> {
    static TOPOLOGY: OnceLock<Option<Topology>> = OnceLock::new();
    TOPOLOGY.get_or_init(|| Topology::new().ok()).as_ref()
}

/// The logical index of the one object of this kind that holds all of this process's CPUs.
pub fn enclosing(kind: ObjectType) -> Option<usize> {
    let topology = topology()?;
    let bound = topology.cpu_binding(CpuBindingFlags::PROCESS).ok()?;
    let mut objects = topology.objects_with_type(kind);
    let object = objects.find(|object| object.cpuset().is_some_and(|cpus| cpus.includes(&bound)));
    object.map(|object| object.logical_index())
}

pub fn socket() -> Option<u32> {
    enclosing(ObjectType::Package).map(|index| index as u32)
}

pub fn domain() -> Option<u32> {
    let index = enclosing(ObjectType::L3Cache).or_else(|| enclosing(ObjectType::NUMANode));
    index.map(|index| index as u32)
}

pub fn cpu_count() -> Option<usize> {
    topology()?.allowed_cpuset().weight()
}
