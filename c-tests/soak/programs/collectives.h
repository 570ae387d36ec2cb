/* Steps of collectives, in all three forms. Messages flow while one is under way. */
#ifndef COLLECTIVES_H
#define COLLECTIVES_H

#include "messages.h"

static void await_collective(Step *step, MPI_Request *request) {
    MPI_Status status;
    if (one_in(&step->shared, 2)) nonblocking_messages(step);
    complete(step, 1, request, &status);
    if (*request != MPI_REQUEST_NULL) MPI_Request_free(request);
}

/* Runs MPI_NAME, MPI_INAME or MPI_NAME_init. */
#define COLLECTIVE(Name, name, ...)                                                                     \
    do {                                                                                                \
        MPI_Request request;                                                                            \
        int form = draw(&step->shared, 0, 4);                                                           \
        delay(step);                                                                                    \
        if (form == 0) MPI_I##name(__VA_ARGS__, &request);                                              \
        if (form == 1) MPI_##Name##_init(__VA_ARGS__, MPI_INFO_NULL, &request), MPI_Start(&request);    \
        if (form > 1) MPI_##Name(__VA_ARGS__);                                                          \
        else await_collective(step, &request);                                                          \
    } while (0)

static int bits_for_each_rank(const Step *step, int bits) { return step->size > 8 ? bits - 4 : step->size > 3 ? bits - 2 : bits; }

static void barrier(Step *step) { COLLECTIVE(Barrier, barrier, step->comm); }

static void broadcast(Step *step) {
    int root = draw(&step->shared, 0, step->size - 1);
    uint64_t key = random_next(&step->shared);
    Data data = data_new(&step->own, draw_length(&step->shared, bits_for_each_rank(step, 19)), 1);
    (step->rank == root ? data_set : data_expect)(&data, 0, key);
    COLLECTIVE(Bcast, bcast, data.actual.base, 1, data.type.type, root, step->comm);
    data_end(step, "a broadcast", &data);
}

enum { GATHER, SCATTER, ALLGATHER, ALLTOALL, GATHERV, SCATTERV, ALLGATHERV, ALLTOALLV, ALLTOALLW };

static int scatters(int kind) { return kind == SCATTER || kind == SCATTERV; }
static int deals(int kind) { return scatters(kind) || kind == ALLTOALL || kind >= ALLTOALLV; }

/* The key of the block that goes from one rank to another, or 0 if none does. */
static uint64_t block_key(uint64_t key, int kind, int root, int from, int to) {
    if (((kind == GATHER || kind == GATHERV) && to != root) || (scatters(kind) && from != root)) return 0;
    key += from * 64 + (deals(kind) ? to : 0);
    return kind >= GATHERV && value(key, 0) % 4 == 0 ? 0 : key;
}

static void exchange(Step *step) {
    int size = step->size, me = step->rank, kind = draw(&step->shared, GATHER, ALLTOALLW), root = draw(&step->shared, 0, size - 1);
    int length = draw_length(&step->shared, bits_for_each_rank(step, 15)), is_varied = kind >= GATHERV;
    int sends_many = deals(kind);
    uint64_t key = random_next(&step->shared) >> 1 | 1;
    Data out = data_new(&step->own, length, sends_many ? size : 1), in = data_new(&step->own, length, size);
    int *numbers = allocate(3 * size * sizeof(int)), *sent = numbers, *received = sent + size, *places = received + size;
    for (int peer = 0; peer < size; peer++) {
        uint64_t going = block_key(key, kind, root, me, peer), coming = block_key(key, kind, root, peer, me);
        sent[peer] = going != 0, received[peer] = coming != 0, places[peer] = is_varied ? size - 1 - peer : peer;
        if (going) data_set(&out, sends_many ? places[peer] : 0, going);
        if (coming) data_expect(&in, scatters(kind) ? 0 : places[peer], coming);
    }
    void *from = out.actual.base, *to = in.actual.base;
    MPI_Datatype a = out.type.type, b = in.type.type;
    if (kind == GATHER) COLLECTIVE(Gather, gather, from, 1, a, to, 1, b, root, step->comm);
    if (kind == SCATTER) COLLECTIVE(Scatter, scatter, from, 1, a, to, 1, b, root, step->comm);
    if (kind == ALLGATHER) COLLECTIVE(Allgather, allgather, from, 1, a, to, 1, b, step->comm);
    if (kind == ALLTOALL) COLLECTIVE(Alltoall, alltoall, from, 1, a, to, 1, b, step->comm);
    if (kind == ALLGATHERV) COLLECTIVE(Allgatherv, allgatherv, from, sent[0], a, to, received, places, b, step->comm);
    if (kind == ALLTOALLV) COLLECTIVE(Alltoallv, alltoallv, from, sent, places, a, to, received, places, b, step->comm);
    if (kind == GATHERV) COLLECTIVE(Gatherv, gatherv, from, sent[root], a, to, received, places, b, root, step->comm);
    if (kind == SCATTERV) COLLECTIVE(Scatterv, scatterv, from, sent, places, a, to, received[root], b, root, step->comm);
    if (kind == ALLTOALLW) {
        int offsets[2][size];
        MPI_Datatype types[2][size];
        for (int peer = 0; peer < size; peer++) {
            offsets[0][peer] = places[peer] * out.type.extent, types[0][peer] = a;
            offsets[1][peer] = places[peer] * in.type.extent, types[1][peer] = b;
        }
        COLLECTIVE(Alltoallw, alltoallw, from, sent, offsets[0], types[0], to, received, offsets[1], types[1], step->comm);
    }
    data_end(step, "a collective's input", &out), data_end(step, "a collective's output", &in);
    free(numbers);
}

/* On a periodic grid of one dimension, which on one or two ranks has the same neighbour twice. */
static void neighbourhood(Step *step) {
    MPI_Comm ring;
    MPI_Cart_create(step->comm, 1, &step->size, (int[]){1}, 0, &ring);
    int kind = draw(&step->shared, 0, 3), is_dealt = kind >= 2, length = draw_length(&step->shared, 15);
    int ones[] = {1, 1}, places[] = {0, 1};
    uint64_t key = random_next(&step->shared);
    Data out = data_new(&step->own, length, 2), in = data_new(&step->own, length, 2);
    for (int side = 0; side < 2; side++) {
        int from = (step->rank + (side ? 1 : step->size - 1)) % step->size;
        data_set(&out, side, key + 2 * step->rank + side);
        data_expect(&in, side, key + 2 * from + (is_dealt && !side));
    }
    void *from = out.actual.base, *to = in.actual.base;
    MPI_Datatype a = out.type.type, b = in.type.type;
    if (kind == 0) COLLECTIVE(Neighbor_allgather, neighbor_allgather, from, 1, a, to, 1, b, ring);
    if (kind == 1) COLLECTIVE(Neighbor_allgatherv, neighbor_allgatherv, from, 1, a, to, ones, places, b, ring);
    if (kind == 2) COLLECTIVE(Neighbor_alltoall, neighbor_alltoall, from, 1, a, to, 1, b, ring);
    if (kind == 3) COLLECTIVE(Neighbor_alltoallv, neighbor_alltoallv, from, ones, places, a, to, ones, places, b, ring);
    data_end(step, "a neighbourhood's input", &out), data_end(step, "a neighbourhood's output", &in);
    MPI_Comm_free(&ring);
}

/* Composes maps x -> ax + b on 16 bits, which is associative and does not commute. */
static unsigned compose(unsigned f, unsigned g) { return (f >> 16) * (g >> 16) << 16 | (((f >> 16) * g + f) & 0xffff); }

static void compose_all(void *in, void *inout, int *count, MPI_Datatype *type) {
    CHECK(*type == MPI_UNSIGNED);
    for (int i = 0; i < *count; i++) ((unsigned *)inout)[i] = compose(((unsigned *)in)[i], ((unsigned *)inout)[i]);
}

/* Its upper half is odd, so that no product of them loses bits. */
static unsigned operand(uint64_t key, long index) { return value(key, index) | 1 << 16; }

static void reduction(Step *step) {
    enum { REDUCE, ALLREDUCE, SCAN, EXSCAN, SCATTERED };
    int size = step->size, me = step->rank, kind = draw(&step->shared, REDUCE, SCATTERED + 2), root = draw(&step->shared, 0, size - 1);
    if (kind > SCATTERED) kind = ALLREDUCE;
    int length = draw_length(&step->shared, bits_for_each_rank(step, kind == SCATTERED ? 14 : 18));
    int total = kind == SCATTERED ? length * size : length, first = kind == SCATTERED ? length * me : 0;
    int commutes = !one_in(&step->shared, 3), is_in_place = one_in(&step->shared, 3) && (kind != REDUCE || me == root);
    int operands = kind == SCAN ? me + 1 : kind == EXSCAN ? me : kind == REDUCE && me != root ? 0 : size;
    uint64_t key = random_next(&step->shared);
    unsigned *in = allocate(3 * total * sizeof *in), *out = in + total, *expected = out + total;
    MPI_Op op = MPI_SUM;
    if (!commutes) MPI_Op_create(compose_all, 0, &op);
    for (int i = 0; i < total; i++) (is_in_place ? out : in)[i] = operand(key + me, i);
    for (int rank = 0; rank < operands; rank++)
        for (int i = 0; i < length; i++) {
            unsigned next = operand(key + rank, first + i);
            expected[i] = commutes || rank == 0 ? expected[i] + next : compose(expected[i], next);
        }
#define OPERANDS is_in_place ? MPI_IN_PLACE : in, out, length, MPI_UNSIGNED, op
    if (kind == REDUCE) COLLECTIVE(Reduce, reduce, OPERANDS, root, step->comm);
    if (kind == ALLREDUCE) COLLECTIVE(Allreduce, allreduce, OPERANDS, step->comm);
    if (kind == SCAN) COLLECTIVE(Scan, scan, OPERANDS, step->comm);
    if (kind == EXSCAN) COLLECTIVE(Exscan, exscan, OPERANDS, step->comm);
    int lengths[size], lists_counts = one_in(&step->shared, 2);
    for (int rank = 0; rank < size; rank++) lengths[rank] = length;
    if (kind == SCATTERED && !lists_counts) COLLECTIVE(Reduce_scatter_block, reduce_scatter_block, OPERANDS, step->comm);
    if (kind == SCATTERED && lists_counts)
        COLLECTIVE(Reduce_scatter, reduce_scatter, is_in_place ? MPI_IN_PLACE : in, out, lengths, MPI_UNSIGNED, op, step->comm);
    if (operands) compare(step, "a reduction", out, expected, length * sizeof *out);
    for (int i = 0; i < total; i++) CHECK(in[i] == (is_in_place ? 0 : operand(key + me, i)));
    if (!commutes) MPI_Op_free(&op);
    free(in);
}

#endif
