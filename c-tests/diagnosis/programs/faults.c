/* Each function goes wrong in one way, on the line that names it in a comment. The argument chooses one. */
#include <mpi.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define WORLD MPI_COMM_WORLD

static int rank, data;
static volatile int *volatile nowhere;

static void segv(void) { *nowhere = 1; /* at segv */ }

static void aborts(void) { abort(); /* at aborts */ }

static void overflow(void) { if (!data) overflow(); /* at overflow */ }

static void argument(void) { MPI_Send(&data, 1, MPI_INT, 99, 0, WORLD); /* at argument */ }

static void own_argument(void) { MPI_Send(&data, 1, MPI_INT, 99 + rank, 0, WORLD); }

static void mpi_abort(void) { MPI_Abort(WORLD, 7); /* at mpi_abort */ }

static void deadlock(void) { MPI_Recv(&data, 1, MPI_INT, MPI_ANY_SOURCE, 0, WORLD, MPI_STATUS_IGNORE); /* at deadlock */ }

static void child(void) {
    if (fork() == 0) segv();
    wait(NULL);
    exit(5);
}

static void leave(int signal) { _exit(signal + 1); }

static int may_finish(void) { return access("finish", F_OK) == 0; }

static void computes(void) {
    while (!may_finish()) for (volatile int step = 0; step < 1000000; step++) {} /* at computes */
}

static void polls(void) {
    while (!may_finish()) for (int step = 0; step < 1000; step++) MPI_Iprobe(0, 0, WORLD, &data, MPI_STATUS_IGNORE); /* at polls */
}

static void naps(void) {
    while (!may_finish()) if (usleep(300000)) MPI_Abort(WORLD, 9); /* at naps */
}

/* Goes on until the file `finish` exists. */
static void busy(void) {
    if (rank == 0) fclose(fopen("started", "w"));
    if (rank < 3) (rank == 0 ? computes : rank == 1 ? polls : naps)();
    MPI_Barrier(WORLD); /* at busy */
}

/* A rank that is still in the barrier when another dies would fail there, with another stack. */
static void await_all_outside_mpi(void) {
    int size;
    MPI_Comm_size(WORLD, &size);
    FILE *arrivals = fopen("arrivals", "a");
    fputc('.', arrivals), fflush(arrivals);
    while (usleep(20000), fseek(arrivals, 0, SEEK_END), ftell(arrivals) < size) MPI_Iprobe(0, 0, WORLD, &(int){0}, MPI_STATUS_IGNORE);
}

int main(int argc, char **argv) {
    if (getenv("HANDLER")) signal(SIGSEGV, leave);
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(WORLD, &rank);
    /* So that every rank reaches its fault before the job is ended. */
    signal(SIGTERM, getenv("STUBBORN") ? SIG_IGN : SIG_DFL);
    MPI_Barrier(WORLD);
    if (getenv("STUBBORN")) await_all_outside_mpi();
#define RUN(name) if (!strcmp(argv[1], #name)) name();
    RUN(own_argument)
    RUN(segv) RUN(aborts) RUN(overflow) RUN(argument) RUN(mpi_abort) RUN(deadlock) RUN(child) RUN(busy) /* at main */
    return MPI_Finalize();
}
