/* Whether the two ranks of a job copy straight between their memories. */
#include "check.h"

#include <sys/syscall.h>
#include <sys/uio.h>
#include <unistd.h>

static inline int has_single_copy(void) {
    long own[2] = {getpid(), (long)&world_rank}, other[2];
    MPI_Sendrecv(own, 2, MPI_LONG, 1 - world_rank, 0, other, 2, MPI_LONG, 1 - world_rank, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    struct iovec here = {own, 1}, there = {(void *)other[1], 1};
    const char *setting = getenv("STRIDE_SINGLE_COPY");
    return !(setting && !strcmp(setting, "off")) && syscall(SYS_process_vm_readv, other[0], &here, 1, &there, 1, 0) == 1;
}
