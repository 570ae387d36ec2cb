#!/usr/bin/env python3
"""Runs the benchmark on Stride and on each peer in turn, prints the medians, and saves the samples and plots."""

import argparse
import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import growth
import hosts
import libraries
import plot
import results
import scale
from libraries import OURS, OUTPUT, ROOT, Library
from results import Medians, Sample, against_peers, figure, ratio, rows_named, steps

PROBE_BYTES = 4096
MELT = Path("/usr/share/lammps/examples/melt/in.melt")
HPCC_INPUT = Path("/usr/share/doc/hpcc/examples/_hpccinf.txt")


def rows(library: Library, name: str, ranks: int = 2, probed: bool = True, **env: str) -> Iterator[Sample]:
    """The samples of one of the program's sets."""
    command = [str(library.program), name]
    if probed and len(os.sched_getaffinity(0)) > 1:
        (OUTPUT / "probe").write_bytes(bytes(PROBE_BYTES))
        command.append(str(OUTPUT / "probe"))
    output = library.run(ranks, command, env)
    for row, size, value, placement in re.findall(r"^(\w+) (\d+) ([\d.]+) (\w+)$", output, re.MULTILINE):
        yield Sample(library.name, row, int(size), placement, float(value))


def whole_job(library: Library, row: str, ranks: int, command: list[str]) -> Sample:
    start = time.perf_counter()
    library.run(ranks, command, {})
    return Sample(library.name, row, ranks, "any", (time.perf_counter() - start) * 1e6)


def crowd(library: Library, name: str = "crowd") -> Iterator[Sample]:
    if library.name != "mpich":  # It never yields the core, and would take many minutes.
        yield from rows(library, name, 4 * len(os.sched_getaffinity(0)), probed=False)


def start(library: Library) -> Iterator[Sample]:
    for ranks in (2, 8, 32, 128) if library.name == OURS else (2, 8, 32):
        yield whole_job(library, "start", ranks, [str(library.program), "start"])


def overheads(library: Library) -> Iterator[Sample]:
    yield from rows(library, "latency")
    for name, ranks in (("threads", 2), ("threads_waiting", 2), ("bystanders", 64), ("latecomers", 64)):
        yield from (replace(sample, row=name) for sample in rows(library, name, ranks) if sample.row == "latency")
    yield from rows(library, "matching")


def memory(library: Library) -> Iterator[Sample]:
    for ranks in (16, 160):
        yield from rows(library, "memory", ranks, probed=False)


def melt(library: Library, row: str, ranks: int, *flags: str) -> Iterator[Sample]:
    """The whole job, and the time steps alone as LAMMPS reports them."""
    start = time.perf_counter()
    output = library.run(ranks, [*flags, "lmp", "-in", str(MELT), "-log", "none"], {})
    yield Sample(library.name, row, ranks, "any", (time.perf_counter() - start) * 1e6)
    if not (loop := re.search(rf"^Loop time of ([\d.]+) on {ranks} procs", output, re.MULTILINE)):
        sys.exit(f"LAMMPS did not run as one job of {ranks} ranks; {library.prefix} needs Open MPI's ABI")
    yield Sample(library.name, f"{row}_steps", ranks, "any", float(loop[1]) * 1e6)


@cache
def has_programs() -> bool:
    """Debian's own binaries, which were built for Open MPI."""
    if not (found := MELT.exists() and HPCC_INPUT.exists()):
        print("this group needs Debian's lammps, lammps-examples and hpcc", file=sys.stderr)
    return found


def programs(library: Library) -> Iterator[Sample]:
    if library.name in (OURS, "openmpi") and has_programs():
        for ranks, grid in ((2, "1 2"), (8, "2 4")):
            yield from melt(library, "lammps", ranks)
            lines = HPCC_INPUT.read_text().splitlines()
            lines[10:12] = grid.split()
            (OUTPUT / "hpccinf.txt").write_text("\n".join(lines) + "\n")
            yield whole_job(library, "hpcc", ranks, [shutil.which("hpcc") or "hpcc"])


def profile(library: Library) -> Iterator[Sample]:
    """Ratios of neighbouring runs, in both orders, since the machine's speed drifts by more than the cost."""
    flags = {"plain": [], "profiled": ["--profile", "melt.html"]}
    for ranks in (2, 8) if has_programs() else ():
        for order in (("plain", "profiled"), ("profiled", "plain")):
            runs = {name: list(melt(library, "profile_cost", ranks, *flags[name])) for name in order}
            for plain, profiled in zip(runs["plain"], runs["profiled"], strict=True):
                yield replace(plain, value=profiled.value / plain.value)


def between_hosts(library: Library) -> Iterator[Sample]:
    if hosts.are_possible():
        yield from rows(hosts.across(library), "hosts", probed=False)
        yield from hosts.perftest()


def openshmem(library: Library) -> Iterator[Sample]:
    """Open MPI's OpenSHMEM runs only on UCX."""
    if library.name in (OURS, "openmpi-ucx") and (library.prefix / "include/shmem.h").exists():
        library = replace(library, with_shmem=True)
        library.build()
        yield from rows(library, "shmem")


def judge_openshmem(found: Medians) -> Iterator[str]:
    strided = {key: cells for key, cells in found.items() if key[0].startswith("strided")}
    yield from against_peers({key: cells for key, cells in found.items() if key not in strided}, 1.15)
    yield figure("strided transfers over the peer's", map(results.over_best_peer, strided.values()), 0.3)


def judge_sizes(found: Medians) -> Iterator[str]:
    yield figure("latency when the size doubles, worst step", (time for _, time in steps(found, "latency")), 2.5)


def judge_layouts(found: Medians) -> Iterator[str]:
    for row, size in rows_named(found, "typed_"):
        by_hand = row.replace("typed_", "by_hand_")
        yield figure(f"{row} over {by_hand}", [ratio(found, (row, size), (by_hand, size))], 1)
    spellings = rows_named(found, "spelt_")
    yield figure("slowest spelling over fastest", (ratio(found, a, b) for a in spellings for b in spellings), 1.1)


def judge_start(found: Medians) -> Iterator[str]:
    yield from against_peers(found, 0.1)
    yield figure("growth of the time over growth of the job", (time / size for size, time in steps(found, "start")), 1)


def judge_overheads(found: Medians) -> Iterator[str]:
    latency = ("latency", 8)
    yield figure("latency over a bare cache line's", [ratio(found, latency, ("cache_line", 8))], 1.4)
    yield figure("latency with MPI_THREAD_MULTIPLE over without", [ratio(found, ("threads", 8), latency)], 1.2)
    yield figure("latency with 62 ranks asleep over without", [ratio(found, ("bystanders", 8), latency)], 1.2)
    yield figure("the same once they have taken the rings", [ratio(found, ("latecomers", 8), latency)], 1.2)
    waiting = ratio(found, ("threads_waiting", 8), ("threads", 8))
    yield figure("latency with 64 threads in MPI_Recv over without", [waiting], 1.5)
    depths = rows_named(found, "deep_queue")
    yield figure("a match among up to 100,000 receives over 100", (ratio(found, d, depths[0]) for d in depths), 1.5)


def judge_threads(found: Medians) -> Iterator[str]:
    yield from against_peers(found, 0.75)
    two_over_one = ratio(found, ("two_threads", 8), ("one_thread", 8))
    yield figure("time for a message with two threads over one", [two_over_one], 0.625)


def judge_memory(found: Medians) -> Iterator[str]:
    yield figure("MiB of shared memory per rank", (cells.get(OURS) for cells in found.values()), 4)


def judge_profile(found: Medians) -> Iterator[str]:
    for ranks in (2, 8):
        cost = found["profile_cost", ranks, "any"][OURS]
        yield figure(f"LAMMPS on {ranks} ranks with --profile over without", [cost], 1.05)


@dataclass
class Group:
    sample: Callable[[Library], Iterator[Sample]]
    judge: Callable[[Medians], Iterator[str]]
    with_peers: bool = True
    plotted: bool = False
    unit: str = "microseconds"


GROUPS = {
    "pair": Group(lambda library: rows(library, "pair"), lambda found: against_peers(found, 1.1)),
    "crowd": Group(crowd, lambda found: against_peers(found, 1.1)),
    "forms": Group(lambda library: rows(library, "forms"), lambda found: against_peers(found, 1.15)),
    "crowd_forms": Group(lambda library: crowd(library, "forms"), lambda found: against_peers(found, 1.15)),
    "start": Group(start, judge_start),
    "sizes": Group(lambda library: rows(library, "sizes"), judge_sizes, plotted=True),
    "denied": Group(
        lambda library: rows(library, "large", CHECK_DENY_SINGLE_COPY="1"), lambda found: against_peers(found, 1)
    ),
    "layouts": Group(lambda library: rows(library, "layouts"), judge_layouts),
    "shmem": Group(openshmem, judge_openshmem),
    "overheads": Group(overheads, judge_overheads, with_peers=False),
    "threads": Group(lambda library: rows(library, "threads_rate", 1, probed=False), judge_threads),
    "memory": Group(memory, judge_memory, with_peers=False, unit="MiB per rank"),
    "growth": Group(growth.sample, growth.judge, with_peers=False),
    "hosts": Group(between_hosts, hosts.judge, with_peers=False),
    "scale": Group(scale.sample, scale.judge, with_peers=False, unit="by hosts"),
    "programs": Group(programs, lambda found: against_peers(found, 1)),
    "profile": Group(profile, judge_profile, with_peers=False, unit="ratio"),
}


def collect(group: Group, contenders: list[Library], rounds: int) -> list[Sample]:
    """The libraries take turns, so that a change in the machine's mood touches all alike."""
    samples: list[Sample] = []
    contenders = [library for library in contenders if group.with_peers or library.name == OURS]
    for _ in range(rounds):
        for library in list(contenders):
            try:
                samples += group.sample(library)
            except subprocess.CalledProcessError as error:
                report = f"{library.name} failed with status {error.returncode}: {error.stderr.strip()[-300:]}"
                if library.name == OURS:
                    sys.exit(report)
                print(report, file=sys.stderr)
                contenders.remove(library)
    return samples


def main() -> None:
    peers = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "stride-peers"
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=f"of {', '.join(GROUPS)}; default all")
    parser.add_argument("--prefix", type=Path, default=ROOT / "build/stage")
    parser.add_argument("--peers", type=Path, default=peers, help="holds openmpi/, mpich/ or intel/")
    parser.add_argument("--only", action="append", metavar="LIBRARY", help=f"{OURS} or a peer; may repeat")
    parser.add_argument("--rounds", type=int, default=5, help="0 only compiles")
    options = parser.parse_args()
    if unknown := set(options.groups) - set(GROUPS):
        parser.error(f"no group is called {unknown.pop()}")
    found = libraries.find(options.prefix.resolve(), options.peers.resolve())
    contenders = [library for library in found if library.name in (options.only or [library.name])]
    if not contenders:
        parser.error("no MPI library was found; run `make stage`")
    for library in contenders:
        library.build()
    for name in options.groups or GROUPS:
        group = GROUPS[name]
        if samples := collect(group, contenders, options.rounds):
            medians = results.medians(samples)
            print(f"\n{name}", *results.table(medians, group.unit), *group.judge(medians), sep="\n", flush=True)
            results.save(OUTPUT / f"{name}.csv", samples)
            if group.plotted:
                plot.draw_all(OUTPUT / f"{name}.csv", OUTPUT)
    print(f"\nThe samples and plots are in {OUTPUT}")


if __name__ == "__main__":
    main()
