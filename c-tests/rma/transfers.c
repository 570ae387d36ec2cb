/* Transfers whose order, number or memory is awkward. */
// ranks: 2
#include "windows.h"

#include <sys/mman.h>
#include <unistd.h>

enum { INTS = 1 << 19 };
static int data[INTS], old[INTS];
#define TARGET(index) ring(1), w->bases[ring(1)] + (index) * (MPI_Aint)sizeof(int)

/* Long and short accumulates take effect in the order of the calls. */
static void ordering(const Window *w, Sync sync) {
    int *memory = (int *)w->memory, three = 3, ten = 10, swapped, last;
    for (int i = 0; i < INTS; i++) data[i] = 7;
    epoch_open(w, sync, 1);
    MPI_Accumulate(data, INTS, MPI_INT, TARGET(0), INTS, MPI_INT, MPI_REPLACE, w->win);
    MPI_Accumulate(&three, 1, MPI_INT, TARGET(INTS - 1), 1, MPI_INT, MPI_PROD, w->win);
    MPI_Get_accumulate(data, INTS, MPI_INT, old, INTS, MPI_INT, TARGET(0), INTS, MPI_INT, MPI_SUM, w->win);
    MPI_Compare_and_swap(&three, &ten, &swapped, MPI_INT, TARGET(0), w->win);
    MPI_Get_accumulate(NULL, 0, MPI_DATATYPE_NULL, &last, 1, MPI_INT, TARGET(INTS - 1), 1, MPI_INT, MPI_NO_OP, w->win);
    epoch_complete(w, sync, 1);
    CHECK_EQ(swapped, 14), CHECK_EQ(last, 28);
    for (int i = 0; i < INTS; i++) CHECK(old[i] == (i == INTS - 1 ? 21 : 7) && memory[i] == old[i] + 7);
    epoch_close(w, sync);
}

/* More operations than any ring holds, through more layouts than a target remembers. */
static void flood(const Window *w, Sync sync) {
    enum { OPERATIONS = 3000, LAYOUTS = 11, SLOT = 16 };
    MPI_Datatype layouts[LAYOUTS];
    int *memory = (int *)w->memory;
    for (int i = 0; i < LAYOUTS; i++) MPI_Type_vector(2, 1, i + 2, MPI_INT, &layouts[i]), MPI_Type_commit(&layouts[i]);
    for (int i = 0; i < OPERATIONS * SLOT; i++) data[i] = -i, memory[i] = i;
    epoch_open(w, sync, 1);
    for (int i = 0; i < OPERATIONS; i++) {
        MPI_Put(&data[2 * i], 2, MPI_INT, TARGET(i * SLOT), 1, layouts[i / 3 % LAYOUTS], w->win);
        MPI_Get(&old[i], 1, MPI_INT, TARGET(i * SLOT + 1), 1, MPI_INT, w->win);
    }
    epoch_complete(w, sync, 1);
    for (int i = 0; i < OPERATIONS * SLOT; i++) {
        int slot = i / SLOT, place = i % SLOT;
        CHECK_EQ(memory[i], place == 0 ? -2 * slot : place == slot / 3 % LAYOUTS + 2 ? -2 * slot - 1 : i);
        CHECK_EQ(old[slot], slot * SLOT + 1);
    }
    epoch_close(w, sync);
    for (int i = 0; i < LAYOUTS; i++) MPI_Type_free(&layouts[i]);
}

/* As with a message, the receiving end may be longer than the data, which may end within an item. */
static void longer_ends(const Window *w, Sync sync, int moved) {
    enum { PLACES = 4, UNTOUCHED = -1 };
    int *memory = (int *)w->memory, room = moved + 3, span = 2 * room;
    MPI_Datatype spaced;
    MPI_Type_vector(room, 1, 2, MPI_INT, &spaced), MPI_Type_commit(&spaced);
    for (int i = 0; i < PLACES * span; i++) data[i] = 5 * i, memory[i] = i, old[i] = UNTOUCHED;
    epoch_open(w, sync, 1);
    MPI_Put(data, moved, MPI_INT, TARGET(0), 1, spaced, w->win);
    MPI_Accumulate(data, moved, MPI_INT, TARGET(span), 1, spaced, MPI_SUM, w->win);
    MPI_Get(old, 1, spaced, TARGET(2 * span), moved, MPI_INT, w->win);
    MPI_Get_accumulate(NULL, 0, MPI_INT, old + span, 1, spaced, TARGET(3 * span), moved, MPI_INT, MPI_NO_OP, w->win);
    epoch_complete(w, sync, 1);
    for (int i = 0; i < span; i++) {
        int item = i / 2, is_data = i % 2 == 0 && item < moved;
        CHECK_EQ(memory[i], is_data ? 5 * item : i);
        CHECK_EQ(memory[span + i], span + i + (is_data ? 5 * item : 0));
        CHECK_EQ(old[i], is_data ? 2 * span + item : UNTOUCHED);
        CHECK_EQ(old[span + i], is_data ? 3 * span + item : UNTOUCHED);
    }
    epoch_close(w, sync);
    MPI_Type_free(&spaced);
}

/* A pair's padding is neither data nor a place to cut a long accumulate. */
static void padded_pairs(const Window *w, Sync sync) {
    enum { PAIRS = 6000, PADDING = 77 };
    static struct { double value; int index, padding; } given[PAIRS], *pairs;
    pairs = (void *)w->memory;
    for (int i = 0; i < PAIRS; i++) {
        given[i].value = i % 3, given[i].index = 1;
        pairs[i].value = 1, pairs[i].index = 2, pairs[i].padding = PADDING;
    }
    epoch_open(w, sync, 1);
    MPI_Accumulate(given, PAIRS, MPI_DOUBLE_INT, TARGET(0), PAIRS, MPI_DOUBLE_INT, MPI_MAXLOC, w->win);
    epoch_complete(w, sync, 1);
    for (int i = 0; i < PAIRS; i++)
        CHECK(pairs[i].value == (i % 3 == 2 ? 2 : 1) && pairs[i].index == (i % 3 ? 1 : 2) && pairs[i].padding == PADDING);
    epoch_close(w, sync);
}

/* Long blocks at both ends, there and back. */
static void long_blocks(const Window *w, Sync sync) {
    enum { BLOCK = INTS / 8 };
    MPI_Datatype origin_type, target_type;
    MPI_Type_vector(2, 3 * BLOCK / 2, 4 * BLOCK, MPI_INT, &origin_type), MPI_Type_commit(&origin_type);
    MPI_Type_vector(3, BLOCK, BLOCK + 1, MPI_INT, &target_type), MPI_Type_commit(&target_type);
    for (int i = 0; i < INTS; i++) data[i] = i + 1, old[i] = 0;
    for (int is_get = 0; is_get < 2; is_get++) {
        epoch_open(w, sync, 1);
        if (is_get) MPI_Get(old, 1, origin_type, TARGET(0), 1, target_type, w->win); else MPI_Put(data, 1, origin_type, TARGET(0), 1, target_type, w->win);
        epoch_complete(w, sync, 1);
        CHECK_EQ(((int *)w->memory)[2 * BLOCK + 2], 4 * BLOCK + BLOCK / 2 + 1);
        epoch_close(w, sync);
    }
    for (int i = 0; i < INTS; i++) CHECK_EQ(old[i], i % (4 * BLOCK) < 3 * BLOCK / 2 ? i + 1 : 0);
    MPI_Type_free(&origin_type), MPI_Type_free(&target_type);
}

/* Waiting for the request is enough: there is no flush. */
static void request_without_flush(const Window *w) {
    MPI_Datatype vector;
    MPI_Request request;
    double got[64] = {0};
    MPI_Type_vector(16, 2, 4, MPI_DOUBLE, &vector), MPI_Type_commit(&vector);
    for (int i = 0; i < 64; i++) ((double *)w->memory)[i] = i + 1;
    epoch_open(w, LOCK_ALL, 1);
    MPI_Rget(got, 1, vector, TARGET(0), 1, vector, w->win, &request);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    for (int i = 0; i < 64; i++) CHECK(got[i] == (i % 4 < 2 ? i + 1 : 0));
    epoch_complete(w, LOCK_ALL, 1), epoch_close(w, LOCK_ALL);
    MPI_Type_free(&vector);
}

/* One access to two attached pages, with an inaccessible one between them. */
static void hole_in_the_gap(Sync sync) {
    long page = sysconf(_SC_PAGESIZE);
    char *pages = mmap(NULL, 3 * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    CHECK(pages != MAP_FAILED && mprotect(pages + page, page, PROT_NONE) == 0);
    Window w = window_make(DYNAMIC, 1);
    MPI_Win_attach(w.win, pages, page), MPI_Win_attach(w.win, pages + 2 * page, page);
    int *before = (int *)(pages + page) - 1, *after = (int *)(pages + 2 * page), added[2] = {10, 20}, got[2];
    *before = 1, *after = 2;
    MPI_Aint own[2], theirs[2];
    MPI_Get_address(before, &own[0]), MPI_Get_address(after, &own[1]);
    MPI_Sendrecv(own, 2, MPI_AINT, ring(-1), 0, theirs, 2, MPI_AINT, ring(1), 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    MPI_Datatype both;
    MPI_Type_create_hindexed_block(2, 1, theirs, MPI_INT, &both), MPI_Type_commit(&both);
    epoch_open(&w, sync, 1);
    MPI_Get_accumulate(added, 2, MPI_INT, got, 2, MPI_INT, ring(1), 0, 1, both, MPI_SUM, w.win);
    epoch_complete(&w, sync, 1), epoch_close(&w, sync);
    CHECK(got[0] == 1 && got[1] == 2 && *before == 11 && *after == 22);
    MPI_Type_free(&both);
    window_free(&w);
    munmap(pages, 3 * page);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    for (int is_mapped = 0; is_mapped < 2; is_mapped++) {
        Window w = window_make(is_mapped ? ALLOCATED : ON_MALLOC, sizeof data);
        for (Sync sync = 0; sync < SYNCS; sync++)
            ordering(&w, sync), flood(&w, sync), padded_pairs(&w, sync), long_blocks(&w, sync);
        for (Sync sync = 0; sync < SYNCS; sync++)
            for (int moved = 0; moved < 50000; moved = 30 * moved + 1) longer_ends(&w, sync, moved);
        request_without_flush(&w);
        window_free(&w);
    }
    hole_in_the_gap(FENCE), hole_in_the_gap(LOCK);
    return MPI_Finalize();
}
