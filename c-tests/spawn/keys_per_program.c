/* In MPI_Comm_spawn_multiple an info key holds for its own program and for no other. */
// ranks: 1
// tags: once one-host
#include "check.h"
#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PROGRAMS = 3, REPORT = 3 * PATH_MAX };

static const char *variable(const char *name) { return getenv(name) ? getenv(name) : "unset"; }

int main(int argc, char **argv) {
    char here[PATH_MAX], self[PATH_MAX], report[REPORT], wanted[REPORT];
    MPI_Comm other;
    MPI_Init(&argc, &argv);
    CHECK(getcwd(here, sizeof here) && realpath("/proc/self/exe", self));
    MPI_Comm_get_parent(&other);
    if (other != MPI_COMM_NULL) {
        snprintf(report, REPORT, "%s %s %s %s", variable("MODEL"), variable("EXTRA"), variable("FOUND_IN"), here);
        MPI_Send(report, REPORT, MPI_CHAR, 0, 0, other);
        MPI_Comm_disconnect(&other);
        return MPI_Finalize();
    }

    const char *names[] = {"ocean", "air"}, *variables[] = {"MODEL=ocean\nEXTRA=a=b", "MODEL=air"};
    MPI_Info infos[PROGRAMS] = {[2] = MPI_INFO_NULL};
    for (int i = 0; i < 2; i++) {
        /* Both directories have a program of one name. */
        snprintf(wanted, REPORT, "%s/%s-bin", here, names[i]);
        CHECK(!mkdir(names[i], 0700) && !mkdir(wanted, 0700));
        MPI_Info_create(infos + i);
        MPI_Info_set(infos[i], "path", wanted), MPI_Info_set(infos[i], "wdir", names[i]);
        MPI_Info_set(infos[i], "env", variables[i]), MPI_Info_set(infos[i], "host", "localhost");
        FILE *script = fopen(strcat(wanted, "/model"), "w");
        fprintf(script, "#!/bin/sh\nFOUND_IN=%s exec \"$1\"\n", names[i]);
        CHECK(!fclose(script) && !chmod(wanted, 0700));
    }
    char *commands[] = {"model", "model", self}, *with_self[] = {self, NULL}, **arguments[] = {with_self, with_self, with_self + 1};
    MPI_Comm_spawn_multiple(PROGRAMS, commands, arguments, (int[]){1, 1, 1}, infos, 0, MPI_COMM_SELF, &other, MPI_ERRCODES_IGNORE);
    const char *values[] = {"ocean a=b ocean", "air unset air", "unset unset unset"}, *below[] = {"/ocean", "/air", ""};
    for (int i = 0; i < PROGRAMS; i++) {
        MPI_Recv(report, REPORT, MPI_CHAR, i, 0, other, MPI_STATUS_IGNORE);
        snprintf(wanted, REPORT, "%s %s%s", values[i], here, below[i]);
        CHECK_STR(report, wanted);
    }
    MPI_Comm_disconnect(&other);
    MPI_Info_free(infos), MPI_Info_free(infos + 1);
    return MPI_Finalize();
}
