/* Bad arguments give their error class and change nothing. */
// ranks: 1
// tags: once erroneous
#include "check.h"
#include <limits.h>

static void constructors(void) {
    MPI_Datatype type = MPI_INT, huge;
    int one[] = {1}, four[] = {4}, block[] = {MPI_DISTRIBUTE_BLOCK};
    CHECK_CLASS(MPI_Type_free(&type), MPI_ERR_TYPE);
    CHECK_CLASS(MPI_Type_contiguous(-1, MPI_INT, &type), MPI_ERR_COUNT);
    CHECK_CLASS(MPI_Type_vector(1, -1, 1, MPI_INT, &type), MPI_ERR_COUNT);
    CHECK_CLASS(MPI_Type_indexed(1, NULL, one, MPI_INT, &type), MPI_ERR_ARG);
    CHECK_CLASS(MPI_Type_dup(MPI_DATATYPE_NULL, &type), MPI_ERR_TYPE);
    CHECK_CLASS(MPI_Type_create_subarray(1, four, four, one, MPI_ORDER_C, MPI_INT, &type), MPI_ERR_ARG);
    CHECK_CLASS(MPI_Type_create_darray(1, 0, 1, four, block, one, one, MPI_ORDER_C, MPI_INT, &type), MPI_ERR_ARG);
    CHECK_CLASS(MPI_Type_create_darray(2, 0, 1, four, block, four, one, MPI_ORDER_C, MPI_INT, &type), MPI_ERR_ARG);
    CHECK_CLASS(MPI_Type_create_f90_real(99, 1, &type), MPI_ERR_ARG);
    CHECK_CLASS(MPI_Type_create_resized(MPI_INT, LONG_MAX, 8, &type), MPI_ERR_ARG);
    CHECK_CLASS(MPI_Type_create_hvector(3, 1, LONG_MIN / 2, MPI_INT, &type), MPI_ERR_ARG);
    CHECK_OK(MPI_Type_vector(INT_MAX, INT_MAX, 0, MPI_CHAR, &huge));
    CHECK_CLASS(MPI_Type_contiguous(3, huge, &type), MPI_ERR_ARG);
    CHECK(type == MPI_INT);

    int depth = 0;
    while (depth < 100000 && MPI_Type_contiguous(1, type, &type) == MPI_SUCCESS) depth++;
    CHECK_EQ(depth, 2000);
}

static void transfers(void) {
    int data[4] = {0}, out[4] = {7, 7, 7, 7}, position = 4;
    MPI_Datatype type;
    MPI_Type_create_hvector(2, 1, LONG_MAX / 2, MPI_INT, &type);
    CHECK_CLASS(MPI_Pack(data, 1, type, out, 16, &position, MPI_COMM_WORLD), MPI_ERR_TYPE);
    MPI_Type_commit(&type);
    CHECK_CLASS(MPI_Pack(data, 4, type, out, 16, &position, MPI_COMM_WORLD), MPI_ERR_COUNT);
    CHECK_CLASS(MPI_Pack(NULL, 1, MPI_INT, out, 16, &position, MPI_COMM_WORLD), MPI_ERR_BUFFER);
    CHECK_CLASS(MPI_Pack(data, 4, MPI_INT, out, 16, &position, MPI_COMM_WORLD), MPI_ERR_TRUNCATE);
    CHECK_CLASS(MPI_Unpack(data, 16, &position, out, 4, MPI_INT, MPI_COMM_WORLD), MPI_ERR_TRUNCATE);
    CHECK_CLASS(MPI_Reduce_local(data, out, 1, MPI_DOUBLE, MPI_BAND), MPI_ERR_OP);
    CHECK_CLASS(MPI_Reduce_local(data, out, 1, MPI_INT, MPI_MINLOC), MPI_ERR_OP);
    CHECK_CLASS(MPI_Reduce_local(data, out, 1, MPI_INT, MPI_REPLACE), MPI_ERR_OP);
    CHECK_CLASS(MPI_Type_get_contents(type, 1, 1, 1, out, &(MPI_Aint){0}, &type), MPI_ERR_ARG);
    CHECK(position == 4 && out[0] == 7 && out[1] == 7);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    errors_return();
    constructors();
    transfers();
    return MPI_Finalize();
}
