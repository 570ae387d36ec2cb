"""The MPI libraries that the benchmark can run on: how each is found, compiled against and started."""

import os
import shutil
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
OUTPUT = ROOT / "build/bench"
OURS = "stride"
# The peers stay on shared memory and loopback, and accept root and more ranks than cores.
OPEN_MPI_FLAGS = ["--allow-run-as-root", "--oversubscribe", "--mca", "btl", "self,sm"]
OPEN_MPI_OWN = [*OPEN_MPI_FLAGS, "--mca", "pml", "ob1", "--mca", "osc", "^ucx"]
HYDRA_FLAGS = ["-launcher", "fork", "-iface", "lo", "-bind-to", "core"]
UCX_ON_ONE_HOST = {"UCX_TLS": "self,sm"}
OPEN_MPI_ON_UCX = {
    "OMPI_MCA_pml": "ucx",
    "OMPI_MCA_osc": "ucx",
    **{f"OMPI_MCA_{part}_{what}": "any" for part in ("pml_ucx", "opal_common_ucx") for what in ("tls", "devices")},
}


@dataclass
class Library:
    name: str
    prefix: Path
    flags: list[str] = field(default_factory=list)
    env: dict[str, str] = field(default_factory=dict)
    # Where the header comes from, for a library that is installed without one.
    sdk: Path | None = None
    # The command that the launcher runs under.
    wrapper: list[str] = field(default_factory=list)
    # Whether the program has OpenSHMEM's rows too.
    with_shmem: bool = False

    @property
    def program(self) -> Path:
        return OUTPUT / f"bench-{self.name}{'-shmem' if self.with_shmem else ''}"

    def build(self) -> None:
        shmem = [ROOT / "bench/shmem/rows.c"] if self.with_shmem else []
        self.compile([*sorted((ROOT / "bench").glob("*.c")), *shmem], self.program)

    def compile(self, sources: list[Path], program: Path) -> None:
        sdk = self.sdk or self.prefix
        sources = [*sources, ROOT / "c-tests/common/check.c"]
        inputs = [*sources, ROOT / "bench/bench.h", sdk / "include/mpi.h"]
        if program.exists() and all(path.stat().st_mtime < program.stat().st_mtime for path in inputs):
            return
        OUTPUT.mkdir(parents=True, exist_ok=True)
        # gcc takes MPI_STATUSES_IGNORE in some headers for an array of no elements.
        flags = ["-O2", "-Wall", "-Wextra", "-Wno-stringop-overflow", "-D_GNU_SOURCE", f"-I{ROOT}/c-tests/common"]
        flags += ["-DWITH_SHMEM", "-loshmem"] if self.with_shmem else []
        flags += [f"-I{sdk}/include", f"-L{sdk}/lib", f"-Wl,-rpath-link,{sdk}/lib", "-lmpi", "-ldl", "-pthread"]
        wrap = "-Wl,--wrap=MPI_Init,--wrap=MPI_Init_thread"
        subprocess.run(["cc", *map(str, sources), *flags, wrap, "-o", str(program)], check=True)

    def run(self, ranks: int, command: list[str], env: dict[str, str], directory: Path = OUTPUT) -> str:
        """Raises a SubprocessError if the job fails or takes too long."""
        paths = {"LD_LIBRARY_PATH": f"{self.prefix}/lib", "PATH": f"{self.prefix}/bin:{os.environ['PATH']}"}
        launcher = [*self.wrapper, f"{self.prefix}/bin/mpiexec", *self.flags]
        launch = ["timeout", "-k5", "120", *launcher, "-n", str(ranks), *command]
        env = {**os.environ, **paths, **self.env, **env, "CHECK_RANKS": str(ranks)}
        done = subprocess.run(
            launch, env=env, cwd=directory, stdin=subprocess.DEVNULL, capture_output=True, text=True, check=True
        )
        return done.stdout


def find(prefix: Path, peers: Path) -> list[Library]:
    """Ours, and those of openmpi/, mpich/ and intel/ that are installed under `peers`."""
    intel = {"I_MPI_ROOT": str(peers / "intel"), "I_MPI_FABRICS": "shm", "I_MPI_HYDRA_IFACE": "lo"}
    known = [
        Library(OURS, prefix),
        Library("openmpi", peers / "openmpi", OPEN_MPI_OWN),
        Library("openmpi-ucx", peers / "openmpi", OPEN_MPI_FLAGS, UCX_ON_ONE_HOST | OPEN_MPI_ON_UCX),
        Library("mpich", peers / "mpich", HYDRA_FLAGS, UCX_ON_ONE_HOST),
        Library("intel", peers / "intel", ["-launcher", "fork"], intel, sdk=prefix),
    ]
    return [library for library in known if shutil.which(f"{library.prefix}/bin/mpiexec")]
