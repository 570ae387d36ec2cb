/* Threads use one file at once, by offset and by the shared pointer, and each its own file collectively. */
// ranks: 1 3
// tags: once
#include "scratch_file.h"

#include <pthread.h>

#define ROUNDS repetitions(40)
enum { THREADS = 3, BLOCKS = 50 };
static MPI_File by_offset, by_pointer, own[THREADS];

static void *work(void *argument) {
    int thread = (long)argument, writer = world_rank * THREADS + thread, writers = world_size * THREADS;
    for (int round = 0; round < ROUNDS; round++) {
        int record = round * writers + writer, out[BLOCKS], in[BLOCKS];
        MPI_File_write_at(by_offset, record * sizeof record, &record, 1, MPI_INT, MPI_STATUS_IGNORE);
        MPI_File_write_shared(by_pointer, &record, 1, MPI_INT, MPI_STATUS_IGNORE);
        fill_pattern(out, sizeof out, record);
        MPI_File_write_at_all(own[thread], 0, out, BLOCKS, MPI_INT, MPI_STATUS_IGNORE);
        MPI_File_read_at_all(own[thread], 0, in, BLOCKS, MPI_INT, MPI_STATUS_IGNORE);
        CHECK_PATTERN(in, sizeof in, record);
    }
    return NULL;
}

static int *read_records(MPI_File file, int count) {
    int *records = allocate((count + 1) * sizeof *records);
    MPI_Status status;
    MPI_File_sync(file), MPI_Barrier(MPI_COMM_WORLD), MPI_File_sync(file);
    MPI_File_read_at(file, 0, records, count + 1, MPI_INT, &status);
    CHECK_EQ(count_of(&status, MPI_INT), count);
    return records;
}

int main(int argc, char **argv) {
    pthread_t threads[THREADS];
    MPI_Datatype interleaved;
    MPI_Init_thread(&argc, &argv, MPI_THREAD_MULTIPLE, &(int){0});
    by_offset = open_scratch(scratch_name(), MPI_INFO_NULL), by_pointer = open_scratch(scratch_name(), MPI_INFO_NULL);
    MPI_Type_create_resized(MPI_INT, 0, world_size * sizeof(int), &interleaved), MPI_Type_commit(&interleaved);
    for (int i = 0; i < THREADS; i++) {
        own[i] = open_scratch(scratch_name(), MPI_INFO_NULL);
        MPI_File_set_view(own[i], world_rank * sizeof(int), MPI_INT, interleaved, "native", MPI_INFO_NULL);
    }
    for (long i = 0; i < THREADS; i++) CHECK(!pthread_create(&threads[i], NULL, work, (void *)i));
    for (int i = 0; i < THREADS; i++) CHECK(!pthread_join(threads[i], NULL));

    int count = ROUNDS * THREADS * world_size, *seen = allocate(count * sizeof *seen);
    int *placed = read_records(by_offset, count), *appended = read_records(by_pointer, count);
    for (int i = 0; i < count; i++) CHECK(placed[i] == i && appended[i] >= 0 && appended[i] < count && !seen[appended[i]]++);
    for (int i = 0; i < THREADS; i++) MPI_File_close(&own[i]);
    MPI_File_close(&by_offset), MPI_File_close(&by_pointer), MPI_Type_free(&interleaved);
    return MPI_Finalize();
}
