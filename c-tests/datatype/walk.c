/* The typemap example prints what it should, and its walk finds the typemap of random types. */
// ranks: 1
// tags: once
// abis: mpich standard
// expect: typemap: \(MPI_SHORT, 0\) \(MPI_DOUBLE, 8\) \(MPI_DOUBLE, 24\) \(MPI_INT, 32\)
// expect: out1: \{1, 1 0 3, 10\} \{0, 0 0 0, 0\} \{3, 7 0 9, 30\}
#include "random_type.h"

static int check_and_finalize(void);
#define MPI_Finalize check_and_finalize
#include "../../examples/typemap_walk.c"
#undef MPI_Finalize

static void check_next(MPI_Datatype basic, MPI_Aint displacement, void *context) {
    CHECK(basic == MPI_FLOAT);
    CHECK_EQ(displacement, *(*(MPI_Aint **)context)++);
}

static void check_walk(MPI_Datatype type, MPI_Aint *offsets, long elements) {
    MPI_Aint *next = offsets;
    walk(type, 0, (Visitor){check_next, &next});
    CHECK_EQ(next - offsets, elements);
}

static int check_and_finalize(void) {
    for (int seed = 0; seed < 200; seed++) {
        RandomType t = random_type(&(Random){seed}, MPI_FLOAT, 1 + seed % 48, seed % 5);
        check_walk(t.type, t.offsets, t.elements);
        random_type_free(&t);
    }
    MPI_Datatype part;
    int kinds[] = {MPI_DISTRIBUTE_BLOCK, MPI_DISTRIBUTE_CYCLIC}, blocks[] = {MPI_DISTRIBUTE_DFLT_DARG, 2};
    MPI_Type_create_darray_c(4, 2, 2, (MPI_Count[]){3, 5}, kinds, blocks, (int[]){2, 2}, MPI_ORDER_C, MPI_FLOAT, &part);
    check_walk(part, (MPI_Aint[]){40, 44, 56}, 3);
    MPI_Type_free(&part);
    return MPI_Finalize();
}
