//! Spellings, and mistakes, on the command line.

use super::{Bench, SMALL};
use crate::options::HELP;

#[test]
fn the_guides_spellings_mean_the_usual_ones() {
    let bench = Bench::new(SMALL);
    let usual =
        bench.places("mpirun -np 4 -N 2 -H a,b --map-by socket --rank-by core --bind-to core A");
    assert_eq!(usual, ["a:0", "a:4", "b:0", "b:4"]);
    for line in [
        "mpirun -np 4 -N 2 -H a,b --map-by-socket --rank-by-core --bind-to-core –x V=1 A",
        "mpirun --np=4 —npernode 2 -host a -host b -map–by SOCK -rank-by=Core -bind-to core -- A",
    ] {
        assert_eq!(bench.places(line), usual);
    }
}

#[test]
fn mistakes_are_named() {
    let bench = Bench::new(SMALL);
    bench.refuses("mpirun --hostfle x A", "--hostfle is not an option; did you mean --hostfile?");
    bench.refuses("mpirun --bind_to core A", "did you mean --bind-to?");
    bench.refuses("mpirun --map-by sokcet A", "did you mean socket?");
    bench.refuses("mpirun -np four A", "-np: \"four\" is not a number from 1 to 1048576");
    bench.refuses("mpirun -np", "-np: a value is missing");
    bench.refuses("mpirun -np 2", "no program was given");
    bench.refuses("mpirun -np 1 A : -np 2", "has no program");
    bench.refuses("mpirun --tag-output=1 A", "takes no value");
    bench.refuses("mpirun --timeout nan A", "not a number of seconds");
    bench.refuses("mpirun --mca a 1 --mca a 2 A", "a is given twice");
    bench.refuses("mpirun -x =1 A", "name is missing");
    bench.refuses("mpirun --hostfile /nowhere A", "cannot read /nowhere: No such file");
}

#[test]
fn a_host_is_never_an_option_or_a_command() {
    let bench = Bench::new(SMALL);
    for host in ["-oProxyCommand=x", "a;b", "$(x)", "`x`", "a|b", "-x@a", "a@-x", "@a", "::1%;x"] {
        bench.refuses(&format!("mpirun -H '{host}' A"), " is not a ");
    }
    assert_eq!(
        bench.options("mpirun -H me@[fe80::1%eth0]:3 A").unwrap().programs[0].hosts[0].host.address,
        "fe80::1%eth0"
    );
}

#[test]
fn mca_parameters_come_from_the_line_before_the_environment() {
    let mut bench = Bench::new(SMALL);
    bench.set("OMPI_MCA_plm_rsh_agent", "one").set("OMPI_MCA_hwloc_base_binding_policy", "none");
    let agent = |line| bench.options(line).unwrap().login.command.unwrap();
    assert_eq!([agent("mpirun A"), agent("mpirun --prtemca plm_ssh_agent two A")], ["one", "two"]);
    assert_eq!(bench.cores("mpirun -np 2 A"), "0-7 0-7");
    assert_eq!(bench.cores("mpirun -np 2 --bind-to core A"), "0 1");
}

#[test]
fn the_help_is_short_and_names_only_real_flags() {
    assert!(HELP.lines().count() <= 48 && HELP.lines().all(|line| line.len() <= 100));
    let bench = Bench::new(SMALL);
    let flags: Vec<_> = HELP.split([' ', ',', '\n']).filter(|word| word.starts_with('-')).collect();
    assert!(flags.len() > 30);
    for flag in flags {
        let message = bench.options(&format!("mpirun {flag}")).err().unwrap_or_default();
        assert!(!message.contains("is not an option"), "{message}");
    }
}
