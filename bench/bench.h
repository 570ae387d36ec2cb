/* The benchmark is one portable MPI program. It prints a line for each sample: ROW BYTES VALUE PLACEMENT,
 * where the value is in microseconds unless the row's name gives another unit. */
#ifndef BENCH_H
#define BENCH_H

#include "check.h"

enum { KIB = 1 << 10, MIB = 1 << 20, LARGEST = 64 * MIB };

/* The ranks that take part, and this one's place among them. */
extern MPI_Comm team;
extern int rank, ranks;
/* The row's payload, and buffers that hold it. */
extern int bytes;
extern double *outgoing, *incoming;

typedef struct {
    const char *name;
    void (*step)(void);
    /* Checks what the last step left in `incoming`. */
    void (*verify)(void);
    /* How many operations a step counts as. */
    int operations;
    /* How many payloads the row's buffers span. */
    int spread;
} Row;

void measure(Row row, int payload);
/* What `outgoing` holds on a rank. Sums of these are exact. */
static inline double content(int of_rank, long index) { return 1 + index % 509 + 1000 * of_rank; }
void verify_from(int source);
void verify_from_first(void);

void round_trip(const void *out, void *in, int count, MPI_Datatype out_type, MPI_Datatype in_type);
void measure_latency(int payload);
void measure_fresh_latency(int payload);
void measure_stream(int payload);
void measure_stream_to_one_buffer(int payload);
void measure_blocking_stream(int payload);
void measure_deep_queue(int receives);
void measure_halo(int payload);
void measure_thread_rates(void);

void measure_barrier(void);
void measure_allreduce(int payload);
void measure_bcast(int payload);
void measure_alltoall(int payload);
void measure_forms(int payload);
void measure_memory_after_alltoall(void);

void measure_get(int payload);
void measure_strided(int block_bytes, int payload);
void measure_layouts(void);
void measure_spellings(void);

void measure_shmem(void);

#endif
