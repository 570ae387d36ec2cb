/* Two ranks that bind themselves to one CPU each, and a third that is free to run on both. */
// ranks: 3
// mpirun: --bind-to none
// needs: MPI_Get_hw_resource_info
// tags: once one-host native
#include "communicators.h"

#include <sched.h>

static const char KEY[] = "mpi_hw_resource_type";

static void bind_to_nth_cpu(int nth) {
    cpu_set_t allowed, one;
    CHECK(!sched_getaffinity(0, sizeof allowed, &allowed));
    CPU_ZERO(&one);
    for (int cpu = 0; cpu < CPU_SETSIZE; cpu++)
        if (CPU_ISSET(cpu, &allowed) && nth-- == 0) CPU_SET(cpu, &one);
    CHECK(!sched_setaffinity(0, sizeof one, &one));
}

static MPI_Comm guided(int split_type, const char *resource) {
    MPI_Comm comm;
    MPI_Info info = info_with(KEY, resource);
    MPI_Comm_split_type(MPI_COMM_WORLD, split_type, 0, info, &comm);
    MPI_Info_free(&info);
    return comm;
}

static void check_alone_if_bound(MPI_Comm comm) {
    if (world_rank < 2) check_and_free(comm, 1, world_rank, 1);
    else CHECK(comm == MPI_COMM_NULL);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) || CPU_COUNT(&allowed) < 2) skip_test("it needs two CPUs");
    if (world_rank < 2) bind_to_nth_cpu(world_rank);

    MPI_Comm comm;
    MPI_Comm_split_type(MPI_COMM_WORLD, world_rank ? MPI_COMM_TYPE_SHARED : MPI_UNDEFINED, -world_rank, MPI_INFO_NULL,
                        &comm);
    if (world_rank) check_and_free(comm, 2, 2, -1);
    else CHECK(comm == MPI_COMM_NULL);
    check_and_free(guided(MPI_COMM_TYPE_HW_GUIDED, "mpi_shared_memory"), 3, 0, 1);
    check_alone_if_bound(guided(MPI_COMM_TYPE_HW_GUIDED, "hwthread"));
    check_alone_if_bound(guided(MPI_COMM_TYPE_RESOURCE_GUIDED, "hwloc://PU"));
#ifdef STRIDE_ABI_OPENMPI
    check_alone_if_bound(guided(1 /* OMPI_COMM_TYPE_HWTHREAD */, "ignored"));
#endif
    CHECK(guided(MPI_COMM_TYPE_HW_GUIDED, "teapot") == MPI_COMM_NULL);

    MPI_Info info;
    MPI_Get_hw_resource_info(&info);
    check_info(info, "hwloc://PU", world_rank < 2 ? "true" : "false");

    /* An unguided split names the level that it chose, and a guided one on that level agrees. */
    MPI_Comm bound;
    MPI_Comm_split(MPI_COMM_WORLD, world_rank < 2, 0, &bound);
    MPI_Info_create(&info);
    MPI_Comm_split_type(bound, MPI_COMM_TYPE_HW_UNGUIDED, 0, info, &comm);
    check_alone_if_bound(comm);
    MPI_Comm_split_type(bound, MPI_COMM_TYPE_HW_GUIDED, 0, info, &comm);
    check_alone_if_bound(comm);
    MPI_Info_free(&info);
    MPI_Comm_free(&bound);
    return MPI_Finalize();
}
