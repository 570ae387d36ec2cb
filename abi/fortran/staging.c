/* Contiguous copies of array sections, and when they go back. */
#include "layout.h"
#include "support.h"
#include <pthread.h>

struct Staged {
    Staged *next;
    Layout layout;
    /* `original` is what a written buffer held at the start. Only what differs from it goes back, since the
     * program may meanwhile change elements that the operation leaves alone. */
    char *copy, *original;
    MPI_Fint request;
    /* Where the call under way has the request. */
    int position;
    int is_active;
};

Staged *_Atomic staged_for_requests;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

static void copy_in(Staged *staged) {
    const Layout *layout = &staged->layout;
    for (ptrdiff_t run = 0; run < layout->runs; run++)
        memcpy(staged->copy + run * layout->run, layout->base + offset_of_run(layout, run), (size_t)layout->run);
    if (staged->original) memcpy(staged->original, staged->copy, (size_t)(layout->runs * layout->run));
    staged->is_active = 1;
}

static void copy_out(Staged *staged) {
    const Layout *layout = &staged->layout;
    for (ptrdiff_t run = 0, at = 0; staged->is_active && staged->original && run < layout->runs; run++) {
        char *to = layout->base + offset_of_run(layout, run);
        for (char *end = to + layout->run; to < end; to++, at++)
            if (staged->copy[at] != staged->original[at]) *to = staged->copy[at];
    }
    staged->is_active = 0;
}

void *stage(const Descriptor *buffer, int is_written, Staged **list) {
    Layout layout;
    read_layout(buffer, &layout);
    if (!layout.rank) return c_buffer(layout.base);
    Staged *staged = allocate(1, sizeof *staged);
    *staged = (Staged){.next = *list, .layout = layout, .copy = allocate(layout.runs, (size_t)layout.run)};
    if (is_written) staged->original = allocate(layout.runs, (size_t)layout.run);
    copy_in(*list = staged);
    return staged->copy;
}

static void finish(Staged *staged) {
    copy_out(staged);
    free(staged->copy), free(staged->original), free(staged);
}

static void keep(Staged *staged) {
    pthread_mutex_lock(&lock);
    staged->next = staged_for_requests, staged_for_requests = staged;
    pthread_mutex_unlock(&lock);
}

/* The body may free or relink `staged`. */
#define EACH(staged, list) for (Staged *staged = list, *next; staged && (next = staged->next, 1); staged = next)

void unstage(Staged *list) { EACH(staged, list) finish(staged); }

void unstage_later(Staged *list, int error, MPI_Fint request, int is_persistent) {
    EACH(staged, list) {
        staged->request = request, staged->is_active = !is_persistent;
        (error == MPI_SUCCESS ? keep : finish)(staged);
    }
}

Staged *take_staged(const MPI_Fint *requests, int count) {
    Staged *taken = NULL, *others = NULL;
    pthread_mutex_lock(&lock);
    EACH(staged, staged_for_requests) {
        int at = 0;
        while (at < count && requests[at] != staged->request) at++;
        Staged **list = at < count ? &taken : &others;
        staged->position = at, staged->next = *list, *list = staged;
    }
    staged_for_requests = others;
    pthread_mutex_unlock(&lock);
    return taken;
}

void restage(const MPI_Fint *requests, int count) {
    EACH(staged, take_staged(requests, count)) {
        if (!staged->is_active) copy_in(staged);
        keep(staged);
    }
}

void settle(Staged *list, const MPI_Fint *requests) {
    EACH(staged, list) {
        if (requests[staged->position] != staged->request) {
            finish(staged);
            continue;
        }
        int is_complete = 0;
        if (staged->is_active) PMPI_Request_get_status(TO_C(Request, staged->request), &is_complete, MPI_STATUS_IGNORE);
        if (is_complete) copy_out(staged);
        keep(staged);
    }
}
