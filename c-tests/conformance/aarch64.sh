#!/bin/bash
# Cross-compiles for aarch64, and runs the result under emulation.
# tags: conformance
# timeout: 3000
# case: packages
# case: swap
# case: suite
source "$(dirname "$0")/../common/check.sh"

rig=$ROOT/scripts/rigs/aarch64
cross_make() { "$rig" build make --silent -C "$ROOT" TARGET=aarch64-unknown-linux-gnu "$@"; }

packages() {
    cross_make dist
    local version file
    version=$("$ROOT/scripts/version")
    tar -xzf "$ROOT/dist/stride-mpi-$version-linux-aarch64.tar.gz"
    python3 -m zipfile -e "$ROOT/dist/stride_mpi-$version-py3-none-linux_aarch64.whl" wheel
    dpkg-deb --extract "$ROOT/dist/stride-mpi_${version}_arm64.deb" deb
    for file in "stride-mpi-$version" wheel deb; do
        same "$(find "$file" -type f -exec readelf --file-header {} + 2>/dev/null | sed -n 's/^ *Machine: *//p' | sort -u)" AArch64
    done
    "$rig" run "stride-mpi-$version/bin/mpicxx" -I/usr/include/eigen3 "$ROOT/examples/eigen_strided_get.cpp" -o example
    matches "$("$rig" run "stride-mpi-$version/bin/mpirun" -np 2 ./example)" '0 54 55 56 57  0'
}

# Debian's MPICH for aarch64 is among the rig's libraries.
swap() {
    # shellcheck disable=SC2016
    "$rig" run bash -c 'cc "$@" "$TARGET_ROOT/usr/lib/aarch64-linux-gnu/libmpich.so.12"' - \
        -Iarm/include "$ROOT/c-tests/tools/projects/sum.c" -o sum
    matches "$("$rig" run arm/bin/mpirun --no-swap -n 1 ./sum)" '^1 ranks, sum 0, on MPICH'
    check_sum "$("$rig" run arm/bin/mpirun -n 2 ./sum)"
}

# Scripts would use this machine's Python, valgrind and the like, so only the programs run. The tag `native` marks
# those that QEMU defeats: it adds an unbound thread to each process, ignores limits on address
# space, and lacks an ioctl that gives ranks a terminal.
suite() {
    local programs
    mapfile -t programs < <(find "$ROOT/c-tests" -mindepth 2 -maxdepth 2 -regex '.*\.\(c\|cpp\|f90\|f\)' \
        -not -path '*/common/*' -printf '%P\n' | sort)
    "$rig" run "$ROOT/c-tests/run.py" --prefix arm --quick --without native --timeout 600 "${programs[@]}" >log ||
        fail "$(grep -v '^passed' log)"
    tail -1 log
}

"$rig" run true # installs the Fortran and C++ compilers, which the installation looks for
cross_make install PREFIX="$PWD/arm"
"$1"
