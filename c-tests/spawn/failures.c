/* A spawn that fails is an error on every parent, and the parents carry on. A child that fails later ends all. */
// tags: once erroneous
// case: carry-on
// ranks: 0 2
// case: crash
// ranks: 0 2
// exit: nonzero
// expect: rank 0 of spawned job 1 .* exited with status 7
#include "../comm/communicators.h"

#include <unistd.h>

static void check_refused(char *command, int count, MPI_Info info, int error_class, const char *cause) {
    MPI_Comm children = MPI_COMM_WORLD;
    int codes[2] = {0}, length;
    int code = MPI_Comm_spawn(command, MPI_ARGV_NULL, count, info, 0, MPI_COMM_WORLD, &children, codes);
    CHECK_CLASS(code, error_class);
    CHECK(children == MPI_COMM_NULL);
    for (int i = 0; i < count; i++) CHECK_CLASS(codes[i], error_class);
    char text[MPI_MAX_ERROR_STRING];
    MPI_Error_string(code, text, &length);
    CHECK_MSG(strstr(text, cause), "no \"%s\" in: %s", cause, text);
    if (info != MPI_INFO_NULL) MPI_Info_free(&info);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    MPI_Comm inter;
    MPI_Comm_get_parent(&inter);
    if (inter == MPI_COMM_NULL) {
        errors_return();
        if (!strcmp(argv[1], "carry-on")) {
            check_refused("no-such-program", 2, MPI_INFO_NULL, MPI_ERR_SPAWN, "was not found");
            check_refused("true", 2, MPI_INFO_NULL, MPI_ERR_SPAWN, "exited with status 0 before MPI_Init");
            check_refused("false", 1, MPI_INFO_NULL, MPI_ERR_SPAWN, "exited with status 1 before MPI_Init");
            check_refused(argv[0], 1, info_with("wdir", "nowhere"), MPI_ERR_SPAWN, "nowhere");
            check_refused(argv[0], 1, info_with("host", "-elsewhere"), MPI_ERR_SPAWN, "is not a host name");
            check_refused(argv[0], -1, MPI_INFO_NULL, MPI_ERR_ARG, "maxprocs");
            check_refused("", 1, MPI_INFO_NULL, MPI_ERR_SPAWN, "empty");
        }
        CHECK_OK(MPI_Comm_spawn(argv[0], argv + 1, 1, MPI_INFO_NULL, 0, MPI_COMM_WORLD, &inter, MPI_ERRCODES_IGNORE));
    } else if (!strcmp(argv[1], "crash")) _exit(7);
    MPI_Comm_disconnect(&inter);
    return MPI_Finalize();
}
