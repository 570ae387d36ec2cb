/* Typed sends against the loops that a user would write instead, and one layout in its several spellings. */
#include "bench.h"

enum { PAYLOAD = 256 * KIB, DOUBLES = PAYLOAD / 8, SPREAD = 4, SIDE = 32, BOX = SIDE + 8, PARTICLES = PAYLOAD / 32 };

typedef struct {
    double position[3], velocity[3];
    int id, kind;
} Particle;

static double packed[DOUBLES];
static int starts[DOUBLES], lengths[DOUBLES], runs;

/* Each loop is written once, and the compiler makes a packing and an unpacking copy of it. */
#define INLINE static inline __attribute__((always_inline))
INLINE void move(void *laid_out, void *tight, size_t length, int packing) {
    memcpy(packing ? tight : laid_out, packing ? laid_out : tight, length);
}

INLINE void vector_loop(double *data, int packing) {
    for (int i = 0; i < DOUBLES; i++) move(&data[2 * i], &packed[i], 8, packing);
}

INLINE void indexed_loop(double *data, int packing) {
    for (int run = 0, at = 0; run < runs; run++)
        for (int i = 0; i < lengths[run]; i++) move(&data[starts[run] + i], &packed[at++], 8, packing);
}

INLINE void subarray_loop(double *data, int packing) {
    for (int z = 0; z < SIDE; z++)
        for (int y = 0; y < SIDE; y++)
            move(&data[((z + 1) * BOX + y + 1) * BOX + 1], &packed[(z * SIDE + y) * SIDE], SIDE * 8, packing);
}

INLINE void struct_loop(double *data, int packing) {
    Particle *particles = (Particle *)data;
    for (int i = 0; i < PARTICLES; i++) {
        move(particles[i].position, &packed[4 * i], 24, packing);
        move(&particles[i].id, &packed[4 * i + 3], 8, packing);
    }
}

#define BY_HAND(layout) \
    static void layout##_by_hand(double *data, int packing) { packing ? layout##_loop(data, 1) : layout##_loop(data, 0); }
BY_HAND(vector)
BY_HAND(indexed)
BY_HAND(subarray)
BY_HAND(struct)

static void (*by_hand)(double *data, int packing);
static MPI_Datatype type;

static void send_typed(void) { round_trip(outgoing, incoming, 1, type, type); }

static void send_packed(void) {
    for (int sender = 0; sender < 2; sender++)
        if (rank == sender) {
            by_hand(outgoing, 1);
            MPI_Send(packed, PAYLOAD, MPI_BYTE, !rank, 0, team);
        } else {
            MPI_Recv(packed, PAYLOAD, MPI_BYTE, !rank, 0, team, MPI_STATUS_IGNORE);
            by_hand(incoming, 0);
        }
}

static void verify_layout(void) {
    static double wanted[SPREAD * DOUBLES];
    for (int i = 0; i < COUNT_OF(wanted); i++) wanted[i] = content(!rank, i);
    by_hand(wanted, 1);
    memset(wanted, 0, sizeof wanted);
    by_hand(wanted, 0);
    CHECK(!memcmp(wanted, incoming, sizeof wanted));
}

/* Measures `type`, and frees it. */
static void measure_type(const char *name) {
    MPI_Type_commit(&type);
    measure((Row){name, send_typed, verify_layout, 2, SPREAD}, PAYLOAD);
    MPI_Type_free(&type);
}

static void measure_both_ways(const char *layout, void (*loop)(double *, int)) {
    char name[40];
    by_hand = loop;
    snprintf(name, sizeof name, "typed_%s", layout);
    measure_type(name);
    snprintf(name, sizeof name, "by_hand_%s", layout);
    measure((Row){name, send_packed, verify_layout, 2, SPREAD}, PAYLOAD);
}

static void repeat_resized(MPI_Datatype item, MPI_Aint extent, int count) {
    MPI_Datatype spaced;
    MPI_Type_create_resized(item, 0, extent, &spaced);
    MPI_Type_contiguous(count, spaced, &type);
    MPI_Type_free(&spaced);
}

void measure_layouts(void) {
    MPI_Type_vector(DOUBLES, 1, 2, MPI_DOUBLE, &type);
    measure_both_ways("vector", vector_by_hand);

    Random random = {1};
    runs = 0;
    for (int left = DOUBLES, at = 0; left; runs++) {
        starts[runs] = at, lengths[runs] = random_in(&random, 1, left < 6 ? left : 6);
        left -= lengths[runs], at += lengths[runs] + random_in(&random, 1, 3);
    }
    MPI_Type_indexed(runs, lengths, starts, MPI_DOUBLE, &type);
    measure_both_ways("indexed", indexed_by_hand);

    MPI_Type_create_subarray(3, (int[]){BOX, BOX, BOX}, (int[]){SIDE, SIDE, SIDE}, (int[]){1, 1, 1}, MPI_ORDER_C,
                             MPI_DOUBLE, &type);
    measure_both_ways("subarray", subarray_by_hand);

    MPI_Datatype fields;
    MPI_Type_create_struct(2, (int[]){3, 2}, (MPI_Aint[]){offsetof(Particle, position), offsetof(Particle, id)},
                           (MPI_Datatype[]){MPI_DOUBLE, MPI_INT}, &fields);
    repeat_resized(fields, sizeof(Particle), PARTICLES);
    MPI_Type_free(&fields);
    measure_both_ways("struct", struct_by_hand);
}

void measure_spellings(void) {
    static MPI_Aint offsets[DOUBLES];
    static MPI_Datatype types[DOUBLES];
    for (int i = 0; i < DOUBLES; i++) starts[i] = 2 * i, lengths[i] = 1, offsets[i] = 16 * i, types[i] = MPI_DOUBLE;
    by_hand = vector_by_hand;
    MPI_Type_vector(DOUBLES, 1, 2, MPI_DOUBLE, &type);
    measure_type("spelt_vector");
    MPI_Type_create_hvector(DOUBLES, 1, 16, MPI_DOUBLE, &type);
    measure_type("spelt_hvector");
    MPI_Type_indexed(DOUBLES, lengths, starts, MPI_DOUBLE, &type);
    measure_type("spelt_indexed");
    MPI_Type_create_indexed_block(DOUBLES, 1, starts, MPI_DOUBLE, &type);
    measure_type("spelt_indexed_block");
    MPI_Type_create_struct(DOUBLES, lengths, offsets, types, &type);
    measure_type("spelt_struct");
    MPI_Type_create_subarray(2, (int[]){DOUBLES, 2}, (int[]){DOUBLES, 1}, (int[]){0, 0}, MPI_ORDER_C, MPI_DOUBLE, &type);
    measure_type("spelt_subarray");
    repeat_resized(MPI_DOUBLE, 16, DOUBLES);
    measure_type("spelt_resized");
}
