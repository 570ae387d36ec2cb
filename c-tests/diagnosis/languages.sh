#!/bin/bash
# Stacks have the names of C++ and Fortran, also of inlined functions.
# tags: erroneous native
# abis: mpich
source "$(dirname "$0")/programs/lines.sh"

cat >grid.cpp <<'END'
#include <mpi.h>
namespace grid {
static inline void store(volatile int *at) { *at = 1; }
__attribute__((noinline)) void fill(int *at) { store(at); }
}
int main(int argc, char **) { MPI_Init(0, 0); grid::fill((int *)(long)(argc - 1)); return MPI_Finalize(); }
END
mpicxx -g -O1 grid.cpp -o grid
ends 139 -n 1 ./grid
matches "$log" '^    \S*store.* at .*grid.cpp:3$'
matches "$log" '^    grid::fill\(int\*\) at .*grid.cpp:4$'

cat >halo.f90 <<'END'
module halo
contains
  subroutine fill()
    integer, pointer :: nowhere => null()
    nowhere = 1
  end subroutine
end module
use halo
include 'mpif.h'
call MPI_Init(ierror)
call fill()
end
END
mpifort -g halo.f90 -o halo
ends 139 -n 1 ./halo
matches "$log" '^    halo::fill at .*halo.f90:5$'
