/* No rank leaves a blocking constructor before every rank has entered it. Programs keep their phases apart that way. */
// ranks: 2 5
// tags: once
#include "check.h"

#define WORLD MPI_COMM_WORLD

enum Constructor {
    DUP, DUP_WITH_INFO, CREATE, CREATE_GROUP, SPLIT, SPLIT_TYPE, CART, CART_SUB, GRAPH, DIST_GRAPH, DIST_GRAPH_ADJACENT,
    INTER_CREATE, INTER_DUP, INTER_MERGE, WIN_CREATE, WIN_ALLOCATE, WIN_DYNAMIC, FILE_OPEN, CONSTRUCTORS
};

static MPI_Group everyone;
static MPI_Comm half, inter, grid;

static void construct(enum Constructor which) {
    MPI_Comm comm = MPI_COMM_NULL;
    MPI_Win win = MPI_WIN_NULL;
    MPI_File file = MPI_FILE_NULL;
    int none[8] = {0}, mode = MPI_MODE_CREATE | MPI_MODE_WRONLY;
    void *base;
    switch (which) {
    case DUP: MPI_Comm_dup(WORLD, &comm); break;
    case DUP_WITH_INFO: MPI_Comm_dup_with_info(WORLD, MPI_INFO_NULL, &comm); break;
    case CREATE: MPI_Comm_create(WORLD, everyone, &comm); break;
    case CREATE_GROUP: MPI_Comm_create_group(WORLD, everyone, 0, &comm); break;
    case SPLIT: MPI_Comm_split(WORLD, world_rank % 2, 0, &comm); break;
    case SPLIT_TYPE: MPI_Comm_split_type(WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &comm); break;
    case CART: MPI_Cart_create(WORLD, 1, (int[]){1}, none, 0, &comm); break;
    case CART_SUB: MPI_Cart_sub(grid, none, &comm); break;
    case GRAPH: MPI_Graph_create(WORLD, 1, none, none, 0, &comm); break;
    case DIST_GRAPH: MPI_Dist_graph_create(WORLD, 0, none, none, none, none, MPI_INFO_NULL, 0, &comm); break;
    case DIST_GRAPH_ADJACENT: MPI_Dist_graph_create_adjacent(WORLD, 0, none, none, 0, none, none, MPI_INFO_NULL, 0, &comm); break;
    case INTER_CREATE: MPI_Intercomm_create(half, 0, WORLD, !(world_rank % 2), CONSTRUCTORS, &comm); break;
    case INTER_DUP: MPI_Comm_dup(inter, &comm); break;
    case INTER_MERGE: MPI_Intercomm_merge(inter, 0, &comm); break;
    case WIN_CREATE: MPI_Win_create(none, sizeof none, 1, MPI_INFO_NULL, WORLD, &win); break;
    case WIN_ALLOCATE: MPI_Win_allocate(8, 1, MPI_INFO_NULL, WORLD, &base, &win); break;
    case WIN_DYNAMIC: MPI_Win_create_dynamic(MPI_INFO_NULL, WORLD, &win); break;
    default: MPI_File_open(WORLD, "file", mode, MPI_INFO_NULL, &file);
    }
    for (int rank = 0; rank < world_size; rank++)
        if (rank != world_rank) MPI_Bsend(NULL, 0, MPI_BYTE, rank, which, WORLD);
    if (comm != MPI_COMM_NULL) MPI_Comm_free(&comm);
    if (win != MPI_WIN_NULL) MPI_Win_free(&win);
    if (file != MPI_FILE_NULL) MPI_File_close(&file);
}

static void enter_late(enum Constructor which) {
    int overtaken = 0;
    for (double end = MPI_Wtime() + 0.01; !overtaken && MPI_Wtime() < end;)
        MPI_Iprobe(MPI_ANY_SOURCE, which, WORLD, &overtaken, MPI_STATUS_IGNORE);
    CHECK_MSG(!overtaken, "a rank left constructor %d before this one entered it", which);
}

int main(int argc, char **argv) {
    static char room[64 * MPI_BSEND_OVERHEAD];
    MPI_Init(&argc, &argv);
    MPI_Buffer_attach(room, sizeof room);
    MPI_Comm_group(WORLD, &everyone);
    MPI_Comm_split(WORLD, world_rank % 2, 0, &half);
    MPI_Intercomm_create(half, 0, WORLD, !(world_rank % 2), CONSTRUCTORS, &inter);
    MPI_Cart_create(WORLD, 1, &world_size, (int[]){0}, 0, &grid);
    for (enum Constructor which = 0; which < CONSTRUCTORS; which++)
        for (int late = 0; late < world_size; late += world_size - 1) {
            MPI_Barrier(WORLD);
            if (world_rank == late) enter_late(which);
            construct(which);
            for (int others = 1; others < world_size; others++)
                MPI_Recv(NULL, 0, MPI_BYTE, MPI_ANY_SOURCE, which, WORLD, MPI_STATUS_IGNORE);
        }
    MPI_Comm_free(&grid);
    MPI_Comm_free(&inter);
    MPI_Comm_free(&half);
    MPI_Group_free(&everyone);
    return MPI_Finalize();
}
