/* The buffers of mpi_f08, which may be array sections with any strides. A section means what a contiguous
 * copy of its elements would mean (MPI 5.0, section 19.1.12). A contiguous one is only its address. */
#pragma once
#include <mpi.h>
#include <stdatomic.h>

/* The compiler's description of an assumed-rank argument. */
typedef struct Descriptor Descriptor;

typedef struct CachedType CachedType;

typedef struct {
    void *address;
    MPI_Count count;
    MPI_Datatype datatype;
    int owns_datatype;
    CachedType *cached;
} Section;

/* A list of contiguous copies of sections. */
typedef struct Staged Staged;

#pragma GCC visibility push(hidden)
void *first_element(const Descriptor *buffer);
/* For memory that MPI keeps and uses as a whole. A section with gaps ends the job. */
void *contiguous(const Descriptor *buffer, const char *function);

/* Where a count and a datatype describe the whole buffer, the strides go into a new datatype. Nothing is copied. */
Section describe(const Descriptor *buffer, MPI_Count count, MPI_Datatype datatype, const char *function);
void release_section(Section *section);

/* One datatype cannot describe the two buffers of a reduction, or the blocks of a gather, so those get a copy. */
void *stage(const Descriptor *buffer, int is_written, Staged **list);
void unstage(Staged *list);
void unstage_later(Staged *list, int error, MPI_Fint request, int is_persistent);

/* The copies whose requests still exist. Routines that start or complete requests look only if there are any. */
extern Staged *_Atomic staged_for_requests;
#define ANY_STAGED atomic_load_explicit(&staged_for_requests, memory_order_relaxed)
void restage(const MPI_Fint *requests, int count);
/* These two go before and after a call that may complete `requests`. */
Staged *take_staged(const MPI_Fint *requests, int count);
void settle(Staged *list, const MPI_Fint *requests);
#pragma GCC visibility pop
