/* Reads the compilers' array descriptors. */
#include "layout.h"
#include "support.h"

/* gfortran passes its own unless the interface is BIND(C). That of ISO_Fortran_binding.h is alike in gfortran and flang. */
struct Descriptor {
    char *base;
    union {
        struct {
            ptrdiff_t offset;
            size_t element;
            int version;
            signed char rank, type;
            short attribute;
            ptrdiff_t span;
            struct {
                ptrdiff_t stride, lower, upper;
            } dimensions[MOST_DIMENSIONS];
        } gnu;
        struct {
            size_t element;
            int version;
            unsigned char rank, type_and_attributes[3];
            struct {
                ptrdiff_t lower, extent, stride;
            } dimensions[MOST_DIMENSIONS];
        } iso;
    };
};

/* The ISO form has its type where gfortran has the top bytes of an element's length. */
static int is_iso(const Descriptor *buffer) {
    int iso = buffer->gnu.element >> 40 != 0;
    if (iso ? buffer->iso.version <= 0 : (unsigned)buffer->gnu.version > 1)
        give_up("mpi_f08 was given an array descriptor that is neither gfortran's nor flang's");
    return iso;
}

static void add_dimension(Layout *layout, ptrdiff_t extent, ptrdiff_t stride) {
    int last = layout->rank - 1;
    if (extent == 1) return;
    if (last < 0 && stride == layout->run) {
        layout->run *= extent;
        return;
    }
    layout->runs *= extent;
    if (last >= 0 && stride == layout->dimensions[last].extent * layout->dimensions[last].stride) {
        layout->dimensions[last].extent *= extent;
        return;
    }
    layout->dimensions[layout->rank].extent = extent, layout->dimensions[layout->rank++].stride = stride;
}

void read_layout(const Descriptor *buffer, Layout *layout) {
    int iso = is_iso(buffer), rank = iso ? buffer->iso.rank : buffer->gnu.rank;
    layout->base = buffer->base, layout->rank = 0, layout->runs = 1;
    layout->run = (ptrdiff_t)(iso ? buffer->iso.element : buffer->gnu.element);
    /* An array that is not allocated has no shape. Programs pass one where the argument is ignored. */
    if (!layout->base || !layout->run) return;
    ptrdiff_t span = iso || !rank ? 0 : buffer->gnu.span > layout->run ? buffer->gnu.span : layout->run;
    for (int at = 0; at < rank; at++) {
        ptrdiff_t extent = iso ? buffer->iso.dimensions[at].extent
                               : buffer->gnu.dimensions[at].upper - buffer->gnu.dimensions[at].lower + 1;
        /* It is empty, or has an assumed size and so no gaps. */
        if (extent <= 0) {
            layout->rank = 0;
            return;
        }
        add_dimension(layout, extent, iso ? buffer->iso.dimensions[at].stride : buffer->gnu.dimensions[at].stride * span);
    }
}

ptrdiff_t offset_of_run(const Layout *layout, ptrdiff_t run) {
    ptrdiff_t offset = 0;
    for (int at = 0; at < layout->rank - 1; at++) {
        offset += run % layout->dimensions[at].extent * layout->dimensions[at].stride;
        run /= layout->dimensions[at].extent;
    }
    return offset + run * layout->dimensions[layout->rank - 1].stride;
}

void *first_element(const Descriptor *buffer) { return c_buffer(buffer->base); }

void *contiguous(const Descriptor *buffer, const char *function) {
    Layout layout;
    read_layout(buffer, &layout);
    if (layout.rank) give_up("%s: the buffer is an array section with gaps, but it must be contiguous", function);
    return c_buffer(layout.base);
}

/* MPI_SIZEOF of our modules. */
void stride_sizeof(const Descriptor *x, MPI_Fint *size, MPI_Fint *ierror) {
    *size = (MPI_Fint)x->iso.element;
    if (ierror) *ierror = MPI_SUCCESS;
}
ALIAS(stride_sizeof, "stride_sizeof_f08")
