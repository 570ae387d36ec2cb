// Copies array cells whose type is known only as an MPI_Datatype. MPI_Type_get_envelope and
// MPI_Type_get_contents lead from any datatype down to its typemap: the basic type and the
// displacement of each element. With that, each element is assigned as the C type that it has.
//
//     mpicc typemap_walk.c -o typemap_walk
//     mpirun -np 1 ./typemap_walk

#include <mpi.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef void Visit(MPI_Datatype basic, MPI_Aint displacement, void *context);

typedef struct {
    Visit *visit;
    void *context;
} Visitor;

// A constructor's arguments. `numbers` has the integers and then the addresses, as the tables of
// the standard list them; those of a large-count constructor are put in the same order.
typedef struct {
    int combiner;
    MPI_Count *numbers, type_count;
    MPI_Datatype *types;
} Contents;

static void walk(MPI_Datatype type, MPI_Aint at, Visitor visitor);

static int is_predefined(MPI_Datatype type) {
    MPI_Count ignored[4];
    int combiner;
    MPI_Type_get_envelope_c(type, &ignored[0], &ignored[1], &ignored[2], &ignored[3], &combiner);
    return combiner == MPI_COMBINER_NAMED || combiner == MPI_COMBINER_F90_INTEGER ||
           combiner == MPI_COMBINER_F90_REAL || combiner == MPI_COMBINER_F90_COMPLEX;
}

static Contents contents_of(MPI_Datatype type) {
    Contents c;
    MPI_Count ints, addresses, counts, used = 0;
    MPI_Type_get_envelope_c(type, &ints, &addresses, &counts, &c.type_count, &c.combiner);
    int *integer = calloc(ints + 1, sizeof *integer);
    MPI_Aint *address = calloc(addresses + 1, sizeof *address);
    MPI_Count *count = calloc(counts + 1, sizeof *count);
    c.types = calloc(c.type_count, sizeof *c.types);
    c.numbers = calloc(ints + addresses + counts + 1, sizeof *c.numbers);
    MPI_Type_get_contents_c(type, ints, addresses, counts, c.type_count, integer, address, count, c.types);

    MPI_Count before_counts = c.combiner == MPI_COMBINER_SUBARRAY ? 1 : c.combiner == MPI_COMBINER_DARRAY ? 3 : 0;
    for (MPI_Count i = 0; i < before_counts; i++) c.numbers[used++] = integer[i];
    for (MPI_Count i = 0; i < counts; i++) c.numbers[used++] = count[i];
    for (MPI_Count i = before_counts; i < ints; i++) c.numbers[used++] = integer[i];
    for (MPI_Count i = 0; i < addresses; i++) c.numbers[used++] = address[i];
    free(integer), free(address), free(count);
    return c;
}

static MPI_Aint extent_of(MPI_Datatype type) {
    MPI_Aint lb, extent;
    MPI_Type_get_extent(type, &lb, &extent);
    return extent;
}

static void walk_items(MPI_Datatype type, MPI_Count count, MPI_Aint at, Visitor visitor) {
    for (MPI_Count i = 0; i < count; i++) walk(type, at + i * extent_of(type), visitor);
}

// Whether a subarray or a distributed array includes this index of dimension d.
static int includes(const Contents *c, MPI_Count d, MPI_Count index) {
    const MPI_Count *n = c->numbers;
    if (c->combiner == MPI_COMBINER_SUBARRAY) {
        MPI_Count length = n[1 + n[0] + d], start = n[1 + 2 * n[0] + d];
        return index >= start && index < start + length;
    }
    MPI_Count dims = n[2], rank = n[1], size = n[3 + d], kind = n[3 + dims + d], block = n[3 + 2 * dims + d];
    const MPI_Count *grid = &n[3 + 3 * dims];
    if (kind == MPI_DISTRIBUTE_NONE) return 1;
    if (block == MPI_DISTRIBUTE_DFLT_DARG) block = kind == MPI_DISTRIBUTE_CYCLIC ? 1 : (size + grid[d] - 1) / grid[d];
    for (MPI_Count later = dims - 1; later > d; later--) rank /= grid[later];
    return index / block % grid[d] == rank % grid[d];
}

static void walk_array(const Contents *c, MPI_Aint at, Visitor visitor) {
    int distributed = c->combiner == MPI_COMBINER_DARRAY;
    const MPI_Count *sizes = &c->numbers[distributed ? 3 : 1];
    MPI_Count dims = sizes[-1], order = sizes[(distributed ? 4 : 3) * dims], cells = 1;
    for (MPI_Count d = 0; d < dims; d++) cells *= sizes[d];
    for (MPI_Count cell = 0; cell < cells; cell++) {
        int included = 1;
        for (MPI_Count step = 0, rest = cell; step < dims; step++) {
            MPI_Count d = order == MPI_ORDER_C ? dims - 1 - step : step;
            included &= includes(c, d, rest % sizes[d]);
            rest /= sizes[d];
        }
        if (included) walk(c->types[0], at + cell * extent_of(c->types[0]), visitor);
    }
}

// Visits the elements of one item of `type` at displacement `at`, in the order of its typemap.
static void walk(MPI_Datatype type, MPI_Aint at, Visitor visitor) {
    if (is_predefined(type)) {
        visitor.visit(type, at, visitor.context);
        return;
    }
    Contents c = contents_of(type);
    const MPI_Count *n = c.numbers;
    int in_items = c.combiner == MPI_COMBINER_VECTOR || c.combiner == MPI_COMBINER_INDEXED ||
                   c.combiner == MPI_COMBINER_INDEXED_BLOCK;
    MPI_Aint unit = in_items ? extent_of(c.types[0]) : 1;
    switch (c.combiner) {
    case MPI_COMBINER_DUP:
    case MPI_COMBINER_RESIZED:
        walk(c.types[0], at, visitor);
        break;
    case MPI_COMBINER_CONTIGUOUS:
        walk_items(c.types[0], n[0], at, visitor);
        break;
    case MPI_COMBINER_VECTOR:
    case MPI_COMBINER_HVECTOR:
        for (MPI_Count i = 0; i < n[0]; i++) walk_items(c.types[0], n[1], at + i * n[2] * unit, visitor);
        break;
    case MPI_COMBINER_INDEXED_BLOCK:
    case MPI_COMBINER_HINDEXED_BLOCK:
        for (MPI_Count i = 0; i < n[0]; i++) walk_items(c.types[0], n[1], at + n[2 + i] * unit, visitor);
        break;
    case MPI_COMBINER_INDEXED:
    case MPI_COMBINER_HINDEXED:
    case MPI_COMBINER_STRUCT:
        for (MPI_Count i = 0; i < n[0]; i++) {
            MPI_Datatype member = c.types[c.combiner == MPI_COMBINER_STRUCT ? i : 0];
            walk_items(member, n[1 + i], at + n[1 + n[0] + i] * unit, visitor);
        }
        break;
    case MPI_COMBINER_SUBARRAY:
    case MPI_COMBINER_DARRAY:
        walk_array(&c, at, visitor);
        break;
    default:
        fprintf(stderr, "combiner %d is unknown\n", c.combiner);
        MPI_Abort(MPI_COMM_WORLD, 1);
    }
    for (MPI_Count i = 0; i < c.type_count; i++)
        if (!is_predefined(c.types[i])) MPI_Type_free(&c.types[i]);
    free(c.numbers), free(c.types);
}

typedef struct {
    char *to;
    const char *from;
} Copy;

static void copy_element(MPI_Datatype basic, MPI_Aint displacement, void *context) {
    void *to = ((Copy *)context)->to + displacement;
    const void *from = ((Copy *)context)->from + displacement;
    if (basic == MPI_SHORT) {
        *(short *)to = *(const short *)from;
    } else if (basic == MPI_INT) {
        *(int *)to = *(const int *)from;
    } else if (basic == MPI_DOUBLE) {
        *(double *)to = *(const double *)from;
    } else {
        MPI_Aint lb, bytes;
        MPI_Type_get_true_extent(basic, &lb, &bytes);
        memcpy(to, from, bytes);
    }
}

static void print_element(MPI_Datatype basic, MPI_Aint displacement, void *context) {
    char name[MPI_MAX_OBJECT_NAME];
    int length;
    MPI_Type_get_name(basic, name, &length);
    fprintf(context, " (%s, %ld)", name, (long)displacement);
}

typedef struct {
    short id;
    double position[3];
    int colour;
} Particle;

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    // A particle without the middle one of its coordinates.
    MPI_Datatype x_and_z, particle;
    MPI_Type_vector(2, 1, 2, MPI_DOUBLE, &x_and_z);
    MPI_Aint places[] = {offsetof(Particle, id), offsetof(Particle, position), offsetof(Particle, colour)};
    MPI_Type_create_struct(3, (int[]){1, 1, 1}, places, (MPI_Datatype[]){MPI_SHORT, x_and_z, MPI_INT}, &particle);
    MPI_Type_free(&x_and_z);
    printf("typemap:");
    walk(particle, 0, (Visitor){print_element, stdout});
    printf("\n");

    // Deals the cells of `in` to two arrays by a flag, knowing nothing of them but their datatype.
    Particle in[3] = {{1, {1, 2, 3}, 10}, {2, {4, 5, 6}, 20}, {3, {7, 8, 9}, 30}}, out[2][3] = {0};
    int flags[3] = {1, 0, 1};
    for (int i = 0; i < 3; i++) {
        Copy copy = {(char *)out[flags[i]], (const char *)in};
        walk(particle, i * extent_of(particle), (Visitor){copy_element, &copy});
    }
    for (int side = 0; side < 2; side++) {
        printf("out%d:", side);
        for (Particle *p = out[side]; p < out[side] + 3; p++)
            printf(" {%d, %g %g %g, %d}", p->id, p->position[0], p->position[1], p->position[2], p->colour);
        printf("\n");
    }
    MPI_Type_free(&particle);
    return MPI_Finalize();
}
