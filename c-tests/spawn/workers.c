/* Threads spawn one short job after another, and the jobs that have ended cost no descriptors. */
// ranks: 1
// tags: once one-host
#include "../comm/communicators.h"

#include <dirent.h>
#include <pthread.h>

enum { THREADS = 2, JOBS_EACH = 12 };

static int open_descriptors(void) {
    DIR *directory = opendir("/proc/self/fd");
    int count = 0;
    while (readdir(directory)) count++;
    closedir(directory);
    return count;
}

static char *program;

static void *manage(void *own) {
    for (int job = 0; job < JOBS_EACH; job++) {
        MPI_Comm worker;
        MPI_Comm_spawn(program, MPI_ARGV_NULL, 1, MPI_INFO_NULL, 0, *(MPI_Comm *)own, &worker, MPI_ERRCODES_IGNORE);
        check_peers(worker, 1, 1, 2, 0);
        MPI_Comm_disconnect(&worker);
    }
    return NULL;
}

int main(int argc, char **argv) {
    int provided;
    MPI_Init_thread(&argc, &argv, MPI_THREAD_MULTIPLE, &provided);
    MPI_Comm manager, own[THREADS];
    MPI_Comm_get_parent(&manager);
    if (manager != MPI_COMM_NULL) {
        check_peers(manager, 2, 1, 1, 0);
        MPI_Comm_disconnect(&manager);
        return MPI_Finalize();
    }
    program = argv[0];
    int before = open_descriptors();
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++) MPI_Comm_dup(MPI_COMM_SELF, &own[i]);
    for (int i = 0; i < THREADS; i++) CHECK(!pthread_create(&threads[i], NULL, manage, &own[i]));
    for (int i = 0; i < THREADS; i++) pthread_join(threads[i], NULL);
    for (int i = 0; i < THREADS; i++) MPI_Comm_free(&own[i]);
    CHECK_MSG(open_descriptors() - before < JOBS_EACH, "%d more descriptors are open", open_descriptors() - before);
    return MPI_Finalize();
}
