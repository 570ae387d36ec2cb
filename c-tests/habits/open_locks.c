/* Under a lock, a fence completes all operations and is a barrier, and MPI_Win_free unlocks. */
// ranks: 3
// tags: erroneous
// case: accepted
// case: returned
// tags: once
// case: fence
// mpirun: --check
// tags: once
// exit: 1
// expect: check: error: an epoch of MPI_Win_lock_all is still open on this window\n  in MPI_Win_fence at \S*open_locks.c:\d+
// case: free
// mpirun: --check
// tags: once
// exit: 1
// expect: check: error: an epoch of MPI_Win_lock_all is still open on this window\n  in MPI_Win_free at
#include "check.h"

enum { ALL, ALL_UNCHECKED, ONE, WAYS };

static int value, *own;

static MPI_Win window(int is_private) {
    MPI_Win win;
    if (is_private) MPI_Win_create(own = &value, sizeof value, sizeof value, MPI_INFO_NULL, MPI_COMM_WORLD, &win);
    else MPI_Win_allocate(sizeof value, sizeof value, MPI_INFO_NULL, MPI_COMM_WORLD, &own, &win);
    return win;
}

static void accepted(int is_private, int way) {
    int next = (world_rank + 1) % world_size, previous = (world_rank + world_size - 1) % world_size, sent;
    MPI_Win win = window(is_private);
    if (way == ONE) MPI_Win_lock(MPI_LOCK_EXCLUSIVE, next, 0, win);
    else MPI_Win_lock_all(way == ALL ? 0 : MPI_MODE_NOCHECK, win);
    for (int round = 0; round < world_size; round++) {
        if (world_rank == round) sleep_ms(5);
        sent = 100 * round + world_rank;
        MPI_Put(&sent, 1, MPI_INT, next, 0, 1, MPI_INT, win);
        MPI_Win_fence(0, win);
        CHECK_EQ(*own, 100 * round + previous);
        MPI_Win_fence(MPI_MODE_NOSUCCEED, win);
    }
    MPI_Win_flush(next, win); /* The lock is still there. */
    sent = -world_rank;
    MPI_Put(&sent, 1, MPI_INT, next, 0, 1, MPI_INT, win);
    MPI_Win_free(&win);
    CHECK(win == MPI_WIN_NULL);
    if (is_private) CHECK_EQ(value, -previous);
}

/* A rank that waits for a lock gets it when the holder frees the window. */
static void handed_over(void) {
    MPI_Win win = window(0);
    if (world_rank == 0) MPI_Win_lock_all(0, win);
    MPI_Barrier(MPI_COMM_WORLD);
    if (world_rank > 0) MPI_Win_lock(MPI_LOCK_EXCLUSIVE, 0, 0, win);
    MPI_Win_free(&win);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    if (!strcmp(argv[1], "accepted")) {
        for (int way = 0; way < WAYS; way++) accepted(0, way), accepted(1, way);
        handed_over();
        return MPI_Finalize();
    }
    MPI_Win win = window(0);
    MPI_Win_lock_all(0, win);
    if (!strcmp(argv[1], "fence")) MPI_Win_fence(0, win);
    if (!strcmp(argv[1], "returned")) {
        MPI_Win_set_errhandler(win, MPI_ERRORS_RETURN);
        CHECK_CLASS(MPI_Win_fence(0, win), MPI_ERR_RMA_SYNC);
        CHECK_CLASS(MPI_Win_free(&win), MPI_ERR_RMA_SYNC);
        CHECK_OK(MPI_Win_unlock_all(win));
    }
    MPI_Win_free(&win);
    return MPI_Finalize();
}
