/* A call that needs more memory than there is returns MPI_ERR_NO_MEM, and the program goes on. Each call is tried
 * with ever more room, so that each of its allocations is in turn the one that fails. */
// ranks: 1
// tags: once native
#include "check.h"

#include <malloc.h>
#include <sys/resource.h>
#include <unistd.h>

enum { MANY = 1 << 16, STEP = 1 << 18 };
static int ones[MANY], places[MANY], zeros[MANY];
static MPI_Aint addresses[MANY];
static MPI_Datatype members[MANY], listed;
static MPI_Request requests[MANY];
static MPI_File file;

static int drop_type(int code, MPI_Datatype *type) { return code ? code : MPI_Type_free(type); }
static int drop_comm(int code, MPI_Comm *comm) { return code ? code : MPI_Comm_free(comm); }

static int indexed(void) {
    MPI_Datatype type;
    return drop_type(MPI_Type_indexed(MANY, ones, places, MPI_INT, &type), &type);
}

static int structure(void) {
    MPI_Datatype type;
    return drop_type(MPI_Type_create_struct(MANY, ones, addresses, members, &type), &type);
}

static int contents(void) {
    static int integers[2 * MANY + 1];
    return MPI_Type_get_contents(listed, COUNT_OF(integers), 0, 1, integers, NULL, &(MPI_Datatype){0});
}

static int graph(void) {
    MPI_Comm comm;
    return drop_comm(MPI_Graph_create(MPI_COMM_SELF, 1, (int[]){MANY}, zeros, 0, &comm), &comm);
}

static int adjacent_graph(void) {
    MPI_Comm comm;
    return drop_comm(MPI_Dist_graph_create_adjacent(MPI_COMM_SELF, MANY, zeros, ones, MANY, zeros, ones, MPI_INFO_NULL, 0, &comm), &comm);
}

static int partitions(void) {
    int code = MPI_Psend_init(NULL, 16 * MANY, 0, MPI_INT, MPI_PROC_NULL, 0, MPI_COMM_SELF, MPI_INFO_NULL, requests);
    return code ? code : MPI_Request_free(requests);
}

static int receives(void) {
    int code = MPI_SUCCESS, made = 0;
    while (made < MANY && !(code = MPI_Irecv(NULL, 0, MPI_INT, 0, made, MPI_COMM_SELF, &requests[made]))) made++;
    while (made--) CHECK_OK(MPI_Cancel(&requests[made])), CHECK_OK(MPI_Request_free(&requests[made]));
    return code;
}

static int replace(void) { return MPI_Sendrecv_replace(addresses, MANY, MPI_AINT, 0, 0, 0, 0, MPI_COMM_SELF, MPI_STATUS_IGNORE); }

static int memory(void) {
    void *block;
    int code = MPI_Alloc_mem(4 * STEP, MPI_INFO_NULL, &block);
    return code ? code : MPI_Free_mem(block);
}

static int converted_write(void) { return MPI_File_write_at(file, 0, addresses, MANY, MPI_AINT, MPI_STATUS_IGNORE); }

static rlim_t address_space(void) {
    long pages;
    FILE *sizes = fopen("/proc/self/statm", "r");
    CHECK(fscanf(sizes, "%ld", &pages) == 1 && !fclose(sizes));
    return pages * sysconf(_SC_PAGESIZE);
}

#define SQUEEZE(call) squeeze(#call, call)
static void squeeze(const char *name, int (*call)(void)) {
    struct rlimit before;
    getrlimit(RLIMIT_AS, &before);
    for (int steps = 1;; steps++) {
        CHECK(!setrlimit(RLIMIT_AS, &(struct rlimit){address_space() + (rlim_t)steps * STEP, before.rlim_max}));
        int code = call();
        setrlimit(RLIMIT_AS, &before);
        if (code == MPI_SUCCESS) return CHECK_MSG(steps > 1, "%s needed no memory", name);
        CHECK_CLASS(code, MPI_ERR_NO_MEM);
    }
}

int main(int argc, char **argv) {
    if (getenv("STRIDE_CHECK")) return puts("the check records places in small allocations, whose failure aborts"), 77;
    /* Otherwise malloc keeps what one call has freed for the next. */
    mallopt(M_MMAP_THRESHOLD, 32 << 10), mallopt(M_TOP_PAD, 0);
    MPI_Init(&argc, &argv);
    errors_return();
    Random random = {1};
    for (int i = 0; i < MANY; i++) {
        ones[i] = 1, places[i] = 4 * i + random_in(&random, 0, 2), addresses[i] = 8L * places[i];
        members[i] = random_in(&random, 0, 1) ? MPI_INT : MPI_DOUBLE;
    }
    CHECK_OK(MPI_Type_indexed(MANY, ones, places, MPI_INT, &listed));
    CHECK_OK(MPI_File_open(MPI_COMM_SELF, "data", MPI_MODE_CREATE | MPI_MODE_RDWR | MPI_MODE_DELETE_ON_CLOSE, MPI_INFO_NULL, &file));
    CHECK_OK(MPI_File_set_view(file, 0, MPI_BYTE, MPI_BYTE, "external32", MPI_INFO_NULL));
    SQUEEZE(indexed), SQUEEZE(structure), SQUEEZE(contents), SQUEEZE(graph), SQUEEZE(adjacent_graph), SQUEEZE(partitions);
    SQUEEZE(receives), SQUEEZE(replace), SQUEEZE(memory), SQUEEZE(converted_write);
    MPI_Type_free(&listed), MPI_File_close(&file);
    return MPI_Finalize();
}
