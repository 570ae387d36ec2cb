/* Sessions in every order with the world. The argument is a script:
 * S opens a session, s closes the oldest, W and w initialise and finalize the world, and x closes at exit. */
// ranks: 3
// tags: once
// case: SsSsSs
// ranks: 0 3
// case: SSsWsSswSs
// case: WSws
// case: WwSs
// tags: one-host
// case: xS
// case: S
// exit: 1
// expect: exited without
// tags: erroneous
#include "../comm/communicators.h"

static MPI_Session sessions[8];
static int opened, closed;

static void use(MPI_Session session) {
    MPI_Group group;
    MPI_Comm comm;
    int size;
    MPI_Group_from_session_pset(session, "mpi://WORLD", &group);
    MPI_Group_size(group, &size);
    CHECK_EQ(size, getenv("CHECK_RANKS") ? atoi(getenv("CHECK_RANKS")) : 1);
    MPI_Comm_create_from_group(group, "the same tag every time", MPI_INFO_NULL, MPI_ERRORS_ARE_FATAL, &comm);
    check_peers(comm, rank_in(comm), size, 0, 1);
    MPI_Group_free(&group);
    MPI_Comm_disconnect(&comm);
}

static void close_oldest(void) {
    use(sessions[closed]);
    MPI_Session_finalize(&sessions[closed]);
    CHECK(sessions[closed++] == MPI_SESSION_NULL);
}

int main(int argc, char **argv) {
    int has_world = 0, initialized;
    for (const char *step = argv[1]; *step; step++) {
        if (*step == 'S') MPI_Session_init(MPI_INFO_NULL, MPI_ERRORS_ARE_FATAL, &sessions[opened++]);
        if (*step == 's') close_oldest();
        if (*step == 'W') has_world = MPI_Init(&argc, &argv) == MPI_SUCCESS;
        if (*step == 'w') MPI_Finalize();
        if (*step == 'x') atexit(close_oldest);
        MPI_Initialized(&initialized);
        CHECK_EQ(initialized, has_world);
    }
}
