/* A message that is too long fills the buffer, changes nothing beyond it, and leaves the pair working. */
// ranks: 1 2
// variant: STRIDE_RINGS=0
// variant: STRIDE_SINGLE_COPY=always
// tags: erroneous
#include "messages.h"

enum Way { POSTED, UNEXPECTED, MATCHED, IN_WAITALL, PERSISTENT, COMBINED, WAYS };

static void truncate_to(int bytes, int room, enum Way way, int strided) {
    Message out = full_message(bytes, strided & 1, way), in = empty_message(room, strided & 2);
    MPI_Request send = MPI_REQUEST_NULL, receive;
    MPI_Message message;
    MPI_Status status;
    int from = previous_rank(), code;
    if (way == POSTED || way == IN_WAITALL) MPI_Irecv(in.data, 1, in.type, from, way, WORLD, &receive);
    if (way != COMBINED) MPI_Isend(out.data, 1, out.type, next_rank(), way, WORLD, &send);
    switch (way) {
    case POSTED: code = MPI_Wait(&receive, &status); break;
    case UNEXPECTED:
        MPI_Probe(from, way, WORLD, MPI_STATUS_IGNORE);
        code = MPI_Recv(in.data, 1, in.type, from, way, WORLD, &status);
        break;
    case MATCHED:
        MPI_Mprobe(from, way, WORLD, &message, MPI_STATUS_IGNORE);
        code = MPI_Mrecv(in.data, 1, in.type, &message, &status);
        break;
    case IN_WAITALL:
        CHECK_CLASS(MPI_Waitall(1, &receive, &status), MPI_ERR_IN_STATUS);
        code = status.MPI_ERROR;
        break;
    case PERSISTENT:
        MPI_Recv_init(in.data, 1, in.type, from, way, WORLD, &receive);
        MPI_Start(&receive);
        code = MPI_Wait(&receive, &status);
        CHECK_OK(MPI_Request_free(&receive));
        break;
    default: code = MPI_Sendrecv(out.data, 1, out.type, next_rank(), way, in.data, 1, in.type, from, way, WORLD, &status);
    }
    CHECK_CLASS(code, MPI_ERR_TRUNCATE);
    CHECK(status.MPI_SOURCE == from && status.MPI_TAG == (int)way);
    CHECK_OK(MPI_Wait(&send, MPI_STATUS_IGNORE));
    check_message(&in, room, way);
    free_message(&out);
    free_message(&in);
}

/* A blocking receive that is already waiting has a path of its own. */
static void truncate_while_blocked(int bytes) {
    Message out = full_message(bytes, 0, 1), in = empty_message(bytes - 1, 0);
    if (world_rank == 0) {
        sleep_ms(1);
        CHECK_OK(MPI_Send(out.data, bytes, MPI_BYTE, 1, 9, WORLD));
    } else {
        CHECK_CLASS(MPI_Recv(in.data, bytes - 1, MPI_BYTE, 0, 9, WORLD, MPI_STATUS_IGNORE), MPI_ERR_TRUNCATE);
        check_message(&in, bytes - 1, 1);
    }
    free_message(&out);
    free_message(&in);
    MPI_Barrier(WORLD);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    errors_return();
    int turn = 0;
    for (int s = 1; s < COUNT_OF(PATH_SIZES); s++) {
        int bytes = PATH_SIZES[s], rooms[] = {0, bytes / 3, bytes - 1};
        for (int r = 0; r < COUNT_OF(rooms); r++)
            for (enum Way way = 0; way < (bytes > 200000 ? MATCHED : WAYS); way++)
                truncate_to(bytes, rooms[r], way, turn++ % 5);
        if (world_size == 2) truncate_while_blocked(bytes);
    }
    return MPI_Finalize();
}
