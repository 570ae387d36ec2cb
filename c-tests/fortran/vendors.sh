#!/bin/bash
# Our Fortran programs, built with the wrappers and modules of Debian's MPIs, run on our libraries.
# case: mpich
# case: openmpi
source "$(dirname "$0")/../common/check.sh"

dpkg -s "lib$1-dev" &>/dev/null || skip "Debian's lib$1-dev is not installed"
[[ $1 == mpich || -e $PREFIX/lib/libmpi.so.40 ]] || skip "Open MPI's ABI was not built"
"mpifort.$1" -w -fallow-argument-mismatch "$ROOT/c-tests/fortran/fixed_form.f" -o fixed_form
on_stride 2 ./fixed_form
# Their releases lack some of MPI 4.
sed -e "s/MPI_Info_get_string(info, 'key', length,/MPI_Info_get(info, 'key', 8,/" \
    -e 's/ .and. length == 3//' "$ROOT/c-tests/fortran/with_module.f90" >with_module.f90
"mpifort.$1" -w -fallow-argument-mismatch with_module.f90 -o with_module
on_stride 3 ./with_module
"mpifort.$1" -w "$ROOT/c-tests/fortran/f08.f90" -o f08
on_stride 3 ./f08
