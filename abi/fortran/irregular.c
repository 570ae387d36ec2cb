/* Routines whose Fortran arguments do not mirror C's. */
#include "support.h"

ROUTINE(mpi_init, "MPI_INIT", MPI_Fint *ierror) {
    OPTIONAL(ierror);
    *ierror = CALL(MPI_Init)(NULL, NULL);
}

ROUTINE(mpi_init_thread, "MPI_INIT_THREAD", MPI_Fint *required, MPI_Fint *provided, MPI_Fint *ierror) {
    OPTIONAL(ierror);
    *ierror = CALL(MPI_Init_thread)(NULL, NULL, *required, provided);
}

ROUTINE(mpi_info_create_env, "MPI_INFO_CREATE_ENV", MPI_Fint *info, MPI_Fint *ierror) {
    OPTIONAL(ierror);
    MPI_Info made = MPI_INFO_NULL;
    *ierror = CALL(MPI_Info_create_env)(0, NULL, &made);
    *info = TO_FORTRAN(Info, made);
}

ROUTINE(mpi_pcontrol, "MPI_PCONTROL", MPI_Fint *level) { CALL(MPI_Pcontrol)(*level); }

/* The call itself keeps the compiler from holding the variable in a register. */
ROUTINE(mpi_f_sync_reg, "MPI_F_SYNC_REG", void *buffer) { (void)buffer; }

FUNCTION(double, mpi_wtime, "MPI_WTIME", void) { return CALL(MPI_Wtime)(); }
FUNCTION(double, mpi_wtick, "MPI_WTICK", void) { return CALL(MPI_Wtick)(); }
FUNCTION(MPI_Aint, mpi_aint_add, "MPI_AINT_ADD", MPI_Aint *base, MPI_Aint *disp) { return CALL(MPI_Aint_add)(*base, *disp); }
FUNCTION(MPI_Aint, mpi_aint_diff, "MPI_AINT_DIFF", MPI_Aint *left, MPI_Aint *right) {
    return CALL(MPI_Aint_diff)(*left, *right);
}

F08_NAME(mpi_pcontrol, "mpi", "_pcontrol_f08_")
F08_NAME(mpi_f_sync_reg, "mpi", "_f_sync_reg_f08ts_")
OPEN_MPI_NAME(mpi_f_sync_reg, "mpi", "_f_sync_reg_f08_")
F08_NAME(mpi_wtime, "mpi", "_wtime_f08_")
F08_NAME(mpi_wtick, "mpi", "_wtick_f08_")
F08_NAME(mpi_aint_add, "mpi", "_aint_add_f08_")
F08_NAME(mpi_aint_diff, "mpi", "_aint_diff_f08_")

/* The calls of MPI-1 have addresses in default integers. Their differences still come out right. */
ROUTINE(mpi_address, "MPI_ADDRESS", void *location, MPI_Fint *address, MPI_Fint *ierror) {
    MPI_Aint wide = 0;
    *ierror = CALL(MPI_Address)(c_buffer(location), &wide);
    *address = (MPI_Fint)wide;
}

#define BOUND_ROUTINE(lower, upper, function)                                      \
    ROUTINE(lower, upper, MPI_Fint *datatype, MPI_Fint *bound, MPI_Fint *ierror) { \
        MPI_Aint wide = 0;                                                         \
        *ierror = CALL(function)(TO_C(Type, *datatype), &wide);                    \
        *bound = (MPI_Fint)wide;                                                   \
    }
BOUND_ROUTINE(mpi_type_extent, "MPI_TYPE_EXTENT", MPI_Type_extent)
BOUND_ROUTINE(mpi_type_lb, "MPI_TYPE_LB", MPI_Type_lb)
BOUND_ROUTINE(mpi_type_ub, "MPI_TYPE_UB", MPI_Type_ub)

static MPI_Aint *widened(const MPI_Fint *displacements, int count) {
    MPI_Aint *wide = allocate(count, sizeof *wide);
    for (int at = 0; at < count; at++) wide[at] = displacements[at];
    return wide;
}

ROUTINE(mpi_type_hvector, "MPI_TYPE_HVECTOR", MPI_Fint *count, MPI_Fint *blocklength, MPI_Fint *stride,
        MPI_Fint *oldtype, MPI_Fint *newtype, MPI_Fint *ierror) {
    MPI_Datatype made = MPI_DATATYPE_NULL;
    *ierror = CALL(MPI_Type_hvector)(*count, *blocklength, *stride, TO_C(Type, *oldtype), &made);
    *newtype = TO_FORTRAN(Type, made);
}

ROUTINE(mpi_type_hindexed, "MPI_TYPE_HINDEXED", MPI_Fint *count, MPI_Fint *blocklengths, MPI_Fint *displacements,
        MPI_Fint *oldtype, MPI_Fint *newtype, MPI_Fint *ierror) {
    MPI_Datatype made = MPI_DATATYPE_NULL;
    MPI_Aint *wide = widened(displacements, *count);
    *ierror = CALL(MPI_Type_hindexed)(*count, blocklengths, wide, TO_C(Type, *oldtype), &made);
    *newtype = TO_FORTRAN(Type, made);
    free(wide);
}

ROUTINE(mpi_type_struct, "MPI_TYPE_STRUCT", MPI_Fint *count, MPI_Fint *blocklengths, MPI_Fint *displacements,
        MPI_Fint *types, MPI_Fint *newtype, MPI_Fint *ierror) {
    MPI_Datatype made = MPI_DATATYPE_NULL;
    MPI_Aint *wide = widened(displacements, *count);
    HANDLES_TO_C(Type, MPI_Datatype, types, *count);
    *ierror = CALL(MPI_Type_struct)(*count, blocklengths, wide, c_types, &made);
    *newtype = TO_FORTRAN(Type, made);
    free(wide);
    RELEASE_HANDLES(types);
}
