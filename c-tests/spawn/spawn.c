/* Two programs in one spawn, whose ranks then talk to their parents in every way. */
// ranks: 0 2
#include "../comm/communicators.h"

#include <limits.h>
#include <unistd.h>

enum { CHILDREN = 3, BYTES = 300000 };

/* The length picks the rounds, and so do shared cores, which only one of the two jobs may know of. */
static void check_sums(MPI_Comm all) {
    static int terms[1 << 14], sums[1 << 14];
    int rank = rank_in(all), size = size_of(all);
    for (int count = 1; count <= 1 << 14; count *= 2) {
        for (int i = 0; i < count; i++) terms[i] = rank + i;
        MPI_Allreduce(terms, sums, count, MPI_INT, MPI_SUM, all);
        for (int i = 0; i < count; i++) CHECK_EQ(sums[i], size * (size - 1) / 2 + size * i);
    }
}

static void talk(MPI_Comm inter, int is_child) {
    check_peers(inter, rank_in(inter), is_child ? peers_of(inter) : CHILDREN, 0, 1);
    MPI_Comm all;
    MPI_Intercomm_merge(inter, is_child, &all);
    int rank = rank_in(all), size = size_of(all), before = (rank + size - 1) % size;
    CHECK_EQ(rank, world_rank + (is_child ? size - CHILDREN : 0));
    check_sums(all);
    static char message[BYTES];
    fill_pattern(message, BYTES, rank);
    MPI_Sendrecv_replace(message, BYTES, MPI_BYTE, (rank + 1) % size, 0, before, 0, all, MPI_STATUS_IGNORE);
    CHECK_PATTERN(message, BYTES, before);
    MPI_Win window;
    int *cell;
    MPI_Win_allocate(sizeof *cell, sizeof *cell, MPI_INFO_NULL, all, &cell, &window);
    MPI_Win_fence(0, window);
    MPI_Put(&rank, 1, MPI_INT, (rank + 1) % size, 0, 1, MPI_INT, window);
    MPI_Win_fence(0, window);
    CHECK_EQ(*cell, before);
    MPI_Win_free(&window);
    MPI_Comm_disconnect(&all);
    MPI_Comm_disconnect(&inter);
    CHECK(inter == MPI_COMM_NULL);
}

static void child(MPI_Comm parent, int argc, char **argv) {
    int *program, found;
    char text[PATH_MAX];
    CHECK_EQ(world_size, CHILDREN);
    MPI_Comm_get_attr(MPI_COMM_WORLD, MPI_APPNUM, &program, &found);
    CHECK(found && *program == (world_rank > 0));
    int *universe;
    MPI_Comm_get_attr(MPI_COMM_WORLD, MPI_UNIVERSE_SIZE, &universe, &found);
    CHECK(found && *universe > CHILDREN);
    CHECK_EQ(argc, *program ? 4 : 1);
    if (*program) CHECK(!strcmp(argv[1], "a b\n$(c)") && !argv[2][0] && !strcmp(argv[3], "-np"));
    CHECK_EQ(!strcmp(getcwd(text, sizeof text), "/"), *program);
    CHECK_STR(getenv("GREETING") ? getenv("GREETING") : "unset", *program ? "unset" : "hello there");
    MPI_Comm again;
    MPI_Comm_get_parent(&again);
    CHECK(again == parent);
    talk(parent, 1);
    MPI_Comm_get_parent(&again);
    CHECK(again == MPI_COMM_NULL);
}

static void parent(char *program) {
    int codes[CHILDREN + 1] = {-1, -1, -1, -1}, root = world_size - 1;
    MPI_Info infos[] = {info_with("env", "GREETING=hello there"), info_with("wdir", "/")};
    MPI_Comm children;
    char **arguments[] = {(char *[]){NULL}, (char *[]){"a b\n$(c)", "", "-np", NULL}};
    if (world_rank == root)
        MPI_Comm_spawn_multiple(2, (char *[]){program, program}, arguments, (int[]){1, 2}, infos, root,
                                MPI_COMM_WORLD, &children, codes);
    else MPI_Comm_spawn_multiple(-1, NULL, NULL, NULL, NULL, root, MPI_COMM_WORLD, &children, codes);
    for (int i = 0; i <= CHILDREN; i++) CHECK_EQ(codes[i], i < CHILDREN ? MPI_SUCCESS : -1);
    MPI_Info_free(&infos[0]);
    MPI_Info_free(&infos[1]);
    talk(children, 0);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    MPI_Comm parents;
    MPI_Comm_get_parent(&parents);
    if (parents == MPI_COMM_NULL) parent(argv[0]);
    else child(parents, argc, argv);
    return MPI_Finalize();
}
