/* In the native ABI predefined handles are integer constants, so they can label a switch. */
// abis: mpich
// tags: once
#include "check.h"

static long element(const void *data, MPI_Datatype type) {
    switch (type) {
    case MPI_BYTE: return *(const unsigned char *)data;
    case MPI_SHORT: return *(const short *)data;
    case MPI_INT: return *(const int *)data;
    default: FAIL("an unexpected datatype");
    }
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    unsigned char byte = 200;
    short half = -300;
    int whole = 70000;
    const void *values[] = {&byte, &half, &whole};
    const MPI_Datatype types[] = {MPI_BYTE, MPI_SHORT, MPI_INT};
    const long wanted[] = {200, -300, 70000};
    for (int i = 0; i < COUNT_OF(types); i++) {
        void *received = allocate(sizeof whole);
        MPI_Sendrecv(values[i], 1, types[i], !world_rank, i, received, 1, types[i], !world_rank, i, MPI_COMM_WORLD,
                     MPI_STATUS_IGNORE);
        CHECK_EQ(element(received, types[i]), wanted[i]);
        free(received);
    }
    return MPI_Finalize();
}
