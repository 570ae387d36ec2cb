/* Ranks see each other's data, sizes and names, also from clients that cache them. */
// ranks: 2 3
// tags: once
// case: default
// case: caching
// case: lockless
// case: nfs
// tags: guest
// ranks: 3
// env: CHECK_CLIENTS='/run/a /run/b'
// mpirun: --host-timeout 120
// timeout: 300
#include "scratch_file.h"
#include <errno.h>
#include <stdarg.h>
#include <sys/syscall.h>

/* Several ranks' blocks share a page. */
enum { BLOCK = 700, ROUNDS = 4, MOST_RANKS = 4, READ_WRITE = MPI_MODE_CREATE | MPI_MODE_RDWR };
static MPI_Info hints;
static char data[ROUNDS * MOST_RANKS * BLOCK];

static int lockless;

/* Replaces the C library's, to play a file system whose lock service is down. */
int fcntl(int descriptor, int command, ...) {
    va_list arguments;
    va_start(arguments, command);
    long argument = va_arg(arguments, long);
    va_end(arguments);
    if (lockless && command >= F_OFD_GETLK && command <= F_OFD_SETLKW) return errno = ENOLCK, -1;
    return syscall(SYS_fcntl, descriptor, command, argument);
}

static MPI_File open_on(MPI_Comm comm, const char *name, int mode) {
    MPI_File file;
    CHECK_OK(MPI_File_open(comm, name, mode, hints, &file));
    MPI_File_set_errhandler(file, MPI_ERRORS_ARE_FATAL);
    return file;
}

static void synchronise(MPI_File file) {
    MPI_File_sync(file);
    MPI_Barrier(MPI_COMM_WORLD);
    MPI_File_sync(file);
}

static MPI_Offset size_of(MPI_File file) {
    MPI_Offset size;
    MPI_File_get_size(file, &size);
    return size;
}

static int read_all(MPI_File file) {
    MPI_Status status;
    MPI_File_read_at(file, 0, data, sizeof data, MPI_CHAR, &status);
    return count_of(&status, MPI_CHAR);
}

enum Way { BY_OFFSET, COLLECTIVE, ORDERED, ATOMIC, OWN_HANDLE, STRIDED, SIEVED, AGGREGATED, WAYS };

/* Block b is filled with the letter b, by the rank b % world_size. */
static void disjoint_writes(enum Way way) {
    const char *name = scratch_name();
    MPI_Info_set(hints, "romio_ds_write", way == SIEVED ? "enable" : "disable");
    MPI_File file = open_on(way == OWN_HANDLE ? MPI_COMM_SELF : MPI_COMM_WORLD, name, READ_WRITE);
    if (way == ATOMIC) MPI_File_set_atomicity(file, 1);
    for (int round = 0; round < ROUNDS; round++) memset(data + round * BLOCK, 'a' + round * world_size + world_rank, BLOCK);
    if (way >= STRIDED) {
        MPI_Datatype blocks;
        MPI_Type_vector(ROUNDS, BLOCK, world_size * BLOCK, MPI_CHAR, &blocks);
        MPI_Type_commit(&blocks);
        MPI_File_set_view(file, world_rank * BLOCK, MPI_CHAR, blocks, "native", MPI_INFO_NULL);
        MPI_Type_free(&blocks);
        (way == AGGREGATED ? MPI_File_write_all : MPI_File_write)(file, data, ROUNDS * BLOCK, MPI_CHAR, MPI_STATUS_IGNORE);
        /* A rank sees its own writes at once, whoever made them for it. */
        memset(data, 0, sizeof data);
        MPI_File_read_at(file, 0, data, ROUNDS * BLOCK, MPI_CHAR, MPI_STATUS_IGNORE);
        for (int round = 0; round < ROUNDS; round++) CHECK_FILLED(data + round * BLOCK, BLOCK, 'a' + round * world_size + world_rank);
    }
    for (int round = 0; way < STRIDED && round < ROUNDS; round++) {
        MPI_Offset at = (round * world_size + world_rank) * BLOCK;
        char *block = data + round * BLOCK;
        if (way == ORDERED) MPI_File_write_ordered(file, block, BLOCK, MPI_CHAR, MPI_STATUS_IGNORE);
        else (way == COLLECTIVE ? MPI_File_write_at_all : MPI_File_write_at)(file, at, block, BLOCK, MPI_CHAR, MPI_STATUS_IGNORE);
        MPI_Barrier(MPI_COMM_WORLD);
    }
    MPI_File_close(&file);
    CHECK_EQ(read_plainly(name, data, sizeof data), ROUNDS * world_size * BLOCK);
    for (int at = 0; at < ROUNDS * world_size * BLOCK; at++)
        CHECK_MSG(data[at] == 'a' + at / BLOCK, "byte %d was lost in way %d", at, way);
    MPI_Barrier(MPI_COMM_WORLD);
    if (world_rank == 0) CHECK_OK(MPI_File_delete(name, MPI_INFO_NULL));
}

/* Ranks take turns to rewrite and extend the file, which the others have just read. */
static void fresh_reads(int atomic) {
    const char *name = scratch_name();
    MPI_File file = open_on(MPI_COMM_WORLD, name, READ_WRITE | MPI_MODE_DELETE_ON_CLOSE);
    MPI_File reader = open_on(MPI_COMM_WORLD, name, MPI_MODE_RDONLY);
    MPI_File_set_atomicity(file, atomic);
    for (int round = 0; round < 2 * ROUNDS; round++) {
        int bytes = (round / 2 + 1) * BLOCK;
        memset(data, 'a' + round, bytes);
        if (world_rank == round % world_size) MPI_File_write_at(file, 0, data, bytes, MPI_CHAR, MPI_STATUS_IGNORE);
        if (atomic) MPI_Barrier(MPI_COMM_WORLD);
        else synchronise(file), MPI_File_sync(reader);
        CHECK_EQ(size_of(file), bytes);
        CHECK_EQ(read_all(atomic || round % 2 ? file : reader), bytes);
        CHECK_FILLED(data, bytes, 'a' + round);
        synchronise(file);
    }
    MPI_File_close(&reader), MPI_File_close(&file);
}

static void sizes(void) {
    const char *name = scratch_name();
    MPI_File file = open_on(MPI_COMM_WORLD, name, READ_WRITE | MPI_MODE_DELETE_ON_CLOSE);
    memset(data, 'x', BLOCK);
    /* Rank 0 last saw the size that it is then to set. */
    if (world_rank == 1) MPI_File_write_at(file, 0, data, BLOCK, MPI_CHAR, MPI_STATUS_IGNORE);
    synchronise(file);
    MPI_File_set_size(file, 0);
    CHECK_EQ(size_of(file), 0);
    CHECK_EQ(read_all(file), 0);
    synchronise(file);
    MPI_File_write_shared(file, data, BLOCK, MPI_CHAR, MPI_STATUS_IGNORE);
    synchronise(file);
    int written = world_size * BLOCK;
    MPI_File_preallocate(file, written + BLOCK);
    CHECK_EQ(size_of(file), written + BLOCK);
    CHECK_EQ(read_all(file), written + BLOCK);
    CHECK_FILLED(data, written, 'x');
    synchronise(file);
    if (world_rank == 1) MPI_File_write_at(file, written + BLOCK, data, BLOCK, MPI_CHAR, MPI_STATUS_IGNORE);
    synchronise(file);

    MPI_Offset own, shared;
    MPI_File appended = open_on(MPI_COMM_WORLD, name, MPI_MODE_WRONLY | MPI_MODE_APPEND);
    MPI_File_get_position(appended, &own), MPI_File_get_position_shared(appended, &shared);
    CHECK_EQ(own, written + 2 * BLOCK);
    CHECK_EQ(shared, own);
    MPI_File_close(&appended), MPI_File_close(&file);
}

/* Each step follows a look at the name, which a client remembers. */
static void names(void) {
    const char *name = scratch_name();
    CHECK(access(name, F_OK));
    MPI_File file = open_on(MPI_COMM_WORLD, name, READ_WRITE | MPI_MODE_EXCL);
    MPI_File_write_at_all(file, world_rank, "old", 1, MPI_CHAR, MPI_STATUS_IGNORE);
    MPI_File_close(&file);

    /* A server dates a directory's changes by the tick of its clock. */
    sleep_ms(20);
    CHECK(access("previous", F_OK) && !access(name, F_OK));
    MPI_Barrier(MPI_COMM_WORLD);
    if (world_rank == 0) CHECK(!rename(name, "previous"));
    file = open_on(MPI_COMM_WORLD, name, READ_WRITE | MPI_MODE_DELETE_ON_CLOSE);
    CHECK_EQ(size_of(file), 0);
    MPI_File previous = open_on(MPI_COMM_WORLD, "previous", MPI_MODE_RDONLY);
    CHECK_EQ(size_of(previous), world_size);
    sleep_ms(20);
    MPI_File_close(&previous), MPI_File_close(&file);
    CHECK(access(name, F_OK));
    MPI_Barrier(MPI_COMM_WORLD);
    if (world_rank == 1) CHECK_OK(MPI_File_delete("previous", MPI_INFO_NULL));
    MPI_Barrier(MPI_COMM_WORLD);
    CHECK_CLASS(MPI_File_open(MPI_COMM_WORLD, "previous", MPI_MODE_RDONLY, hints, &file), MPI_ERR_NO_SUCH_FILE);
}

static void counts_as_caching(void) {
    char value[8];
    int found;
    MPI_Info used;
    MPI_File file = open_scratch(scratch_name(), hints);
    MPI_File_get_info(file, &used);
    MPI_Info_get(used, "stride_coherent", sizeof value - 1, value, &found);
    CHECK(found);
    CHECK_STR(value, "false");
    MPI_File_set_errhandler(file, MPI_ERRORS_RETURN);
    CHECK_CLASS(MPI_File_set_atomicity(file, 1), lockless ? MPI_ERR_IO : MPI_SUCCESS);
    MPI_Info_free(&used), MPI_File_close(&file);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    CHECK(argc == 2 && world_size <= MOST_RANKS);
    MPI_Info_create(&hints);
    int has_clients = getenv("CHECK_CLIENTS") != NULL, is_told = !has_clients && strcmp(argv[1], "default");
    if (is_told) MPI_Info_set(hints, "stride_coherent", "false");
    lockless = !strcmp(argv[1], "lockless");
    for (enum Way way = 0; way < WAYS; way++)
        if (!lockless || (way != ATOMIC && way != SIEVED)) disjoint_writes(way);
    fresh_reads(0);
    if (!lockless) fresh_reads(1);
    sizes();
    names();
    if (has_clients || is_told) counts_as_caching();
    MPI_Info_free(&hints);
    return MPI_Finalize();
}
