/* Any number of communicators works, beyond the pool of shared memory by messages, and freed ones give theirs back. */
// ranks: 3
// tags: once one-host
// timeout: 120
#include "check.h"

/* The pool holds about 2,500 channels. */
enum { MANY = 200, BEYOND_THE_POOL = 2800, LONG = 6000 };
static int in[LONG], out[LONG];
static MPI_Comm copies[BEYOND_THE_POOL];

static void sum(MPI_Comm comm, int count) {
    int size;
    MPI_Comm_size(comm, &size);
    in[count - 1] = -1;
    MPI_Allreduce(out, in, count, MPI_INT, MPI_SUM, comm);
    CHECK_EQ(in[count - 1], size * (count - 1));
}

/* After its first call, which tells the others where a rank's slots are. */
static int uses_messages(MPI_Comm comm) {
    int index, count;
    unsigned long long records;
    MPI_T_pvar_session session;
    MPI_T_pvar_handle sent;
    sum(comm, 1);
    CHECK_OK(MPI_T_pvar_get_index("records_sent", MPI_T_PVAR_CLASS_COUNTER, &index));
    MPI_T_pvar_session_create(&session);
    MPI_T_pvar_handle_alloc(session, index, NULL, &sent, &count);
    MPI_T_pvar_start(session, sent);
    sum(comm, 1), sum(comm, LONG);
    CHECK_OK(MPI_T_pvar_read(session, sent, &records));
    MPI_T_pvar_session_free(&session);
    return records > 0;
}

int main(int argc, char **argv) {
    int level;
    MPI_Init(&argc, &argv);
    if (getenv("STRIDE_CHECK")) skip_test("under --check every call sends messages");
    MPI_T_init_thread(MPI_THREAD_SINGLE, &level);
    for (int i = 0; i < LONG; i++) out[i] = i;
    /* The pools of ranks 0 and 1 run dry before that of rank 2. */
    MPI_Comm pair;
    MPI_Comm_split(MPI_COMM_WORLD, world_rank / 2, 0, &pair);
    sum(pair, LONG);
    for (int i = 0; i < BEYOND_THE_POOL; i++) {
        MPI_Comm_dup(MPI_COMM_WORLD, copies + i);
        if (i < MANY) CHECK(!uses_messages(copies[i]));
        sum(copies[i], 1);
    }
    CHECK(uses_messages(copies[BEYOND_THE_POOL - 1]));
    for (int i = 0; i < BEYOND_THE_POOL; i++) MPI_Comm_free(copies + i);
    MPI_Comm_free(&pair);

    /* A root frees its communicator while the others still read its broadcasts. */
    for (int turn = 0; turn < MANY; turn++) {
        MPI_Barrier(MPI_COMM_WORLD);
        MPI_Comm_dup(MPI_COMM_WORLD, copies);
        CHECK(!uses_messages(copies[0]));
        for (int i = 0; i < 3; i++) {
            if (world_rank == 0) fill_pattern(in, 2000, turn + i);
            MPI_Bcast(in, 2000, MPI_BYTE, 0, copies[0]);
            CHECK_PATTERN(in, 2000, turn + i);
        }
        MPI_Comm_free(copies);
    }
    MPI_T_finalize();
    return MPI_Finalize();
}
