#!/bin/bash
# CMake's FindMPI and our own package, each with nothing but $PATH to go by.
source "$(dirname "$0")/../common/check.sh"

cmake "$ROOT/c-tests/tools/projects/cmake"
cmake --build .
ctest --output-on-failure
matches "$(ldd by_find_mpi)" "$PREFIX/lib/libmpi.so.12"
