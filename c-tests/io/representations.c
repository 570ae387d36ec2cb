/* external32 and a user's representation, where elements in the file are narrower than in memory. */
// ranks: 2
// tags: once
#include "scratch_file.h"

static int narrow_extent(MPI_Datatype type, MPI_Aint *extent, void *state) {
    *extent = type == MPI_BYTE ? 1 : *(int *)state;
    return MPI_SUCCESS;
}

static int to_shorts(void *user, MPI_Datatype type, int count, void *stored, MPI_Offset position, void *state) {
    (void)state;
    for (int i = 0; i < count; i++) ((short *)stored)[i] = (short)((long *)user)[position + i];
    return type == MPI_LONG ? MPI_SUCCESS : MPI_ERR_TYPE;
}

static int from_shorts(void *user, MPI_Datatype type, int count, void *stored, MPI_Offset position, void *state) {
    (void)type, (void)state;
    for (int i = 0; i < count; i++) ((long *)user)[position + i] = ((short *)stored)[i];
    return MPI_SUCCESS;
}

/* The two ranks store three longs each, alternately. */
static void check_stored(const char *representation, int size, const char *want) {
    const char *name = scratch_name();
    MPI_File file = open_scratch(name, MPI_INFO_NULL);
    MPI_Datatype alternate;
    MPI_Type_create_subarray(2, (int[]){3, 2}, (int[]){3, 1}, (int[]){0, world_rank}, MPI_ORDER_C, MPI_LONG, &alternate);
    MPI_Type_commit(&alternate);
    MPI_File_set_view(file, 0, MPI_LONG, alternate, representation, MPI_INFO_NULL);
    MPI_Aint extent;
    MPI_File_get_type_extent(file, alternate, &extent);
    CHECK_EQ(extent, 6 * size);

    long values[3] = {world_rank, 2 + world_rank, -2 + world_rank}, back[4] = {9, 9, 9, 9};
    char bytes[64];
    MPI_Status status;
    MPI_File_write_all(file, values, 3, MPI_LONG, &status);
    CHECK_EQ(count_of(&status, MPI_LONG), 3);
    CHECK_EQ(read_plainly(name, bytes, sizeof bytes), 6 * size);
    CHECK(memcmp(bytes, want, 6 * size) == 0);
    MPI_File_read_at_all(file, 0, back, 4, MPI_LONG, &status);
    CHECK(count_of(&status, MPI_LONG) == 3 && memcmp(back, values, sizeof values) == 0 && back[3] == 9);

    MPI_File_set_errhandler(file, MPI_ERRORS_RETURN);
    CHECK_CLASS(MPI_File_write(file, &(unsigned long){1UL << 40}, 1, MPI_UNSIGNED_LONG, &status), MPI_ERR_CONVERSION);
    MPI_File_close(&file);
    MPI_Type_free(&alternate);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int width = sizeof(short);
    check_stored("external32", 4, "\0\0\0\0\0\0\0\1\0\0\0\2\0\0\0\3\377\377\377\376\377\377\377\377");
    CHECK_OK(MPI_Register_datarep("shorts", from_shorts, to_shorts, narrow_extent, &width));
    CHECK_CLASS(MPI_Register_datarep("shorts", from_shorts, to_shorts, narrow_extent, &width), MPI_ERR_DUP_DATAREP);
    check_stored("shorts", width, (const char *)(short[]){0, 1, 2, 3, -2, -1});
    return MPI_Finalize();
}
