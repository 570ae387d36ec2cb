/* MPI_Get, and transfers whose two ends are strided differently. */
#include "bench.h"

enum { SOURCE_STRIDE = 2, DESTINATION_STRIDE = 3 };

static MPI_Win window;
static MPI_Datatype source_type, destination_type;
static int count, block;

static void get(void) {
    if (rank == 1) MPI_Get(incoming, count, destination_type, 0, 0, count, source_type, window);
    MPI_Win_fence(0, window);
}

static void measure_in_window(Row row, int payload) {
    MPI_Win_create(outgoing, (MPI_Aint)payload * row.spread, sizeof *outgoing, MPI_INFO_NULL, team, &window);
    MPI_Win_fence(0, window);
    measure(row, payload);
    MPI_Win_fence(MPI_MODE_NOSUCCEED, window);
    MPI_Win_free(&window);
}

void measure_get(int payload) {
    source_type = destination_type = MPI_DOUBLE, count = payload / 8;
    measure_in_window((Row){"get", get, verify_from_first, 1, 1}, payload);
}

static void send_strided(void) { round_trip(outgoing, incoming, 1, source_type, destination_type); }

static void verify_blocks_and_gaps(void) {
    for (long i = 0; rank == 1 && i < DESTINATION_STRIDE * bytes / 8; i++) {
        long number = i / (DESTINATION_STRIDE * block), within = i % (DESTINATION_STRIDE * block);
        CHECK(incoming[i] == (within < block ? content(0, number * SOURCE_STRIDE * block + within) : 0));
    }
}

static MPI_Datatype blocks_every(int stride, int payload) {
    MPI_Datatype type;
    MPI_Type_vector(payload / 8 / block, block, stride * block, MPI_DOUBLE, &type);
    MPI_Type_commit(&type);
    return type;
}

void measure_strided(int block_bytes, int payload) {
    char name[40];
    block = block_bytes / 8, count = 1;
    source_type = blocks_every(SOURCE_STRIDE, payload), destination_type = blocks_every(DESTINATION_STRIDE, payload);
    snprintf(name, sizeof name, "strided_get_b%d", block_bytes);
    measure_in_window((Row){name, get, verify_blocks_and_gaps, 1, DESTINATION_STRIDE}, payload);
    snprintf(name, sizeof name, "strided_send_b%d", block_bytes);
    measure((Row){name, send_strided, verify_blocks_and_gaps, 2, DESTINATION_STRIDE}, payload);
    MPI_Type_free(&source_type);
    MPI_Type_free(&destination_type);
}
