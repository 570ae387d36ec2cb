/* Usage: rank RANKS_PER_HOST. It makes the PMI requests of MPI_Init and of a first message to the next host, with no
 * MPI, so that thousands fit on one machine. Rank 0 then prints "started", and the job ends when its input does. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ADDRESS_DIGITS = 800, NODE_DIGITS = 20 };

static FILE *replies;

static void ask(const char *command, const char *key, int owner, int digits) {
    static char *reply;
    static size_t room;
    dprintf(fileno(replies), "cmd=%s kvsname=job key=%s%.0d value=%0*d\n", command, key, owner, digits, 0);
    if (getline(&reply, &room, replies) < 0 || !strstr(reply, "rc=0")) exit(1);
}

static void put(const char *key, int owner, int digits) { ask("put", key, owner, digits); }
static void get(const char *key, int owner) { ask("get", key, owner, 1); }
static void barrier(void) { ask("barrier_in", "", 0, 1); }

int main(int argc, char **argv) {
    int each = argc > 1 ? atoi(argv[1]) : 1, rank = atoi(getenv("PMI_RANK")), size = atoi(getenv("PMI_SIZE"));
    replies = fdopen(atoi(getenv("PMI_FD")), "r");
    ask("init", "", 0, 1);
    get("stride-places", 0);
    if (rank % each == 0) put("node", rank, NODE_DIGITS);
    barrier();
    for (int first = 0; rank == 0 && first < size; first += each) get("node", first);
    if (rank == 0) put("nodes", 0, size / each * NODE_DIGITS);
    barrier();
    get("nodes", 0);
    put("address", rank, ADDRESS_DIGITS);
    barrier();
    for (int first = 0; rank == 0 && first < size; first += each) get("address", first);
    if (rank == 0) put("survey", 0, NODE_DIGITS);
    barrier();
    get("survey", 0);
    get("address", (rank + each) % size);
    barrier();
    if (rank == 0) puts("started"), fflush(stdout), getchar();
    barrier();
    ask("finalize", "", 0, 1);
    return 0;
}
