/* Buffers of 2 GiB and more. Each rank needs up to 4 GiB of memory. */
// tags: soak once
// timeout: 300
#include "forms.h"

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    use_world();
    const MPI_Count bytes = (1L << 31) + 64;
    unsigned char *data = allocate(bytes);
    for (form = 0; form < PERSISTENT; form++) {
        if (rank == 0) fill_pattern(data, 1L << 31, form);
        CHECK_OK(CALL(Bcast, Ibcast, data, 1 << 29, MPI_INT, 0, comm));
        CHECK_PATTERN(data, 1L << 31, form);

        memset(data, rank + 1, bytes);
        MPI_Request request;
        if (form == BLOCKING) MPI_Allreduce_c(MPI_IN_PLACE, data, bytes, MPI_UNSIGNED_CHAR, MPI_SUM, comm);
        else complete(MPI_Iallreduce_c(MPI_IN_PLACE, data, bytes, MPI_UNSIGNED_CHAR, MPI_SUM, comm, &request), &request);
        CHECK_FILLED(data, bytes, 3);
    }
    /* A displacement that no int holds. */
    unsigned char own[8];
    memset(own, 10 + rank, sizeof own);
    MPI_Allgatherv_c(own, 8, MPI_BYTE, data, (MPI_Count[]){8, 8}, (MPI_Aint[]){bytes - 8, 0}, MPI_BYTE, comm);
    CHECK_FILLED(data + bytes - 8, 8, 10);
    CHECK_FILLED(data, 8, 11);
    return MPI_Finalize();
}
