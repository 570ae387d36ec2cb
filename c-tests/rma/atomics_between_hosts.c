/* The ranks of two hosts contend for single elements of rank 0, which takes part. All finish, and no update is lost. */
// mpirun: -launcher fork -hosts a:2,b:2 --bind-to none
// ranks: 4
// tags: once
// reject: UCX +(ERROR|WARN)
// case: served
// env: UCX_NET_DEVICES=lo
// case: network
// env: UCX_NET_DEVICES=lo STRIDE_RDMA=always
// case: network over_rc
// tags: guest
// env: UCX_TLS=sm,rc
// timeout: 300
// reject: using tcp
#include "windows.h"

#include <stddef.h>

enum { TURNS = 25 };
typedef struct __attribute__((packed, aligned(8))) {
    long counter, mutex, guarded;
    double sum;
    int largest, pair[2];
    short narrow;
    long misaligned;
} Memory;
#define AT(field) offsetof(Memory, field)
static MPI_Win win;

static long fetch(long operand, MPI_Aint at, MPI_Op op) {
    long old;
    MPI_Fetch_and_op(&operand, &old, MPI_LONG, 0, at, op, win);
    MPI_Win_flush(0, win);
    return old;
}

/* Gives the sum. */
static long add_under_mutex(long number) {
    long unlocked = 0, me = world_rank + 1, holder;
    do MPI_Compare_and_swap(&me, &unlocked, &holder, MPI_LONG, 0, AT(mutex), win), MPI_Win_flush(0, win);
    while (holder != unlocked);
    long sum = fetch(0, AT(guarded), MPI_NO_OP) + number;
    fetch(sum, AT(guarded), MPI_REPLACE);
    CHECK_EQ(fetch(unlocked, AT(mutex), MPI_REPLACE), me);
    return sum;
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int by_network = !strcmp(argv[1], "network"), found;
    char granted[8];
    Memory *memory;
    MPI_Info info;
    MPI_Info_create(&info), MPI_Info_set(info, "acc_single_intrinsic", by_network ? "true" : "false");
    MPI_Win_allocate(sizeof *memory, 1, info, MPI_COMM_WORLD, &memory, &win);
    MPI_Info_free(&info), MPI_Win_get_info(win, &info);
    MPI_Info_get(info, "acc_single_intrinsic", sizeof granted - 1, granted, &found), MPI_Info_free(&info);
    CHECK(found);
    CHECK_STR(granted, by_network ? "true" : "false");
    memset(memory, 0, sizeof *memory);
    MPI_Barrier(MPI_COMM_WORLD);

    MPI_Win_lock_all(0, win);
    for (int turn = 0; turn < TURNS; turn++) {
        int ticket = turn * world_size + world_rank;
        while (fetch(0, AT(counter), MPI_NO_OP) != ticket) continue;
        CHECK_EQ(fetch(1, AT(counter), MPI_SUM), ticket);
    }
    for (int turn = 0; turn < TURNS; turn++) {
        int number = turn * world_size + world_rank, pair[2] = {1, -2};
        double half = 0.5;
        short one = 1;
        MPI_Accumulate(&half, 1, MPI_DOUBLE, 0, AT(sum), 1, MPI_DOUBLE, MPI_SUM, win);
        MPI_Accumulate(&number, 1, MPI_INT, 0, AT(largest), 1, MPI_INT, MPI_MAX, win);
        MPI_Accumulate(pair, 2, MPI_INT, 0, AT(pair), 2, MPI_INT, MPI_SUM, win);
        MPI_Accumulate(&one, 1, MPI_SHORT, 0, AT(narrow), 1, MPI_SHORT, MPI_SUM, win);
        fetch(1, AT(misaligned), MPI_SUM);
        add_under_mutex(1);
    }
    /* The others must get the mutex although its owner, who serves them, keeps taking it. */
    while (world_rank == 0 && add_under_mutex(0) < TURNS * world_size) continue;
    MPI_Win_unlock_all(win);
    MPI_Barrier(MPI_COMM_WORLD);

    int all = TURNS * world_size;
    if (world_rank == 0) {
        CHECK(memory->counter == all && memory->guarded == all && memory->mutex == 0);
        CHECK(memory->sum == all / 2.0 && memory->largest == all - 1);
        CHECK(memory->pair[0] == all && memory->pair[1] == -2 * all);
        CHECK(memory->narrow == all && memory->misaligned == all);
    }
    MPI_Win_free(&win);
    return MPI_Finalize();
}
