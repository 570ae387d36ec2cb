#!/usr/bin/env python3
"""Compares our constants, layouts, prototypes and exported names with those of the MPIs that we replace.

Debian's MPICH is always there. The peers that `make bench` knows are used too if they are installed.
"""

import os
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

PREFIX = Path(os.environ["PREFIX"])
GENERATED = PREFIX / "include/stride/generated"
PEERS = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "stride-peers"
HANDLES = ["Comm", "Datatype", "Errhandler", "File", "Group", "Info", "Message", "Op", "Request", "Session", "Win"]
LAYOUT = [
    *(f"sizeof(MPI_{name})" for name in [*HANDLES, "Status", "Aint", "Count", "Offset"]),
    *(f"offsetof(MPI_Status, MPI_{field})" for field in ["SOURCE", "TAG", "ERROR"]),
]
# An address is shown as the name of its object, since that is what a program is linked with.
SHOW = """
#include <dlfcn.h>
#include <stddef.h>
#include <stdio.h>
static void show(const char *what, long value) {
    Dl_info at;
    if (dladdr((void *)value, &at)) printf("%s = %s\\n", what, at.dli_sname);
    else printf("%s = %ld\\n", what, value);
}
"""


@dataclass
class Vendor:
    abi: str
    ours: Path
    header: Path
    library: Path


def run(*command: str | Path, text: str = "") -> str:
    done = subprocess.run(command, input=text, capture_output=True, text=True, check=False)
    if done.returncode:
        sys.exit(f"{' '.join(map(str, command))}:\n{done.stderr}")
    return done.stdout


def compile_with(header: Path, source: str, *flags: str | Path) -> str:
    defines = ["-D_GNU_SOURCE", "-DOMPI_OMIT_MPI1_COMPAT_DECLS=0"]
    return run("cc", "-w", *defines, f"-I{header.parent}", "-include", header, "-x", "c", "-", *flags, text=source)


def values(header: Path, library: Path, expressions: list[str]) -> list[str]:
    calls = "".join(f'show("{what}", (long)({what}));\n' for what in expressions)
    link: list[str | Path] = ["-x", "none", library, f"-Wl,-rpath,{library.parent}", "-ldl"]
    compile_with(header, f"{SHOW} int main(void) {{ {calls} }}", "-fPIC", "-o", "values", *link)
    return run("./values").splitlines()


def exports(library: Path) -> set[str]:
    return {line.split()[-1] for line in run("nm", "-D", "--defined-only", library).splitlines()}


def declared(prototypes: str) -> set[str]:
    return set(re.findall(r"\b(P?MPI_\w+)\s*\(", prototypes))


def differences(vendor: Vendor) -> list[str]:
    text = compile_with(vendor.header, "", "-E", "-dD")
    # A vendor marks a datatype that its own compiler lacked as null.
    known = set(re.findall(r"\w+", text)) - set(re.findall(r"define (\w+) \(*\w*\)? ?MPI_DATATYPE_NULL", text))
    constants = re.findall(r"#define (\w+)", (GENERATED / f"{vendor.abi}.h").read_text())
    compared = [name for name in constants if name in known] + LAYOUT
    our_header = PREFIX / "include" / {"mpich": "", "standard": "mpi_abi", "openmpi": "openmpi"}[vendor.abi] / "mpi.h"
    pairs = zip(values(our_header, vendor.ours, compared), values(vendor.header, vendor.ours, compared), strict=True)
    found = [f"{ours}, and theirs: {theirs}" for ours, theirs in pairs if ours != theirs]

    # The compiler refuses a second declaration that disagrees with the first.
    shared = declared(compile_with(vendor.header, "", "-E"))
    shared -= {"MPI_Pready_list", "PMPI_Pready_list"}  # MPI 4.1 added a const.
    lines = [line for line in (GENERATED / "prototypes.h").read_text().splitlines() if declared(line) & shared]
    again = re.sub(r"(P?MPI_\w+)\(", r"(\1)(", "\n".join(lines)).replace("MPI_Fint", "int")
    compile_with(vendor.header, again, "-fsyntax-only")

    # Names in capitals are variables, or else routines for the vendor's own Fortran library, which we replace.
    wanted = {name for name in exports(vendor.library) if re.match(r"P?MPIX?_\w*[a-z]|OMPI_C_", name)}
    wanted |= exports(vendor.library) & {name for name in known if name.startswith(("ompi_", "MPIR_Dup"))}
    wanted |= set(re.findall(r"extern .*?\b(MPI_[A-Z0-9_]+) *;", text))
    found += [f"{name} is not exported" for name in sorted(wanted - exports(vendor.ours))]
    print(f"{vendor.header}: {len(compared)} values, {len(lines)} prototypes, {len(wanted)} exports")
    assert len(compared) > 250 and len(lines) > 800 and len(wanted) > 800, "too little was compared"
    return found


def main() -> None:
    mpich, standard, openmpi = "libmpi.so.12", "libmpi_abi.so.1", "libmpi.so.40"
    lib, system = PREFIX / "lib", run("cc", "-print-multiarch").strip()
    vendors = [
        Vendor(
            "mpich", lib / mpich, Path(f"/usr/include/{system}/mpich/mpi.h"), Path(f"/usr/lib/{system}/libmpich.so")
        ),
        Vendor("mpich", lib / mpich, PEERS / "mpich/include/mpi.h", PEERS / "mpich/lib" / mpich),
        Vendor("standard", lib / standard, PEERS / "mpich/include/mpi_abi.h", PEERS / "mpich/lib" / standard),
        Vendor("openmpi", lib / openmpi, PEERS / "openmpi/include/mpi.h", PEERS / "openmpi/lib" / openmpi),
    ]
    present = [vendor for vendor in vendors if vendor.header.exists() and vendor.ours.exists()]
    if not present:
        print("no other MPI is installed")
        sys.exit(77)
    found = [f"{vendor.header}: {difference}" for vendor in present for difference in differences(vendor)]
    sys.exit("\n".join(found) or None)


main()
