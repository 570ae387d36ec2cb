/* Stands for Open MPI's library of C++ classes where there was no g++ to build it.
 * Merely including Open MPI 4's mpi.h in C++ makes a program import these. */
#include <mpi.h>
#include <stdio.h>

#define ABSENT(symbol)                                                                                  \
    void symbol(void) {                                                                                 \
        fputs("stride: the program uses MPI's C++ classes, but Stride MPI was built without g++\n", stderr); \
        PMPI_Abort(MPI_COMM_WORLD, MPI_ERR_UNSUPPORTED_OPERATION);                                      \
    }
ABSENT(_ZN3MPI4CommC2Ev)
ABSENT(_ZN3MPI3Win4FreeEv)
ABSENT(_ZN3MPI8Datatype4FreeEv)
ABSENT(ompi_mpi_cxx_op_intercept)
ABSENT(ompi_op_set_cxx_callback)
