/* Every kind of window and of synchronisation, behind one interface. Displacements count bytes. */
#ifndef WINDOWS_H
#define WINDOWS_H

#include "check.h"

typedef enum { ON_MALLOC, ON_ALLOC_MEM, ALLOCATED, SHARED, DYNAMIC, MIXED, KINDS } Kind;
typedef enum { FENCE, POST_START, LOCK, LOCK_ALL, SYNCS } Sync;

typedef struct {
    MPI_Win win;
    Kind kind;
    unsigned char *memory;
    MPI_Aint *bases; /* the displacement of each rank's first byte */
} Window;

static inline int is_one_host(void) {
    MPI_Comm host;
    int size;
    MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &host);
    MPI_Comm_size(host, &size);
    MPI_Comm_free(&host);
    return size == world_size;
}

/* Memory from MPI_Alloc_mem that the ranks of this host can map. */
static inline void *allocate_mappable(size_t bytes) {
    MPI_Info info;
    void *memory;
    MPI_Info_create(&info), MPI_Info_set(info, "alloc_shm", "true");
    MPI_Alloc_mem(bytes, info, &memory), MPI_Info_free(&info);
    return memory;
}

/* Zeroed memory on every rank. A shared window is an allocated one in a job that spans hosts. */
static inline Window window_make(Kind kind, size_t bytes) {
    if (kind == SHARED && !is_one_host()) kind = ALLOCATED;
    if (kind == MIXED) kind = world_rank % 2 ? ON_ALLOC_MEM : ON_MALLOC;
    Window w = {MPI_WIN_NULL, kind, NULL, allocate(world_size * sizeof(MPI_Aint))};
    if (kind == ON_MALLOC || kind == DYNAMIC) w.memory = allocate(bytes);
    if (kind == ON_ALLOC_MEM) w.memory = (unsigned char *)allocate_mappable(bytes);
    if (kind == ALLOCATED) {
        MPI_Win_allocate(bytes, 1, MPI_INFO_NULL, MPI_COMM_WORLD, &w.memory, &w.win);
    } else if (kind == SHARED) {
        MPI_Win_allocate_shared(bytes, 1, MPI_INFO_NULL, MPI_COMM_WORLD, &w.memory, &w.win);
    } else if (kind == DYNAMIC) {
        MPI_Aint base;
        MPI_Win_create_dynamic(MPI_INFO_NULL, MPI_COMM_WORLD, &w.win);
        MPI_Win_attach(w.win, w.memory, bytes);
        MPI_Get_address(w.memory, &base);
        MPI_Allgather(&base, 1, MPI_AINT, w.bases, 1, MPI_AINT, MPI_COMM_WORLD);
    } else {
        MPI_Win_create(w.memory, bytes, 1, MPI_INFO_NULL, MPI_COMM_WORLD, &w.win);
    }
    memset(w.memory, 0, bytes);
    MPI_Barrier(MPI_COMM_WORLD);
    return w;
}

static inline void window_free(Window *w) {
    MPI_Win_free(&w->win);
    CHECK(w->win == MPI_WIN_NULL);
    if (w->kind == ON_MALLOC || w->kind == DYNAMIC) free(w->memory);
    if (w->kind == ON_ALLOC_MEM) MPI_Free_mem(w->memory);
    free(w->bases);
}

/* The rank that is `shift` places further round the ring of all ranks. */
static inline int ring(int shift) {
    return ((world_rank + shift) % world_size + world_size) % world_size;
}

static inline MPI_Group group_of(int rank) {
    MPI_Group world, one;
    MPI_Comm_group(MPI_COMM_WORLD, &world);
    MPI_Group_incl(world, 1, &rank, &one);
    MPI_Group_free(&world);
    return one;
}

/* These three are collective. Each rank may access ring(shift), and is accessed by ring(-shift). */
static inline void epoch_open(const Window *w, Sync sync, int shift) {
    if (sync == FENCE) {
        MPI_Win_fence(MPI_MODE_NOPRECEDE, w->win);
    } else if (sync == POST_START) {
        MPI_Group origin = group_of(ring(-shift)), target = group_of(ring(shift));
        MPI_Win_post(origin, 0, w->win);
        MPI_Win_start(target, 0, w->win);
        MPI_Group_free(&origin), MPI_Group_free(&target);
    } else {
        MPI_Barrier(MPI_COMM_WORLD);
        if (sync == LOCK) MPI_Win_lock(MPI_LOCK_EXCLUSIVE, ring(shift), 0, w->win);
        if (sync == LOCK_ALL) MPI_Win_lock_all(0, w->win);
    }
}

/* After this, buffers and windows hold their results. */
static inline void epoch_complete(const Window *w, Sync sync, int shift) {
    if (sync == FENCE) MPI_Win_fence(MPI_MODE_NOSUCCEED, w->win);
    if (sync == POST_START) MPI_Win_complete(w->win), MPI_Win_wait(w->win);
    if (sync == LOCK) MPI_Win_unlock(ring(shift), w->win);
    if (sync == LOCK_ALL) MPI_Win_flush(ring(shift), w->win);
    if (sync == LOCK || sync == LOCK_ALL) MPI_Barrier(MPI_COMM_WORLD);
    if (sync == LOCK_ALL) MPI_Win_sync(w->win);
}

static inline void epoch_close(const Window *w, Sync sync) {
    if (sync == LOCK_ALL) MPI_Win_unlock_all(w->win);
}

#endif
