#!/bin/bash
source "$(dirname "$0")/../common/check.sh"

for package in mpi-c mpi_abi; do
    read -ra flags < <(PKG_CONFIG_PATH=$PREFIX/lib/pkgconfig pkg-config --cflags --libs $package)
    cc "$ROOT/c-tests/tools/projects/sum.c" "${flags[@]}" -o sum
    check_sum "$(mpirun --no-swap -n 2 ./sum)"
done
