/* The sender in a communicator's first short gathers, scatters and scans leaves before the receiver has come. */
// ranks: 2
// tags: erroneous once
#include "../coll/forms.h"

static void call(int kind) {
    int own = 10 + rank, all[] = {20, 21}, got = 0;
    if (kind == 0) CHECK_OK(CALL(Gather, Igather, &own, 1, MPI_INT, all, 1, MPI_INT, 1, comm));
    if (kind == 1) CHECK_OK(CALL(Scatter, Iscatter, all, 1, MPI_INT, &got, 1, MPI_INT, 0, comm));
    if (kind == 2) CHECK_OK(CALL(Scan, Iscan, &own, &got, 1, MPI_INT, MPI_SUM, comm));
    if (rank == 1) CHECK_EQ(kind == 0 ? all[0] + all[1] : got, 21);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    use_world();
    for (form = 0; form < FORMS; form++)
        for (int kind = 0; kind < 3; kind++) {
            if (rank == 1) MPI_Recv(NULL, 0, MPI_INT, 0, 0, comm, MPI_STATUS_IGNORE);
            call(kind);
            if (rank == 0) MPI_Send(NULL, 0, MPI_INT, 1, 0, comm);
        }
    return MPI_Finalize();
}
