#!/bin/bash
# ScaLAPACK's prebuilt tests, for each of Debian's two MPIs. xdhseqr also links the Fortran library.
# tags: conformance
# timeout: 600
# case: mpich
# case: openmpi
source "$(dirname "$0")/../common/check.sh"

tests=$(dirname "$(dpkg -L scalapack-mpi-test | grep "/$1-tests/xdlu$")")
sed -e '/number of process grids/s/^[0-9]*/3/' -e '/values of P$/s/.*/1 2 1/' -e '/values of Q$/s/.*/1 1 2/' \
    "$tests/LU.dat" >LU.dat
on_stride 2 "$tests/xdlu" >log
matches "$(tail log)" ' 180 tests completed and passed'
matches "$(tail log)" ' 0 tests completed and failed'
echo "xdlu for $1: 180 tests pass"

on_stride 2 "$tests/xdhseqr" >log
! grep FAILED log || fail "xdhseqr failed"
grep -q PASSED log || fail "$(tail log)"
echo "xdhseqr for $1: $(grep -c PASSED log) tests pass"
