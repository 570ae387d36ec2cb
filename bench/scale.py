"""What mpirun itself uses as the job grows, on stand-in hosts that each claim 128 cores."""

import os
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

from libraries import OURS, OUTPUT, ROOT, Library
from results import Medians, Sample, figure, steps

HOSTS = (32, 64, 128, 256, 512)
# A second run of the fewest hosts tells the cost of a rank from that of a host.
MANY_RANKS = 32
MACHINE = "pack:2 numa:2 l3:1 core:32 pu:1"


def measure(library: Library, rank: Path, hosts: int, each: int) -> dict[str, float]:
    names = ",".join(f"h{number}:{each}" for number in range(hosts))
    command = [f"{library.prefix}/bin/mpirun", "-launcher", "fork", "--timeout", "300", "--host-timeout", "120"]
    command += ["-hosts", names, str(rank), str(each)]
    env = os.environ | {"HWLOC_SYNTHETIC": MACHINE}
    with subprocess.Popen(command, env=env, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as mpirun:
        assert mpirun.stdin and mpirun.stdout
        if mpirun.stdout.readline() != "started\n":
            raise subprocess.CalledProcessError(mpirun.wait(), command, stderr="the job did not start")
        proc = Path(f"/proc/{mpirun.pid}")
        descriptors = len(list((proc / "fd").iterdir()))
        (kibibytes,) = re.findall(r"VmHWM:\s*(\d+)", (proc / "status").read_text())
        mpirun.stdin.close()
        # Until it is reaped, its own time can be read without its children's.
        os.waitid(os.P_PID, mpirun.pid, os.WEXITED | os.WNOWAIT)
        nanoseconds = int((proc / "schedstat").read_text().split()[0])
    if mpirun.returncode:
        raise subprocess.CalledProcessError(mpirun.returncode, command, stderr="the job failed")
    return {"descriptors": descriptors, "memory_mib": int(kibibytes) / 1024, "cpu_ms": nanoseconds / 1e6}


def sample(library: Library) -> Iterator[Sample]:
    rank = OUTPUT / "scale-rank"
    subprocess.run(["cc", "-O2", "-Wall", str(ROOT / "bench/scale/rank.c"), "-o", str(rank)], check=True)
    for hosts, each in [*((hosts, 1) for hosts in HOSTS), (HOSTS[0], MANY_RANKS)]:
        for row, value in measure(library, rank, hosts, each).items():
            yield Sample(library.name, row if each == 1 else f"{row}_at_{each}_ranks", hosts, "any", value)


def judge(found: Medians) -> Iterator[str]:
    yield figure("growth of the descriptors", (growth for _, growth in steps(found, "descriptors")), 1)
    for row in ("memory_mib", "cpu_ms"):
        fewest, most = (found[row, hosts, "any"][OURS] for hosts in (HOSTS[0], HOSTS[-1]))
        yield figure(f"growth of {row} over growth of the job", [most / fewest / (HOSTS[-1] / HOSTS[0])], 1)
        per_host = (most - fewest) / (HOSTS[-1] - HOSTS[0])
        per_rank = (found[f"{row}_at_{MANY_RANKS}_ranks", HOSTS[0], "any"][OURS] - fewest) / HOSTS[0] / (MANY_RANKS - 1)
        projected = fewest + per_host * (782 - HOSTS[0]) + per_rank * (100_000 - 782)
        yield f"{row}: {per_host:.4f} a host, {per_rank:.4f} a rank; projected for 100,000 on 782: {projected:.0f}"
