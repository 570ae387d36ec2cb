/* The parts of the Fortran library that exist once, and not under both sets of names. */
#include "support.h"
#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>

void give_up(const char *format, ...) {
    char cause[300];
    va_list values;
    va_start(values, format);
    vsnprintf(cause, sizeof cause, format, values);
    va_end(values);
    fprintf(stderr, "stride: %s\n", cause);
    PMPI_Abort(MPI_COMM_WORLD, 1);
    abort();
}

void *allocate(long count, size_t size) {
    void *memory = calloc(count > 0 ? (size_t)count : 1, size);
    if (!memory) give_up("no memory to convert the arguments of a Fortran call");
    return memory;
}

char *c_text(const char *text, size_t length, int trim_front) {
    while (trim_front && length && *text == ' ') text++, length--;
    while (length && text[length - 1] == ' ') length--;
    return memcpy(allocate((long)length + 1, 1), text, length);
}

void to_fortran_text(char *to, size_t length, const char *from) {
    size_t used = strnlen(from, length);
    memcpy(to, from, used);
    memset(to + used, ' ', length - used);
}

int count_of_partners(MPI_Comm comm, int neighbours, int sending) {
    int inter = 0, topology = MPI_UNDEFINED, count = 0, other = 0, weighted;
    if (comm == MPI_COMM_NULL) return 0;
    if (!neighbours) {
        PMPI_Comm_test_inter(comm, &inter);
        (inter ? PMPI_Comm_remote_size : PMPI_Comm_size)(comm, &count);
        return count;
    }
    PMPI_Topo_test(comm, &topology);
    if (topology == MPI_CART) {
        PMPI_Cartdim_get(comm, &count);
        return 2 * count;
    }
    if (topology == MPI_GRAPH) {
        PMPI_Comm_rank(comm, &other);
        PMPI_Graph_neighbors_count(comm, other, &count);
    } else if (topology == MPI_DIST_GRAPH) {
        PMPI_Dist_graph_neighbors_count(comm, sending ? &other : &count, sending ? &count : &other, &weighted);
    }
    return count;
}

/* Operations and error handlers carry no state, so each procedure needs a C function of its own. */
#define EIGHT(X, high) X(high##0) X(high##1) X(high##2) X(high##3) X(high##4) X(high##5) X(high##6) X(high##7)
#define RELAYS(X) EIGHT(X, 00) EIGHT(X, 01) EIGHT(X, 02) EIGHT(X, 03) EIGHT(X, 04) EIGHT(X, 05) EIGHT(X, 06) EIGHT(X, 07)
enum { RELAY_COUNT = 64 };

static struct {
    Procedure *procedure;
    enum Callee callee;
} relayed[RELAY_COUNT];

static void relay(int slot, void *first, void *second, void *third, void *fourth) {
    MPI_Fint handle = 0;
    switch (relayed[slot].callee) {
    case OF_OP:
        handle = TO_FORTRAN(Type, *(MPI_Datatype *)fourth);
        ((void (*)(void *, void *, void *, MPI_Fint *))relayed[slot].procedure)(first, second, third, &handle);
        return;
    case OF_COMM: handle = TO_FORTRAN(Comm, *(MPI_Comm *)first); break;
    case OF_WIN: handle = TO_FORTRAN(Win, *(MPI_Win *)first); break;
    case OF_FILE: handle = TO_FORTRAN(File, *(MPI_File *)first); break;
    case OF_SESSION: handle = TO_FORTRAN(Session, *(MPI_Session *)first); break;
    }
    ((void (*)(MPI_Fint *, void *))relayed[slot].procedure)(&handle, second);
}

#define DEFINE_RELAY(slot) \
    static void relay_##slot(void *first, void *second, void *third, void *fourth) { relay(slot, first, second, third, fourth); }
#define LIST_RELAY(slot) (Procedure *)relay_##slot,
RELAYS(DEFINE_RELAY)

Procedure *c_callback(Procedure *procedure, enum Callee callee) {
    static Procedure *const relays[RELAY_COUNT] = {RELAYS(LIST_RELAY)};
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
#ifdef STRIDE_ABI_MPICH
    if (callee != OF_FILE) return procedure;
#endif
    int slot = 0;
    pthread_mutex_lock(&lock);
    while (slot < RELAY_COUNT && relayed[slot].procedure &&
           (relayed[slot].procedure != procedure || relayed[slot].callee != callee))
        slot++;
    if (slot == RELAY_COUNT) give_up("a program can have 64 different Fortran operations and error handlers");
    if (!relayed[slot].procedure) relayed[slot].procedure = procedure, relayed[slot].callee = callee;
    pthread_mutex_unlock(&lock);
    return relays[slot];
}

/* The predefined callbacks. The width of an attribute is that of the routine that takes them. */
#define NULL_COPY(lower, upper)                                                                                  \
    ROUTINE(lower, upper, void *object, void *key, void *extra, void *in, void *out, MPI_Fint *flag, MPI_Fint *ierror) { \
        (void)object, (void)key, (void)extra, (void)in, (void)out;                                               \
        *flag = 0, *ierror = MPI_SUCCESS;                                                                        \
    }
#define DUP(lower, upper, Value)                                                                                   \
    ROUTINE(lower, upper, void *object, void *key, void *extra, Value *in, Value *out, MPI_Fint *flag, MPI_Fint *ierror) { \
        (void)object, (void)key, (void)extra;                                                                      \
        *out = *in, *flag = 1, *ierror = MPI_SUCCESS;                                                              \
    }
#define NULL_DELETE(lower, upper)                                                           \
    ROUTINE(lower, upper, void *object, void *key, void *value, void *extra, MPI_Fint *ierror) { \
        (void)object, (void)key, (void)value, (void)extra;                                  \
        *ierror = MPI_SUCCESS;                                                              \
    }
#define CALLBACKS(lower, upper, Value)                \
    NULL_COPY(lower##_null_copy_fn, upper "_NULL_COPY_FN") \
    DUP(lower##_dup_fn, upper "_DUP_FN", Value)       \
    NULL_DELETE(lower##_null_delete_fn, upper "_NULL_DELETE_FN")
CALLBACKS(mpi, "MPI", MPI_Fint)
/* In the vendors' mpi_f08 they are procedures of a module. */
#define IN_MODULE(name) ALIAS(f_##name, "__mpi_f08_callbacks_MOD_" #name)
#define F08_CALLBACKS(lower, upper)   \
    CALLBACKS(lower, upper, MPI_Aint) \
    IN_MODULE(lower##_null_copy_fn) IN_MODULE(lower##_dup_fn) IN_MODULE(lower##_null_delete_fn)
F08_CALLBACKS(mpi_comm, "MPI_COMM")
F08_CALLBACKS(mpi_type, "MPI_TYPE")
F08_CALLBACKS(mpi_win, "MPI_WIN")

/* Only its address counts, and a program that is not position-independent gives each name its own. */
static void null_conversion(void) { give_up("MPI_CONVERSION_FN_NULL was called"); }
#define NULL_CONVERSIONS(X)                                                                                         \
    X(mpi_conversion_fn_null) X(mpi_conversion_fn_null_) X(mpi_conversion_fn_null__) X(MPI_CONVERSION_FN_NULL) \
    X(mpi_conversion_fn_null_c_) X(__mpi_f08_callbacks_MOD_mpi_conversion_fn_null)                                  \
    X(__mpi_f08_callbacks_MOD_mpi_conversion_fn_null_c)
#define DEFINE_NULL(name) Procedure null_##name __asm__(#name) __attribute__((alias("null_conversion")));
#define OR_IS_NULL(name) || procedure == null_##name
NULL_CONVERSIONS(DEFINE_NULL)

int is_null_conversion(Procedure *procedure) { return 0 NULL_CONVERSIONS(OR_IS_NULL); }
