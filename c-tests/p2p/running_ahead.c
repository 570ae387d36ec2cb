/* A receiver buffers no more of a sender who runs ahead than it must, and a probe still sees past other messages. */
// ranks: 2
// tags: once one-host
#include "messages.h"

#include <sched.h>

enum { AHEAD = 16, LONGEST = 24 << 10 };
enum Way { BLOCKING, ANY_SOURCE, WITH_ANOTHER_POSTED, AFTER_PROBE, AFTER_IPROBE, WAYS };

static volatile int *turns;
static MPI_T_pvar_session session;
static MPI_T_pvar_handle buffered;

/* Outside MPI, so that nothing is taken from the ring meanwhile. */
static void meet(void) {
    int turn = ++turns[world_rank];
    while (turns[!world_rank] < turn) sched_yield();
}

/* The messages must fit in the ring or the bounce buffers, even on one core, or the sender would wait. */
static void run_ahead(int bytes) {
    static char out[LONGEST];
    meet();
    for (int tag = 0; world_rank == 0 && tag < AHEAD; tag++) {
        fill_pattern(out, bytes, tag);
        MPI_Send(out, bytes, MPI_BYTE, 1, tag, WORLD);
    }
    meet();
}

static void receive(enum Way way, int bytes, int tag) {
    static char in[LONGEST];
    int found = 0;
    if (way == AFTER_PROBE) MPI_Probe(0, tag, WORLD, MPI_STATUS_IGNORE);
    while (way == AFTER_IPROBE && !found) MPI_Iprobe(0, tag, WORLD, &found, MPI_STATUS_IGNORE);
    MPI_Recv(in, bytes, MPI_BYTE, way == ANY_SOURCE ? MPI_ANY_SOURCE : 0, tag, WORLD, MPI_STATUS_IGNORE);
    CHECK_PATTERN(in, bytes, tag);
}

static void buffers_little(enum Way way, int bytes) {
    run_ahead(bytes);
    if (world_rank == 0) return;
    MPI_Request other = MPI_REQUEST_NULL;
    if (way == WITH_ANOTHER_POSTED) MPI_Irecv(NULL, 0, MPI_BYTE, 0, AHEAD, WORLD, &other);
    MPI_T_pvar_reset(session, buffered);
    for (int tag = 0; tag < AHEAD; tag++) {
        unsigned long long count;
        receive(way, bytes, tag);
        MPI_T_pvar_read(session, buffered, &count);
        CHECK_MSG(count <= tag + 3u, "way %d buffered %llu messages of %d bytes to receive %d", way, count, bytes, tag + 1);
    }
    if (way == WITH_ANOTHER_POSTED) MPI_Cancel(&other);
    MPI_Wait(&other, MPI_STATUS_IGNORE);
}

static void one_probe_sees_the_last(void) {
    int found;
    run_ahead(8);
    if (world_rank == 0) return;
    MPI_Iprobe(0, AHEAD - 1, WORLD, &found, MPI_STATUS_IGNORE);
    CHECK(found);
    for (int tag = 0; tag < AHEAD; tag++) receive(BLOCKING, 8, tag);
}

static void start_counting(void) {
    int index, unused;
    MPI_T_init_thread(MPI_THREAD_SINGLE, &unused);
    CHECK_EQ(MPI_T_pvar_get_index("unexpected_messages", MPI_T_PVAR_CLASS_COUNTER, &index), MPI_SUCCESS);
    MPI_T_pvar_session_create(&session);
    MPI_T_pvar_handle_alloc(session, index, NULL, &buffered, &unused);
    MPI_T_pvar_start(session, buffered);
}

int main(int argc, char **argv) {
    MPI_Win window;
    MPI_Init(&argc, &argv);
    if (getenv("STRIDE_CHECK")) skip_test("under --check no sender runs ahead");
    start_counting();
    MPI_Win_allocate_shared(2 * sizeof *turns, 1, MPI_INFO_NULL, WORLD, &turns, &window);
    MPI_Win_shared_query(window, 0, &(MPI_Aint){0}, &(int){0}, &turns);
    turns[world_rank] = 0;
    MPI_Barrier(WORLD);
    for (enum Way way = 0; way < WAYS; way++) {
        buffers_little(way, 8);
        buffers_little(way, 1000);
        buffers_little(way, LONGEST);
    }
    one_probe_sees_the_last();
    MPI_Win_free(&window);
    MPI_T_pvar_session_free(&session);
    MPI_T_finalize();
    return MPI_Finalize();
}
