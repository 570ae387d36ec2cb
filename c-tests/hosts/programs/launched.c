/* Usage: launched start|child|abort|names. What a rank may need of a launcher other than ours. */
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void use_names(int rank) {
    char port[MPI_MAX_PORT_NAME];
    int *appnum, is_set;
    if (rank == 0) MPI_Publish_name("service", MPI_INFO_NULL, "a port");
    MPI_Barrier(MPI_COMM_WORLD);
    MPI_Lookup_name("service", MPI_INFO_NULL, port);
    MPI_Comm_get_attr(MPI_COMM_WORLD, MPI_APPNUM, &appnum, &is_set);
    if (rank == 1) printf("program %d found %s\n", *appnum, port);
    MPI_Barrier(MPI_COMM_WORLD);
    if (rank == 0) MPI_Unpublish_name("service", MPI_INFO_NULL, port);
}

int main(int argc, char **argv) {
    int rank, size;
    MPI_Init(&argc, &argv);
    getpgid(0); /* Marks the end of MPI_Init in a trace of system calls. */
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    if (argc < 2) printf("the child is one of %d\n", size);
    else if (!strcmp(argv[1], "names")) use_names(rank);
    else if (!strcmp(argv[1], "child") && rank == 1 && system(argv[0])) return 1;
    else if (!strcmp(argv[1], "abort") && rank == 1) MPI_Abort(MPI_COMM_WORLD, 7);
    MPI_Barrier(MPI_COMM_WORLD);
    return MPI_Finalize();
}
