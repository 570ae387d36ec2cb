/* Point-to-point rows. */
#include "bench.h"

enum { IN_FLIGHT = 64, IN_A_ROW = 1024, CACHE_LINE_DOUBLES = 8 };

static MPI_Request *requests;

void round_trip(const void *out, void *in, int count, MPI_Datatype out_type, MPI_Datatype in_type) {
    for (int sender = 0; sender < 2; sender++)
        if (rank == sender) MPI_Send(out, count, out_type, !rank, 0, team);
        else MPI_Recv(in, count, in_type, !rank, 0, team, MPI_STATUS_IGNORE);
}

static void from_previous(void) { verify_from((rank + ranks - 1) % ranks); }

static void ping_pong(void) { round_trip(outgoing, incoming, bytes, MPI_BYTE, MPI_BYTE); }
void measure_latency(int payload) { measure((Row){"latency", ping_pong, from_previous, 2, 1}, payload); }

/* Real programs send what they have just written, which the receiver's cache cannot hold. */
static void write_and_ping_pong(void) {
    volatile double *data = outgoing;
    for (int i = 0; i < bytes / 8; i += CACHE_LINE_DOUBLES) data[i] = content(rank, i);
    ping_pong();
}

void measure_fresh_latency(int payload) {
    measure((Row){"latency_fresh", write_and_ping_pong, from_previous, 2, 1}, payload);
}

static void measure_with_requests(Row row, int payload) {
    requests = allocate(row.operations * sizeof *requests);
    measure(row, payload);
    free(requests);
}

static void stream_with_stride(long stride) {
    for (long i = 0; i < IN_FLIGHT; i++)
        if (rank == 0) MPI_Isend(outgoing, bytes, MPI_BYTE, 1, 0, team, &requests[i]);
        else MPI_Irecv((char *)incoming + i * stride, bytes, MPI_BYTE, 0, 0, team, &requests[i]);
    MPI_Waitall(IN_FLIGHT, requests, MPI_STATUSES_IGNORE);
    if (rank == 0) MPI_Recv(NULL, 0, MPI_BYTE, 1, 0, team, MPI_STATUS_IGNORE);
    else MPI_Send(NULL, 0, MPI_BYTE, 0, 0, team);
}

static void stream(void) { stream_with_stride(bytes); }

void measure_stream(int payload) {
    measure_with_requests((Row){"stream", stream, verify_from_first, IN_FLIGHT, IN_FLIGHT}, payload);
}

/* As ucx_perftest does it: every message lands in the same buffer, which stays in the cache. */
static void stream_to_one_buffer(void) { stream_with_stride(0); }

void measure_stream_to_one_buffer(int payload) {
    measure_with_requests((Row){"stream_to_one_buffer", stream_to_one_buffer, verify_from_first, IN_FLIGHT, 1}, payload);
}

/* With blocking calls the sender runs ahead of the receives. */
static void blocking_stream(void) {
    for (int i = 0; i < IN_A_ROW; i++)
        if (rank == 0) MPI_Send(outgoing, bytes, MPI_BYTE, 1, 0, team);
        else MPI_Recv(incoming, bytes, MPI_BYTE, 0, 0, team, MPI_STATUS_IGNORE);
    MPI_Barrier(team);
}

void measure_blocking_stream(int payload) {
    measure((Row){"blocking_stream", blocking_stream, verify_from_first, IN_A_ROW, 1}, payload);
}

/* Each message matches the receive that was posted last, behind all the others. */
static void deep_queue(void) {
    int receives = bytes / 8;
    for (int tag = 0; rank == 1 && tag < receives; tag++)
        MPI_Irecv(&incoming[tag], 1, MPI_DOUBLE, 0, tag, team, &requests[tag]);
    MPI_Barrier(team);
    for (int tag = receives - 1; rank == 0 && tag >= 0; tag--) MPI_Send(&outgoing[tag], 1, MPI_DOUBLE, 1, tag, team);
    if (rank == 1) MPI_Waitall(receives, requests, MPI_STATUSES_IGNORE);
}

void measure_deep_queue(int receives) {
    measure_with_requests((Row){"deep_queue", deep_queue, verify_from_first, receives, 1}, 8 * receives);
}

static void halo(void) {
    int next = (rank + 1) % ranks, previous = (rank + ranks - 1) % ranks;
    MPI_Sendrecv(outgoing, bytes, MPI_BYTE, next, 0, incoming, bytes, MPI_BYTE, previous, 0, team, MPI_STATUS_IGNORE);
}

void measure_halo(int payload) { measure((Row){"halo", halo, from_previous, 1, 1}, payload); }
