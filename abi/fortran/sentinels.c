/* Fortran's special values, such as MPI_IN_PLACE, which are known by their addresses. A program's own
 * definition of a common block replaces ours, under whichever spelling its compiler uses. */
#include "support.h"

#define OBJECT(name, bytes) char name[bytes] __attribute__((aligned(64)));
#define COMMON(lower, upper, bytes) OBJECT(lower, bytes) OBJECT(lower##_, bytes) OBJECT(lower##__, bytes) OBJECT(upper, bytes)
#define IN_COMMON(lower, upper, offset) \
    (at == lower##_ + (offset) || at == lower + (offset) || at == lower##__ + (offset) || at == upper + (offset))

enum { INTEGER = sizeof(MPI_Fint), STATUS = MPI_F_STATUS_SIZE * INTEGER };

#ifdef STRIDE_ABI_OPENMPI
/* Each value has a block of its own, which mpi_f08 uses too. */
#define SENTINEL(lower, upper, bytes)                       \
    COMMON(mpi_fortran_##lower, MPI_FORTRAN_##upper, bytes) \
    static int is_##lower(const void *at) { return IN_COMMON(mpi_fortran_##lower, MPI_FORTRAN_##upper, 0); }
SENTINEL(bottom, BOTTOM, INTEGER)
SENTINEL(in_place, IN_PLACE, INTEGER)
SENTINEL(buffer_automatic, BUFFER_AUTOMATIC, INTEGER)
SENTINEL(status_ignore, STATUS_IGNORE, STATUS)
SENTINEL(statuses_ignore, STATUSES_IGNORE, STATUS)
SENTINEL(errcodes_ignore, ERRCODES_IGNORE, INTEGER)
SENTINEL(unweighted, UNWEIGHTED, INTEGER)
SENTINEL(weights_empty, WEIGHTS_EMPTY, INTEGER)
SENTINEL(argv_null, ARGV_NULL, 1)
SENTINEL(argvs_null, ARGVS_NULL, 1)
#define IGNORED_STATUSES mpi_fortran_status_ignore_, mpi_fortran_statuses_ignore_
#define IGNORED_F08_STATUSES IGNORED_STATUSES
#define F08_BUFFER_AUTOMATIC mpi_fortran_buffer_automatic_
#else
COMMON(mpipriv1, MPIPRIV1, 2 * INTEGER + STATUS)
COMMON(mpipriv2, MPIPRIV2, STATUS + INTEGER)
COMMON(mpiprivc, MPIPRIVC, 2)
COMMON(mpifcmb5, MPIFCMB5, INTEGER)
COMMON(mpifcmb9, MPIFCMB9, INTEGER)
COMMON(mpifcmba, MPIFCMBA, INTEGER)
/* mpi_f08 has a variable for each value. */
#define SENTINEL(name, lower, upper, offset, variable, bytes) \
    OBJECT(variable, bytes)                                   \
    static int is_##name(const void *at) { return at == variable || IN_COMMON(lower, upper, offset); }
#define IN_MODULE(name) __mpi_f08_link_constants_MOD_mpi_##name
SENTINEL(bottom, mpipriv1, MPIPRIV1, 0, MPIR_F08_MPI_BOTTOM, INTEGER)
SENTINEL(in_place, mpipriv1, MPIPRIV1, INTEGER, MPIR_F08_MPI_IN_PLACE, INTEGER)
SENTINEL(buffer_automatic, mpifcmba, MPIFCMBA, 0, IN_MODULE(buffer_automatic), INTEGER)
SENTINEL(status_ignore, mpipriv1, MPIPRIV1, 2 * INTEGER, MPIR_F08_MPI_STATUS_IGNORE_OBJ, STATUS)
SENTINEL(statuses_ignore, mpipriv2, MPIPRIV2, 0, MPIR_F08_MPI_STATUSES_IGNORE_OBJ, STATUS)
SENTINEL(errcodes_ignore, mpipriv2, MPIPRIV2, STATUS, IN_MODULE(errcodes_ignore), INTEGER)
SENTINEL(unweighted, mpifcmb5, MPIFCMB5, 0, IN_MODULE(unweighted), INTEGER)
SENTINEL(weights_empty, mpifcmb9, MPIFCMB9, 0, IN_MODULE(weights_empty), INTEGER)
SENTINEL(argv_null, mpiprivc, MPIPRIVC, 1, IN_MODULE(argv_null), 1)
SENTINEL(argvs_null, mpiprivc, MPIPRIVC, 0, IN_MODULE(argvs_null), 1)
#define IGNORED_STATUSES mpipriv1_ + 2 * INTEGER, mpipriv2_
#define IGNORED_F08_STATUSES MPIR_F08_MPI_STATUS_IGNORE_OBJ, MPIR_F08_MPI_STATUSES_IGNORE_OBJ
#define F08_BUFFER_AUTOMATIC IN_MODULE(buffer_automatic)
#endif

__attribute__((constructor)) static void tell_c_of_ignored_statuses(void) {
    void *older[] = {IGNORED_STATUSES}, *f08[] = {IGNORED_F08_STATUSES};
    MPI_F_STATUS_IGNORE = older[0], MPI_F_STATUSES_IGNORE = older[1];
    MPI_F08_STATUS_IGNORE = f08[0], MPI_F08_STATUSES_IGNORE = f08[1];
}

/* Detaching gives back the program's own MPI_BUFFER_AUTOMATIC. */
static void *_Atomic automatic_buffer;

void *c_buffer(void *buffer) {
    if (is_in_place(buffer)) return MPI_IN_PLACE;
    if (is_buffer_automatic(buffer)) {
        automatic_buffer = buffer;
        return MPI_BUFFER_AUTOMATIC;
    }
    return is_bottom(buffer) ? MPI_BOTTOM : buffer;
}

void to_fortran_buffer(void **address) {
    if (*address == MPI_BUFFER_AUTOMATIC) *address = automatic_buffer ? automatic_buffer : F08_BUFFER_AUTOMATIC;
}

MPI_Status *c_status(MPI_Fint *status) {
    if (is_status_ignore(status)) return MPI_STATUS_IGNORE;
    return is_statuses_ignore(status) ? MPI_STATUSES_IGNORE : (MPI_Status *)status;
}

int *c_weights(MPI_Fint *weights) {
    if (is_weights_empty(weights)) return MPI_WEIGHTS_EMPTY;
    return is_unweighted(weights) ? MPI_UNWEIGHTED : weights;
}

int *c_errcodes(MPI_Fint *codes) { return is_errcodes_ignore(codes) ? MPI_ERRCODES_IGNORE : codes; }

int has_no_arguments(const char *argv) { return is_argv_null(argv) || is_argvs_null(argv); }
