/* Generalized requests and data representations, whose callbacks carry state. */
#include "support.h"

typedef struct {
    void (*query)(MPI_Aint *, MPI_Fint *, MPI_Fint *);
    void (*release)(MPI_Aint *, MPI_Fint *);
    void (*cancel)(MPI_Aint *, MPI_Fint *, MPI_Fint *);
    /* Programs count in it, so the callbacks get the caller's own variable. */
    MPI_Aint *extra;
} Generalized;

static int query(void *state, MPI_Status *status) {
    MPI_Fint ierror = MPI_SUCCESS;
    Generalized *request = state;
    request->query(request->extra, (MPI_Fint *)status, &ierror);
    return ierror;
}

static int release(void *state) {
    MPI_Fint ierror = MPI_SUCCESS;
    Generalized *request = state;
    request->release(request->extra, &ierror);
    free(request);
    return ierror;
}

static int cancel(void *state, int complete) {
    MPI_Fint ierror = MPI_SUCCESS, logical = complete != 0;
    Generalized *request = state;
    request->cancel(request->extra, &logical, &ierror);
    return ierror;
}

ROUTINE(mpi_grequest_start, "MPI_GREQUEST_START", void *query_fn, void *free_fn, void *cancel_fn, MPI_Aint *extra,
        MPI_Fint *request, MPI_Fint *ierror) {
    OPTIONAL(ierror);
    Generalized *state = allocate(1, sizeof *state);
    *state = (Generalized){query_fn, free_fn, cancel_fn, extra};
    MPI_Request started = MPI_REQUEST_NULL;
    *ierror = CALL(MPI_Grequest_start)(query, release, cancel, state, &started);
    *request = TO_FORTRAN(Request, started);
}

typedef void Conversion(void *, MPI_Fint *, void *, void *, MPI_Offset *, MPI_Aint *, MPI_Fint *);
typedef struct {
    Conversion *read, *write;
    void (*extent)(MPI_Fint *, MPI_Aint *, MPI_Aint *, MPI_Fint *);
    MPI_Aint extra;
} Representation;

#define CONVERT(name, direction, Count)                                                                     \
    static int name(void *user, MPI_Datatype type, Count count, void *file, MPI_Offset position, void *state) { \
        MPI_Fint ierror = MPI_SUCCESS, handle = TO_FORTRAN(Type, type);                                     \
        Representation *representation = state;                                                             \
        representation->direction(user, &handle, &count, file, &position, &representation->extra, &ierror); \
        return ierror;                                                                                      \
    }

static int extent_in_file(MPI_Datatype type, MPI_Aint *extent, void *state) {
    MPI_Fint ierror = MPI_SUCCESS, handle = TO_FORTRAN(Type, type);
    Representation *representation = state;
    representation->extent(&handle, extent, &representation->extra, &ierror);
    return ierror;
}

#define REGISTER_ROUTINE(lower, upper, function, Count)                                                           \
    CONVERT(lower##_read, read, Count)                                                                            \
    CONVERT(lower##_write, write, Count)                                                                          \
    ROUTINE(lower, upper, char *datarep, Procedure *read, Procedure *write, void *extent, MPI_Aint *extra,        \
            MPI_Fint *ierror, size_t length) {                                                                    \
        OPTIONAL(ierror);                                                                                         \
        Representation *state = allocate(1, sizeof *state);                                                       \
        *state = (Representation){(Conversion *)read, (Conversion *)write, extent, *extra};                       \
        char *name = c_text(datarep, length, 0);                                                                  \
        *ierror = CALL(function)(name, is_null_conversion(read) ? NULL : lower##_read,                            \
                                 is_null_conversion(write) ? NULL : lower##_write, extent_in_file, state);        \
        free(name);                                                                                               \
    }
REGISTER_ROUTINE(mpi_register_datarep, "MPI_REGISTER_DATAREP", MPI_Register_datarep, int)
REGISTER_ROUTINE(mpi_register_datarep_c, "MPI_REGISTER_DATAREP_C", MPI_Register_datarep_c, MPI_Count)
