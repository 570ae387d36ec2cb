#!/usr/bin/env python3
"""Runs seeded random programs under random settings: to their end, or until a rank is killed.

SOAK_SECONDS and SOAK_KILLS set the length of the long cases, and SOAK_SEED the first seed.
"""
# case: programs
# case: kills
# case: programs long
# tags: soak
# timeout: 86400
# case: kills long
# tags: soak
# timeout: 86400

import itertools
import os
import random
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
COMMON = HERE.parent / "common"
HANG_SECONDS = 120
# Marks every process of a job, however it was started.
MARK = f"SOAK_JOB={os.getpid()}"
SETTINGS: dict[str, list[int | str]] = {
    "STRIDE_SINGLE_COPY": ["off", "always"],
    "STRIDE_RDMA": ["always"],
    "STRIDE_EAGER_LIMIT": [0, 64, 1000, "1m"],
    "STRIDE_UNEXPECTED_LIMIT": [0, 4096, 100000],
    "STRIDE_RINGS": [0, 1, 3],
    "STRIDE_SPIN_MICROSECONDS": [0, 20],
    "UCX_BUILTIN_ALLREDUCE_ALGORITHM": [*range(1, 9), 12, 13, 14],
    "UCX_BUILTIN_BCAST_ALGORITHM": [*range(1, 5)],
    "UCX_BUILTIN_BARRIER_ALGORITHM": [*range(1, 8)],
    "UCX_BUILTIN_DEGREE_INTER_FANOUT": [2, 3],
    "UCX_BUILTIN_DEGREE_INTER_FANIN": [2, 3],
    "UCX_BUILTIN_DEGREE_INTRA_FANOUT": [3, 4],
    "UCX_BUILTIN_DEGREE_INTRA_FANIN": [3, 4],
    "CHECK_DENY_SINGLE_COPY": [1],
}


def command(seed: int, most_ranks: int, steps: int, long_delays: int) -> tuple[list[str], int]:
    """The job of a seed, and its number of ranks."""
    draw = random.Random(seed)
    ranks = draw.randint(2, draw.choice([2, 4, 6, 9, most_ranks]))
    words = ["mpirun", "--timeout", str(HANG_SECONDS), "-n", str(ranks), "-x", MARK]
    if draw.random() < 0.35:
        hosts = ",".join(f"{name}:{draw.randint(1, 4)}" for name in "abcd"[: draw.randint(2, 4)])
        words += ["-launcher", "fork", "-hosts", hosts, "--bind-to", "none", "-x", "UCX_NET_DEVICES=lo"]
    for name, values in SETTINGS.items():
        if draw.random() < 0.25:
            words += ["-x", f"{name}={draw.choice(values)}"]
    return [*words, "./random_program", str(seed), str(steps), str(long_delays)], ranks


def fail(words: list[str], problem: str, output: str) -> None:
    sys.exit(f"{problem}: {shlex.join(words)}\n{output}")


def run_program(seed: int, is_long: bool) -> None:
    words, _ = command(seed, 32 if is_long else 9, 80 if is_long else 40, int(seed % 4 == 0))
    job = subprocess.run(words, stdin=subprocess.DEVNULL, capture_output=True, text=True, check=False)
    if job.returncode != 0 or "deadlock" in job.stderr:
        fail(words, f"status {job.returncode}", job.stderr)


def marked_processes() -> dict[int, list[bytes]]:
    """The environments of the job's processes."""
    found = {}
    for path in Path("/proc").glob("[0-9]*/environ"):
        try:
            variables = path.read_bytes().split(b"\0")
        except OSError:
            continue
        if MARK.encode() in variables:
            found[int(path.parent.name)] = variables
    return found


def shared_files() -> set[Path]:
    return set(Path("/dev/shm").glob("*" if "SOAK_OWN_SHM" in os.environ else "*stride*"))


def take_own_shm() -> None:
    """Starts again with a /dev/shm that no other program uses, where that is allowed."""
    mount = ["unshare", "--mount", "sh", "-c", 'mount -t tmpfs tmpfs /dev/shm && SOAK_OWN_SHM=1 exec "$@"', "sh"]
    if "SOAK_OWN_SHM" not in os.environ and subprocess.call([*mount, "true"], stderr=subprocess.DEVNULL) == 0:
        os.execvp(mount[0], [*mount, sys.executable, *sys.argv])


def kill_rank(seed: int, is_long: bool) -> None:
    """The moment lies anywhere from the rank's start, MPI_Init included."""
    draw = random.Random(-seed)
    words, ranks = command(seed, 32 if is_long else 9, 10**7, 0)
    victim, number = draw.randrange(ranks), draw.choice([signal.SIGKILL, signal.SIGTERM])
    files = Path("files").resolve()
    files.mkdir()
    environment = {**os.environ, "TMPDIR": str(files), "SOAK_JOB": str(os.getpid())}
    shared_before = shared_files()
    job = subprocess.Popen(
        words, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True, env=environment
    )
    pids: list[int] = []
    while not pids and job.poll() is None:
        pids = [pid for pid, variables in marked_processes().items() if b"PMI_RANK=%d" % victim in variables]
    time.sleep(draw.random() * 2.0 ** -draw.randint(1, 7))
    if job.poll() is None:
        os.kill(pids[0], number)
    killed_at = time.monotonic()
    output = job.communicate()[1]
    if job.returncode != 128 + number or f"mpirun: rank {victim} on host" not in output or "internal error" in output:
        fail(words, f"status {job.returncode} after signal {number} to rank {victim}", output)
    if time.monotonic() - killed_at > HANG_SECONDS / 4:
        fail(words, "the job outlived its rank", output)
    left = [*marked_processes(), *files.iterdir(), *(shared_files() - shared_before)]
    if left:
        fail(words, f"left behind {left}", output)
    files.rmdir()


def main() -> None:
    take_own_shm()
    is_long = sys.argv[2:] == ["long"]
    flags = [
        "-D_GNU_SOURCE",
        "-O1",
        "-Wall",
        "-Wextra",
        "-Werror",
        "-pthread",
        f"-I{COMMON}",
        "-Wl,--wrap=MPI_Init,--wrap=MPI_Init_thread",
    ]
    sources = [HERE / "programs/random_program.c", COMMON / "check.c"]
    subprocess.run(["mpicc", *flags, *map(str, sources), "-ldl", "-o", "random_program"], check=True)
    first = int(os.environ.get("SOAK_SEED", 1))
    if sys.argv[1] == "kills":
        count = int(os.environ.get("SOAK_KILLS", 200)) if is_long else 6
        for seed in range(first, first + count):
            kill_rank(seed, is_long)
        print(f"{count} jobs ended cleanly")
        return
    end = time.monotonic() + float(os.environ.get("SOAK_SECONDS", 1200))
    for seed in itertools.count(first):
        if time.monotonic() >= end if is_long else seed == first + 8:
            print(f"{seed - first} programs were right, from seed {first}")
            return
        run_program(seed, is_long)


if __name__ == "__main__":
    main()
