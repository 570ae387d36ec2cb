/* Every transfer call, with a different random layout at each end, against a naive typemap. All of
 * every buffer and of the window is compared, so a write to a gap fails. */
// ranks: 1 2 3
// variant: CHECK_DENY_SINGLE_COPY=1
// variant: STRIDE_SINGLE_COPY=off STRIDE_EAGER_LIMIT=0 STRIDE_RINGS=0 STRIDE_SPIN_MICROSECONDS=0
#include "random_type.h"
#include "windows.h"

enum { WINDOW_BYTES = 3 << 20, ROUNDS = 10, MARGIN = 64 };
typedef enum { PUT, GET, ACCUMULATE, GET_ACCUMULATE, CALLS } Call;

/* An end of a transfer, and what its memory should hold afterwards. */
typedef struct {
    RandomType layout;
    int count;
    size_t bytes;
    MPI_Aint base; /* the buffer's address, from the start of the memory */
    unsigned char *expected;
} End;

static End end_make(Random *random, MPI_Datatype element, long elements) {
    for (;;) {
        End end = {.count = random_divisor(random, elements)};
        end.layout = random_type(random, element, elements / end.count, (int)random_in(random, 0, 3));
        end.bytes = end.count * end.layout.extent + 2 * MARGIN;
        end.base = MARGIN - end.layout.lb;
        if (end.bytes <= WINDOW_BYTES) return end.expected = allocate(end.bytes), end;
        random_type_free(&end.layout);
    }
}

/* The packed data of an end whose memory was filled from `seed`. */
static unsigned char *packed(const End *end, long elements, uint64_t seed) {
    unsigned char *memory = allocate(end->bytes), *data = allocate(elements * end->layout.element_size);
    fill_pattern(memory, end->bytes, seed);
    naive_pack(&end->layout, elements, memory + end->base, data);
    free(memory);
    return data;
}

static void combine(MPI_Op op, unsigned char *target, const unsigned char *origin, long elements, int size) {
    for (long at = 0; at < elements * size && op != MPI_NO_OP; at += size) {
        uint64_t old = 0, given = 0;
        memcpy(&old, target + at, size), memcpy(&given, origin + at, size);
        if (op == MPI_SUM) given += old;
        if (op == MPI_BXOR) given ^= old;
        if (op == MPI_MAX && old > given) given = old;
        memcpy(target + at, &given, size);
    }
}

static void issue(Call call, MPI_Request *request, void *from, const End *o, void *into, const End *r, int rank,
                  MPI_Aint disp, const End *t, MPI_Op op, MPI_Win win) {
#define ORIGIN from, o->count, o->layout.type
#define RESULT into, r->count, r->layout.type
#define TARGET rank, disp, t->count, t->layout.type
    if (request) {
        if (call == PUT) MPI_Rput(ORIGIN, TARGET, win, request);
        if (call == GET) MPI_Rget(RESULT, TARGET, win, request);
        if (call == ACCUMULATE) MPI_Raccumulate(ORIGIN, TARGET, op, win, request);
        if (call == GET_ACCUMULATE) MPI_Rget_accumulate(ORIGIN, RESULT, TARGET, op, win, request);
    } else {
        if (call == PUT) MPI_Put(ORIGIN, TARGET, win);
        if (call == GET) MPI_Get(RESULT, TARGET, win);
        if (call == ACCUMULATE) MPI_Accumulate(ORIGIN, TARGET, op, win);
        if (call == GET_ACCUMULATE) MPI_Get_accumulate(ORIGIN, RESULT, TARGET, op, win);
    }
}

static void one_transfer(const Window *w, Sync sync, Call call, uint64_t seed) {
    const MPI_Datatype types[] = {MPI_UINT8_T, MPI_UINT16_T, MPI_UINT32_T, MPI_UINT64_T};
    const MPI_Op ops[] = {MPI_SUM, MPI_BXOR, MPI_MAX, MPI_REPLACE, MPI_NO_OP};
    const long longest[] = {1, 8, 60, 60, 600, 600, 4000, 24000};
    Random random = {seed};
    MPI_Datatype element = types[random_in(&random, 0, 3)];
    MPI_Op op = call == PUT ? MPI_REPLACE : call == GET ? MPI_NO_OP : ops[random_in(&random, 0, 3 + (call != ACCUMULATE))];
    long elements = random_in(&random, 1, longest[random_in(&random, 0, COUNT_OF(longest) - 1)]);
    int shift = (int)random_in(&random, 0, 4), is_passive = sync >= LOCK;
    int by_request = is_passive && random_in(&random, 0, 1), flushes_locally = is_passive && random_in(&random, 0, 1);
    End origin = end_make(&random, element, elements), result = end_make(&random, element, elements);
    End target = end_make(&random, element, elements), *ends[] = {&origin, &result, &target};

    /* Each rank fills its three memories from seeds of its own. */
    unsigned char *memories[] = {allocate(origin.bytes), allocate(result.bytes), w->memory};
    for (int i = 0; i < 3; i++) {
        fill_pattern(memories[i], ends[i]->bytes, seed + 3 * world_rank + i);
        memcpy(ends[i]->expected, memories[i], ends[i]->bytes);
    }
    unsigned char *arriving = packed(&origin, elements, seed + 3 * ring(-shift));
    unsigned char *updated = packed(&target, elements, seed + 3 * world_rank + 2);
    unsigned char *fetched = packed(&target, elements, seed + 3 * ring(shift) + 2);
    combine(op, updated, arriving, elements, target.layout.element_size);
    naive_unpack(&target.layout, elements, target.expected + target.base, updated);
    if (call == GET || call == GET_ACCUMULATE) naive_unpack(&result.layout, elements, result.expected + result.base, fetched);

    MPI_Request request;
    epoch_open(w, sync, shift);
    issue(call, by_request ? &request : NULL, memories[0] + origin.base, &origin, memories[1] + result.base, &result,
          ring(shift), w->bases[ring(shift)] + target.base, &target, op, w->win);
    for (int i = 0; i < 3; i++) random_type_free(&ends[i]->layout);
    if (by_request || flushes_locally) {
        if (by_request) MPI_Wait(&request, MPI_STATUS_IGNORE); else MPI_Win_flush_local(ring(shift), w->win);
        CHECK_MSG(!memcmp(memories[1], result.expected, result.bytes), "seed %ld: the result is not there yet", (long)seed);
        memset(memories[0], 0, origin.bytes), memset(origin.expected, 0, origin.bytes);
    }
    epoch_complete(w, sync, shift);
    for (int i = 0; i < 3; i++) {
        CHECK_MSG(!memcmp(memories[i], ends[i]->expected, ends[i]->bytes), "seed %ld: memory %d is wrong", (long)seed, i);
        free(ends[i]->expected);
    }
    epoch_close(w, sync);
    free(memories[0]), free(memories[1]), free(arriving), free(updated), free(fetched);
}

/* The argument, if any, is a number of rounds for a longer run. */
int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    uint64_t seed = 0;
    for (Kind kind = 0; kind < KINDS; kind++) {
        Window w = window_make(kind, WINDOW_BYTES);
        for (int round = 0; round < (argc > 1 ? atoi(argv[1]) : ROUNDS); round++)
            for (Sync sync = 0; sync < SYNCS; sync++)
                for (Call call = 0; call < CALLS; call++) one_transfer(&w, sync, call, seed += 1000);
        window_free(&w);
    }
    return MPI_Finalize();
}
