/* The C half of languages.f90. */
#include <mpi.h>

static void *attribute(MPI_Fint comm, int key) {
    void *value = NULL;
    int found;
    MPI_Comm_get_attr(MPI_Comm_f2c(comm), key, &value, &found);
    return value;
}

MPI_Aint wide_in_c_(MPI_Fint *comm, int *key) { return *(MPI_Aint *)attribute(*comm, *key); }
int narrow_in_c_(MPI_Fint *comm, int *key) { return *(int *)attribute(*comm, *key); }
MPI_Aint pointer_in_c_(MPI_Fint *comm, int *key) { return (MPI_Aint)attribute(*comm, *key); }
void set_in_c_(MPI_Fint *comm, int *key) { MPI_Comm_set_attr(MPI_Comm_f2c(*comm), *key, (void *)99); }
int is_ignored_(void *older, void *f08) { return older == MPI_F_STATUS_IGNORE && f08 == MPI_F08_STATUS_IGNORE; }
