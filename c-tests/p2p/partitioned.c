/* Partitioned communication, with the two ends cut differently and partitions made ready in any order. */
// ranks: 1 2
#include "messages.h"

enum { PARTITIONS = 6, TAG = 2 };

static int value(int rank, int round, int index) { return rank * 7 + round * 1000003 + index; }

static void make_ready(int round, MPI_Request send) {
    if (round == 0)
        for (int p = PARTITIONS; p--;) MPI_Pready(p, send);
    if (round == 1) {
        MPI_Pready_range(2, PARTITIONS - 1, send);
        MPI_Pready_range(0, 1, send);
    }
    if (round == 2) MPI_Pready_list(PARTITIONS, (int[]){3, 0, 5, 1, 4, 2}, send);
}

static void transfer(int each, int receive_partitions) {
    int total = PARTITIONS * each, receive_each = total / receive_partitions;
    int *out = allocate(total * sizeof *out), *in = allocate(2 * total * sizeof *in);
    MPI_Datatype spaced;
    MPI_Type_create_resized(MPI_INT, 0, 2 * sizeof(int), &spaced);
    MPI_Type_commit(&spaced);
    MPI_Request requests[2];
    MPI_Status statuses[2];
    MPI_Precv_init(in, receive_partitions, receive_each, spaced, previous_rank(), TAG, WORLD, MPI_INFO_NULL, &requests[0]);
    MPI_Psend_init(out, PARTITIONS, each, MPI_INT, next_rank(), TAG, WORLD, MPI_INFO_NULL, &requests[1]);
    MPI_Type_free(&spaced);
    for (int round = 0; round < 3; round++) {
        int arrived;
        MPI_Startall(2, requests);
        MPI_Parrived(requests[0], 0, &arrived);
        CHECK(!arrived);
        MPI_Barrier(WORLD);
        for (int i = 0; i < total; i++) out[i] = value(world_rank, round, i);
        make_ready(round, requests[1]);
        for (int p = 0; p < receive_partitions; p++) {
            do MPI_Parrived(requests[0], p, &arrived);
            while (!arrived);
            for (int i = p * receive_each; i < (p + 1) * receive_each; i++)
                CHECK(in[2 * i] == value(previous_rank(), round, i) && in[2 * i + 1] == 0);
        }
        MPI_Waitall(2, requests, statuses);
        check_status(statuses, previous_rank(), TAG, total * sizeof(int));
    }
    for (int i = 0; i < 2; i++) MPI_Request_free(&requests[i]);
    free(out);
    free(in);
}

/* Pairs match in the order of their initialisation, and never match ordinary messages. */
static void matching_is_separate(void) {
    int out[2] = {10, 20}, in[2] = {0}, plain = 0;
    MPI_Request requests[4], ordinary;
    MPI_Irecv(&plain, 1, MPI_INT, MPI_ANY_SOURCE, MPI_ANY_TAG, WORLD, &ordinary);
    for (int i = 0; i < 2; i++) {
        MPI_Psend_init(&out[i], 1, 1, MPI_INT, next_rank(), TAG, WORLD, MPI_INFO_NULL, &requests[i]);
        MPI_Precv_init(&in[i], 1, 1, MPI_INT, previous_rank(), TAG, WORLD, MPI_INFO_NULL, &requests[2 + i]);
    }
    for (int i = 4; i--;) MPI_Start(&requests[i]);
    for (int i = 2; i--;) MPI_Pready(0, requests[i]);
    for (int i = 0; i < 4; i++) MPI_Wait(&requests[i], MPI_STATUS_IGNORE);
    MPI_Send(&world_size, 1, MPI_INT, next_rank(), TAG, WORLD);
    MPI_Wait(&ordinary, MPI_STATUS_IGNORE);
    CHECK(in[0] == 10 && in[1] == 20 && plain == world_size);
    for (int i = 0; i < 4; i++) MPI_Request_free(&requests[i]);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    const int sizes[] = {0, 2, 300, 10000}, cuts[] = {1, 4, PARTITIONS, 2 * PARTITIONS};
    for (int s = 0; s < COUNT_OF(sizes); s++)
        for (int c = 0; c < COUNT_OF(cuts); c++) transfer(sizes[s], cuts[c]);
    matching_is_separate();
    return MPI_Finalize();
}
