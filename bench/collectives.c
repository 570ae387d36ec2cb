/* Collective rows. */
#include "bench.h"

static void barrier(void) { MPI_Barrier(team); }
void measure_barrier(void) { measure((Row){"barrier", barrier, NULL, 1, 1}, 0); }

static void allreduce(void) { MPI_Allreduce(outgoing, incoming, bytes / 8, MPI_DOUBLE, MPI_SUM, team); }

static void verify_sums(void) {
    for (long i = 0; i < bytes / 8; i++) {
        double sum = 0;
        for (int source = 0; source < ranks; source++) sum += content(source, i);
        CHECK(incoming[i] == sum);
    }
}

void measure_allreduce(int payload) { measure((Row){"allreduce", allreduce, verify_sums, 1, 1}, payload); }

/* The barrier keeps the root from running ahead. */
static void bcast(void) {
    MPI_Bcast(rank ? incoming : outgoing, bytes / 8, MPI_DOUBLE, 0, team);
    barrier();
}

void measure_bcast(int payload) { measure((Row){"bcast", bcast, verify_from_first, 1, 1}, payload); }

static void alltoall(void) { MPI_Alltoall(outgoing, bytes / 8, MPI_DOUBLE, incoming, bytes / 8, MPI_DOUBLE, team); }

static void verify_transposed(void) {
    long each = bytes / 8;
    for (int source = 0; source < ranks; source++)
        for (long i = 0; i < each; i++) CHECK(incoming[source * each + i] == content(source, rank * each + i));
}

void measure_alltoall(int payload) { measure((Row){"alltoall", alltoall, verify_transposed, 1, ranks}, payload); }

/* Proportional shares add up to the job's total, however many ranks map a page. */
static long share_of_shared_kib(void) {
    FILE *summary = fopen("/proc/self/smaps_rollup", "r");
    CHECK(summary);
    char line[200];
    long kib = -1;
    while (kib < 0 && fgets(line, sizeof line, summary)) sscanf(line, "Pss_Shmem: %ld", &kib);
    fclose(summary);
    CHECK(kib >= 0);
    return kib;
}

void measure_memory_after_alltoall(void) {
    for (bytes = 8; bytes <= 32 * KIB && (long)bytes * ranks <= LARGEST; bytes *= 8) alltoall();
    barrier();
    long mine = share_of_shared_kib(), total;
    MPI_Allreduce(&mine, &total, 1, MPI_LONG, MPI_SUM, team);
    if (rank == 0) printf("shared_mib_per_rank %d %.3f any\n", ranks, total / 1024.0 / ranks);
}
