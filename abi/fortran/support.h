/* What every Fortran routine needs: its exported names, and conversions of its arguments.
 * Each file is compiled twice, the second time with PROFILING for the pmpi_ names. */
#include <mpi.h>
#include <stdlib.h>
#include <string.h>

/* MPICH's routines call the MPI_ functions, so that C tools see them. Open MPI's do not, and its
 * tools wrap both languages. */
#if defined(PROFILING) || defined(STRIDE_ABI_OPENMPI)
#define CALL(function) P##function
#else
#define CALL(function) function
#endif

#ifdef PROFILING
#define LOWER "p"
#define UPPER "P"
#else
#define LOWER ""
#define UPPER ""
#endif

#define SPELLING(lower, id, symbol) \
    extern __typeof__(f_##lower) lower##_##id __asm__(symbol) __attribute__((alias("f_" #lower)));

/* Defines a routine under the four spellings that Fortran compilers use. */
#define FUNCTION(result, lower, upper, ...)      \
    static result f_##lower(__VA_ARGS__);        \
    SPELLING(lower, plain, LOWER #lower)         \
    SPELLING(lower, usual, LOWER #lower "_")     \
    SPELLING(lower, double, LOWER #lower "__")   \
    SPELLING(lower, capitals, UPPER upper)       \
    static result f_##lower(__VA_ARGS__)
#define ROUTINE(lower, upper, ...) FUNCTION(void, lower, upper, __VA_ARGS__)

/* Fortran's special values are addresses in common blocks, which the program defines. */
#ifdef STRIDE_ABI_OPENMPI
#define COMMON_BLOCKS(X)                                                                              \
    X(int, mpi_fortran_bottom_, 1) X(int, mpi_fortran_in_place_, 1) X(int, mpi_fortran_unweighted_, 1) \
    X(int, mpi_fortran_weights_empty_, 1) X(int, mpi_fortran_errcodes_ignore_, 1)                     \
    X(int, mpi_fortran_status_ignore_, 6) X(int, mpi_fortran_statuses_ignore_, 6)                     \
    X(char, mpi_fortran_argv_null_, 1) X(char, mpi_fortran_argvs_null_, 1)                            \
    X(int, mpi_fortran_buffer_automatic_, 1)
#define F_BOTTOM mpi_fortran_bottom_
#define F_IN_PLACE mpi_fortran_in_place_
#define F_STATUS_IGNORE mpi_fortran_status_ignore_
#define F_STATUSES_IGNORE mpi_fortran_statuses_ignore_
#define F_ERRCODES_IGNORE mpi_fortran_errcodes_ignore_
#define F_ARGVS_NULL mpi_fortran_argvs_null_
#define F_ARGV_NULL mpi_fortran_argv_null_
#define F_UNWEIGHTED mpi_fortran_unweighted_
#define F_WEIGHTS_EMPTY mpi_fortran_weights_empty_
#define F_BUFFER_AUTOMATIC mpi_fortran_buffer_automatic_
#define PREDEFINED_KEY_SHIFT 0
#else
#define COMMON_BLOCKS(X)                                                                  \
    X(int, mpipriv1_, 7) X(int, mpipriv2_, 6) X(char, mpiprivc_, 2) X(int, mpifcmb5_, 1) \
    X(int, mpifcmb9_, 1) X(int, mpifcmba_, 1)
#define F_BOTTOM mpipriv1_
#define F_IN_PLACE (mpipriv1_ + 1)
#define F_STATUS_IGNORE (mpipriv1_ + 2)
#define F_STATUSES_IGNORE mpipriv2_
#define F_ERRCODES_IGNORE (mpipriv2_ + MPI_F_STATUS_SIZE)
#define F_ARGVS_NULL mpiprivc_
#define F_ARGV_NULL (mpiprivc_ + 1)
#define F_UNWEIGHTED mpifcmb5_
#define F_WEIGHTS_EMPTY mpifcmb9_
#define F_BUFFER_AUTOMATIC mpifcmba_
#define PREDEFINED_KEY_SHIFT 1
#endif

#define DECLARE_BLOCK(type, name, length) extern type name[length];
COMMON_BLOCKS(DECLARE_BLOCK)

static inline void *c_buffer(void *buffer) {
    if (buffer == F_IN_PLACE) return MPI_IN_PLACE;
    if (buffer == F_BUFFER_AUTOMATIC) return MPI_BUFFER_AUTOMATIC;
    return buffer == F_BOTTOM ? MPI_BOTTOM : buffer;
}

/* A status is the same bytes in both languages. */
static inline MPI_Status *c_status(MPI_Fint *status) {
    if (status == F_STATUSES_IGNORE) return MPI_STATUSES_IGNORE;
    return status == F_STATUS_IGNORE ? MPI_STATUS_IGNORE : (MPI_Status *)status;
}

static inline int *c_weights(MPI_Fint *weights) {
    if (weights == F_WEIGHTS_EMPTY) return MPI_WEIGHTS_EMPTY;
    return weights == F_UNWEIGHTED ? MPI_UNWEIGHTED : weights;
}

typedef void Procedure(void);
enum Callee { OF_OP, OF_COMM, OF_WIN, OF_FILE, OF_SESSION };

#pragma GCC visibility push(hidden)
/* Memory for `count` things, where a negative count means none. Without it the job ends. */
void *allocate(long count, size_t size);
/* The caller frees the result. Trailing blanks are dropped, and leading ones if asked. */
char *c_text(const char *text, size_t length, int trim_front);
void to_fortran_text(char *to, size_t length, const char *from);
/* The length of one side's arrays in an all-to-all call. */
int count_of_partners(MPI_Comm comm, int neighbours, int sending);
/* A C function that calls `procedure` with Fortran's handles. */
Procedure *c_callback(Procedure *procedure, enum Callee callee);
#pragma GCC visibility pop

/* Room for the longest string that any function returns. */
enum { LONGEST_TEXT = 8192 };

#ifdef STRIDE_ABI_OPENMPI
#define TO_C(family, handle) PMPI_##family##_f2c(handle)
#define TO_FORTRAN(family, handle) PMPI_##family##_c2f(handle)
#define HANDLES_TO_C(family, type, name, count)            \
    int name##_count = count;                              \
    type *c_##name = allocate(name##_count, sizeof(type)); \
    for (int at = 0; at < name##_count; at++) c_##name[at] = TO_C(family, name[at])
#define HANDLES_TO_FORTRAN(family, name) \
    for (int at = 0; at < name##_count; at++) name[at] = TO_FORTRAN(family, c_##name[at])
#define RELEASE_HANDLES(name) free(c_##name)
#else
/* MPICH's handles are the same integers in both languages, but for files. */
#define TO_C(family, handle) family##_TO_C(handle)
#define TO_FORTRAN(family, handle) ((MPI_Fint)(intptr_t)(handle))
#define File_TO_C PMPI_File_f2c
#define Comm_TO_C
#define Errhandler_TO_C
#define Group_TO_C
#define Info_TO_C
#define Message_TO_C
#define Op_TO_C
#define Request_TO_C
#define Session_TO_C
#define Type_TO_C
#define Win_TO_C
#define HANDLES_TO_C(family, type, name, count) type *c_##name = name
#define HANDLES_TO_FORTRAN(family, name) (void)0
#define RELEASE_HANDLES(name) (void)0
#endif
