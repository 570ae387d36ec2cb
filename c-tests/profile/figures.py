#!/usr/bin/env python3
"""`mpirun --profile` gives the figures that a known program must have, and harms no file."""
# case: one_host
# case: two_hosts
# case: files
# case: in_a_browser
# tags: conformance
# timeout: 300

import html
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

Json = dict[str, Any]

RANKS = 4
NAME = '</script><img src=x onerror="x"><!-- @DATA@ é\\'
PAGE, JSON = Path("run.html"), Path("run.json")


def mpirun(*words: str, status: int = 0) -> str:
    done = subprocess.run(["mpirun", "-n", str(RANKS), *words], capture_output=True, text=True, check=False, timeout=50)
    assert done.returncode == status, done.stderr
    return done.stderr


def profile(*flags: str) -> Json:
    mpirun(*flags, "--profile", str(PAGE), "./known", NAME)
    found: Json = json.loads(JSON.read_text())
    embedded = re.findall(r'type="application/json">([^<]*)</script>', PAGE.read_text())
    assert list(map(json.loads, embedded)) == [found]
    assert (found["format"], found["version"], found["size"]) == ("stride-profile", 1, RANKS)
    assert found["command"][-2:] == ["./known", NAME]
    assert [rank["rank"] for rank in found["ranks"]] == list(range(RANKS))
    for rank in found["ranks"]:
        check_calls(rank)
        check_traffic(rank)
    return found


def check_calls(rank: Json) -> None:
    calls = {call["name"]: call for call in rank["calls"]}
    sent = 3 * (1000 + rank["rank"])
    wanted = {"Sendrecv": (3, sent), "Allreduce": (3, 24), "Send": (1, 0), "Put": (1, 64), "Test": (100, 0)}
    for name, figures in (wanted | {"Comm_free": (1, 0), "Finalize": (1, 0)}).items():
        assert (calls[f"MPI_{name}"]["count"], calls[f"MPI_{name}"]["bytes"]) == figures, calls
    assert "MPI_Iprobe" not in calls, "a callback's call belongs to the outer one"
    assert all(max(call["waiting_ns"], call["longest_ns"]) <= call["total_ns"] for call in calls.values())
    assert sum(call["total_ns"] for call in calls.values()) <= rank["elapsed_ns"]
    assert calls["MPI_Test"]["waiting_ns"] > 0 and calls["MPI_Comm_set_name"]["waiting_ns"] == 0
    if rank["rank"] == 0:
        assert rank["elapsed_ns"] - sum(call["total_ns"] for call in calls.values()) >= 4e8
    else:
        assert calls["MPI_Barrier"]["waiting_ns"] > calls["MPI_Barrier"]["total_ns"] / 2, calls
    assert {"kind": "point-to-point", "up_to": 1024, "count": 3, "bytes": sent} in rank["sizes"]


def check_traffic(rank: Json) -> None:
    me = rank["rank"]
    after = (me + 1) % RANKS
    wanted = {("collective", me, to): (1, 16) if to else (2, 116) for to in range(RANKS) if to != me}
    wanted["point-to-point", me, after] = (3, 3 * (1000 + me))
    wanted["one-sided", me, after] = (1, 64)
    wanted["one-sided", after, me] = (1, 7)
    found = {(it["kind"], it["from"], it["to"]): (it["count"], it["bytes"]) for it in rank["traffic"]}
    assert found == wanted, found


def allreduces(found: Json) -> list[tuple[str, str, str, int]]:
    rows = [it["choice"] | it for rank in found["ranks"] for it in rank["algorithms"]]
    rows = [row for row in rows if row["collective"] == "allreduce"]
    return [(row["algorithm"], row["reason"], row["communicator"], row["count"]) for row in rows]


def one_host() -> None:
    assert allreduces(profile()) == [("shared-memory", "default", NAME, 3)]
    found = profile("-x", "UCX_BUILTIN_ALLREDUCE_ALGORITHM=1", "-x", "THREADS=1")
    assert allreduces(found) == [("1", "requested", NAME, 3)]


def two_hosts() -> None:
    found = profile("-launcher", "fork", "-hosts", "a:2,b:2", "--bind-to", "none", "-genv", "UCX_NET_DEVICES", "lo")
    assert [rank["host"] for rank in found["ranks"]] == list("aabb")
    assert allreduces(found) == [("hierarchical", "default", NAME, 3)]


def files() -> None:
    Path("folder.html").mkdir()
    Path("input.json").write_text('{"mine": 1}')
    refusals = {
        "absent/run.html": "cannot write absent/run.html",
        "folder.html": "not a regular file",
        "./known": "must end in .html",
        "input.html": "input.json is no profile",
    }
    for name, cause in refusals.items():
        assert cause in mpirun("--profile", name, "touch", "started", status=1)
    assert Path("input.json").read_text() == '{"mine": 1}'
    assert not Path("started").exists() and not Path("input.html").exists()

    PAGE.write_text("earlier")
    assert "nothing was written" in mpirun("--profile", str(PAGE), "-x", "ABORT=1", "./known", NAME, status=3)
    assert PAGE.read_text() == "earlier" and not JSON.exists()

    Path("gone").mkdir()
    removing = ["sh", "-c", "./known name && rm -rf gone"]
    assert "cannot write gone/run.html" in mpirun("--profile", "gone/run.html", *removing, status=1)


def in_a_browser() -> None:
    if not shutil.which("chromium"):
        print("needs chromium")
        sys.exit(77)
    profile()
    flags = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"]
    flags += ["--disable-component-update", "--disable-sync", f"--user-data-dir={Path.cwd()}/browser", "--dump-dom"]
    flags += ["--no-sandbox"] if os.geteuid() == 0 else []
    document = subprocess.check_output(["chromium", *flags, PAGE.resolve().as_uri()], text=True, timeout=240)
    assert f">{html.escape(NAME, quote=False)}</td>" in document and "<img" not in document
    assert ">MPI_Sendrecv</td>" in document


subprocess.run(["mpicc", str(Path(__file__).parent / "programs/known.c"), "-o", "known"], check=True)
globals()[sys.argv[1]]()
