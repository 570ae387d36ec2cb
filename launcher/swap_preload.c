/* The library swap where glibc is too old for the loader plug-in, which would slow every call there.
 *
 * LD_LIBRARY_PATH loses to an RPATH. So this is preloaded, and if the process has loaded another MPI, it starts the
 * program again, before main, with ours preloaded in that one's place. The loader then takes ours for its SONAME. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <limits.h>
#include <link.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/stat.h>
#include <unistd.h>

/* Holds the first start's LD_PRELOAD during the second. */
static const char SAVED[] = "STRIDE_JOB_PRELOAD";

/* Our lib/ directory, in which this file is stride/NAME. */
static char directory[PATH_MAX];

/* Whether `path` is another MPI's library of which we have our own, and if so, which. */
static int find_replacement(const char *path, char ours[PATH_MAX]) {
    const char *name = strrchr(path, '/');
    const char *version = name && !strncmp(name, "/libmpi", 7) ? strstr(name, ".so.") : NULL;
    if (!version) return 0;
    int length = version + 4 + strspn(version + 4, "0123456789") - name;
    struct stat own, loaded;
    return snprintf(ours, PATH_MAX, "%s%.*s", directory, length, name) < PATH_MAX && !stat(ours, &own) &&
           !stat(path, &loaded) && (own.st_dev != loaded.st_dev || own.st_ino != loaded.st_ino);
}

struct preloads {
    FILE *list;
    /* Where the last replacement ends. */
    long needed;
};

/* Libraries that came before the MPI are preloaded too, so that profiling tools still get the calls first. */
static int add_library(struct dl_phdr_info *library, size_t size, void *data) {
    (void)size;
    struct preloads *preloads = data;
    char ours[PATH_MAX];
    const char *path = library->dlpi_name;
    if (find_replacement(path, ours)) {
        fprintf(preloads->list, ":%s", ours);
        preloads->needed = ftell(preloads->list);
    } else if (strchr(path, '/') && !strpbrk(path, " :") && library->dlpi_addr != getauxval(AT_BASE)) {
        fprintf(preloads->list, ":%s", path);
    }
    return 0;
}

static void start_again(const char *preload, char **argv) {
    char program[PATH_MAX];
    ssize_t length = readlink("/proc/self/exe", program, sizeof program - 1);
    const char *first = getenv("LD_PRELOAD");
    /* A new start would escape valgrind, or a loader that was run by name. */
    if (length < 0 || !first || strstr(first, "vgpreload") || !getauxval(AT_BASE)) return;
    program[length] = '\0';
    if (!setenv(SAVED, first, 1) && !setenv("LD_PRELOAD", preload, 1)) execv(program, argv);
}

/* Children get the first start's variable, since they may need another ABI or none. */
static int restore_preload(void) {
    const char *saved = getenv(SAVED);
    return saved && !setenv("LD_PRELOAD", saved, 1) && !unsetenv(SAVED);
}

__attribute__((constructor)) static void swap(int argc, char **argv) {
    (void)argc;
    Dl_info self;
    if (!dladdr(directory, &self) || strlen(self.dli_fname) >= PATH_MAX) return;
    strcpy(directory, self.dli_fname);
    for (int level = 0; level < 2 && strrchr(directory, '/'); level++) *strrchr(directory, '/') = '\0';
    if (restore_preload()) return;

    char *text;
    size_t size;
    struct preloads preloads = {.list = open_memstream(&text, &size)};
    if (!preloads.list) return;
    dl_iterate_phdr(add_library, &preloads);
    if (!fclose(preloads.list) && preloads.needed) {
        text[preloads.needed] = '\0';
        start_again(text + 1, argv);
        restore_preload();
    }
    free(text);
}

static int warn_if_foreign(struct dl_phdr_info *library, size_t size, void *data) {
    (void)size, (void)data;
    char ours[PATH_MAX];
    if (!find_replacement(library->dlpi_name, ours)) return 0;
    dprintf(STDERR_FILENO, "stride: warning: %s was not swapped, so this process ran on another MPI\n", library->dlpi_name);
    dprintf(STDERR_FILENO, "  start it with mpirun -x LD_PRELOAD=%s\n", ours);
    return 1;
}

/* An MPI that came by dlopen is seen only now. */
__attribute__((destructor)) static void check(void) { dl_iterate_phdr(warn_if_foreign, NULL); }
