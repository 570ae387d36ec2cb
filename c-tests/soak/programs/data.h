/* What the steps of a random program share: their setting, delays, and data that can be checked to the byte. */
#ifndef DATA_H
#define DATA_H

#include "random_type.h"

#include <unistd.h>

enum { FILL = 0xa5, LONG_DELAY_MS = 650 };

typedef struct {
    MPI_Comm comm;
    int rank, size;
    int number;
    /* Every rank of the communicator draws the same numbers from `shared`, and others from `own`. */
    Random shared, own;
    /* The rank that is to be late for so long that the others tell mpirun, or -1. */
    int sluggard;
} Step;

static int draw(Random *random, long low, long high) { return (int)random_in(random, low, high); }

static int one_in(Random *random, int odds) { return draw(random, 1, odds) == 1; }

static void delay(Step *step) {
    if (step->sluggard == step->rank && one_in(&step->own, 2)) {
        step->sluggard = -1;
        sleep_ms(LONG_DELAY_MS);
    }
    if (one_in(&step->own, 12)) usleep(1u << draw(&step->own, 0, 11));
}

/* A number of elements from 1 to 2^bits; half of them lie next to a power of two, as the library's limits do. */
static int draw_length(Random *random, int bits) {
    int power = 1 << draw(random, 0, bits);
    return one_in(random, 2) ? draw(random, 1, power) : power - draw(random, 0, power > 1) + draw(random, 0, 1);
}

static unsigned value(uint64_t key, long index) { return (unsigned)((key * 0x9e3779b97f4a7c15u >> 29) + index * 2654435761u); }

/* `blocks` items of a random type of `length` unsigned ints, among guard bytes. `expected` is its second image. */
typedef struct {
    RandomType type;
    TypedMemory actual, expected;
} Data;

static Data data_new(Random *random, int length, int blocks) {
    Data data = {.type = random_type(random, MPI_UNSIGNED, length, one_in(random, 2) ? 0 : draw(random, 1, 2))};
    data.actual = typed_memory(&data.type, blocks, FILL);
    data.expected = typed_memory(&data.type, blocks, FILL);
    return data;
}

static void data_write(const Data *data, unsigned char *base, int block, uint64_t key) {
    for (long i = 0; i < data->type.elements; i++)
        *(unsigned *)(base + block * data->type.extent + data->type.offsets[i]) = value(key, i);
}

static void data_expect(Data *data, int block, uint64_t key) { data_write(data, data->expected.base, block, key); }

static void data_set(Data *data, int block, uint64_t key) {
    data_write(data, data->actual.base, block, key);
    data_expect(data, block, key);
}

static void compare(const Step *step, const char *what, const void *actual, const void *expected, size_t bytes) {
    if (!memcmp(actual, expected, bytes)) return;
    size_t at = 0;
    while (((const char *)actual)[at] == ((const char *)expected)[at]) at++;
    FAIL("step %d, rank %d of %d: %s has a wrong byte at %zu of %zu", step->number, step->rank, step->size, what, at, bytes);
}

/* Checks all of it, gaps and guards too, and frees it. */
static void data_end(const Step *step, const char *what, Data *data) {
    compare(step, what, data->actual.memory, data->expected.memory, data->actual.bytes);
    random_type_free(&data->type);
    free(data->actual.memory), free(data->expected.memory);
}

/* Completes the requests by one of the many calls for that. Persistent ones stay allocated. */
static void complete(Step *step, int count, MPI_Request *requests, MPI_Status *statuses) {
    int way = draw(&step->own, 0, 4), index = 0, flag = 0;
    MPI_Status status;
    delay(step);
    if (way == 0) MPI_Waitall(count, requests, statuses);
    while (way == 1 && !flag) MPI_Testall(count, requests, &flag, statuses);
    while (way == 2 && (MPI_Waitany(count, requests, &index, &status), index != MPI_UNDEFINED)) statuses[index] = status;
    while (way == 3 && (MPI_Testany(count, requests, &index, &flag, &status), !flag || index != MPI_UNDEFINED))
        if (flag) statuses[index] = status;
    while (way == 4 && count--) MPI_Wait(&requests[count], &statuses[count]);
}

#endif
