/* Usage: objects KIND COUNT. Makes COUNT objects of a kind, so that all live at once, uses each and frees them.
 * Prints what that cost the rank that it cost most: microseconds, unless the kind's name gives another unit. */
#include "check.h"

#define WORLD MPI_COMM_WORLD
#define EACH for (int i = 0; i < count; i++)

static int count, other, *out, *in;
static MPI_Request *requests;
static char *program;
/* What a kind that is not timed has measured. */
static double measured = -1;

/* Visits every index once, in an order that is neither rising nor falling. */
static int shuffled(int index) { return (long)index * 7919 % count; }

static void expect_times(int factor) { EACH CHECK_EQ(in[i], factor * i); }

static void receives(void) {
    EACH MPI_Irecv(&in[i], 1, MPI_INT, other, i, WORLD, &requests[i]);
    MPI_Barrier(WORLD);
    EACH MPI_Send(&out[count - 1 - i], 1, MPI_INT, other, count - 1 - i, WORLD);
    MPI_Waitall(count, requests, MPI_STATUSES_IGNORE);
    expect_times(1);
}

static void receive_all(void) {
    EACH MPI_Recv(&in[i], 1, MPI_INT, other, 0, WORLD, MPI_STATUS_IGNORE);
    expect_times(1);
}

static void synchronous_sends(void) {
    EACH MPI_Issend(&out[i], 1, MPI_INT, other, 0, WORLD, &requests[i]);
    MPI_Barrier(WORLD);
    receive_all();
    MPI_Waitall(count, requests, MPI_STATUSES_IGNORE);
}

static void buffered_sends(void) {
    int size = count * (sizeof(int) + MPI_BSEND_OVERHEAD);
    void *buffer = allocate(size);
    MPI_Buffer_attach(buffer, size);
    if (world_rank == 0) EACH MPI_Bsend(&out[i], 1, MPI_INT, other, 0, WORLD);
    MPI_Barrier(WORLD);
    if (world_rank == 1) receive_all();
    MPI_Buffer_detach(&buffer, &size);
    free(buffer);
}

static void exchanges(void) {
    EACH MPI_Isendrecv(&out[i], 1, MPI_INT, other, 0, &in[i], 1, MPI_INT, other, 0, WORLD, &requests[i]);
    MPI_Waitall(count, requests, MPI_STATUSES_IGNORE);
    expect_times(1);
}

/* `many` requests with `partitions` each. */
static void transfer_partitions(int many, int partitions) {
    for (int r = 0; r < many; r++)
        if (world_rank == 0) MPI_Psend_init(&out[r], partitions, 1, MPI_INT, other, r, WORLD, MPI_INFO_NULL, &requests[r]);
        else MPI_Precv_init(&in[r], partitions, 1, MPI_INT, other, r, WORLD, MPI_INFO_NULL, &requests[r]);
    MPI_Startall(many, requests);
    if (world_rank == 0) EACH MPI_Pready(shuffled(i) % partitions, requests[shuffled(i) % many]);
    MPI_Waitall(many, requests, MPI_STATUSES_IGNORE);
    if (world_rank == 1) expect_times(1);
    for (int r = 0; r < many; r++) MPI_Request_free(&requests[r]);
}

static void partitions(void) { transfer_partitions(1, count); }
static void partitioned_requests(void) { transfer_partitions(count, 1); }

static void reduce_all(MPI_Comm comm, int factor) {
    EACH MPI_Iallreduce(&out[i], &in[i], 1, MPI_INT, MPI_SUM, comm, &requests[i]);
    MPI_Waitall(count, requests, MPI_STATUSES_IGNORE);
    expect_times(factor);
}

static void collectives(void) { reduce_all(WORLD, 2); }

/* These go by messages, as those between hosts do. */
static void inter_collectives(void) {
    MPI_Comm inter;
    MPI_Intercomm_create(MPI_COMM_SELF, 0, WORLD, other, 0, &inter);
    reduce_all(inter, 1);
    MPI_Comm_free(&inter);
}

static void communicators(void) {
    MPI_Comm *comms = allocate(count * sizeof *comms);
    EACH MPI_Comm_dup(WORLD, &comms[i]);
    EACH MPI_Iallreduce(&out[i], &in[i], 1, MPI_INT, MPI_SUM, comms[i], &requests[i]);
    MPI_Waitall(count, requests, MPI_STATUSES_IGNORE);
    expect_times(2);
    EACH MPI_Comm_free(&comms[shuffled(i)]);
    free(comms);
}

static void datatypes(void) {
    MPI_Datatype *types = allocate(count * sizeof *types);
    EACH MPI_Type_vector(2, 1, i + 2, MPI_INT, &types[i]), MPI_Type_commit(&types[i]);
    EACH MPI_Type_free(&types[i]);
    free(types);
}

static void attributes(void) {
    int *keys = allocate(count * sizeof *keys), *value, found;
    EACH MPI_Comm_create_keyval(MPI_COMM_NULL_COPY_FN, MPI_COMM_NULL_DELETE_FN, &keys[i], NULL);
    EACH MPI_Comm_set_attr(WORLD, keys[i], &out[i]);
    EACH MPI_Comm_get_attr(WORLD, keys[i], &value, &found), CHECK(found && *value == i);
    EACH MPI_Comm_delete_attr(WORLD, keys[shuffled(i)]), MPI_Comm_free_keyval(&keys[shuffled(i)]);
    free(keys);
}

static void info_keys(void) {
    char key[MPI_MAX_INFO_KEY], value[16];
    int found, keys;
    MPI_Info info;
    MPI_Info_create(&info);
    EACH sprintf(key, "%d", i), MPI_Info_set(info, key, key), MPI_Info_get_nkeys(info, &keys);
    CHECK_EQ(keys, count);
    EACH MPI_Info_get_nthkey(info, i, key), MPI_Info_get(info, key, sizeof value - 1, value, &found), in[i] = atoi(value);
    expect_times(1);
    EACH sprintf(key, "%d", shuffled(i)), MPI_Info_delete(info, key);
    MPI_Info_free(&info);
}

static void allocations(void) {
    int **blocks = allocate(count * sizeof *blocks);
    EACH MPI_Alloc_mem(100, MPI_INFO_NULL, &blocks[i]), *blocks[i] = i;
    EACH MPI_Free_mem(blocks[shuffled(i)]);
    free(blocks);
}

static void file_accesses(void) {
    MPI_File file;
    MPI_File_open(WORLD, "growth.data", MPI_MODE_CREATE | MPI_MODE_RDWR | MPI_MODE_DELETE_ON_CLOSE, MPI_INFO_NULL, &file);
    EACH MPI_File_iwrite_at_all(file, (2 * i + world_rank) * sizeof(int), &out[i], 1, MPI_INT, &requests[i]);
    MPI_Waitall(count, requests, MPI_STATUSES_IGNORE);
    EACH MPI_File_iread_at(file, (2 * i + world_rank) * sizeof(int), &in[i], 1, MPI_INT, &requests[i]);
    MPI_Waitall(count, requests, MPI_STATUSES_IGNORE);
    expect_times(1);
    MPI_File_close(&file);
}

static double count_mappings(void) {
    FILE *maps = fopen("/proc/self/maps", "r");
    int lines = 0;
    for (int letter; (letter = getc(maps)) != EOF;) lines += letter == '\n';
    fclose(maps);
    return lines;
}

static void hold_windows(int counts_mappings) {
    MPI_Win *windows = allocate(count * sizeof *windows);
    EACH {
        int *base;
        MPI_Win_allocate(20000, sizeof(int), MPI_INFO_NULL, WORLD, &base, &windows[i]);
        MPI_Win_lock_all(0, windows[i]);
        *base = i;
        MPI_Win_sync(windows[i]);
    }
    MPI_Barrier(WORLD);
    EACH MPI_Get(&in[i], 1, MPI_INT, other, 0, 1, MPI_INT, windows[i]), MPI_Win_flush(other, windows[i]);
    expect_times(1);
    if (counts_mappings) measured = count_mappings();
    EACH MPI_Win_unlock_all(windows[i]), MPI_Win_free(&windows[i]);
    free(windows);
}

static void windows(void) { hold_windows(0); }
static void window_mappings(void) { hold_windows(1); }

static void attached_regions(void) {
    MPI_Win window;
    MPI_Aint own, theirs;
    MPI_Win_create_dynamic(MPI_INFO_NULL, WORLD, &window);
    EACH MPI_Win_attach(window, &out[shuffled(i)], sizeof(int));
    MPI_Get_address(out, &own);
    MPI_Sendrecv(&own, 1, MPI_AINT, other, 0, &theirs, 1, MPI_AINT, other, 0, WORLD, MPI_STATUS_IGNORE);
    MPI_Win_lock_all(0, window);
    EACH MPI_Get(&in[i], 1, MPI_INT, other, theirs + i * sizeof(int), 1, MPI_INT, window);
    MPI_Win_unlock_all(window);
    expect_times(1);
    MPI_Barrier(WORLD);
    EACH MPI_Win_detach(window, &out[i]);
    MPI_Win_free(&window);
}

/* A line of /proc/self/status. */
static double kibibytes(const char *name) {
    FILE *status = fopen("/proc/self/status", "r");
    char line[256];
    while (fgets(line, sizeof line, status) && strncmp(line, name, strlen(name))) {}
    fclose(status);
    return atof(line + strlen(name));
}

static void address_space(void) {
    MPI_Comm workers;
    EACH {
        MPI_Comm_spawn(program, MPI_ARGV_NULL, 1, MPI_INFO_NULL, 0, WORLD, &workers, MPI_ERRCODES_IGNORE);
        MPI_Comm_disconnect(&workers);
    }
    measured = kibibytes("VmSize:");
}

/* The count is that of the ranks. */
static void page_tables(void) {
    CHECK_EQ(world_size, count);
    MPI_Alltoall(out, 1, MPI_INT, in, 1, MPI_INT, WORLD);
    EACH MPI_Isend(out, 1, MPI_INT, i, 0, WORLD, &requests[i]);
    EACH MPI_Recv(in, 1, MPI_INT, MPI_ANY_SOURCE, 0, WORLD, MPI_STATUS_IGNORE);
    MPI_Waitall(count, requests, MPI_STATUSES_IGNORE);
    measured = kibibytes("VmPTE:");
}

#define KIND(name) {#name, name}
static const struct {
    const char *name;
    void (*run)(void);
} KINDS[] = {
    KIND(receives), KIND(synchronous_sends), KIND(buffered_sends), KIND(exchanges), KIND(partitions),
    KIND(partitioned_requests), KIND(collectives), KIND(inter_collectives), KIND(communicators), KIND(datatypes),
    KIND(attributes), KIND(info_keys), KIND(allocations), KIND(file_accesses), KIND(windows), KIND(attached_regions),
    {"mappings_by_windows", window_mappings}, {"address_kib_by_spawns", address_space},
    {"page_table_kib_by_ranks", page_tables},
};

int main(int argc, char **argv) {
    MPI_Comm parent;
    MPI_Init(&argc, &argv);
    MPI_Comm_get_parent(&parent);
    if (parent != MPI_COMM_NULL) return MPI_Comm_disconnect(&parent), MPI_Finalize();
    int kind = 0;
    while (kind < COUNT_OF(KINDS) && (argc != 3 || strcmp(argv[1], KINDS[kind].name))) kind++;
    CHECK_MSG(kind < COUNT_OF(KINDS), "the arguments must be a kind of object and a count");
    program = argv[0], count = atoi(argv[2]), other = world_rank ^ 1;
    out = allocate(count * sizeof *out), in = allocate(count * sizeof *in), requests = allocate(count * sizeof *requests);
    EACH out[i] = i;
    MPI_Barrier(WORLD);
    double start = MPI_Wtime();
    KINDS[kind].run();
    if (measured < 0) measured = (MPI_Wtime() - start) * 1e6;
    MPI_Allreduce(MPI_IN_PLACE, &measured, 1, MPI_DOUBLE, MPI_MAX, WORLD);
    if (world_rank == 0) printf("%.1f\n", measured);
    return MPI_Finalize();
}
