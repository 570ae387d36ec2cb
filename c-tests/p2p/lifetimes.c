/* Persistent requests, and requests that outlive the handles of their datatype, their communicator or themselves. */
// ranks: 1 3
#include "messages.h"

static void persistent_pair_sends_fresh_data(int bytes) {
    Message out = empty_message(bytes, 1), in = empty_message(bytes, 0);
    MPI_Request requests[2];
    MPI_Status statuses[2];
    MPI_Comm comm;
    MPI_Datatype type;
    MPI_Comm_dup(WORLD, &comm);
    MPI_Type_dup(out.type, &type);
    MPI_Recv_init(in.data, bytes, MPI_BYTE, MPI_ANY_SOURCE, MPI_ANY_TAG, comm, &requests[0]);
    MPI_Send_init(out.data, 1, type, next_rank(), 9, comm, &requests[1]);
    MPI_Type_free(&type);
    MPI_Comm_free(&comm);
    for (int round = 0; round < 3; round++) {
        MPI_Wait(&requests[0], statuses);
        check_empty_status(statuses);
        write_payload(&out, out.data, bytes, round);
        MPI_Startall(2, requests);
        MPI_Waitall(2, requests, statuses);
        check_status(statuses, previous_rank(), 9, bytes);
        check_message(&in, bytes, round);
    }
    for (int i = 0; i < 2; i++) {
        MPI_Request_free(&requests[i]);
        CHECK(requests[i] == MPI_REQUEST_NULL);
    }
    free_message(&out);
    free_message(&in);
}

static void freed_send_still_arrives(int bytes, int persistent) {
    Message out = full_message(bytes, persistent, 3), in = empty_message(bytes, 0);
    MPI_Request send;
    (persistent ? MPI_Send_init : MPI_Isend)(out.data, 1, out.type, next_rank(), 3, WORLD, &send);
    if (persistent) MPI_Start(&send);
    MPI_Request_free(&send);
    MPI_Recv(in.data, 1, in.type, previous_rank(), 3, WORLD, MPI_STATUS_IGNORE);
    check_message(&in, bytes, 3);
    MPI_Barrier(WORLD);
    free_message(&out);
    free_message(&in);
}

/* The receive is posted before its message comes, and holds the last use of its datatype. */
static void freed_receive_still_stores(int bytes) {
    Message out = full_message(bytes, 0, 5), in = empty_message(bytes, 1);
    MPI_Request receive;
    MPI_Datatype type;
    MPI_Type_dup(in.type, &type);
    MPI_Irecv(in.data, 1, type, previous_rank(), 5, WORLD, &receive);
    MPI_Type_free(&type);
    MPI_Request_free(&receive);
    MPI_Barrier(WORLD);
    MPI_Send(out.data, 1, out.type, next_rank(), 5, WORLD);
    MPI_Sendrecv(NULL, 0, MPI_BYTE, next_rank(), 5, NULL, 0, MPI_BYTE, previous_rank(), 5, WORLD, MPI_STATUS_IGNORE);
    check_message(&in, bytes, 5);
    free_message(&out);
    free_message(&in);
}

static void finalize_delivers_a_freed_send(void) {
    static char data[300000];
    MPI_Request send;
    if (world_rank == 0 && world_size > 1) {
        fill_pattern(data, sizeof data, 4);
        MPI_Isend(data, sizeof data, MPI_BYTE, 1, 4, WORLD, &send);
        MPI_Request_free(&send);
    } else if (world_rank == 1) {
        sleep_ms(20);
        MPI_Recv(data, sizeof data, MPI_BYTE, 0, 4, WORLD, MPI_STATUS_IGNORE);
        CHECK_PATTERN(data, sizeof data, 4);
    }
    MPI_Finalize();
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    for (int s = 0; s < COUNT_OF(PATH_SIZES); s++) {
        persistent_pair_sends_fresh_data(PATH_SIZES[s]);
        freed_send_still_arrives(PATH_SIZES[s], s % 2);
        freed_receive_still_stores(PATH_SIZES[s]);
    }
    finalize_delivers_a_freed_send();
    return 0;
}
