/* The three collectives whose algorithm the user can choose. */
#ifndef TRIO_H
#define TRIO_H

#include "forms.h"

/* A barrier, a broadcast and a sum of `count` ints, checked. */
static inline void trio(int count) {
    int *data = allocate(count * sizeof(int)), *sums = allocate(count * sizeof(int)), root = (count + form) % size;
    CHECK_OK(CALL(Barrier, Ibarrier, comm));
    for (int i = 0; i < count; i++) data[i] = rank == root ? i : -1;
    CHECK_OK(CALL(Bcast, Ibcast, data, count, MPI_INT, root, comm));
    for (int i = 0; i < count; i++) data[i] += rank;
    CHECK_OK(CALL(Allreduce, Iallreduce, data, sums, count, MPI_INT, MPI_SUM, comm));
    for (int i = 0; i < count; i++) CHECK_EQ(sums[i], size * i + size * (size - 1) / 2);
    free(data), free(sums);
}

#endif
