/* Sizes round every threshold, expected and unexpected, with each end contiguous or strided. */
// ranks: 1 2
// variant: STRIDE_RINGS=0
// variant: STRIDE_SINGLE_COPY=always
// variant: STRIDE_SINGLE_COPY=always CHECK_DENY_SINGLE_COPY=1
// variant: STRIDE_UNEXPECTED_LIMIT=0
#include "messages.h"

static void transfer(int bytes, int way) {
    int unexpected = way & 1, seed = bytes + way;
    Message out = full_message(bytes, way & 2, seed), in = empty_message(bytes + 9, way & 4);
    MPI_Request send, receive;
    MPI_Status status;
    if (!unexpected) MPI_Irecv(in.data, 1, in.type, previous_rank(), way, WORLD, &receive);
    MPI_Isend(out.data, 1, out.type, next_rank(), way, WORLD, &send);
    if (unexpected) {
        MPI_Probe(previous_rank(), way, WORLD, MPI_STATUS_IGNORE);
        MPI_Recv(in.data, 1, in.type, previous_rank(), way, WORLD, &status);
    } else {
        MPI_Wait(&receive, &status);
    }
    MPI_Wait(&send, MPI_STATUS_IGNORE);
    check_status(&status, previous_rank(), way, bytes);
    check_message(&in, bytes, seed);
    check_message(&out, bytes, seed);
    free_message(&out);
    free_message(&in);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    for (int bytes = 0; bytes < 140; bytes++) transfer(bytes, bytes % 8);
    for (int power = 256; power <= 1 << 17; power *= 2)
        for (int way = 0; way < 8; way++) transfer(power + way % 3 - 1, way);
    transfer((1 << 20) + 3, 6);
    transfer((5 << 20) + 3, 0);
    return MPI_Finalize();
}
