/* The names of MPI 1 reach the same objects, and messages use the name that was called. */
// ranks: 1
// tags: once erroneous
// abis: mpich
#include "check.h"

static int calls;

static void count(MPI_Comm *comm, int *code, ...) { calls += *comm == MPI_COMM_WORLD && *code == MPI_ERR_KEYVAL; }

int main(int argc, char **argv) {
    MPI_Errhandler handler, held;
    char text[MPI_MAX_ERROR_STRING];
    void *value;
    int key, flag;
    MPI_Init(&argc, &argv);
    MPI_Errhandler_create(count, &handler);
    MPI_Errhandler_set(MPI_COMM_WORLD, handler);
    MPI_Errhandler_get(MPI_COMM_WORLD, &held);
    CHECK(held == handler);
    MPI_Keyval_create(MPI_DUP_FN, MPI_NULL_DELETE_FN, &key, NULL);
    MPI_Attr_put(MPI_COMM_WORLD, key, text);
    MPI_Comm_get_attr(MPI_COMM_WORLD, key, &value, &flag);
    CHECK(flag && value == text);
    MPI_Attr_delete(MPI_COMM_WORLD, key);
    MPI_Keyval_free(&key);
    MPI_Error_string(MPI_Attr_get(MPI_COMM_WORLD, key, &value, &flag), text, &flag);
    CHECK_STR(text, "MPI_Attr_get: comm_keyval is MPI_KEYVAL_INVALID (MPI_ERR_KEYVAL)");
    CHECK_EQ(calls, 1);
    return MPI_Finalize();
}
