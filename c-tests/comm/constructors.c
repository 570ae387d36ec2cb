/* Each constructor of intra-communicators gives the right members, and a context of its own. */
// ranks: 1 2 5
// tags: once
#include "communicators.h"

static int alike, last_alike;

static void check_comparison(MPI_Comm first, MPI_Comm second, int want) {
    int result;
    MPI_Comm_compare(first, second, &result);
    CHECK_EQ(result, want);
}

static void members(void) {
    MPI_Comm comm;
    MPI_Comm_split(MPI_COMM_WORLD, world_rank % 2, 0, &comm);
    check_comparison(comm, MPI_COMM_WORLD, world_size > 1 ? MPI_UNEQUAL : MPI_CONGRUENT);
    check_and_free(comm, alike, world_rank % 2, 2);
    MPI_Comm_split(MPI_COMM_WORLD, 7, -world_rank, &comm);
    check_comparison(comm, comm, MPI_IDENT);
    check_comparison(comm, MPI_COMM_WORLD, world_size > 1 ? MPI_SIMILAR : MPI_CONGRUENT);
    check_and_free(comm, world_size, world_size - 1, -1);
    MPI_Comm_split(MPI_COMM_WORLD, world_rank ? 0 : MPI_UNDEFINED, 0, &comm);
    if (world_rank) check_and_free(comm, world_size - 1, 1, 1);
    else CHECK(comm == MPI_COMM_NULL);

    MPI_Group mine = range_of(MPI_COMM_WORLD, last_alike, 0, -2);
    MPI_Comm_create(MPI_COMM_WORLD, mine, &comm);
    check_and_free(comm, alike, last_alike, -2);
    MPI_Comm_create(MPI_COMM_WORLD, MPI_GROUP_EMPTY, &comm);
    CHECK(comm == MPI_COMM_NULL);
    /* Calls that only some ranks make must not upset those that all make. */
    for (int round = 0; round < 2 && world_rank % 2; round++) {
        MPI_Comm_create_group(MPI_COMM_WORLD, mine, 3, &comm);
        check_and_free(comm, alike, last_alike, -2);
    }
    MPI_Group_free(&mine);
    MPI_Comm_dup(MPI_COMM_WORLD, &comm);
    check_and_free(comm, world_size, 0, 1);
}

static void contexts(void) {
    MPI_Comm comms[8] = {MPI_COMM_WORLD};
    MPI_Request sends[COUNT_OF(comms)], request;
    MPI_Group everyone = range_of(MPI_COMM_WORLD, 0, world_size - 1, 1);
    MPI_Comm_dup(MPI_COMM_WORLD, &comms[1]);
    MPI_Comm_dup(comms[1], &comms[2]);
    MPI_Comm_idup(MPI_COMM_WORLD, &comms[3], &request);
    MPI_Comm_split(MPI_COMM_WORLD, 0, 0, &comms[4]);
    MPI_Comm_create(MPI_COMM_WORLD, everyone, &comms[5]);
    MPI_Comm_create_group(MPI_COMM_WORLD, everyone, 0, &comms[6]);
    MPI_Comm_create_group(MPI_COMM_WORLD, everyone, 0, &comms[7]);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    static const int labels[] = {0, 1, 2, 3, 4, 5, 6, 7};
    for (int i = 0; i < COUNT_OF(comms); i++)
        MPI_Isend(&labels[i], 1, MPI_INT, (world_rank + 1) % world_size, 0, comms[i], &sends[i]);
    for (int i = COUNT_OF(comms) - 1, got; i >= 0; i--) {
        MPI_Recv(&got, 1, MPI_INT, MPI_ANY_SOURCE, MPI_ANY_TAG, comms[i], MPI_STATUS_IGNORE);
        CHECK_EQ(got, i);
        MPI_Wait(&sends[i], MPI_STATUS_IGNORE);
        if (i) MPI_Comm_free(&comms[i]);
    }
    MPI_Group_free(&everyone);
}

static void check_hint(MPI_Comm comm, const char *key, const char *want) {
    MPI_Info info;
    MPI_Comm_get_info(comm, &info);
    check_info(info, key, want);
}

static void names_and_hints(void) {
    const char *key = "mpi_assert_no_any_tag";
    char name[MPI_MAX_OBJECT_NAME];
    int length;
    MPI_Comm comm, copy;
    MPI_Info info = info_with(key, "true");
    MPI_Info_set(info, "unknown", "true");
    MPI_Comm_dup_with_info(MPI_COMM_WORLD, info, &comm);
    MPI_Comm_set_name(comm, " mine  ");
    MPI_Comm_get_name(comm, name, &length);
    CHECK_STR(name, " mine");
    check_hint(comm, key, "true");
    check_hint(comm, "unknown", "absent");
    MPI_Comm_dup(comm, &copy);
    MPI_Comm_get_name(copy, name, &length);
    CHECK_EQ(length, 0);
    check_hint(copy, key, "false");
    MPI_Comm_set_info(copy, info);
    check_hint(copy, key, "true");
    MPI_Info_free(&info);
    MPI_Comm_free(&comm);
    MPI_Comm_free(&copy);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    alike = (world_size + 1 - world_rank % 2) / 2;
    last_alike = world_rank % 2 + 2 * (alike - 1);
    members();
    contexts();
    names_and_hints();
    return MPI_Finalize();
}
