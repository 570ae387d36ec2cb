/* Random nested types against their naive typemaps: bounds, packing, and messages whose two ends
 * have different layouts. */
// ranks: 1 2
#include "random_type.h"

enum { GAP = 0xee };

/* Checks that `got` holds the first `elements` of `packed`, and that every gap is untouched. */
static void check_received(const RandomType *t, int count, TypedMemory got, const void *packed, long elements, int seed) {
    TypedMemory want = typed_memory(t, count, GAP);
    naive_unpack(t, elements, want.base, packed);
    CHECK_MSG(memcmp(got.memory, want.memory, got.bytes) == 0, "wrong bytes for seed %d", seed);
    memset(got.memory, GAP, got.bytes);
    free(want.memory);
}

static void check_seed(int seed) {
    Random random = {seed};
    MPI_Datatype elements[] = {MPI_CHAR, MPI_SHORT, MPI_INT, MPI_DOUBLE, MPI_C_DOUBLE_COMPLEX};
    MPI_Datatype element = elements[seed % COUNT_OF(elements)];
    long n = random_in(&random, 1, 12) * (seed % 8 ? 6 : 720);
    int count = (int)random_in(&random, 1, 3), position = 0, received;
    RandomType from = random_type(&random, element, n, (int)random_in(&random, 0, 4));
    RandomType to = random_type(&random, element, n * 2, (int)random_in(&random, 0, 4));
    MPI_Aint lb, extent;
    MPI_Type_get_extent(from.type, &lb, &extent);
    CHECK_MSG(lb == from.lb && extent == from.extent, "wrong bounds for seed %d", seed);

    int bytes = (int)(count * n * from.element_size);
    TypedMemory source = typed_memory(&from, count, GAP), target = typed_memory(&to, 2, GAP);
    char *data = allocate(bytes), *packed = allocate(bytes);
    fill_pattern(data, bytes, seed);
    MPI_Unpack(data, bytes, &position, source.base, count, from.type, MPI_COMM_WORLD);
    CHECK_EQ(position, bytes);
    check_received(&from, count, source, data, count * n, seed);
    naive_unpack(&from, count * n, source.base, data);
    position = 0;
    MPI_Pack(source.base, count, from.type, packed, bytes, &position, MPI_COMM_WORLD);
    CHECK_PATTERN(packed, bytes, seed);

    MPI_Status status;
    int peer = world_size - 1 - world_rank;
    MPI_Sendrecv(source.base, count, from.type, peer, 0, target.base, 2, to.type, peer, 0, MPI_COMM_WORLD, &status);
    check_received(&to, 2, target, data, count * n, seed);
    MPI_Get_elements(&status, to.type, &received);
    CHECK_EQ(received, count * n);
    MPI_Get_count(&status, to.type, &received);
    CHECK_EQ(received, count == 2 ? 1 : MPI_UNDEFINED);
    random_type_free(&from), random_type_free(&to);
    free(source.memory), free(target.memory), free(data), free(packed);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    for (int seed = 0; seed < 300; seed++) check_seed(seed);
    return MPI_Finalize();
}
