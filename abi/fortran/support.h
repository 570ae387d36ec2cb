/* What every Fortran routine needs: conversions of its arguments. */
#pragma once
#include <mpi.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#if !defined(STRIDE_ABI_OPENMPI) && !defined(MPI_ABI)
#define STRIDE_ABI_MPICH
#endif
#include "names.h"

/* mpi_f08 may leave `ierror` out. */
#define OPTIONAL(ierror) ierror = ierror ? ierror : &(MPI_Fint){0}

/* abi/ffi/environment/fortran.rs has these. */
void *stride_attribute_to_c(MPI_Aint value, bool is_narrow);
MPI_Aint stride_attribute_to_fortran(void *pointer);
bool stride_visit_blocks(void *base, size_t count, MPI_Datatype datatype, void visit(void *, char *, size_t), void *state);

typedef void Procedure(void);
enum Callee { OF_OP, OF_COMM, OF_WIN, OF_FILE, OF_SESSION };

#pragma GCC visibility push(hidden)
__attribute__((noreturn, format(printf, 1, 2))) void give_up(const char *format, ...);
/* Memory for `count` things, where a negative count means none. Without it the job ends. */
void *allocate(long count, size_t size);
/* The caller frees the result. Trailing blanks are dropped, and leading ones if asked. */
char *c_text(const char *text, size_t length, int trim_front);
void to_fortran_text(char *to, size_t length, const char *from);
/* The length of one side's arrays in an all-to-all call. */
int count_of_partners(MPI_Comm comm, int neighbours, int sending);
/* A C function that calls `procedure` with Fortran's handles. */
Procedure *c_callback(Procedure *procedure, enum Callee callee);
int is_null_conversion(Procedure *procedure);

/* These know Fortran's special values, such as MPI_IN_PLACE. A status is the same bytes in both languages. */
void *c_buffer(void *buffer);
void to_fortran_buffer(void **address);
MPI_Status *c_status(MPI_Fint *status);
int *c_weights(MPI_Fint *weights);
int *c_errcodes(MPI_Fint *codes);
int has_no_arguments(const char *argv);
#pragma GCC visibility pop

/* Room for the longest string that any function returns. */
enum { LONGEST_TEXT = 8192 };

#ifndef STRIDE_ABI_MPICH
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
