/* Handles and statuses survive the trip through Fortran's integers, and the ABI describes itself. */
// ranks: 1
// tags: once
#include "check.h"

/* The standard ABI has no Fortran handles or statuses, only plain integers. */
#ifdef MPI_ABI_VERSION
#define ROUND_TRIP(kind, handle) CHECK(MPI_##kind##_fromint(MPI_##kind##_toint(handle)) == (handle))
#define MPI_Type_c2f MPI_Type_toint
#else
#define ROUND_TRIP(kind, handle) CHECK(MPI_##kind##_f2c(MPI_##kind##_c2f(handle)) == (handle))
#endif

static void converts_handles(void) {
    MPI_Datatype type;
    MPI_Request request;
    MPI_Type_contiguous(2, MPI_INT, &type);
    MPI_Recv_init(NULL, 0, MPI_INT, 0, 0, MPI_COMM_SELF, &request);
    ROUND_TRIP(Type, type);
    ROUND_TRIP(Type, MPI_DOUBLE_INT);
    ROUND_TRIP(Type, MPI_DATATYPE_NULL);
    ROUND_TRIP(Request, request);
    ROUND_TRIP(Request, MPI_REQUEST_NULL);
    ROUND_TRIP(Comm, MPI_COMM_SELF);
    ROUND_TRIP(Errhandler, MPI_ERRORS_ABORT);
    ROUND_TRIP(File, MPI_FILE_NULL);
    ROUND_TRIP(Group, MPI_GROUP_EMPTY);
    ROUND_TRIP(Info, MPI_INFO_ENV);
    ROUND_TRIP(Message, MPI_MESSAGE_NO_PROC);
    ROUND_TRIP(Op, MPI_MAXLOC);
    ROUND_TRIP(Win, MPI_WIN_NULL);
#if defined(OPEN_MPI) || defined(STRIDE_ABI_OPENMPI)
    CHECK(MPI_Comm_c2f(MPI_COMM_WORLD) == 0 && MPI_Type_c2f(MPI_INTEGER) == 7);
#else
    CHECK_EQ(MPI_Type_c2f(MPI_INTEGER), (intptr_t)MPI_INTEGER);
#endif
    MPI_Request_free(&request);
    MPI_Type_free(&type);
}

static void converts_a_status(void) {
    MPI_Status status = {.MPI_SOURCE = 4, .MPI_TAG = 5}, back;
    int fortran[MPI_F_STATUS_SIZE];
    MPI_Count count;
    int cancelled;
    MPI_Status_set_elements_x(&status, MPI_BYTE, 3LL << 40);
    MPI_Status_set_cancelled(&status, 1);
#ifdef MPI_ABI_VERSION
    memcpy(fortran, &status, sizeof fortran);
    back = status;
#else
    MPI_Status_c2f(&status, fortran);
    MPI_Status_f2c(fortran, &back);
#endif
    CHECK(fortran[MPI_F_SOURCE] == 4 && fortran[MPI_F_TAG] == 5);
    MPI_Get_elements_x(&back, MPI_BYTE, &count);
    MPI_Test_cancelled(&back, &cancelled);
    CHECK(count == 3LL << 40 && cancelled);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    converts_handles();
    converts_a_status();
#if MPI_VERSION >= 5
    MPI_Info info;
    char size[4];
    int major, minor, flag;
    short yes, no;
    MPI_Abi_get_version(&major, &minor);
#ifdef MPI_ABI_VERSION
    CHECK(major == MPI_ABI_VERSION && minor == MPI_ABI_SUBVERSION);
#else
    CHECK(major == -1 && minor == -1);
#endif
    MPI_Abi_get_info(&info);
    MPI_Info_get(info, "mpi_aint_size", 3, size, &flag);
    CHECK(flag && atoi(size) == sizeof(MPI_Aint));
    MPI_Info_free(&info);
    MPI_Abi_get_fortran_booleans(sizeof yes, &yes, &no, &flag);
    CHECK(flag && yes == 1 && no == 0);
    errors_return();
    CHECK_CLASS(MPI_Abi_set_fortran_booleans(sizeof yes, &no, &yes), MPI_ERR_ABI);

    MPI_Status status;
    int source, tag, error;
    MPI_Status_set_source(&status, 1);
    MPI_Status_set_tag(&status, 2);
    MPI_Status_set_error(&status, 3);
    MPI_Status_get_source(&status, &source);
    MPI_Status_get_tag(&status, &tag);
    MPI_Status_get_error(&status, &error);
    CHECK(source == 1 && tag == 2 && error == 3 && status.MPI_TAG == 2);
#if defined(STRIDE_MPI) && !defined(MPI_ABI_VERSION)
    MPI_F08_status first, second;
    MPI_Fint integers[MPI_F_STATUS_SIZE];
    MPI_Status returned;
    int count;
    MPI_Status_set_elements(&status, MPI_INT, 5);
    MPI_Status_c2f08(&status, &first), MPI_Status_f082f(&first, integers);
    CHECK(first.MPI_SOURCE == 1 && integers[MPI_F_TAG] == 2);
    MPI_Status_f2f08(integers, &second), MPI_Status_f082c(&second, &returned);
    MPI_Get_count(&returned, MPI_INT, &count);
    CHECK(count == 5 && returned.MPI_SOURCE == 1 && returned.MPI_TAG == 2 && returned.MPI_ERROR == 3);
#endif
#endif
    return MPI_Finalize();
}
