/* Makes OpenSHMEM teams, and has each member collect the numbers that its team's PEs have in the world.
 *
 *   oshcc examples/shmem_teams.c -o teams
 *   oshrun -np 8 ./teams strided    start 1, stride 2, size 4: PEs 1, 3, 5 and 7
 *   oshrun -np 12 ./teams grid      3 rows of 4
 */
#include <shmem.h>
#include <stdio.h>
#include <string.h>

enum { ROWS = 3, COLUMNS = 4 };

/* Global variables are symmetric. */
static int me, members[COLUMNS];

static void show(const char *name, shmem_team_t team) {
    shmem_int_fcollect(team, members, &me, 1);
    if (shmem_team_my_pe(team) == 0) {
        char line[64];
        int length = sprintf(line, "%s:", name);
        for (int pe = 0; pe < shmem_team_n_pes(team); pe++) length += sprintf(line + length, " %d", members[pe]);
        puts(line);
    }
    shmem_team_destroy(team);
}

static int strided(void) {
    shmem_team_t odd;
    if (shmem_team_split_strided(SHMEM_TEAM_WORLD, 1, 2, 4, NULL, 0, &odd)) return 1;
    if (odd != SHMEM_TEAM_INVALID) show("team", odd);
    return 0;
}

static int grid(void) {
    shmem_team_t row, column;
    /* The one number is the length of a row. */
    if (shmem_n_pes() != ROWS * COLUMNS || shmem_team_split_2d(SHMEM_TEAM_WORLD, COLUMNS, NULL, 0, &row, NULL, 0, &column)) return 1;
    show("row", row);
    /* No PE may start on the next team while another still reads `members`. */
    shmem_sync_all();
    show("column", column);
    return 0;
}

int main(int argc, char **argv) {
    shmem_init();
    me = shmem_my_pe();
    const char *choice = argc == 2 ? argv[1] : "";
    int failed = !strcmp(choice, "strided") ? strided() : !strcmp(choice, "grid") ? grid() : 1;
    if (failed && me == 0) fprintf(stderr, "usage: oshrun -np 8 %s strided, or oshrun -np 12 %s grid\n", argv[0], argv[0]);
    shmem_finalize();
    return failed;
}
