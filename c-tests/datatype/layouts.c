/* Bounds and packed order in the corner cases: explicit bounds, negative and zero strides, empty
 * types, absolute addresses, arrays and huge counts. */
// ranks: 1
// tags: once
#include "check.h"

static int numbers[256];

#define CHECK_BOUNDS(type, ...) check_bounds(__LINE__, type, (MPI_Count[]){__VA_ARGS__})
/* Size, lb, extent, true lb, true extent. */
static void check_bounds(int line, MPI_Datatype type, const MPI_Count want[5]) {
    MPI_Count got[5];
    MPI_Type_size_x(type, &got[0]);
    MPI_Type_get_extent_x(type, &got[1], &got[2]);
    MPI_Type_get_true_extent_x(type, &got[3], &got[4]);
    for (int i = 0; i < 5; i++) check_equal(__FILE__, line, "a size or bound", got[i], want[i]);
}

/* Packs one item and gives the number of ints. */
static int pack(const void *from, MPI_Datatype type, int out[256]) {
    int position = 0;
    MPI_Type_commit(&type);
    MPI_Pack(from, 1, type, out, sizeof numbers, &position, MPI_COMM_WORLD);
    MPI_Type_free(&type);
    return position / (int)sizeof(int);
}

static void explicit_bounds(void) {
    MPI_Datatype six, type;
    MPI_Type_create_resized(MPI_INT, 0, 6, &six);
    MPI_Type_contiguous(1, six, &type);
    CHECK_BOUNDS(type, 4, 0, 6, 0, 4);
    MPI_Type_free(&type);
    MPI_Type_create_struct(1, (int[]){3}, (MPI_Aint[]){2}, &six, &type);
    CHECK_BOUNDS(type, 12, 2, 18, 2, 16);
    MPI_Type_free(&type);
    MPI_Type_free(&six);
    MPI_Type_create_struct(2, (int[]){1, 1}, (MPI_Aint[]){0, 8}, (MPI_Datatype[]){MPI_DOUBLE, MPI_CHAR}, &type);
    CHECK_BOUNDS(type, 9, 0, 16, 0, 9);
    MPI_Type_free(&type);
    MPI_Type_create_resized(MPI_INT, 4, -8, &six);
    MPI_Type_contiguous(3, six, &type);
    CHECK_BOUNDS(type, 12, -12, 8, -16, 20);
    MPI_Type_free(&type);
    MPI_Type_free(&six);
    CHECK_BOUNDS(MPI_SHORT_INT, 6, 0, 8, 0, 8);
    CHECK_BOUNDS(MPI_DOUBLE_INT, 12, 0, 16, 0, 12);
}

static void odd_strides(void) {
    int out[256];
    MPI_Datatype type;
    MPI_Type_vector(64, 1, -1, MPI_INT, &type);
    CHECK_BOUNDS(type, 256, -252, 256, -252, 256);
    CHECK_EQ(pack(&numbers[63], type, out), 64);
    for (int i = 0; i < 64; i++) CHECK_EQ(out[i], 63 - i);
    MPI_Type_vector(5, 2, 0, MPI_INT, &type);
    CHECK_EQ(pack(&numbers[7], type, out), 10);
    for (int i = 0; i < 10; i++) CHECK_EQ(out[i], 7 + i % 2);
    MPI_Type_vector(1000000000, 1, 2, MPI_DOUBLE, &type);
    MPI_Type_commit(&type);
    CHECK_BOUNDS(type, 8000000000, 0, 15999999992, 0, 15999999992);
    MPI_Type_size(type, out);
    CHECK_EQ(out[0], MPI_UNDEFINED);
    MPI_Type_free(&type);
}

static void empty_types(void) {
    int out[256], position = 3;
    MPI_Datatype type;
    MPI_Type_indexed(1, (int[]){0}, (int[]){5}, MPI_INT, &type);
    CHECK_BOUNDS(type, 0, 0, 0, 0, 0);
    CHECK_EQ(pack(NULL, type, out), 0);
    MPI_Type_contiguous(0, MPI_CHAR, &type);
    MPI_Type_commit(&type);
    MPI_Unpack(numbers, 8, &position, out, 1, type, MPI_COMM_WORLD);
    CHECK_EQ(position, 3);
    MPI_Type_free(&type);
}

static void absolute_addresses(void) {
    int local = -1, out[256];
    MPI_Aint places[2];
    MPI_Datatype type;
    MPI_Get_address(&local, &places[0]);
    MPI_Get_address(numbers, &places[1]);
    places[1] = MPI_Aint_add(places[1], 9 * sizeof(int));
    MPI_Type_create_hindexed(2, (int[]){1, 2}, places, MPI_INT, &type);
    CHECK_EQ(pack(MPI_BOTTOM, type, out), 3);
    CHECK(out[0] == -1 && out[1] == 9 && out[2] == 10);
}

static void subarray_to_self(void) {
    double matrix[32], got[8];
    MPI_Datatype type;
    for (int i = 0; i < 32; i++) matrix[i] = i;
    MPI_Type_create_subarray(2, (int[]){4, 8}, (int[]){2, 4}, (int[]){1, 4}, MPI_ORDER_C, MPI_DOUBLE, &type);
    MPI_Type_commit(&type);
    CHECK_BOUNDS(type, 64, 0, 256, 96, 96);
    MPI_Sendrecv(matrix, 1, type, 0, 0, got, 8, MPI_DOUBLE, 0, 0, MPI_COMM_SELF, MPI_STATUS_IGNORE);
    for (int i = 0; i < 8; i++) CHECK_EQ(got[i], 12 + i / 4 * 8 + i % 4);
    MPI_Type_free(&type);
}

/* Each process gets exactly the elements that it owns, in the order of memory. */
static void distributed_array(Random *random) {
    int sizes[2], kinds[2], arguments[2], grid[2], blocks[2], out[256], fortran = (int)random_in(random, 0, 1);
    for (int d = 0; d < 2; d++) {
        kinds[d] = (int[]){MPI_DISTRIBUTE_BLOCK, MPI_DISTRIBUTE_CYCLIC, MPI_DISTRIBUTE_NONE}[random_in(random, 0, 2)];
        sizes[d] = (int)random_in(random, 1, 16);
        grid[d] = kinds[d] == MPI_DISTRIBUTE_NONE ? 1 : (int)random_in(random, 1, 4);
        blocks[d] = kinds[d] == MPI_DISTRIBUTE_CYCLIC ? 1 : (sizes[d] + grid[d] - 1) / grid[d];
        int more = (int)random_in(random, 0, 3);
        arguments[d] = more ? blocks[d] += more : MPI_DISTRIBUTE_DFLT_DARG;
    }
    for (int rank = 0, total = sizes[0] * sizes[1]; rank < grid[0] * grid[1]; rank++) {
        MPI_Datatype type;
        MPI_Aint lb, extent;
        int order = fortran ? MPI_ORDER_FORTRAN : MPI_ORDER_C, owned = 0;
        MPI_Type_create_darray(grid[0] * grid[1], rank, 2, sizes, kinds, arguments, grid, order, MPI_INT, &type);
        MPI_Type_get_extent(type, &lb, &extent);
        CHECK(lb == 0 && extent == total * 4);
        int packed = pack(numbers, type, out);
        for (int at = 0; at < total; at++) {
            int i = fortran ? at % sizes[0] : at / sizes[1], j = fortran ? at / sizes[0] : at % sizes[1];
            if (i / blocks[0] % grid[0] * grid[1] + j / blocks[1] % grid[1] == rank) CHECK_EQ(out[owned++], at);
        }
        CHECK_EQ(packed, owned);
    }
}

static void element_counts(void) {
    MPI_Datatype type;
    MPI_Status status;
    MPI_Count count;
    MPI_Type_create_struct(2, (int[]){2, 1}, (MPI_Aint[]){0, 8}, (MPI_Datatype[]){MPI_CHAR, MPI_DOUBLE_INT}, &type);
    MPI_Type_commit(&type);
    MPI_Status_set_elements_x(&status, type, 4 * 3000000000LL + 3);
    MPI_Get_elements_x(&status, MPI_BYTE, &count);
    CHECK_EQ(count, 14 * 3000000000LL + 10);
    MPI_Get_elements_x(&status, type, &count);
    CHECK_EQ(count, 4 * 3000000000LL + 3);
    MPI_Status_set_elements(&status, MPI_BYTE, 5);
    MPI_Get_elements_x(&status, type, &count);
    CHECK_EQ(count, MPI_UNDEFINED);
    MPI_Type_free(&type);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    for (int i = 0; i < COUNT_OF(numbers); i++) numbers[i] = i;
    explicit_bounds();
    odd_strides();
    empty_types();
    absolute_addresses();
    subarray_to_self();
    Random random = {1};
    for (int round = 0; round < 200; round++) distributed_array(&random);
    element_counts();
    return MPI_Finalize();
}
