//! A host's processors as hwloc sees them, in a form that an agent can send to the front end.

use crate::Result;
use hwlocality::object::{TopologyObject, types::ObjectType};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The kinds of object that ranks are mapped and bound to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Level {
    Thread,
    Core,
    L1,
    L2,
    L3,
    Numa,
    Package,
    Host,
}

impl Level {
    pub fn name(self) -> &'static str {
        ["hwthread", "core", "l1cache", "l2cache", "l3cache", "numa", "socket", "node"]
            [self as usize]
    }
}

/// A hardware thread.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Cpu {
    /// The kernel's numbers of this thread, its core and its package.
    pub physical: usize,
    pub physical_core: usize,
    pub physical_package: usize,
    /// Whether the inherited CPU set allows it, and an affinity mask can name it.
    pub usable: bool,
    ancestors: [usize; Level::Host as usize + 1],
}

impl Cpu {
    /// The logical index of the object at `level` that holds this thread.
    pub fn index(&self, level: Level) -> usize {
        self.ancestors[level as usize]
    }
}

/// Ascending indexes into [`Topology::cpus`].
pub type CpuList = Vec<usize>;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Topology {
    pub cpus: Vec<Cpu>,
    /// False for a topology that describes another machine, where binding does nothing.
    pub is_real: bool,
    /// How many processes can run at once, given the affinity and the cgroup's quota.
    pub parallelism: usize,
}

impl Topology {
    /// Reads this host's topology.
    ///
    /// # Safety
    /// No other thread may run, as this changes the environment for a moment.
    pub unsafe fn discover() -> Result<Topology> {
        // Plugins load GPU and display libraries, and the x86 back end visits every CPU in turn.
        // Naming components would override HWLOC_SYNTHETIC and its kin, so the user's choice wins.
        let is_set = |start: &str| {
            std::env::vars_os()
                .any(|(name, _)| name.as_encoded_bytes().starts_with(start.as_bytes()))
        };
        let unset = [
            (!is_set("HWLOC_PLUGINS_PATH")).then_some(("HWLOC_PLUGINS_PATH", "")),
            (!is_set("HWLOC_")).then_some(("HWLOC_COMPONENTS", "-x86")),
        ];
        let unset: Vec<_> = unset.into_iter().flatten().collect();
        // SAFETY: the caller vouches that no other thread reads the environment.
        unset.iter().for_each(|(name, value)| unsafe { std::env::set_var(name, value) });
        let loaded = hwlocality::Topology::new();
        // SAFETY: as above.
        unset.iter().for_each(|(name, _)| unsafe { std::env::remove_var(name) });
        let loaded = loaded.map_err(|error| format!("hwloc cannot read the topology: {error}"))?;
        Ok(Topology::from_hwloc(&loaded))
    }

    fn from_hwloc(hwloc: &hwlocality::Topology) -> Topology {
        let is_real = hwloc.is_this_system();
        let affinity = rustix::thread::sched_getaffinity(None).ok();
        let describe = |thread: &TopologyObject| {
            let physical = thread.os_index().unwrap_or(thread.logical_index());
            let above = |kind| thread.first_ancestor_with_type(kind);
            let core = above(ObjectType::Core).unwrap_or(thread);
            let package = above(ObjectType::Package);
            let socket = package.map_or(0, TopologyObject::logical_index);
            // A level that the machine lacks stands for the nearest one that it has.
            let index = |kind, lacking| above(kind).map_or(lacking, TopologyObject::logical_index);
            let numa = hwloc
                .objects_with_type(ObjectType::NUMANode)
                .find(|node| node.cpuset().is_some_and(|cpus| thread.is_inside_cpuset(cpus)));
            Cpu {
                physical,
                physical_core: core.os_index().unwrap_or(core.logical_index()),
                physical_package: package.and_then(TopologyObject::os_index).unwrap_or(socket),
                usable: !is_real
                    || physical < rustix::thread::CpuSet::MAX_CPU
                        && affinity.is_none_or(|set| set.is_set(physical)),
                ancestors: [
                    thread.logical_index(),
                    core.logical_index(),
                    index(ObjectType::L1Cache, core.logical_index()),
                    index(ObjectType::L2Cache, core.logical_index()),
                    index(ObjectType::L3Cache, socket),
                    numa.map_or(0, TopologyObject::logical_index),
                    socket,
                    0,
                ],
            }
        };
        Topology {
            cpus: hwloc.objects_with_type(ObjectType::PU).map(describe).collect(),
            is_real,
            parallelism: std::thread::available_parallelism().map_or(1, usize::from),
        }
    }

    #[cfg(test)]
    pub fn synthetic(description: &str) -> Topology {
        let builder = hwlocality::Topology::builder().from_synthetic(description).unwrap();
        let topology = Topology::from_hwloc(&builder.build().unwrap());
        Topology { parallelism: topology.cpus.len(), ..topology }
    }

    pub fn usable(&self) -> CpuList {
        (0..self.cpus.len()).filter(|&cpu| self.cpus[cpu].usable).collect()
    }

    /// Divides `cpus` among the objects at `level`, in logical order.
    pub fn split(&self, cpus: &[usize], level: Level) -> Vec<CpuList> {
        let mut objects = BTreeMap::<usize, CpuList>::new();
        for &cpu in cpus {
            objects.entry(self.cpus[cpu].index(level)).or_default().push(cpu);
        }
        objects.into_values().collect()
    }

    /// The usable part of each object at `level` that has one.
    pub fn objects(&self, level: Level) -> Vec<CpuList> {
        self.split(&self.usable(), level)
    }

    /// The logical indexes of the objects at `level` that `cpus` touch.
    pub fn indexes(&self, cpus: &[usize], level: Level) -> Vec<usize> {
        self.split(cpus, level).iter().map(|part| self.cpus[part[0]].index(level)).collect()
    }
}
