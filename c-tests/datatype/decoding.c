/* Envelopes and contents give back what each constructor got, also after the inner type is freed. */
// ranks: 1
// tags: once
// abis: mpich standard
#include "check.h"

#define LIST(...) (long[]){__VA_ARGS__}, COUNT_OF(((long[]){__VA_ARGS__}))
#define NONE NULL, 0

/* Frees `type`, and gives its first inner type. */
static MPI_Datatype check_contents(MPI_Datatype type, int combiner, const long *integers, int integer_count,
                                   const long *addresses, int address_count, const long *counts, int count_count) {
    int got_combiner, got_integers[16];
    MPI_Aint got_addresses[16];
    MPI_Count n[4], got_counts[16];
    MPI_Datatype inner[2] = {MPI_DATATYPE_NULL};
    MPI_Type_get_envelope_c(type, &n[0], &n[1], &n[2], &n[3], &got_combiner);
    CHECK_EQ(got_combiner, combiner);
    CHECK(n[0] == integer_count && n[1] == address_count && n[2] == count_count);
    if (count_count) MPI_Type_get_contents_c(type, 16, 16, 16, 2, got_integers, got_addresses, got_counts, inner);
    else MPI_Type_get_contents(type, 16, 16, 2, got_integers, got_addresses, inner);
    for (int i = 0; i < integer_count; i++) CHECK_EQ(got_integers[i], integers[i]);
    for (int i = 0; i < address_count; i++) CHECK_EQ(got_addresses[i], addresses[i]);
    for (int i = 0; i < count_count; i++) CHECK_EQ(got_counts[i], counts[i]);
    if (n[3] > 0) MPI_Type_free(&type);
    return inner[0];
}

static MPI_Datatype chain = MPI_SHORT, next;

static void grow(int result) {
    CHECK_EQ(result, MPI_SUCCESS);
    if (chain != MPI_SHORT) MPI_Type_free(&chain);
    chain = next;
}

static void every_constructor_in_one_chain(void) {
    int pair[] = {2, 1}, places[] = {4, -3}, kinds[] = {MPI_DISTRIBUTE_CYCLIC, MPI_DISTRIBUTE_NONE};
    MPI_Aint bytes[] = {-16, 800};
    grow(MPI_Type_contiguous(1, chain, &next));
    grow(MPI_Type_vector(2, 1, -3, chain, &next));
    grow(MPI_Type_create_hvector(1, 2, 7, chain, &next));
    grow(MPI_Type_indexed(2, pair, places, chain, &next));
    grow(MPI_Type_create_hindexed(2, pair, bytes, chain, &next));
    grow(MPI_Type_create_indexed_block(2, 0, places, chain, &next));
    grow(MPI_Type_create_hindexed_block(2, 3, bytes, chain, &next));
    grow(MPI_Type_create_struct(2, pair, bytes, (MPI_Datatype[]){chain, MPI_INT}, &next));
    grow(MPI_Type_create_subarray(2, (int[]){5, 6}, pair, (int[]){3, 0}, MPI_ORDER_FORTRAN, chain, &next));
    grow(MPI_Type_create_darray(2, 1, 2, (int[]){5, 6}, kinds, (int[]){MPI_DISTRIBUTE_DFLT_DARG, 9}, pair, MPI_ORDER_C, chain, &next));
    grow(MPI_Type_create_resized(chain, -1, 3, &next));
    grow(MPI_Type_dup(chain, &next));
    grow(MPI_Type_create_hvector_c(3000000000, 1, -8, chain, &next));
    grow(MPI_Type_create_subarray_c(1, (MPI_Count[]){4}, (MPI_Count[]){2}, (MPI_Count[]){1}, MPI_ORDER_C, chain, &next));

    chain = check_contents(chain, MPI_COMBINER_SUBARRAY, LIST(1, MPI_ORDER_C), NONE, LIST(4, 2, 1));
    chain = check_contents(chain, MPI_COMBINER_HVECTOR, NONE, NONE, LIST(3000000000, 1, -8));
    chain = check_contents(chain, MPI_COMBINER_DUP, NONE, NONE, NONE);
    chain = check_contents(chain, MPI_COMBINER_RESIZED, NONE, LIST(-1, 3), NONE);
    chain = check_contents(chain, MPI_COMBINER_DARRAY,
                           LIST(2, 1, 2, 5, 6, kinds[0], kinds[1], MPI_DISTRIBUTE_DFLT_DARG, 9, 2, 1, MPI_ORDER_C), NONE, NONE);
    chain = check_contents(chain, MPI_COMBINER_SUBARRAY, LIST(2, 5, 6, 2, 1, 3, 0, MPI_ORDER_FORTRAN), NONE, NONE);
    chain = check_contents(chain, MPI_COMBINER_STRUCT, LIST(2, 2, 1), LIST(-16, 800), NONE);
    chain = check_contents(chain, MPI_COMBINER_HINDEXED_BLOCK, LIST(2, 3), LIST(-16, 800), NONE);
    chain = check_contents(chain, MPI_COMBINER_INDEXED_BLOCK, LIST(2, 0, 4, -3), NONE, NONE);
    chain = check_contents(chain, MPI_COMBINER_HINDEXED, LIST(2, 2, 1), LIST(-16, 800), NONE);
    chain = check_contents(chain, MPI_COMBINER_INDEXED, LIST(2, 2, 1, 4, -3), NONE, NONE);
    chain = check_contents(chain, MPI_COMBINER_HVECTOR, LIST(1, 2), LIST(7), NONE);
    chain = check_contents(chain, MPI_COMBINER_VECTOR, LIST(2, 1, -3), NONE, NONE);
    CHECK(check_contents(chain, MPI_COMBINER_CONTIGUOUS, LIST(1), NONE, NONE) == MPI_SHORT);
}

static void chosen_types(void) {
    MPI_Datatype type, again;
    int size;
    MPI_Type_create_f90_real(7, MPI_UNDEFINED, &type);
    MPI_Type_create_f90_real(7, MPI_UNDEFINED, &again);
    MPI_Type_size(type, &size);
    CHECK(type == again && size == 8);
    check_contents(type, MPI_COMBINER_F90_REAL, LIST(7, MPI_UNDEFINED), NONE, NONE);
    MPI_Type_create_f90_complex(6, 30, &type);
    check_contents(type, MPI_COMBINER_F90_COMPLEX, LIST(6, 30), NONE, NONE);
    MPI_Type_create_f90_integer(4, &type);
    check_contents(type, MPI_COMBINER_F90_INTEGER, LIST(4), NONE, NONE);
    MPI_Type_match_size(MPI_TYPECLASS_COMPLEX, 16, &type);
    CHECK(type == MPI_COMPLEX16);
    MPI_Type_get_value_index(MPI_DOUBLE, MPI_INT, &type);
    CHECK(type == MPI_DOUBLE_INT);
}

static void names(void) {
    char name[MPI_MAX_OBJECT_NAME];
    int length;
    MPI_Type_get_name(MPI_DATATYPE_NULL, name, &length);
    CHECK_STR(name, "MPI_DATATYPE_NULL");
    MPI_Type_get_name(MPI_UINT16_T, name, &length);
    CHECK_STR(name, "MPI_UINT16_T");
    MPI_Type_dup(MPI_INT, &next);
    MPI_Type_get_name(next, name, &length);
    CHECK_EQ(length, 0);
    MPI_Type_set_name(next, "cell");
    MPI_Type_get_name(next, name, &length);
    CHECK_STR(name, "cell");
    MPI_Type_free(&next);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    every_constructor_in_one_chain();
    chosen_types();
    names();
    return MPI_Finalize();
}
