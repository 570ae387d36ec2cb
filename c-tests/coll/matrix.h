/* An operation that does not commute: the product of 2x2 matrices, modulo 2^32. */
#ifndef MATRIX_H
#define MATRIX_H

#include "check.h"

typedef struct {
    unsigned a, b, c, d;
} Matrix;

static inline Matrix times(Matrix x, Matrix y) {
    return (Matrix){x.a * y.a + x.b * y.c, x.a * y.b + x.b * y.d, x.c * y.a + x.d * y.c, x.c * y.b + x.d * y.d};
}

/* Item `index` of a process. Its determinant is odd, so that no product collapses to zero. */
static inline Matrix matrix_of(int process, long index) {
    return (Matrix){2 * process + 1, 2 * index + 2, process * process + 3, 2 * (process + index) + 5};
}

static inline Matrix product(int first, int count, long index) {
    Matrix result = {1, 0, 0, 1};
    for (int process = first; process < first + count; process++) result = times(result, matrix_of(process, index));
    return result;
}

/* Matrices lie one extent apart. */
static inline void multiply(void *in, void *inout, int *count, MPI_Datatype *type) {
    MPI_Aint lb, extent;
    MPI_Type_get_extent(*type, &lb, &extent);
    for (long i = 0; i < *count; i++) {
        Matrix *right = (Matrix *)((char *)inout + i * extent);
        *right = times(*(Matrix *)((char *)in + i * extent), *right);
    }
}

/* A matrix in each `spacing` matrices' room. */
static inline MPI_Datatype matrix_type(int spacing) {
    MPI_Datatype dense, type;
    MPI_Type_contiguous(4, MPI_UNSIGNED, &dense);
    MPI_Type_create_resized(dense, 0, spacing * sizeof(Matrix), &type);
    MPI_Type_commit(&type), MPI_Type_free(&dense);
    return type;
}

#endif
