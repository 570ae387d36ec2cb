/* A block may have more room than is sent, as when ranks collect each other's names. The lengths lie on both sides of
 * those at which a call changes its algorithm or its way through shared memory. */
// tags: erroneous once
// case: accepted
// ranks: 2 3 9 18
// timeout: 180
// case: returned
// ranks: 3
// tags: one-host
// case: too_short
// ranks: 18
// exit: nonzero
// expect: rank 0: MPI_Gather: rank 17 (sent|has) 5 bytes.* 4 \(MPI_ERR_TRUNCATE\)
// case: gather
// mpirun: --check
// exit: 1
// expect: expects 8 x MPI_CHAR in MPI_Gather at \S*longer_blocks.c:\d+\n.*gives 3 x MPI_CHAR
// case: bcast
// mpirun: --check
// exit: 1
// expect: rank 1 expects 8 x MPI_CHAR in MPI_Bcast.*\n.*gives 3 x MPI_CHAR
#include "../coll/forms.h"

enum { GATHER, GATHERV, ALLGATHER, ALLGATHERV, ALLTOALL, SCATTER, SCATTERV, BCAST, KINDS };
enum { UNTOUCHED = 0xa0, MOST_IN_BCAST = 496 };

static int call(int kind, char *in, int sent, char *out, int room, int root) {
    int rooms[size], sents[size], room_starts[size], sent_starts[size];
    MPI_Datatype type = MPI_CHAR;
    for (int i = 0; i < size; i++) rooms[i] = room, sents[i] = sent, room_starts[i] = i * room, sent_starts[i] = i * sent;
    switch (kind) {
    case GATHER: return CALL(Gather, Igather, in, sent, type, out, room, type, root, comm);
    case GATHERV: return CALL(Gatherv, Igatherv, in, sent, type, out, rooms, room_starts, type, root, comm);
    case ALLGATHER: return CALL(Allgather, Iallgather, in, sent, type, out, room, type, comm);
    case ALLGATHERV: return CALL(Allgatherv, Iallgatherv, in, sent, type, out, rooms, room_starts, type, comm);
    case ALLTOALL: return CALL(Alltoall, Ialltoall, in, sent, type, out, room, type, comm);
    case SCATTER: return CALL(Scatter, Iscatter, in, sent, type, out, room, type, root, comm);
    case SCATTERV: return CALL(Scatterv, Iscatterv, in, sents, sent_starts, type, out, room, type, root, comm);
    default: return CALL(Bcast, Ibcast, rank == root ? in : out, rank == root ? sent : room, type, root, comm);
    }
}

/* Ranks send `least` bytes, or if `varied` anything from there to all the room. */
static int sent_by(int sender, int least, int room, int varied) {
    return !varied || sender % 3 == 0 ? least : sender % 3 == 1 ? room : (least + room) / 2;
}

static void try(int kind, int least, int room, int varied) {
    int root = size - 2, from_root = kind >= SCATTER, is_dealt = kind >= ALLTOALL && kind != BCAST;
    int sent = from_root ? least : sent_by(rank, least, room, varied);
    /* A rank that forwards all its room passes on what it had there, as in other MPIs. */
    int is_forwarded = kind == ALLGATHER || kind == ALLGATHERV || kind == BCAST;
    int filler = UNTOUCHED + (is_forwarded ? 0 : rank);
    if (kind == BCAST && least > MOST_IN_BCAST) return;
    if (from_root && kind != BCAST) room = sent_by(rank + 1, least, room, varied);
    char *in = allocate(size * sent + 1), *out = memset(allocate(size * room + 1), filler, size * room + 1);
    for (int to = 0; to < size; to++) fill_pattern(in + to * sent, sent, rank * size + to);
    CHECK_OK(call(kind, in, sent, out, room, root));
    int blocks = kind == BCAST ? rank != root : from_root ? 1 : kind <= GATHERV && rank != root ? 0 : size;
    for (int i = 0; i < blocks; i++) {
        int got = from_root ? least : sent_by(i, least, room, varied);
        CHECK_PATTERN(out + i * room, got, (from_root ? root : i) * size + (is_dealt ? rank : 0));
        CHECK_FILLED(out + i * room + got, room - got, filler);
    }
    CHECK_FILLED(out + blocks * room, (size - blocks) * room + 1, filler);
    free(in), free(out);
}

static void accepted(void) {
    const struct {
        int least, room;
    } lengths[] = {{0, 4}, {6, 64}, {64, 66}, {7, 256}, {200, 300}, {9, 1024}, {600, 15000}};
    for (form = 0; form < FORMS; form++)
        for (int i = 0; i < COUNT_OF(lengths); i++)
            for (int kind = 0; kind < KINDS; kind++) {
                try(kind, lengths[i].least, lengths[i].room, 1);
                try(kind, lengths[i].least, lengths[i].room, 0);
            }
}

/* Ranks need not agree on whether they want errors. */
static void returned(char *in, char *out) {
    if (rank == 1) errors_return();
    for (int round = 0; round < 2; round++) {
        CHECK_CLASS(call(ALLGATHER, in, rank == 1 ? 8 : 3, out, 8, 0), rank == 1 ? MPI_ERR_NOT_SAME : MPI_SUCCESS);
        CHECK_CLASS(call(ALLTOALL, in, rank == 1 ? 8 : 3, out, 8, 0), rank == 1 ? MPI_ERR_NOT_SAME : MPI_SUCCESS);
        for (form = FORMS; form-- > 0;) {
            CHECK_CLASS(call(BCAST, in, 3, out, 8, 0), rank == 1 ? MPI_ERR_NOT_SAME : MPI_SUCCESS);
            try(GATHER, 3, 8, 1);
        }
        form = BLOCKING;
    }
}

int main(int argc, char **argv) {
    static char in[128], out[128];
    MPI_Init(&argc, &argv);
    use_world();
    if (!strcmp(argv[1], "accepted")) accepted();
    if (!strcmp(argv[1], "returned")) returned(in, out);
    if (!strcmp(argv[1], "too_short")) call(GATHER, in, rank == size - 1 ? 5 : 4, out, 4, 0);
    if (!strcmp(argv[1], "gather")) call(GATHER, in, 3, out, 8, 0);
    if (!strcmp(argv[1], "bcast")) call(BCAST, in, 3, out, 8, 0);
    return finalize();
}
