// The symmetric heap, and what becomes of the program's variables.
// cflags: -loshmem
// tags: once
// case: heap
// env: SHMEM_SYMMETRIC_SIZE=1.5m
// expect: rank 0: the symmetric heap has no room for 1572865 bytes: 1572864 of its 1572864 are free\n  SHMEM_SYMMETRIC_SIZE
// case: untouched
// tags: one-host
// case: fork
#include "pes.h"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static char large[64 << 20];
static int initialised = 41;

static void heap(void) {
    enum { SIZE = 3 << 19 };
    CHECK(!shmem_malloc(0) && !shmem_calloc(0, 1) && !shmem_malloc(SIZE + 1));
    CHECK(!shmem_malloc(SIZE_MAX) && !shmem_calloc(SIZE_MAX / 2 + 2, 2) && !shmem_align(1L << 40, 8));
    shmem_free(NULL);
    char *block = shmem_malloc_with_hints(1 << 20, SHMEM_MALLOC_ATOMICS_REMOTE);
    fill_pattern(block, 1 << 20, me);
    CHECK(!shmem_realloc(block, SIZE + 1));
    CHECK((block = shmem_realloc(block, SIZE)));
    CHECK_PATTERN(block, 1 << 20, me);
    block = shmem_realloc(block, 1000);
    char *aligned = shmem_align(1 << 16, 100);
    CHECK(aligned && (uintptr_t)aligned % (1 << 16) == 0);
    block = shmem_realloc(block, 200000);
    char got[1000];
    shmem_getmem(got, block, sizeof got, right);
    CHECK_PATTERN(got, sizeof got, right);
    shmem_free(aligned);
    CHECK(!shmem_realloc(block, 0));
    CHECK((block = shmem_calloc(SIZE / 4, 4)));
    CHECK_FILLED(block, SIZE, 0);
    CHECK(shmem_ptr(block, me) == block && shmem_ptr(&me, me) == &me && !shmem_ptr(got, me) && !shmem_ptr(block, pes));
    CHECK(shmem_addr_accessible(block + SIZE - 1, right) && shmem_addr_accessible(large, right));
    CHECK(!shmem_addr_accessible(got, right) && !shmem_addr_accessible(block, -1));
    CHECK(shmem_pe_accessible(right) && !shmem_pe_accessible(pes));
}

static void check_little_is_resident(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    CHECK_MSG(usage.ru_maxrss < 48 << 10, "%ld KiB are resident", usage.ru_maxrss);
}

static void untouched(void) {
    char *block = shmem_calloc(1, 900 << 20);
    shmem_p(block + (800 << 20), 1, right);
    shmem_p(large + (60 << 20), 2, right);
    shmem_barrier_all();
    CHECK(block[800 << 20] == 1 && large[60 << 20] == 2);
    check_little_is_resident();
}

static void forking(void) {
    shmem_p(large + (50 << 20), 3, right);
    shmem_barrier_all();
    pid_t child = fork();
    if (!child) {
        int seen = initialised;
        initialised = 0;
        exit(seen == 42 && large[12345] == 7 && large[50 << 20] == 3 ? 0 : 1);
    }
    initialised = 43;
    int status;
    CHECK(waitpid(child, &status, 0) == child && status == 0);
    shmem_barrier_all();
    CHECK_EQ(shmem_g(&initialised, right), 43);
    check_little_is_resident();
}

int main(int argc, char **argv) {
    initialised++, large[12345] = 7;
    start();
    CHECK(argc == 2 && initialised == 42 && shmem_g(&large[12345], right) == 7);
    shmem_barrier_all();
    if (!strcmp(argv[1], "heap")) heap();
    if (!strcmp(argv[1], "untouched")) untouched();
    if (!strcmp(argv[1], "fork")) forking();
    return finish();
}
