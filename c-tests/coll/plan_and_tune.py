#!/usr/bin/env python3
"""`stride-info plan` gives the figures that the algorithms' formulas do, and `tune` gives usable advice."""

import re
import subprocess
from xml.etree import ElementTree


def info(words: str, status: int = 0) -> str:
    done = subprocess.run(["stride-info", *words.split()], capture_output=True, text=True, check=False, timeout=50)
    assert done.returncode == status, done.stderr
    return done.stdout + done.stderr


def plan_says(words: str, *patterns: str) -> None:
    text = info(f"plan {words}")
    for pattern in patterns:
        assert re.search(pattern, text, re.MULTILINE), f"{pattern} is not in:\n{text}"


GUIDE = "allreduce --nodes 8 --ppn 2 --sockets 2 --algorithm 8 -x UCX_BUILTIN_DEGREE_INTER_FANIN=7"
plan_says(GUIDE, r"Runs: +7 ", "one-rank-per-socket", "30, of which 14 between", "240, of which 112 between")
plan_says("allreduce --nodes 4 --ppn 2 --algorithm 4 --bytes 8k", r"Steps: +14$", "114688, of which 57344 between")
plan_says("barrier --nodes 1024 --algorithm 1", r"Steps: +10$", r"Messages: +10240,")
plan_says(
    "bcast --ppn 3,2 --algorithm 4 --root 4", r"Runs: +2 ", "from 2 to 3 ranks", r"^4  \(node 1\)$", r"- 0  .*node 0"
)
plan_says("MPI_Alltoall --ppn 4", "shared-memory", r"Messages: +12, of which 0")
plan_says("allreduce --ppn 4 --algorithm 2 --non-commutative --bytes 16k", r"Runs: +4 ")

picture = ElementTree.fromstring(info(f"plan {GUIDE} --svg"))
assert len(picture.findall("{*}circle")) == 2 * 16 and len(picture.findall("{*}path")) == 2 * 15

for mistake, complaint in (
    ("plan", "is not one of allreduce"),
    ("plan allreduce --algorithm 9", "takes 0 to 8 or 12 to 14"),
    ("plan allreduce --nodes 4096 --ppn 2", "limit of a plan is 4096"),
    ("plan allreduce --bytes 10 --element 4", "no whole number of elements"),
    ("plan bcast --root 1", "cannot have root 1"),
    ("plan alltoall --algorithm 1", "no numbered algorithms"),
    ("plan bcast --bytes", "needs a value"),
    ("tune --only scan", "is not one of"),
    ("tune -np 1", "at least 2 ranks"),
):
    assert complaint in info(mistake, 1), mistake

advice = info("tune --bytes 8 --milliseconds 0 --only bcast,barrier -np 3 -launcher fork -hosts a,b,c")
assert "timing bcast 3" in advice and "INTER_FANOUT=" in advice and advice.count("<- best") == 2, advice
flags = advice.split("Best settings:")[1].splitlines()[0]
assert "UCX_BUILTIN_BARRIER_ALGORITHM=" in flags
plan_says(f"bcast --nodes 3 {flags}", rf"Requested: +{flags.split('=')[1][0]}$")
