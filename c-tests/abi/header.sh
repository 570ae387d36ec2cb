#!/bin/bash
# mpi.h compiles cleanly, and each library exports exactly the functions that it declares, or says that it lacks them.
source "$(dirname "$0")/../common/check.sh"

strict=(-pedantic -Wall -Wextra -Wundef -Werror -fsyntax-only)
for directory in include include/mpi_abi include/openmpi; do
    cc -std=c99 -Wstrict-prototypes "${strict[@]}" -x c "$PREFIX/$directory/mpi.h"
    c++ -std=c++11 "${strict[@]}" -x c++ "$PREFIX/$directory/mpi.h"
done

grep -oE '\bP?MPI_\w+\(' "$PREFIX/include/stride/generated/prototypes.h" | tr -d '(' | sort >declared
for library in "$PREFIX"/lib/libmpi{.so.12,_abi.so.1,.so.40}; do
    [[ -e $library ]] || continue
    nm -D --defined-only "$library" | awk '$2 == "T" && $3 ~ /^P?MPI_[A-Z].*[a-z]/ {print $3}' | sort >exported
    same "$(grep -v MPI_Session_set_info exported | diff declared - || true)" ""
done

# What is missing is only the vendors' own.
matches "$(stride-info --unsupported)" '^libmpi.so.12 +MPIX_Comm_revoke$'
same "$(stride-info --unsupported | awk '{print $2}' | grep -xFf declared || true)" ""
