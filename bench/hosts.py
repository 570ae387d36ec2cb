"""Two test hosts on TCP, where the yardstick is UCX's own benchmark with no MPI above it."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from libraries import ROOT, Library
from results import Medians, Sample, figure, over_best_peer

TEST_HOSTS = str(ROOT / "scripts/with-test-hosts")
ONE_LINK = {"UCX_TLS": "tcp", "UCX_NET_DEVICES": "eth0"}
# Our row, its size, ucx_perftest's name for it, its iterations, and the most that our time should be over its time.
ROWS = [("latency", 8, "lat", 10000, 1.15), ("stream_to_one_buffer", 1 << 20, "bw", 400, round(1 / 0.9, 2))]
PAIR = """
ip netns exec a ucx_perftest -c "$1" >/dev/null &
until ip netns exec a ss -Hltn | grep -q :13337; do sleep 0.01; done
shift
ip netns exec b ucx_perftest a -f -v -c "$@" && wait $!
"""


@cache
def are_possible() -> bool:
    if not shutil.which("ucx_perftest") or len(os.sched_getaffinity(0)) < 2:
        print("hosts: needs two cores and ucx_perftest, from Debian's ucx-utils", file=sys.stderr)
        return False
    return subprocess.run([TEST_HOSTS, "true"], check=False).returncode == 0


def across(library: Library) -> Library:
    return replace(library, wrapper=[TEST_HOSTS], flags=["-H", "a,b", "--bind-to", "none"], env=ONE_LINK)


def perftest() -> Iterator[Sample]:
    """With tags and with active messages, since either may be the faster."""
    cpus = [str(cpu) for cpu in sorted(os.sched_getaffinity(0))[:2]]
    for row, size, suffix, iterations, _ in ROWS:
        for family in ("tag", "ucp_am"):
            test = ["-t", f"{family}_{suffix}", "-s", str(size), "-n", str(iterations), "-w", str(iterations // 10)]
            command = ["timeout", "60", TEST_HOSTS, "sh", "-c", PAIR, "sh", *cpus, *test]
            done = subprocess.run(command, env=os.environ | ONE_LINK, capture_output=True, text=True, check=True)
            # The fourth column is the mean time of one message, like ours.
            microseconds = float(done.stdout.splitlines()[-1].split(",")[3])
            yield Sample(f"ucx-{family.removeprefix('ucp_')}", row, size, "any", microseconds)


def judge(found: Medians) -> Iterator[str]:
    for row, size, _, _, goal in ROWS:
        yield figure(f"time of {row}_{size} over ucx_perftest's", [over_best_peer(found[row, size, "any"])], goal)
