/* What may be called before, during and after MPI, and how a misuse or an abort ends the job. */
// tags: once
// case: plain
// ranks: 0 2
// case: early
// tags: erroneous
// exit: nonzero
// expect: MPI_Comm_rank: .*before MPI_Init \(MPI_ERR_OTHER\)
// case: late
// tags: erroneous
// exit: nonzero
// expect: MPI_Barrier: .*after MPI_Finalize \(MPI_ERR_OTHER\)
// case: twice
// tags: erroneous
// exit: nonzero
// expect: MPI_Init: MPI is already initialised
// case: abort
// exit: 42
// expect: rank 1: MPI_Abort was called with error code 42
#include "check.h"

#include <pthread.h>

static void check_stage(int initialized, int finalized) {
    int flag, version, subversion, length;
    char text[MPI_MAX_LIBRARY_VERSION_STRING];
    MPI_Initialized(&flag);
    CHECK_EQ(flag, initialized);
    MPI_Finalized(&flag);
    CHECK_EQ(flag, finalized);
    MPI_Get_version(&version, &subversion);
    CHECK_EQ(version * 10 + subversion, 50);
    MPI_Get_library_version(text, &length);
    CHECK_EQ(length, strlen(text));
    CHECK(!strncmp(text, "Stride MPI", 10));
}

static void *ask_whether_main(void *flag) {
    MPI_Is_thread_main(flag);
    return NULL;
}

static void check_threads(void) {
    int level, flag;
    pthread_t thread;
    MPI_Query_thread(&level);
    CHECK_EQ(level, MPI_THREAD_FUNNELED);
    ask_whether_main(&flag);
    CHECK(flag);
    pthread_create(&thread, NULL, ask_whether_main, &flag);
    pthread_join(thread, NULL);
    CHECK(!flag);
}

static void check_inquiries(void) {
    char name[MPI_MAX_PROCESSOR_NAME];
    int length;
    MPI_Get_processor_name(name, &length);
    CHECK(length > 0 && length == (int)strlen(name));
    double start = MPI_Wtime();
    sleep_ms(5);
    CHECK(MPI_Wtime() - start >= 0.005);
    CHECK(MPI_Wtick() > 0 && MPI_Wtick() < 0.1);
    CHECK_EQ(MPI_Pcontrol(1, "ignored"), MPI_SUCCESS);
}

int main(int argc, char **argv) {
    const char *mode = argv[1];
    int provided;
    check_stage(0, 0);
    if (!strcmp(mode, "early")) MPI_Comm_rank(MPI_COMM_WORLD, &provided);
    MPI_Init_thread(&argc, &argv, MPI_THREAD_FUNNELED, &provided);
    CHECK_EQ(provided, MPI_THREAD_FUNNELED);
    check_stage(1, 0);
    check_threads();
    check_inquiries();
    if (!strcmp(mode, "twice")) MPI_Init(NULL, NULL);
    if (!strcmp(mode, "abort") && world_rank == 1) MPI_Abort(MPI_COMM_WORLD, 42);
    MPI_Barrier(MPI_COMM_WORLD);
    MPI_Finalize();
    check_stage(1, 1);
    if (!strcmp(mode, "late")) MPI_Barrier(MPI_COMM_WORLD);
    return 0;
}
