/* Failures give their error class, on every rank that they concern, and nobody hangs. */
// ranks: 2
// tags: once erroneous
#include "scratch_file.h"
#include <limits.h>
#include <signal.h>
#include <sys/resource.h>

static int data[4096];

static void opening(void) {
    const char *name = scratch_name();
    MPI_File file;
    CHECK_CLASS(MPI_File_open(MPI_COMM_WORLD, name, MPI_MODE_RDONLY, MPI_INFO_NULL, &file), MPI_ERR_NO_SUCH_FILE);
    CHECK_CLASS(MPI_File_delete(name, MPI_INFO_NULL), MPI_ERR_NO_SUCH_FILE);
    CHECK_CLASS(MPI_File_open(MPI_COMM_WORLD, ".", MPI_MODE_RDONLY, MPI_INFO_NULL, &file), MPI_ERR_BAD_FILE);
    CHECK_CLASS(MPI_File_open(MPI_COMM_WORLD, name, MPI_MODE_RDONLY | MPI_MODE_CREATE, MPI_INFO_NULL, &file), MPI_ERR_AMODE);
    CHECK_CLASS(MPI_File_open(MPI_COMM_WORLD, name, world_rank ? MPI_MODE_RDWR : MPI_MODE_RDONLY, MPI_INFO_NULL, &file), MPI_ERR_NOT_SAME);

    int fresh = MPI_MODE_WRONLY | MPI_MODE_CREATE | MPI_MODE_EXCL;
    MPI_Info private;
    MPI_Info_create(&private);
    MPI_Info_set(private, "file_perm", "0200");
    CHECK_OK(MPI_File_open(MPI_COMM_WORLD, name, fresh, private, &file));
    CHECK_CLASS(MPI_File_read(file, data, 1, MPI_INT, MPI_STATUS_IGNORE), MPI_ERR_ACCESS);
    CHECK_OK(MPI_File_close(&file));
    CHECK_CLASS(MPI_File_open(MPI_COMM_WORLD, name, fresh, MPI_INFO_NULL, &file), MPI_ERR_FILE_EXISTS);
    uid_t user = geteuid();
    if (user != 0 || seteuid(65534) == 0) {
        CHECK_CLASS(MPI_File_open(MPI_COMM_WORLD, name, MPI_MODE_RDONLY, MPI_INFO_NULL, &file), MPI_ERR_ACCESS);
        CHECK(seteuid(user) == 0);
    }
    if (world_rank == 0) CHECK_OK(MPI_File_delete(name, MPI_INFO_NULL));
}

static void forgive(MPI_File *file, int *code, ...) {
    CHECK(*file == MPI_FILE_NULL);
    *code = MPI_SUCCESS;
}

/* The call returns the code that its handler leaves. */
static void handler_of_no_file(void) {
    MPI_Errhandler handler;
    MPI_File_create_errhandler(forgive, &handler);
    MPI_File_set_errhandler(MPI_FILE_NULL, handler);
    CHECK_OK(MPI_File_delete(scratch_name(), MPI_INFO_NULL));
}

static MPI_Datatype every_other(void) {
    MPI_Datatype type;
    MPI_Type_create_resized(MPI_INT, 0, 2 * sizeof(int), &type);
    MPI_Type_commit(&type);
    return type;
}

static void arguments(void) {
    MPI_File file = open_scratch(scratch_name(), MPI_INFO_NULL);
    MPI_File_set_errhandler(file, MPI_ERRORS_RETURN);
    MPI_Datatype backwards;
    MPI_Type_indexed(2, (int[]){1, 1}, (int[]){1, 0}, MPI_INT, &backwards);
    MPI_Type_commit(&backwards);
    CHECK_CLASS(MPI_File_set_view(file, 0, MPI_INT, world_rank ? backwards : MPI_INT, "native", MPI_INFO_NULL), MPI_ERR_IO);
    CHECK_CLASS(MPI_File_set_view(file, 0, MPI_INT, MPI_INT, "unheard of", MPI_INFO_NULL), MPI_ERR_UNSUPPORTED_DATAREP);
    CHECK_OK(MPI_File_set_view(file, 4 * world_rank, MPI_INT, every_other(), "native", MPI_INFO_NULL));
    CHECK_CLASS(MPI_File_write(file, data, 3, MPI_CHAR, MPI_STATUS_IGNORE), MPI_ERR_IO);
    CHECK_CLASS(MPI_File_write_at(file, -1, data, 1, MPI_INT, MPI_STATUS_IGNORE), MPI_ERR_ARG);
    CHECK_CLASS(MPI_File_write_at(file, LONG_MAX / 6, data, 1, MPI_INT, MPI_STATUS_IGNORE), MPI_ERR_ARG);
    CHECK_CLASS(MPI_File_seek(file, -1, MPI_SEEK_CUR), MPI_ERR_ARG);
    CHECK_CLASS(MPI_File_set_size(file, world_rank), MPI_ERR_NOT_SAME);
    CHECK_CLASS(MPI_File_read_all_end(file, data, MPI_STATUS_IGNORE), MPI_ERR_IO);
    CHECK_CLASS(MPI_File_write_all(file, world_rank ? NULL : data, 9, MPI_INT, MPI_STATUS_IGNORE), world_rank ? MPI_ERR_BUFFER : MPI_SUCCESS);
    MPI_File stale = file;
    CHECK_OK(MPI_File_close(&file));
    CHECK_CLASS(MPI_File_sync(stale), MPI_ERR_FILE);
}

static void full_disk(void) {
    MPI_File file;
    MPI_Request request;
    CHECK_OK(MPI_File_open(MPI_COMM_WORLD, "/dev/full", MPI_MODE_WRONLY, MPI_INFO_NULL, &file));
    CHECK_CLASS(MPI_File_write(file, data, 1, MPI_INT, MPI_STATUS_IGNORE), MPI_ERR_NO_SPACE);
    CHECK_OK(MPI_File_set_view(file, 4 * world_rank, MPI_INT, every_other(), "native", MPI_INFO_NULL));
    CHECK_CLASS(MPI_File_write_all(file, data, 100, MPI_INT, MPI_STATUS_IGNORE), MPI_ERR_NO_SPACE);
    CHECK_OK(MPI_File_iwrite_all(file, data, 100, MPI_INT, &request));
    CHECK_CLASS(MPI_Wait(&request, MPI_STATUS_IGNORE), MPI_ERR_NO_SPACE);
    CHECK_OK(MPI_File_close(&file));
}

/* The kernel takes the first bytes of the write and refuses the rest. */
static void short_write(void) {
    MPI_File file = open_scratch(scratch_name(), MPI_INFO_NULL);
    MPI_File_set_errhandler(file, MPI_ERRORS_RETURN);
    struct rlimit old;
    getrlimit(RLIMIT_FSIZE, &old);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){sizeof data / 2, old.rlim_max});
    int result = MPI_File_write(file, data, COUNT_OF(data), MPI_INT, MPI_STATUS_IGNORE);
    setrlimit(RLIMIT_FSIZE, &old);
    CHECK_CLASS(result, MPI_ERR_IO);
    MPI_File_close(&file);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    opening();
    arguments();
    full_disk();
    short_write();
    handler_of_no_file();
    return MPI_Finalize();
}
