/* Attributes. C sees one that Fortran set as a pointer to the integer. */
#include "support.h"

typedef struct {
    void (*copy)(MPI_Fint *, MPI_Fint *, void *, void *, void *, MPI_Fint *, MPI_Fint *);
    void (*delete)(MPI_Fint *, MPI_Fint *, void *, void *, MPI_Fint *);
    MPI_Aint extra;
    /* The callbacks of MPI_KEYVAL_CREATE take default integers. */
    int is_narrow;
} Key;

typedef union {
    MPI_Aint wide;
    MPI_Fint narrow;
} Value;

static Value value_for(const Key *key, MPI_Aint value) {
    return key->is_narrow ? (Value){.narrow = (MPI_Fint)value} : (Value){.wide = value};
}

static int copy_attribute(MPI_Fint object, MPI_Fint keyval, Key *key, void *in, void **out, int *flag) {
    Value extra = value_for(key, key->extra), value = value_for(key, stride_attribute_to_fortran(in)), copy = {0};
    MPI_Fint ierror = MPI_SUCCESS;
    key->copy(&object, &keyval, &extra, &value, &copy, flag, &ierror);
    if (ierror != MPI_SUCCESS || !*flag) return ierror;
    /* An unchanged copy of a pointer that C set stays that pointer. */
    MPI_Aint made = key->is_narrow ? copy.narrow : copy.wide;
    *out = made == stride_attribute_to_fortran(in) ? in : stride_attribute_to_c(made, key->is_narrow);
    return ierror;
}

static int delete_attribute(MPI_Fint object, MPI_Fint keyval, void *in, Key *key) {
    Value extra = value_for(key, key->extra), value = value_for(key, stride_attribute_to_fortran(in));
    MPI_Fint ierror = MPI_SUCCESS;
    key->delete(&object, &keyval, &value, &extra, &ierror);
    return ierror;
}

#ifdef STRIDE_ABI_MPICH
enum { PREDEFINED_KEY_SHIFT = 1 };
#else
enum { PREDEFINED_KEY_SHIFT = 0 };
#endif

static const int PREDEFINED_KEYS[] = {MPI_TAG_UB,       MPI_HOST,          MPI_IO,        MPI_WTIME_IS_GLOBAL,
                                      MPI_UNIVERSE_SIZE, MPI_LASTUSEDCODE,  MPI_APPNUM,    MPI_WIN_BASE,
                                      MPI_WIN_SIZE,      MPI_WIN_DISP_UNIT, MPI_WIN_MODEL, MPI_WIN_CREATE_FLAVOR};

static int is_predefined(MPI_Fint keyval) {
    for (size_t at = 0; at < sizeof PREDEFINED_KEYS / sizeof *PREDEFINED_KEYS; at++)
        if (keyval == PREDEFINED_KEYS[at] + PREDEFINED_KEY_SHIFT) return 1;
    return 0;
}

static int c_key(MPI_Fint keyval) { return is_predefined(keyval) ? keyval - PREDEFINED_KEY_SHIFT : keyval; }

/* C gets a pointer to a predefined attribute, and Fortran its value. */
static MPI_Aint fortran_value(MPI_Fint keyval, void *value) {
    if (!is_predefined(keyval)) return stride_attribute_to_fortran(value);
    if (c_key(keyval) == MPI_WIN_BASE) return (MPI_Aint)value;
    return c_key(keyval) == MPI_WIN_SIZE ? *(MPI_Aint *)value : *(int *)value;
}

#define CALLBACKS(family, Handle)                                                                        \
    static int copy_of_##family(Handle object, int keyval, void *key, void *in, void *out, int *flag) { \
        return copy_attribute(TO_FORTRAN(family, object), keyval, key, in, out, flag);                   \
    }                                                                                                    \
    static int delete_of_##family(Handle object, int keyval, void *in, void *key) {                      \
        return delete_attribute(TO_FORTRAN(family, object), keyval, in, key);                            \
    }
CALLBACKS(Comm, MPI_Comm)
CALLBACKS(Type, MPI_Datatype)
CALLBACKS(Win, MPI_Win)

/* A key's callbacks may run after it was freed, so its few bytes stay. */
#define CREATE_ROUTINE(lower, upper, function, family, Integer)                                             \
    ROUTINE(lower, upper, void *copy, void *delete, MPI_Fint *keyval, Integer *extra, MPI_Fint *ierror) { \
        OPTIONAL(ierror);                                                                                   \
        Key *key = allocate(1, sizeof *key);                                                                \
        *key = (Key){copy, delete, *extra, sizeof *extra < sizeof(MPI_Aint)};                               \
        *ierror = CALL(function)(copy_of_##family, delete_of_##family, keyval, key);                        \
    }
#define SET_ROUTINE(lower, upper, function, family, Integer)                                      \
    ROUTINE(lower, upper, MPI_Fint *object, MPI_Fint *keyval, Integer *value, MPI_Fint *ierror) { \
        OPTIONAL(ierror);                                                                         \
        void *pointer = stride_attribute_to_c(*value, sizeof *value < sizeof(MPI_Aint));          \
        *ierror = CALL(function)(TO_C(family, *object), c_key(*keyval), pointer);                 \
    }
#define GET_ROUTINE(lower, upper, function, family, Integer)                                                      \
    ROUTINE(lower, upper, MPI_Fint *object, MPI_Fint *keyval, Integer *value, MPI_Fint *flag, MPI_Fint *ierror) { \
        OPTIONAL(ierror);                                                                                         \
        void *found = NULL;                                                                                       \
        *ierror = CALL(function)(TO_C(family, *object), c_key(*keyval), &found, flag);                            \
        if (*ierror == MPI_SUCCESS && *flag) *value = (Integer)fortran_value(*keyval, found);                     \
    }

CREATE_ROUTINE(mpi_keyval_create, "MPI_KEYVAL_CREATE", MPI_Keyval_create, Comm, MPI_Fint)
SET_ROUTINE(mpi_attr_put, "MPI_ATTR_PUT", MPI_Attr_put, Comm, MPI_Fint)
GET_ROUTINE(mpi_attr_get, "MPI_ATTR_GET", MPI_Attr_get, Comm, MPI_Fint)
CREATE_ROUTINE(mpi_comm_create_keyval, "MPI_COMM_CREATE_KEYVAL", MPI_Comm_create_keyval, Comm, MPI_Aint)
SET_ROUTINE(mpi_comm_set_attr, "MPI_COMM_SET_ATTR", MPI_Comm_set_attr, Comm, MPI_Aint)
GET_ROUTINE(mpi_comm_get_attr, "MPI_COMM_GET_ATTR", MPI_Comm_get_attr, Comm, MPI_Aint)
CREATE_ROUTINE(mpi_type_create_keyval, "MPI_TYPE_CREATE_KEYVAL", MPI_Type_create_keyval, Type, MPI_Aint)
SET_ROUTINE(mpi_type_set_attr, "MPI_TYPE_SET_ATTR", MPI_Type_set_attr, Type, MPI_Aint)
GET_ROUTINE(mpi_type_get_attr, "MPI_TYPE_GET_ATTR", MPI_Type_get_attr, Type, MPI_Aint)
CREATE_ROUTINE(mpi_win_create_keyval, "MPI_WIN_CREATE_KEYVAL", MPI_Win_create_keyval, Win, MPI_Aint)
SET_ROUTINE(mpi_win_set_attr, "MPI_WIN_SET_ATTR", MPI_Win_set_attr, Win, MPI_Aint)
GET_ROUTINE(mpi_win_get_attr, "MPI_WIN_GET_ATTR", MPI_Win_get_attr, Win, MPI_Aint)
