/* Messages of one tag keep their order, though each takes another protocol and its receive comes early or late. */
// ranks: 2 3
// variant: STRIDE_UNEXPECTED_LIMIT=200k
#include "messages.h"

enum { ROUNDS = 12, MESSAGES = 8, TAG = 1, FINAL_TAG = 2 };

/* Whole, in eager pieces of every count, and after a handshake. */
static int draw_size(Random *random) {
    static const int longest[] = {64, 64 << 10, 128 << 10, 256 << 10, 400 << 10};
    int band = random_in(random, 0, COUNT_OF(longest) - 1);
    return random_in(random, band ? longest[band - 1] : 0, longest[band]);
}

/* All ranks draw alike. The first `early` receives are posted before any send. */
static void exchange(Random *random, int round) {
    Message out[MESSAGES], in[MESSAGES];
    MPI_Request sends[MESSAGES], receives[MESSAGES], final;
    MPI_Status status;
    int early = random_in(random, 0, MESSAGES);
    for (int m = 0; m < MESSAGES; m++) {
        out[m] = full_message(draw_size(random), !random_in(random, 0, 3), round + m);
        in[m] = empty_message(out[m].bytes + 5, !random_in(random, 0, 3));
    }
    /* With a receive posted, a sender takes its messages for part of an exchange. */
    if (round % 2) MPI_Irecv(NULL, 0, MPI_BYTE, previous_rank(), FINAL_TAG, WORLD, &final);
    for (int m = 0; m < early; m++) MPI_Irecv(in[m].data, 1, in[m].type, previous_rank(), TAG, WORLD, &receives[m]);
    MPI_Barrier(WORLD);
    for (int m = 0; m < MESSAGES; m++) MPI_Isend(out[m].data, 1, out[m].type, next_rank(), TAG, WORLD, &sends[m]);
    for (int m = 0; m < MESSAGES; m++) {
        if (m < early) {
            MPI_Wait(&receives[m], &status);
        } else {
            if (random_in(random, 0, 1)) MPI_Probe(MPI_ANY_SOURCE, TAG, WORLD, &status);
            MPI_Recv(in[m].data, 1, in[m].type, previous_rank(), TAG, WORLD, &status);
        }
        check_status(&status, previous_rank(), TAG, out[m].bytes);
    }
    MPI_Waitall(MESSAGES, sends, MPI_STATUSES_IGNORE);
    if (round % 2) {
        MPI_Send(NULL, 0, MPI_BYTE, next_rank(), FINAL_TAG, WORLD);
        MPI_Wait(&final, MPI_STATUS_IGNORE);
    }
    for (int m = 0; m < MESSAGES; m++) {
        check_message(&in[m], out[m].bytes, round + m);
        free_message(&out[m]);
        free_message(&in[m]);
    }
}

/* A rank that is blocked on one tag sees the other arrive first. */
static void receive_out_of_order(void) {
    int first = -1, second = -1;
    MPI_Request sends[2];
    MPI_Barrier(WORLD);
    MPI_Isend((int[]){10}, 1, MPI_INT, next_rank(), TAG, WORLD, &sends[0]);
    MPI_Isend((int[]){20}, 1, MPI_INT, next_rank(), FINAL_TAG, WORLD, &sends[1]);
    MPI_Recv(&second, 1, MPI_INT, previous_rank(), FINAL_TAG, WORLD, MPI_STATUS_IGNORE);
    MPI_Recv(&first, 1, MPI_INT, previous_rank(), MPI_ANY_TAG, WORLD, MPI_STATUS_IGNORE);
    MPI_Waitall(2, sends, MPI_STATUSES_IGNORE);
    CHECK_EQ(first, 10);
    CHECK_EQ(second, 20);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    Random random = {7};
    for (int round = 0; round < ROUNDS; round++) {
        exchange(&random, round);
        receive_out_of_order();
    }
    return MPI_Finalize();
}
