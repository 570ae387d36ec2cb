/* The hints that choose two phases, and those for Lustre. This program stands in for Lustre's client: it answers
 * statfs and the two ioctls, and so shows what is asked of Lustre, and nothing of what Lustre then does. */
// ranks: 2
// tags: once
#include "scratch_file.h"

#include <errno.h>
#include <stdarg.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <sys/vfs.h>

enum { BYTES = 1 << 18, LUSTRE = 0x0bd00bd0, LAYOUT_V1 = 0x0bd10bd0 };

static struct Layout {
    uint32_t magic, pattern;
    uint64_t object[2];
    uint32_t stripe_size;
    uint16_t stripe_count, first_server;
} layout;
static int is_lustre;

int statfs(const char *path, struct statfs *found) {
    int result = syscall(SYS_statfs, path, found);
    if (is_lustre) found->f_type = LUSTRE;
    return result;
}

int ioctl(int descriptor, unsigned long command, ...) {
    va_list rest;
    va_start(rest, command);
    struct Layout *given = va_arg(rest, void *);
    va_end(rest);
    if (command == _IOW('f', 155, long)) return CHECK(is_lustre && given->magic == LAYOUT_V1), *given = layout, 0;
    if (command != _IOW('f', 154, long)) return syscall(SYS_ioctl, descriptor, command, given);
    CHECK(is_lustre && given->magic == LAYOUT_V1 && fcntl(descriptor, F_GETFL) & O_ASYNC);
    if (layout.magic) return errno = EEXIST, -1;
    return layout = *given, 0;
}

static MPI_Info info_of(const char *key, const char *value, const char *other_key, const char *other_value) {
    MPI_Info info;
    MPI_Info_create(&info), MPI_Info_set(info, key, value), MPI_Info_set(info, other_key, other_value);
    return info;
}

static void expect_hint(MPI_File file, const char *key, const char *want) {
    MPI_Info used;
    char value[32] = "none";
    MPI_File_get_info(file, &used), MPI_Info_get(used, key, sizeof value - 1, value, &(int){0}), MPI_Info_free(&used);
    CHECK_STR(value, want);
}

/* Bytes that this process has read or written by system calls. */
static long moved_bytes(int writes) {
    long moved[2];
    FILE *counts = fopen("/proc/self/io", "r");
    if (!counts) skip_test("the kernel does not count I/O");
    CHECK(fscanf(counts, "rchar: %ld wchar: %ld", &moved[0], &moved[1]) == 2 && !fclose(counts));
    return moved[writes];
}

/* With two phases and one aggregator, rank 1 does not touch the file. */
static void try_buffering(int writes, const char *setting, int block) {
    static char data[BYTES];
    const char *keys[] = {"romio_cb_read", "romio_cb_write"};
    MPI_Info info = info_of(keys[writes], setting, "cb_nodes", "1");
    MPI_File file = open_scratch(scratch_name(), info);
    MPI_Datatype blocks;
    expect_hint(file, keys[writes], setting), expect_hint(file, keys[!writes], "automatic");
    MPI_Type_vector(BYTES / block, block, 2 * block, MPI_BYTE, &blocks), MPI_Type_commit(&blocks);
    MPI_File_set_view(file, block * world_rank, MPI_BYTE, blocks, "native", MPI_INFO_NULL);
    fill_pattern(data, BYTES, world_rank);
    long before = moved_bytes(writes);
    MPI_File_write_at_all(file, 0, data, BYTES, MPI_BYTE, MPI_STATUS_IGNORE);
    memset(data, 0, BYTES);
    if (!writes) before = moved_bytes(writes);
    MPI_File_read_at_all(file, 0, data, BYTES, MPI_BYTE, MPI_STATUS_IGNORE);
    CHECK_PATTERN(data, BYTES, world_rank);
    if (world_rank == 1) CHECK_EQ(moved_bytes(writes) - before < BYTES, !strcmp(setting, "enable"));
    MPI_Type_free(&blocks), MPI_Info_free(&info), MPI_File_close(&file);
}

static void try_striping(void) {
    MPI_Info info = info_of("striping_unit", "131072", "striping_factor", "4");
    MPI_File file = open_scratch(scratch_name(), info), again;
    expect_hint(file, "striping_unit", "none");
    MPI_File_close(&file);

    is_lustre = 1;
    const char *name = scratch_name();
    file = open_scratch(name, info);
    CHECK(world_rank ? !layout.magic : layout.stripe_size == 131072 && layout.stripe_count == 4 && layout.first_server == 0xffff);
    expect_hint(file, "striping_factor", "4"), expect_hint(file, "cb_buffer_size", "131072");
    MPI_Info_set(info, "striping_unit", "65536"), MPI_Info_set(info, "cb_buffer_size", "300000");
    again = open_scratch(name, info);
    expect_hint(again, "striping_unit", "131072"), expect_hint(again, "cb_buffer_size", "262144");
    MPI_Info_free(&info), MPI_File_close(&again), MPI_File_close(&file);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    /* On NFS each block that is written alone waits for the server. */
    int small = getenv("CHECK_CLIENTS") ? 1024 : 8;
    for (int writes = 0; writes < 2; writes++) try_buffering(writes, "enable", BYTES), try_buffering(writes, "disable", small);
    try_striping();
    return MPI_Finalize();
}
