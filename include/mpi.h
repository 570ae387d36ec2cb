/* Stride MPI: the C interface of MPI 5.0.
 *
 * The ABI is MPICH's (libmpi.so.12). Define MPI_ABI for the standard one (libmpi_abi.so.1), or
 * STRIDE_ABI_OPENMPI for Open MPI's (libmpi.so.40). */
#ifndef MPI_INCLUDED
#define MPI_INCLUDED

#include <stddef.h>
#include <stdint.h>

#define MPI_VERSION 5
#define MPI_SUBVERSION 0
#define STRIDE_MPI 1

#ifdef __cplusplus
extern "C" {
#endif

typedef int MPI_Fint;

#if defined(MPI_ABI)
#include "stride/standard.h"
#elif defined(STRIDE_ABI_OPENMPI)
#include "stride/openmpi.h"
#else
#include "stride/mpich.h"
#endif

#include "stride/callbacks.h"
#include "stride/generated/prototypes.h"

/* What Fortran's MPI_STATUS_IGNORE and MPI_STATUSES_IGNORE look like from C. */
extern MPI_Fint *MPI_F_STATUS_IGNORE;
extern MPI_Fint *MPI_F_STATUSES_IGNORE;
extern MPI_F08_status *MPI_F08_STATUS_IGNORE;
extern MPI_F08_status *MPI_F08_STATUSES_IGNORE;

#ifdef __cplusplus
}
#endif

#endif
