/* Passive operations complete while the target makes no MPI call, and a thread exists only where that needs one. */
// ranks: 2
// variant: CHECK_DENY_SINGLE_COPY=1
// variant: STRIDE_SINGLE_COPY=off STRIDE_SPIN_MICROSECONDS=0 STRIDE_RINGS=0
#include "single_copy.h"
#include "windows.h"

#include <glob.h>
#include <pthread.h>
#include <signal.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { INTS = 1 << 20, DONE = INTS };
static int data[INTS];
static pthread_t main_thread;

/* The value of a field in the status of the library's thread, or -1 if there is no such thread. */
static long long thread_status(const char *format) {
    glob_t threads;
    long long value = -1;
    CHECK_EQ(glob("/proc/self/task/*/status", 0, NULL, &threads), 0);
    for (size_t i = 0; i < threads.gl_pathc; i++) {
        char line[256];
        FILE *status = fopen(threads.gl_pathv[i], "r");
        if (status && fgets(line, sizeof line, status) && strstr(line, "stride-window"))
            while (fgets(line, sizeof line, status)) sscanf(line, format, &value);
        if (status) fclose(status);
    }
    globfree(&threads);
    return value;
}
#define THREAD_SLEEPS thread_status("voluntary_ctxt_switches: %lld")

static void work_on_rank_0(const Window *w) {
    MPI_Aint base = w->bases[0];
    MPI_Request request;
    int one = 1, last;
    for (int i = 0; i < INTS; i++) data[i] = i;
    MPI_Win_lock(MPI_LOCK_EXCLUSIVE, 0, 0, w->win);
    MPI_Put(data, INTS, MPI_INT, 0, base, INTS, MPI_INT, w->win);
    MPI_Win_flush(0, w->win);
    MPI_Accumulate(data, INTS, MPI_INT, 0, base, INTS, MPI_INT, MPI_SUM, w->win);
    for (int i = 0; i < 1000; i++) MPI_Accumulate(&one, 1, MPI_INT, 0, base, 1, MPI_INT, MPI_SUM, w->win);
    MPI_Win_unlock(0, w->win);
    sleep_ms(5);
    MPI_Win_lock_all(0, w->win);
    MPI_Rget(data, INTS, MPI_INT, 0, base, INTS, MPI_INT, w->win, &request);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    for (int i = 0; i < INTS; i++) CHECK_EQ(data[i], i ? 2 * i : 1000);
    MPI_Fetch_and_op(&one, &last, MPI_INT, 0, base + DONE * sizeof(int), MPI_REPLACE, w->win);
    MPI_Win_unlock_all(w->win);
}

/* Whether the target takes an operation over, misses it, or races with the origin for it, it happens once. */
static void target_comes_and_goes(void) {
    enum { TURNS = 3000, ELEMENTS = 300 };
    Window w = window_make(ON_MALLOC, 2 * ELEMENTS * sizeof(int));
    MPI_Datatype every_other;
    MPI_Type_vector(ELEMENTS, 1, 2, MPI_INT, &every_other), MPI_Type_commit(&every_other);
    Random random = {1};
    int ones[ELEMENTS], old[ELEMENTS], *memory = (int *)w.memory, is_over = 0;
    for (int i = 0; i < ELEMENTS; i++) ones[i] = 1;
    epoch_open(&w, LOCK_ALL, 1);
    for (int turn = 0; world_rank == 1 && turn < TURNS; turn++) {
        if (turn % 10) MPI_Fetch_and_op(ones, old, MPI_INT, 0, 0, MPI_SUM, w.win);
        else MPI_Get_accumulate(ones, ELEMENTS, MPI_INT, old, ELEMENTS, MPI_INT, 0, 0, 1, every_other, MPI_SUM, w.win);
        MPI_Win_flush(0, w.win);
        CHECK(old[0] == turn && old[ELEMENTS - 1] == turn / 10);
    }
    if (world_rank == 1) MPI_Send(NULL, 0, MPI_INT, 0, 1, MPI_COMM_WORLD);
    while (world_rank == 0 && !is_over) {
        for (double until = MPI_Wtime() + random_in(&random, 0, 6) * 1e-6; MPI_Wtime() < until;) continue;
        MPI_Iprobe(1, 1, MPI_COMM_WORLD, &is_over, MPI_STATUS_IGNORE);
    }
    if (world_rank == 0) MPI_Recv(NULL, 0, MPI_INT, 1, 1, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    epoch_complete(&w, LOCK_ALL, 1), epoch_close(&w, LOCK_ALL);
    for (int i = 0; world_rank == 0 && i < 2 * ELEMENTS; i++) CHECK_EQ(memory[i], i == 0 ? TURNS : i % 2 ? 0 : TURNS / 10);
    MPI_Type_free(&every_other);
    window_free(&w);
}

static void add_on_main_thread(void *in, void *inout, int *count, MPI_Datatype *type) {
    CHECK(pthread_equal(pthread_self(), main_thread) && *count == 1 && *type == MPI_INT);
    *(int *)inout += *(int *)in;
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    main_thread = pthread_self();
    MPI_Op add;
    MPI_Op_create(add_on_main_thread, 1, &add);
    int one_host = is_one_host(), single_copy = one_host && has_single_copy();
    for (Kind kind = 0; kind < MIXED; kind++) {
        Window w = window_make(kind, (INTS + 1) * sizeof(int));
        MPI_Request reduction;
        int sum = 1;
        /* Rank 1's operand reaches rank 0 while only the library's thread is there to take it. */
        if (world_rank == 1) sleep_ms(5);
        MPI_Iallreduce(MPI_IN_PLACE, &sum, 1, MPI_INT, add, MPI_COMM_WORLD, &reduction);
        if (world_rank == 1) work_on_rank_0(&w);
        while (world_rank == 0 && !__atomic_load_n((int *)w.memory + DONE, __ATOMIC_ACQUIRE)) sleep_ms(1);
        MPI_Wait(&reduction, MPI_STATUS_IGNORE);
        CHECK_EQ(sum, 2);

        int needs_thread = !one_host || (!single_copy && (kind == ON_MALLOC || kind == DYNAMIC));
        if (world_rank == 0) CHECK_EQ(THREAD_SLEEPS >= 0, needs_thread);
        if (world_rank == 0 && needs_thread) CHECK(thread_status("SigBlk: %llx") >> (SIGINT - 1) & 1);
        if (one_host && needs_thread) {
            MPI_Barrier(MPI_COMM_WORLD);
            long long before = THREAD_SLEEPS;
            for (int i = 0; i < 200; i++)
                MPI_Sendrecv_replace(&sum, 1, MPI_INT, ring(1), 0, ring(1), 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
            CHECK_MSG(world_rank == 1 || THREAD_SLEEPS - before < 100, "ordinary messages wake the thread");
        }
        window_free(&w);
        while (THREAD_SLEEPS >= 0) sleep_ms(1);
    }
    target_comes_and_goes();
    MPI_Op_free(&add);
    return MPI_Finalize();
}
