/* Turns the strides of an array section into a datatype. */
#include "layout.h"
#include "support.h"

/* The first `count` items of a section each of whose runs holds `per_run`: so many whole slices of the last
 * dimension, then whole slices of the one before, and so on. */
static MPI_Datatype by_dimensions(const Layout *layout, MPI_Count count, MPI_Datatype item, MPI_Count per_run) {
    MPI_Datatype slices[MOST_DIMENSIONS], parts[MOST_DIMENSIONS + 1], whole;
    MPI_Count items[MOST_DIMENSIONS], lengths[MOST_DIMENSIONS + 1], offsets[MOST_DIMENSIONS + 1], offset = 0;
    PMPI_Type_contiguous_c(items[0] = per_run, item, &slices[0]);
    for (int at = 1; at < layout->rank; at++) {
        items[at] = items[at - 1] * layout->dimensions[at - 1].extent;
        PMPI_Type_create_hvector_c(layout->dimensions[at - 1].extent, 1, layout->dimensions[at - 1].stride, slices[at - 1],
                                   &slices[at]);
    }
    int used = 0;
    for (int at = layout->rank - 1; at >= 0; at--) {
        MPI_Count full = count / items[at];
        if (full) {
            PMPI_Type_create_hvector_c(full, 1, layout->dimensions[at].stride, slices[at], &parts[used]);
            lengths[used] = 1, offsets[used++] = offset;
        }
        count -= full * items[at], offset += full * layout->dimensions[at].stride;
        PMPI_Type_free(&slices[at]);
    }
    if (count) {
        PMPI_Type_contiguous_c(count, item, &parts[used]);
        lengths[used] = 1, offsets[used++] = offset;
    }
    if (used == 1) return parts[0];
    PMPI_Type_create_struct_c(used, lengths, offsets, parts, &whole);
    while (used--) PMPI_Type_free(&parts[used]);
    return whole;
}

static int is_predefined(MPI_Datatype datatype) {
    MPI_Count integers, addresses, counts, datatypes;
    int combiner;
    PMPI_Type_get_envelope_c(datatype, &integers, &addresses, &counts, &datatypes, &combiner);
    return combiner == MPI_COMBINER_NAMED || combiner == MPI_COMBINER_F90_INTEGER || combiner == MPI_COMBINER_F90_REAL ||
           combiner == MPI_COMBINER_F90_COMPLEX;
}

/* The predefined datatype that all of `datatype` is made of, or MPI_BYTE if there are several. */
static MPI_Datatype element_of(MPI_Datatype datatype) {
    if (is_predefined(datatype)) return datatype;
    MPI_Count integers, addresses, counts, datatypes;
    int combiner;
    PMPI_Type_get_envelope_c(datatype, &integers, &addresses, &counts, &datatypes, &combiner);
    /* Nobody reads the three lists of numbers, so they share their room. */
    void *numbers = allocate(integers + addresses + counts, sizeof(MPI_Count));
    MPI_Datatype *parts = allocate(datatypes, sizeof *parts), element = MPI_BYTE;
    PMPI_Type_get_contents_c(datatype, integers, addresses, counts, datatypes, numbers, numbers, numbers, parts);
    for (MPI_Count at = 0; at < datatypes; at++) {
        MPI_Datatype found = element_of(parts[at]);
        element = at == 0 || found == element ? found : MPI_BYTE;
        if (!is_predefined(parts[at])) PMPI_Type_free(&parts[at]);
    }
    free(numbers), free(parts);
    return element;
}

typedef struct {
    const Layout *layout;
    MPI_Count count, *lengths, *offsets;
} Blocks;

/* Takes a block as it would lie in a contiguous copy. Until there are lists, it only counts. */
static void add_block(void *state, char *address, size_t length) {
    Blocks *blocks = state;
    ptrdiff_t at = address - blocks->layout->base, end = at + (ptrdiff_t)length, run = blocks->layout->run;
    for (ptrdiff_t piece; at < end; at += piece, blocks->count++) {
        piece = run - at % run < end - at ? run - at % run : end - at;
        if (!blocks->lengths) continue;
        blocks->lengths[blocks->count] = piece;
        blocks->offsets[blocks->count] = offset_of_run(blocks->layout, at / run) + at % run;
    }
}

/* For items that reach across the section's gaps. The result is null if `item` is not fit for a transfer. */
static MPI_Datatype by_blocks(const Layout *layout, MPI_Count count, MPI_Datatype item) {
    Blocks blocks = {layout, 0, NULL, NULL};
    if (!stride_visit_blocks(layout->base, (size_t)count, item, add_block, &blocks)) return MPI_DATATYPE_NULL;
    blocks = (Blocks){layout, 0, allocate(blocks.count, sizeof(MPI_Count)), allocate(blocks.count, sizeof(MPI_Count))};
    stride_visit_blocks(layout->base, (size_t)count, item, add_block, &blocks);
    int size;
    MPI_Datatype element = element_of(item), whole;
    MPI_Aint lower, extent;
    PMPI_Type_size(element, &size), PMPI_Type_get_extent(element, &lower, &extent);
    int is_whole = size && size == extent;
    for (MPI_Count at = 0; is_whole && at < blocks.count; at++) is_whole = blocks.lengths[at] % size == 0;
    for (MPI_Count at = 0; is_whole && at < blocks.count; at++) blocks.lengths[at] /= size;
    PMPI_Type_create_hindexed_c(blocks.count, blocks.lengths, blocks.offsets, is_whole ? element : MPI_BYTE, &whole);
    free(blocks.lengths), free(blocks.offsets);
    return whole;
}

/* Wrong arguments pass unchanged, so that the call itself reports them. */
__attribute__((noinline)) static Section describe_anew(const Layout *layout, MPI_Count count, MPI_Datatype datatype,
                                                       const char *function) {
    Section unchanged = {layout->base, count, datatype, 0, NULL};
    if (!stride_visit_blocks(layout->base, 0, datatype, add_block, NULL)) return unchanged;
    MPI_Count lower, extent, first, reach, bytes = layout->run * layout->runs;
    PMPI_Type_get_extent_c(datatype, &lower, &extent), PMPI_Type_get_true_extent_c(datatype, &first, &reach);
    if (!reach) return unchanged;
    __int128 to_last = (__int128)(count - 1) * extent;
    if (first + (to_last < 0 ? to_last : 0) < 0 || first + reach + (to_last > 0 ? to_last : 0) > bytes)
        give_up("%s: %lld items of the datatype reach outside the array section, whose elements have %lld bytes in all",
                function, (long long)count, (long long)bytes);
    int fits_runs = extent > 0 && first + reach <= extent && layout->run % extent == 0;
    MPI_Datatype whole =
        fits_runs ? by_dimensions(layout, count, datatype, layout->run / extent) : by_blocks(layout, count, datatype);
    if (whole == MPI_DATATYPE_NULL) return unchanged;
    PMPI_Type_commit(&whole);
    /* The handle of a derived datatype may come to mean another. */
    CachedType *cached = is_predefined(datatype) ? keep_type(layout, count, datatype, whole) : NULL;
    return (Section){layout->base, 1, whole, !cached, cached};
}

Section describe(const Descriptor *buffer, MPI_Count count, MPI_Datatype datatype, const char *function) {
    Layout layout;
    read_layout(buffer, &layout);
    if (!layout.rank || count <= 0) return (Section){c_buffer(layout.base), count, datatype, 0, NULL};
    CachedType *cached = find_type(&layout, count, datatype);
    return cached ? (Section){layout.base, 1, cached->whole, 0, cached} : describe_anew(&layout, count, datatype, function);
}

void release_section(Section *section) {
    if (section->cached) section->cached->users--;
    if (section->owns_datatype) PMPI_Type_free(&section->datatype);
}
