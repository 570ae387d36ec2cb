/* The shared and the individual file pointer, and atomic mode. */
// ranks: 1 3
// tags: once
#include "scratch_file.h"

#define RECORDS repetitions(200)
enum { BLOCKS = 40, SPACING = 5000 };

static void shared_pointer(void) {
    const char *name = scratch_name();
    MPI_File file = open_scratch(name, MPI_INFO_NULL);
    MPI_File_set_view(file, 0, MPI_INT, MPI_INT, "native", MPI_INFO_NULL);
    for (int i = 0; i < RECORDS; i++) {
        int record = i * world_size + world_rank;
        MPI_Request request;
        if (i % 2) MPI_File_write_shared(file, &record, 1, MPI_INT, MPI_STATUS_IGNORE);
        else MPI_File_iwrite_shared(file, &record, 1, MPI_INT, &request), MPI_Wait(&request, MPI_STATUS_IGNORE);
    }
    MPI_File_write_ordered(file, &world_rank, 1, MPI_INT, MPI_STATUS_IGNORE);

    int total = (RECORDS + 1) * world_size, *all = allocate(total * sizeof(int)), *next = allocate(world_size * sizeof(int));
    CHECK_EQ(read_plainly(name, all, total * sizeof(int)), total * sizeof(int));
    for (int i = 0; i < total - world_size; i++) CHECK_EQ(all[i] / world_size, next[all[i] % world_size]++);
    MPI_Offset offset;
    MPI_File_get_position_shared(file, &offset);
    CHECK_EQ(offset, total);
    MPI_File_seek_shared(file, -world_size, MPI_SEEK_CUR);
    MPI_File_read_ordered_begin(file, all, 1, MPI_INT);
    MPI_File_read_ordered_end(file, all, MPI_STATUS_IGNORE);
    CHECK_EQ(all[0], world_rank);

    MPI_Status status;
    MPI_File_seek(file, total - 2, MPI_SEEK_SET);
    MPI_File_read(file, all, 5, MPI_INT, &status);
    MPI_File_get_position(file, &offset);
    CHECK(count_of(&status, MPI_INT) == 2 && offset == total);

    MPI_File appended;
    CHECK_OK(MPI_File_open(MPI_COMM_WORLD, name, MPI_MODE_WRONLY | MPI_MODE_APPEND | MPI_MODE_SEQUENTIAL, MPI_INFO_NULL, &appended));
    CHECK_OK(MPI_File_set_view(appended, MPI_DISPLACEMENT_CURRENT, MPI_INT, MPI_INT, "native", MPI_INFO_NULL));
    MPI_Datatype etype, filetype;
    char representation[MPI_MAX_DATAREP_STRING];
    MPI_File_get_view(appended, &offset, &etype, &filetype, representation);
    CHECK(offset == total * (int)sizeof(int) && etype == MPI_INT);
    CHECK_STR(representation, "native");
    MPI_File_close(&appended);
    MPI_File_close(&file);
    CHECK(access(name, F_OK) != 0);
}

/* All ranks write and read the same far-apart blocks, and must never see a mixture. */
static void atomic_mode(void) {
    MPI_File file = open_scratch(scratch_name(), MPI_INFO_NULL);
    MPI_Datatype spaced;
    MPI_Type_vector(BLOCKS, 1, SPACING, MPI_INT, &spaced);
    MPI_Type_commit(&spaced);
    MPI_File_set_view(file, 0, MPI_INT, spaced, "native", MPI_INFO_NULL);
    MPI_File_set_atomicity(file, 1);
    for (int round = 0, data[BLOCKS]; round < RECORDS; round++) {
        for (int i = 0; i < BLOCKS; i++) data[i] = round * world_size + world_rank;
        MPI_File_write_at(file, 0, data, BLOCKS, MPI_INT, MPI_STATUS_IGNORE);
        MPI_File_read_at(file, 0, data, BLOCKS, MPI_INT, MPI_STATUS_IGNORE);
        for (int i = 1; i < BLOCKS; i++) CHECK_EQ(data[i], data[0]);
    }
    MPI_Type_free(&spaced);
    MPI_File_close(&file);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    shared_pointer();
    atomic_mode();
    return MPI_Finalize();
}
