/* With reduce consistency a sum has the bits of one fixed bracketing, on any layout and with any algorithm. */
// ranks: 7
// tags: once
// case: one_host
// env: UCX_BUILTIN_REDUCE_CONSISTENCY=y
// case: hosts
// env: I_MPI_CBWR=2
// mpirun: -launcher fork -hosts a:5,b:2
// case: numbered
// env: UCX_BUILTIN_REDUCE_CONSISTENCY=y UCX_BUILTIN_ALLREDUCE_ALGORITHM=4
// expect: UCX_BUILTIN_REDUCE_CONSISTENCY is on, so algorithm 1 runs in place of 4
// case: unset
// mpirun: -launcher fork -hosts a:5,b:2
#include "forms.h"

enum { RANKS = 7, ITEMS = 3 * 7 * 1000 };
static double operands[RANKS][ITEMS], result[ITEMS];

/* Counts the items of `result` that differ from the balanced order's sums, from `first` on. */
static int differences(int count, int first) {
    int found = 0;
    for (int i = first; i < first + count; i++) {
        double x[RANKS];
        for (int r = 0; r < RANKS; r++) x[r] = operands[r][i];
        found += result[i - first] != ((x[0] + x[1]) + (x[2] + x[3])) + ((x[4] + x[5]) + x[6]);
    }
    memset(result, 0, sizeof result);
    return found;
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    use_world();
    Random random = {1};
    for (int i = 0; i < RANKS * ITEMS; i++)
        operands[i % RANKS][i / RANKS] = 1.0 / random_in(&random, 1, 1000) * (1L << random_in(&random, 0, 40));
    int counts[] = {RANKS, 30 * RANKS, ITEMS}, wrong = 0;
    for (int i = 0; i < COUNT_OF(counts); i++)
        for (form = 0; form < FORMS; form++) {
            int count = counts[i], share = count / RANKS;
            CHECK_OK(CALL(Allreduce, Iallreduce, operands[rank], result, count, MPI_DOUBLE, MPI_SUM, comm));
            wrong += differences(count, 0);
            CHECK_OK(CALL(Reduce, Ireduce, operands[rank], result, count, MPI_DOUBLE, MPI_SUM, 5, comm));
            if (rank == 5) wrong += differences(count, 0);
            CHECK_OK(CALL(Reduce_scatter_block, Ireduce_scatter_block, operands[rank], result, share, MPI_DOUBLE, MPI_SUM, comm));
            wrong += differences(share, rank * share);
        }
    /* Without the setting each host's ranks combine first, which shows that the operands can tell. */
    CHECK_EQ(wrong > 0, !strcmp(argv[1], "unset"));
    return MPI_Finalize();
}
