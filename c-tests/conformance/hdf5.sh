#!/bin/bash
# A program built against Debian's parallel HDF5 and MPICH.
# tags: conformance
source "$(dirname "$0")/../common/check.sh"

read -ra flags < <(pkg-config --cflags --libs hdf5-mpich)
cc -Wall -Wextra -Werror "$ROOT/c-tests/conformance/programs/hdf5_columns.c" "${flags[@]}" -o columns
same "$(on_stride 3 ./columns)" "3 ranks wrote columns and read rows: 0 wrong values"
echo "HDF5: a collective write reads back equal"
