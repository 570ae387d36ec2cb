"""Builds the Python wheel, which holds no Python: it lays an installation into the environment's bin/ and lib/.

pip calls this as a build backend (PEP 517). `make dist` runs it as a program, with the directory for the wheel,
the staged installation and the kind of machine that it is for.
"""

import base64
import hashlib
import platform
import re
import subprocess
import sys
import tarfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VERSION = re.findall(r'^version = "(.*)"', (ROOT / "Cargo.toml").read_text(), re.MULTILINE)[0]
NAME = f"stride_mpi-{VERSION}"
METADATA = f"""Metadata-Version: 2.1
Name: stride-mpi
Version: {VERSION}
Summary: A drop-in MPI library with mpicc and mpirun
License: MIT
"""
# A linker script: a wheel cannot hold a symbolic link, and a copy would be a second MPI to the loader.
LINK_TO_LIBRARY = "INPUT({})\n"
# The wrappers and mpirun behave according to the name that they are called by.
LINK_TO_PROGRAM = '#!/bin/bash\nexec -a "$0" "$(dirname "$(readlink -f "$0")")/{}" "$@"\n'


def installed_files(stage: Path) -> Iterator[tuple[str, bytes, int]]:
    for path in sorted(stage.rglob("*")):
        if path.is_dir():
            continue
        if path.is_symlink():
            template = LINK_TO_PROGRAM if path.parent.name == "bin" else LINK_TO_LIBRARY
            content = template.format(path.readlink()).encode() if path.suffix != ".1" else path.read_bytes()
        else:
            content = path.read_bytes()
        yield f"{NAME}.data/data/{path.relative_to(stage)}", content, path.stat().st_mode


def pack_wheel(directory: Path, stage: Path, machine: str) -> str:
    tag = f"py3-none-linux_{machine}"
    info = f"{NAME}.dist-info"
    wheel_header = f"Wheel-Version: 1.0\nGenerator: stride\nRoot-Is-Purelib: false\nTag: {tag}\n"
    files = list(installed_files(stage))
    files += [(f"{info}/METADATA", METADATA.encode(), 0o100644), (f"{info}/WHEEL", wheel_header.encode(), 0o100644)]
    record = ""
    with zipfile.ZipFile(directory / f"{NAME}-{tag}.whl", "w") as wheel:
        for name, content, mode in files:
            entry = zipfile.ZipInfo(name)
            entry.external_attr = mode << 16
            wheel.writestr(entry, content, zipfile.ZIP_DEFLATED)
            digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
            record += f"{name},sha256={digest},{len(content)}\n"
        wheel.writestr(f"{info}/RECORD", f"{record}{info}/RECORD,,\n")
    return f"{NAME}-{tag}.whl"


def build_wheel(wheel_directory: str, config_settings: object = None, metadata_directory: object = None) -> str:
    subprocess.run(["make", "stage"], cwd=ROOT, check=True)
    return pack_wheel(Path(wheel_directory), ROOT / "build/stage", platform.machine())


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    sources = subprocess.run(["git", "ls-files", "-z"], cwd=ROOT, check=True, capture_output=True, text=True).stdout
    (ROOT / "build").mkdir(exist_ok=True)
    (ROOT / "build/PKG-INFO").write_text(METADATA)
    with tarfile.open(Path(sdist_directory) / f"{NAME}.tar.gz", "w:gz") as archive:
        archive.add(ROOT / "build/PKG-INFO", f"{NAME}/PKG-INFO")
        for source in filter(None, sources.split("\0")):
            archive.add(ROOT / source, f"{NAME}/{source}")
    return f"{NAME}.tar.gz"


if __name__ == "__main__":
    pack_wheel(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3])
