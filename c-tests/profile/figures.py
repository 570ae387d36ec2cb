#!/usr/bin/env python3
"""`mpirun --profile` gives the figures that a known program must have, and harms no file."""
# case: one_host
# case: two_hosts
# case: files
# case: ended_early
# case: aborted_at_once
# case: crashed_at_once
# case: failed_at_once
# case: killed_from_outside
# case: version_1
# case: in_a_browser
# tags: conformance
# timeout: 300

import html
import json
import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from typing import Any

Json = dict[str, Any]

RANKS = 4
PROGRAMS = Path(__file__).resolve().parent / "programs"
NAME = '</script><img src=x onerror="x"><!-- @DATA@ é\\'
SYMBOL = "</script><img/src/onerror>&amp;"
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
        check_places(rank, found["stacks"])
    assert not found["partial"]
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


def check_places(rank: Json, stacks: list[list[str]]) -> None:
    received = {call["name"]: call["received_bytes"] for call in rank["calls"] if call["received_bytes"]}
    assert received == {"MPI_Sendrecv": 3 * (1000 + (rank["rank"] - 1) % RANKS)}, received
    named = [row for row in rank["communicators"] if row["name"] == NAME]
    assert [row["ranks"] for row in named] == [RANKS] and named[0]["cost"]["count"] >= 8, rank["communicators"]
    assert [site["cost"]["count"] for site in rank["sites"] if site["call"] == "MPI_Test"] == [100]
    if rank["rank"] > 0:
        line = (PROGRAMS / "known.c").read_text().splitlines().index("    MPI_Barrier(MPI_COMM_WORLD);") + 1
        barriers = [stacks[site["stack"]] for site in rank["sites"] if site["call"] == "MPI_Barrier"]
        assert barriers == [[f"main at {PROGRAMS}/known.c:{line}"]], barriers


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
    assert "nothing was written" in mpirun("--profile", str(PAGE), "sh", "-c", "exit 3", status=3)
    assert PAGE.read_text() == "earlier" and not JSON.exists()

    Path("gone").mkdir()
    # The files are written as soon as all ranks have finalized, so the folder must go before that.
    removing = ["sh", "-c", "rm -rf gone && ./known name"]
    assert "cannot write gone/run.html" in mpirun("--profile", "gone/run.html", *removing, status=1)


def ended_early() -> None:
    assert "run.html is partial" in mpirun("--profile", str(PAGE), "-x", "ABORT=3", "./known", NAME, status=3)
    found = json.loads(JSON.read_text())
    assert found["partial"] and [rank["partial"] for rank in found["ranks"]] == [True] * RANKS
    for rank in found["ranks"]:
        check_traffic(rank)
        unfinished = [call["count"] for call in rank["calls"] if call["name"] == "MPI_Recv" and call["waiting_ns"]]
        assert unfinished == ([1] if rank["rank"] else []), rank["calls"]


def ended_by(ending: str, status: int) -> list[Json]:
    assert "run.html is partial" in mpirun("--profile", str(PAGE), "-x", ending, "./known", NAME, status=status)
    ranks: list[Json] = json.loads(JSON.read_text())["ranks"]
    assert len(ranks) == RANKS
    for rank in ranks:
        check_traffic(rank)
    return ranks


def aborted_at_once() -> None:
    ended_by("ABORT=0", 3)


def crashed_at_once() -> None:
    ended_by("CRASH=1", 128 + signal.SIGSEGV)


def failed_at_once() -> None:
    ended_by("FAIL=1", 6)  # MPI_ERR_RANK


def killed_from_outside() -> None:
    """Rank 0 has only what it handed over unasked, and the others go up to the end."""
    first, *others = ended_by("KILL=3", 128 + signal.SIGKILL)
    assert all(first["elapsed_ns"] < rank["elapsed_ns"] for rank in others)


def fields(value: object, path: str = "") -> set[tuple[str, type]]:
    if isinstance(value, dict):
        return {field for name, inner in value.items() for field in fields(inner, f"{path}.{name}")}
    if isinstance(value, list):
        return {field for inner in value for field in fields(inner, f"{path}[]")}
    return {(path, type(value))}


def version_1() -> None:
    """A file of the first release is still known as a profile, and a new one has all its fields."""
    shutil.copyfile(PROGRAMS / "version_1.json", JSON)
    stored = fields(json.loads(JSON.read_text()))
    assert stored < fields(profile())


def in_a_browser() -> None:
    if not shutil.which("chromium"):
        print("needs chromium")
        sys.exit(77)
    profile()
    document = shown()
    assert f">{html.escape(NAME, quote=False)}</td>" in document and "<img" not in document
    assert ">MPI_Sendrecv</td>" in document and f">main at {PROGRAMS}/known.c:" in document

    subprocess.run(["objcopy", "--strip-debug", "--redefine-sym", f"main={SYMBOL}", "known"], check=True)
    mpirun("--profile", str(PAGE), "./known", NAME)
    document = shown()
    assert f">{html.escape(SYMBOL)} in known+0x" in document and "<img" not in document


def shown() -> str:
    flags = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"]
    flags += ["--disable-component-update", "--disable-sync", f"--user-data-dir={Path.cwd()}/browser", "--dump-dom"]
    flags += ["--no-sandbox"] if os.geteuid() == 0 else []
    return subprocess.check_output(["chromium", *flags, PAGE.resolve().as_uri()], text=True, timeout=240)


subprocess.run(["mpicc", "-g", str(PROGRAMS / "known.c"), "-o", "known"], check=True)
globals()[sys.argv[1]]()
