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
    Generalized *state = allocate(1, sizeof *state);
    *state = (Generalized){query_fn, free_fn, cancel_fn, extra};
    MPI_Request started = MPI_REQUEST_NULL;
    *ierror = CALL(MPI_Grequest_start)(query, release, cancel, state, &started);
    *request = TO_FORTRAN(Request, started);
}

typedef void Conversion(void *, MPI_Fint *, MPI_Fint *, void *, MPI_Offset *, MPI_Aint *, MPI_Fint *);
typedef struct {
    Conversion *read, *write;
    void (*extent)(MPI_Fint *, MPI_Aint *, MPI_Aint *, MPI_Fint *);
    MPI_Aint extra;
} Representation;

extern Conversion mpi_conversion_fn_null_;

#define CONVERT(direction)                                                                                    \
    static int direction##_items(void *user, MPI_Datatype type, int count, void *file, MPI_Offset position, \
                                 void *state) {                                                               \
        MPI_Fint ierror = MPI_SUCCESS, handle = TO_FORTRAN(Type, type);                                       \
        Representation *representation = state;                                                               \
        representation->direction(user, &handle, &count, file, &position, &representation->extra, &ierror);   \
        return ierror;                                                                                        \
    }
CONVERT(read)
CONVERT(write)

static int extent_in_file(MPI_Datatype type, MPI_Aint *extent, void *state) {
    MPI_Fint ierror = MPI_SUCCESS, handle = TO_FORTRAN(Type, type);
    Representation *representation = state;
    representation->extent(&handle, extent, &representation->extra, &ierror);
    return ierror;
}

ROUTINE(mpi_register_datarep, "MPI_REGISTER_DATAREP", char *datarep, Conversion *read, Conversion *write, void *extent,
        MPI_Aint *extra, MPI_Fint *ierror, size_t length) {
    Representation *state = allocate(1, sizeof *state);
    *state = (Representation){read, write, extent, *extra};
    char *name = c_text(datarep, length, 0);
    *ierror = CALL(MPI_Register_datarep)(name, read == mpi_conversion_fn_null_ ? MPI_CONVERSION_FN_NULL : read_items,
                                         write == mpi_conversion_fn_null_ ? MPI_CONVERSION_FN_NULL : write_items,
                                         extent_in_file, state);
    free(name);
}
