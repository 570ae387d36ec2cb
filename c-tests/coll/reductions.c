/* Every reduction, in each form, in place or not: sums, padded pairs, and products that do not commute. */
// ranks: 1 2 3 7
// case:
// case: inter
// ranks: 5
// tags: once
// case: small
// ranks: 34
// tags: once
// case: hosts
// ranks: 7
// mpirun: -launcher fork -hosts a:3,b:1,c:3
// tags: once
#include "forms.h"
#include "matrix.h"

typedef struct {
    double value;
    int index;
} Located;

typedef struct {
    MPI_Datatype type;
    MPI_Op op;
    size_t extent;
    /* Writes item `index` of the reduction over `count` processes from `first` on. */
    void (*result)(void *item, int first, int count, long index);
} Problem;

static void sum(void *item, int first, int count, long index) {
    *(int *)item = count * (index + 1) + 500 * count * (2 * first + count - 1);
}

static void largest(void *item, int first, int count, long index) {
    Located *best = item;
    for (int process = first; process < first + count; process++) {
        double value = (process * 7 + index) % 5;
        if (process == first || value > best->value) best->value = value, best->index = process;
    }
}

static void matrices(void *item, int first, int count, long index) { *(Matrix *)item = product(first, count, index); }

static Problem problem;
static int in_place;

/* Room for `room` items, of which the first `items` are results from `start` on. The rest is marked. */
static char *results(long room, long start, long items, int first, int count) {
    char *data = memset(allocate(room * problem.extent + 1), 0x5a, room * problem.extent + 1);
    for (long i = 0; i < items; i++) problem.result(data + i * problem.extent, first, count, start + i);
    return data;
}

static char *own, *got;
static const void *sendbuf;

static void prepare(long items, int is_in_place) {
    own = results(items, 0, items, world_rank, 1);
    got = results(items, 0, is_in_place ? items : 0, world_rank, 1);
    sendbuf = is_in_place ? MPI_IN_PLACE : own;
}

static void expect(const char *name, long start, long items, int count) {
    char *want = results(items, start, items, first_peer, count);
    CHECK_MSG(!memcmp(got, want, items * problem.extent), "%s of %ld items of %zu bytes is wrong: form %d, in place %d",
              name, items, problem.extent, form, in_place);
    free(want), free(own), free(got);
}

static void reduce_scatter(int length) {
    /* Both groups of an inter-communicator must have the same total. */
    int block = (length / (size * peers) + 1) * (inter ? peers : size), total = block * size;
    prepare(total, in_place);
    CHECK_OK(CALL(Reduce_scatter_block, Ireduce_scatter_block, sendbuf, got, block, problem.type, problem.op, comm));
    expect("reduce_scatter_block", (long)rank * block, block, peers);

    int counts[size], start = 0;
    for (int i = 0; i < size; i++) counts[i] = i % 2 ? 0 : i + 1 < size ? 2 * block : block;
    for (int i = 0; i < rank; i++) start += counts[i];
    prepare(total, in_place);
    CHECK_OK(CALL(Reduce_scatter, Ireduce_scatter, sendbuf, got, counts, problem.type, problem.op, comm));
    expect("reduce_scatter", start, counts[rank], peers);
}

static void reduce_all_ways(int length, int root) {
    int is_root = world_rank == root;
    prepare(length, in_place && is_root);
    CHECK_OK(CALL(Reduce, Ireduce, sendbuf, is_root ? got : NULL, length, problem.type, problem.op, root_argument(root), comm));
    expect("reduce", 0, is_root ? length : 0, peers);

    prepare(length, in_place);
    CHECK_OK(CALL(Allreduce, Iallreduce, sendbuf, got, length, problem.type, problem.op, comm));
    expect("allreduce", 0, length, peers);

    reduce_scatter(length);
    if (inter) return;

    prepare(length, in_place);
    CHECK_OK(CALL(Scan, Iscan, sendbuf, got, length, problem.type, problem.op, comm));
    expect("scan", 0, length, rank + 1);

    prepare(length, in_place);
    CHECK_OK(CALL(Exscan, Iexscan, sendbuf, rank || in_place ? got : NULL, length, problem.type, problem.op, comm));
    expect("exscan", 0, rank ? length : 0, rank);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    const char *mode = argc > 1 ? argv[1] : "";
    if (strcmp(mode, "inter")) use_world();
    else use_inter();
    MPI_Op ordered;
    MPI_Op_create(multiply, 0, &ordered);
    Problem problems[] = {
        {matrix_type(1), ordered, sizeof(Matrix), matrices},
        {MPI_INT, MPI_SUM, sizeof(int), sum},
        {MPI_DOUBLE_INT, MPI_MAXLOC, sizeof(Located), largest},
        {matrix_type(2), ordered, 2 * sizeof(Matrix), matrices},
    };
    int small = !strcmp(mode, "small"), turn = 0;
    /* In bytes: a cache line, a segment, nothing, a slot, several segments. */
    int sizes[] = {32, 3000, 0, 400, 150000};
    for (int i = 0; i < (small ? 2 : COUNT_OF(sizes)); i++)
        for (int which = 0; which < (small ? 1 : COUNT_OF(problems)); which++)
            for (form = 0; form < FORMS; form++) {
                problem = problems[which], turn++;
                if (sizes[i] > 10000 && form != BLOCKING && form != 1 + which % 2) continue;
                for (in_place = 0; in_place <= !inter; in_place++)
                    if (sizes[i] < 10000 || inter || in_place == (which + form) % 2)
                        reduce_all_ways(sizes[i] / problem.extent, turn % world_size);
            }
    MPI_Type_free(&problems[0].type), MPI_Type_free(&problems[3].type), MPI_Op_free(&ordered);
    return finalize();
}
