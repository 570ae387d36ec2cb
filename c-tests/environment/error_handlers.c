/* An error reaches the right handler, its code is its class, and programs can add their own. */
// ranks: 1
// tags: once erroneous
// case: returned
// case: fatal
// exit: nonzero
// expect: rank 0: MPI_Comm_call_errhandler: error code \d+: the reactor is cold
#include "check.h"

static MPI_Comm comm_seen;
static int code_seen;

static void note(MPI_Comm *comm, int *code, ...) {
    comm_seen = *comm;
    code_seen = *code;
}

#define CHECK_RAISED(call, comm, code) \
    (code_seen = 0, (void)(call), CHECK_EQ(code_seen, code), CHECK(comm_seen == (comm)))

static const char *text_of(int code) {
    static char text[MPI_MAX_ERROR_STRING];
    int length;
    CHECK_OK(MPI_Error_string(code, text, &length));
    CHECK_EQ(length, strlen(text));
    return text;
}

static void reaches_the_right_handler(void) {
    MPI_Errhandler handler, got;
    MPI_Comm comm;
    MPI_Request request;
    int data[2] = {0};
    MPI_Comm_create_errhandler(note, &handler);
    MPI_Comm_set_errhandler(MPI_COMM_WORLD, handler);
    MPI_Comm_dup(MPI_COMM_WORLD, &comm);
    MPI_Comm_get_errhandler(comm, &got);
    CHECK(got == handler);
    MPI_Errhandler_free(&got);

    CHECK_RAISED(MPI_Send(data, -1, MPI_INT, 0, 0, comm), comm, MPI_ERR_COUNT);
    CHECK_RAISED(MPI_Comm_call_errhandler(comm, MPI_ERR_IO), comm, MPI_ERR_IO);
    MPI_Irecv(data, 1, MPI_INT, 0, 0, comm, &request);
    MPI_Send(data, 2, MPI_INT, 0, 0, comm);
    CHECK_RAISED(MPI_Wait(&request, MPI_STATUS_IGNORE), comm, MPI_ERR_TRUNCATE);

    /* An error of no object goes to the world until MPI_COMM_SELF has a handler of its own. */
    CHECK_RAISED(MPI_Type_size(MPI_DATATYPE_NULL, data), MPI_COMM_WORLD, MPI_ERR_TYPE);
    MPI_Comm_set_errhandler(MPI_COMM_SELF, handler);
    MPI_Errhandler_free(&handler);
    CHECK(handler == MPI_ERRHANDLER_NULL);
    CHECK_RAISED(MPI_Comm_size(MPI_COMM_NULL, data), MPI_COMM_SELF, MPI_ERR_COMM);
    MPI_Comm_free(&comm);
}

static void explains_itself(void) {
    MPI_Errhandler handler;
    int size = 0;
    CHECK_EQ(MPI_Send(&size, -3, MPI_INT, 0, 0, MPI_COMM_WORLD), MPI_ERR_COUNT);
    CHECK_STR(text_of(MPI_ERR_COUNT), "MPI_Send: count is -3, but it cannot be negative (MPI_ERR_COUNT)");
    CHECK_EQ(MPI_Comm_size((MPI_Comm)MPI_INT, &size), MPI_ERR_COMM);
    CHECK(strstr(text_of(MPI_ERR_COMM), "which is no communicator handle"));
    CHECK_EQ(MPI_Comm_size(MPI_COMM_WORLD, NULL), MPI_ERR_ARG);
    CHECK(strstr(text_of(MPI_ERR_ARG), "size is a null pointer"));
    CHECK(strstr(text_of(MPI_ERR_QUOTA), "MPI_ERR_QUOTA"));
    CHECK_CLASS(MPI_Error_class(-5, &size), MPI_ERR_ARG);
    MPI_Comm_create_errhandler(note, &handler);
    CHECK_CLASS(MPI_File_set_errhandler(MPI_FILE_NULL, handler), MPI_ERR_ARG);
    MPI_Errhandler_free(&handler);
}

static int adds_a_code(void) {
    int added_class, code, found, *last;
    MPI_Add_error_class(&added_class);
    MPI_Add_error_code(added_class, &code);
    MPI_Error_class(code, &found);
    CHECK(added_class > MPI_ERR_LASTCODE && found == added_class);
    MPI_Comm_get_attr(MPI_COMM_WORLD, MPI_LASTUSEDCODE, &last, &found);
    CHECK(*last >= added_class);
    CHECK_STR(text_of(code), "");
    MPI_Add_error_string(code, "the reactor is cold");
    CHECK_STR(text_of(code), "the reactor is cold");
    return code;
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int code = adds_a_code();
    if (!strcmp(argv[1], "fatal")) MPI_Comm_call_errhandler(MPI_COMM_WORLD, code);
    reaches_the_right_handler();
    errors_return();
    explains_itself();
    CHECK_CLASS(MPI_Add_error_string(MPI_ERR_IO, "taken"), MPI_ERR_ARG);
#if MPI_VERSION >= 5
    int added_class;
    MPI_Error_class(code, &added_class);
    CHECK_CLASS(MPI_Remove_error_class(added_class), MPI_ERR_OTHER);
    CHECK_CLASS(MPI_Remove_error_code(code), MPI_ERR_OTHER);
    CHECK_OK(MPI_Remove_error_string(code));
    CHECK_OK(MPI_Remove_error_code(code));
    CHECK_OK(MPI_Remove_error_class(added_class));
    CHECK_CLASS(MPI_Error_class(code, &added_class), MPI_ERR_ARG);
#endif
    return MPI_Finalize();
}
