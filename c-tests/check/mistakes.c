/* Each case makes one mistake, which --check must name with its place. */
// mpirun: --check
// cflags: -O0
// tags: erroneous once
// exit: 1
// case: message
// expect: rank 0 sends 2 x MPI_INT in MPI_Send at \S*mistakes.c:\d+
// expect: rank 1 receives 4 x MPI_FLOAT in MPI_Recv at \S*mistakes.c:\d+
// case: persistent
// expect: rank 1 receives 2 x MPI_FLOAT in MPI_Start
// case: matched
// expect: rank 0 sends 2 x MPI_INT in MPI_Bsend
// expect: rank 1 receives 2 x MPI_FLOAT in MPI_Mrecv
// case: gather
// expect: expects 1 x MPI_INT in MPI_Gather.*\n.*rank 1 gives 1 x MPI_FLOAT
// case: root
// expect: rank 1 names root 1 in MPI_Bcast
// case: operation
// expect: rank 1 uses MPI_MAX in MPI_Iallreduce
// case: order
// expect: different orders
// expect: rank 1 calls MPI_Barrier
// case: put
// expect: the origin has 1 x MPI_INT and target \d has 1 x MPI_FLOAT in MPI_Put
// case: changed
// expect: changed while in flight\n  started by MPI_Isend at \S*mistakes.c:\d+\n  found by MPI_Wait
// case: changed_collective
// expect: changed while in flight\n  started by MPI_Iallreduce
// case: request
// expect: not completed before MPI_Finalize\n  1 from MPI_Irecv at \S*mistakes.c:\d+
// case: buffering
// tags: native
// exit: 35
// expect: check: ranks 0-1: MPI_Send at \S*mistakes.c:\d+
// expect: makes every send wait for its receive
// case: leak
// exit: 0
// expect: warning: communicator handles were not freed before MPI_Finalize\n  1 from MPI_Comm_dup at
#include "check.h"

#define WORLD MPI_COMM_WORLD

static int out[4], in[4];
static MPI_Request request;

static void message(void) {
    if (world_rank == 0) MPI_Send(out, 2, MPI_INT, 1, 0, WORLD);
    else MPI_Recv(in, 4, MPI_FLOAT, 0, 0, WORLD, MPI_STATUS_IGNORE);
    MPI_Barrier(WORLD);
}

static void persistent(void) {
    if (world_rank == 0) MPI_Send_init(out, 2, MPI_INT, 1, 0, WORLD, &request);
    else MPI_Recv_init(in, 2, MPI_FLOAT, 0, 0, WORLD, &request);
    MPI_Start(&request);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
}

static void matched(void) {
    static char room[1024];
    MPI_Message found;
    MPI_Buffer_attach(room, sizeof room);
    if (world_rank == 0) MPI_Bsend(out, 2, MPI_INT, 1, 0, WORLD);
    else {
        MPI_Mprobe(0, 0, WORLD, &found, MPI_STATUS_IGNORE);
        MPI_Mrecv(in, 2, MPI_FLOAT, &found, MPI_STATUS_IGNORE);
    }
}

static void gather(void) { MPI_Gather(out, 1, world_rank ? MPI_FLOAT : MPI_INT, in, 1, MPI_INT, 0, WORLD); }

static void root(void) { MPI_Bcast(in, 1, MPI_INT, world_rank, WORLD); }

static void operation(void) {
    MPI_Iallreduce(out, in, 1, MPI_INT, world_rank ? MPI_MAX : MPI_SUM, WORLD, &request);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
}

static void order(void) {
    if (world_rank == 0) MPI_Bcast(in, 1, MPI_INT, 0, WORLD);
    else MPI_Barrier(WORLD);
}

static void put(void) {
    MPI_Win win;
    MPI_Win_create(in, sizeof in, 1, MPI_INFO_NULL, WORLD, &win);
    MPI_Win_fence(0, win);
    MPI_Put(out, 1, MPI_INT, 1 - world_rank, 0, 1, MPI_FLOAT, win);
}

static void changed(void) {
    MPI_Isend(out, 4, MPI_INT, 1 - world_rank, 0, WORLD, &request);
    out[3]++;
    MPI_Recv(in, 4, MPI_INT, 1 - world_rank, 0, WORLD, MPI_STATUS_IGNORE);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    MPI_Barrier(WORLD);
}

static void changed_collective(void) {
    MPI_Iallreduce(out, in, 4, MPI_INT, MPI_SUM, WORLD, &request);
    out[3]++;
    MPI_Wait(&request, MPI_STATUS_IGNORE);
}

static void never_completed(void) { MPI_Irecv(in, 1, MPI_INT, 0, 0, WORLD, &request); }

static void buffering(void) {
    MPI_Send(out, 1, MPI_INT, 1 - world_rank, 0, WORLD);
    MPI_Recv(in, 1, MPI_INT, 1 - world_rank, 0, WORLD, MPI_STATUS_IGNORE);
}

static void leak(void) {
    MPI_Comm copy;
    MPI_Comm_dup(WORLD, &copy);
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        void (*make)(void);
    } mistakes[] = {
        {"message", message},     {"persistent", persistent},
        {"matched", matched},     {"gather", gather},
        {"root", root},           {"operation", operation},
        {"order", order},         {"put", put},
        {"changed", changed},     {"changed_collective", changed_collective},
        {"buffering", buffering}, {"request", never_completed},
        {"leak", leak},
    };
    MPI_Init(&argc, &argv);
    for (int i = 0; i < COUNT_OF(mistakes); i++)
        if (strcmp(argv[1], mistakes[i].name) == 0) mistakes[i].make();
    MPI_Finalize();
    return 0;
}
