/* What the tests of communicators share. */
#ifndef COMMUNICATORS_H
#define COMMUNICATORS_H

#include "check.h"

enum { MOST_RANKS = 64 };

static inline int rank_in(MPI_Comm comm) {
    int rank;
    MPI_Comm_rank(comm, &rank);
    return rank;
}

static inline int size_of(MPI_Comm comm) {
    int size;
    MPI_Comm_size(comm, &size);
    return size;
}

/* How many ranks a message can be addressed to. */
static inline int peers_of(MPI_Comm comm) {
    int inter, size;
    MPI_Comm_test_inter(comm, &inter);
    (inter ? MPI_Comm_remote_size : MPI_Comm_size)(comm, &size);
    return size;
}

/* Every rank sends its `label` straight to every peer, and peer i must have sent first + i * step. */
static inline void check_peers(MPI_Comm comm, int label, int count, int first, int step) {
    CHECK(comm != MPI_COMM_NULL);
    CHECK_EQ(peers_of(comm), count);
    MPI_Request sends[MOST_RANKS];
    for (int peer = 0; peer < count; peer++) MPI_Isend(&label, 1, MPI_INT, peer, 0, comm, &sends[peer]);
    for (int peer = 0, got; peer < count; peer++) {
        MPI_Recv(&got, 1, MPI_INT, peer, MPI_ANY_TAG, comm, MPI_STATUS_IGNORE);
        CHECK_EQ(got, first + peer * step);
    }
    for (int peer = 0; peer < count; peer++) MPI_Wait(&sends[peer], MPI_STATUS_IGNORE);
}

/* The peers must be these ranks of the world. Frees the communicator. */
static inline void check_and_free(MPI_Comm comm, int count, int first, int step) {
    check_peers(comm, world_rank, count, first, step);
    MPI_Comm_free(&comm);
    CHECK(comm == MPI_COMM_NULL);
}

static inline MPI_Group range_of(MPI_Comm comm, int first, int last, int step) {
    MPI_Group whole, part;
    MPI_Comm_group(comm, &whole);
    MPI_Group_range_incl(whole, 1, (int[][3]){{first, last, step}}, &part);
    MPI_Group_free(&whole);
    return part;
}

static inline MPI_Info info_with(const char *key, const char *value) {
    MPI_Info info;
    MPI_Info_create(&info);
    MPI_Info_set(info, key, value);
    return info;
}

/* An absent key reads as "absent". Frees the info. */
static inline void check_info(MPI_Info info, const char *key, const char *want) {
    char value[MPI_MAX_INFO_VAL] = "absent";
    int found;
    MPI_Info_get_string(info, key, &(int){sizeof value}, value, &found);
    CHECK_STR(value, want);
    MPI_Info_free(&info);
}

#endif
