//! Seeded random input for every parser: none may panic, and what one accepts must make sense.
//! `FUZZ_ROUNDS=100` runs a hundred times as many cases.

use super::Bench;
use crate::hosts::{Allocation, entry, scheduler};
use crate::options::Options;
use crate::placement::{self, rankfile::Rankfile};
use crate::pmi::Request;
use crate::text::Source;
use fastrand::Rng;
use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;

/// Runs `case`, which says whether its input was accepted, and makes sure that both answers occur.
fn fuzz(cases: u64, mut case: impl FnMut(&mut Rng) -> bool) {
    let cases = cases * std::env::var("FUZZ_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    let accepted = (0..cases).filter(|&seed| case(&mut Rng::with_seed(seed))).count() as u64;
    assert!((cases / 20..cases * 19 / 20).contains(&accepted), "{accepted} of {cases} accepted");
}

/// `sample` with up to `most` pieces put in, cut out or repeated.
fn damage(random: &mut Rng, sample: &str, most: usize) -> Vec<u8> {
    let pieces =
        "=|:|,|;|-|*|@|[|]|(x|#|/*|*/|'|\\| |\t|\r|\n|\0|0|1|é|\u{feff}|–|+n|99999999999999999999";
    let pieces: Vec<_> = pieces.split('|').collect();
    let mut bytes = sample.as_bytes().to_vec();
    for _ in 0..random.usize(..=most) {
        let start = random.usize(..=bytes.len());
        let end = (start + random.usize(..4)).min(bytes.len());
        let replacement = match random.u8(..4) {
            0 => vec![random.u8(..)],
            1 => Vec::new(),
            2 => bytes[start..end].repeat(2),
            _ => pieces[random.usize(..pieces.len())].into(),
        };
        bytes.splice(start..end, replacement);
    }
    bytes
}

fn damaged_text(random: &mut Rng, sample: &str) -> String {
    String::from_utf8_lossy(&damage(random, sample, 3)).into()
}

#[test]
fn command_lines() {
    let flags = "-np 1|-np 3|-np 7|-np 19|-N 2|-ppn 3|-H a,b:3|-hosts a:*,u@b:0,c|-nolocal|-l|\
        --map-by socket|--map-by node|--map-by seq|--map-by ppr:2:numa:pe=2|--map-by core:2|\
        --map-by l3cache:span|--map-by slot:PE=3,nooversubscribe|--map-by hwthread|--rank-by node|\
        --rank-by core|--rank-by socket:span|--rank-by fill|--bind-to none|--bind-to numa|\
        --bind-to core:overload-allowed|--bind-to hwthread:2|-bind-to user:0+1,5|--cpu-set 1-2,5|\
        --use-hwthread-cpus|--bind-to-core|-x V=1|-genv V 1|--mca plm_rsh_args -q|--timeout 1.5|\
        --stdin 1|--output tag,dir=d|-output-filename d:nocopy|-np 2 B :";
    let flags: Vec<_> = flags.split('|').collect();
    let bench = Bench::new("pack:2 numa:2 l3:1 core:2 pu:2");
    fuzz(3000, |random| {
        let chosen: Vec<_> =
            (0..random.usize(..7)).map(|_| flags[random.usize(..flags.len())]).collect();
        let line = damage(random, &format!("mpirun {} A", chosen.join(" ")), 1);
        let words = line.split(|&byte| byte == b' ').map(|word| OsString::from_vec(word.into()));
        let Ok(options) = Options::parse(&words.collect::<Vec<_>>(), &bench.environment) else {
            return false;
        };
        let Ok(allocation) = Allocation::new(&options, &bench.environment) else { return false };
        let topologies = vec![bench.topology.clone(); allocation.hosts.len()];
        let Ok(placement) = placement::place(&options, &allocation, &topologies) else {
            return false;
        };
        let (line, places) = (line.escape_ascii(), placement.places);
        for (index, program) in options.programs.iter().enumerate() {
            let ranks = places.iter().filter(|place| place.program == index).count();
            assert!(ranks > 0 && program.count.is_none_or(|count| count == ranks), "{line}");
        }
        let mut sets = places.iter().flat_map(|place| &place.cpus);
        assert!(sets.all(|set| !set.is_empty() && set.is_sorted_by(|a, b| a < b)), "{line}");
        true
    });
}

#[test]
fn default_shares_are_disjoint_and_cover_the_usable_cpus() {
    let mut bench = Bench::new("pack:3 numa:2 l3:2 core:2 pu:2");
    fuzz(300, |random| {
        bench.topology.cpus.iter_mut().skip(1).for_each(|cpu| cpu.usable = random.bool());
        let (usable, ranks) = (bench.topology.usable(), random.usize(1..40));
        let options = bench.options(&format!("mpirun -np {ranks} A")).unwrap();
        let allocation = Allocation::new(&options, &bench.environment).unwrap();
        let topologies = std::slice::from_ref(&bench.topology);
        let places = placement::place(&options, &allocation, topologies).unwrap().places;
        if ranks > usable.len() {
            assert!(places.iter().all(|place| place.cpus.is_none()));
            return false;
        }
        let mut all: Vec<_> = places.iter().flat_map(|it| it.reach(&bench.topology)).collect();
        all.sort();
        assert_eq!(all, usable);
        true
    });
}

#[test]
fn host_files() {
    let sample = "me@a slots=2 max_slots=4 port=22 # c\r\nb:3\n/* d */ [::1]:2\nc\nc 2\n";
    fuzz(5000, |random| {
        let source = Source { name: "HF".into(), text: damaged_text(random, sample) };
        let parsed = entry::parse_file(&source);
        assert!(parsed.as_ref().err().is_none_or(|message| message.starts_with("HF")));
        let hosts = parsed.iter().flatten().map(|entry| &entry.host);
        for word in hosts.flat_map(|host| host.user.iter().chain([&host.address])) {
            let is_plain = word.chars().all(|c| c.is_ascii_alphanumeric() || "._-:%".contains(c));
            assert!(is_plain && !word.starts_with('-') && !word.is_empty(), "{word:?}");
        }
        parsed.is_ok()
    });
}

#[test]
fn rankfiles() {
    let sample = "rank 0=a slot=1:0-2\nrank 1=+n1 slot=0:0,1;1:*\nrank 2=b slot=4-7 # c\n";
    let bench = Bench::new(super::SMALL);
    let mut options = bench.options("mpirun -H a,b A").unwrap();
    let mut allocation = Allocation::new(&options, &bench.environment).unwrap();
    let topologies = [bench.topology.clone(), bench.topology.clone()];
    fuzz(4000, |random| {
        let source = Source { name: "RF".into(), text: damaged_text(random, sample) };
        let Ok(rankfile) = Rankfile::parse(&source) else { return false };
        (allocation.rankfile, options.policy.physical_rankfile) = (Some(rankfile), random.bool());
        let Ok(placement) = placement::place(&options, &allocation, &topologies) else {
            return false;
        };
        let is_bound = |cpus: &Vec<usize>| cpus.last().is_some_and(|&last| last < 8);
        assert!(placement.places.iter().all(|it| it.cpus.as_ref().is_some_and(is_bound)));
        true
    });
}

#[test]
fn application_files() {
    let bench = Bench::new(super::SMALL);
    fuzz(500, |random| {
        bench.file("F", damage(random, "-np 2 -x 'V=a b' one \"x y\" # c\n-n 1 -H b two\n", 3));
        let parsed = bench.options("mpirun --app F");
        assert!(parsed.iter().flat_map(|it| &it.programs).all(|program| !program.argv.is_empty()));
        parsed.is_ok()
    });
}

#[test]
fn slurm_allocations() {
    fuzz(2000, |random| {
        let (nodes, counts) =
            (damaged_text(random, "n[08-11,3],r[1-2]c[1,2],z"), damaged_text(random, "4(x3),2"));
        let parsed = scheduler::slurm(&nodes, Some(&counts));
        assert!(parsed.iter().flatten().all(|entry| !entry.host.name.contains(['[', ','])));
        parsed.is_ok()
    });
}

#[test]
fn pmi_lines() {
    fuzz(10_000, |random| {
        let line = damaged_text(random, "cmd=stride_spawn nprog=1 np0=2 argv0=610062 wdir0=2f");
        let Ok(request) = Request::parse(&line) else { return false };
        assert!(!request.command.contains(' '));
        let words = request.words("argv0");
        assert!(words.iter().flatten().all(|word| !word.as_encoded_bytes().contains(&0)));
        words.is_ok() && request.number::<usize>("np0").is_ok() && request.bytes("wdir0").is_ok()
    });
}
