/* The combined calls, round a ring and along an open chain. */
// ranks: 1 3
#include "messages.h"

static void shift(int bytes, int way, int to, int from) {
    int replace = way & 1, nonblocking = way & 2, received = from == MPI_PROC_NULL ? 0 : bytes;
    Message out = full_message(bytes, way & 4, world_rank), in = empty_message(bytes, 0);
    MPI_Request request;
    MPI_Status status;
    if (nonblocking) {
        if (replace) MPI_Isendrecv_replace(out.data, 1, out.type, to, way, from, MPI_ANY_TAG, WORLD, &request);
        else MPI_Isendrecv(out.data, 1, out.type, to, way, in.data, 1, in.type, from, way, WORLD, &request);
        MPI_Wait(&request, &status);
    } else {
        if (replace) MPI_Sendrecv_replace(out.data, 1, out.type, to, way, from, MPI_ANY_TAG, WORLD, &status);
        else MPI_Sendrecv(out.data, 1, out.type, to, way, in.data, 1, in.type, from, way, WORLD, &status);
    }
    check_status(&status, from, from == MPI_PROC_NULL ? MPI_ANY_TAG : way, received);
    if (replace) check_message(&out, bytes, received ? from : world_rank);
    else check_message(&in, received, from);
    free_message(&out);
    free_message(&in);
}

#if MPI_VERSION >= 4
static void large_count_forms_work(void) {
    double out[3] = {1, 2, world_rank}, in[4] = {0};
    MPI_Request send;
    MPI_Status status;
    MPI_Count count;
    MPI_Isend_c(out, 3, MPI_DOUBLE, next_rank(), 0, WORLD, &send);
    MPI_Recv_c(in, 4, MPI_DOUBLE, previous_rank(), 0, WORLD, &status);
    MPI_Wait(&send, MPI_STATUS_IGNORE);
    MPI_Get_count_c(&status, MPI_DOUBLE, &count);
    CHECK(count == 3 && in[2] == previous_rank());
    MPI_Sendrecv_replace_c(in, 3, MPI_DOUBLE, previous_rank(), 1, next_rank(), 1, WORLD, MPI_STATUS_IGNORE);
    CHECK(in[2] == world_rank);
}
#endif

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int above = next_rank() ? next_rank() : MPI_PROC_NULL, below = world_rank ? previous_rank() : MPI_PROC_NULL;
    for (int s = 0; s < COUNT_OF(PATH_SIZES) - 1; s++)
        for (int way = 0; way < 8; way++) {
            shift(PATH_SIZES[s], way, next_rank(), previous_rank());
            if (s % 3 == 2) shift(PATH_SIZES[s], way, above, below);
        }
#if MPI_VERSION >= 4
    large_count_forms_work();
#endif
    return MPI_Finalize();
}
