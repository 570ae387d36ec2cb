/* Stride MPI: the C interface of MPI 5.0 with the standard ABI (libmpi_abi.so.1). */
#ifndef MPI_ABI
#define MPI_ABI 1
#endif
#include "../mpi.h"
