/* Non-blocking accesses go on, and the shared pointer answers, while the program stays outside MPI. */
// ranks: 3
// tags: once
#include "scratch_file.h"

enum { BYTES = 1 << 20, BLOCK = 256, PATIENCE_MS = 20000 };
static char out[BYTES], in[BYTES];

/* Stays outside MPI until the file is so long. */
static void await_size(const char *name, long size) {
    for (int waited = 0;; waited++) {
        struct stat found;
        int descriptor = open(name, O_RDONLY);
        CHECK(!fstat(descriptor, &found) && !close(descriptor));
        if (found.st_size >= size) return;
        CHECK_MSG(waited < PATIENCE_MS, "the file has %ld bytes, and not %ld", (long)found.st_size, size);
        sleep_ms(1);
    }
}

/* The write cannot end while the program holds the lock that atomic mode needs. */
static void call_returns_before_the_access_ends(void) {
    const char *name = scratch_name();
    MPI_File file = open_scratch(name, MPI_INFO_NULL);
    MPI_File_set_atomicity(file, 1);
    if (world_rank == 0) {
        MPI_Request request;
        MPI_Status status;
        int holder = open(name, O_RDWR), is_done;
        CHECK(!fcntl(holder, F_OFD_SETLK, &(struct flock){.l_type = F_WRLCK}));
        MPI_File_iwrite_at(file, 0, out, BYTES, MPI_BYTE, &request);
        MPI_Test(&request, &is_done, MPI_STATUS_IGNORE);
        CHECK(!is_done && !close(holder));
        await_size(name, BYTES);
        MPI_Wait(&request, &status);
        CHECK_EQ(count_of(&status, MPI_BYTE), BYTES);
    }
    MPI_File_close(&file);
}

static void collective_needs_no_call(void) {
    const char *name = scratch_name();
    MPI_File file = open_scratch(name, MPI_INFO_NULL);
    MPI_Datatype blocks;
    MPI_Request request;
    MPI_Type_vector(BYTES / BLOCK, BLOCK, BLOCK * world_size, MPI_BYTE, &blocks), MPI_Type_commit(&blocks);
    MPI_File_set_view(file, BLOCK * world_rank, MPI_BYTE, blocks, "native", MPI_INFO_NULL);
    MPI_File_iwrite_at_all(file, 0, out, BYTES, MPI_BYTE, &request);
    await_size(name, (long)BYTES * world_size);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    MPI_File_read_at_all_begin(file, 0, in, BYTES, MPI_BYTE);
    MPI_File_read_at_all_end(file, in, MPI_STATUS_IGNORE);
    CHECK_PATTERN(in, BYTES, world_rank);
    MPI_Type_free(&blocks), MPI_File_close(&file);
}

static void later_calls_see_an_unfinished_write(void) {
    MPI_File file = open_scratch(scratch_name(), MPI_INFO_NULL);
    MPI_Request request;
    memset(in, 0, BYTES);
    MPI_File_iwrite_at(file, (long)BYTES * world_rank, out, BYTES, MPI_BYTE, &request);
    MPI_Request_free(&request);
    MPI_File_read_at(file, (long)BYTES * world_rank, in, BYTES, MPI_BYTE, MPI_STATUS_IGNORE);
    CHECK_PATTERN(in, BYTES, world_rank);
    MPI_File_close(&file);
}

static void shared_pointer_needs_no_call_of_rank_0(void) {
    const char *name = scratch_name();
    MPI_File file = open_scratch(name, MPI_INFO_NULL);
    if (world_rank == 0) await_size(name, 2 * BLOCK * (world_size - 1));
    else {
        MPI_Request request;
        sleep_ms(20);
        MPI_File_write_shared(file, out, BLOCK, MPI_BYTE, MPI_STATUS_IGNORE);
        MPI_File_iwrite_shared(file, out, BLOCK, MPI_BYTE, &request);
        MPI_Wait(&request, MPI_STATUS_IGNORE);
    }
    MPI_File_close(&file);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    fill_pattern(out, BYTES, world_rank);
    call_returns_before_the_access_ends();
    collective_needs_no_call();
    later_calls_see_an_unfinished_write();
    shared_pointer_needs_no_call_of_rank_0();
    return MPI_Finalize();
}
