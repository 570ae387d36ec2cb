/* Files that all ranks of a test see, and that no other test does. */
#ifndef SCRATCH_FILE_H
#define SCRATCH_FILE_H

#include "check.h"
#include <fcntl.h>
#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

/* CHECK_CLIENTS names two mounts of one export. Even ranks work in a new directory on the first, and odd ones in the
 * same directory on the second. */
__attribute__((constructor)) static void move_to_client(void) {
    char mounts[2][256], here[PATH_MAX], there[2 * PATH_MAX];
    const char *clients = getenv("CHECK_CLIENTS"), *rank = getenv("PMI_RANK");
    if (!clients) return;
    CHECK(rank && sscanf(clients, "%255s %255s", mounts[0], mounts[1]) == 2 && getcwd(here, sizeof here));
    snprintf(there, sizeof there, "%s%s", mounts[atoi(rank) % 2], strrchr(here, '/'));
    mkdir(there, 0700);
    CHECK(!chdir(there));
}

/* An emulated NFS server is slow, so tests repeat themselves less on it. */
static inline int repetitions(int usual) { return getenv("CHECK_CLIENTS") ? usual / 10 : usual; }

/* Collective. Gives the name of a file that does not exist yet. */
static inline const char *scratch_name(void) {
    static char name[64];
    static int made;
    snprintf(name, sizeof name, "stride-io-%ld-%d", (long)getpid(), made++);
    MPI_Bcast(name, sizeof name, MPI_CHAR, 0, MPI_COMM_WORLD);
    return name;
}

/* Collective. Opens a file that closing deletes, and on which errors are fatal. */
static inline MPI_File open_scratch(const char *name, MPI_Info info) {
    MPI_File file;
    CHECK_OK(MPI_File_open(MPI_COMM_WORLD, name, MPI_MODE_RDWR | MPI_MODE_CREATE | MPI_MODE_DELETE_ON_CLOSE, info, &file));
    MPI_File_set_errhandler(file, MPI_ERRORS_ARE_FATAL);
    return file;
}

/* Collective. Reads without MPI-IO what all ranks have written, and gives the number of bytes. */
static inline long read_plainly(const char *name, void *data, size_t room) {
    MPI_Barrier(MPI_COMM_WORLD);
    int descriptor = open(name, O_RDONLY);
    posix_fadvise(descriptor, 0, 0, POSIX_FADV_DONTNEED);
    long bytes = read(descriptor, data, room);
    close(descriptor);
    MPI_Barrier(MPI_COMM_WORLD);
    return bytes;
}

static inline int count_of(const MPI_Status *status, MPI_Datatype type) {
    int count;
    MPI_Get_count(status, type, &count);
    return count;
}

#endif
