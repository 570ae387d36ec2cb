/* A rank that ends badly ends the job at once, is named, and loses nobody's unflushed lines. */
// ranks: 3
// tags: once erroneous native
// timeout: 20
// expect: ^rank 0 was here$
// expect: ^rank 1 was here$
// expect: ^rank 2 was here$
// expect: (mpirun|stride).*rank 1\b
// case: killed
// exit: 137
// case: crashes
// exit: 139
// expect: SIGSEGV|[Ss]egmentation
// case: accessed
// exit: 137
// case: exits
// exit: 3
// case: returns
// exit: nonzero
// expect: MPI_Finalize
// case: aborts
// exit: 42
// expect: MPI_Abort
#include "check.h"

#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

/* Those who find rank 1 gone must leave it to mpirun to name the cause. */
static void die_under_access(void) {
    static int exposed;
    MPI_Win win;
    MPI_Win_create(&exposed, sizeof exposed, 1, MPI_INFO_NULL, MPI_COMM_WORLD, &win);
    MPI_Win_lock_all(0, win);
    if (world_rank == 1) sleep_ms(20), raise(SIGKILL);
    for (;;) MPI_Put(&world_rank, 1, MPI_INT, 1, 0, 1, MPI_INT, win), MPI_Win_flush(1, win);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    printf("rank %d was here\n", world_rank);
    MPI_Barrier(MPI_COMM_WORLD);
    if (!strcmp(argv[1], "accessed")) die_under_access();
    if (world_rank == 1) {
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        if (!strcmp(argv[1], "killed")) raise(SIGKILL);
        if (!strcmp(argv[1], "crashes")) *(volatile int *)NULL = 1;
        if (!strcmp(argv[1], "exits")) _exit(3);
        if (!strcmp(argv[1], "aborts")) MPI_Abort(MPI_COMM_WORLD, 42);
        return 0;
    }
    /* One survivor is inside MPI, and one will never call it again. */
    if (world_rank == 0) MPI_Recv(NULL, 0, MPI_INT, 1, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    pause();
}
