/* A vendor's extension answers if it can, and is otherwise an error that names it. */
// ranks: 1
// tags: once
// abis: mpich openmpi
#include "check.h"

int MPIX_Comm_revoke(MPI_Comm comm), MPIX_Query_cuda_support(void);

int main(int argc, char **argv) {
    char text[MPI_MAX_ERROR_STRING];
    int length;
    MPI_Init(&argc, &argv);
    errors_return();
    CHECK_EQ(MPIX_Query_cuda_support(), 0);
    CHECK_CLASS(MPIX_Comm_revoke(MPI_COMM_WORLD), MPI_ERR_UNSUPPORTED_OPERATION);
    MPI_Error_string(MPI_ERR_UNSUPPORTED_OPERATION, text, &length);
    CHECK(strstr(text, "MPIX_Comm_revoke"));
    return MPI_Finalize();
}
