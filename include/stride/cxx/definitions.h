/* The bodies of the C++ methods, and the functions outside any class. Include mpicxx.h, not this file. */
#define STRIDE_DEFINE(result, name, signature, ...) \
    inline result STRIDE_CLASS::name signature {    \
        using namespace detail;                     \
        __VA_ARGS__                                 \
    }
#define STRIDE_BODY(method) STRIDE_##method(STRIDE_DEFINE)
#define STRIDE_NO_BODY()
#define STRIDE_BODIES(Class) STRIDE_METHODS_##Class(STRIDE_BODY, STRIDE_BODY, STRIDE_BODY, STRIDE_NO_BODY)

namespace MPI {

#define STRIDE_CLASS Errhandler
STRIDE_BODIES(Errhandler)
#undef STRIDE_CLASS
#define STRIDE_CLASS Op
STRIDE_BODIES(Op)
#undef STRIDE_CLASS
#define STRIDE_CLASS Status
STRIDE_BODIES(Status)
#undef STRIDE_CLASS
#define STRIDE_CLASS Info
STRIDE_BODIES(Info)
#undef STRIDE_CLASS
#define STRIDE_CLASS Group
STRIDE_BODIES(Group)
#undef STRIDE_CLASS
#define STRIDE_CLASS Datatype
STRIDE_BODIES(Datatype)
#undef STRIDE_CLASS
#define STRIDE_CLASS Request
STRIDE_BODIES(Request)
#undef STRIDE_CLASS
#define STRIDE_CLASS Prequest
STRIDE_BODIES(Prequest)
#undef STRIDE_CLASS
#define STRIDE_CLASS Grequest
STRIDE_BODIES(Grequest)
#undef STRIDE_CLASS
#define STRIDE_CLASS Comm
STRIDE_BODIES(Comm)
#undef STRIDE_CLASS
#define STRIDE_CLASS Intercomm
STRIDE_BODIES(Intercomm)
#undef STRIDE_CLASS
#define STRIDE_CLASS Intracomm
STRIDE_BODIES(Intracomm)
#undef STRIDE_CLASS
#define STRIDE_CLASS Cartcomm
STRIDE_BODIES(Cartcomm)
#undef STRIDE_CLASS
#define STRIDE_CLASS Graphcomm
STRIDE_BODIES(Graphcomm)
#undef STRIDE_CLASS
#define STRIDE_CLASS Win
STRIDE_BODIES(Win)
#undef STRIDE_CLASS
#define STRIDE_CLASS File
STRIDE_BODIES(File)
#undef STRIDE_CLASS

#define STRIDE_CALL(name, parameters, call) \
    inline void name parameters { detail::check(call); }
#define STRIDE_QUERY(Result, Raw, name, parameters, call) \
    inline Result name parameters {                       \
        Raw out = 0;                                      \
        detail::check(call);                              \
        return out;                                       \
    }

STRIDE_CALL(Init, (), MPI_Init(0, 0))
STRIDE_CALL(Init, (int &argc, char **&argv), MPI_Init(&argc, &argv))
STRIDE_QUERY(int, int, Init_thread, (int required), MPI_Init_thread(0, 0, required, &out))
STRIDE_QUERY(int, int, Init_thread, (int &argc, char **&argv, int required), MPI_Init_thread(&argc, &argv, required, &out))
STRIDE_CALL(Finalize, (), MPI_Finalize())
STRIDE_QUERY(bool, int, Is_initialized, (), MPI_Initialized(&out))
STRIDE_QUERY(bool, int, Is_finalized, (), MPI_Finalized(&out))
STRIDE_QUERY(bool, int, Is_thread_main, (), MPI_Is_thread_main(&out))
STRIDE_QUERY(int, int, Query_thread, (), MPI_Query_thread(&out))
STRIDE_CALL(Get_version, (int &version, int &subversion), MPI_Get_version(&version, &subversion))
STRIDE_CALL(Get_processor_name, (char *name, int &length), MPI_Get_processor_name(name, &length))
STRIDE_CALL(Pcontrol, (int level, ...), MPI_Pcontrol(level))
STRIDE_CALL(Compute_dims, (int nodes, int ndims, int dims[]), MPI_Dims_create(nodes, ndims, dims))
STRIDE_CALL(Attach_buffer, (void *buffer, int size), MPI_Buffer_attach(buffer, size))
STRIDE_QUERY(int, int, Detach_buffer, (void *&buffer), MPI_Buffer_detach(&buffer, &out))
STRIDE_QUERY(void *, void *, Alloc_mem, (Aint size, const Info &info), MPI_Alloc_mem(size, info, &out))
STRIDE_CALL(Free_mem, (void *base), MPI_Free_mem(base))
STRIDE_QUERY(Aint, Aint, Get_address, (const void *location), MPI_Get_address(location, &out))
STRIDE_QUERY(int, int, Add_error_class, (), MPI_Add_error_class(&out))
STRIDE_QUERY(int, int, Add_error_code, (int error_class), MPI_Add_error_code(error_class, &out))
STRIDE_CALL(Add_error_string, (int code, const char *text), MPI_Add_error_string(code, text))
STRIDE_QUERY(int, int, Get_error_class, (int code), MPI_Error_class(code, &out))
STRIDE_CALL(Get_error_string, (int code, char *text, int &length), MPI_Error_string(code, text, &length))
STRIDE_CALL(Open_port, (const Info &info, char *port), MPI_Open_port(info, port))
STRIDE_CALL(Close_port, (const char *port), MPI_Close_port(port))
STRIDE_CALL(Publish_name, (const char *service, const Info &info, const char *port), MPI_Publish_name(service, info, port))
STRIDE_CALL(Unpublish_name, (const char *service, const Info &info, const char *port), MPI_Unpublish_name(service, info, port))
STRIDE_CALL(Lookup_name, (const char *service, const Info &info, char *port), MPI_Lookup_name(service, info, port))
inline double Wtime() { return MPI_Wtime(); }
inline double Wtick() { return MPI_Wtick(); }

}
