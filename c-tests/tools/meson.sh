#!/bin/bash
# tags: conformance
source "$(dirname "$0")/../common/check.sh"

# Meson prefers an installed Open MPI's pkg-config file to any wrapper.
MPICC=mpicc PKG_CONFIG_LIBDIR=/nonexistent meson setup . "$ROOT/c-tests/tools/projects/meson" >log || fail "$(cat log)"
meson compile >log || fail "$(cat log)"
check_sum "$(mpirun --no-swap -n 2 ./sum)"
echo "Meson built a program that runs"
