/* Stride MPI: the C++ classes of MPI 2.2, which MPI 3.0 removed. Include this file after or instead of mpi.h.
 *
 * It needs no library. The classes have the layout of the vendor whose ABI is in use, so objects can pass to
 * libraries that were compiled with that vendor's header. */
#ifndef STRIDE_MPICXX_INCLUDED
#define STRIDE_MPICXX_INCLUDED
#pragma GCC system_header

#include "mpi.h"
#include <cstdio>
#include <mutex>
#include <vector>

#include "stride/cxx/classes.h"
#include "stride/cxx/constants.h"
#include "stride/cxx/support.h"
#include "stride/cxx/definitions.h"

#endif
