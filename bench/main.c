/* Usage: bench SET [PROBE_FILE]. The sets are in the table below. */
#include "bench.h"

#include <fcntl.h>
#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <sys/mman.h>

enum { SAMPLES = 5, PROBE_TRIPS = 400, PROBE_BYTES = 4096 };
static const double SAMPLE_SECONDS = 0.003, NEAR_MICROSECONDS = 0.15;

MPI_Comm team;
int rank, ranks, bytes;
double *outgoing, *incoming;

static struct {
    _Alignas(256) atomic_long turn;
} *probe;

/* How long a cache line takes from one of two ranks to the other, with no MPI in the way. */
static double crossing_microseconds(void) {
    static long turn;
    MPI_Barrier(team);
    double start = 0;
    for (int trip = -10; trip < PROBE_TRIPS; trip++) {
        if (trip == 0) start = MPI_Wtime();
        turn++;
        if (rank == 0) atomic_store_explicit(&probe[0].turn, turn, memory_order_release);
        while (atomic_load_explicit(&probe[!rank].turn, memory_order_acquire) < turn) {}
        if (rank == 1) atomic_store_explicit(&probe[1].turn, turn, memory_order_release);
    }
    return (MPI_Wtime() - start) * 1e6 / (2 * PROBE_TRIPS);
}

/* A virtual machine's cores may share a cache one moment and not the next, which triples small times. */
static const char *placement_of(double crossing) { return crossing < NEAR_MICROSECONDS ? "near" : "far"; }
static const char *placement(void) { return probe ? placement_of(crossing_microseconds()) : "any"; }

static double seconds_per_step(Row row, int steps) {
    MPI_Barrier(team);
    double start = MPI_Wtime();
    for (int step = 0; step < steps; step++) row.step();
    double seconds = (MPI_Wtime() - start) / steps;
    MPI_Allreduce(MPI_IN_PLACE, &seconds, 1, MPI_DOUBLE, MPI_MAX, team);
    return seconds;
}

void measure(Row row, int payload) {
    bytes = payload;
    long doubles = ((long)payload * row.spread + 7) / 8;
    for (long i = 0; i < doubles; i++) outgoing[i] = content(rank, i), incoming[i] = 0;
    seconds_per_step(row, 2);
    int steps = 1 + SAMPLE_SECONDS / seconds_per_step(row, payload < MIB ? 5 : 1);
    const char *before = placement();
    double microseconds[SAMPLES];
    const char *placements[SAMPLES];
    for (int sample = 0; sample < SAMPLES; sample++) {
        microseconds[sample] = seconds_per_step(row, steps) * 1e6 / row.operations;
        const char *after = placement();
        placements[sample] = strcmp(before, after) ? NULL : after;
        before = after;
    }
    if (row.verify) row.verify();
    for (int sample = 0; sample < SAMPLES && rank == 0; sample++)
        if (placements[sample]) printf("%s %d %.4f %s\n", row.name, payload, microseconds[sample], placements[sample]);
}

void verify_from(int source) {
    for (long i = 0; 8 * i < bytes; i++)
        CHECK(!memcmp(&incoming[i], &(double){content(source, i)}, bytes - 8 * i < 8 ? bytes - 8 * i : 8));
}

void verify_from_first(void) {
    if (rank) verify_from(0);
}

static void pair(void) {
    const int latency_sizes[] = {8, 256, 4 * KIB, 64 * KIB, MIB, 16 * MIB}, collective_sizes[] = {8, 4 * KIB, 64 * KIB, MIB};
    for (int s = 0; s < COUNT_OF(latency_sizes); s++) measure_latency(latency_sizes[s]);
    measure_fresh_latency(64 * KIB);
    measure_stream(8);
    measure_stream(64 * KIB);
    measure_deep_queue(4096);
    measure_barrier();
    for (int s = 0; s < COUNT_OF(collective_sizes); s++) {
        measure_allreduce(collective_sizes[s]);
        measure_bcast(collective_sizes[s]);
        measure_alltoall(collective_sizes[s]);
    }
    measure_get(8);
    measure_get(MIB);
    measure_strided(32, 192);
    const int blocks[] = {8, 64, KIB};
    for (int b = 0; b < COUNT_OF(blocks); b++) measure_strided(blocks[b], 256 * KIB);
}

static void crowd(void) {
    measure_barrier();
    measure_halo(4 * KIB);
    measure_allreduce(8);
    measure_allreduce(256 * KIB);
    measure_bcast(64 * KIB);
    measure_alltoall(KIB);
}

static void forms(void) {
    const int payloads[] = {8, 3 * KIB, 200 * KIB};
    for (int p = 0; p < COUNT_OF(payloads); p++) measure_forms(payloads[p]);
}

static void sizes(void) {
    for (int payload = 1; payload <= LARGEST; payload *= 2) measure_latency(payload);
    for (int payload = 8; payload <= MIB / 2; payload *= 4) measure_stream(payload);
    for (int payload = 8; payload <= MIB / 2; payload *= 4) measure_blocking_stream(payload);
    for (int payload = 8; payload <= 8 * MIB; payload *= 4) {
        measure_allreduce(payload);
        measure_bcast(payload);
        measure_get(payload);
    }
}

static void large(void) {
    for (int payload = 16 * KIB; payload <= 16 * MIB; payload *= 4) measure_latency(payload);
    measure_stream(64 * KIB);
    measure_allreduce(MIB);
    measure_get(MIB);
}

static void layouts(void) {
    measure_layouts();
    measure_spellings();
}

static void matching(void) {
    for (int receives = 100; receives <= 100000; receives *= 10) measure_deep_queue(receives);
}

static void latency(void) {
    for (int repeat = 0; repeat < SAMPLES; repeat++) {
        measure_latency(8);
        double crossing = probe ? crossing_microseconds() : 0;
        if (probe && rank == 0) printf("cache_line 8 %.4f %s\n", crossing, placement_of(crossing));
    }
}

static void pin_to_own_cpu(void) {
    cpu_set_t cpus;
    sched_getaffinity(0, sizeof cpus, &cpus);
    for (int cpu = 0, seen = 0; cpu < CPU_SETSIZE; cpu++)
        if (CPU_ISSET(cpu, &cpus) && seen++ != rank) CPU_CLR(cpu, &cpus);
    if (CPU_COUNT(&cpus)) sched_setaffinity(0, sizeof cpus, &cpus);
}

/* Two ranks work while the others, which have all talked to them, wait. */
static void bystanders(void) {
    int *numbers = allocate(2 * world_size * sizeof *numbers);
    MPI_Alltoall(numbers, 1, MPI_INT, numbers + world_size, 1, MPI_INT, MPI_COMM_WORLD);
    free(numbers);
    MPI_Comm_split(MPI_COMM_WORLD, world_rank < 2, 0, &team);
    ranks = 2;
    if (world_rank < 2) {
        pin_to_own_cpu();
        sleep_ms(300);
        latency();
    }
    MPI_Barrier(MPI_COMM_WORLD);
    MPI_Comm_free(&team);
}

/* The same, after the others have sent the two enough to take all their rings. */
static void latecomers(void) {
    enum { MESSAGES = 50 };
    for (int busy = 0; busy < 2 && world_rank >= 2; busy++)
        for (int i = 0; i < MESSAGES; i++) MPI_Send(NULL, 0, MPI_INT, busy, 0, MPI_COMM_WORLD);
    for (int i = 0; i < MESSAGES * (world_size - 2) && world_rank < 2; i++)
        MPI_Recv(NULL, 0, MPI_INT, MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    bystanders();
}

static void *await_message(void *unused) {
    MPI_Recv(NULL, 0, MPI_INT, 0, 0, MPI_COMM_SELF, MPI_STATUS_IGNORE);
    return unused;
}

static void threads_waiting(void) {
    pthread_t threads[64];
    for (int i = 0; i < COUNT_OF(threads); i++) CHECK(!pthread_create(&threads[i], NULL, await_message, NULL));
    sleep_ms(100);
    latency();
    for (int i = 0; i < COUNT_OF(threads); i++) MPI_Send(NULL, 0, MPI_INT, 0, 0, MPI_COMM_SELF);
    for (int i = 0; i < COUNT_OF(threads); i++) CHECK(!pthread_join(threads[i], NULL));
}

/* The test hosts are one machine, which the launcher does not know. */
static void hosts(void) {
    pin_to_own_cpu();
    for (int repeat = 0; repeat < SAMPLES; repeat++) measure_latency(8);
    measure_stream_to_one_buffer(MIB);
}

static void nothing(void) {}

static const struct {
    const char *name;
    void (*run)(void);
} SETS[] = {
    {"pair", pair},       {"crowd", crowd},       {"sizes", sizes},           {"large", large},
    {"layouts", layouts}, {"matching", matching}, {"latency", latency},       {"threads", latency},
    {"start", nothing},   {"bystanders", bystanders}, {"memory", measure_memory_after_alltoall},
    {"hosts", hosts},     {"forms", forms},       {"latecomers", latecomers}, {"threads_waiting", threads_waiting},
    {"threads_rate", measure_thread_rates},
#ifdef WITH_SHMEM
    {"shmem", measure_shmem},
#endif
};

static void *map(size_t length, int flags, int file) {
    void *memory = mmap(NULL, length, PROT_READ | PROT_WRITE, flags, file, 0);
    CHECK(memory != MAP_FAILED);
    return memory;
}

int main(int argc, char **argv) {
    int set = 0, provided;
    while (set < COUNT_OF(SETS) && (argc < 2 || strcmp(argv[1], SETS[set].name))) set++;
    CHECK_MSG(set < COUNT_OF(SETS), "the first argument must name a set of rows");
    int is_threaded = !strncmp(argv[1], "threads", strlen("threads"));
    MPI_Init_thread(&argc, &argv, is_threaded ? MPI_THREAD_MULTIPLE : MPI_THREAD_SINGLE, &provided);
    team = MPI_COMM_WORLD, rank = world_rank, ranks = world_size;
    outgoing = map(LARGEST, MAP_PRIVATE | MAP_ANONYMOUS, -1);
    incoming = map(LARGEST, MAP_PRIVATE | MAP_ANONYMOUS, -1);
    if (argc > 2) probe = map(PROBE_BYTES, MAP_SHARED, open(argv[2], O_RDWR));
    SETS[set].run();
    return MPI_Finalize();
}
