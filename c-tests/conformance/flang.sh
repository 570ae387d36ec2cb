#!/bin/bash
# Our Fortran programs, compiled with flang.
# tags: conformance
# timeout: 600
# case: mpich
# case: openmpi
source "$(dirname "$0")/../common/check.sh"
use_abi "$1"

modules=("$PREFIX"/include/modules/*flang*)
[[ -d ${modules[0]} ]] || skip "no flang was installed when the modules were built"
for test in fixed_form.f:2 with_module.f90:3 f08.f90:3 f08_large.f90:2 sections.f90:2; do
    mpifort -fc="${modules[0]##*/}" -w "$ROOT/c-tests/fortran/${test%:*}" -o program
    on_stride "${test#*:}" ./program
done
