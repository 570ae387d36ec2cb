#!/bin/bash
# What compiler flags and a second language must not change.
# case: mpich
# case: openmpi
# case: standard
source "$(dirname "$0")/../common/check.sh"
use_abi "$1"
programs=$ROOT/c-tests/fortran/programs

for flags in -fdefault-real-8 -fno-underscoring -fsecond-underscore; do
    mpifort -w $flags "$programs/flags.f90" -o flags
    mpirun -n 2 ./flags || fail "with $flags"
done
mpicc -c "$programs/languages.c"
mpifort -w "$programs/languages.f90" languages.o -o languages
mpirun -n 1 ./languages
