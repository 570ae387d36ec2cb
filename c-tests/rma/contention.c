/* All ranks work on rank 0's memory at once: no update is lost, and locks exclude. */
// ranks: 4
// variant: CHECK_DENY_SINGLE_COPY=1 STRIDE_SPIN_MICROSECONDS=0
#include "windows.h"

enum { TURNS = 60, ARRAY = 5000, COUNTER = 0, SWAPPED = 1, PAIR = 2, FIRST = 4 };
#define AT(index) (w->bases[0] + (index) * (MPI_Aint)sizeof(long))

/* Whole arrays, every other element and single elements, all added to the same memory. */
static void sums(const Window *w, Sync sync) {
    static long ones[ARRAY], tickets[TURNS];
    long *memory = (long *)w->memory;
    MPI_Datatype every_other;
    MPI_Type_vector(ARRAY / 100, 1, 2, MPI_LONG, &every_other);
    MPI_Type_commit(&every_other);
    for (int i = 0; i < ARRAY; i++) ones[i] = 1, memory[FIRST + i] = 0;
    memory[COUNTER] = 0;
    epoch_open(w, sync, 0);
    for (int turn = 0; turn < TURNS; turn++) {
        MPI_Accumulate(ones, ARRAY, MPI_LONG, 0, AT(FIRST), ARRAY, MPI_LONG, MPI_SUM, w->win);
        MPI_Accumulate(ones, ARRAY / 100, MPI_LONG, 0, AT(FIRST), 1, every_other, MPI_SUM, w->win);
        MPI_Accumulate(ones, 1, MPI_LONG, 0, AT(FIRST + 1), 1, MPI_LONG, MPI_SUM, w->win);
        MPI_Fetch_and_op(ones, &tickets[turn], MPI_LONG, 0, AT(COUNTER), MPI_SUM, w->win);
    }
    epoch_complete(w, sync, -world_rank);
    for (int i = 0; i < ARRAY && world_rank == 0; i++)
        CHECK_EQ(memory[FIRST + i], world_size * TURNS * (1 + (i == 1 || (i % 2 == 0 && i < ARRAY / 50))));
    epoch_close(w, sync);

    int *drawn = allocate(world_size * TURNS * sizeof(int));
    for (int turn = 0; turn < TURNS; turn++) {
        CHECK(tickets[turn] > (turn ? tickets[turn - 1] : -1) && tickets[turn] < world_size * TURNS);
        drawn[tickets[turn]] = 1;
    }
    MPI_Allreduce(MPI_IN_PLACE, drawn, world_size * TURNS, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
    for (int i = 0; i < world_size * TURNS; i++) CHECK_EQ(drawn[i], 1);
    free(drawn);
    MPI_Type_free(&every_other);
}

static void swaps(const Window *w) {
    long seen = 0;
    epoch_open(w, LOCK_ALL, 0);
    for (int successes = 0; successes < TURNS;) {
        long expected = seen, next = seen + 1;
        MPI_Compare_and_swap(&next, &expected, &seen, MPI_LONG, 0, AT(SWAPPED), w->win);
        MPI_Win_flush(0, w->win);
        if (seen == expected) successes++, seen = next;
    }
    epoch_complete(w, LOCK_ALL, 0);
    if (world_rank == 0) CHECK_EQ(((long *)w->memory)[SWAPPED], world_size * TURNS);
    epoch_close(w, LOCK_ALL);
}

static long read_pair(const Window *w) {
    long pair[2];
    MPI_Get(pair, 2, MPI_LONG, 0, AT(PAIR), 2, MPI_LONG, w->win);
    MPI_Win_flush_local_all(w->win);
    CHECK_EQ(pair[1], pair[0]);
    return pair[0];
}

/* Writers raise two numbers, one after the other. Readers, who then poll for the end, see them equal. */
static void locks(const Window *w) {
    long value = 0;
    MPI_Barrier(MPI_COMM_WORLD);
    for (int turn = 0; value < world_size * TURNS; turn++) {
        if (turn < TURNS) {
            MPI_Win_lock(MPI_LOCK_EXCLUSIVE, 0, 0, w->win);
            value = read_pair(w) + 1;
            MPI_Put(&value, 1, MPI_LONG, 0, AT(PAIR), 1, MPI_LONG, w->win);
            MPI_Win_flush_all(w->win);
            MPI_Put(&value, 1, MPI_LONG, 0, AT(PAIR + 1), 1, MPI_LONG, w->win);
            MPI_Win_unlock(0, w->win);
        }
        if (turn % 2) MPI_Win_lock_all(0, w->win); else MPI_Win_lock(MPI_LOCK_SHARED, 0, 0, w->win);
        value = read_pair(w);
        if (turn % 2) MPI_Win_unlock_all(w->win); else MPI_Win_unlock(0, w->win);
    }
    CHECK_EQ(value, world_size * TURNS);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    const Kind kinds[] = {ON_MALLOC, ALLOCATED, DYNAMIC};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        Window w = window_make(kinds[i], (FIRST + ARRAY) * sizeof(long));
        sums(&w, FENCE);
        sums(&w, LOCK_ALL);
        swaps(&w);
        locks(&w);
        window_free(&w);
    }
    return MPI_Finalize();
}
