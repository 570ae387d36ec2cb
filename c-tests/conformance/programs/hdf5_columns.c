/* Each rank writes interleaved columns of one dataset, and reads back whole rows. */
#include <hdf5.h>
#include <stdio.h>

enum { ROWS_EACH = 100, COLUMNS_EACH = 64, MOST_RANKS = 8 };

static int values[ROWS_EACH * COLUMNS_EACH * MOST_RANKS];

int main(int argc, char **argv) {
    int rank, ranks, wrong = 0;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    if (ranks > MOST_RANKS) MPI_Abort(MPI_COMM_WORLD, 2);
    hsize_t rows = ROWS_EACH * ranks, columns = COLUMNS_EACH * ranks, mine = rows * COLUMNS_EACH;

    hid_t access = H5Pcreate(H5P_FILE_ACCESS), transfer = H5Pcreate(H5P_DATASET_XFER);
    H5Pset_fapl_mpio(access, MPI_COMM_WORLD, MPI_INFO_NULL);
    H5Pset_dxpl_mpio(transfer, H5FD_MPIO_COLLECTIVE);
    hid_t whole = H5Screate_simple(2, (hsize_t[]){rows, columns}, NULL), memory = H5Screate_simple(1, &mine, NULL);

    hid_t file = H5Fcreate("columns.h5", H5F_ACC_TRUNC, H5P_DEFAULT, access);
    hid_t data = H5Dcreate2(file, "numbers", H5T_NATIVE_INT, whole, H5P_DEFAULT, H5P_DEFAULT, H5P_DEFAULT);
    for (hsize_t i = 0; i < mine; i++) values[i] = i * ranks + rank;
    H5Sselect_hyperslab(whole, H5S_SELECT_SET, (hsize_t[]){0, rank}, (hsize_t[]){1, ranks}, (hsize_t[]){rows, COLUMNS_EACH}, NULL);
    wrong += H5Dwrite(data, H5T_NATIVE_INT, memory, whole, transfer, values) < 0;
    H5Dclose(data);
    H5Fclose(file);

    file = H5Fopen("columns.h5", H5F_ACC_RDONLY, access);
    data = H5Dopen2(file, "numbers", H5P_DEFAULT);
    H5Sselect_hyperslab(whole, H5S_SELECT_SET, (hsize_t[]){rank * ROWS_EACH, 0}, NULL, (hsize_t[]){ROWS_EACH, columns}, NULL);
    wrong += H5Dread(data, H5T_NATIVE_INT, memory, whole, transfer, values) < 0;
    for (hsize_t i = 0; i < mine; i++) wrong += values[i] != (int)(rank * mine + i);
    H5Dclose(data);
    H5Fclose(file);

    MPI_Allreduce(MPI_IN_PLACE, &wrong, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
    if (rank == 0) printf("%d ranks wrote columns and read rows: %d wrong values\n", ranks, wrong);
    return MPI_Finalize();
}
