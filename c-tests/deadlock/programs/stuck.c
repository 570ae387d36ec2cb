/* Programs that can never finish. The argument names one. */
#include <mpi.h>
#include <pthread.h>
#include <string.h>
#include <unistd.h>

#define WORLD MPI_COMM_WORLD
#define IGNORE MPI_STATUS_IGNORE

static int rank, size, data[1 << 16];
static char *program;

static void receive(int source, int tag, MPI_Comm comm) { MPI_Recv(data, 1, MPI_INT, source, tag, comm, IGNORE); }

static void ring(void) { receive((rank + 1) % size, 3, WORLD); }

static void sends(void) { MPI_Send(data, 1 << 16, MPI_INT, 1 - rank, 4, WORLD); }

static void wrong_tag(void) {
    if (rank == 0) receive(1, 8, WORLD);
    if (rank == 1) MPI_Send(data, 1, MPI_INT, 0, 7, WORLD);
}

static void wrong_places(void) {
    MPI_Comm reversed;
    MPI_Comm_split(WORLD, 0, -rank, &reversed);
    MPI_Comm_set_name(reversed, "two\nlines");
    if (rank == 0) MPI_Probe(0, 5, reversed, IGNORE);
    if (rank == 1) receive(0, 6, WORLD);
    if (rank == 2) {
        MPI_Send(data, 1, MPI_INT, 0, 5, WORLD);
        MPI_Send(data, 1, MPI_INT, 1, 6, WORLD);
        receive(MPI_ANY_SOURCE, MPI_ANY_TAG, WORLD);
    }
}

static void wrong_destination(void) {
    if (rank == 0) MPI_Ssend(data, 1, MPI_INT, 2, 9, WORLD);
    if (rank == 1) receive(0, 9, WORLD);
}

static void collective(void) {
    MPI_Barrier(WORLD);
    if (rank == 2) receive(0, 1, WORLD);
    MPI_Allreduce(MPI_IN_PLACE, data, 1, MPI_INT, MPI_SUM, WORLD);
}

static void requests(void) {
    MPI_Request two[2];
    if (rank == 0) {
        MPI_Recv_init(data, 1, MPI_INT, 1, 1, WORLD, &two[0]);
        MPI_Start(&two[0]);
        MPI_Issend(data + 1, 1, MPI_INT, 1, 2, WORLD, &two[1]);
        MPI_Waitany(2, two, &(int){0}, IGNORE);
    }
    MPI_Ibarrier(WORLD, two);
    MPI_Wait(two, IGNORE);
}

static MPI_Win window(void) {
    MPI_Win win;
    MPI_Win_create(data, sizeof data, 1, MPI_INFO_NULL, WORLD, &win);
    MPI_Win_set_name(win, "grid");
    return win;
}

static void locks(void) {
    MPI_Win win = window();
    MPI_Win_lock(MPI_LOCK_EXCLUSIVE, rank, 0, win);
    MPI_Barrier(WORLD);
    MPI_Win_lock(MPI_LOCK_EXCLUSIVE, 1 - rank, 0, win);
}

static void epochs(void) {
    MPI_Win win = window();
    MPI_Group all, last;
    MPI_Win_get_group(win, &all);
    MPI_Group_incl(all, 1, (int[]){2}, &last);
    if (rank == 0) MPI_Win_start(last, 0, win);
    if (rank == 1) MPI_Win_post(last, 0, win), MPI_Win_wait(win);
    MPI_Win_fence(0, win);
}

static void freed_send(void) {
    MPI_Request request;
    if (rank == 0) MPI_Issend(data, 1, MPI_INT, 1, 2, WORLD, &request), MPI_Request_free(&request);
}

static void spawned(void) {
    MPI_Comm other;
    MPI_Comm_get_parent(&other);
    if (other == MPI_COMM_NULL)
        MPI_Comm_spawn(program, (char *[]){"spawned", NULL}, 1, MPI_INFO_NULL, 0, WORLD, &other, MPI_ERRCODES_IGNORE);
    receive(0, 1, other);
}

static void *rest(void *unused) {
    pause();
    return unused;
}

static void threaded(void) {
    if (rank == 1) pthread_create(&(pthread_t){0}, NULL, rest, NULL);
    ring();
}

static void one_computes(void) {
    if (rank == 0) pause();
    MPI_Barrier(WORLD);
}

int main(int argc, char **argv) {
    MPI_Init_thread(&argc, &argv, MPI_THREAD_FUNNELED, &(int){0});
    MPI_Comm_rank(WORLD, &rank);
    MPI_Comm_size(WORLD, &size);
    program = argv[0];
    MPI_Barrier(WORLD);
    if (rank == 0 && write(STDOUT_FILENO, "started\n", 8) != 8) return 1;
#define RUN(name) if (!strcmp(argv[1], #name)) name();
    RUN(ring) RUN(sends) RUN(wrong_tag) RUN(wrong_places) RUN(wrong_destination) RUN(collective) RUN(requests)
    RUN(locks) RUN(epochs) RUN(freed_send) RUN(spawned) RUN(threaded) RUN(one_computes)
    return MPI_Finalize();
}
