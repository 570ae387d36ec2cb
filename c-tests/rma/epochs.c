/* What each synchronisation call promises about other ranks. */
// ranks: 3
#include "windows.h"

#define AT(rank, index) rank, w->bases[rank] + (index) * (MPI_Aint)sizeof(int)

/* A value goes round the ring through puts and gets in turn, with nothing between them but a fence. */
static void fences(const Window *w) {
    enum { EPOCHS = 200 };
    int *memory = (int *)w->memory, value = 0;
    MPI_Win_fence(0, w->win);
    for (int epoch = 0; epoch < EPOCHS; epoch++) {
        value++;
        MPI_Put(&value, 1, MPI_INT, AT(ring(1), 0), 1, MPI_INT, w->win);
        MPI_Win_fence(MPI_MODE_NOSTORE, w->win);
        CHECK_EQ(memory[0], epoch + 1);
        MPI_Get(&value, 1, MPI_INT, AT(ring(2), 0), 1, MPI_INT, w->win);
        MPI_Win_fence(0, w->win);
        CHECK_EQ(value, epoch + 1);
    }
}

/* No access lands before its post, and the wait covers every origin. */
static void late_post(const Window *w, int assertion) {
    MPI_Group all, first = group_of(0);
    int *memory = (int *)w->memory, value = world_rank + 1, done = 0;
    MPI_Win_get_group(w->win, &all);
    if (world_rank == 0) {
        sleep_ms(5);
        memset(memory, 0, world_size * sizeof(int));
        MPI_Win_post(all, assertion, w->win);
        MPI_Win_test(w->win, &done);
        CHECK(!done);
    }
    if (assertion) MPI_Barrier(MPI_COMM_WORLD);
    MPI_Win_start(first, assertion, w->win);
    sleep_ms(2 * world_rank);
    MPI_Put(&value, 1, MPI_INT, AT(0, world_rank), 1, MPI_INT, w->win);
    MPI_Win_complete(w->win);
    while (world_rank == 0 && !done) MPI_Win_test(w->win, &done);
    for (int rank = 0; world_rank == 0 && rank < world_size; rank++) CHECK_EQ(memory[rank], rank + 1);
    MPI_Group_free(&all), MPI_Group_free(&first);
    MPI_Barrier(MPI_COMM_WORLD);
}

static void nobody(const Window *w) {
    int value = 5;
    MPI_Request request;
    MPI_Win_post(MPI_GROUP_EMPTY, 0, w->win), MPI_Win_start(MPI_GROUP_EMPTY, 0, w->win);
    MPI_Get(&value, 1, MPI_INT, MPI_PROC_NULL, 0, 1, MPI_INT, w->win);
    MPI_Win_complete(w->win), MPI_Win_wait(w->win);
    MPI_Win_lock(MPI_LOCK_EXCLUSIVE, MPI_PROC_NULL, 0, w->win);
    MPI_Rget(&value, 1, MPI_INT, MPI_PROC_NULL, 0, 1, MPI_INT, w->win, &request);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    MPI_Win_flush(MPI_PROC_NULL, w->win), MPI_Win_unlock(MPI_PROC_NULL, w->win);
    CHECK_EQ(value, 5);
}

/* A lock on one's own window keeps the others out until they have gone to sleep, and then lets all in together. */
static void waiting_for_a_lock(const Window *w) {
    int value = 0;
    if (world_rank == 0) MPI_Win_lock(MPI_LOCK_EXCLUSIVE, 0, 0, w->win);
    MPI_Barrier(MPI_COMM_WORLD);
    if (world_rank == 0) {
        sleep_ms(20);
        *(int *)w->memory = 42;
        MPI_Win_unlock(0, w->win);
    }
    MPI_Win_lock(MPI_LOCK_SHARED, 0, 0, w->win);
    MPI_Get(&value, 1, MPI_INT, AT(0, 0), 1, MPI_INT, w->win);
    MPI_Win_flush(0, w->win);
    MPI_Barrier(MPI_COMM_WORLD);
    MPI_Win_unlock(0, w->win);
    CHECK_EQ(value, 42);
    MPI_Barrier(MPI_COMM_WORLD);
}

/* Several locks at once, taken on trust. */
static void promised_locks(const Window *w) {
    int value = 100 + world_rank;
    for (int rank = 0; rank < world_size; rank++) MPI_Win_lock(MPI_LOCK_SHARED, rank, MPI_MODE_NOCHECK, w->win);
    for (int rank = 0; rank < world_size; rank++) MPI_Put(&value, 1, MPI_INT, AT(rank, world_rank), 1, MPI_INT, w->win);
    for (int rank = 0; rank < world_size; rank++) MPI_Win_unlock(rank, w->win);
    MPI_Win_lock_all(MPI_MODE_NOCHECK, w->win);
    for (int rank = 0; rank < world_size; rank++)
        MPI_Accumulate(&value, 1, MPI_INT, AT(rank, world_rank), 1, MPI_INT, MPI_SUM, w->win);
    MPI_Win_unlock_all(w->win);
    MPI_Barrier(MPI_COMM_WORLD);
    for (int rank = 0; rank < world_size; rank++) CHECK_EQ(((int *)w->memory)[rank], 2 * (100 + rank));
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    for (Kind kind = 0; kind < KINDS; kind++) {
        Window w = window_make(kind, world_size * sizeof(int));
        fences(&w);
        late_post(&w, 0), late_post(&w, MPI_MODE_NOCHECK);
        nobody(&w);
        waiting_for_a_lock(&w);
        promised_locks(&w);
        window_free(&w);
    }
    return MPI_Finalize();
}
