//! The less usual flags and variables of Open MPI, Hydra and Intel MPI.

use super::{Bench, SMALL};
use crate::options::OnFailure;

/// What the launchers' own help lists: Open MPI 4.1, Open MPI 5.0, Hydra 4.3 and Intel MPI 2021.
const PEERS_FLAGS: &str = "allow-run-as-root am app bind-to bind-to-core bind-to-socket bycore bynode \
    byslot c cf cartofile continuous cpu-list cpu-set cpus-per-proc cpus-per-rank d debug-devel debug \
    debug-daemons debug-daemons-file debugger default-hostfile disable-recovery display-allocation \
    display-devel-allocation display-devel-map display-diffable-map display-map display-topo \
    do-not-launch do-not-resolve dvm enable-instant-on-support enable-recovery fwd-mpirun-port \
    get-stack-traces gmca h H hnp hostfile index-argv-by-rank launch-agent leave-session-attached \
    machinefile map-by max-restarts max-vm-size mca merge-stderr-to-stdout N nolocal nooversubscribe \
    noprefix novm npernode npersocket ompi-server output-filename output-proctable oversubscribe path \
    pernode personality ppr prefix preload-files q rank-by report-bindings \
    report-child-jobs-separately report-events report-pid report-state-on-timeout report-uri rf s \
    preload-binary set-cwd-to-session-dir show-progress stdin tag-output timeout timestamp-output tune \
    tv use-hwthread-cpus use-regexp v V wd wdir x xml xml-file \
    display spawn-timeout stop-on-exec stop-in-init stop-in-app output runtime-options add-host \
    add-hostfile pmixmca gpmixmca app-pmix-prefix no-app-prefix pset set-env unset-env append-env \
    prepend-env gpu-support prtemca forward-signals keepalive no-ready-msg system-server pmix-prefix \
    set-sid singleton tmpdir hetero-nodes output-directory initial-errhandler with-ft stream-buffering \
    genv genvlist genvnone genvall f hosts rankmap configfile env envlist envnone envall \
    memory-alloc-kinds launcher launcher-exec enable-x disable-x rmk topolib membind demux \
    disable-auto-cleanup disable-hostname-propagation errfile-pattern gpus-per-proc hybrid-hosts iface \
    info localhost nameserver order-nodes outfile-pattern pmi-port ppn prepend-pattern prepend-rank \
    print-all-exitcodes profile skip-launch-node usize verbose \
    aps mps gtool gtoolfile hosts-group silent-abort print-rank-map prepend-timestamp prot cpu-bind";

#[test]
fn every_flag_of_the_peers_is_known() {
    let bench = Bench::new(SMALL);
    for flag in PEERS_FLAGS.split(' ') {
        let message = bench.options(&format!("mpirun -{flag} 1 1 A")).err().unwrap_or_default();
        assert!(!message.contains("is not an option"), "{message}");
    }
}

#[test]
fn what_cannot_be_obeyed_is_refused_with_the_reason() {
    let bench = Bench::new(SMALL);
    for (flags, words) in [
        ("--preload-binary", "copies no files"),
        ("-s", "copies no files"),
        ("--max-restarts 2", "never restarted"),
        ("--rtos autorestart", "never restarted"),
        ("--rtos stop-on-exec", "parallel debuggers"),
        ("--rtos colour", "not a run-time option"),
        ("--forward-signals SIGWINCH", "always USR1"),
        ("-bind-to gpu1", "by device"),
        ("-membind nexttouch", "Linux has only"),
        ("-binding order=scatter", "order=scatter: it is not built"),
        ("-outfile-pattern o.%x", "none of %r"),
        ("--append-env 'A[;]' b", "only lists with colons"),
        ("-H +n1", "relative and excluded hosts"),
        ("-hosts a -rankmap 0,1", "the hosts are 0 to 0"),
        ("-rankmap '(0,9999,9999)'", "at most 1048576 ranks"),
    ] {
        bench.refuses(&format!("mpirun {flags} A"), words);
    }
    let warnings =
        bench.options("mpirun --mca rmaps_dist_device x -profile -n 1 A").unwrap().warnings;
    assert!(
        warnings.len() == 2 && warnings.iter().all(|it| it.contains("no effect")),
        "{warnings:?}"
    );
}

#[test]
fn rarer_ways_to_choose_hosts() {
    let bench = Bench::new(SMALL);
    let sequence = bench.file("HF", "b\na\nb\n").expand("HF");
    for (flags, hosts) in [
        ("-hosts a,b,c -rankmap 2,0,2", "c a c"),
        ("-hosts a,b,c -rankmap '(1,2,2),0' -n 6", "b b c c a b"),
        ("-hosts a:1,b:2 -order-nodes DESCENDING", "b b a"),
        ("-hosts-group n[08-09],z -ppn 1", "n08 n09 z"),
        ("-H a,b --ppr 1:socket", "a a b b"),
        ("-H localhost,b --map-by slot:nolocal", "b"),
        (&format!("--map-by seq:file={}", sequence.display()), "b a b"),
    ] {
        assert_eq!(bench.hosts(&format!("mpirun {flags} A")), hosts, "{flags}");
    }
}

#[test]
fn rarer_ways_to_bind() {
    let bench = Bench::new(SMALL);
    for (flags, cores) in [
        ("--cpu-list 5,1 --bind-to cpu-list:ordered", "5 1"),
        ("--cpu-list 5,1 --bind-to cpu-list", "1,5 1,5"),
        ("--map-by pe-list=6,2:ordered", "6 2"),
        ("-bind-to rr", "0 1"),
        ("-bind-to l3ucache -ppn 2", "0-3 4-7"),
        ("-cpu-bind 3", "0-2 3-5"),
        ("-binding 'pin=1;map=3,0'", "3 0"),
        ("-genv I_MPI_PIN_DOMAIN omp -genv OMP_NUM_THREADS 2", "0-1 2-3"),
        ("-x I_MPI_PIN_DOMAIN=socket -x I_MPI_PIN_PROCESSOR_LIST=1,2", "0-3 4-7"),
        ("-genv I_MPI_PIN_DOMAIN [0xc0,1]", "6-7 0"),
        ("-genv I_MPI_PIN_DOMAIN core -genv I_MPI_PIN off", "0-7 0-7"),
        ("-genv I_MPI_PIN_PROCESSOR_EXCLUDE_LIST 0,4", "1-3 5-7"),
        ("-env I_MPI_PIN_PROCESSOR_LIST 7,6 A : -n 1 -env I_MPI_PIN_DOMAIN 3", "7 6 0-2"),
    ] {
        assert_eq!(bench.cores(&format!("mpirun -n 2 {flags} A")), cores, "{flags}");
    }
    let warnings = bench.options("mpirun -genv I_MPI_PIN_ORDER scatter A : B").unwrap().warnings;
    assert!(
        matches!(&warnings[..], [it] if it.starts_with("I_MPI_PIN_ORDER=scatter has no effect"))
    );
}

#[test]
fn run_time_options_and_variables_stand_for_flags() {
    let mut bench = Bench::new(SMALL);
    let line =
        "mpirun --runtime-options error-nonzero-status=false,timeout=1:00:05,recoverable=0 A";
    let options = bench.options(line).unwrap();
    assert!(options.ignores_statuses && options.on_failure == OnFailure::End);
    assert_eq!(options.timeout.unwrap().as_secs(), 3605);
    bench.set("I_MPI_FAULT_CONTINUE", "on").set("HYDRA_BINDING", "user:3,5");
    assert_eq!(bench.options("mpirun A").unwrap().on_failure, OnFailure::Continue);
    assert_eq!(bench.cores("mpirun -n 2 A"), "3 5");
}

#[test]
fn a_parameter_file_yields_to_the_command_line() {
    let bench = Bench::new(SMALL);
    bench.file("T", "\u{feff}# site\r\nhwloc_base_binding_policy = none # why\r\n-x A=1 --mca pml ucx -x B = 2\r\n");
    assert_eq!(bench.cores("mpirun -n 2 --tune T P"), "0-7 0-7");
    assert_eq!(bench.cores("mpirun -n 2 --tune T --mca hwloc_base_binding_policy core P"), "0 1");
    let exports = bench.options("mpirun -x A=3 --tune T P").unwrap().exports;
    assert_eq!(
        exports[..3],
        [("A", "1"), ("B", "2"), ("A", "3")].map(|(a, b)| (a.into(), b.into()))
    );
    bench.file("T", "\n--mca pml\n").refuses("mpirun --tune T P", "T:2: a line holds");
}

#[test]
fn the_users_parameter_file_yields_to_all_else_and_is_not_hydras() {
    let mut bench = Bench::new(SMALL);
    let home = bench.directory.path().to_owned();
    std::fs::create_dir(home.join(".openmpi")).unwrap();
    let usual = bench.cores("mpiexec.hydra -n 2 P");
    bench.set("HOME", home.to_str().unwrap());
    bench.file(".openmpi/mca-params.conf", "hwloc_base_binding_policy = hwthread\nrmaps_x=1\n");
    assert_eq!(bench.cores("mpirun -n 2 --map-by socket P"), "0 4");
    assert_eq!(bench.cores("mpiexec.hydra -n 2 P"), usual);
    let warnings = bench.options("mpirun P").unwrap().warnings;
    assert_eq!(warnings, ["--mca rmaps_x has no effect in Stride MPI"]);
    bench.file(".openmpi/mca-params.conf", "hwloc_base_binding_policy = nowhere\n");
    bench.refuses("mpirun P", "hwloc_base_binding_policy in mca-params.conf: ");
    bench.set("OMPI_MCA_hwloc_base_binding_policy", "none");
    assert_eq!(bench.cores("mpirun -n 2 P"), "0-7 0-7");
}
