#!/bin/bash
# A program of MPI's C++ classes runs, whether it was built with our header or with a vendor's.
# case: mpich
# case: openmpi
source "$(dirname "$0")/../common/check.sh"
use_abi "$1"
program=$ROOT/c-tests/abi/programs/classes.cpp

mpicxx -std=c++11 -Wall -Wextra -Werror "$program" -o ours
mpirun -n 2 ./ours

dpkg -s "lib$1-dev" &>/dev/null || skip "our header is right; the vendor's needs Debian's lib$1-dev"
"mpicxx.$1" -w "$program" -Wl,-z,now -o theirs
on_stride 2 ./theirs
