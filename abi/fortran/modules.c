/* What a compiler would put in the object files of the modules: ours, and the vendors' as gfortran built them. */
#include "support.h"

#define IN(module, name) "__" #module "_MOD_" name
#define IN_TYPES(name) IN(mpi_f08_types, name)

/* Named constants of derived type. */
#if defined(STRIDE_ABI_OPENMPI)
#define VENDOR_HANDLE(name) ALIAS(handle_##name, "ompi_f08_" #name)
#else
#define VENDOR_HANDLE(name) ALIAS(handle_##name, IN(mpi_f08_compile_constants, #name))
#endif
#define HANDLE_SYMBOL(name, value)               \
    static const MPI_Fint handle_##name = value; \
    ALIAS(handle_##name, IN_TYPES(#name)) VENDOR_HANDLE(name)
#include "handles.c"

#ifdef STRIDE_ABI_OPENMPI
#define WITHOUT_T(name) ALIAS(handle_mpi_##name##_t, "ompi_f08_mpi_" #name) ALIAS(handle_mpi_u##name##_t, "ompi_f08_mpi_u" #name)
WITHOUT_T(int8) WITHOUT_T(int16) WITHOUT_T(int32) WITHOUT_T(int64)
ALIAS(handle_mpi_cxx_float_complex, "ompi_f08_mpi_cxx_complex")
ALIAS(handle_mpi_cxx_float_complex, IN_TYPES("mpi_cxx_complex"))
#endif

/* == and /= */
static MPI_Fint are_equal(const MPI_Fint *left, const MPI_Fint *right) { return *left == *right; }
static MPI_Fint differ(const MPI_Fint *left, const MPI_Fint *right) { return *left != *right; }

/* What gfortran's polymorphism knows of a type. Its hash only has to differ from those of other types. */
typedef struct {
    int hash;
    size_t size;
    const void *parent, *initial_value;
    void (*copy)(const void *, void *);
    const void *finalizer, *deallocator;
} VirtualTable;

static void copy_handle(const void *from, void *to) { memcpy(to, from, sizeof(MPI_Fint)); }
static void copy_status(const void *from, void *to) { memcpy(to, from, sizeof(MPI_Status)); }
static void copy_pointer(const void *from, void *to) { memcpy(to, from, sizeof(void *)); }
static void *initial_pointer;
static MPI_Fint initial_handle;
static MPI_F08_status initial_status;

#define TABLE(name, kind) \
    static VirtualTable name = {100000000 + __COUNTER__, sizeof initial_##kind, NULL, &initial_##kind, copy_##kind, NULL, NULL};
#define TABLE_IN(module, type, table, kind)                \
    ALIAS(table, IN(module, "__vtab_" type))               \
    ALIAS(initial_##kind, IN(module, "__def_init_" type)) \
    ALIAS(copy_##kind, IN(module, "__copy_" type))
#define TYPE_IN(module, type, kind) TABLE(module##_##type, kind) TABLE_IN(module, #module "_Mpi_" #type, module##_##type, kind)

/* Newer releases of gfortran make these in each module that uses iso_c_binding. */
#define C_POINTER(type)                                               \
    TABLE(type, pointer)                                              \
    TABLE_IN(mpi_f08_types, "__iso_c_binding_" #type, type, pointer) \
    TABLE_IN(mpi_f08, "__iso_c_binding_" #type, type, pointer)       \
    TABLE_IN(mpi_c_interface_types, "__iso_c_binding_" #type, type, pointer)
C_POINTER(C_ptr)
C_POINTER(C_funptr)

#ifdef STRIDE_ABI_OPENMPI
#define TYPE(type, kind) TYPE_IN(mpi_f08_types, type, kind) TYPE_IN(mpi_types, type, kind)
#define VENDOR_OPERATOR(function, type, theirs, mpich) \
    ALIAS(function, IN_TYPES("ompi_" type "_op_" theirs)) ALIAS(function, IN(mpi_types, "ompi_" type "_op_" theirs))
#else
#define TYPE(type, kind) TYPE_IN(mpi_f08_types, type, kind) TYPE_IN(mpi_constants, type, kind)
#define VENDOR_OPERATOR(function, type, open_mpi, theirs)                                               \
    ALIAS(function, IN(mpi_constants, type theirs)) ALIAS(function, IN_TYPES("mpi_" type "_" theirs)) \
    ALIAS(function, IN_TYPES("mpi_" type "_f08_" theirs "_f")) ALIAS(function, IN_TYPES("mpi_" type "_f_" theirs "_f08"))
#endif

#define FAMILY(type)                                                                 \
    TYPE(type, handle)                                                               \
    ALIAS(are_equal, "stride_" #type "_eq_") ALIAS(differ, "stride_" #type "_ne_") \
    VENDOR_OPERATOR(are_equal, #type, "eq", "eq") VENDOR_OPERATOR(differ, #type, "ne", "neq")
FAMILY(comm) FAMILY(datatype) FAMILY(errhandler) FAMILY(file) FAMILY(group) FAMILY(info)
FAMILY(message) FAMILY(op) FAMILY(request) FAMILY(session) FAMILY(win)
TYPE(status, status)

/* The vendors' MPI_SIZEOF has a procedure for each type, and for ranks too. */
#define SIZEOF(bytes)                                                               \
    static void size_##bytes(const void *x, MPI_Fint *size, MPI_Fint *ierror) { \
        (void)x, *size = bytes;                                                     \
        if (ierror) *ierror = MPI_SUCCESS;                                          \
    }
SIZEOF(1) SIZEOF(2) SIZEOF(4) SIZEOF(8) SIZEOF(16) SIZEOF(32)

#ifdef STRIDE_ABI_OPENMPI
#define RANK(bytes, name) ALIAS(size_##bytes, "mpi_sizeof_" name "_") ALIAS(size_##bytes, "pmpi_sizeof_" name "_")
#define RANKS(bytes, type, a, b, c, d) \
    RANK(bytes, type "_" #a) RANK(bytes, type "_" #b) RANK(bytes, type "_" #c) RANK(bytes, type "_" #d)
#define SIZED(bytes, type)                                                       \
    RANKS(bytes, type, scalar, r1, r2, r3) RANKS(bytes, type, r4, r5, r6, r7) \
    RANKS(bytes, type, r8, r9, r10, r11) RANKS(bytes, type, r12, r13, r14, r15)
#define NUMERIC SIZED
#else
#define SIZED(bytes, type) ALIAS(size_##bytes, IN_TYPES("mpi_sizeof_" type))
#define NUMERIC(bytes, type) SIZED(bytes, "x" type)
#define OF_USE_MPI(bytes, type) \
    ALIAS(size_##bytes, IN(mpi_sizeofs, "mpi_sizeof_" #type)) ALIAS(size_##bytes, IN(mpi_sizeofs, "mpi_sizeof_" #type "v"))
OF_USE_MPI(1, ch) OF_USE_MPI(1, ch1) OF_USE_MPI(4, l) OF_USE_MPI(4, l4)
OF_USE_MPI(4, i) OF_USE_MPI(1, i1) OF_USE_MPI(2, i2) OF_USE_MPI(4, i4) OF_USE_MPI(8, i8)
OF_USE_MPI(4, r) OF_USE_MPI(8, d) OF_USE_MPI(4, r4) OF_USE_MPI(8, r8)
OF_USE_MPI(8, cx) OF_USE_MPI(8, cx8) OF_USE_MPI(16, cx16)

static void convert_status(const void *from, void *to, MPI_Fint *ierror) {
    copy_status(from, to);
    if (ierror) *ierror = MPI_SUCCESS;
}
#define CONVERSION(name) ALIAS(convert_status, IN_TYPES("mpi_status_" name)) ALIAS(convert_status, IN_TYPES("pmpi_status_" name))
CONVERSION("f2f08") CONVERSION("f082f") CONVERSION("c2f08") CONVERSION("f082c")
#endif

/* A complex type is named for the bits of one part. */
SIZED(1, "character") SIZED(4, "logical")
NUMERIC(1, "int8") NUMERIC(2, "int16") NUMERIC(4, "int32") NUMERIC(8, "int64")
NUMERIC(4, "real32") NUMERIC(8, "real64") NUMERIC(16, "real128")
NUMERIC(8, "complex32") NUMERIC(16, "complex64") NUMERIC(32, "complex128")
