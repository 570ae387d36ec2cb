/* A program whose profile is known in advance. Its argument names a communicator. Rank 0 keeps the others waiting. */
#include <mpi.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

static int call_mpi(MPI_Comm comm, int keyval, void *value, void *extra) {
    (void)comm, (void)keyval, (void)value, (void)extra;
    int flag;
    return MPI_Iprobe(MPI_ANY_SOURCE, 9, MPI_COMM_SELF, &flag, MPI_STATUS_IGNORE);
}

int main(int argc, char **argv) {
    static char out[1 << 16], in[1 << 16];
    int rank, size, provided, keyval, flag;
    MPI_Init_thread(&argc, &argv, getenv("THREADS") ? MPI_THREAD_MULTIPLE : MPI_THREAD_SINGLE, &provided);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    int next = (rank + 1) % size, previous = (rank + size - 1) % size;

    /* The ranks are reversed here, and the profile must still give those of the world. */
    MPI_Comm named;
    MPI_Comm_split(MPI_COMM_WORLD, 0, -rank, &named);
    MPI_Comm_set_name(named, argv[1]);
    for (int round = 0; round < 3; round++) {
        MPI_Sendrecv(out, 1000 + rank, MPI_CHAR, size - 1 - next, 0, in, sizeof in, MPI_CHAR, size - 1 - previous, 0,
                     named, MPI_STATUS_IGNORE);
        MPI_Allreduce(out, in, 2, MPI_INT, MPI_SUM, named);
    }
    MPI_Send(out, 5, MPI_CHAR, MPI_PROC_NULL, 0, named);
    MPI_Alltoall(out, 16, MPI_CHAR, in, 16, MPI_CHAR, MPI_COMM_WORLD);
    MPI_Gather(out, 100, MPI_CHAR, in, 100, MPI_CHAR, 0, MPI_COMM_WORLD);
    MPI_Probe(MPI_PROC_NULL, 0, named, MPI_STATUS_IGNORE);

    MPI_Request request;
    MPI_Irecv(in, 1, MPI_CHAR, 0, 0, MPI_COMM_SELF, &request);
    for (int round = 0; round < 100; round++) MPI_Test(&request, &flag, MPI_STATUS_IGNORE);
    MPI_Cancel(&request);
    MPI_Wait(&request, MPI_STATUS_IGNORE);

    MPI_Win window;
    char *exposed;
    MPI_Win_allocate(128, 1, MPI_INFO_NULL, MPI_COMM_WORLD, &exposed, &window);
    MPI_Win_fence(0, window);
    MPI_Put(out, 64, MPI_CHAR, next, 0, 64, MPI_CHAR, window);
    MPI_Get(in, 7, MPI_CHAR, next, 64, 7, MPI_CHAR, window);
    MPI_Win_fence(0, window);
    MPI_Win_free(&window);

    if (rank == 0) usleep(400000);
    MPI_Barrier(MPI_COMM_WORLD);
    MPI_Comm_create_keyval(MPI_COMM_NULL_COPY_FN, call_mpi, &keyval, NULL);
    MPI_Comm_set_attr(named, keyval, NULL);
    MPI_Comm_free(&named);
    if (getenv("ABORT") && rank == 0) sleep(atoi(getenv("ABORT"))), MPI_Abort(MPI_COMM_WORLD, 3);
    if (getenv("CRASH") && rank == 0) raise(SIGSEGV);
    if (getenv("KILL") && rank == 0) sleep(atoi(getenv("KILL"))), raise(SIGKILL);
    if (getenv("FAIL") && rank == 0) MPI_Send(in, 1, MPI_CHAR, 1000, 1, MPI_COMM_WORLD);
    if (getenv("ABORT") || getenv("CRASH") || getenv("KILL") || getenv("FAIL"))
        MPI_Recv(in, 1, MPI_CHAR, 0, 1, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    return MPI_Finalize();
}
