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

enum { GATHER, SCATTER, ALLGATHER, ALLTOALL, ALLGATHERV, ALLTOALLV };

/* The key of the block that goes from one rank to another, or 0 if none does. */
static uint64_t block_key(uint64_t key, int kind, int root, int from, int to) {
    if ((kind == GATHER && to != root) || (kind == SCATTER && from != root)) return 0;
    key += from * 64 + (kind == SCATTER || kind == ALLTOALL || kind == ALLTOALLV ? to : 0);
    return kind >= ALLGATHERV && value(key, 0) % 4 == 0 ? 0 : key;
}

static void exchange(Step *step) {
    int size = step->size, me = step->rank, kind = draw(&step->shared, GATHER, ALLTOALLV), root = draw(&step->shared, 0, size - 1);
    int length = draw_length(&step->shared, bits_for_each_rank(step, 15)), is_varied = kind >= ALLGATHERV;
    int sends_many = kind == SCATTER || kind == ALLTOALL || kind == ALLTOALLV;
    uint64_t key = random_next(&step->shared) >> 1 | 1;
    Data out = data_new(&step->own, length, sends_many ? size : 1), in = data_new(&step->own, length, size);
    int *numbers = allocate(3 * size * sizeof(int)), *sent = numbers, *received = sent + size, *places = received + size;
    for (int peer = 0; peer < size; peer++) {
        uint64_t going = block_key(key, kind, root, me, peer), coming = block_key(key, kind, root, peer, me);
        sent[peer] = going != 0, received[peer] = coming != 0, places[peer] = is_varied ? size - 1 - peer : peer;
        if (going) data_set(&out, sends_many ? places[peer] : 0, going);
        if (coming) data_expect(&in, kind == SCATTER ? 0 : places[peer], coming);
    }
    void *from = out.actual.base, *to = in.actual.base;
    MPI_Datatype a = out.type.type, b = in.type.type;
    if (kind == GATHER) COLLECTIVE(Gather, gather, from, 1, a, to, 1, b, root, step->comm);
    if (kind == SCATTER) COLLECTIVE(Scatter, scatter, from, 1, a, to, 1, b, root, step->comm);
    if (kind == ALLGATHER) COLLECTIVE(Allgather, allgather, from, 1, a, to, 1, b, step->comm);
    if (kind == ALLTOALL) COLLECTIVE(Alltoall, alltoall, from, 1, a, to, 1, b, step->comm);
    if (kind == ALLGATHERV) COLLECTIVE(Allgatherv, allgatherv, from, sent[0], a, to, received, places, b, step->comm);
    if (kind == ALLTOALLV) COLLECTIVE(Alltoallv, alltoallv, from, sent, places, a, to, received, places, b, step->comm);
    data_end(step, "a collective's input", &out), data_end(step, "a collective's output", &in);
    free(numbers);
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
    if (kind == SCATTERED) COLLECTIVE(Reduce_scatter_block, reduce_scatter_block, OPERANDS, step->comm);
    if (operands) compare(step, "a reduction", out, expected, length * sizeof *out);
    for (int i = 0; i < total; i++) CHECK(in[i] == (is_in_place ? 0 : operand(key + me, i)));
    if (!commutes) MPI_Op_free(&op);
    free(in);
}

#endif
