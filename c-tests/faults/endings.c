/* A rank that ends badly ends the job at once, is named, and loses nobody's unflushed lines. */
// ranks: 3
// tags: once erroneous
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

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    printf("rank %d was here\n", world_rank);
    MPI_Barrier(MPI_COMM_WORLD);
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
