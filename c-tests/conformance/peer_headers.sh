#!/bin/bash
# Our own tests, compiled against the headers of MPICH 5 and Open MPI 5. A case is an ABI and its package.
# tags: conformance
# timeout: 1800
# case: mpich mpich
# case: standard mpich
# case: openmpi openmpi
source "$(dirname "$0")/../common/check.sh"

header=$(python_with "$2" "$2==5.*")/include
if [[ $1 == standard ]]; then
    [[ -e $header/mpi_abi.h ]] || skip "MPICH's package has no header for the standard ABI"
    mkdir -p "$header/mpi_abi"
    cp "$header/mpi_abi.h" "$header/mpi_abi/mpi.h"
    header+=/mpi_abi
fi
"$ROOT/c-tests/run.py" --prefix "$PREFIX" --abi "$1" --header "$header" --quick | grep -v '^passed'
