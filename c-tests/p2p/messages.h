/* Buffers that notice stray writes, and sizes that reach every transfer path. */
#ifndef MESSAGES_H
#define MESSAGES_H

#include "check.h"

#define WORLD MPI_COMM_WORLD

enum { GUARD = 64, UNTOUCHED = 0xa5, STRIDED_BLOCK = 3, STRIDED_STEP = 5 };

/* In a cache line, in a ring, in a bounce buffer, in eager pieces, past the eager limit, and in many fragments. */
static const int PATH_SIZES[] = {0, 1, 40, 1000, 8192, 16385, 100000, 600001};

/* Room for `bytes` of payload: contiguous and unaligned, or in blocks with gaps. Send it as one `type`. */
typedef struct {
    unsigned char *memory, *data;
    size_t span;
    int bytes, strided;
    MPI_Datatype type;
} Message;

static inline size_t place_of(const Message *message, int index) {
    return message->strided ? index / STRIDED_BLOCK * STRIDED_STEP + index % STRIDED_BLOCK : index;
}

static inline Message empty_message(int bytes, int strided) {
    Message message = {.bytes = bytes, .strided = strided};
    message.span = place_of(&message, bytes) + 2 * GUARD + 1;
    message.memory = memset(allocate(message.span), UNTOUCHED, message.span);
    message.data = message.memory + GUARD + 1;
    if (strided) {
        int blocks = bytes / STRIDED_BLOCK;
        MPI_Datatype parts[] = {MPI_DATATYPE_NULL, MPI_BYTE};
        MPI_Type_vector(blocks, STRIDED_BLOCK, STRIDED_STEP, MPI_BYTE, parts);
        MPI_Type_create_struct(2, (int[]){1, bytes % STRIDED_BLOCK}, (MPI_Aint[]){0, blocks * STRIDED_STEP}, parts,
                               &message.type);
        MPI_Type_free(parts);
    } else {
        MPI_Type_contiguous(bytes, MPI_BYTE, &message.type);
    }
    MPI_Type_commit(&message.type);
    return message;
}

static inline void write_payload(const Message *message, unsigned char *data, int bytes, int seed) {
    if (!message->strided) return fill_pattern(data, bytes, seed);
    unsigned char *packed = allocate(bytes);
    fill_pattern(packed, bytes, seed);
    for (int i = 0; i < bytes; i++) data[place_of(message, i)] = packed[i];
    free(packed);
}

static inline Message full_message(int bytes, int strided, int seed) {
    Message message = empty_message(bytes, strided);
    write_payload(&message, message.data, bytes, seed);
    return message;
}

/* The first `bytes` are those of `seed`, and nothing else changed. */
static inline void check_message(const Message *message, int bytes, int seed) {
    unsigned char *wanted = memset(allocate(message->span), UNTOUCHED, message->span);
    write_payload(message, wanted + (message->data - message->memory), bytes, seed);
    CHECK_MSG(!memcmp(wanted, message->memory, message->span), "wrong data: %d bytes into %d, strided %d, seed %d", bytes,
              message->bytes, message->strided, seed);
    free(wanted);
}

static inline void free_message(Message *message) {
    MPI_Type_free(&message->type);
    free(message->memory);
}

static inline void check_status(MPI_Status *status, int source, int tag, int bytes) {
    int count, cancelled;
    MPI_Get_count(status, MPI_BYTE, &count);
    MPI_Test_cancelled(status, &cancelled);
    CHECK_EQ(status->MPI_SOURCE, source);
    CHECK_EQ(status->MPI_TAG, tag);
    CHECK_EQ(count, bytes);
    CHECK(!cancelled);
}

static inline void check_empty_status(MPI_Status *status) { check_status(status, MPI_ANY_SOURCE, MPI_ANY_TAG, 0); }

static inline int next_rank(void) { return (world_rank + 1) % world_size; }
static inline int previous_rank(void) { return (world_rank + world_size - 1) % world_size; }

#endif
