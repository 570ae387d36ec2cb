/* The three forms of a collective behind one macro, and the communicators to try them on. */
#ifndef FORMS_H
#define FORMS_H

#include "check.h"

enum { BLOCKING, NONBLOCKING, PERSISTENT, FORMS };
static int form;

static inline int complete(int code, MPI_Request *request) {
    if (code != MPI_SUCCESS) return code;
    if (form == PERSISTENT) CHECK_OK(MPI_Start(request));
    code = MPI_Wait(request, MPI_STATUS_IGNORE);
    if (form == PERSISTENT) CHECK_OK(MPI_Request_free(request));
    return code;
}

/* CALL(Bcast, Ibcast, ...) makes the call in the current form and gives its error code. */
#define CALL(name, nonblocking, ...)                                                                      \
    ({                                                                                                    \
        MPI_Request request;                                                                              \
        form == BLOCKING      ? MPI_##name(__VA_ARGS__)                                                   \
        : form == NONBLOCKING ? complete(MPI_##nonblocking(__VA_ARGS__, &request), &request)              \
                              : complete(MPI_##name##_init(__VA_ARGS__, MPI_INFO_NULL, &request), &request); \
    })

/* The communicator under test. Data comes from `peers` ranks, whose world ranks start at `first_peer`. */
static MPI_Comm comm;
static int inter, rank, size, peers, first_peer;

static inline void use_world(void) {
    comm = MPI_COMM_WORLD, inter = 0, rank = world_rank, size = peers = world_size, first_peer = 0;
}

/* The lowest third of the world faces the rest. */
static inline void use_inter(void) {
    int lower = (world_size + 2) / 3, is_lower = world_rank < lower;
    MPI_Comm half;
    MPI_Comm_split(MPI_COMM_WORLD, is_lower, 0, &half);
    inter = 1, first_peer = is_lower ? lower : 0;
    MPI_Intercomm_create(half, 0, MPI_COMM_WORLD, first_peer, 0, &comm);
    MPI_Comm_free(&half);
    MPI_Comm_rank(comm, &rank), MPI_Comm_size(comm, &size), MPI_Comm_remote_size(comm, &peers);
}

static inline int finalize(void) {
    if (inter) MPI_Comm_free(&comm);
    return MPI_Finalize();
}

/* Whether the process with this world rank is one of the peers. */
static inline int is_peer(int process) { return process >= first_peer && process < first_peer + peers; }

/* The root argument that names the process with this world rank. */
static inline int root_argument(int process) {
    return is_peer(process) ? process - first_peer : process == world_rank ? MPI_ROOT : MPI_PROC_NULL;
}

#endif
