/* Every wait and test, over null, inactive, pending and finished requests. */
// ranks: 2
// tags: once
#include "messages.h"

enum { NOTHING, INACTIVE, FIRST, SECOND, THIRD, SLOTS };

static MPI_Request requests[SLOTS];
static MPI_Status statuses[SLOTS];
static int values[SLOTS], indices[SLOTS], flag, index_, count;

static void post_receives(void) {
    for (int slot = FIRST; slot < SLOTS; slot++)
        MPI_Irecv(&values[slot], 1, MPI_INT, previous_rank(), slot, WORLD, &requests[slot]);
}

/* Afterwards that slot's receive has been matched on every rank, and no other has. */
static void deliver(int slot) {
    MPI_Barrier(WORLD);
    MPI_Ssend(&slot, 1, MPI_INT, next_rank(), slot, WORLD);
    for (int done = 0; !done;) MPI_Request_get_status(requests[slot], &done, statuses);
    check_status(statuses, previous_rank(), slot, sizeof(int));
    CHECK_EQ(values[slot], slot);
    values[slot] = 0;
}

static void check_taken(int slot, MPI_Status *status) {
    CHECK(requests[slot] == MPI_REQUEST_NULL);
    check_status(status, previous_rank(), slot, sizeof(int));
}

static void nothing_is_active(void) {
    for (int slot = NOTHING; slot <= INACTIVE; slot++) {
        MPI_Wait(&requests[slot], &statuses[0]);
        MPI_Test(&requests[slot], &flag, &statuses[1]);
        CHECK(flag);
        MPI_Request_get_status(requests[slot], &flag, &statuses[2]);
        CHECK(flag);
        for (int i = 0; i < 3; i++) check_empty_status(&statuses[i]);
    }
    for (int length = 0; length <= SLOTS; length += SLOTS) {
        MPI_Waitany(length, requests, &index_, statuses);
        CHECK_EQ(index_, MPI_UNDEFINED);
        MPI_Testany(length, requests, &index_, &flag, statuses);
        CHECK(flag && index_ == MPI_UNDEFINED);
        MPI_Waitsome(length, requests, &count, indices, statuses);
        CHECK_EQ(count, MPI_UNDEFINED);
        MPI_Testsome(length, requests, &count, indices, statuses);
        CHECK_EQ(count, MPI_UNDEFINED);
        MPI_Testall(length, requests, &flag, statuses);
        CHECK(flag);
    }
    CHECK(requests[INACTIVE] != MPI_REQUEST_NULL);
}

static void any_takes_one(void) {
    post_receives();
    MPI_Testany(SLOTS, requests, &index_, &flag, statuses);
    CHECK(!flag && index_ == MPI_UNDEFINED);
    deliver(THIRD);
    MPI_Waitany(SLOTS, requests, &index_, statuses);
    CHECK_EQ(index_, THIRD);
    check_taken(THIRD, statuses);
    deliver(FIRST);
    MPI_Testany(SLOTS, requests, &index_, &flag, statuses);
    CHECK(flag && index_ == FIRST);
    check_taken(FIRST, statuses);
    MPI_Test(&requests[SECOND], &flag, statuses);
    CHECK(!flag);
    deliver(SECOND);
    MPI_Test(&requests[SECOND], &flag, statuses);
    CHECK(flag);
    check_taken(SECOND, statuses);
}

static void some_takes_all_that_are_done(void) {
    post_receives();
    MPI_Testsome(SLOTS, requests, &count, indices, statuses);
    CHECK_EQ(count, 0);
    deliver(THIRD);
    deliver(FIRST);
#if MPI_VERSION * 10 + MPI_SUBVERSION >= 41
    MPI_Request_get_status_some(SLOTS, requests, &count, indices, statuses);
    CHECK(count == 2 && indices[0] + indices[1] == FIRST + THIRD);
    MPI_Request_get_status_any(SLOTS, requests, &index_, &flag, statuses);
    CHECK(flag && (index_ == FIRST || index_ == THIRD));
    MPI_Request_get_status_all(SLOTS, requests, &flag, statuses);
    CHECK(!flag);
#endif
    MPI_Waitsome(SLOTS, requests, &count, indices, statuses);
    CHECK(count == 2 && indices[0] + indices[1] == FIRST + THIRD);
    for (int i = 0; i < count; i++) check_taken(indices[i], &statuses[i]);
    deliver(SECOND);
    MPI_Testsome(SLOTS, requests, &count, indices, statuses);
    CHECK(count == 1 && indices[0] == SECOND);
    check_taken(SECOND, statuses);
}

static void all_takes_all_or_none(int waiting) {
    post_receives();
    deliver(FIRST);
    deliver(SECOND);
    MPI_Testall(SLOTS, requests, &flag, statuses);
    CHECK(!flag && requests[FIRST] != MPI_REQUEST_NULL);
    deliver(THIRD);
    memset(statuses, 0x55, sizeof statuses);
    if (waiting) MPI_Waitall(SLOTS, requests, statuses);
    else MPI_Testall(SLOTS, requests, &flag, statuses);
    CHECK(waiting || flag);
    for (int slot = 0; slot < SLOTS; slot++) CHECK_EQ(statuses[slot].MPI_ERROR, MPI_SUCCESS);
    check_empty_status(&statuses[NOTHING]);
    check_empty_status(&statuses[INACTIVE]);
    for (int slot = FIRST; slot < SLOTS; slot++) check_taken(slot, &statuses[slot]);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    for (int slot = 0; slot < SLOTS; slot++) requests[slot] = MPI_REQUEST_NULL;
    MPI_Recv_init(values, 1, MPI_INT, 0, 0, WORLD, &requests[INACTIVE]);
    nothing_is_active();
    any_takes_one();
    some_takes_all_that_are_done();
    all_takes_all_or_none(0);
    all_takes_all_or_none(1);
    MPI_Request_free(&requests[INACTIVE]);
    return MPI_Finalize();
}
