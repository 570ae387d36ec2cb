#include "check.h"

#include <dlfcn.h>
#include <errno.h>
#include <limits.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stdarg.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

enum { SKIPPED = 77 };

int world_rank = -1, world_size;

void check_fail(const char *file, int line, const char *format, ...) {
    char message[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    fflush(stdout);
    fprintf(stderr, "%s:%d: CHECK FAILED on rank %d: %s\n", file, line, world_rank, message);
    _exit(1);
}

void check_equal(const char *file, int line, const char *what, long long got, long long want) {
    if (got != want) check_fail(file, line, "%s is %lld, not %lld", what, got, want);
}

void check_text(const char *file, int line, const char *what, const char *got, const char *want) {
    if (strcmp(got, want)) check_fail(file, line, "%s is \"%s\", not \"%s\"", what, got, want);
}

void check_class(const char *file, int line, const char *call, int code, int want, const char *name) {
    int got = MPI_SUCCESS, length;
    if (code != MPI_SUCCESS && PMPI_Error_class(code, &got) != MPI_SUCCESS) got = -1;
    if (got == want) return;
    char text[MPI_MAX_ERROR_STRING] = "";
    PMPI_Error_string(code, text, &length);
    check_fail(file, line, "%s gave class %d (%s), not %s", call, got, text, name);
}

uint64_t random_next(Random *random) { /* SplitMix64 */
    uint64_t x = random->state += 0x9e3779b97f4a7c15u;
    x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9u;
    x = (x ^ x >> 27) * 0x94d049bb133111ebu;
    return x ^ x >> 31;
}

long random_in(Random *random, long low, long high) {
    return low + (long)(random_next(random) % (uint64_t)(high - low + 1));
}

void fill_pattern(void *data, size_t bytes, uint64_t seed) {
    Random random = {seed};
    for (size_t at = 0; at < bytes; at += 8) {
        uint64_t word = random_next(&random);
        if (bytes - at >= 8) memcpy((char *)data + at, &word, 8);
        else memcpy((char *)data + at, &word, bytes - at);
    }
}

void check_pattern(const char *file, int line, const void *data, size_t bytes, uint64_t seed) {
    Random random = {seed};
    for (size_t at = 0; at < bytes; at += 8) {
        uint64_t word = random_next(&random);
        const char *here = (const char *)data + at;
        if (bytes - at >= 8 ? memcmp(here, &word, 8) : memcmp(here, &word, bytes - at))
            check_fail(file, line, "wrong data near byte %zu of %zu (seed %llu)", at, bytes, (unsigned long long)seed);
    }
}

void check_filled(const char *file, int line, const void *data, size_t bytes, unsigned char value) {
    const unsigned char *byte = data;
    for (size_t at = 0; at < bytes; at++)
        if (byte[at] != value) check_fail(file, line, "byte %zu of %zu is %d, not %d", at, bytes, byte[at], value);
}

void *allocate(size_t bytes) {
    void *memory = calloc(bytes ? bytes : 1, 1);
    CHECK_MSG(memory, "no memory for %zu bytes", bytes);
    return memory;
}

void sleep_ms(int milliseconds) {
    struct timespec left = {milliseconds / 1000, milliseconds % 1000 * 1000000L};
    while (nanosleep(&left, &left) && errno == EINTR) {}
}

void errors_return(void) {
    PMPI_Comm_set_errhandler(MPI_COMM_WORLD, MPI_ERRORS_RETURN);
    PMPI_Comm_set_errhandler(MPI_COMM_SELF, MPI_ERRORS_RETURN);
}

void skip_test(const char *reason) {
    printf("%s\n", reason);
    if (world_size) PMPI_Finalize();
    exit(SKIPPED);
}

void deny_single_copy(void) {
    struct sock_filter rules[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_process_vm_readv, 2, 0),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_process_vm_writev, 1, 0),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM),
    };
    struct sock_fprog filter = {COUNT_OF(rules), rules};
    CHECK(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0);
    CHECK(syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_TSYNC, &filter) == 0);
}

/* A test that passes on another MPI proves nothing. */
__attribute__((constructor)) static void check_library(void) {
    if (getenv("CHECK_DENY_SINGLE_COPY")) deny_single_copy();
    const char *want = getenv("CHECK_LIBRARY");
    if (!want) return;
    Dl_info symbol;
    char path[PATH_MAX];
    CHECK(dladdr(dlsym(RTLD_NEXT, "PMPI_Init"), &symbol) && realpath(symbol.dli_fname, path));
    CHECK_STR(path, want);
}

/* So does one whose ranks each believe that they are alone. */
static int check_world(int code) {
    if (code != MPI_SUCCESS) return code;
    PMPI_Comm_rank(MPI_COMM_WORLD, &world_rank);
    PMPI_Comm_size(MPI_COMM_WORLD, &world_size);
    const char *want = getenv("CHECK_RANKS");
    if (!want || world_size == atoi(want)) return code;
    MPI_Comm parent = MPI_COMM_NULL;
    PMPI_Comm_get_parent(&parent);
    CHECK_MSG(parent != MPI_COMM_NULL, "the world has %d ranks, not %s", world_size, want);
    return code;
}

/* The linker's --wrap sends the test's calls here. */
int __real_MPI_Init(int *argc, char ***argv);
int __real_MPI_Init_thread(int *argc, char ***argv, int required, int *provided);

int __wrap_MPI_Init(int *argc, char ***argv) { return check_world(__real_MPI_Init(argc, argv)); }

int __wrap_MPI_Init_thread(int *argc, char ***argv, int required, int *provided) {
    return check_world(__real_MPI_Init_thread(argc, argv, required, provided));
}
