/* Windows as objects, and the memory behind them. */
// ranks: 1 3
#include "windows.h"

static MPI_Info info_with(const char *key, const char *value) {
    MPI_Info info;
    MPI_Info_create(&info), MPI_Info_set(info, key, value);
    return info;
}

static void *attribute(MPI_Win win, int key) {
    void *value;
    int found;
    MPI_Win_get_attr(win, key, &value, &found);
    CHECK(found);
    return value;
}

static int count_deletion(MPI_Win win, int key, void *value, void *state) {
    CHECK(attribute(win, key) == value && !state);
    ++*(int *)value;
    return MPI_SUCCESS;
}

static void attributes(Kind kind) {
    const int flavors[] = {MPI_WIN_FLAVOR_CREATE, MPI_WIN_FLAVOR_CREATE, MPI_WIN_FLAVOR_ALLOCATE, MPI_WIN_FLAVOR_SHARED,
                           MPI_WIN_FLAVOR_DYNAMIC};
    Window w = window_make(kind, 8 + world_rank);
    CHECK(attribute(w.win, MPI_WIN_BASE) == (kind == DYNAMIC ? MPI_BOTTOM : w.memory));
    CHECK_EQ(*(MPI_Aint *)attribute(w.win, MPI_WIN_SIZE), kind == DYNAMIC ? 0 : 8 + world_rank);
    CHECK_EQ(*(int *)attribute(w.win, MPI_WIN_DISP_UNIT), 1);
    CHECK_EQ(*(int *)attribute(w.win, MPI_WIN_CREATE_FLAVOR), flavors[w.kind]);
    CHECK_EQ(*(int *)attribute(w.win, MPI_WIN_MODEL), MPI_WIN_UNIFIED);
    int key, deletions = 0;
    MPI_Win_create_keyval(MPI_WIN_NULL_COPY_FN, count_deletion, &key, NULL);
    MPI_Win_set_attr(w.win, key, &deletions);
    window_free(&w);
    CHECK_EQ(deletions, 1);
    MPI_Win_free_keyval(&key);
}

static void check_hint(MPI_Win win, const char *key, const char *expected) {
    MPI_Info used;
    char value[64] = "(absent)";
    int length = sizeof value, found;
    MPI_Win_get_info(win, &used), MPI_Info_get_string(used, key, &length, value, &found), MPI_Info_free(&used);
    CHECK_STR(value, expected);
}

/* The window has no memory anywhere. */
static void names_and_hints(void) {
    MPI_Win win;
    MPI_Info info = info_with("no_locks", "true");
    MPI_Info_set(info, "accumulate_ops", "nonsense"), MPI_Info_set(info, "unknown", "1");
    MPI_Win_create(NULL, 0, 1, info, MPI_COMM_WORLD, &win), MPI_Info_free(&info);
    check_hint(win, "accumulate_ops", "same_op_no_op"), check_hint(win, "unknown", "(absent)");
    info = info_with("accumulate_ordering", "rar,waw");
    MPI_Win_set_info(win, info), MPI_Info_free(&info);
    check_hint(win, "accumulate_ordering", "rar,waw"), check_hint(win, "no_locks", "true");
    char name[MPI_MAX_OBJECT_NAME];
    int length;
    MPI_Win_get_name(win, name, &length);
    CHECK_EQ(length, 0);
    MPI_Win_set_name(win, "halo"), MPI_Win_get_name(win, name, &length);
    CHECK_STR(name, "halo");
    MPI_Win_get_name(MPI_WIN_NULL, name, &length);
    CHECK_STR(name, "MPI_WIN_NULL");
    MPI_Win_fence(0, win), MPI_Win_fence(0, win), MPI_Win_free(&win);
}

/* The target's size and displacement unit count, not the origin's. The window outlives its communicator. */
static void only_the_last_rank_has_memory(void) {
    MPI_Comm reversed;
    MPI_Win win;
    int *memory, one = 1, before, is_last = world_rank == world_size - 1;
    MPI_Comm_split(MPI_COMM_WORLD, 0, -world_rank, &reversed);
    MPI_Win_allocate(is_last ? 2 * sizeof(int) : 0, is_last ? sizeof(int) : 100, MPI_INFO_NULL, reversed, &memory, &win);
    MPI_Comm_free(&reversed);
    if (is_last) memory[1] = 0; else CHECK(memory == NULL);
    MPI_Win_fence(0, win);
    MPI_Fetch_and_op(&one, &before, MPI_INT, 0, 1, MPI_SUM, win);
    MPI_Win_fence(0, win);
    if (is_last) CHECK_EQ(memory[1], world_size);
    MPI_Win_free(&win);
}

/* Rank r has r * `unit` bytes, so the first has none. */
static void loads_and_stores(MPI_Comm host, MPI_Aint unit, int is_contiguous) {
    MPI_Info info = info_with("alloc_shared_noncontig", is_contiguous ? "false" : "true");
    MPI_Win win;
    MPI_Aint bytes;
    unsigned char *own, *base, *first;
    int rank, size, disp_unit;
    MPI_Comm_rank(host, &rank), MPI_Comm_size(host, &size);
    MPI_Win_allocate_shared(rank * unit, rank + 1, info, host, &own, &win), MPI_Info_free(&info);
    MPI_Win_lock_all(MPI_MODE_NOCHECK, win);
    if (rank > 0) memset(own, rank, rank * unit); else CHECK(is_contiguous || own == NULL);
    MPI_Win_sync(win), MPI_Barrier(host), MPI_Win_sync(win);
    MPI_Win_shared_query(win, MPI_PROC_NULL, &bytes, &disp_unit, &first);
    CHECK_EQ(bytes, size > 1 ? unit : 0);
    for (int other = 1; other < size; other++) {
        MPI_Win_shared_query(win, other, &bytes, &disp_unit, &base);
        CHECK(bytes == other * unit && disp_unit == other + 1 && (other != rank || base == own));
        CHECK(!is_contiguous || base == first + other * (other - 1) / 2 * unit);
        CHECK_FILLED(base, bytes, other);
    }
    MPI_Win_unlock_all(win), MPI_Win_free(&win);
}

/* Peers on the host can map a part of an allocation, which may be freed before its window. */
static void window_inside_an_allocation(MPI_Comm host, MPI_Aint allocated) {
    MPI_Info info = info_with("mpi_minimum_memory_alignment", "8192");
    MPI_Win win;
    MPI_Aint bytes;
    char *memory, *base;
    int rank, size, disp_unit;
    MPI_Comm_rank(host, &rank), MPI_Comm_size(host, &size);
    MPI_Info_set(info, "alloc_shm", "true");
    MPI_Alloc_mem(allocated, info, &memory), MPI_Info_free(&info);
    CHECK_EQ((uintptr_t)memory % 8192, 0);
    memset(memory + allocated - 99, rank + 1, 99);
    MPI_Win_create(memory + allocated - 99, 99, 1, MPI_INFO_NULL, host, &win);
    MPI_Free_mem(memory);
    MPI_Win_shared_query(win, (rank + 1) % size, &bytes, &disp_unit, &base);
    CHECK_EQ(bytes, 99);
    CHECK_FILLED(base, 99, (rank + 1) % size + 1);
    MPI_Win_free(&win);

    /* MPI_PROC_NULL means the lowest rank that has memory, even where that memory is private. */
    char private[99];
    MPI_Win_create(private, sizeof private, 1, MPI_INFO_NULL, host, &win);
    MPI_Win_shared_query(win, MPI_PROC_NULL, &bytes, &disp_unit, &base);
    CHECK_EQ(bytes, rank == 0 ? 99 : 0);
    MPI_Win_free(&win);
}

/* More small allocations than shared memory has room for, attached and detached in no order. */
static void many_regions(void) {
    enum { REGIONS = 12000, STEP = 101 };
    static int *regions[REGIONS];
    static MPI_Aint own[REGIONS], theirs[REGIONS];
    Window w = window_make(DYNAMIC, 1);
    for (int i = 0; i < REGIONS; i++) regions[i] = allocate_mappable(sizeof(int)), *regions[i] = i;
    for (int i = 0; i < REGIONS; i++) MPI_Win_attach(w.win, regions[i * STEP % REGIONS], sizeof(int));
    for (int i = 0; i < REGIONS; i++) MPI_Get_address(regions[i], &own[i]);
    for (int i = 1; i < REGIONS; i += 2) MPI_Win_detach(w.win, regions[i]);
    MPI_Win_attach(w.win, regions[0], 0), MPI_Win_detach(w.win, regions[0]);
    MPI_Sendrecv(own, REGIONS, MPI_AINT, ring(-1), 0, theirs, REGIONS, MPI_AINT, ring(1), 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    epoch_open(&w, LOCK, 1);
    for (int i = 0; i < REGIONS; i += 20) MPI_Get(regions[i + 1], 1, MPI_INT, ring(1), theirs[i], 1, MPI_INT, w.win);
    epoch_complete(&w, LOCK, 1);
    for (int i = 0; i < REGIONS; i += 20) CHECK_EQ(*regions[i + 1], i);
    window_free(&w);
    for (int i = 0; i < REGIONS; i++) MPI_Free_mem(regions[i]);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    MPI_Comm host;
    MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &host);
    for (Kind kind = 0; kind < KINDS; kind++) attributes(kind);
    names_and_hints(), only_the_last_rank_has_memory(), many_regions();
    for (int is_contiguous = 0; is_contiguous < 2; is_contiguous++)
        loads_and_stores(host, 3, is_contiguous), loads_and_stores(host, 100001, is_contiguous);
    window_inside_an_allocation(host, 200), window_inside_an_allocation(host, 1 << 20);
    MPI_Comm_free(&host);
    return MPI_Finalize();
}
