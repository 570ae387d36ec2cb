/* OpenSHMEM's profiling interface: every routine under its name with a p in front. */
#ifndef STRIDE_PSHMEM_H
#define STRIDE_PSHMEM_H

#include "shmem.h"

#define STRIDE_SHMEM_ROUTINE(RESULT, NAME, PARAMETERS, TYPE, VARIANT, BODY) __extension__ RESULT p##NAME PARAMETERS;
#include "stride/shmem/routines.h"
#undef STRIDE_SHMEM_ROUTINE

#endif
