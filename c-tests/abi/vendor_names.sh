#!/bin/bash
# A vendor's older name for a function of the standard is that function, in C and in Fortran.
# case: mpich
# case: openmpi
source "$(dirname "$0")/../common/check.sh"

if [[ $1 == mpich ]]; then
    cat >delete.c <<'END'
#include <mpi.h>
int MPIX_Delete_error_class(int), MPIX_Delete_error_code(int), MPIX_Delete_error_string(int);
int main(void) {
    int class, code;
    MPI_Init(0, 0);
    MPI_Add_error_class(&class), MPI_Add_error_code(class, &code), MPI_Add_error_string(code, "text");
    MPIX_Delete_error_string(code), MPIX_Delete_error_code(code), MPIX_Delete_error_class(class);
    MPI_Comm_set_errhandler(MPI_COMM_WORLD, MPI_ERRORS_RETURN);
    return MPI_Error_class(class, &code) != MPI_ERR_ARG || MPI_Finalize();
}
END
    mpicc delete.c -o delete
    on_stride 1 ./delete
    exit
fi

[[ -e $PREFIX/lib/libmpi.so.40 ]] || skip "Open MPI's ABI was not built"
# Open MPI 4 has an MPIX_ name for each of the 22 persistent collectives.
exported() { nm -D --defined-only "$PREFIX/lib/$1" | grep -cE " $2\$"; }
same "$(exported libmpi.so.40 'P?MPIX_\w+_init')" 44
same "$(exported libmpi_mpifh.so.40 'p?mpix_\w+_init_')" 44
same "$(stride-info --unsupported | grep '^libmpi.so.40 .*_init$' || true)" ""

cat >sum.c <<'END'
#include <mpi.h>
#include <stdio.h>
int MPIX_Allreduce_init(const void *, void *, int, MPI_Datatype, MPI_Op, MPI_Comm, MPI_Info, MPI_Request *);
int main(void) {
    int term, sum;
    MPI_Request request;
    MPI_Init(0, 0);
    MPIX_Allreduce_init(&term, &sum, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD, MPI_INFO_NULL, &request);
    for (term = 1; term <= 2; term++) MPI_Start(&request), MPI_Wait(&request, MPI_STATUS_IGNORE), printf("%d\n", sum);
    return MPI_Request_free(&request) || MPI_Finalize();
}
END
cc -I"$PREFIX/include/openmpi" sum.c "$PREFIX/lib/libmpi.so.40" -o sum
same "$(on_stride 3 ./sum | sort | xargs)" "3 3 3 6 6 6"

dpkg -s libopenmpi-dev &>/dev/null || skip "C is right; Fortran needs Debian's libopenmpi-dev"
cat >sum.f90 <<'END'
program persistent
    use mpi
    integer :: request, ierror
    integer, volatile :: total
    call MPI_Init(ierror)
    call MPIX_Allreduce_init(MPI_IN_PLACE, total, 1, MPI_INTEGER, MPI_SUM, MPI_COMM_WORLD, MPI_INFO_NULL, request, ierror)
    total = 5
    call MPI_Start(request, ierror)
    call MPI_Wait(request, MPI_STATUS_IGNORE, ierror)
    print '(i0)', total
    call MPI_Request_free(request, ierror)
    call MPI_Finalize(ierror)
end program
END
mpifort.openmpi sum.f90 -o sum
same "$(on_stride 3 ./sum | xargs)" "15 15 15"
