//! Host files, rankfiles, application files and batch systems' allocations.

use super::{Bench, SMALL};
use crate::text::MAX_FILE_BYTES;

#[test]
fn host_files_read_the_same_however_they_were_saved() {
    let bench = Bench::new(SMALL);
    for text in [
        "a slots=2\nb slots=3\n",
        "\u{feff}a slots=2\r\nb slots=3\r\n",
        "a slots=2\rb slots=3",
        "# hosts\n\n\ta\tslots = 2  # first\n  \n/* c\nd */ b\u{a0}slots =3 // last\n\n",
        "A SLOTS=2\nB Cpu=3\n",
        "a:2\nb : 3\n",
        "a:1\nb:3\nA:1\n",
        "a\nb\na\nb\nb\n",
        "a 2\nb 3\n",
        "me@a max-slots=2 port=22\nb count=3 user=me\n",
    ] {
        assert_eq!(bench.file("HF", text).hosts("mpirun --hostfile HF A"), "a a b b b", "{text:?}");
    }
}

#[test]
fn a_bad_line_of_a_host_file_is_named() {
    let bench = Bench::new(SMALL);
    for (text, words) in [
        ("a\r\n\r\nb slots=x\r\n", "HF:3: slots: \"x\" is not a number"),
        ("a slot=2\n", "HF:1: \"slot\" is not a field of a host; did you mean slots?"),
        ("a b\n", "HF:1: \"b\" is not understood"),
        ("a slots=2\nA slots=2\n", "HF:2: the slots of a were already given"),
        ("a:2 slots=3\n", "HF:1: the slots are given twice"),
        ("a slots=3 max_slots=2\n", "HF:1: slots=3 is more than max_slots=2"),
        ("a port=1\na port=2\n", "two different users, ports"),
        ("a\n-oProxyCommand=x\n", "HF:2: \"-oProxyCommand=x\" is not a host name"),
        ("a\n/* b\nc\n", "HF:2: this comment never ends"),
        ("# nothing\n", "HF names no host"),
        ("a\0\n\0", "HF is not plain text"),
        (&"a".repeat(256), "limit of 255 bytes"),
        (&" ".repeat(MAX_FILE_BYTES + 1), "larger than the limit"),
    ] {
        bench.file("HF", text).refuses("mpirun --hostfile HF A", words);
    }
}

#[test]
fn rankfiles_name_sockets_cores_and_relative_hosts() {
    let bench = Bench::new(SMALL);
    let text = "\u{feff}RANK 1 = +n1 Slot = 0:1, 1:0-1\r\n# c\r\nrank 0=B\tslot=1:*\r\nrank 2=a slot=0:3;5";
    let places = bench.file("RF", text).places("mpirun -H a,b --rankfile RF A");
    assert_eq!(places, ["b:4-7", "b:1,4-5", "a:3,5"]);
    let line = format!("mpirun -H a,b --map-by rankfile:file={} A", bench.expand("RF").display());
    assert_eq!(bench.places(&line), places);
}

#[test]
fn a_bad_rankfile_is_explained() {
    let bench = Bench::new(SMALL);
    for (text, words) in [
        ("rank 0=a slot=0\nrank 0=a slot=1\n", "RF:2: rank 0 was already placed"),
        ("rank 0=a\n", "RF:1: a line must read like"),
        ("rank 0=a slot=3-1\n", "RF:1: \"1\" is not a number from 3"),
        ("rank 1=a slot=0\n", "RF: rank 0: it has no line"),
        ("rank 0=b slot=0\n", "b is not one of the job's hosts"),
        ("rank 0=+n1 slot=0\n", "the hosts end at +n0"),
        ("rank 0=a slot=0:4\n", "host a has no usable core 4 in socket 0"),
        ("rank 0=a slot=2:0\n", "host a has no core in socket 2"),
    ] {
        bench.file("RF", text).refuses("mpirun -H a -rf RF A", words);
    }
}

#[test]
fn an_application_file_holds_a_program_on_each_line() {
    let bench = Bench::new(SMALL);
    bench.file("F", "\u{feff}# two\r\n-np 2 -H a one 'x y'\r\n\r\n-n 1 -host b two # why\r\n");
    assert_eq!(bench.hosts("mpirun --app F"), "a a b");
    assert_eq!(bench.options("mpirun -configfile F").unwrap().programs[0].argv, ["one", "x y"]);
    bench.file("F", "one\n-np 2 'two\n").refuses("mpirun --app F", "F:2: a quotation does not end");
    bench.file("F", "--app G\n").refuses("mpirun --app F", "F:1: it names another such file");
}

#[test]
fn batch_systems_supply_the_hosts() {
    let mut bench = Bench::new(SMALL);
    bench.file("PE", "a 2 all.q@a UNDEFINED\nb 1 all.q@b 0,1:0,2\n").file("PBS", "a\nb\nb\n");
    assert_eq!(bench.set("HYDRA_HOST_FILE", "PBS").hosts("mpirun -n 4 A"), "a b b a");
    assert_eq!(
        bench.set("HYDRA_HOST_FILE", "").set("PE_HOSTFILE", "PE").hosts("mpirun A"),
        "a a b"
    );
    assert_eq!(bench.set("PBS_NODEFILE", "PBS").hosts("mpirun A"), "a b b");
    bench.set("SLURM_JOB_NODELIST", "n[09-10,7],r[1-2]c[1]x,z");
    bench.set("SLURM_TASKS_PER_NODE", "2,1(x5)");
    assert_eq!(bench.hosts("mpirun A"), "n09 n09 n10 n7 r1c1x r2c1x z");
    assert_eq!(bench.hosts("mpirun -H n10:2 A"), "n10 n10");
    bench.set("SLURM_JOB_NODELIST", "n[1-99999999999]").refuses("mpirun A", "65536 hosts");
    bench.set("SLURM_JOB_NODELIST", "n[1-2").refuses("mpirun A", "Slurm's allocation: a '['");
}

#[test]
fn every_other_allocation_is_read() {
    for (variable, text, hosts) in [
        ("CCS_ALLOC_FILE", "a 8 2\nb 4 1\n", "a a b"),
        ("CCS_ALLOC_FILE", "\u{feff}A\t2\r\n\r\nb 1 0\r\n", "a a b"),
        ("OAR_NODEFILE", "a\na\nb\n", "a a b"),
        ("OAR_NODE_FILE", "a\na\nb\n", "a a b"),
        ("COBALT_NODEFILE", "a\n", "a a a a a a a a"),
        ("I_MPI_HYDRA_HOST_FILE", "a:2\nb\n", "a a b"),
    ] {
        let mut bench = Bench::new(SMALL);
        bench.file("F", text);
        assert_eq!(bench.set(variable, "F").hosts("mpirun A"), hosts, "{variable}");
    }
    let mut bench = Bench::new(SMALL);
    assert_eq!(bench.set("LSB_MCPU_HOSTS", "a 2 b 1 ").hosts("mpirun A"), "a a b");
    bench.set("LSB_MCPU_HOSTS", "a 2 b").refuses("mpirun A", "the slots of \"b\" are missing");
    bench.file("F", "a 2\nb x\n");
    bench.set("CCS_ALLOC_FILE", "F").refuses("mpirun A", "F:2: slots: \"x\" is not a number");
    bench.file("F", "\n").refuses("mpirun A", "F names no host");
}

#[test]
fn a_list_may_leave_out_or_add_a_hosts_domain() {
    let bench = Bench::new(SMALL);
    bench.file("HF", "a.one slots=2\nb slots=1\nc.one\nc.two\n10.0.0.1\n");
    assert_eq!(bench.hosts("mpirun --hostfile HF -H a,b.one A"), "a.one a.one b");
    bench.refuses("mpirun --hostfile HF -H c A", "the host c may be c.one or c.two");
    bench.refuses("mpirun --hostfile HF -H a.two A", "a.two is not in the host file");
    bench.refuses("mpirun --hostfile HF -H 10 A", "10 is not in the host file");
}

#[test]
fn intels_variable_gives_the_ranks_of_each_listed_host() {
    let mut bench = Bench::new(SMALL);
    bench.file("F", "a\nb\n");
    bench.set("I_MPI_HYDRA_HOST_FILE", "F").set("I_MPI_PERHOST", "2");
    assert_eq!(bench.hosts("mpirun -n 5 A"), "a a b b a");
    assert_eq!(bench.hosts("mpirun -n 4 -ppn 3 A"), "a a a b");
    let warnings = bench.set("I_MPI_PERHOST", "allcores").options("mpirun A").unwrap().warnings;
    assert_eq!(warnings, ["I_MPI_PERHOST=allcores has no effect, since it is not a count"]);
}
