/* A vendor's library of C++ classes: our header with its inline functions kept, and its constants exported. */
#define STRIDE_CONSTANT(Type, name, value) \
    extern Type const name;                \
    Type const name = value;
#define STRIDE_VARIABLE(Type, name, value) Type name = value;
/* A vendor's methods are compiled into the program, and would leave the throwing to the library. */
#define STRIDE_THROWING MPI_ERRORS_ARE_FATAL
#include <mpicxx.h>

#include <atomic>

namespace MPI {

#ifdef STRIDE_ABI_OPENMPI
/* Open MPI's MPI::Init calls this to make ERRORS_THROW_EXCEPTIONS, which we have from the start. */
void InitializeIntercepts() {}

/* A protected static method in Open MPI's header, so it is known here only by its symbol. */
#define CREATE_KEYVAL(Class, Handle, function, symbol)                                                           \
    using Class##Keyval = detail::Keyval<Class, Handle>;                                                         \
    int create_keyval(Class##Keyval::Copy *, Class##Keyval::Delete *, Class::Copy_attr_function *,               \
                      Class::Delete_attr_function *, void *, int &) __asm__(symbol);                             \
    int create_keyval(Class##Keyval::Copy *c_copy, Class##Keyval::Delete *c_remove, Class::Copy_attr_function *copy, \
                      Class::Delete_attr_function *remove, void *state, int &key) {                              \
        key = Class##Keyval::create(function, c_copy, c_remove, copy, remove, state);                            \
        return key == MPI_KEYVAL_INVALID ? MPI_ERR_KEYVAL : MPI_SUCCESS;                                         \
    }
CREATE_KEYVAL(Comm, MPI_Comm, MPI_Comm_create_keyval,
              "_ZN3MPI4Comm16do_create_keyvalEPFiP19ompi_communicator_tiPvS3_S3_PiEPFiS2_iS3_S3_EPFiRKS0_iS3_S3_S3_RbEPFiRS0_iS3_S3_ES3_Ri")
CREATE_KEYVAL(Datatype, MPI_Datatype, MPI_Type_create_keyval,
              "_ZN3MPI8Datatype16do_create_keyvalEPFiP15ompi_datatype_tiPvS3_S3_PiEPFiS2_iS3_S3_EPFiRKS0_iS3_PKvS3_RbEPFiRS0_iS3_S3_ES3_Ri")
CREATE_KEYVAL(Win, MPI_Win, MPI_Win_create_keyval,
              "_ZN3MPI3Win16do_create_keyvalEPFiP10ompi_win_tiPvS3_S3_PiEPFiS2_iS3_S3_EPFiRKS0_iS3_S3_S3_RbEPFiRS0_iS3_S3_ES3_Ri")

extern "C" int ompi_mpi_cxx_grequest_query_fn_intercept(void *state, MPI_Status *status) {
    return detail::Generalized::on_query(state, status);
}
extern "C" int ompi_mpi_cxx_grequest_free_fn_intercept(void *state) { return detail::Generalized::on_free(state); }
extern "C" int ompi_mpi_cxx_grequest_cancel_fn_intercept(void *state, int complete) {
    return detail::Generalized::on_cancel(state, complete);
}

/* Op::Init creates every operation with this one C function, and names the C++ one afterwards. */
static std::atomic<User_function *> only_operation;

extern "C" void ompi_mpi_cxx_op_intercept(void *in, void *inout, int *length, MPI_Datatype *type) {
    only_operation.load()(in, inout, *length, *type);
}

extern "C" void ompi_op_set_cxx_callback(MPI_Op, User_function *function) {
    User_function *earlier = only_operation.exchange(function);
    if (earlier && earlier != function)
        detail::give_up("a binary that was built with Open MPI's C++ classes can give MPI::Op::Init only one function; "
                        "compile it with our mpicxx.h");
}
#else
/* MPICH's methods call this after an error, whose handler has run by then. */
void MPIR_Call_world_errhand(int) {}

/* MPICH's Datatype::Copy_attr_function lacks a const, which changes the symbol. */
int create_keyval(Datatype::Copy_attr_function *, Datatype::Delete_attr_function *, void *) __asm__(
    "_ZN3MPI8Datatype13Create_keyvalEPFiRKS0_iPvS3_S3_RbEPFiRS0_iS3_S3_ES3_");
int create_keyval(Datatype::Copy_attr_function *copy, Datatype::Delete_attr_function *remove, void *state) {
    return Datatype::Create_keyval(copy, remove, state);
}
#endif

}
