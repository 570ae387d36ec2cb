/* Memory from MPI_Alloc_mem is ordinary memory, unless the program asks for shared. */
#include "windows.h"

#include <sys/wait.h>
#include <unistd.h>

/* Neither sees what the other stores after the fork. */
static void child_has_its_own_copy(size_t bytes) {
    char *memory, go;
    int stored[2], status;
    MPI_Alloc_mem(bytes, MPI_INFO_NULL, &memory);
    CHECK_EQ((uintptr_t)memory % 128, 0);
    memset(memory, 1, bytes);
    CHECK(!pipe(stored));
    pid_t child = fork();
    if (child == 0) {
        CHECK_EQ(read(stored[0], &go, 1), 1);
        CHECK_FILLED(memory, bytes, 1);
        memset(memory, 3, bytes);
        _exit(0);
    }
    memset(memory, 2, bytes);
    CHECK_EQ(write(stored[1], "", 1), 1);
    CHECK_EQ(waitpid(child, &status, 0), child);
    CHECK_EQ(status, 0);
    CHECK_FILLED(memory, bytes, 2);
    close(stored[0]), close(stored[1]);
    MPI_Free_mem(memory);
}

static void alignment_is_obeyed(void) {
    MPI_Info info;
    void *memory;
    MPI_Info_create(&info), MPI_Info_set(info, "mpi_minimum_memory_alignment", "65536");
    MPI_Alloc_mem(10, info, &memory), MPI_Info_free(&info);
    CHECK_EQ((uintptr_t)memory % 65536, 0);
    MPI_Free_mem(memory);
}

/* A window over it works, though no neighbour can map it. */
static void window_over_it(void) {
    int *memory, *mapped, got, disp_unit;
    MPI_Aint bytes;
    MPI_Win win;
    MPI_Alloc_mem(sizeof(int), MPI_INFO_NULL, &memory);
    *memory = 10 + world_rank;
    MPI_Win_create(memory, sizeof(int), 1, MPI_INFO_NULL, MPI_COMM_WORLD, &win);
    MPI_Win_shared_query(win, ring(1), &bytes, &disp_unit, &mapped);
    CHECK_EQ(bytes, 0);
    MPI_Win_lock(MPI_LOCK_SHARED, ring(1), 0, win);
    MPI_Get(&got, 1, MPI_INT, ring(1), 0, 1, MPI_INT, win);
    MPI_Win_unlock(ring(1), win);
    CHECK_EQ(got, 10 + ring(1));
    MPI_Win_free(&win);
    MPI_Free_mem(memory);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    child_has_its_own_copy(100), child_has_its_own_copy(1 << 20);
    alignment_is_obeyed(), window_over_it();
    return MPI_Finalize();
}
