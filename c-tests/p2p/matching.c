/* Seeded random messages and receives, wildcards included, against a naive model of the matching rules. */
// ranks: 1 2
// variant: STRIDE_RINGS=0 STRIDE_EAGER_LIMIT=64
#include "messages.h"

enum { ROUNDS = 60, MESSAGES = 40, TAGS = 3, COMMS = 2, LONGEST = 5000, NONE = -1 };

typedef struct {
    int comm, tag, ints;
} Sent;
typedef struct {
    int comm, tag, any_source, matched;
} Wanted;

static MPI_Comm comms[COMMS];
static int out[MESSAGES][LONGEST], in[MESSAGES][LONGEST];

/* With one sender, each receive in turn takes the earliest message that it can, however the two interleave. */
static int earliest_match(const Wanted *wanted, const Sent *sent, const int *taken) {
    for (int m = 0; m < MESSAGES; m++)
        if (!taken[m] && sent[m].comm == wanted->comm && (wanted->tag == MPI_ANY_TAG || wanted->tag == sent[m].tag))
            return m;
    return NONE;
}

static void plan(Random *random, Sent *sent, Wanted *wanted) {
    int taken[MESSAGES] = {0};
    for (int m = 0; m < MESSAGES; m++)
        sent[m] = (Sent){random_in(random, 0, COMMS - 1), random_in(random, 0, TAGS - 1),
                         random_in(random, 0, 7) ? random_in(random, 1, 40) : LONGEST};
    for (int r = 0; r < MESSAGES; r++) {
        do {
            wanted[r] = (Wanted){random_in(random, 0, COMMS - 1), random_in(random, 0, TAGS), random_in(random, 0, 1), NONE};
            if (wanted[r].tag == TAGS) wanted[r].tag = MPI_ANY_TAG;
            wanted[r].matched = earliest_match(&wanted[r], sent, taken);
        } while (wanted[r].matched == NONE);
        taken[wanted[r].matched] = 1;
    }
}

static void play(int round) {
    Random random = {round};
    Sent sent[MESSAGES];
    Wanted wanted[MESSAGES];
    MPI_Request requests[2 * MESSAGES];
    MPI_Status statuses[2 * MESSAGES];
    plan(&random, sent, wanted);
    long eagerness = random_in(&random, 1, 9);
    for (int m = 0, r = 0; m + r < 2 * MESSAGES;) {
        if (r == MESSAGES || (m < MESSAGES && random_in(&random, 0, 9) < eagerness)) {
            out[m][0] = out[m][sent[m].ints - 1] = round * MESSAGES + m;
            MPI_Isend(out[m], sent[m].ints, MPI_INT, next_rank(), sent[m].tag, comms[sent[m].comm], &requests[MESSAGES + m]);
            m++;
        } else {
            int source = wanted[r].any_source ? MPI_ANY_SOURCE : previous_rank();
            MPI_Irecv(in[r], LONGEST, MPI_INT, source, wanted[r].tag, comms[wanted[r].comm], &requests[r]);
            r++;
        }
        if (!random_in(&random, 0, 19)) MPI_Barrier(WORLD);
    }
    MPI_Waitall(2 * MESSAGES, requests, statuses);
    for (int r = 0; r < MESSAGES; r++) {
        const Sent *message = &sent[wanted[r].matched];
        CHECK_EQ(in[r][0], round * MESSAGES + wanted[r].matched);
        CHECK_EQ(in[r][message->ints - 1], in[r][0]);
        check_status(&statuses[r], previous_rank(), message->tag, message->ints * sizeof(int));
    }
}

static void largest_tag_arrives(void) {
    int *limit, found;
    MPI_Status status;
    MPI_Comm_get_attr(WORLD, MPI_TAG_UB, &limit, &found);
    CHECK(found && *limit >= 32767);
    MPI_Sendrecv(NULL, 0, MPI_INT, next_rank(), *limit, NULL, 0, MPI_INT, previous_rank(), MPI_ANY_TAG, WORLD, &status);
    check_status(&status, previous_rank(), *limit, 0);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    for (int c = 0; c < COMMS; c++) MPI_Comm_dup(WORLD, &comms[c]);
    for (int round = 0; round < ROUNDS; round++) play(round);
    for (int c = 0; c < COMMS; c++) MPI_Comm_free(&comms[c]);
    largest_tag_arrives();
    return MPI_Finalize();
}
