#!/usr/bin/env python3
"""Builds the MPI programs in c-tests/TOPIC/ and runs them under mpirun.

A test is a .c, .cpp, .f90 or .f file. It may also be an executable .sh or .py file, which runs once, by itself,
with the installation in $PREFIX and first on $PATH. Files in deeper directories are not tests. Each run starts in
an empty directory of its own. Status 77 means skipped.

Comment lines of the form `// NAME: VALUE` (or with # or !) direct a test:

  ranks: 1 2 5       one run for each count (default 2); 0 runs the program without mpirun
  env: A=1 B=2       variables for every run
  variant: A=1 B=2   one more run with these variables, at the last count; may repeat.
                     STRIDE_SINGLE_COPY=off is always a variant, unless the test is tagged `once`
  mpirun: FLAGS      more arguments for mpirun
  cflags: FLAGS      more arguments for the compiler
  exit: 3            the status that mpirun must give (default 0), or `nonzero`
  expect: REGEX      must occur in the output (both streams); may repeat
  reject: REGEX      must not occur in it; may repeat
  timeout: SECONDS   default 60
  abis: mpich        the ABIs that the test applies to (default all)
  needs: NAME        left out if the mpi.h of --header lacks this name
  tags: WORDS        `soak`, `conformance` and `guest` tests run only with --only; see also --without.
                     A `guest` test needs the machine of scripts/rigs/guest.
                     `erroneous` marks a deliberate misuse of MPI, `one-host` a test that needs shared memory
  case: ARGUMENTS    run with these arguments; the directives below it, up to the next case, apply to it alone
"""

import argparse
import copy
import hashlib
import os
import re
import select
import shlex
import signal
import subprocess
import sys
import tempfile
import time
import zlib
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

HERE = Path(__file__).resolve().parent
COMMON = HERE / "common"
# For each ABI: its library, and the directory of its mpi.h.
ABIS = {
    "mpich": ("libmpi.so.12", "include"),
    "standard": ("libmpi_abi.so.1", "include/mpi_abi"),
    "openmpi": ("libmpi.so.40", "include/openmpi"),
}
COMPILERS = {".c": ["cc", "-std=gnu11"], ".cpp": ["c++", "-std=gnu++17"]}
FORTRAN = (".f90", ".f")
SCRIPTS = (".sh", ".py")
C_FLAGS = [
    "-g",
    "-Wall",
    "-Wextra",
    "-Werror",
    "-D_GNU_SOURCE",
    "-DOMPI_SKIP_MPICXX",
    "-DMPICH_SKIP_MPICXX",
    "-pthread",
]
OPT_IN_TAGS = {"soak", "conformance", "guest"}
SKIPPED = 77
DIRECTIVE = re.compile(
    r"^(?://|#|!) (ranks|env|variant|mpirun|cflags|exit|expect|reject|timeout|abis|needs|tags|case):(.*)$", re.MULTILINE
)


@dataclass
class Case:
    """One way to run a test, as its directives describe it."""

    source: Path
    arguments: list[str] = field(default_factory=list)
    ranks: list[int] = field(default_factory=lambda: [2])
    env: list[str] = field(default_factory=list)
    variants: list[list[str]] = field(default_factory=list)
    mpirun: list[str] = field(default_factory=list)
    cflags: list[str] = field(default_factory=list)
    exit: str = "0"
    expect: list[str] = field(default_factory=list)
    reject: list[str] = field(default_factory=lambda: ["CHECK FAILED"])
    timeout: float = 60
    abis: list[str] = field(default_factory=lambda: list(ABIS))
    needs: list[str] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)

    def direct(self, name: str, value: str) -> None:
        if name == "ranks":
            self.ranks = [int(word) for word in value.split()]
        elif name == "variant":
            self.variants.append(shlex.split(value))
        elif name == "exit":
            self.exit = value
        elif name == "timeout":
            self.timeout = float(value)
        elif name == "abis":
            self.abis = value.split()
        else:
            getattr(self, name).extend([value] if name in ("expect", "reject") else shlex.split(value))

    def runs(self) -> Iterator[tuple[int, list[str]]]:
        """The rank count and the variables of each run."""
        if self.source.suffix in SCRIPTS:
            yield 0, []
            return
        yield from ((ranks, []) for ranks in self.ranks)
        yield from ((self.ranks[-1], variant) for variant in self.variants)
        if "once" not in self.tags and self.ranks[-1] > 1:
            yield self.ranks[-1], ["STRIDE_SINGLE_COPY=off"]

    def fault(self, status: int, output: str) -> str | None:
        if (status == 0) if self.exit == "nonzero" else (status != int(self.exit)):
            return f"exit status {status}, expected {self.exit}"
        for patterns, wanted, complaint in ((self.expect, True, "lacks"), (self.reject, False, "has")):
            for pattern in patterns:
                if bool(re.search(pattern, output, re.MULTILINE)) != wanted:
                    return f"the output {complaint} /{pattern}/"
        return None


def read_cases(source: Path) -> list[Case]:
    shared = current = Case(source)
    cases = []
    for name, value in DIRECTIVE.findall(source.read_text()):
        if name == "case":
            current = copy.deepcopy(shared)
            current.arguments = shlex.split(value)
            cases.append(current)
        else:
            current.direct(name, value.strip())
    return cases or [shared]


def name_of(source: Path) -> str:
    return f"{source.parent.name}/{source.stem}"


def find_sources(wanted: list[str]) -> list[Path]:
    sources = [
        path
        for path in sorted(HERE.glob("*/*"))
        if path.parent != COMMON
        and (path.suffix in (*COMPILERS, *FORTRAN) or path.suffix in SCRIPTS and os.access(path, os.X_OK))
    ]
    chosen = []
    for word in wanted:
        word = word.removeprefix("c-tests/").rstrip("/")
        found = [s for s in sources if word in (s.parent.name, s.stem, name_of(s), name_of(s) + s.suffix)]
        chosen += found or sys.exit(f"run.py: no topic or test is called {word}")
    return list(dict.fromkeys(chosen)) or sources


class BuildError(Exception):
    pass


class Builder:
    """Compiles tests against one header and library, each only when it or a header has changed."""

    def __init__(self, options: argparse.Namespace) -> None:
        library, include = ABIS[options.abi]
        self.prefix: Path = options.prefix
        self.pie: str = options.pie
        self.abi: str = options.abi
        self.library = self.prefix / "lib" / library
        self.include: Path = options.header or self.prefix / include
        for needed in (self.library, self.include / "mpi.h"):
            if not needed.exists():
                sys.exit(f"run.py: {needed} is missing; run `make stage`, or see --prefix and --header")
        setup = zlib.crc32(f"{self.library} {self.include} {self.pie}".encode())
        self.directory = HERE.parent / "build" / "c-tests" / f"{options.abi}-{setup:08x}"
        self.flags = [*C_FLAGS, f"-I{COMMON}", f"-I{self.include}"]
        self.flags += [f"-idirafter{self.prefix}/include", f"-L{self.library.parent}"]  # for OpenSHMEM
        self.headers = [
            *sorted(self.include.glob("mpi*.*")),
            *sorted(self.prefix.glob("include/*shmem.h")),
            *sorted(self.prefix.glob("include/stride/**/*.h")),
            *sorted(COMMON.glob("*.[ch]")),
        ]
        command = [*COMPILERS[".c"], *self.flags, "-O2", "-fPIE", "-c", str(COMMON / "check.c")]
        self.harness = self.compile(command, self.directory / "check.o", self.headers)

    def compile(self, command: list[str], output: Path, inputs: list[Path]) -> Path:
        digest = hashlib.sha1(b"\0".join([*map(str.encode, command), *map(Path.read_bytes, inputs)])).hexdigest()
        stamp = output.with_suffix(".stamp")
        if not (output.exists() and stamp.exists() and stamp.read_text() == digest):
            output.parent.mkdir(parents=True, exist_ok=True)
            command = [*command, "-o", str(output)]
            done = subprocess.run(command, cwd=output.parent, capture_output=True, text=True, check=False)
            if done.returncode:
                raise BuildError(done.stderr)
            stamp.write_text(digest)
        return output

    def build(self, case: Case) -> Path:
        source = case.source
        if source.suffix in SCRIPTS:
            return source
        # The two kinds of executable reach a library's variables in different ways.
        pie = zlib.crc32(source.name.encode()) % 2 if self.pie == "mixed" else self.pie == "yes"
        flags = ["-fPIE", "-pie"] if pie else ["-fno-PIE", "-no-pie"]
        if source.suffix in FORTRAN:
            command = [str(self.prefix / "bin/mpifort"), f"-stride-abi={self.abi}", "-g", str(source)]
            command += ["-J", str(self.harness.parent)]
        else:
            command = [*COMPILERS[source.suffix], *self.flags, str(source), str(self.harness), str(self.library)]
            command += [
                "-Wl,--wrap=MPI_Init,--wrap=MPI_Init_thread",
                f"-Wl,-rpath,{self.library.parent}",
                "-lm",
                "-ldl",
            ]
        inputs = [source, *sorted(source.parent.glob("*.h")), *self.headers]
        return self.compile([*command, *flags, *case.cflags], self.directory / name_of(source), inputs)


def execute(command: list[str], env: dict[str, str], timeout: float) -> tuple[int | None, str]:
    """The exit status, or None after a time-out, and the output."""
    with tempfile.TemporaryDirectory(prefix="c-test-") as directory, tempfile.TemporaryFile() as log:
        child = subprocess.Popen(
            command, env=env, cwd=directory, stdin=subprocess.DEVNULL, stdout=log, stderr=log, start_new_session=True
        )
        status, ended = None, os.pidfd_open(child.pid)
        try:
            if select.select([ended], [], [], timeout)[0]:
                status = child.wait()
        finally:
            os.close(ended)
            if status is None:
                os.killpg(child.pid, signal.SIGKILL)
                child.wait()
        log.seek(0)
        return status, log.read().decode(errors="replace")


def quote(output: str, lines: int) -> str:
    return "".join(f"    | {line[:400]}\n" for line in output.splitlines()[-lines:])


def run_case(case: Case, program: Path, library: Path, options: argparse.Namespace) -> Iterator[tuple[str, str]]:
    """Runs a case in each of its ways, and yields each verdict with a short account of the run."""
    for ranks, variant in case.runs():
        variables = [*options.env, *case.env, *variant]
        env = {**os.environ, **dict(word.split("=", 1) for word in variables), "CHECK_LIBRARY": str(library.resolve())}
        env |= {"PREFIX": str(options.prefix), "PATH": f"{options.prefix}/bin:{env['PATH']}"}
        command = [str(program), *case.arguments]
        if ranks:
            env["CHECK_RANKS"] = str(ranks)
            command = [options.mpirun, *shlex.split(options.mpirun_args), *case.mpirun, "-n", str(ranks), *command]
        start = time.monotonic()
        status, output = execute(command, env, options.timeout or case.timeout)
        fault = "timed out" if status is None else case.fault(status, output)
        verdict = "skipped" if status == SKIPPED else "failed" if fault else "passed"
        label = " ".join([name_of(case.source), *case.arguments, *([f"-n {ranks}"] if ranks else []), *variant])
        print(f"{verdict:7} {time.monotonic() - start:6.2f}s  {label}", flush=True)
        if verdict == "failed":
            print(f"    {fault}: {shlex.join([*variables, *command])}")
        if verdict != "passed" or options.verbose:
            print(quote(output, 40), end="", flush=True)
        yield verdict, f"{label}: {fault}\n{quote(output, 8)}"


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    add = parser.add_argument
    add("tests", nargs="*", metavar="TOPIC|NAME|TOPIC/NAME", help="default: all")
    add("--prefix", type=Path, default=HERE.parent / "build/stage", help="the installation; default build/stage")
    add("--abi", choices=ABIS, default="mpich")
    add("--header", type=lambda path: Path(path).resolve(), metavar="DIR", help="compile against another mpi.h")
    add("--mpirun", metavar="PATH", help="another launcher")
    add("--mpirun-args", default="", metavar="FLAGS", help="for example --mpirun-args='-H a,b'")
    add("--hosts", metavar="A,B", help="deal the ranks out; leaves out `one-host` tests and those with mpirun flags")
    add("--check", action="store_true", help="run the correct programs under mpirun --check, which must be silent")
    add("--env", action="append", default=[], metavar="NAME=VALUE", help="a variable for every run")
    add("--reject", action="append", default=[], metavar="REGEX", help="fail any run that prints this")
    add("--only", metavar="TAG", help="run only tests with this tag")
    add("--without", action="append", default=[], metavar="TAG", help="leave out tests with this tag")
    add("--most-ranks", type=int, default=sys.maxsize, metavar="N", help="leave out runs with more ranks")
    add("--quick", action="store_true", help="one run of each case: its last rank count, and no variants")
    add("--pie", choices=("yes", "no", "mixed"), default="mixed", help="position-independent executables")
    add("--timeout", type=float, metavar="SECONDS", help="replaces every test's own")
    add("--compile-only", action="store_true", help="prepare for a run where compiling is slow")
    add("-v", "--verbose", action="store_true", help="show the output of tests that pass")
    options = parser.parse_args()
    options.prefix = options.prefix.resolve()
    options.mpirun = options.mpirun or str(options.prefix / "bin/mpiexec")
    if options.hosts:
        options.mpirun_args += f" -hosts {shlex.quote(options.hosts)} --bind-to none"
        options.without.append("one-host")
    if options.check:
        options.mpirun_args += " --check"
        options.reject.append("check:")
        options.without.append("erroneous")
    return options


def select_cases(options: argparse.Namespace) -> Iterator[Case]:
    unwanted = {*options.without, *(OPT_IN_TAGS - {options.only})}
    header = "".join(path.read_text() for path in options.header.glob("mpi*.h")) if options.header else None
    for source in find_sources(options.tests):
        # The wrappers know only our own headers, and scripts choose their ABI themselves.
        if options.header and source.suffix not in COMPILERS:
            continue
        if (options.check or options.abi != "mpich") and source.suffix in SCRIPTS:
            continue
        for case in read_cases(source):
            case.ranks = [ranks for ranks in case.ranks if ranks <= options.most_ranks]
            if not case.ranks or (options.hosts and case.mpirun):
                continue
            if header and not all(name in header for name in case.needs):
                continue
            if options.abi in case.abis and unwanted.isdisjoint(case.tags) and options.only in (None, *case.tags):
                case.reject += options.reject
                if options.quick:
                    case.ranks, case.variants, case.tags = case.ranks[-1:], [], ["once"]
                yield case


def main() -> int:
    options = parse_options()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the running job is ended too
    cases = list(select_cases(options))
    builder = Builder(options)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        first_cases = {case.source: case for case in reversed(cases)}
        programs = {source: pool.submit(builder.build, case) for source, case in first_cases.items()}
    if options.compile_only:
        errors = [str(error) for program in programs.values() if (error := program.exception())]
        print(*errors, sep="", end="")
        return int(bool(errors))
    verdicts: Counter[str] = Counter()
    failures = []
    for case in cases:
        try:
            runs = list(run_case(case, programs[case.source].result(), builder.library, options))
        except BuildError as error:
            print(f"failed to compile {name_of(case.source)}:\n{error}")
            runs = [("failed", f"{name_of(case.source)}: it does not compile\n")]
        verdicts.update(verdict for verdict, _ in runs)
        failures += [account for verdict, account in runs if verdict == "failed"]
    # CI, or a test that runs this script, shows only the end of its output.
    for account in failures:
        print("failed:", account, end="")
    skipped = f", {verdicts['skipped']} skipped" if verdicts["skipped"] else ""
    print(f"{verdicts['passed']} passed, {verdicts['failed']} failed{skipped}")
    return int(verdicts["failed"] > 0 or not verdicts)


if __name__ == "__main__":
    sys.exit(main())
