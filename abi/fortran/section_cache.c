/* Keeps the datatypes of recent sections. Making one takes longer than a short message, and programs send the
 * same few shapes in every step. Each thread has its own cache, so a hit takes no lock. */
#include "layout.h"
#include "support.h"
#include <pthread.h>

enum { ENTRIES = 32 };

typedef struct Cache {
    struct Cache *next;
    /* The cache of a thread that has ended goes to the next new one. */
    atomic_bool has_thread;
    unsigned latest, next_evicted;
    CachedType entries[ENTRIES];
} Cache;

static Cache *_Atomic caches;
static __thread Cache *own;
static pthread_key_t at_thread_end;
static atomic_bool is_claimed, is_open;

static bool describes(const CachedType *entry, const Layout *layout, MPI_Count count, MPI_Datatype item) {
    const Layout *known = &entry->layout;
    bool is_same = entry->count == count && entry->item == item && known->run == layout->run && known->rank == layout->rank;
    for (int at = 0; is_same && at < layout->rank; at++)
        is_same = known->dimensions[at].extent == layout->dimensions[at].extent &&
                  known->dimensions[at].stride == layout->dimensions[at].stride;
    return is_same;
}

/* The search begins at the latest hit, since programs go through their shapes in one order. */
CachedType *find_type(const Layout *layout, MPI_Count count, MPI_Datatype item) {
    Cache *cache = own;
    for (unsigned tried = 0; cache && tried < ENTRIES; tried++, cache->latest++) {
        CachedType *entry = &cache->entries[cache->latest % ENTRIES];
        if (describes(entry, layout, count, item)) return entry->users++, entry;
    }
    return NULL;
}

static int close_caches(MPI_Comm comm, int keyval, void *value, void *state) {
    (void)comm, (void)keyval, (void)value, (void)state;
    is_open = false;
    pthread_key_delete(at_thread_end);
    for (Cache *cache = caches; cache; cache = cache->next)
        for (CachedType *entry = cache->entries; entry < cache->entries + ENTRIES; entry++)
            if (entry->count) entry->count = 0, PMPI_Type_free(&entry->whole);
    return MPI_SUCCESS;
}

static void give_up_cache(void *cache) { own = NULL, ((Cache *)cache)->has_thread = false; }

/* MPI_Finalize empties the caches, through an attribute. So a program that has only sessions goes without. */
static bool open_caches(void) {
    int initialized, finalized, keyval;
    if (is_claimed) return is_open;
    PMPI_Initialized(&initialized), PMPI_Finalized(&finalized);
    if (!initialized || finalized || atomic_exchange(&is_claimed, true)) return false;
    if (pthread_key_create(&at_thread_end, give_up_cache)) return false;
    PMPI_Comm_create_keyval(MPI_COMM_NULL_COPY_FN, close_caches, &keyval, NULL);
    PMPI_Comm_set_attr(MPI_COMM_SELF, keyval, NULL);
    PMPI_Comm_free_keyval(&keyval);
    return is_open = true;
}

static Cache *take_cache(void) {
    Cache *cache = caches;
    while (cache && atomic_exchange(&cache->has_thread, true)) cache = cache->next;
    if (!cache) {
        cache = allocate(1, sizeof *cache);
        *cache = (Cache){.next = caches, .has_thread = true};
        while (!atomic_compare_exchange_weak(&caches, &cache->next, cache)) continue;
    }
    pthread_setspecific(at_thread_end, cache);
    return cache;
}

CachedType *keep_type(const Layout *layout, MPI_Count count, MPI_Datatype item, MPI_Datatype whole) {
    if (!open_caches()) return NULL;
    if (!own) own = take_cache();
    CachedType *entry = &own->entries[own->next_evicted++ % ENTRIES];
    if (entry->users) return NULL;
    if (entry->count) PMPI_Type_free(&entry->whole);
    *entry = (CachedType){*layout, count, item, whole, 1};
    return entry;
}
