/* A plug-in for the dynamic loader (man rtld-audit) that answers every request for an MPI library with ours.
 *
 * Unlike a preload it need not know the ABI beforehand, so it works behind interpreters and scripts, and it puts no
 * MPI into processes that want none. It defines no la_symbind or la_pltenter, so calls pay nothing.
 *
 * It is freestanding C because a plug-in that needs libc gets a second copy, which slows every start and which
 * valgrind takes for faults of the program. */
#include <fcntl.h>
#include <linux/limits.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/syscall.h>
#include <unistd.h>

#define EXPORTED __attribute__((visibility("default")))

enum { MOST_LINKS = 8 };
static const char OWN_NAME[] = "stride/libstride_swap.so";

/* Our lib/ directory, then the name of the last answer. The loader is done with one before it asks again. */
static char answer[PATH_MAX];
static size_t directory_length;

static long system_call(long number, long first, const char *second, long third, long fourth) {
#if defined(__x86_64__)
    register long r10 __asm__("r10") = fourth;
    __asm__ volatile("syscall" : "+a"(number) : "D"(first), "S"(second), "d"(third), "r"(r10) : "rcx", "r11", "memory");
    return number;
#elif defined(__aarch64__)
    register long x8 __asm__("x8") = number, x0 __asm__("x0") = first, x1 __asm__("x1") = (long)second;
    register long x2 __asm__("x2") = third, x3 __asm__("x3") = fourth;
    __asm__ volatile("svc 0" : "+r"(x0) : "r"(x8), "r"(x1), "r"(x2), "r"(x3) : "memory");
    return x0;
#else
    return syscall(number, first, second, third, fourth); /* This does bring in libc. */
#endif
}

/* What follows `start` in `text`, or NULL if it starts otherwise. */
static const char *after(const char *text, const char *start) {
    while (*start)
        if (*text++ != *start++) return NULL;
    return text;
}

static const char *file_name(const char *path) {
    const char *name = path;
    while (*path)
        if (*path++ == '/') name = path;
    return name;
}

static size_t length_of(const char *text) {
    size_t length = 0;
    while (text[length]) length++;
    return length;
}

/* Writes `length` bytes and a terminator at `offset` in a path's buffer, if they fit. */
static int place(char *path, size_t offset, const char *text, size_t length) {
    if (offset + length >= PATH_MAX) return 0;
    for (size_t i = 0; i < length; i++) path[offset + i] = text[i];
    path[offset + length] = '\0';
    return 1;
}

__attribute__((constructor)) static void find_directory(int argc, char **argv, char **environment) {
    (void)argc, (void)argv;
    const char *entry = NULL;
    while (*environment && !entry) entry = after(*environment++, "LD_AUDIT=");
    for (const char *at = entry; at && *at && !directory_length; at++)
        if (*at == ':') entry = at + 1;
        else if (after(at, OWN_NAME) && place(answer, 0, entry, at - entry)) directory_length = at - entry;
}

/* The length of a library's file name up to its major version, or 0 if it has none. */
static size_t soname_length(const char *name) {
    const char *end = NULL;
    for (const char *at = name; *at && !end; at++) end = after(at, ".so.");
    while (end && *end >= '0' && *end <= '9') end++;
    return end ? end - name : 0;
}

/* Only the file behind a name like libmpi.so tells which ABI the caller expects. */
static const char *versioned_name(const char *wanted) {
    static char path[PATH_MAX], target[PATH_MAX];
    const char *next = wanted;
    size_t directory = 0;
    for (int links = 0; !soname_length(file_name(next)); links++) {
        if (links == MOST_LINKS || !place(path, *next == '/' ? 0 : directory, next, length_of(next))) return NULL;
        directory = file_name(path) - path;
        long got = directory ? system_call(SYS_readlinkat, AT_FDCWD, path, (long)target, PATH_MAX - 1) : -1;
        if (got < 0) return NULL;
        target[got] = '\0';
        next = target;
    }
    return file_name(next);
}

/* What we use is the same in every version, and on aarch64 the loader silently drops a plug-in of version 1. */
EXPORTED unsigned la_version(unsigned supported) { return supported; }

/* Called with the name that was asked for, and then with each path at which the loader looks for it. */
EXPORTED const char *la_objsearch(const char *wanted, uintptr_t *requester, unsigned origin) {
    (void)requester, (void)origin;
    const char *name = directory_length && after(file_name(wanted), "libmpi") ? versioned_name(wanted) : NULL;
    if (!name || !place(answer, directory_length, name, soname_length(name))) return wanted;
    return system_call(SYS_faccessat, AT_FDCWD, answer, F_OK, 0) == 0 ? answer : wanted;
}

/* The start of the loader's struct link_map. Its header would bring other prototypes for these functions. */
struct loaded {
    uintptr_t address;
    const char *path;
};

/* An MPI's main library, also under the name that a wheel gives its private copy. */
static int is_mpi(const char *name) {
    const char *rest = after(name, "libmpi");
    const char *ending = rest && after(rest, "ch") ? rest + 2 : rest && after(rest, "_abi") ? rest + 4 : rest;
    return ending && (after(ending, ".so") || *ending == '-');
}

static int is_ours(const char *path) {
    size_t same = 0;
    while (same < directory_length && path[same] == answer[same]) same++;
    return same > 0 && same == directory_length;
}

/* Warns of an MPI for which we had no answer. */
EXPORTED unsigned la_objopen(const struct loaded *library, long namespace, uintptr_t *cookie) {
    (void)namespace, (void)cookie;
    static const char START[] = "stride: warning: ", END[] = " was not swapped, so this process runs on another MPI\n";
    static char line[PATH_MAX];
    if (!is_mpi(file_name(library->path)) || is_ours(library->path)) return 0;
    size_t end = sizeof START - 1 + length_of(library->path);
    if (place(line, 0, START, sizeof START - 1) && place(line, sizeof START - 1, library->path, length_of(library->path)) &&
        place(line, end, END, sizeof END - 1))
        system_call(SYS_write, STDERR_FILENO, line, end + sizeof END - 1, 0);
    return 0;
}
