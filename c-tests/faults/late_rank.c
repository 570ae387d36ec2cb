/* While a receiver waits for one late rank, all the others together fill its bound once, not once each. */
// ranks: 12
// tags: once one-host
// env: STRIDE_UNEXPECTED_LIMIT=8m STRIDE_RINGS=0
#include "check.h"

#include <malloc.h>

enum { BYTES = 32 << 10, MESSAGES = 200 };

int main(int argc, char **argv) {
    static char block[BYTES];
    MPI_Init(&argc, &argv);
    if (world_rank == 1) sleep_ms(700);
    for (int index = 0; world_rank > 0 && index < MESSAGES; index++) {
        fill_pattern(block, BYTES, world_rank + index);
        MPI_Send(block, BYTES, MPI_BYTE, 0, 0, MPI_COMM_WORLD);
    }
    for (int source = 1; world_rank == 0 && source < world_size; source++)
        for (int index = 0; index < MESSAGES; index++) {
            MPI_Recv(block, BYTES, MPI_BYTE, source, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
            CHECK_PATTERN(block, BYTES, source + index);
            if (index == 0) CHECK_MSG(mallinfo2().uordblks < 24 << 20, "the rank holds %zu bytes", mallinfo2().uordblks);
        }
    return MPI_Finalize();
}
