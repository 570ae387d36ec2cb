/* Every rank floods every other with mixed sizes. Each pair's order holds across rings, the queue and the limits. */
// ranks: 2 20 5
// variant: STRIDE_RINGS=0
// variant: STRIDE_RINGS=1 STRIDE_EAGER_LIMIT=100
// variant: STRIDE_UNEXPECTED_LIMIT=4k
// variant: STRIDE_RINGS=0 STRIDE_UNEXPECTED_LIMIT=0 STRIDE_SPIN_MICROSECONDS=0
#include "messages.h"

enum { TOTAL = 6000, LONGEST = 40000, LAST_TAG = 30000 };

static int size_of(int source, int index) {
    Random random = {source * TOTAL + index};
    int kind = random_in(&random, 0, 49);
    return random_in(&random, 0, kind == 0 ? LONGEST : kind < 10 ? 3000 : 100);
}

static void flood(int receive_last_first) {
    int each = TOTAL / world_size / world_size, count = 0;
    MPI_Request *sends = allocate((each + 1) * world_size * sizeof *sends);
    void **payloads = allocate(each * sizeof *payloads);
    for (int index = 0; index < each; index++) {
        int bytes = size_of(world_rank, index);
        fill_pattern(payloads[index] = allocate(bytes), bytes, world_rank + index);
        for (int rank = 0; rank < world_size; rank++)
            MPI_Isend(payloads[index], bytes, MPI_BYTE, rank, index, WORLD, &sends[count++]);
    }
    /* A message behind the flood must get through while none of the flood is received. */
    for (int rank = 0; receive_last_first && rank < world_size; rank++)
        MPI_Isend(NULL, 0, MPI_BYTE, rank, LAST_TAG, WORLD, &sends[count++]);
    for (int rank = 0; receive_last_first && rank < world_size; rank++)
        MPI_Recv(NULL, 0, MPI_BYTE, rank, LAST_TAG, WORLD, MPI_STATUS_IGNORE);

    int *next = allocate(world_size * sizeof *next);
    static char in[LONGEST];
    for (int i = 0; i < each * world_size; i++) {
        MPI_Status status;
        MPI_Recv(in, LONGEST, MPI_BYTE, MPI_ANY_SOURCE, MPI_ANY_TAG, WORLD, &status);
        int source = status.MPI_SOURCE, index = next[source]++;
        check_status(&status, source, index, size_of(source, index));
        CHECK_PATTERN(in, size_of(source, index), source + index);
    }
    for (int i = 0; i < count; i++) MPI_Wait(&sends[i], MPI_STATUS_IGNORE);
    for (int index = 0; index < each; index++) free(payloads[index]);
    free(payloads);
    free(sends);
    free(next);
    MPI_Barrier(WORLD);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    flood(0);
    flood(1);
    return MPI_Finalize();
}
