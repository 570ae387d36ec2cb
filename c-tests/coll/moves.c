/* Every collective that only moves data, in each form, in place or not, between unlike datatypes. */
// ranks: 1 2 5
// case:
// case: inter
// ranks: 5
// tags: once
// case: small
// ranks: 18
// tags: once
// case: hosts
// ranks: 6
// mpirun: -launcher fork -hosts a:3,b:3
// tags: once
#include "forms.h"

enum { MOST_RANKS = 64, GAP = -1 };

/* Ints that lie `stride` apart, `per_item` to an item of the datatype. */
typedef struct {
    MPI_Datatype type;
    int per_item, stride;
} Shape;

/* A buffer with a block for each peer. Counts and displacements are in items. */
typedef struct {
    Shape shape;
    int *data, ints, counts[MOST_RANKS], displacements[MOST_RANKS], bytes[MOST_RANKS];
    MPI_Datatype types[MOST_RANKS];
} Side;

static Shape sent_as, received_as;
static int length, varied, in_place, root;

static int value(int from, int to, int index) { return (from * MOST_RANKS + to) * 100003 + index; }

/* In the v forms some blocks are empty. It is symmetric, as an exchange in place needs. */
static int block_length(int from, int to) { return varied ? (from + to) % 3 * length : length; }

/* Block i is between the processes `own` and `first + i`. Varied blocks lie in reverse order, apart. */
static Side side(Shape shape, int blocks, int own, int first) {
    Side it = {.shape = shape};
    int apart = varied && blocks > 1;
    for (int step = 0; step < blocks; step++) {
        int i = apart ? blocks - 1 - step : step, ints = block_length(own, first + i);
        it.counts[i] = ints / shape.per_item, it.displacements[i] = it.ints / shape.per_item;
        it.bytes[i] = it.ints * shape.stride * sizeof(int), it.types[i] = shape.type;
        it.ints += ints + 2 * apart;
    }
    it.data = allocate((it.ints * shape.stride + 1) * sizeof(int));
    memset(it.data, GAP, (it.ints * shape.stride + 1) * sizeof(int));
    return it;
}

static void fill(Side *it, int block, int from, int to) {
    int *start = it->data + it->bytes[block] / sizeof(int);
    for (int i = 0; i < it->counts[block] * it->shape.per_item; i++) start[i * it->shape.stride] = value(from, to, i);
}

/* Compares the gaps too, and frees all three. */
static void expect(const char *name, Side got, Side want, Side sent) {
    CHECK_MSG(!memcmp(got.data, want.data, (got.ints * got.shape.stride + 1) * sizeof(int)),
              "%s is wrong: form %d, length %d, varied %d, in place %d", name, form, length, varied, in_place);
    free(got.data), free(want.data), free(sent.data);
}

#define ONE(it) (it).data, (it).counts[0], (it).shape.type
#define EACH(it) (it).data, (it).counts, (it).displacements, (it).shape.type
#define TYPED(it) (it).data, (it).counts, (it).bytes, (it).types

/* What is passed where a side is not significant, or is in place. */
static Side absent(void *data) { return (Side){.shape.type = MPI_DATATYPE_NULL, .data = data, .counts = {-1}}; }

static void bcast(void) {
    Side got = side(world_rank == root ? sent_as : received_as, 1, 1, 0), want = side(got.shape, 1, 1, 0);
    if (world_rank == root) fill(&got, 0, root, 0);
    if (world_rank == root || is_peer(root)) fill(&want, 0, root, 0);
    CHECK_OK(CALL(Bcast, Ibcast, ONE(got), root_argument(root), comm));
    expect("bcast", got, want, absent(NULL));
}

static void gather(void) {
    int is_root = world_rank == root;
    Side own = side(sent_as, 1, root, world_rank), got = side(received_as, peers, root, first_peer);
    Side want = side(received_as, peers, root, first_peer);
    fill(&own, 0, world_rank, root);
    for (int i = 0; i < peers && is_root; i++) fill(&want, i, first_peer + i, root);
    if (in_place && is_root) fill(&got, rank, root, root);
    Side send = in_place && is_root ? absent(MPI_IN_PLACE) : own, receive = is_root ? got : absent(NULL);
    if (varied) CHECK_OK(CALL(Gatherv, Igatherv, ONE(send), EACH(receive), root_argument(root), comm));
    else CHECK_OK(CALL(Gather, Igather, ONE(send), ONE(receive), root_argument(root), comm));
    expect("gather", got, want, own);
}

static void scatter(void) {
    int is_root = world_rank == root, stays = in_place && is_root;
    Side all = side(sent_as, peers, root, first_peer), got = side(received_as, 1, root, world_rank);
    Side want = side(received_as, 1, root, world_rank);
    for (int i = 0; i < peers; i++) fill(&all, i, root, first_peer + i);
    if (is_peer(root) && !stays) fill(&want, 0, root, world_rank);
    Side send = is_root ? all : absent(NULL), receive = stays ? absent(MPI_IN_PLACE) : got;
    if (varied) CHECK_OK(CALL(Scatterv, Iscatterv, EACH(send), ONE(receive), root_argument(root), comm));
    else CHECK_OK(CALL(Scatter, Iscatter, ONE(send), ONE(receive), root_argument(root), comm));
    expect("scatter", got, want, all);
}

static void allgather(void) {
    Side own = side(sent_as, 1, 1, world_rank), got = side(received_as, peers, 1, first_peer);
    Side want = side(received_as, peers, 1, first_peer), send = in_place ? absent(MPI_IN_PLACE) : own;
    fill(in_place ? &got : &own, in_place ? rank : 0, world_rank, 0);
    for (int i = 0; i < peers; i++) fill(&want, i, first_peer + i, 0);
    if (varied) CHECK_OK(CALL(Allgatherv, Iallgatherv, ONE(send), EACH(got), comm));
    else CHECK_OK(CALL(Allgather, Iallgather, ONE(send), ONE(got), comm));
    expect("allgather", got, want, own);
}

static void alltoall(int typed) {
    Side all = side(sent_as, peers, world_rank, first_peer), got = side(received_as, peers, world_rank, first_peer);
    Side want = side(received_as, peers, world_rank, first_peer), send = in_place ? absent(MPI_IN_PLACE) : all;
    for (int i = 0; i < peers; i++) {
        fill(in_place ? &got : &all, i, world_rank, first_peer + i);
        fill(&want, i, first_peer + i, world_rank);
    }
    if (typed) CHECK_OK(CALL(Alltoallw, Ialltoallw, TYPED(send), TYPED(got), comm));
    else if (varied) CHECK_OK(CALL(Alltoallv, Ialltoallv, EACH(send), EACH(got), comm));
    else CHECK_OK(CALL(Alltoall, Ialltoall, ONE(send), ONE(got), comm));
    expect("alltoall", got, want, all);
}

static Shape spaced(int per_item) {
    MPI_Datatype vector, type;
    MPI_Type_vector(per_item, 1, 2, MPI_INT, &vector);
    MPI_Type_create_resized(vector, 0, 2 * per_item * sizeof(int), &type);
    MPI_Type_commit(&type), MPI_Type_free(&vector);
    return (Shape){type, per_item, 2};
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    const char *mode = argc > 1 ? argv[1] : "";
    if (strcmp(mode, "inter")) use_world();
    else use_inter();
    Shape shapes[] = {{MPI_INT, 1, 1}, {MPI_INT, 1, 1}, spaced(1), spaced(2)};
    /* Nothing, a cache line, a slot, a segment, several segments. */
    int lengths[] = {0, 2, 60, 1030, 40002}, kinds = strcmp(mode, "small") ? COUNT_OF(lengths) : 2;
    Random shared = {1}, own = {world_rank + 2};
    for (int i = 0; i < kinds; i++)
        for (form = 0; form < FORMS; form++)
            for (in_place = 0; in_place <= !inter; in_place++) {
                length = lengths[i], root = random_in(&shared, 0, world_size - 1);
                if (length > 10000 && form != BLOCKING && form != 1 + in_place) continue;
                sent_as = shapes[random_in(&own, 0, 3)], received_as = shapes[random_in(&own, 0, 3)];
                for (varied = 0; varied < 2; varied++) bcast(), gather(), scatter(), allgather(), alltoall(0);
                alltoall(1);
            }
    MPI_Type_free(&shapes[2].type), MPI_Type_free(&shapes[3].type);
    return finalize();
}
