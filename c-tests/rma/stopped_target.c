/* On RDMA, locks, puts, gets and flushes complete while the target process is stopped, on every kind of window. */
// tags: guest once
// mpirun: -launcher fork -hosts a,b --bind-to none
// env: UCX_TLS=sm,rc STRIDE_RDMA=auto
// timeout: 200
// reject: UCX +(ERROR|WARN)|using tcp|in place of RDMA
#include "windows.h"

#include <glob.h>
#include <signal.h>
#include <unistd.h>

enum { SHORT = 8, LONG = 64 << 10, BLOCK = LONG / 4, BYTES = SHORT + 2 * LONG };
static unsigned char data[LONG];

/* Stand-in hosts share their process ids. */
static int is_stopped(pid_t pid) {
    char pattern[64], state;
    glob_t threads;
    int all = 1;
    sprintf(pattern, "/proc/%d/task/*/stat", pid);
    CHECK_EQ(glob(pattern, 0, NULL, &threads), 0);
    for (size_t i = 0; i < threads.gl_pathc; i++) {
        FILE *stat = fopen(threads.gl_pathv[i], "r");
        CHECK(stat && fscanf(stat, "%*d (%*[^)]) %c", &state) == 1);
        all &= state == 'T';
        fclose(stat);
    }
    globfree(&threads);
    return all;
}

static void work_on_rank_0(const Window *w, int seed) {
    MPI_Aint base = w->bases[0];
    MPI_Request request;
    MPI_Datatype two_blocks;
    MPI_Type_vector(2, BLOCK, 2 * BLOCK, MPI_BYTE, &two_blocks), MPI_Type_commit(&two_blocks);
    MPI_Win_lock(MPI_LOCK_EXCLUSIVE, 0, 0, w->win);
    MPI_Get(data, LONG, MPI_BYTE, 0, base + SHORT, LONG, MPI_BYTE, w->win);
    MPI_Win_flush_local(0, w->win);
    CHECK_PATTERN(data, LONG, seed);
    fill_pattern(data, LONG, seed + 1);
    MPI_Put(data, SHORT, MPI_BYTE, 0, base, SHORT, MPI_BYTE, w->win);
    MPI_Put(data, LONG, MPI_BYTE, 0, base + SHORT, LONG, MPI_BYTE, w->win);
    MPI_Put(data, 2 * BLOCK, MPI_BYTE, 0, base + SHORT + LONG, 1, two_blocks, w->win);
    MPI_Win_unlock(0, w->win);
    memset(data, 0, LONG);
    MPI_Win_lock_all(0, w->win);
    MPI_Rget(data, 2 * BLOCK, MPI_BYTE, 0, base + SHORT + LONG, 1, two_blocks, w->win, &request);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    CHECK_PATTERN(data, 2 * BLOCK, seed + 1);
    MPI_Win_unlock_all(w->win);
    MPI_Type_free(&two_blocks);
}

static void while_stopped(const Window *w, int seed) {
    int pid = getpid();
    if (world_rank == 0) fill_pattern(w->memory + SHORT, LONG, seed);
    MPI_Bcast(&pid, 1, MPI_INT, 0, MPI_COMM_WORLD);
    MPI_Barrier(MPI_COMM_WORLD);
    if (world_rank == 1) {
        CHECK_EQ(kill(pid, SIGSTOP), 0);
        while (!is_stopped(pid)) sleep_ms(1);
        work_on_rank_0(w, seed);
        CHECK(is_stopped(pid));
        CHECK_EQ(kill(pid, SIGCONT), 0);
    }
    MPI_Barrier(MPI_COMM_WORLD);
    if (world_rank == 1) return;
    CHECK_PATTERN(w->memory, SHORT, seed + 1);
    CHECK_PATTERN(w->memory + SHORT, LONG, seed + 1);
    CHECK_FILLED(w->memory + SHORT + LONG + BLOCK, BLOCK, 0);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    /* It keeps the memory of the later ones mapped, so that they get the addresses of freed pages. */
    Window first = window_make(ALLOCATED, BYTES);
    const Kind kinds[] = {ALLOCATED, ALLOCATED, ON_ALLOC_MEM, ON_MALLOC, DYNAMIC};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        Window w = window_make(kinds[i], BYTES);
        while_stopped(&w, 10 * i);
        if (w.kind == DYNAMIC) {
            MPI_Win_detach(w.win, w.memory), free(w.memory);
            MPI_Win_attach(w.win, w.memory = allocate(BYTES), BYTES);
            MPI_Get_address(w.memory, w.bases);
            MPI_Bcast(w.bases, 1, MPI_AINT, 0, MPI_COMM_WORLD);
            while_stopped(&w, 99);
        }
        window_free(&w);
    }
    window_free(&first);
    return MPI_Finalize();
}
