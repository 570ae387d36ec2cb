/* An array section, as runs of contiguous bytes. */
#include "sections.h"

enum { MOST_DIMENSIONS = 15 };

/* Dimensions that continue each other are merged, so a contiguous section has the rank 0. */
typedef struct {
    char *base;
    ptrdiff_t run, runs;
    int rank;
    struct {
        ptrdiff_t extent, stride;
    } dimensions[MOST_DIMENSIONS];
} Layout;

/* The datatype `whole` stands for `count` of a predefined `item` in a section. It stays while it has users. */
struct CachedType {
    Layout layout;
    /* It is 0 in an entry that is empty. */
    MPI_Count count;
    MPI_Datatype item, whole;
    int users;
};

#pragma GCC visibility push(hidden)
void read_layout(const Descriptor *buffer, Layout *layout);
/* In bytes from the base. */
ptrdiff_t offset_of_run(const Layout *layout, ptrdiff_t run);

/* The caller becomes a user. A null result means that there is no entry, or that the caller keeps `whole`. */
CachedType *find_type(const Layout *layout, MPI_Count count, MPI_Datatype item);
CachedType *keep_type(const Layout *layout, MPI_Count count, MPI_Datatype item, MPI_Datatype whole);
#pragma GCC visibility pop
