/* Stride MPI: the C++ classes, with the ABI of the mpi.h beside this file. */
#include "mpi.h"

#include "../mpicxx.h"
