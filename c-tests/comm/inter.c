/* An inter-communicator between the first two ranks and the rest, and every constructor on it. */
// ranks: 3 6
// tags: once
#include "communicators.h"

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int is_low = world_rank < 2, others = is_low ? world_size - 2 : 2, first_other = is_low ? 2 : 0;
    MPI_Comm side, inter, made;
    MPI_Comm_split(MPI_COMM_WORLD, is_low, 0, &side);
    /* Only the leaders' peer communicator counts, and the tag does not disturb their own messages. */
    int leader = is_low, leads = rank_in(side) == leader;
    MPI_Request unmatched;
    MPI_Irecv(NULL, 0, MPI_INT, MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD, &unmatched);
    MPI_Intercomm_create(side, leader, leads ? MPI_COMM_WORLD : MPI_COMM_NULL, is_low ? 2 : 1, 5, &inter);
    MPI_Status status;
    int result;
    MPI_Cancel(&unmatched);
    MPI_Wait(&unmatched, &status);
    MPI_Test_cancelled(&status, &result);
    CHECK(result);
    check_peers(inter, world_rank, others, first_other, 1);

    MPI_Comm_dup(inter, &made);
    MPI_Comm_compare(inter, made, &result);
    CHECK_EQ(result, MPI_CONGRUENT);
    MPI_Comm_compare(inter, side, &result);
    CHECK_EQ(result, MPI_UNEQUAL);
    check_and_free(made, others, first_other, 1);

    MPI_Comm_split(inter, 0, -world_rank, &made);
    check_and_free(made, others, first_other + others - 1, -1);
    MPI_Comm_split(inter, rank_in(inter), 0, &made);
    if (rank_in(inter) < others) check_and_free(made, 1, first_other + rank_in(inter), 1);
    else CHECK(made == MPI_COMM_NULL);

    MPI_Group last = range_of(inter, size_of(inter) - 1, size_of(inter) - 1, 1);
    MPI_Comm_create(inter, last, &made);
    if (rank_in(inter) == size_of(inter) - 1) check_and_free(made, 1, first_other + others - 1, 1);
    else CHECK(made == MPI_COMM_NULL);
    MPI_Comm_create(inter, is_low ? last : MPI_GROUP_EMPTY, &made);
    CHECK(made == MPI_COMM_NULL);
    MPI_Group_free(&last);

    MPI_Intercomm_merge(inter, !is_low, &made);
    check_and_free(made, world_size, 0, 1);
    MPI_Intercomm_merge(inter, is_low, &made);
    CHECK_EQ(rank_in(made), (world_rank + world_size - 2) % world_size);
    MPI_Comm_free(&made);
    MPI_Intercomm_merge(inter, 1, &made);
    check_peers(made, rank_in(made), world_size, 0, 1);
    MPI_Comm_free(&made);

    /* An inter-communicator can be the peer communicator. */
    MPI_Intercomm_create(side, 0, inter, 0, 0, &made);
    check_and_free(made, others, first_other, 1);
    MPI_Comm_free(&inter);
    MPI_Comm_free(&side);
    return MPI_Finalize();
}
