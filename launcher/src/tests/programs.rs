//! What each program of an MPMD line or an application file has for itself.

use super::{Bench, SMALL};

#[test]
fn a_host_file_is_for_its_own_program_and_the_first_for_the_rest() {
    let bench = Bench::new(SMALL);
    bench.file("H1", "a slots=2\nb slots=2\n").file("H2", "c slots=1\nd slots=2\n");
    assert_eq!(
        bench.hosts("mpirun -np 1 --hostfile H1 A : --hostfile H2 B : -np 2 C"),
        "a c d d a b"
    );
    assert_eq!(bench.hosts("mpirun -np 2 --hostfile H1 A : -np 1 --hostfile H1 B"), "a a b");
    assert_eq!(bench.hosts("mpirun -np 1 --hostfile H1 A : --hostfile H2 -H d B"), "a d d");
    let [first, second] = ["H1", "H2"].map(|name| bench.expand(name).display().to_string());
    bench.file("F", format!("-np 1 --hostfile {first} A\n-np 1 --hostfile {second} B\n"));
    assert_eq!(bench.hosts("mpirun --app F"), "a c");
}

#[test]
fn mapping_and_binding_are_for_their_own_program() {
    let bench = Bench::new(SMALL);
    for (line, cores) in [
        ("-np 2 --map-by slot:PE=3 A : -np 2 --map-by core B", "0-2 3-5 6 7"),
        ("-np 2 --bind-to core A : -np 1 --bind-to none B", "0 4 0-7"),
        ("-np 2 --bind-to core A : -np 1 B", "0 4 1"),
        ("-np 2 A : -np 1 --map-by slot:PE=4 B", "4-5 6-7 0-3"),
        ("-np 1 A : -np 1 --map-by node B", "0-3 4-7"),
        ("-np 1 --cpu-set 6 A : -np 1 --cpu-set 2-3 B", "6 2-3"),
    ] {
        assert_eq!(bench.cores(&format!("mpirun {line}")), cores, "{line}");
    }
    for (line, hosts) in [
        ("-np 2 --map-by slot A : -np 3 --map-by node B", "a a a b c"),
        ("-np 2 --map-by slot:PE=4 A : -np 1 --map-by slot B", "a a b"),
        ("-np 1 -N 1 A : -np 4 -N 2 B", "a b b c c"),
    ] {
        bench.file("HF", "a slots=4\nb slots=4\nc slots=4\n");
        assert_eq!(bench.hosts(&format!("mpirun --hostfile HF {line}")), hosts, "{line}");
    }
    bench.refuses("mpirun -rf one A : -rf two B", "a job has one rankfile");
}

#[test]
fn programs_that_fit_share_no_core_whatever_their_policies() {
    let bench = Bench::new("pack:2 numa:2 core:4 pu:1");
    let policies = ["--map-by slot", "--map-by node", "--map-by core", "--map-by slot:PE=2"];
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..200 {
        let mut program =
            || format!("-np {} {} A", random.usize(1..3), policies[random.usize(..4)]);
        let line = format!("mpirun {} : {} : {}", program(), program(), program());
        let lists = bench.cores(&line).replace(' ', ",");
        let all = crate::text::sequence(&lists, 15).unwrap();
        assert_eq!(all.len(), crate::text::cpu_list(&lists).unwrap().len(), "{line}: {lists}");
    }
}

#[test]
fn a_backslash_continues_a_line_of_an_application_file() {
    let bench = Bench::new(SMALL);
    for text in [
        "-n 1 A \\\n  x\n-n 2 \\\n B y\\\\\n",
        "# not continued \\\r\n-n 1 A\\ \r\n# between\r\nx\r\n-n 2 \\  # why\r\n\tB 'y\\' \\",
    ] {
        let programs = bench.file("F", text).options("mpirun -configfile F").unwrap().programs;
        let read: Vec<_> =
            programs.iter().map(|it| (it.count, it.argv.join(" ".as_ref()))).collect();
        assert_eq!(read, [(Some(1), "A x".into()), (Some(2), "B y\\".into())], "{text:?}");
    }
}
