/* Transposes a square matrix that is spread in blocks over a grid of ranks, and checks every element.
 * Each element moves along its row team to the right column, then along the column team to the right row.
 *
 *   mpicc examples/team_transpose.c -o transpose && mpirun -np 6 ./transpose [ORDER]
 */
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>

/* Consecutive rows, or columns. */
typedef struct {
    int start, length;
} Span;

static Span share(int order, int part, int parts) {
    int start = (int)((long)order * part / parts);
    return (Span){start, (int)((long)order * (part + 1) / parts) - start};
}

static int overlap(Span a, Span b) {
    int start = a.start > b.start ? a.start : b.start;
    int end = a.start + a.length < b.start + b.length ? a.start + a.length : b.start + b.length;
    return end > start ? end - start : 0;
}

static double *doubles(int count) {
    double *memory = malloc(((size_t)count + 1) * sizeof *memory);
    if (!memory) MPI_Abort(MPI_COMM_WORLD, 1);
    return memory;
}

/* An all-to-all of pieces that lie end to end. It frees `out`, and returns what came in. */
static double *exchange(double *out, const int *out_counts, const int *in_counts, MPI_Comm team) {
    int size;
    MPI_Comm_size(team, &size);
    int out_starts[size + 1], in_starts[size + 1];
    out_starts[0] = in_starts[0] = 0;
    for (int member = 0; member < size; member++) {
        out_starts[member + 1] = out_starts[member] + out_counts[member];
        in_starts[member + 1] = in_starts[member] + in_counts[member];
    }
    double *in = doubles(in_starts[size]);
    MPI_Alltoallv(out, out_counts, out_starts, MPI_DOUBLE, in, in_counts, in_starts, MPI_DOUBLE, team);
    free(out);
    return in;
}

/* Takes this rank's block of a matrix, row by row, and returns the same block of the transpose. */
static double *transpose(double *block, int order, MPI_Comm row_team, MPI_Comm column_team) {
    int row, rows, column, columns;
    MPI_Comm_rank(column_team, &row);
    MPI_Comm_size(column_team, &rows);
    MPI_Comm_rank(row_team, &column);
    MPI_Comm_size(row_team, &columns);
    Span height = share(order, row, rows), width = share(order, column, columns);
    int out[rows + columns], in[rows + columns];

    /* Each row of the matrix goes to the rank of this team that will hold it as a column. */
    int held = overlap(height, width);
    for (int other = 0; other < columns; other++) {
        out[other] = overlap(height, share(order, other, columns)) * width.length;
        in[other] = held * share(order, other, columns).length;
    }
    double *pieces = exchange(block, out, in, row_team), *next = pieces;
    double *turned = doubles(order * held);
    for (int other = 0; other < columns; other++) {
        Span span = share(order, other, columns);
        for (int i = 0; i < held; i++)
            for (int j = span.start; j < span.start + span.length; j++) turned[j * held + i] = *next++;
    }
    free(pieces);

    /* Those are now whole columns of the transpose, and each rank of the column team gets its rows of them. */
    for (int other = 0; other < rows; other++) {
        out[other] = share(order, other, rows).length * held;
        in[other] = height.length * overlap(share(order, other, rows), width);
    }
    next = pieces = exchange(turned, out, in, column_team);
    double *result = doubles(height.length * width.length);
    for (int other = 0, start = 0; other < rows; other++) {
        int end = start + overlap(share(order, other, rows), width);
        for (int i = 0; i < height.length; i++)
            for (int j = start; j < end; j++) result[i * width.length + j] = *next++;
        start = end;
    }
    free(pieces);
    return result;
}

int main(int argc, char **argv) {
    enum { LARGEST_ORDER = 46340 }; /* Its square still fits an int. */
    int rank, size, grid[2] = {0, 0};
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    int order = argc > 1 ? atoi(argv[1]) : 1000;
    if (order < 1 || order > LARGEST_ORDER) {
        if (rank == 0) fprintf(stderr, "usage: %s [ORDER], from 1 to %d\n", argv[0], LARGEST_ORDER);
        MPI_Finalize();
        return 2;
    }

    MPI_Comm row_team, column_team;
    MPI_Dims_create(size, 2, grid);
    MPIX_Comm_split_2d(MPI_COMM_WORLD, grid[0], grid[1], &row_team, &column_team);
    Span height = share(order, rank / grid[1], grid[0]), width = share(order, rank % grid[1], grid[1]);
    double *block = doubles(height.length * width.length);
    for (int i = 0; i < height.length; i++)
        for (int j = 0; j < width.length; j++)
            block[i * width.length + j] = (height.start + i) * order + width.start + j;

    block = transpose(block, order, row_team, column_team);

    int wrong = 0;
    for (int i = 0; i < height.length; i++)
        for (int j = 0; j < width.length; j++)
            wrong += block[i * width.length + j] != (width.start + j) * order + height.start + i;
    MPI_Allreduce(MPI_IN_PLACE, &wrong, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
    if (rank == 0) printf("order %d on %d x %d ranks: %d wrong elements\n", order, grid[0], grid[1], wrong);
    free(block);
    MPI_Comm_free(&row_team);
    MPI_Comm_free(&column_team);
    MPI_Finalize();
    return wrong != 0;
}
