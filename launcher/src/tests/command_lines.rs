//! Command lines from real job scripts, and the placement that each one's own launcher gives.
//! With no word on binding, ranks divide their host, where the other launchers' defaults differ.

use super::{Bench, SMALL};
use crate::options::{Dialect, Tag};
use std::time::Duration;

/// Two sockets, each with two NUMA nodes of 32 cores.
const KUNPENG: &str = "pack:2 numa:2 l3:1 core:32 pu:1";

fn bench_with_hosts(machine: &str, hosts: usize, suffix: &str) -> Bench {
    let bench = Bench::new(machine);
    bench.file("HF", (0..hosts).map(|host| format!("n{host}{suffix}\n")).collect::<String>());
    bench
}

fn joined(count: usize, cell: impl Fn(usize) -> String) -> String {
    (0..count).map(cell).collect::<Vec<_>>().join(" ")
}

fn span(first: usize, length: usize) -> String {
    format!("{first}-{}", first + length - 1)
}

fn exported(bench: &Bench, line: &str, name: &str) -> String {
    let options = bench.options(line).unwrap();
    let mut exports = options.exports.iter().chain(&options.programs[0].exports);
    exports.find(|(it, _)| it == name).expect(name).1.display().to_string()
}

#[test]
fn line_01_fills_sockets_in_core_order() {
    let line = "mpirun --allow-run-as-root -mca pml ucx -mca btl ^vader,tcp,openib,uct \
        -x UCX_TLS=self,sm --bind-to core --map-by socket --rank-by core \
        -x UCX_BUILTIN_BCAST_ALGORITHM=3 -x UCX_BUILTIN_BARRIER_ALGORITHM=5 \
        -x UCX_BUILTIN_ALLREDUCE_ALGORITHM=10 -np 128 APP";
    let bench = Bench::new(KUNPENG);
    assert_eq!(bench.cores(line), joined(128, |rank| rank.to_string()));
    assert_eq!(exported(&bench, line, "UCX_TLS"), "self,sm");
}

#[test]
fn line_02_gives_each_rank_a_numa_node() {
    let line = "mpirun -machinefile HF -np 12 -npernode 4 --bind-to numa \
        --mca btl ^vader,tcp,openib --map-by numa --rank-by numa -x UCX_TLS=sm,ud_x \
        -x UCX_BUILTIN_ALLREDUCE_ALGORITHM=6 -x UCX_BUILTIN_DEGREE_INTRA_FANOUT=3 \
        --report-bindings APP";
    let expected = joined(12, |rank| format!("n{}:{}", rank / 4, span(rank % 4 * 32, 32)));
    assert_eq!(bench_with_hosts(KUNPENG, 3, "").places(line).join(" "), expected);
}

#[test]
fn line_03_cycles_over_numa_nodes_and_binds_to_their_sockets() {
    let line = "mpirun --allow-run-as-root --mca plm_rsh_agent AGENT -mca btl ^vader,tcp,openib,uct \
        -mca coll ^ucx -x UCX_BUILTIN_ALLREDUCE_ALGORITHM=6 -x UCX_BUILTIN_ALLTOALLV_ALGORITHM=1 \
        -hostfile HF -np 2712 -x LD_LIBRARY_PATH -x PATH -x V=1 --bind-to socket APP";
    let bench = bench_with_hosts(KUNPENG, 22, "");
    let expected = joined(2712, |rank| format!("n{}:{}", rank / 128, span(rank % 4 / 2 * 64, 64)));
    assert_eq!(bench.places(line).join(" "), expected);
    assert_eq!(bench.options(line).unwrap().login.command.unwrap(), "AGENT");
}

#[test]
fn line_04_takes_its_size_from_ppr() {
    let line = "mpirun -hostfile HF --mca plm_rsh_agent AGENT -x OMP_NUM_THREADS=1 \
        --map-by ppr:16:node:pe=1 -x UCX_BUILTIN_ALLREDUCE_ALGORITHM=1 APP";
    let expected = joined(32, |rank| format!("n{}:{}", rank / 16, rank % 16));
    assert_eq!(bench_with_hosts(KUNPENG, 2, " slots=16").places(line).join(" "), expected);
}

#[test]
fn line_05_follows_a_rankfile_of_physical_numbers() {
    let line = "mpirun -np 4096 --rankfile RF --mca rmaps_rank_file_physical true -x PATH \
        -x LD_LIBRARY_PATH --mca coll_ucg_enable_coll gatherv -x UCG_PLANC_UCX_GATHERV_ATTR=I:4 APP";
    let bench = Bench::new("pack:2 core:2 pu:1(indexes=0,2,1,3)");
    let lines = (0..4096).map(|rank| format!("rank {rank}=n{} slot={}\n", rank / 4, rank % 4));
    bench.file("RF", lines.collect::<String>());
    let expected = joined(4096, |rank| format!("n{}:{}", rank / 4, [0, 2, 1, 3][rank % 4]));
    assert_eq!(bench.places(line).join(" "), expected);
}

#[test]
fn line_06_leaves_ranks_unbound() {
    let line = "mpirun -np 8 --allow-run-as-root --bind-to none -map-by slot -x LD_LIBRARY_PATH \
        -x PATH -mca pml ob1 -mca btl ^openib -x V=0,1,2,3 APP";
    let mut bench = Bench::new(SMALL);
    assert_eq!(bench.set("PATH", "/bin").cores(line), ["0-7"; 8].join(" "));
    assert_eq!(exported(&bench, line, "PATH"), "/bin");
    let warnings = bench.options(line).unwrap().warnings;
    assert_eq!(warnings, ["LD_LIBRARY_PATH is not set, so it is not exported"]);
}

#[test]
fn line_07_puts_one_rank_on_each_allocated_host() {
    let line = "mpirun -np 3 --map-by ppr:1:node --bind-to none --mca oob_tcp_if_include IF \
        --mca btl_tcp_if_include IF -x V=dev:1 APP";
    let mut bench = Bench::new(SMALL);
    bench.set("SLURM_JOB_NODELIST", "n[1-3]").set("SLURM_TASKS_PER_NODE", "8(x3)");
    assert_eq!(bench.places(line), ["n1:0-7", "n2:0-7", "n3:0-7"]);
    assert_eq!(bench.options(line).unwrap().interfaces.unwrap().patterns, "IF");
}

#[test]
fn line_08_gives_ranks_runs_of_cores_and_leaves_the_programs_flags() {
    let (bench, line) = (Bench::new(SMALL), "mpirun -np 2 --map-by slot:PE=3 APP -n ARG");
    assert_eq!(bench.cores(line), "0-2 3-5");
    assert_eq!(bench.options(line).unwrap().programs[0].argv, ["APP", "-n", "ARG"]);
}

#[test]
fn line_09_overloads_numa_nodes() {
    let line = "mpirun -n 4 --oversubscribe --mca btl vader,tcp,self \
        --bind-to core:overload-allowed --rank-by core --map-by numa:pe=4 APP";
    assert_eq!(Bench::new(SMALL).cores(line), "0-3 0-3 4-7 4-7");
    assert_eq!(Bench::new(KUNPENG).cores(line), "0-3 32-35 64-67 96-99");
}

#[test]
fn line_10_passes_the_slots_of_a_host_list() {
    let line = "mpirun --np 6 --map-by ppr:3:node:oversubscribe -H a,b --bind-to core \
        --rank-by core --mca pml ucx -x UCX_TLS=rc_x --mca coll_hcoll_enable 0 APP";
    assert_eq!(Bench::new(SMALL).places(line), ["a:0", "a:1", "a:2", "b:0", "b:1", "b:2"]);
}

#[test]
fn line_11_lets_the_rankfile_decide_the_binding() {
    let bench = Bench::new(SMALL);
    bench.file("RF", "rank 0=a slot=1:0-2\nrank 1=b slot=0:0,1\nrank 2=a slot=1-2\n");
    let places = bench.places("mpirun -np 3 --rankfile RF --bind-to core APP");
    assert_eq!(places, ["a:4-6", "b:0-1", "a:1-2"]);
}

#[test]
fn line_12_uses_the_old_spellings() {
    let flags =
        "--bynode --nooversubscribe --bind-to-core -x LD_PRELOAD -x LD_LIBRARY_PATH -x PATH";
    let mut bench = Bench::new(SMALL);
    bench.file("NODES", "a\na\nb\nb\n");
    bench.set("PBS_NODEFILE", "NODES");
    assert_eq!(bench.places(&format!("mpirun -np 4 {flags} APP")), ["a:0", "b:0", "a:1", "b:1"]);
    bench.refuses(&format!("mpirun -np 5 {flags} APP"), "4 slots in all");
}

#[test]
fn line_13_counts_repeated_hosts() {
    let line = "/PREFIX/bin/mpirun -np 5 -machinefile HF -mca btl tcp,self,sm APP";
    assert_eq!(Bench::new(SMALL).file("HF", "a\na\na\nb\nb\n").hosts(line), "a a a b b");
}

#[test]
fn line_14_gives_a_bare_host_a_slot_per_core() {
    let hosts = bench_with_hosts(SMALL, 2, "").hosts("mpirun -np 10 -machinefile HF APP");
    assert_eq!(hosts, joined(10, |rank| format!("n{}", rank / 8)));
}

#[test]
fn line_15_starts_a_rank_per_core() {
    let (bench, line) = (Bench::new("pack:1 core:4 pu:2"), "mpirun -output-filename DIR APP");
    assert_eq!(bench.cores(line), "0 1 2 3");
    assert_eq!(bench.options(line).unwrap().output.directory, Some("DIR".into()));
}

#[test]
fn line_16_fills_stated_slots() {
    let line = "mpirun --timeout 5400 --mca btl_tcp_if_include IF -hostfile HF -np 12 APP";
    let bench = bench_with_hosts(SMALL, 4, " slots=4");
    assert_eq!(bench.hosts(line), joined(12, |rank| format!("n{}", rank / 4)));
    assert_eq!(bench.options(line).unwrap().timeout, Some(Duration::from_secs(5400)));
}

#[test]
fn line_17_leaves_f_to_the_wrapper() {
    let line = "mpirun --tag-output --report-bindings WRAPPER -f FORMAT APP";
    let bench = Bench::new(SMALL);
    assert_eq!(bench.cores(line), "0 1 2 3 4 5 6 7");
    let options = bench.options(line).unwrap();
    assert_eq!(options.programs[0].argv, ["WRAPPER", "-f", "FORMAT", "APP"]);
    assert_eq!((options.output.tag, options.dialect), (Some(Tag::OpenMpi), Dialect::OpenMpi));
}

#[test]
fn line_18_starts_a_rank_per_mention() {
    let line = "mpirun --tag-output --prefix DIR --mca plm_rsh_args \"-o BatchMode=yes\" \
        --allow-run-as-root --mca oob_tcp_if_include 10.0.0.0/8 \
        --mca btl_tcp_if_include 10.0.0.0/8 --host h1,h2 APP";
    let bench = Bench::new(SMALL);
    assert_eq!(bench.hosts(line), "h1 h2");
    assert_eq!(bench.options(line).unwrap().login.arguments, ["-o", "BatchMode=yes"]);
}

#[test]
fn line_19_takes_slots_from_the_list() {
    let hosts = Bench::new(SMALL).hosts("mpiexec --host h1:4,h2:4,h3:4 APP");
    assert_eq!(hosts, joined(12, |rank| format!("h{}", rank / 4 + 1)));
}

#[test]
fn line_20_numbers_two_programs_in_order() {
    let line = "mpirun -np 155 APP1 : -np 1 APP2";
    let mut bench = Bench::new(KUNPENG);
    bench.set("SLURM_JOB_NODELIST", "n[0-1]").set("SLURM_TASKS_PER_NODE", "78(x2)");
    assert_eq!(bench.hosts(line), joined(156, |rank| format!("n{}", rank / 78)));
    let programs = bench.options(line).unwrap().programs;
    assert_eq!((programs[1].count, &programs[1].argv[..]), (Some(1), &["APP2".into()][..]));
}

#[test]
fn line_21_carries_the_round_on_into_the_second_program() {
    let line = "mpiexec.hydra -print-rank-map -ppn 1 -np 57 APP1 : -np 552 APP2";
    let mut bench = bench_with_hosts(KUNPENG, 7, "");
    let hosts = bench.set("PBS_NODEFILE", "HF").hosts(line);
    assert_eq!(hosts, joined(609, |rank| format!("n{}", rank % 7)));
}

#[test]
fn line_22_wraps_round_the_hosts() {
    let hosts = Bench::new(SMALL).hosts("mpiexec.hydra -n 7 -ppn 2 -hosts a,b APP");
    assert_eq!(hosts, "a a b b a a b");
}

#[test]
fn line_23_binds_to_intels_masks() {
    let line = "mpiexec.hydra -np 16 -ppn 4 -f HF -l -genv I_MPI_PIN_DOMAIN=[3,c,30,c0] \
        -genv OMP_NUM_THREADS=24 APP";
    let bench = bench_with_hosts(SMALL, 4, "");
    let expected = joined(16, |rank| format!("n{}:{}", rank / 4, span(rank % 4 * 2, 2)));
    assert_eq!(bench.places(line).join(" "), expected);
    assert_eq!(bench.options(line).unwrap().warnings, [""; 0]);
}

#[test]
fn line_24_sets_variables_from_two_words() {
    let line = "mpiexec.hydra -f HF -n 1 -env I_MPI_PIN_MODE pm -env LD_LIBRARY_PATH /l \
        -env V 'a,b' APP";
    let bench = bench_with_hosts(SMALL, 2, "");
    assert_eq!((bench.hosts(line), exported(&bench, line, "V")), ("n0".into(), "a,b".into()));
}

#[test]
fn line_25_binds_to_crays_list() {
    let line = "mpirun --np 8 --ppn 4 --cpu-bind=list:4:56:9:61 --genvall --genv=V=PATH APP";
    let mut bench = bench_with_hosts(KUNPENG, 2, "");
    let expected = joined(8, |rank| format!("n{}:{}", rank / 4, [4, 56, 9, 61][rank % 4]));
    assert_eq!(bench.set("PBS_NODEFILE", "HF").places(line).join(" "), expected);
    assert_eq!(exported(&bench, line, "V"), "PATH");
    assert_eq!(bench.cores("mpirun --np 2 --ppn 2 --depth=4 --cpu-bind depth APP"), "0-3 4-7");
}
