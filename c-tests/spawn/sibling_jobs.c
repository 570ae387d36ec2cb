/* Two spawned jobs that know only their parent are brought together by MPI_Intercomm_create.
 * The argument names their hosts. */
// ranks: 1
// tags: once
// case:
// tags: one-host
// case: b,c c,a
// env: UCX_NET_DEVICES=lo
// mpirun: -launcher fork -hosts a,b,c --bind-to none
#include "../comm/communicators.h"

static MPI_Comm spawn(char *program, char *role, const char *hosts) {
    MPI_Info info = hosts ? info_with("host", hosts) : MPI_INFO_NULL;
    MPI_Comm children;
    MPI_Comm_spawn(program, (char *[]){role, NULL}, 2, info, 0, MPI_COMM_SELF, &children, MPI_ERRCODES_IGNORE);
    if (hosts) MPI_Info_free(&info);
    return children;
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    MPI_Comm first = MPI_COMM_NULL, second = MPI_COMM_NULL, side = MPI_COMM_WORLD, inter, all, node;
    MPI_Comm parent;
    MPI_Comm_get_parent(&parent);
    if (parent == MPI_COMM_NULL) {
        first = spawn(argv[0], "first", argc > 2 ? argv[1] : NULL);
        second = spawn(argv[0], "second", argc > 2 ? argv[2] : NULL);
    } else if (!strcmp(argv[1], "first")) first = parent;
    else second = parent;

    if (first != MPI_COMM_NULL) MPI_Intercomm_merge(first, first == parent, &side);
    MPI_Intercomm_create(side, 0, second, 0, 0, &inter);
    MPI_Intercomm_merge(inter, side == MPI_COMM_WORLD, &all);
    check_peers(all, rank_in(all), 5, 0, 1);

    /* All three jobs agree on which processes share a node. */
    char names[5][MPI_MAX_PROCESSOR_NAME] = {{0}}, *own = names[rank_in(all)];
    int neighbours = 0;
    snprintf(own, sizeof *names, "%s", getenv("STRIDE_JOB_HOST"));
    MPI_Allgather(MPI_IN_PLACE, 0, MPI_CHAR, names, sizeof *names, MPI_CHAR, all);
    for (int rank = 0; rank < 5; rank++) neighbours += !strcmp(names[rank], own);
    MPI_Comm_split_type(all, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &node);
    CHECK_EQ(size_of(node), neighbours);
    if (parent == MPI_COMM_NULL) CHECK_EQ(neighbours < 5, argc > 2);

    MPI_Comm *made[] = {&node, &all, &inter, &side, &first, &second};
    for (int i = 0; i < COUNT_OF(made); i++)
        if (*made[i] != MPI_COMM_NULL && *made[i] != MPI_COMM_WORLD) MPI_Comm_disconnect(made[i]);
    return MPI_Finalize();
}
