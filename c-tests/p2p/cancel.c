/* Either the cancellation succeeds or the communication does, never both. */
// ranks: 1 2
// cflags: -Wno-deprecated-declarations
#include "messages.h"

static int cancel_and_wait(MPI_Request *request) {
    MPI_Status status;
    int cancelled;
    MPI_Cancel(request);
    MPI_Wait(request, &status);
    MPI_Test_cancelled(&status, &cancelled);
    return cancelled;
}

static void cancelled_receive_leaves_the_queue(int source, int tag) {
    int values[3] = {0};
    MPI_Request receives[3];
    for (int i = 0; i < 3; i++) MPI_Irecv(&values[i], 1, MPI_INT, source, tag, WORLD, &receives[i]);
    CHECK(cancel_and_wait(&receives[1]));
    MPI_Barrier(WORLD);
    for (int value = 1; value <= 2; value++) MPI_Send(&value, 1, MPI_INT, next_rank(), 4, WORLD);
    for (int i = 0; i < 3; i++) MPI_Wait(&receives[i], MPI_STATUS_IGNORE);
    CHECK(values[0] == 1 && values[1] == 0 && values[2] == 2);
    MPI_Barrier(WORLD);
}

static void persistent_receive_starts_again(void) {
    int value = 0;
    MPI_Request receive;
    MPI_Recv_init(&value, 1, MPI_INT, previous_rank(), 5, WORLD, &receive);
    MPI_Start(&receive);
    CHECK(cancel_and_wait(&receive));
    MPI_Start(&receive);
    MPI_Barrier(WORLD);
    MPI_Ssend(&world_size, 1, MPI_INT, next_rank(), 5, WORLD);
    MPI_Barrier(WORLD);
    CHECK(!cancel_and_wait(&receive));
    CHECK_EQ(value, world_size);
    MPI_Request_free(&receive);
}

static void matched_receive_goes_on(int bytes) {
    Message out = full_message(bytes, 0, 6), in = empty_message(bytes, 0);
    MPI_Request send, receive;
    MPI_Isend(out.data, 1, out.type, next_rank(), 6, WORLD, &send);
    MPI_Probe(previous_rank(), 6, WORLD, MPI_STATUS_IGNORE);
    MPI_Irecv(in.data, 1, in.type, previous_rank(), 6, WORLD, &receive);
    CHECK(!cancel_and_wait(&receive));
    MPI_Wait(&send, MPI_STATUS_IGNORE);
    check_message(&in, bytes, 6);
    free_message(&out);
    free_message(&in);
}

/* No receive is posted before the sender's wait returns, so a send that needs one must be cancelled. */
static void send_is_cancelled_or_arrives(int bytes, int synchronous) {
    Message out = full_message(bytes, 0, 7), in = empty_message(bytes, 0);
    MPI_Request send;
    (synchronous ? MPI_Issend : MPI_Isend)(out.data, 1, out.type, next_rank(), 7, WORLD, &send);
    int mine = cancel_and_wait(&send), theirs, found;
    CHECK(mine || !synchronous);
    MPI_Sendrecv(&mine, 1, MPI_INT, next_rank(), 8, &theirs, 1, MPI_INT, previous_rank(), 8, WORLD, MPI_STATUS_IGNORE);
    if (!theirs) {
        MPI_Recv(in.data, 1, in.type, previous_rank(), 7, WORLD, MPI_STATUS_IGNORE);
        check_message(&in, bytes, 7);
    }
    MPI_Iprobe(previous_rank(), 7, WORLD, &found, MPI_STATUS_IGNORE);
    CHECK(!found);
    MPI_Barrier(WORLD);
    free_message(&out);
    free_message(&in);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    for (int wild = 0; wild < 4; wild++)
        cancelled_receive_leaves_the_queue(wild & 1 ? MPI_ANY_SOURCE : previous_rank(), wild & 2 ? MPI_ANY_TAG : 4);
    persistent_receive_starts_again();
    for (int s = 0; s < COUNT_OF(PATH_SIZES); s++) matched_receive_goes_on(PATH_SIZES[s]);
    for (int s = 0; s < COUNT_OF(PATH_SIZES); s++)
        for (int synchronous = 0; synchronous < 2; synchronous++) send_is_cancelled_or_arrives(PATH_SIZES[s], synchronous);
    return MPI_Finalize();
}
