/* A step of one-sided communication. Each rank's part of the window has a counter, sums, and a slot for each origin. */
#ifndef WINDOWS_H
#define WINDOWS_H

#include "data.h"

enum { FENCE, GROUPS, LOCK, LOCK_ALL, MOST_TARGETS = 3, SUMS_AT = 8 };

typedef struct {
    MPI_Win win;
    /* Rank r accesses the `reach` ranks from r + `shift` on. */
    int shift, reach, synchronisation;
} Window;

static int neighbour(const Step *step, const Window *w, int direction, int index) {
    return (step->rank + direction * ((w->shift + index) % step->size) + step->size) % step->size;
}

static MPI_Group neighbours(const Step *step, const Window *w, int direction) {
    int ranks[MOST_TARGETS];
    MPI_Group all, some;
    for (int i = 0; i < w->reach; i++) ranks[i] = neighbour(step, w, direction, i);
    MPI_Win_get_group(w->win, &all);
    MPI_Group_incl(all, w->reach, ranks, &some);
    MPI_Group_free(&all);
    return some;
}

static void open_epoch(Step *step, Window *w) {
    w->synchronisation = draw(&step->shared, FENCE, LOCK_ALL);
    MPI_Barrier(step->comm);
    delay(step);
    if (w->synchronisation == FENCE) MPI_Win_fence(MPI_MODE_NOPRECEDE, w->win);
    if (w->synchronisation == LOCK_ALL) MPI_Win_lock_all(0, w->win);
    if (w->synchronisation != GROUPS) return;
    MPI_Group origins = neighbours(step, w, -1), targets = neighbours(step, w, 1);
    MPI_Win_post(origins, 0, w->win);
    MPI_Win_start(targets, 0, w->win);
    MPI_Group_free(&origins), MPI_Group_free(&targets);
}

static void begin_access(Step *step, const Window *w, int target) {
    if (w->synchronisation == LOCK) MPI_Win_lock(one_in(&step->own, 2) ? MPI_LOCK_SHARED : MPI_LOCK_EXCLUSIVE, target, 0, w->win);
    delay(step);
}

static void end_access(Step *step, const Window *w, int target) {
    if (w->synchronisation >= LOCK && one_in(&step->own, 2)) (one_in(&step->own, 2) ? MPI_Win_flush : MPI_Win_flush_local)(target, w->win);
    if (w->synchronisation == LOCK) MPI_Win_unlock(target, w->win);
}

/* Afterwards a rank may read its own part. */
static void close_epoch(Step *step, const Window *w) {
    int is_over = one_in(&step->own, 2);
    delay(step);
    if (w->synchronisation == FENCE) MPI_Win_fence(MPI_MODE_NOSUCCEED, w->win);
    if (w->synchronisation == LOCK_ALL) MPI_Win_unlock_all(w->win);
    if (w->synchronisation == GROUPS) MPI_Win_complete(w->win);
    if (w->synchronisation == GROUPS && is_over) MPI_Win_wait(w->win);
    while (w->synchronisation == GROUPS && !is_over) MPI_Win_test(w->win, &is_over);
    if (w->synchronisation >= LOCK) MPI_Barrier(step->comm);
}

static void one_sided(Step *step) {
    enum { CREATED, ALLOCATED, DYNAMIC, FROM_ALLOC_MEM };
    Window w = {.shift = draw(&step->shared, 0, step->size - 1)};
    w.reach = draw(&step->shared, 1, step->size < MOST_TARGETS ? step->size : MOST_TARGETS);
    int flavor = draw(&step->shared, CREATED, FROM_ALLOC_MEM), length = draw_length(&step->shared, step->size > 8 ? 13 : 16);
    uint64_t key = random_next(&step->shared);
    /* All ranks lay the slots out alike, and `slots` is the image that this rank's should reach. */
    Data slots = data_new(&step->shared, length, w.reach), local[MOST_TARGETS];
    MPI_Aint slots_at = SUMS_AT + 4L * length, bytes = slots_at + slots.actual.bytes, *starts = allocate(step->size * sizeof *starts);
    MPI_Datatype slot_type;
    MPI_Type_create_hindexed_block(1, 1, (MPI_Aint[]){slots.actual.base - slots.actual.memory}, slots.type.type, &slot_type);
    MPI_Type_commit(&slot_type);

    char *memory = flavor == CREATED || flavor == DYNAMIC ? allocate(bytes) : NULL;
    if (flavor == FROM_ALLOC_MEM) MPI_Alloc_mem(bytes, MPI_INFO_NULL, &memory);
    if (flavor == ALLOCATED) {
        MPI_Win_allocate(bytes, 1, MPI_INFO_NULL, step->comm, &memory, &w.win);
    } else if (flavor == DYNAMIC) {
        MPI_Win_create_dynamic(MPI_INFO_NULL, step->comm, &w.win);
        MPI_Win_attach(w.win, memory, bytes);
        MPI_Get_address(memory, &starts[step->rank]);
        MPI_Allgather(MPI_IN_PLACE, 0, MPI_AINT, starts, 1, MPI_AINT, step->comm);
    } else {
        MPI_Win_create(memory, bytes, 1, MPI_INFO_NULL, step->comm, &w.win);
    }
    memset(memory, 0, slots_at), memset(memory + slots_at, FILL, slots.actual.bytes);

    unsigned one = 1, tickets[MOST_TARGETS], *sums = allocate(4L * length);
    open_epoch(step, &w);
    for (int i = 0; i < w.reach; i++) {
        int target = neighbour(step, &w, 1, i);
        local[i] = data_new(&step->own, length, 1);
        data_set(&local[i], 0, key + step->rank * MOST_TARGETS + i);
        begin_access(step, &w, target);
        MPI_Put(local[i].actual.base, 1, local[i].type.type, target, starts[target] + slots_at + i * slots.type.extent, 1, slot_type, w.win);
        MPI_Accumulate(local[i].actual.base, 1, local[i].type.type, target, starts[target] + SUMS_AT, length, MPI_UNSIGNED, MPI_SUM, w.win);
        MPI_Fetch_and_op(&one, &tickets[i], MPI_UNSIGNED, target, starts[target], MPI_SUM, w.win);
        end_access(step, &w, target);
    }
    close_epoch(step, &w);
    for (int i = 0; i < w.reach; i++) {
        uint64_t theirs = key + neighbour(step, &w, -1, i) * MOST_TARGETS + i;
        data_expect(&slots, i, theirs);
        for (int at = 0; at < length; at++) sums[at] += value(theirs, at);
        data_end(step, "the origin of a put", &local[i]);
        CHECK(tickets[i] < (unsigned)w.reach);
    }
    CHECK_EQ(*(unsigned *)memory, w.reach);
    compare(step, "a sum of accumulates", memory + SUMS_AT, sums, 4L * length);

    open_epoch(step, &w);
    for (int i = 0; i < w.reach; i++) {
        int target = neighbour(step, &w, 1, i);
        Data *into = &local[i];
        MPI_Request request;
        *into = data_new(&step->own, length, 1);
        data_expect(into, 0, key + step->rank * MOST_TARGETS + i);
        begin_access(step, &w, target);
#define FETCHED into->actual.base, 1, into->type.type, target, starts[target] + slots_at + i * slots.type.extent, 1, slot_type
        int way = draw(&step->own, w.synchronisation < LOCK, 3);
        if (way == 0) MPI_Rget(FETCHED, w.win, &request), MPI_Wait(&request, MPI_STATUS_IGNORE);
        if (way == 0) compare(step, "a completed MPI_Rget", into->actual.memory, into->expected.memory, into->actual.bytes);
        if (way == 1) MPI_Get_accumulate(NULL, 0, MPI_UNSIGNED, FETCHED, MPI_NO_OP, w.win);
        if (way > 1) MPI_Get(FETCHED, w.win);
        end_access(step, &w, target);
    }
    close_epoch(step, &w);
    for (int i = 0; i < w.reach; i++) data_end(step, "the result of a get", &local[i]);
    memcpy(slots.actual.memory, memory + slots_at, slots.actual.bytes);
    data_end(step, "a window", &slots);

    if (flavor == DYNAMIC) MPI_Win_detach(w.win, memory);
    MPI_Win_free(&w.win);
    if (flavor == FROM_ALLOC_MEM) MPI_Free_mem(memory);
    if (flavor == CREATED || flavor == DYNAMIC) free(memory);
    MPI_Type_free(&slot_type);
    free(sums), free(starts);
}

#endif
