/* Windows share their mappings, and freeing one leaves the memory of the others alone. */
// ranks: 3
// tags: once one-host
#include "windows.h"

enum { WINDOWS = 300, BYTES = 20000 };
static MPI_Win wins[WINDOWS];
static unsigned char *memories[WINDOWS], data[BYTES];

static int mappings(void) {
    FILE *maps = fopen("/proc/self/maps", "r");
    int lines = 0;
    CHECK(maps);
    for (int c; (c = getc(maps)) != EOF;) lines += c == '\n';
    fclose(maps);
    return lines;
}

static void make_and_fill(int i) {
    MPI_Win_allocate(BYTES, 1, MPI_INFO_NULL, MPI_COMM_WORLD, &memories[i], &wins[i]);
    fill_pattern(data, BYTES, i * world_size + ring(1));
    MPI_Win_lock_all(0, wins[i]);
    MPI_Put(data, BYTES, MPI_BYTE, ring(1), 0, BYTES, MPI_BYTE, wins[i]);
    MPI_Win_unlock_all(wins[i]);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int before = mappings();
    for (int i = 0; i < WINDOWS; i++) make_and_fill(i);
    for (int i = 0; i < WINDOWS; i += 2) MPI_Win_free(&wins[i]);
    for (int i = 0; i < WINDOWS; i += 2) make_and_fill(i);
    CHECK_MSG(mappings() - before < WINDOWS / 10, "%d more mappings", mappings() - before);
    MPI_Barrier(MPI_COMM_WORLD);
    for (int i = 0; i < WINDOWS; i++) {
        CHECK_PATTERN(memories[i], BYTES, i * world_size + world_rank);
        MPI_Win_free(&wins[i]);
    }
    return MPI_Finalize();
}
