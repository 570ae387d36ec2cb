/* One access of more bytes than an int counts or one system call moves. */
// ranks: 1
// tags: once soak
// timeout: 300
#include "scratch_file.h"

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    MPI_Count bytes = (1LL << 31) + 4096, moved;
    char *data = allocate(bytes);
    MPI_File file = open_scratch(scratch_name(), MPI_INFO_NULL);
    MPI_Status status;
    fill_pattern(data + bytes - 16384, 16384, 1);
    MPI_File_write_at_c(file, 1LL << 32, data, bytes, MPI_BYTE, &status);
    memset(data + bytes - 16384, 0, 16384);
    MPI_File_read_at_all_c(file, 1LL << 32, data, bytes, MPI_BYTE, &status);
    MPI_Get_count_c(&status, MPI_BYTE, &moved);
    CHECK_EQ(moved, bytes);
    CHECK_PATTERN(data + bytes - 16384, 16384, 1);
    MPI_File_close(&file);
    return MPI_Finalize();
}
