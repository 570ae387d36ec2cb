/* Windows, files and sessions call their own handlers, with their own handles. */
// ranks: 1
// tags: once erroneous
#include "check.h"

static intptr_t object_seen;
static int code_seen;

#define HANDLER(kind) \
    static void note_##kind(MPI_##kind *object, int *code, ...) { object_seen = (intptr_t)*object, code_seen = *code; }
HANDLER(Win)
HANDLER(File)
HANDLER(Session)

#define CHECK_RAISED(call, object, code) \
    (code_seen = 0, (void)(call), CHECK_EQ(code_seen, code), CHECK_EQ(object_seen, (intptr_t)(object)))

/* The object has the handler, and calling it works. */
#define CHECK_HOLDS(kind, object, handler) \
    do { \
        MPI_Errhandler held; \
        MPI_##kind##_get_errhandler(object, &held); \
        CHECK(held == (handler)); \
        MPI_Errhandler_free(&held); \
        CHECK_RAISED(MPI_##kind##_call_errhandler(object, MPI_ERR_OTHER), object, MPI_ERR_OTHER); \
    } while (0)

static void of_a_window(void) {
    MPI_Errhandler handler;
    MPI_Win win;
    MPI_Win_create_errhandler(note_Win, &handler);
    MPI_Win_create(NULL, 0, 1, MPI_INFO_NULL, MPI_COMM_SELF, &win);
    MPI_Win_set_errhandler(win, handler);
    CHECK_HOLDS(Win, win, handler);
    CHECK_RAISED(MPI_Win_delete_attr(win, MPI_WIN_BASE), win, MPI_ERR_KEYVAL);
    MPI_Win_free(&win);
    MPI_Errhandler_free(&handler);
}

static void of_a_file(void) {
    MPI_Errhandler handler;
    MPI_File file;
    MPI_File_create_errhandler(note_File, &handler);
    MPI_File_set_errhandler(MPI_FILE_NULL, handler);
    CHECK_RAISED(MPI_File_delete("missing", MPI_INFO_NULL), MPI_FILE_NULL, MPI_ERR_NO_SUCH_FILE);
    MPI_File_open(MPI_COMM_SELF, "made", MPI_MODE_CREATE | MPI_MODE_RDWR, MPI_INFO_NULL, &file);
    CHECK_HOLDS(File, file, handler);
    CHECK_RAISED(MPI_File_get_size(file, NULL), file, MPI_ERR_ARG);
    MPI_File_close(&file);
    MPI_Errhandler_free(&handler);
}

static void of_a_session(void) {
    MPI_Errhandler handler;
    MPI_Session session;
    MPI_Session_create_errhandler(note_Session, &handler);
    CHECK_RAISED(MPI_Session_init(MPI_INFO_NULL, handler, NULL), MPI_SESSION_NULL, MPI_ERR_ARG);
    MPI_Session_init(MPI_INFO_NULL, MPI_ERRORS_RETURN, &session);
    MPI_Session_set_errhandler(session, handler);
    CHECK_HOLDS(Session, session, handler);
    CHECK_RAISED(MPI_Session_get_info(session, NULL), session, MPI_ERR_ARG);
    MPI_Session_finalize(&session);
    MPI_Errhandler_free(&handler);
}

int main(int argc, char **argv) {
    of_a_session();
    MPI_Init(&argc, &argv);
    of_a_window();
    of_a_file();
    return MPI_Finalize();
}
