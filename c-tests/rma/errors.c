/* Each misuse gives its error, touches nothing, and leaves the window usable. */
// tags: erroneous
// case: returned
// case: fatal
// tags: once
// exit: nonzero
// expect: MPI_Get: bytes 768\.\.800 lie outside rank 1's window of 768 bytes \(MPI_ERR_RMA_RANGE\)
// expect: target_disp is 96 and that rank's disp_unit is 8
#include "windows.h"

enum { BYTES = 64 << 10, INTS = BYTES / sizeof(int) };
static int data[2 * INTS];

static void never_called(void *in, void *inout, int *count, MPI_Datatype *type) {
    FAIL("a user operation ran on %p, %p, %d, %p", in, inout, *count, (void *)type);
}

/* Only the target can judge an access to a dynamic window on another host, so the flush may report it. */
#define CHECK_REFUSED(call) \
    do { \
        int code = call; \
        CHECK_CLASS(code != MPI_SUCCESS || kind != DYNAMIC ? code : MPI_Win_flush(rank, win), MPI_ERR_RMA_RANGE); \
    } while (0)

static void ranges(Kind kind) {
    Window w = window_make(kind, BYTES);
    MPI_Win win = w.win;
    MPI_Win_set_errhandler(win, MPI_ERRORS_RETURN);
    MPI_Datatype backwards;
    MPI_Type_vector(2, 1, -2, MPI_INT, &backwards), MPI_Type_commit(&backwards);
    memset(data, 1, sizeof data);
    MPI_Win_lock_all(0, win);
    for (int rank = 0; rank < world_size; rank++) {
        MPI_Aint base = w.bases[rank], end = base + BYTES;
        CHECK_REFUSED(MPI_Put(data, 1, MPI_INT, rank, end - 3, 1, MPI_INT, win));
        CHECK_REFUSED(MPI_Put(data, INTS + 1, MPI_INT, rank, base, INTS + 1, MPI_INT, win));
        CHECK_REFUSED(MPI_Put(data, 1, MPI_INT, rank, base - 1, 1, MPI_INT, win));
        CHECK_REFUSED(MPI_Put(data, 2, MPI_INT, rank, base + 4, 1, backwards, win));
        CHECK_REFUSED(MPI_Get(data, 1, MPI_INT, rank, end, 1, MPI_INT, win));
        CHECK_REFUSED(MPI_Get(data, INTS, MPI_INT, rank, base + 4, INTS, MPI_INT, win));
        CHECK_REFUSED(MPI_Get(data, 1, MPI_INT, rank, INT64_MAX, 1, MPI_INT, win));
        CHECK_REFUSED(MPI_Get(data, 1, MPI_INT, rank, INT64_MIN, 1, MPI_INT, win));
        CHECK_REFUSED(MPI_Accumulate(data, INTS, MPI_INT, rank, base + 4, INTS, MPI_INT, MPI_SUM, win));
        CHECK_REFUSED(MPI_Fetch_and_op(data, data + 1, MPI_INT, rank, end, MPI_SUM, win));
        CHECK_REFUSED(MPI_Compare_and_swap(data, data + 1, data + 2, MPI_INT, rank, end, win));
        CHECK_OK(MPI_Put(data, 0, MPI_INT, rank, end + 100, 0, MPI_INT, win));
    }
    CHECK_OK(MPI_Win_unlock_all(win));
    MPI_Barrier(MPI_COMM_WORLD);
    CHECK_FILLED(w.memory, BYTES, 0);
    CHECK_FILLED(data, sizeof data, 1);
    MPI_Type_free(&backwards);
    window_free(&w);
}

static void arguments(MPI_Win win) {
    MPI_Datatype pair, mixed, members[] = {MPI_INT, MPI_FLOAT};
    MPI_Op own;
    MPI_Op_create(never_called, 1, &own);
    MPI_Type_contiguous(2, MPI_INT, &pair);
    MPI_Type_create_struct(2, (int[]){1, 1}, (MPI_Aint[]){0, 4}, members, &mixed), MPI_Type_commit(&mixed);
    MPI_Win_lock_all(0, win);
    CHECK_CLASS(MPI_Put(data, 1, pair, 0, 0, 2, MPI_INT, win), MPI_ERR_TYPE);
    CHECK_CLASS(MPI_Get(data, 2, MPI_INT, 0, 0, 1, pair, win), MPI_ERR_TYPE);
    CHECK_CLASS(MPI_Put(data, 3, MPI_INT, 0, 0, 2, MPI_INT, win), MPI_ERR_TRUNCATE);
    CHECK_CLASS(MPI_Get(data, 2, MPI_INT, 0, 0, 3, MPI_INT, win), MPI_ERR_TRUNCATE);
    CHECK_CLASS(MPI_Get_accumulate(data, 1, MPI_INT, data + 2, 2, MPI_INT, 0, 0, 2, MPI_INT, MPI_SUM, win), MPI_ERR_TYPE);
    CHECK_CLASS(MPI_Get_accumulate(data, 2, MPI_INT, data + 2, 1, MPI_INT, 0, 0, 2, MPI_INT, MPI_SUM, win), MPI_ERR_TRUNCATE);
    CHECK_CLASS(MPI_Put(data, 1, MPI_INT, world_size, 0, 1, MPI_INT, win), MPI_ERR_RANK);
    CHECK_CLASS(MPI_Put(data, -1, MPI_INT, 0, 0, -1, MPI_INT, win), MPI_ERR_COUNT);
    CHECK_CLASS(MPI_Put(NULL, 1, MPI_INT, 0, 0, 1, MPI_INT, win), MPI_ERR_BUFFER);
    CHECK_CLASS(MPI_Accumulate(data, 1, MPI_INT, 0, 0, 1, MPI_INT, own, win), MPI_ERR_OP);
    CHECK_CLASS(MPI_Accumulate(data, 1, MPI_FLOAT, 0, 0, 1, MPI_FLOAT, MPI_BAND, win), MPI_ERR_OP);
    CHECK_CLASS(MPI_Accumulate(data, 1, MPI_FLOAT, 0, 0, 1, MPI_INT, MPI_SUM, win), MPI_ERR_TYPE);
    CHECK_OK(MPI_Get_accumulate(NULL, 0, MPI_FLOAT, NULL, 0, mixed, 0, 0, 0, MPI_INT, MPI_SUM, win));
    CHECK_CLASS(MPI_Accumulate(data, 1, mixed, 0, 0, 1, mixed, MPI_SUM, win), MPI_ERR_TYPE);
    CHECK_CLASS(MPI_Fetch_and_op(data, data + 2, mixed, 0, 0, MPI_REPLACE, win), MPI_ERR_TYPE);
    CHECK_CLASS(MPI_Compare_and_swap(data, data + 1, data + 2, MPI_FLOAT, 0, 0, win), MPI_ERR_TYPE);
    CHECK_OK(MPI_Win_unlock_all(win));
    CHECK_CLASS(MPI_Win_lock(-7, 0, 0, win), MPI_ERR_LOCKTYPE);
    CHECK_CLASS(MPI_Win_lock(MPI_LOCK_SHARED, world_size, 0, win), MPI_ERR_RANK);
    CHECK_CLASS(MPI_Win_fence(1 << 29, win), MPI_ERR_ASSERT);
    CHECK_CLASS(MPI_Win_attach(win, data, 4), MPI_ERR_RMA_FLAVOR);
    MPI_Type_free(&pair), MPI_Type_free(&mixed), MPI_Op_free(&own);
}

#define OUT_OF_TURN(call) CHECK_CLASS(call, MPI_ERR_RMA_SYNC)
#define GET_FROM(rank) MPI_Get(data, 1, MPI_INT, rank, 0, 1, MPI_INT, win)

/* What no open access epoch allows, other than one of the call's own kind. */
static void nothing_else_may_begin(MPI_Win win) {
    OUT_OF_TURN(MPI_Win_lock_all(0, win));
    OUT_OF_TURN(MPI_Win_start(MPI_GROUP_EMPTY, 0, win));
    OUT_OF_TURN(MPI_Win_lock(MPI_LOCK_SHARED, world_rank, 0, win));
    OUT_OF_TURN(MPI_Win_free(&win));
}

static void epochs(MPI_Win win) {
    OUT_OF_TURN(GET_FROM(0));
    OUT_OF_TURN(MPI_Win_unlock(0, win)), OUT_OF_TURN(MPI_Win_unlock_all(win));
    OUT_OF_TURN(MPI_Win_flush(0, win)), OUT_OF_TURN(MPI_Win_flush_local_all(win));
    OUT_OF_TURN(MPI_Win_complete(win)), OUT_OF_TURN(MPI_Win_wait(win)), OUT_OF_TURN(MPI_Win_test(win, data));

    CHECK_OK(MPI_Win_fence(0, win)), CHECK_OK(GET_FROM(0));
    nothing_else_may_begin(win);
    CHECK_OK(MPI_Win_fence(MPI_MODE_NOSUCCEED, win));
    OUT_OF_TURN(GET_FROM(0));

    CHECK_OK(MPI_Win_lock(MPI_LOCK_SHARED, world_rank, 0, win));
    nothing_else_may_begin(win);
    OUT_OF_TURN(GET_FROM(ring(1))), OUT_OF_TURN(MPI_Win_unlock(ring(1), win)), OUT_OF_TURN(MPI_Win_fence(0, win));
    CHECK_OK(MPI_Win_unlock(world_rank, win));

    CHECK_OK(MPI_Win_lock_all(0, win));
    nothing_else_may_begin(win);
    OUT_OF_TURN(MPI_Win_unlock(0, win));
    CHECK_OK(MPI_Win_unlock_all(win));

    CHECK_OK(MPI_Win_start(MPI_GROUP_EMPTY, 0, win));
    nothing_else_may_begin(win);
    OUT_OF_TURN(GET_FROM(0));
    CHECK_OK(MPI_Win_complete(win)), CHECK_OK(MPI_Win_post(MPI_GROUP_EMPTY, 0, win));
    OUT_OF_TURN(MPI_Win_post(MPI_GROUP_EMPTY, 0, win)), OUT_OF_TURN(MPI_Win_free(&win));
    CHECK_OK(MPI_Win_wait(win));
}

/* A mistake on one rank fails the call on all, so none is left waiting. */
static void creation(void) {
    MPI_Win win;
    void *base;
    int is_first = world_rank == 0;
    CHECK_CLASS(MPI_Win_create(data, 4, !is_first, MPI_INFO_NULL, MPI_COMM_WORLD, &win), MPI_ERR_DISP);
    CHECK_CLASS(MPI_Win_create(NULL, is_first, 1, MPI_INFO_NULL, MPI_COMM_WORLD, &win), MPI_ERR_ARG);
    CHECK_CLASS(MPI_Win_create(data, -1, 1, MPI_INFO_NULL, MPI_COMM_WORLD, &win), MPI_ERR_SIZE);
    CHECK_CLASS(MPI_Win_allocate(is_first ? INT64_MAX : 1, 1, MPI_INFO_NULL, MPI_COMM_WORLD, &base, &win), MPI_ERR_NO_MEM);
    int unshareable = is_one_host() ? MPI_ERR_NO_MEM : MPI_ERR_RMA_SHARED;
    CHECK_CLASS(MPI_Win_allocate_shared(INT64_MAX, 1, MPI_INFO_NULL, MPI_COMM_WORLD, &base, &win), unshareable);
    CHECK_CLASS(MPI_Alloc_mem(INT64_MAX, MPI_INFO_NULL, &base), MPI_ERR_NO_MEM);
    CHECK_CLASS(MPI_Free_mem(data), MPI_ERR_BASE);

    MPI_Win_create_dynamic(MPI_INFO_NULL, MPI_COMM_SELF, &win);
    MPI_Win_set_errhandler(win, MPI_ERRORS_RETURN);
    MPI_Group outsider = group_of(ring(1));
    CHECK_CLASS(MPI_Win_post(outsider, 0, win), MPI_ERR_GROUP);
    CHECK_OK(MPI_Win_attach(win, data + 1, 8));
    CHECK_CLASS(MPI_Win_attach(win, data, 5), MPI_ERR_RMA_ATTACH);
    CHECK_CLASS(MPI_Win_detach(win, data), MPI_ERR_BASE);
    MPI_Win stale = win;
    MPI_Win_free(&win), MPI_Group_free(&outsider);
    CHECK_CLASS(MPI_Win_fence(0, stale), MPI_ERR_WIN);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    errors_return();
    MPI_Win win;
    static char memory[768];
    MPI_Win_create(memory, sizeof memory, 8, MPI_INFO_NULL, MPI_COMM_WORLD, &win);
    if (!strcmp(argv[1], "fatal")) {
        MPI_Win_fence(0, win);
        if (world_rank == 0) MPI_Get(data, 4, MPI_DOUBLE, 1, 96, 4, MPI_DOUBLE, win);
        MPI_Win_fence(0, win);
        return MPI_Finalize();
    }
    MPI_Win_set_errhandler(win, MPI_ERRORS_RETURN);
    for (Kind kind = 0; kind < KINDS; kind++) ranges(kind);
    arguments(win), epochs(win), creation();
    CHECK_OK(MPI_Win_free(&win));
    CHECK_FILLED(memory, sizeof memory, 0);
    return MPI_Finalize();
}
