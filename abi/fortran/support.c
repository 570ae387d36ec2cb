/* The parts of the Fortran library that exist once, and not under both sets of names. */
#include "support.h"
#include <pthread.h>
#include <stdio.h>

#define DEFINE_BLOCK(type, name, length) type name[length] __attribute__((aligned(64)));
COMMON_BLOCKS(DEFINE_BLOCK)

__attribute__((constructor)) static void tell_c_of_ignored_statuses(void) {
    MPI_F_STATUS_IGNORE = F_STATUS_IGNORE;
    MPI_F_STATUSES_IGNORE = F_STATUSES_IGNORE;
}

__attribute__((noreturn)) static void give_up(const char *cause) {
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
#ifndef STRIDE_ABI_OPENMPI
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

/* MPI_SIZEOF. An array descriptor of ISO_Fortran_binding.h starts with the address and the size of an element. */
void stride_sizeof(const size_t *descriptor, MPI_Fint *size, MPI_Fint *ierror) {
    *size = (MPI_Fint)descriptor[1];
    *ierror = MPI_SUCCESS;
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
CALLBACKS(mpi_comm, "MPI_COMM", MPI_Aint)
CALLBACKS(mpi_type, "MPI_TYPE", MPI_Aint)
CALLBACKS(mpi_win, "MPI_WIN", MPI_Aint)

/* Only its address counts. */
ROUTINE(mpi_conversion_fn_null, "MPI_CONVERSION_FN_NULL", void) { give_up("MPI_CONVERSION_FN_NULL was called"); }
