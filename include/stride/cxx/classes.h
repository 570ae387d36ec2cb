/* The C++ classes. Each is a table of virtual methods and a C handle. Include mpicxx.h, not this file. */
#include "methods.h"
#ifdef STRIDE_ABI_OPENMPI
#include "order_openmpi.h"
#else
#include "order_mpich.h"
#endif

#define STRIDE_DECLARE(result, name, signature, ...) result name signature;
#define STRIDE_VIRTUAL(method) virtual STRIDE_##method(STRIDE_DECLARE)
#define STRIDE_NOT_VIRTUAL(method) STRIDE_##method(STRIDE_DECLARE)
#define STRIDE_STATIC(method) static STRIDE_##method(STRIDE_DECLARE)
#define STRIDE_CLONE() virtual Comm &Clone() const = 0;
#define STRIDE_METHODS(Class) \
    virtual ~Class() {}       \
    STRIDE_METHODS_##Class(STRIDE_VIRTUAL, STRIDE_NOT_VIRTUAL, STRIDE_STATIC, STRIDE_CLONE)

#define STRIDE_HANDLE(Class, Handle, null)                                      \
  protected:                                                                    \
    Handle handle;                                                              \
                                                                                \
  public:                                                                       \
    Class(Handle handle = null) : handle(handle) {}                             \
    operator Handle() const { return handle; }                                  \
    bool operator==(const Class &other) const { return handle == other.handle; } \
    bool operator!=(const Class &other) const { return handle != other.handle; }

#define STRIDE_DERIVED(Class, Base, Handle, null) \
  public:                                         \
    Class(Handle handle = null) : Base(handle) {} \
    STRIDE_METHODS(Class)

#define STRIDE_COMMUNICATOR(Class, Base)                 \
    STRIDE_DERIVED(Class, Base, MPI_Comm, MPI_COMM_NULL) \
    Class(const AnyComm &other) : Base(MPI_Comm(other)) {}

#define STRIDE_ATTRIBUTES(Class, Value)                                                       \
    typedef int Copy_attr_function(const Class &, int, void *, Value *, void *, bool &); \
    typedef int Delete_attr_function(Class &, int, void *, void *);

#define STRIDE_ERRHANDLERS(Class)                           \
    typedef void Errhandler_function(Class &, int *, ...); \
    typedef Errhandler_function Errhandler_fn;

namespace MPI {

typedef MPI_Aint Aint;
typedef MPI_Fint Fint;
typedef MPI_Offset Offset;

class Cartcomm;
class Comm;
class Datatype;
class Graphcomm;
class Intercomm;
class Intracomm;

typedef void User_function(const void *in, void *inout, int length, const Datatype &type);

class Exception {
    int code;
    char text[MPI_MAX_ERROR_STRING];

  public:
    Exception(int code = MPI_SUCCESS) : code(code) {
        int length;
        MPI_Error_string(code, text, &length);
    }
    int Get_error_code() const { return code; }
    int Get_error_class() const {
        int found;
        MPI_Error_class(code, &found);
        return found;
    }
    const char *Get_error_string() const { return text; }
};

class Datatype {
    STRIDE_HANDLE(Datatype, MPI_Datatype, MPI_DATATYPE_NULL)
    STRIDE_ATTRIBUTES(Datatype, const void)
    STRIDE_METHODS(Datatype)
};

class Errhandler {
    STRIDE_HANDLE(Errhandler, MPI_Errhandler, MPI_ERRHANDLER_NULL)
    STRIDE_METHODS(Errhandler)
};

class Group {
    STRIDE_HANDLE(Group, MPI_Group, MPI_GROUP_NULL)
    STRIDE_METHODS(Group)
};

class Info {
    STRIDE_HANDLE(Info, MPI_Info, MPI_INFO_NULL)
    STRIDE_METHODS(Info)
};

class Op {
    STRIDE_HANDLE(Op, MPI_Op, MPI_OP_NULL)
    STRIDE_METHODS(Op)
};

class Status {
  protected:
    MPI_Status handle;

  public:
    Status(const MPI_Status &handle = MPI_Status()) : handle(handle) {}
    operator MPI_Status() const { return handle; }
    operator MPI_Status &() { return handle; }
    operator MPI_Status *() { return &handle; }
    STRIDE_METHODS(Status)
};

class Request {
    STRIDE_HANDLE(Request, MPI_Request, MPI_REQUEST_NULL)
    STRIDE_METHODS(Request)
};

class Prequest : public Request {
    STRIDE_DERIVED(Prequest, Request, MPI_Request, MPI_REQUEST_NULL)
    Prequest(const Request &other) : Request(other) {}
};

class Grequest : public Request {
  public:
    typedef int Query_function(void *, Status &);
    typedef int Free_function(void *);
    typedef int Cancel_function(void *, bool);
    STRIDE_DERIVED(Grequest, Request, MPI_Request, MPI_REQUEST_NULL)
    Grequest(const Request &other) : Request(other) {}
};

/* Comm is abstract, so COMM_NULL needs a class: Open MPI's is Comm's base, and MPICH's is derived from it. */
#ifdef STRIDE_ABI_OPENMPI
class Comm_Null {
    STRIDE_HANDLE(Comm_Null, MPI_Comm, MPI_COMM_NULL)
    virtual ~Comm_Null() {}
};
typedef Comm_Null AnyComm, NullComm;

class Comm : public Comm_Null {
  public:
    Comm() {}
    Comm(MPI_Comm handle) : Comm_Null(handle) {}
    Comm(const Comm_Null &other) : Comm_Null(other) {}
#else
class Comm {
    STRIDE_HANDLE(Comm, MPI_Comm, MPI_COMM_NULL)
#endif
    STRIDE_ATTRIBUTES(Comm, void)
    STRIDE_ERRHANDLERS(Comm)
    STRIDE_METHODS(Comm)
};

#ifndef STRIDE_ABI_OPENMPI
class Nullcomm : public Comm {
  public:
    Comm &Clone() const { return *new Nullcomm; }
};
typedef Comm AnyComm;
typedef Nullcomm NullComm;
#endif

class Intercomm : public Comm {
    STRIDE_COMMUNICATOR(Intercomm, Comm)
};

class Intracomm : public Comm {
    STRIDE_COMMUNICATOR(Intracomm, Comm)
};

class Cartcomm : public Intracomm {
    STRIDE_COMMUNICATOR(Cartcomm, Intracomm)
};

class Graphcomm : public Intracomm {
    STRIDE_COMMUNICATOR(Graphcomm, Intracomm)
};

class Win {
    STRIDE_HANDLE(Win, MPI_Win, MPI_WIN_NULL)
    STRIDE_ATTRIBUTES(Win, void)
    STRIDE_ERRHANDLERS(Win)
    STRIDE_METHODS(Win)
};

class File {
    STRIDE_HANDLE(File, MPI_File, MPI_FILE_NULL)
    STRIDE_ERRHANDLERS(File)
    STRIDE_METHODS(File)
};

}
