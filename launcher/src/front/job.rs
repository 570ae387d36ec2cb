//! One `MPI_COMM_WORLD`: its ranks, its barrier, and what each host needs to start its part.

use super::environment;
use crate::Result;
use crate::hosts::Allocation;
use crate::options::{Environment, Options, Program, Readers};
use crate::placement::{Place, describe};
use crate::sys::random;
use crate::topology::Topology;
use crate::wire::{Executable, Launch, RankId, RankLaunch, Setup};
use std::collections::{BTreeMap, BTreeSet, HashMap};

/// The most that other MPIs' PMI clients take in a value.
const FOREIGN_VALUE_LIMIT: usize = 1000;

pub struct Job {
    pub places: Vec<Place>,
    /// The ranks that have not ended.
    pub running: BTreeSet<usize>,
    pub in_barrier: BTreeSet<usize>,
    /// The PMI store. Agents fetch what their ranks ask for.
    pub pairs: HashMap<String, String>,
    /// The keys that got another value since the last barrier.
    pub replaced: Vec<String>,
    /// The rank that waits to hear whether this job started.
    pub parent: Option<RankId>,
    /// What tells the ranks how to find that parent. With it, the job has started only once all its
    /// ranks are in `MPI_Init`, since the parent would otherwise wait for them for ever.
    pub parent_key: Option<String>,
    pub hosts_launching: usize,
    /// Whether it could not be started in full, so that the ends of its ranks mean nothing.
    pub cancelled: bool,
}

/// What all of mpirun's jobs share.
pub struct Site<'a> {
    pub options: &'a Options,
    pub environment: &'a Environment,
    pub allocation: &'a Allocation,
    pub topologies: &'a [Topology],
    /// By host: whether its agent inherited mpirun's environment.
    pub inherits: Vec<bool>,
    pub universe_size: usize,
}

impl Job {
    pub fn new(places: Vec<Place>, parent: Option<RankId>) -> Job {
        let mut job = Job {
            running: (0..places.len()).collect(),
            places,
            in_barrier: BTreeSet::new(),
            pairs: HashMap::new(),
            replaced: Vec::new(),
            parent,
            parent_key: None,
            hosts_launching: 0,
            cancelled: false,
        };
        job.hosts_launching = job.hosts().len();
        job
    }

    fn hosts(&self) -> BTreeSet<usize> {
        self.places.iter().map(|place| place.host).collect()
    }

    pub fn running_places(&self) -> impl Iterator<Item = &Place> {
        self.running.iter().map(|&rank| &self.places[rank])
    }

    /// The order for each of the job's hosts. `earlier` are the jobs before this one.
    pub fn launches(
        &self,
        programs: &[Program],
        earlier: &[Job],
        site: &Site,
    ) -> Result<Vec<(usize, Launch)>> {
        let name = hex::encode(random::<8>()?);
        let mut by_host = BTreeMap::<usize, Vec<usize>>::new();
        for (rank, place) in self.places.iter().enumerate() {
            by_host.entry(place.host).or_default().push(rank);
        }
        let reads = |rank| match &site.options.readers {
            Some(Readers::All) => true,
            Some(Readers::Ranks(ranks)) => ranks.binary_search(&rank).is_ok(),
            None => rank == 0,
        };
        let is_first = earlier.is_empty();
        let processes = earlier.iter().flat_map(Job::running_places).count() + self.places.len();
        let launches = by_host.into_iter().map(|(host, ranks)| {
            let topology = &site.topologies[host];
            let others = earlier.iter().flat_map(Job::running_places).filter(|it| it.host == host);
            let neighbours: Vec<_> =
                others.chain(ranks.iter().map(|&it| &self.places[it])).collect();
            let facts = environment::HostFacts {
                job_name: &name,
                parent_key: self.parent_key.as_deref(),
                host_name: &site.allocation.hosts[host].name,
                size: self.places.len(),
                universe_size: site.universe_size.max(processes),
                local_size: ranks.len(),
                earlier_ranks: neighbours.len() - ranks.len(),
                is_profiled: is_first && site.options.profile.is_some(),
                is_crowded: describe::is_crowded(&neighbours, topology),
            };
            let mut executables = BTreeMap::new();
            let ranks = ranks.iter().enumerate().map(|(local_rank, &rank)| {
                let Place { program, cpus, .. } = &self.places[rank];
                executables
                    .entry(*program)
                    .or_insert_with(|| executable(&programs[*program], host, site));
                let cpus = cpus.as_ref().filter(|_| topology.is_real);
                RankLaunch {
                    rank,
                    program: *program,
                    cpus: cpus
                        .map(|it| it.iter().map(|&cpu| topology.cpus[cpu].physical).collect()),
                    reads_input: is_first && reads(rank),
                    environment: facts.for_rank(rank, local_rank, *program),
                }
            });
            let launch = Launch {
                job: earlier.len(),
                kvs_name: format!("stride-{name}"),
                universe_size: facts.universe_size,
                ranks: ranks.collect(),
                programs: executables,
                interfaces: site.options.interfaces.clone().filter(|_| site.topologies.len() > 1),
                singleton: site.options.singleton.filter(|_| is_first),
            };
            (host, launch)
        });
        Ok(launches.collect())
    }

    /// Puts the keys that the launcher provides.
    pub fn describe_places(&mut self, topologies: &[Topology]) {
        self.pairs.insert("stride-places".into(), describe::places_key(&self.places, topologies));
        let mapping = describe::process_mapping(&self.places);
        if mapping.len() <= FOREIGN_VALUE_LIMIT {
            self.pairs.insert("PMI_process_mapping".into(), mapping);
        }
    }
}

fn executable(program: &Program, host: usize, site: &Site) -> Executable {
    Executable {
        argv: [&site.options.exec_agent[..], &program.argv].concat(),
        default_directory: environment::directory(site.environment).into(),
        directory: program.directory.clone().or(site.options.directory.clone()),
        path: program.path.clone().or(site.options.path.clone()),
        setup: Setup { umask: program.umask.or(site.options.umask), ..site.options.setup.clone() },
        swap: !site.options.no_swap,
        environment: environment::exports(
            program,
            site.inherits[host],
            site.allocation.is_hydras_form,
            site.options,
            site.environment,
        ),
    }
}
