/* Steps of messages. Each has a tag of its own, and a sender's are received in order, so wildcards have one match. */
#ifndef MESSAGES_H
#define MESSAGES_H

#include "data.h"

enum { MOST_MESSAGES = 24, LONGEST_BUFFERED = 4096 };
enum { STANDARD, SYNCHRONOUS, BUFFERED, READY };

typedef struct {
    int from, to, tag, length, mode, count;
    uint64_t key;
    Data out, in;
} Message;

static Message draw_message(Step *step, int index, int last_mode) {
    Random *random = &step->shared;
    Message m = {.tag = step->number * MOST_MESSAGES + index, .key = random_next(random)};
    /* Low ranks are busier, so that queues and rings fill. */
    m.from = draw(random, 0, draw(random, 0, step->size - 1)), m.to = draw(random, 0, step->size - 1);
    if (one_in(random, 2)) m.from = m.to, m.to = draw(random, 0, draw(random, 0, step->size - 1));
    m.length = draw_length(random, one_in(random, 6) ? 19 : 13);
    m.count = !one_in(random, 12);
    m.mode = draw(random, STANDARD, last_mode);
    if (m.mode == BUFFERED && m.length > LONGEST_BUFFERED) m.mode = STANDARD;
    if (step->rank == m.from) m.out = data_new(&step->own, m.length, 1), data_set(&m.out, 0, m.key);
    if (step->rank == m.to) m.in = data_new(&step->own, m.length, 2);
    if (step->rank == m.to && m.count) data_expect(&m.in, 0, m.key);
    return m;
}

#define OUTGOING(m) (m)->out.actual.base, (m)->count, (m)->out.type.type, (m)->to, (m)->tag
#define ROOM(m) (m)->in.actual.base, draw(&step->own, 1, 2), (m)->in.type.type

typedef struct {
    int source, tag;
} Pattern;

static Pattern draw_pattern(Step *step, const Message *m) {
    int wildcard = draw(&step->own, 0, 3);
    return (Pattern){wildcard == 0 ? MPI_ANY_SOURCE : m->from, wildcard == 1 ? MPI_ANY_TAG : m->tag};
}

static void end_message(Step *step, Message *m, const MPI_Status *status) {
    if (step->rank == m->from) data_end(step, "a send buffer", &m->out);
    if (step->rank != m->to) return;
    int count;
    MPI_Get_count(status, MPI_UNSIGNED, &count);
    CHECK_EQ(status->MPI_SOURCE, m->from), CHECK_EQ(status->MPI_TAG, m->tag), CHECK_EQ(count, m->count * m->length);
    data_end(step, "a message", &m->in);
}

static void receive_blocking(Step *step, Message *m, MPI_Status *status) {
    Pattern pattern = draw_pattern(step, m);
    MPI_Message matched;
    int way = draw(&step->own, 0, 5), found = 0;
    if (way == 0) MPI_Probe(pattern.source, pattern.tag, step->comm, status);
    while (way == 1 && !found) MPI_Iprobe(pattern.source, pattern.tag, step->comm, &found, status);
    if (way == 2) {
        MPI_Mprobe(pattern.source, pattern.tag, step->comm, &matched, status);
        MPI_Mrecv(ROOM(m), &matched, status);
    } else {
        MPI_Recv(ROOM(m), pattern.source, pattern.tag, step->comm, status);
    }
}

/* All ranks go through one list in order, which needs no buffering. */
static void blocking_messages(Step *step) {
    for (int index = draw(&step->shared, 1, MOST_MESSAGES); index--;) {
        Message m = draw_message(step, index, BUFFERED);
        MPI_Status status;
        if (step->rank == m.from || step->rank == m.to) delay(step);
        if (step->rank == m.from && step->rank == m.to)
            MPI_Sendrecv(OUTGOING(&m), ROOM(&m), m.from, m.tag, step->comm, &status);
        else if (step->rank == m.from)
            (m.mode == STANDARD ? MPI_Send : m.mode == BUFFERED ? MPI_Bsend : MPI_Ssend)(OUTGOING(&m), step->comm);
        else if (step->rank == m.to)
            receive_blocking(step, &m, &status);
        end_message(step, &m, &status);
    }
}

static void start_send(Step *step, Message *m, MPI_Request *request) {
    typedef int Start(const void *, int, MPI_Datatype, int, int, MPI_Comm, MPI_Request *);
    static Start *const starts[2][4] = {{MPI_Isend, MPI_Issend, MPI_Ibsend, MPI_Irsend},
                                        {MPI_Send_init, MPI_Ssend_init, MPI_Bsend_init, MPI_Rsend_init}};
    int is_persistent = one_in(&step->own, 4);
    starts[is_persistent][m->mode](OUTGOING(m), step->comm, request);
    if (is_persistent) MPI_Start(request);
}

static void start_receive(Step *step, Message *m, MPI_Request *request) {
    Pattern pattern = draw_pattern(step, m);
    int is_persistent = one_in(&step->own, 4);
    (is_persistent ? MPI_Recv_init : MPI_Irecv)(ROOM(m), pattern.source, pattern.tag, step->comm, request);
    if (is_persistent) MPI_Start(request);
}

static void nonblocking_messages(Step *step) {
    int count = draw(&step->shared, 1, MOST_MESSAGES), is_ready = one_in(&step->shared, 4);
    int sends_first = !is_ready && one_in(&step->own, 2);
    Message messages[MOST_MESSAGES];
    MPI_Request requests[2 * MOST_MESSAGES];
    MPI_Status statuses[2 * MOST_MESSAGES];
    for (int i = 0; i < count; i++) {
        messages[i] = draw_message(step, i, is_ready ? READY : BUFFERED);
        requests[i] = requests[count + i] = MPI_REQUEST_NULL;
    }
    for (int half = 0; half < 2; half++) {
        int sends = half != sends_first;
        if (sends && is_ready) MPI_Barrier(step->comm);
        delay(step);
        for (int i = 0; i < count; i++) {
            if (sends && step->rank == messages[i].from) start_send(step, &messages[i], &requests[count + i]);
            if (!sends && step->rank == messages[i].to) start_receive(step, &messages[i], &requests[i]);
        }
    }
    complete(step, 2 * count, requests, statuses);
    for (int i = 0; i < 2 * count; i++)
        if (requests[i] != MPI_REQUEST_NULL) MPI_Request_free(&requests[i]);
    for (int i = 0; i < count; i++) end_message(step, &messages[i], &statuses[i]);
}

/* The two ends cut the message into different numbers of partitions, and the sender's become ready in any order. */
static void partitioned(Step *step) {
    enum { PARTS = 6 };
    int to = (step->rank + 1) % step->size, from = (step->rank + step->size - 1) % step->size;
    int each = draw_length(&step->shared, 13), tag = step->number * MOST_MESSAGES;
    unsigned *out = allocate(2 * PARTS * each * sizeof *out), *in = out + PARTS * each;
    MPI_Request requests[2];
    MPI_Status statuses[2];
    MPI_Psend_init(out, PARTS, each, MPI_UNSIGNED, to, tag, step->comm, MPI_INFO_NULL, &requests[0]);
    MPI_Precv_init(in, PARTS / 2, 2 * each, MPI_UNSIGNED, from, tag, step->comm, MPI_INFO_NULL, &requests[1]);
    for (int round = draw(&step->shared, 1, 3); round--;) {
        uint64_t key = random_next(&step->shared);
        MPI_Startall(2, requests);
        for (int at = 0; at < PARTS * each; at++) out[at] = value(key + step->rank, at);
        for (int part = 0, first = draw(&step->own, 1, PARTS); part < PARTS; part++)
            delay(step), MPI_Pready((first + part) % PARTS, requests[0]);
        complete(step, 2, requests, statuses);
        for (int at = 0; at < PARTS * each; at++) CHECK_EQ(in[at], value(key + from, at));
    }
    MPI_Request_free(&requests[0]), MPI_Request_free(&requests[1]), free(out);
}

/* Windows of short plain messages round a ring, which threads move without the engine's lock. A few are longer. */
static void stream(Step *step) {
    enum { LONGEST = 1200 };
    int to = (step->rank + 1) % step->size, from = (step->rank + step->size - 1) % step->size;
    int tag = step->number * MOST_MESSAGES, lengths[MOST_MESSAGES];
    unsigned(*out)[LONGEST] = allocate(2 * MOST_MESSAGES * sizeof *out), (*in)[LONGEST] = out + MOST_MESSAGES;
    for (int round = draw(&step->shared, 1, 40); round--;) {
        int count = draw(&step->shared, 1, MOST_MESSAGES), blocks = one_in(&step->own, 4);
        uint64_t key = random_next(&step->shared);
        MPI_Request requests[2 * MOST_MESSAGES];
        MPI_Status statuses[2 * MOST_MESSAGES];
        for (int i = 0; !blocks && i < count; i++) MPI_Irecv(in[i], LONGEST, MPI_UNSIGNED, from, tag, step->comm, &requests[count + i]);
        for (int i = 0; i < count; i++) {
            lengths[i] = draw(&step->shared, 0, one_in(&step->shared, 20) ? LONGEST : 12);
            for (int at = 0; at < lengths[i]; at++) out[i][at] = value(key + i, at) + step->rank;
            MPI_Isend(out[i], lengths[i], MPI_UNSIGNED, to, tag, step->comm, &requests[i]);
        }
        for (int i = 0; blocks && i < count; i++) MPI_Recv(in[i], LONGEST, MPI_UNSIGNED, from, tag, step->comm, &statuses[count + i]);
        complete(step, blocks ? count : 2 * count, requests, statuses);
        for (int i = 0, length; i < count; i++) {
            MPI_Get_count(&statuses[count + i], MPI_UNSIGNED, &length), CHECK_EQ(length, lengths[i]);
            for (int at = 0; at < length; at++) CHECK_EQ(in[i][at], value(key + i, at) + from);
        }
    }
    free(out);
}

/* Many short messages to one rank, which may be late. */
static void flood(Step *step) {
    int sink = draw(&step->shared, 0, step->size - 1), each = draw(&step->shared, 1, 1500 / step->size);
    int bytes = draw_length(&step->shared, 13), tag = step->number * MOST_MESSAGES;
    int *taken = allocate(step->size * sizeof(int));
    char *message = allocate(bytes);
    delay(step);
    for (int i = 0; step->rank != sink && i < each; i++) {
        fill_pattern(message, bytes, step->rank * each + i);
        MPI_Send(message, bytes, MPI_BYTE, sink, tag, step->comm);
    }
    for (int i = 0; step->rank == sink && i < each * (step->size - 1); i++) {
        MPI_Status status;
        MPI_Recv(message, bytes, MPI_BYTE, MPI_ANY_SOURCE, tag, step->comm, &status);
        CHECK_PATTERN(message, bytes, status.MPI_SOURCE * each + taken[status.MPI_SOURCE]++);
    }
    free(message), free(taken);
}

#endif
