/* A floating-point sum has the same bits on every rank, in every form, for any count, whoever comes late. */
// ranks: 2 6
// tags: once
// case:
// case: hosts
// ranks: 7
// mpirun: -launcher fork -hosts a:5,b:2
#include "forms.h"

enum { ITEMS = 20000 };
static double input[ITEMS], first[ITEMS], again[ITEMS];

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    use_world();
    Random random = {rank + 1};
    for (int i = 0; i < ITEMS; i++) input[i] = 1.0 / random_in(&random, 1, 1000) * (1L << random_in(&random, 0, 40));
    MPI_Allreduce(input, first, ITEMS, MPI_DOUBLE, MPI_SUM, comm);
    MPI_Bcast(first, ITEMS, MPI_DOUBLE, 0, comm);
    int counts[] = {5, 200, ITEMS};
    for (int i = 0; i < COUNT_OF(counts); i++)
        for (form = 0; form < FORMS; form++) {
            if (rank == (i + form) % size) sleep_ms(1);
            memset(again, 0, sizeof again);
            CHECK_OK(CALL(Allreduce, Iallreduce, input, again, counts[i], MPI_DOUBLE, MPI_SUM, comm));
            CHECK_MSG(!memcmp(first, again, counts[i] * sizeof(double)), "count %d, form %d", counts[i], form);
        }

    /* The maximum of 0 and -0 depends on the order of the operands. */
    double zero = rank % 2 ? 0.0 : -0.0, largest, everyones[size];
    for (form = 0; form < FORMS; form++) {
        CHECK_OK(CALL(Allreduce, Iallreduce, &zero, &largest, 1, MPI_DOUBLE, MPI_MAX, comm));
        MPI_Allgather(&largest, 1, MPI_DOUBLE, everyones, 1, MPI_DOUBLE, comm);
        CHECK(!memcmp(&largest, everyones, sizeof largest));
    }
    return MPI_Finalize();
}
