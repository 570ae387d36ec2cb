/* A failed constructor gives the right class and MPI_COMM_NULL, and later ones still work. */
// ranks: 4
// tags: once erroneous
#include "communicators.h"

static int copies_alive;

static int copy(MPI_Comm comm, int key, void *fails, void *value, void *copied, int *keep) {
    (void)comm, (void)key;
    if (fails) return MPI_ERR_OTHER;
    *(void **)copied = value;
    copies_alive += *keep = 1;
    return MPI_SUCCESS;
}

static int delete(MPI_Comm comm, int key, void *value, void *fails) {
    (void)comm, (void)key, (void)value;
    copies_alive -= !fails;
    return MPI_SUCCESS;
}

static MPI_Comm made;
#define CHECK_REFUSED(call, error_class) \
    (made = MPI_COMM_WORLD, CHECK_CLASS(call, error_class), CHECK(made == MPI_COMM_NULL))

static void failing_copy(MPI_Comm comm) {
    int good, bad;
    MPI_Comm_create_keyval(copy, delete, &good, NULL);
    MPI_Comm_create_keyval(copy, delete, &bad, &bad);
    MPI_Comm_set_attr(comm, good, NULL);
    MPI_Comm_set_attr(comm, bad, NULL);
    CHECK_REFUSED(MPI_Comm_dup(comm, &made), MPI_ERR_OTHER);
    CHECK_EQ(copies_alive, 0);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    errors_return();
    int number, other = 1 - world_rank % 2;
    MPI_Comm half, inter, world = MPI_COMM_WORLD;
    MPI_Group everyone = range_of(world, 0, 3, 1);
    MPI_Comm_split(world, world_rank % 2, 0, &half);
    CHECK_CLASS(MPI_Comm_free(&world), MPI_ERR_COMM);
    CHECK_CLASS(MPI_Comm_disconnect(&world), MPI_ERR_COMM);
    CHECK_CLASS(MPI_Comm_remote_size(world, &number), MPI_ERR_COMM);
    CHECK_CLASS(MPI_Comm_split_type(world, 12345, 0, MPI_INFO_NULL, &made), MPI_ERR_ARG);
    CHECK_REFUSED(MPI_Comm_create(half, everyone, &made), MPI_ERR_GROUP);
    CHECK_REFUSED(MPI_Comm_create_group(half, everyone, 0, &made), MPI_ERR_GROUP);
    CHECK_REFUSED(MPI_Intercomm_merge(world, 0, &made), MPI_ERR_COMM);
    CHECK_REFUSED(MPI_Intercomm_create(half, 2, world, other, 0, &made), MPI_ERR_RANK);
    /* What only the leader can see reaches its whole group. */
    CHECK_REFUSED(MPI_Intercomm_create(half, 0, world, 4, 0, &made), MPI_ERR_RANK);
    CHECK_REFUSED(MPI_Intercomm_create(half, 0, MPI_COMM_NULL, other, 0, &made), MPI_ERR_COMM);
    CHECK_REFUSED(MPI_Intercomm_create(world, 0, world, 0, 0, &made), MPI_ERR_RANK);

    CHECK_OK(MPI_Intercomm_create(half, 0, world, other, 0, &inter));
    CHECK_REFUSED(MPI_Comm_create(inter, everyone, &made), MPI_ERR_GROUP);
    CHECK_REFUSED(MPI_Cart_create(inter, 0, NULL, NULL, 0, &made), MPI_ERR_COMM);
    MPI_Comm stale = inter;
    check_and_free(inter, 2, other, 2);
    CHECK_CLASS(MPI_Comm_dup(stale, &made), MPI_ERR_COMM);
    failing_copy(half);
    MPI_Comm_free(&half);
    MPI_Group_free(&everyone);
    return MPI_Finalize();
}
