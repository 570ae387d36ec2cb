/* Stride MPI: the C interface of MPI 5.0 with Open MPI's ABI (libmpi.so.40). */
#ifndef STRIDE_ABI_OPENMPI
#define STRIDE_ABI_OPENMPI 1
#endif
#include "../mpi.h"
