/* An ordinary function of one row, applied by each rank to its row of a 2-D array that all ranks of
 * a host share. The length of a row is known only at run time.
 *
 *     mpicc shared_rows.c -o shared_rows && mpirun -np 3 ./shared_rows 4
 *
 * C can point to a row of run-time length, which C++ cannot: there, pass `base + rank * length`. */
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>

enum { DEFAULT_LENGTH = 4, LONGEST = 1000000 };

/* It knows nothing of MPI, so it can be written and tested on a plain array. */
static void transform(int *row, int length) {
    for (int i = 0; i < length; i++) row[i] = 10 * row[i] + 2 * i;
}

/* Makes every rank's stores so far visible to all. */
static void publish(MPI_Win win, MPI_Comm host) {
    MPI_Win_sync(win);
    MPI_Barrier(host);
    MPI_Win_sync(win);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    char *rest = "";
    long length = argc > 1 ? strtol(argv[1], &rest, 10) : DEFAULT_LENGTH;
    if (*rest || length < 1 || length > LONGEST) {
        fprintf(stderr, "usage: %s [row length, from 1 to %d]\n", argv[0], LONGEST);
        MPI_Abort(MPI_COMM_WORLD, 2);
    }

    MPI_Comm host;
    int rank, rows;
    MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &host);
    MPI_Comm_rank(host, &rank);
    MPI_Comm_size(host, &rows);

    /* Each rank brings one row, and the rows follow each other from rank 0's. */
    MPI_Win win;
    MPI_Aint bytes;
    int disp_unit, *own_row;
    int (*array)[length];
    MPI_Win_allocate_shared(sizeof *array, sizeof(int), MPI_INFO_NULL, host, &own_row, &win);
    MPI_Win_shared_query(win, 0, &bytes, &disp_unit, &array);
    MPI_Win_lock_all(MPI_MODE_NOCHECK, win);

    if (rank == 0)
        for (int row = 0; row < rows; row++)
            for (int i = 0; i < length; i++) array[row][i] = 10 * row + i;
    publish(win, host);

    transform(array[rank], (int)length);
    publish(win, host);

    if (rank == 0)
        for (int row = 0; row < rows; row++) {
            printf("row %d:", row);
            for (int i = 0; i < length; i++) printf(" %d", array[row][i]);
            printf("\n");
        }

    MPI_Win_unlock_all(win);
    MPI_Win_free(&win);
    MPI_Comm_free(&host);
    return MPI_Finalize();
}
