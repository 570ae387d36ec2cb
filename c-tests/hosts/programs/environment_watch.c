/* Preloaded, it ends a process that changes its environment in a way that other threads may not survive. */
#include <stdio.h>
#include <stdlib.h>

static int refuse(const char *name) {
    fprintf(stderr, "the environment was changed: %s\n", name);
    abort();
}

int setenv(const char *name, const char *value, int overwrite) { return refuse(name); }
int unsetenv(const char *name) { return refuse(name); }
int putenv(char *entry) { return refuse(entry); }
