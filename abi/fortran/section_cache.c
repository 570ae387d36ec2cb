/* Keeps the datatypes of recent sections. Making one takes longer than a short message, and programs send the
 * same few shapes in every step. */
#include "layout.h"
#include "support.h"
#include <pthread.h>

enum { ENTRIES = 32 };

struct CachedType {
    Layout layout;
    /* It is 0 in an entry that is empty. */
    MPI_Count count;
    MPI_Datatype item, whole;
    int users;
};

static CachedType entries[ENTRIES];
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static atomic_bool is_claimed, is_open;

CachedType *find_type(const Layout *layout, MPI_Count count, MPI_Datatype item, MPI_Datatype *whole) {
    CachedType *found = NULL;
    pthread_mutex_lock(&lock);
    for (CachedType *entry = entries; !found && entry < entries + ENTRIES; entry++) {
        const Layout *known = &entry->layout;
        if (entry->count != count || entry->item != item || known->run != layout->run || known->rank != layout->rank) continue;
        if (memcmp(known->dimensions, layout->dimensions, (size_t)layout->rank * sizeof *layout->dimensions)) continue;
        found = entry, found->users++, *whole = found->whole;
    }
    pthread_mutex_unlock(&lock);
    return found;
}

void return_type(CachedType *entry) {
    pthread_mutex_lock(&lock);
    entry->users--;
    pthread_mutex_unlock(&lock);
}

static int close_cache(MPI_Comm comm, int keyval, void *value, void *state) {
    (void)comm, (void)keyval, (void)value, (void)state;
    is_open = false;
    for (CachedType *entry = entries; entry < entries + ENTRIES; entry++)
        if (entry->count) entry->count = 0, PMPI_Type_free(&entry->whole);
    return MPI_SUCCESS;
}

/* MPI_Finalize empties the cache, through an attribute. So a program that has only sessions goes without. */
static bool open_cache(void) {
    int initialized, finalized, keyval;
    if (is_claimed) return is_open;
    PMPI_Initialized(&initialized), PMPI_Finalized(&finalized);
    if (!initialized || finalized || atomic_exchange(&is_claimed, true)) return false;
    PMPI_Comm_create_keyval(MPI_COMM_NULL_COPY_FN, close_cache, &keyval, NULL);
    PMPI_Comm_set_attr(MPI_COMM_SELF, keyval, NULL);
    PMPI_Comm_free_keyval(&keyval);
    return is_open = true;
}

CachedType *keep_type(const Layout *layout, MPI_Count count, MPI_Datatype item, MPI_Datatype whole) {
    static unsigned turn;
    if (!open_cache()) return NULL;
    pthread_mutex_lock(&lock);
    CachedType *entry = &entries[turn++ % ENTRIES], old = *entry;
    if (!old.users) *entry = (CachedType){*layout, count, item, whole, 1};
    pthread_mutex_unlock(&lock);
    if (old.users) return NULL;
    if (old.count) PMPI_Type_free(&old.whole);
    return entry;
}
