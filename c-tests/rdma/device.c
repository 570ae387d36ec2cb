/* Two stand-in hosts that have only the RDMA device of scripts/rigs/guest between them. */
// tags: guest once
// mpirun: -launcher fork -hosts a,b --bind-to none
// env: UCX_TLS=sm,rc UCX_RNDV_THRESH=64k UCX_ZCOPY_THRESH=64k
// timeout: 300
// reject: UCX +(ERROR|WARN)|using tcp
// case: freed_memory
// case: forked
// ranks: 4
// case: ring
// env: UCX_TLS=sm,ud
#include "../rma/windows.h"

#include <sys/wait.h>
#include <unistd.h>

/* With the thresholds above, UCX sends this much from the memory itself, which it registers and remembers. */
enum { LONG = 1 << 20, LARGEST_PACKET = 4096 };
static char received[LONG];

static long packets_sent(void) {
    long count;
    FILE *counter = fopen("/sys/class/infiniband/rxe0/ports/1/hw_counters/sent_pkts", "r");
    CHECK(counter && fscanf(counter, "%ld", &count) == 1);
    fclose(counter);
    return count;
}

static void pass_round(void *memory, int round) {
    fill_pattern(memory, LONG, round * world_size + world_rank);
    MPI_Sendrecv(memory, LONG, MPI_BYTE, ring(1), 0, received, LONG, MPI_BYTE, ring(-1), 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    CHECK_PATTERN(received, LONG, round * world_size + ring(-1));
    MPI_Sendrecv(received, LONG, MPI_BYTE, ring(-1), 0, memory, LONG, MPI_BYTE, ring(1), 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    CHECK_PATTERN(memory, LONG, round * world_size + world_rank);
}

/* New memory tends to get the address of the old, but has other pages than the device knows. */
static void freed_memory(void) {
    for (int round = 0; round < 3; round++) {
        void *memory;
        MPI_Alloc_mem(LONG, MPI_INFO_NULL, &memory);
        pass_round(memory, round);
        MPI_Free_mem(memory);
    }
    for (int round = 0; round < 3; round++) {
        void *memory = allocate_mappable(LONG);
        pass_round(memory, round);
        MPI_Free_mem(memory);
    }
    for (int round = 0; round < 6; round++) {
        void *memory;
        MPI_Win win;
        if (round < 3) MPI_Win_allocate(LONG, 1, MPI_INFO_NULL, MPI_COMM_WORLD, &memory, &win);
        else MPI_Win_allocate_shared(LONG, 1, MPI_INFO_NULL, MPI_COMM_SELF, &memory, &win);
        pass_round(memory, round);
        MPI_Win_free(&win);
    }
}

/* The child has its own copy of registered memory, and the device stays with the parent's. */
static void forked(void) {
    void *memory;
    int status;
    MPI_Alloc_mem(LONG, MPI_INFO_NULL, &memory);
    pass_round(memory, 0);
    pid_t child = fork();
    if (child == 0) {
        CHECK_PATTERN(memory, LONG, world_rank);
        memset(memory, 0, LONG);
        _exit(0);
    }
    pass_round(memory, 1);
    CHECK_EQ(waitpid(child, &status, 0), child);
    CHECK_EQ(status, 0);
    CHECK_PATTERN(memory, LONG, world_size + world_rank);
    MPI_Free_mem(memory);
}

int main(int argc, char **argv) {
    static char memory[LONG];
    MPI_Init(&argc, &argv);
    long before = packets_sent();
    if (!strcmp(argv[1], "freed_memory")) freed_memory();
    else if (!strcmp(argv[1], "forked")) forked();
    else pass_round(memory, 0);
    CHECK(packets_sent() - before >= LONG / LARGEST_PACKET);
    return MPI_Finalize();
}
