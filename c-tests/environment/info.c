/* Info objects keep keys in order, respect the caller's room, and work outside MPI_Init too. */
// ranks: 1
// tags: once erroneous
#include "check.h"

static void check_keys(MPI_Info info, const char *want) {
    char key[MPI_MAX_INFO_KEY + 1], all[64] = "";
    int count;
    MPI_Info_get_nkeys(info, &count);
    for (int i = 0; i < count; i++) {
        MPI_Info_get_nthkey(info, i, key);
        strcat(all, key);
    }
    CHECK_STR(all, want);
}

static void holds_values(void) {
    MPI_Info info, copy;
    char value[8] = "-------";
    int flag, length;
    MPI_Info_create(&info);
    MPI_Info_set(info, "b", "old");
    MPI_Info_set(info, "a", "x");
    MPI_Info_set(info, "b", "0123456789");
    MPI_Info_dup(info, &copy);
    MPI_Info_delete(info, "b");
    check_keys(info, "a");
    check_keys(copy, "ba");
    MPI_Info_get(info, "b", 3, value, &flag);
    CHECK(!flag && value[0] == '-');
    MPI_Info_get(copy, "b", 3, value, &flag);
    CHECK(flag && !memcmp(value, "012\0-", 5));
    MPI_Info_get_valuelen(copy, "b", &length, &flag);
    CHECK_EQ(length, 10);
#if MPI_VERSION >= 4
    length = 0;
    MPI_Info_get_string(copy, "b", &length, NULL, &flag);
    CHECK_EQ(length, 11);
    length = 5;
    MPI_Info_get_string(copy, "b", &length, value, &flag);
    CHECK(length == 11 && !memcmp(value, "0123\0-", 6));
#endif
    MPI_Info_free(&copy);
    MPI_Info_free(&info);
    CHECK(info == MPI_INFO_NULL);
}

static void refuses_misuse(void) {
    char text[MPI_MAX_INFO_VAL + 2] = "";
    MPI_Info info, stale, environment = MPI_INFO_ENV;
    memset(text, 'x', MPI_MAX_INFO_VAL + 1);
    MPI_Info_create(&info);
    CHECK_CLASS(MPI_Info_set(info, text, "v"), MPI_ERR_INFO_KEY);
    CHECK_CLASS(MPI_Info_set(info, "", "v"), MPI_ERR_INFO_KEY);
    CHECK_CLASS(MPI_Info_set(info, "k", text), MPI_ERR_INFO_VALUE);
    CHECK_CLASS(MPI_Info_delete(info, "k"), MPI_ERR_INFO_NOKEY);
    CHECK_CLASS(MPI_Info_get_nthkey(info, 0, text), MPI_ERR_ARG);
    stale = info;
    MPI_Info_free(&info);
    CHECK_CLASS(MPI_Info_set(stale, "k", "v"), MPI_ERR_INFO);
    CHECK_CLASS(MPI_Info_set(info, "k", "v"), MPI_ERR_INFO);
    CHECK_CLASS(MPI_Info_free(&environment), MPI_ERR_INFO);
}

static void names_the_command(MPI_Info info, const char *program) {
    char value[MPI_MAX_INFO_VAL + 1];
    int flag;
    MPI_Info_get(info, "command", MPI_MAX_INFO_VAL, value, &flag);
    CHECK(flag);
    CHECK_STR(value, program);
}

int main(int argc, char **argv) {
    MPI_Info early;
    holds_values();
    MPI_Info_create_env(argc, argv, &early);
    names_the_command(early, argv[0]);
    MPI_Info_free(&early);
    MPI_Init(&argc, &argv);
    errors_return();
    names_the_command(MPI_INFO_ENV, argv[0]);
    refuses_misuse();
    MPI_Finalize();
    holds_values();
    return 0;
}
