/* What the methods of the C++ classes share: errors, arrays and callbacks. Include mpicxx.h, not this file. */
namespace MPI {
namespace detail {

/* An exception cannot pass through the library. So the handler only makes a note, and the method throws. */
inline bool &must_throw() {
    static thread_local bool noted;
    return noted;
}

inline void check(int code) {
    if (code == MPI_SUCCESS || !must_throw()) return;
    must_throw() = false;
#ifdef __cpp_exceptions
    throw Exception(code);
#else
    MPI_Abort(MPI_COMM_WORLD, code);
#endif
}

template <class Handle> void note_error(Handle *, int *, ...) { must_throw() = true; }

template <class Set, class Create, class Handle>
void set_errhandler(Set set, Create create, Handle handle, MPI_Errhandler errhandler) {
    if (errhandler != (MPI_Errhandler)-1) return check(set(handle, errhandler));
    check(create(note_error<Handle>, &errhandler));
    int code = set(handle, errhandler);
    MPI_Errhandler_free(&errhandler);
    check(code);
}

template <class Raw, class Object> std::vector<Raw> copy_as(const Object *objects, int count) {
    std::vector<Raw> raw(count > 0 ? count : 0);
    for (int at = 0; at < count; at++) raw[at] = objects[at];
    return raw;
}

/* An array as C wants it. What C writes goes back at the end. */
template <class Raw, class Object> struct Mirror {
    Object *objects;
    std::vector<Raw> raw;
    Mirror(Object *objects, int count) : objects(objects), raw(copy_as<Raw>(objects, count)) {}
    ~Mirror() {
        for (size_t at = 0; at < raw.size(); at++) objects[at] = Object(raw[at]);
    }
    operator Raw *() { return raw.data(); }
};

inline int partners(MPI_Comm comm) {
    int inter = 0, count = 0;
    check(MPI_Comm_test_inter(comm, &inter));
    check((inter ? MPI_Comm_remote_size : MPI_Comm_size)(comm, &count));
    return count;
}

/* The object that a callback gets. A communicator has the class that fits it. */
template <class Object, class Handle> struct Borrowed {
    Object object;
    Borrowed(Handle handle) : object(handle) {}
};

template <> struct Borrowed<Comm, MPI_Comm> {
    Intercomm inter;
    Intracomm intra;
    Cartcomm cart;
    Graphcomm graph;
    Comm &object;
    Borrowed(MPI_Comm comm) : inter(comm), intra(comm), cart(comm), graph(comm), object(choose(comm)) {}
    Comm &choose(MPI_Comm comm) {
        int is_inter = 0, topology = MPI_UNDEFINED;
        if (comm != MPI_COMM_NULL) MPI_Comm_test_inter(comm, &is_inter), MPI_Topo_test(comm, &topology);
        if (is_inter) return inter;
        return topology == MPI_CART ? cart : topology == MPI_GRAPH ? graph : intra;
    }
};

/* A key's callbacks may run after it was freed, so its few bytes stay. Each is a C or a C++ function, or neither. */
template <class Object, class Handle> struct Keyval {
    typedef int Copy(Handle, int, void *, void *, void *, int *);
    typedef int Delete(Handle, int, void *, void *);
    Copy *c_copy;
    Delete *c_remove;
    typename Object::Copy_attr_function *copy;
    typename Object::Delete_attr_function *remove;
    void *state;

    static int on_copy(Handle handle, int key, void *raw, void *in, void *out, int *flag) {
        Keyval *self = static_cast<Keyval *>(raw);
        if (self->c_copy) return self->c_copy(handle, key, self->state, in, out, flag);
        bool copied = false;
        int code = self->copy ? self->copy(Borrowed<Object, Handle>(handle).object, key, self->state, in, out, copied) : 0;
        *flag = copied;
        return code;
    }
    static int on_delete(Handle handle, int key, void *value, void *raw) {
        Keyval *self = static_cast<Keyval *>(raw);
        if (self->c_remove) return self->c_remove(handle, key, value, self->state);
        Borrowed<Object, Handle> borrowed(handle);
        return self->remove ? self->remove(borrowed.object, key, value, self->state) : 0;
    }
    template <class Create>
    static int create(Create create, Copy *c_copy, Delete *c_remove, typename Object::Copy_attr_function *copy,
                      typename Object::Delete_attr_function *remove, void *state) {
        int key = MPI_KEYVAL_INVALID;
        check(create(on_copy, on_delete, &key, new Keyval{c_copy, c_remove, copy, remove, state}));
        return key;
    }
};

/* Open MPI's Grequest::Start makes one of these too, with the members in this order. */
struct Generalized {
    void *state;
    Grequest::Query_function *query;
    Grequest::Free_function *release;
    Grequest::Cancel_function *cancel;

    static int on_query(void *raw, MPI_Status *status) {
        Generalized *self = static_cast<Generalized *>(raw);
        Status object(*status);
        int code = self->query ? self->query(self->state, object) : 0;
        *status = static_cast<MPI_Status &>(object);
        return code;
    }
    static int on_free(void *raw) {
        Generalized self = *static_cast<Generalized *>(raw);
        delete static_cast<Generalized *>(raw);
        return self.release ? self.release(self.state) : 0;
    }
    static int on_cancel(void *raw, int complete) {
        Generalized *self = static_cast<Generalized *>(raw);
        return self->cancel ? self->cancel(self->state, complete) : 0;
    }
    static MPI_Request start(Grequest::Query_function *query, Grequest::Free_function *release,
                             Grequest::Cancel_function *cancel, void *state) {
        MPI_Request request = MPI_REQUEST_NULL;
        check(MPI_Grequest_start(on_query, on_free, on_cancel, new Generalized{state, query, release, cancel}, &request));
        return request;
    }
};

/* Operations and error handlers carry no state, so each C++ function needs a C function of its own. */
enum { RELAYS = 16 };

template <class Relay> typename Relay::Function **relayed() {
    static typename Relay::Function *functions[RELAYS];
    return functions;
}

struct OpRelay {
    typedef User_function Function;
    typedef MPI_User_function C;
    template <int slot> static void call(void *in, void *inout, int *length, MPI_Datatype *type) {
        relayed<OpRelay>()[slot](in, inout, *length, *type);
    }
};

template <class Object, class Handle> struct ErrorRelay {
    typedef typename Object::Errhandler_function Function;
    typedef void C(Handle *, int *, ...);
    static void run(int slot, Handle handle, int *code) {
        Borrowed<Object, Handle> borrowed(handle);
        relayed<ErrorRelay>()[slot](borrowed.object, code);
    }
    template <int slot> static void call(Handle *handle, int *code, ...) { run(slot, *handle, code); }
};

inline void give_up(const char *cause) {
    std::fprintf(stderr, "stride: %s\n", cause);
    MPI_Abort(MPI_COMM_WORLD, 1);
}

template <class Relay> typename Relay::C *relay_for(typename Relay::Function *function) {
#define STRIDE_FOUR(first) \
    Relay::template call<first>, Relay::template call<first + 1>, Relay::template call<first + 2>, Relay::template call<first + 3>
    static typename Relay::C *const relays[RELAYS] = {STRIDE_FOUR(0), STRIDE_FOUR(4), STRIDE_FOUR(8), STRIDE_FOUR(12)};
    static std::mutex lock;
    std::lock_guard<std::mutex> locked(lock);
    for (int slot = 0; function && slot < RELAYS; slot++) {
        typename Relay::Function *&holder = relayed<Relay>()[slot];
        if (!holder) holder = function;
        if (holder == function) return relays[slot];
    }
    if (function) give_up("a program can have 16 different C++ functions as operations, and as each kind of error handler");
    return 0;
}

}
}
