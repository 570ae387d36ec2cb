/* Needs about 10 GiB of memory. */
// tags: soak
// timeout: 300
// cflags: -O2 -Wno-deprecated-declarations
// case: message
// case: reduction
// case: window
#include "check.h"

static const int COUNT = (1 << 29) + 1001;
static int64_t *data;

static void check_data(int factor, int offset) {
    for (int64_t i = 0; i < COUNT; i++) CHECK(data[i] == i * factor + offset);
}

static void message(void) {
    MPI_Status status;
    MPI_Count bytes;
    if (world_rank == 0) {
        MPI_Send(data, COUNT, MPI_INT64_T, 1, 0, MPI_COMM_WORLD);
        return;
    }
    MPI_Recv(data, COUNT, MPI_INT64_T, 0, 0, MPI_COMM_WORLD, &status);
    MPI_Get_elements_x(&status, MPI_BYTE, &bytes);
    CHECK_EQ(bytes, 8L * COUNT);
    check_data(1, 0);
}

static void reduction(void) {
    MPI_Allreduce(MPI_IN_PLACE, data, COUNT, MPI_INT64_T, MPI_SUM, MPI_COMM_WORLD);
    check_data(2, 1);
}

static void window(void) {
    MPI_Win win;
    MPI_Win_create(data, world_rank ? 0 : 8L * COUNT, 8, MPI_INFO_NULL, MPI_COMM_WORLD, &win);
    MPI_Win_fence(0, win);
    if (world_rank == 1) MPI_Get(data, COUNT, MPI_INT64_T, 0, 0, COUNT, MPI_INT64_T, win);
    MPI_Win_fence(0, win);
    check_data(1, 0);
    MPI_Win_fence(0, win);
    if (world_rank == 1) MPI_Accumulate(&data[5], 1, MPI_INT64_T, 0, COUNT - 1, 1, MPI_INT64_T, MPI_SUM, win);
    MPI_Win_fence(0, win);
    CHECK_EQ(data[COUNT - 1], COUNT - 1 + (world_rank ? 0 : 5));
    MPI_Win_free(&win);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    data = allocate(8L * COUNT);
    for (int64_t i = 0; i < COUNT; i++) data[i] = i + world_rank;
    if (!strcmp(argv[1], "message")) message();
    if (!strcmp(argv[1], "reduction")) reduction();
    if (!strcmp(argv[1], "window")) window();
    free(data);
    return MPI_Finalize();
}
