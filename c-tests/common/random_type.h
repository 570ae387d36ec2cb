/* Seeded random nested datatypes, each with the typemap that the standard's definitions give it. */
#ifndef RANDOM_TYPE_H
#define RANDOM_TYPE_H

#include "check.h"

/* No two elements overlap, also among several items, and all are aligned. */
typedef struct {
    MPI_Datatype type; /* committed */
    int element_size;
    long elements;
    MPI_Aint *offsets; /* of each element, in typemap order */
    MPI_Aint lb, extent; /* the data lies within these bounds */
} RandomType;

static inline void random_type_free(RandomType *t) {
    MPI_Type_free(&t->type);
    free(t->offsets);
}

/* Where the index-th element of an array of items lies, in bytes from the buffer's address. */
static inline MPI_Aint random_type_offset(const RandomType *t, long index) {
    return index / t->elements * t->extent + t->offsets[index % t->elements];
}

/* Adds `count` items of `old` at byte `at` to the typemap of `t`. */
static inline void typemap_add(RandomType *t, const RandomType *old, MPI_Aint at, long count) {
    if (count == 0) return;
    MPI_Aint lb = at + old->lb, ub = lb + count * old->extent;
    if (t->elements > 0 && t->lb + t->extent > ub) ub = t->lb + t->extent;
    if (t->elements == 0 || lb < t->lb) t->lb = lb;
    t->extent = ub - t->lb;
    for (long i = 0; i < count * old->elements; i++) t->offsets[t->elements++] = at + random_type_offset(old, i);
}

static inline void typemap_resize(RandomType *t, MPI_Aint lb, MPI_Aint extent) {
    MPI_Datatype old = t->type;
    MPI_Type_create_resized(old, t->lb = lb, t->extent = extent, &t->type);
    MPI_Type_free(&old);
}

static inline int random_divisor(Random *random, long n) {
    int divisor = (int)random_in(random, 1, n < 40 ? n : 40);
    while (n % divisor) divisor--;
    return divisor;
}

static inline void random_vector(Random *random, RandomType *t, const RandomType *old, int items) {
    int count = random_divisor(random, items), length = items / count;
    int stride = (length + (int)random_in(random, 0, 2)) * (random_in(random, 0, 3) ? 1 : -1);
    MPI_Aint bytes = stride * old->extent;
    if (random_in(random, 0, 1)) {
        MPI_Type_vector(count, length, stride, old->type, &t->type);
    } else {
        bytes += stride > 0 ? old->element_size : 0;
        MPI_Type_create_hvector(count, length, bytes, old->type, &t->type);
    }
    for (int i = 0; i < count; i++) typemap_add(t, old, i * bytes, length);
}

static inline void random_indexed(Random *random, RandomType *t, const RandomType *old, int items) {
    int count = random_divisor(random, items), form = (int)random_in(random, 0, 3);
    int lengths[40], places[40], next = (int)random_in(random, -3, 3), first = (int)random_in(random, 0, count - 1);
    MPI_Aint bytes[40];
    for (int i = 0; i < count; i++) lengths[i] = items / count;
    for (int i = 1; form < 2 && i < count; i++) {
        int moved = (int)random_in(random, 0, lengths[i]);
        lengths[i] -= moved, lengths[i - 1] += moved;
    }
    for (int step = 0; step < count; step++) {
        int i = (first + step) % count;
        places[i] = next, bytes[i] = next * old->extent;
        next += lengths[i] + (int)random_in(random, 0, 2);
    }
    if (form == 0) MPI_Type_indexed(count, lengths, places, old->type, &t->type);
    if (form == 1) MPI_Type_create_hindexed(count, lengths, bytes, old->type, &t->type);
    if (form == 2) MPI_Type_create_indexed_block(count, lengths[0], places, old->type, &t->type);
    if (form == 3) MPI_Type_create_hindexed_block(count, lengths[0], bytes, old->type, &t->type);
    for (int i = 0; i < count; i++) typemap_add(t, old, bytes[i], lengths[i]);
}

static inline void random_subarray(Random *random, RandomType *t, const RandomType *old, int items) {
    int fortran = (int)random_in(random, 0, 1), slow = fortran, fast = !fortran, sizes[2], parts[2], starts[2];
    parts[0] = random_divisor(random, items), parts[1] = items / parts[0];
    for (int d = 0; d < 2; d++) {
        starts[d] = (int)random_in(random, 0, 1);
        sizes[d] = starts[d] + parts[d] + (int)random_in(random, 0, 1);
    }
    MPI_Type_create_subarray(2, sizes, parts, starts, fortran ? MPI_ORDER_FORTRAN : MPI_ORDER_C, old->type, &t->type);
    for (int row = starts[slow]; row < starts[slow] + parts[slow]; row++)
        typemap_add(t, old, (row * sizes[fast] + starts[fast]) * old->extent, parts[fast]);
    /* A subarray starts at 0, which the data of an old type with another lower bound does not. */
    t->lb = 0, t->extent = sizes[0] * sizes[1] * old->extent;
    if (old->lb != 0) typemap_resize(t, old->lb, t->extent);
}

/* Members get explicit bounds, since those of one member would hide the other's data. */
static inline void random_struct(Random *random, RandomType *t, RandomType members[2]) {
    int lengths[2] = {1, 1}, low = (int)random_in(random, 0, 1);
    MPI_Aint places[2];
    places[low] = -members[low].lb - members[low].extent;
    places[!low] = -members[!low].lb + random_in(random, 0, 2) * t->element_size;
    for (int i = 0; i < 2; i++) {
        typemap_resize(&members[i], members[i].lb, members[i].extent);
        typemap_add(t, &members[i], places[i], 1);
    }
    MPI_Datatype types[2] = {members[0].type, members[1].type};
    MPI_Type_create_struct(2, lengths, places, types, &t->type);
}

/* A type of exactly `elements` (one or more) of the predefined type `element`, about `depth`
 * constructors deep. Any two with the same `element` and `elements` match. */
static inline RandomType random_type(Random *random, MPI_Datatype element, long elements, int depth) {
    RandomType t = {MPI_DATATYPE_NULL, 0, 0, (MPI_Aint *)allocate(elements * sizeof(MPI_Aint)), 0, 0};
    MPI_Type_size(element, &t.element_size);
    long form = random_in(random, elements > 1 ? 0 : 1, 3);
    if (depth == 0) {
        MPI_Type_contiguous((int)elements, element, &t.type);
        for (; t.elements < elements; t.extent += t.element_size) t.offsets[t.elements++] = t.extent;
    } else if (form == 0) {
        long first = random_in(random, 1, elements - 1);
        RandomType members[2];
        for (int i = 0; i < 2; i++) members[i] = random_type(random, element, i ? elements - first : first, depth - 1);
        random_struct(random, &t, members);
        for (int i = 0; i < 2; i++) random_type_free(&members[i]);
    } else {
        int divisor = random_divisor(random, elements);
        int items = depth == 1 || random_in(random, 0, 1) ? (int)(elements / divisor) : divisor;
        RandomType old = random_type(random, element, elements / items, depth - 1);
        (form == 1 ? random_vector : form == 2 ? random_indexed : random_subarray)(random, &t, &old, items);
        random_type_free(&old);
    }
    if (depth > 0 && random_in(random, 0, 4) == 0) typemap_resize(&t, t.lb - t.element_size, t.extent + 2 * t.element_size);
    MPI_Type_commit(&t.type);
    return t;
}

/* Memory for `count` items between guard bytes, all set to `fill`. Give MPI `base`; free `memory`. */
typedef struct {
    unsigned char *memory, *base;
    size_t bytes;
} TypedMemory;

static inline TypedMemory typed_memory(const RandomType *t, long count, unsigned char fill) {
    TypedMemory m = {NULL, NULL, (size_t)(count * t->extent) + 128};
    m.memory = (unsigned char *)memset(allocate(m.bytes), fill, m.bytes);
    m.base = m.memory + 64 - t->lb;
    return m;
}

/* The naive MPI_Pack and MPI_Unpack of the first `elements` elements of an array of items. */
static inline void naive_pack(const RandomType *t, long elements, const void *base, void *packed) {
    for (long i = 0; i < elements; i++)
        memcpy((char *)packed + i * t->element_size, (const char *)base + random_type_offset(t, i), t->element_size);
}

static inline void naive_unpack(const RandomType *t, long elements, void *base, const void *packed) {
    for (long i = 0; i < elements; i++)
        memcpy((char *)base + random_type_offset(t, i), (const char *)packed + i * t->element_size, t->element_size);
}

#endif
