/* Attributes are copied and deleted by their callbacks, and the predefined ones have their values. */
// tags: once erroneous
#include "check.h"

static char values[4];
static int deletions, refusal, key_seen;

static int copy_next(MPI_Comm comm, int key, void *state, void *value, void *copy, int *flag) {
    CHECK(comm == MPI_COMM_WORLD && state == &deletions);
    key_seen = key;
    *(void **)copy = (char *)value + 1;
    *flag = 1;
    return refusal;
}

static int count_deletion(MPI_Comm comm, int key, void *value, void *state) {
    int size;
    CHECK_OK(MPI_Comm_size(comm, &size));
    CHECK(value);
    key_seen = key;
    ++*(int *)state;
    return refusal;
}

static void *get(MPI_Comm comm, int key) {
    void *value;
    int flag;
    CHECK_OK(MPI_Comm_get_attr(comm, key, &value, &flag));
    return flag ? value : NULL;
}

static void follows_callbacks(void) {
    MPI_Comm copy;
    int own, same, none;
    MPI_Comm_create_keyval(copy_next, count_deletion, &own, &deletions);
    MPI_Comm_create_keyval(MPI_COMM_DUP_FN, MPI_COMM_NULL_DELETE_FN, &same, NULL);
    MPI_Comm_create_keyval(MPI_COMM_NULL_COPY_FN, MPI_COMM_NULL_DELETE_FN, &none, NULL);
    MPI_Comm_set_attr(MPI_COMM_WORLD, own, values);
    MPI_Comm_set_attr(MPI_COMM_WORLD, own, values + 1);
    CHECK_EQ(deletions, 1);
    MPI_Comm_set_attr(MPI_COMM_WORLD, same, values);
    MPI_Comm_set_attr(MPI_COMM_WORLD, none, values);
    MPI_Comm_dup(MPI_COMM_WORLD, &copy);
    CHECK(get(copy, own) == values + 2 && get(copy, same) == values && !get(copy, none));

    refusal = MPI_ERR_TOPOLOGY;
    CHECK_CLASS(MPI_Comm_delete_attr(copy, own), MPI_ERR_TOPOLOGY);
    CHECK(get(copy, own));
    refusal = MPI_SUCCESS;

    /* A freed key lives on for as long as an attribute has it. */
    int number = own;
    MPI_Comm_free_keyval(&own);
    CHECK_EQ(own, MPI_KEYVAL_INVALID);
    deletions = key_seen = 0;
    MPI_Comm_free(&copy);
    CHECK(deletions == 1 && key_seen == number);
    CHECK_OK(MPI_Comm_set_attr(MPI_COMM_WORLD, number, values));
    CHECK_OK(MPI_Comm_delete_attr(MPI_COMM_WORLD, number));
    CHECK_EQ(deletions, 3);
    CHECK_CLASS(MPI_Comm_set_attr(MPI_COMM_WORLD, number, values), MPI_ERR_KEYVAL);
}

static void follows_datatypes(void) {
    MPI_Datatype copy;
    void *value;
    int key, flag;
    MPI_Type_create_keyval(MPI_TYPE_DUP_FN, MPI_TYPE_NULL_DELETE_FN, &key, NULL);
    MPI_Type_set_attr(MPI_INT, key, values);
    MPI_Type_dup(MPI_INT, &copy);
    MPI_Type_delete_attr(MPI_INT, key);
    MPI_Type_get_attr(copy, key, &value, &flag);
    CHECK(flag && value == values);
    CHECK_CLASS(MPI_Comm_set_attr(MPI_COMM_WORLD, key, values), MPI_ERR_KEYVAL);
    MPI_Type_free(&copy);
    int stale = key;
    MPI_Type_free_keyval(&key);
    CHECK_CLASS(MPI_Type_set_attr(MPI_INT, stale, values), MPI_ERR_KEYVAL);
    CHECK_CLASS(MPI_Type_set_attr(MPI_INT, key, values), MPI_ERR_KEYVAL);
}

static void has_predefined_values(void) {
    CHECK_EQ(*(int *)get(MPI_COMM_WORLD, MPI_TAG_UB), 0x7fffffff);
    CHECK_EQ(*(int *)get(MPI_COMM_WORLD, MPI_IO), MPI_ANY_SOURCE);
    CHECK_EQ(*(int *)get(MPI_COMM_WORLD, MPI_HOST), MPI_PROC_NULL);
    CHECK_EQ(*(int *)get(MPI_COMM_WORLD, MPI_APPNUM), 0);
    CHECK_EQ(*(int *)get(MPI_COMM_WORLD, MPI_LASTUSEDCODE), MPI_ERR_LASTCODE);
    CHECK_CLASS(MPI_Comm_set_attr(MPI_COMM_WORLD, MPI_TAG_UB, values), MPI_ERR_KEYVAL);
    CHECK_CLASS(MPI_Comm_delete_attr(MPI_COMM_WORLD, MPI_TAG_UB), MPI_ERR_KEYVAL);
}

static void *get_of_window(MPI_Win win, int key) {
    void *value;
    int flag;
    MPI_Win_get_attr(win, key, &value, &flag);
    CHECK(flag);
    return value;
}

static void describes_a_window(void) {
    MPI_Win win;
    int key;
    MPI_Win_create(values, sizeof values, 2, MPI_INFO_NULL, MPI_COMM_WORLD, &win);
    MPI_Win_create_keyval(MPI_WIN_NULL_COPY_FN, MPI_WIN_NULL_DELETE_FN, &key, NULL);
    MPI_Win_set_attr(win, key, &key);
    CHECK(get_of_window(win, key) == &key && get_of_window(win, MPI_WIN_BASE) == values);
    CHECK_EQ(*(MPI_Aint *)get_of_window(win, MPI_WIN_SIZE), sizeof values);
    CHECK_EQ(*(int *)get_of_window(win, MPI_WIN_DISP_UNIT), 2);
    CHECK_EQ(*(int *)get_of_window(win, MPI_WIN_CREATE_FLAVOR), MPI_WIN_FLAVOR_CREATE);
    CHECK_EQ(*(int *)get_of_window(win, MPI_WIN_MODEL), MPI_WIN_UNIFIED);
    MPI_Win_free(&win);
    MPI_Win_free_keyval(&key);
}

int main(int argc, char **argv) {
    int key;
    MPI_Init(&argc, &argv);
    errors_return();
    follows_callbacks();
    follows_datatypes();
    has_predefined_values();
    describes_a_window();
    MPI_Comm_create_keyval(MPI_COMM_NULL_COPY_FN, count_deletion, &key, &deletions);
    MPI_Comm_set_attr(MPI_COMM_SELF, key, values);
    deletions = 0;
    MPI_Finalize();
    CHECK_EQ(deletions, 1);
    return 0;
}
