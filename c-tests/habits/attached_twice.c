/* Regions of a dynamic window may overlap. A byte stays attached until every region that has it is detached. */
// tags: erroneous once
// case: accepted
// case: returned
// case: checked
// mpirun: --check
// exit: 1
// expect: check: error: \S+ overlaps \S+, which is attached already\n  in MPI_Win_attach at \S*attached_twice.c:\d+
#include "check.h"

enum { BYTES = 32, MOST_REGIONS = 24, STEPS = 100 };

static char memory[BYTES];
static MPI_Win win;
static struct {
    int start, end;
} regions[MOST_REGIONS];
static int count;

static void attach(int start, int end) {
    MPI_Win_attach(win, memory + start, end - start);
    regions[count].start = start, regions[count++].end = end;
}

/* Of the regions at one address, the latest goes. */
static void detach(int start) {
    int i = count - 1;
    while (regions[i].start != start) i--;
    MPI_Win_detach(win, memory + start);
    memmove(regions + i, regions + i + 1, (--count - i) * sizeof *regions);
}

static int is_attached(int start, int end) {
    for (int i = 0; i < count && start < end; i++)
        if (regions[i].start <= start && start < regions[i].end) return is_attached(regions[i].end, end);
    return start >= end;
}

/* Rank 1 reads what rank 0 has attached. Between hosts, only the unlock learns of a refusal. */
static void probe(MPI_Aint base, int start, int end) {
    char got[BYTES];
    MPI_Win_set_errhandler(win, MPI_ERRORS_RETURN);
    CHECK_OK(MPI_Win_lock(MPI_LOCK_SHARED, 0, 0, win));
    int code = MPI_Get(got, end - start, MPI_CHAR, 0, base + start, end - start, MPI_CHAR, win);
    int unlocked = MPI_Win_unlock(0, win);
    CHECK_CLASS(code ? code : unlocked, is_attached(start, end) ? MPI_SUCCESS : MPI_ERR_RMA_RANGE);
    if (is_attached(start, end)) CHECK(!memcmp(got, memory + start, end - start));
    MPI_Win_set_errhandler(win, MPI_ERRORS_ARE_FATAL);
}

static void accepted(void) {
    Random random = {7};
    MPI_Aint base;
    fill_pattern(memory, BYTES, 1);
    MPI_Get_address(memory, &base);
    MPI_Bcast(&base, 1, MPI_AINT, 0, MPI_COMM_WORLD);
    attach(4, 12), attach(4, 12);
    for (int step = 0; step < STEPS || count > 0; step++) {
        int start = random_in(&random, 0, BYTES - 9), grows = random_in(&random, 0, 3) > (step > STEPS / 2);
        if (step < STEPS && count < MOST_REGIONS && (count == 0 || (step > 0 && grows)))
            attach(start, start + random_in(&random, 1, 8));
        else detach(regions[random_in(&random, 0, count - 1)].start);
        MPI_Barrier(MPI_COMM_WORLD);
        for (int at = 0; world_rank == 1 && at < BYTES - 3; at++) probe(base, at, at + 1 + step % 4);
        MPI_Barrier(MPI_COMM_WORLD);
    }
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    MPI_Win_create_dynamic(MPI_INFO_NULL, MPI_COMM_WORLD, &win);
    if (!strcmp(argv[1], "accepted")) accepted();
    if (!strcmp(argv[1], "checked")) attach(0, 8), attach(0, 8);
    if (!strcmp(argv[1], "returned")) {
        MPI_Win_set_errhandler(win, MPI_ERRORS_RETURN);
        CHECK_OK(MPI_Win_attach(win, memory, 8));
        CHECK_CLASS(MPI_Win_attach(win, memory, 8), MPI_ERR_RMA_ATTACH);
        CHECK_OK(MPI_Win_detach(win, memory));
        CHECK_CLASS(MPI_Win_detach(win, memory), MPI_ERR_BASE);
    }
    MPI_Win_free(&win);
    return MPI_Finalize();
}
