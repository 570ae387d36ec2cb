//! Mapping, ranking and binding.

use super::{Bench, SMALL};
use crate::placement::{Place, describe};
use crate::topology::Topology;

#[test]
fn by_default_ranks_divide_the_host() {
    let bench = Bench::new(SMALL);
    let cores = |ranks| bench.cores(&format!("mpirun -np {ranks} A"));
    assert_eq!(cores(1), "0-7");
    assert_eq!(cores(2), "0-3 4-7");
    assert_eq!(cores(3), "0-1 2-3 4-7");
    assert_eq!(cores(8), "0 1 2 3 4 5 6 7");
    assert_eq!(cores(9), ["0-7"; 9].join(" "));
    let threaded = Bench::new("core:2 pu:2").cores("mpirun -np 3 A");
    assert_eq!(threaded, "0 hwthreads 0 0 hwthreads 1 1");
}

#[test]
fn ranks_are_numbered_as_open_mpi_documents() {
    let bench = Bench::new("pack:2 core:2 pu:1");
    let places = |ranking| {
        let line = format!("mpirun -H a:4,b:4 --map-by socket --bind-to core {ranking} A");
        bench.places(&line).join(" ")
    };
    assert_eq!(places("--rank-by core"), "a:0 a:1 a:2 a:3 b:0 b:1 b:2 b:3");
    assert_eq!(places("--rank-by fill"), places("--rank-by core"));
    assert_eq!(places("--rank-by socket"), "a:0 a:2 a:1 a:3 b:0 b:2 b:1 b:3");
    assert_eq!(places(""), places("--rank-by socket"));
    assert_eq!(places("--rank-by socket:span"), "a:0 a:2 b:0 b:2 a:1 a:3 b:1 b:3");
    assert_eq!(places("--rank-by node"), "a:0 b:0 a:2 b:2 a:1 b:1 a:3 b:3");
}

#[test]
fn hosts_fill_by_slot_by_node_or_by_line() {
    let bench = Bench::new(SMALL);
    bench.file("HF", "a slots=2\nb slots=1 max_slots=2\nc slots=0\n").file("SEQ", "b\na\nb\nb\n");
    assert_eq!(bench.hosts("mpirun --hostfile HF A"), "a a b");
    assert_eq!(bench.hosts("mpirun --hostfile HF -np 7 A"), "a a a a a b b");
    assert_eq!(bench.hosts("mpirun --hostfile HF -np 5 --map-by node A"), "a b a b a");
    assert_eq!(bench.hosts("mpirun --hostfile HF -H b A"), "b");
    assert_eq!(bench.hosts("mpirun --hostfile HF -H a:3 A"), "a a a");
    assert_eq!(bench.hosts("mpirun --hostfile SEQ --map-by seq A"), "b a b b");
    assert_eq!(bench.hosts("mpirun -f SEQ -n 6 A"), "b a b b b a");
    assert_eq!(bench.hosts("mpirun -H a,b,a A"), "a a b");
    assert_eq!(bench.hosts("mpirun -H a:8,b:8 -np 4 --map-by socket:span A"), "a a b b");
    assert_eq!(bench.hosts("mpirun -H a:8,b:8 -np 4 --map-by slot:pe=4 A"), "a a b b");
    assert_eq!(bench.hosts("mpirun -H a -np 2 A : -H b:2 B : -np 1 C"), "a a b b a");
    assert_eq!(bench.hosts("mpirun -H localhost,b -nolocal -np 2 A"), "b b");
}

#[test]
fn objects_are_mapped_and_bound() {
    let bench = Bench::new("pack:2 numa:1 l3:2 l2:2 core:1 pu:2");
    let cores = |flags| bench.cores(&format!("mpirun {flags} A"));
    assert_eq!(cores("-np 3 --map-by socket"), "0-3 4-7 0-3");
    assert_eq!(cores("-np 3 --map-by L3cache --bind-to l2cache"), "0 2 4");
    assert_eq!(cores("--map-by ppr:2:package:pe=2"), "0-1 2-3 4-5 6-7");
    assert_eq!(cores("-np 2 --map-by core:PE=2"), "0-1 2-3");
    assert_eq!(cores("-np 2 --bind-to core"), "0 1");
    assert_eq!(cores("-np 3 --bind-to core"), "0 4 1");
    assert_eq!(cores("-np 2 --map-by hwthread"), "0 hwthreads 0 0 hwthreads 1");
    assert_eq!(cores("-n 3 -genvall -bind-to core"), "0 1 2");
    assert_eq!(cores("-n 2 -genvall -bind-to core -map-by core:3"), "0 3");
    assert_eq!(cores("-n 3 -bind-to user:2+3,8+9"), "1 4 1");
    assert_eq!(cores("-np 9 --map-by core"), ["0-7"; 9].join(" "));
    assert_eq!(bench.places("mpirun --use-hwthread-cpus A").len(), 16);
}

#[test]
fn only_allowed_cpus_are_used() {
    let mut bench = Bench::new(SMALL);
    assert_eq!(bench.cores("mpirun --cpu-set 1,4-5 A"), "1 4 5");
    assert_eq!(bench.cores("mpirun -np 2 --cpu-set 1,4-5 --bind-to none A"), "1,4-5 1,4-5");
    assert_eq!(bench.cores("mpirun --map-by pe-list=2,3:oversubscribe A"), "2 3");
    (0..3).for_each(|cpu| bench.topology.cpus[cpu].usable = false);
    assert_eq!(bench.cores("mpirun --map-by socket --bind-to core A"), "3 4 5 6 7");
    bench.refuses("mpirun --cpu-set 2 A", "--cpu-set has core 2, but the usable ones are 3-7");
}

#[test]
fn what_cannot_be_placed_is_explained() {
    let bench = Bench::new(SMALL);
    bench.file("HF", "a max_slots=2\n");
    bench.refuses("mpirun -np 9 --bind-to core A", "core:overload-allowed");
    bench.refuses("mpirun -np 1 --map-by socket:pe=5 A", "do not fit");
    bench.refuses("mpirun -np 1 --map-by slot:pe=2 --bind-to socket A", "PE=n binds to cores");
    bench.refuses("mpirun -np 5 -N 2 -H a,b A", "puts only 4");
    bench.refuses("mpirun -np 3 --hostfile HF A", "max_slots");
    bench.refuses("mpirun -H b --hostfile HF A", "the host b is not in the host file");
    bench.refuses("mpirun A : B", "no slot is left");
    bench.refuses("mpirun -H a:1048576,b A", "at most 1048576 ranks");
    bench.refuses("mpirun -nolocal A", "no host");
}

#[test]
fn a_placement_is_described_for_users_and_ranks() {
    let bench = Bench::new("pack:2 core:2 pu:2");
    let text = bench.dry_run("mpirun -H a:2,b:2 A").unwrap();
    assert_eq!(text.lines().last(), Some("rank 3 host b socket 1 cores 2-3"));
    let place =
        |host, cpus: Option<&[usize]>| Place { program: 0, host, cpus: cpus.map(Vec::from) };
    let places = [place(0, Some(&[0])), place(0, Some(&[0])), place(1, Some(&[6])), place(1, None)];
    let topologies = [bench.topology.clone(), bench.topology.clone()];
    assert_eq!(describe::places_key(&places, &topologies), "0:0:0*2,1:1:1*1,1:-:0*1");
    assert_eq!(describe::process_mapping(&places), "(vector,(0,2,2))");
    let binding = describe::binding(&places[2], &bench.topology);
    assert_eq!(binding, "bound to socket 1[core 3[hwt 0]]: [../..][../B.]");

    let real = Topology { is_real: true, ..bench.topology };
    assert!(describe::is_crowded(&[&places[0], &places[1]], &real));
    assert!(!describe::is_crowded(&[&places[2], &places[3]], &real));
    assert!(describe::is_crowded(&[&places[2], &places[3]], &Topology { parallelism: 1, ..real }));
}
