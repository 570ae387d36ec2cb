/* Small interleaved blocks cost no system call each, and collective accesses may be in flight together. */
// ranks: 3
// tags: once
#include "scratch_file.h"

enum { N = 100000 };
static int data[2][N];

static long system_calls(void) {
    long reads, writes;
    FILE *counters = fopen("/proc/self/io", "r");
    if (!counters) skip_test("the kernel counts no system calls");
    CHECK_EQ(fscanf(counters, "rchar: %*d wchar: %*d syscr: %ld syscw: %ld", &reads, &writes), 2);
    fclose(counters);
    return reads + writes;
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    MPI_Info info;
    MPI_Info_create(&info);
    MPI_Info_set(info, "romio_ds_write", "disable");
    const char *name = scratch_name();
    MPI_File file = open_scratch(name, info);
    MPI_Datatype column;
    MPI_Type_create_resized(MPI_INT, 0, world_size * sizeof(int), &column);
    MPI_Type_commit(&column);
    MPI_File_set_view(file, world_rank * sizeof(int), MPI_INT, column, "native", MPI_INFO_NULL);
    for (int i = 0; i < 2 * N; i++) data[i / N][i % N] = i * world_size + world_rank;

    long before = system_calls();
    MPI_Request requests[2];
    for (int i = 0; i < 2; i++) MPI_File_iwrite_all(file, data[i], N, MPI_INT, &requests[i]);
    for (int i = 0; i < 2; i++) MPI_Wait(&requests[(i + world_rank) % 2], MPI_STATUS_IGNORE);
    int *all = allocate(sizeof data * world_size);
    CHECK_EQ(read_plainly(name, all, sizeof data * world_size), sizeof data * world_size);
    for (int i = 0; i < 2 * N * world_size; i++) CHECK_EQ(all[i], i);
    memset(data, 0, sizeof data);
    MPI_File_read_at_all(file, 0, data[0], N, MPI_INT, MPI_STATUS_IGNORE);
    MPI_File_read_at(file, N, data[1], N, MPI_INT, MPI_STATUS_IGNORE);
    CHECK(system_calls() - before < N / 20);
    for (int i = 0; i < 2 * N; i++) CHECK_EQ(data[i / N][i % N], i * world_size + world_rank);
    MPI_File_close(&file);
    MPI_Type_free(&column);
    MPI_Info_free(&info);
    return MPI_Finalize();
}
