/* Each bad argument gives its error class and sends nothing; by default it ends the job with a message. */
// tags: erroneous once
// case: returned
// case: fatal
// exit: nonzero
// expect: rank 1: MPI_Send: .*\b7\b.*\(MPI_ERR_RANK\)
#include "messages.h"

typedef int Transfer(void *, int, MPI_Datatype, int, int, MPI_Comm);

static MPI_Request request;
static int data[4], flag;

#define TRANSFER(name, call, ...) \
    static int name(void *buffer, int count, MPI_Datatype type, int rank, int tag, MPI_Comm comm) { \
        return call(buffer, count, type, rank, tag, comm, ##__VA_ARGS__); \
    }
TRANSFER(send_, MPI_Send)
TRANSFER(ssend, MPI_Ssend)
TRANSFER(bsend, MPI_Bsend)
TRANSFER(rsend, MPI_Rsend)
TRANSFER(isend, MPI_Isend, &request)
TRANSFER(issend, MPI_Issend, &request)
TRANSFER(send_init, MPI_Send_init, &request)
TRANSFER(receive, MPI_Recv, MPI_STATUS_IGNORE)
TRANSFER(ireceive, MPI_Irecv, &request)
TRANSFER(receive_init, MPI_Recv_init, &request)

static int sending_half(void *buffer, int count, MPI_Datatype type, int rank, int tag, MPI_Comm comm) {
    return MPI_Sendrecv(buffer, count, type, rank, tag, &flag, 1, MPI_INT, 0, 0, comm, MPI_STATUS_IGNORE);
}

static int receiving_half(void *buffer, int count, MPI_Datatype type, int rank, int tag, MPI_Comm comm) {
    return MPI_Sendrecv(&flag, 1, MPI_INT, 0, 0, buffer, count, type, rank, tag, comm, MPI_STATUS_IGNORE);
}

static void refuses_bad_arguments(Transfer *transfer, int sends) {
    MPI_Datatype type;
    MPI_Comm comm;
    MPI_Type_vector(2, 1, 2, MPI_INT, &type);
    CHECK_CLASS(transfer(data, 1, type, 0, 0, WORLD), MPI_ERR_TYPE);
    MPI_Type_commit(&type);
    MPI_Comm_dup(WORLD, &comm);
    MPI_Datatype freed_type = type;
    MPI_Comm freed_comm = comm;
    MPI_Type_free(&type);
    MPI_Comm_free(&comm);
    CHECK_CLASS(transfer(data, 1, freed_type, 0, 0, WORLD), MPI_ERR_TYPE);
    CHECK_CLASS(transfer(data, 1, MPI_DATATYPE_NULL, 0, 0, WORLD), MPI_ERR_TYPE);
    CHECK_CLASS(transfer(data, 1, MPI_INT, 0, 0, freed_comm), MPI_ERR_COMM);
    CHECK_CLASS(transfer(data, 1, MPI_INT, 0, 0, MPI_COMM_NULL), MPI_ERR_COMM);
    CHECK_CLASS(transfer(NULL, 1, MPI_INT, 0, 0, WORLD), MPI_ERR_BUFFER);
    CHECK_CLASS(transfer(data, -1, MPI_INT, 0, 0, WORLD), MPI_ERR_COUNT);
    CHECK_CLASS(transfer(data, 1, MPI_INT, world_size, 0, WORLD), MPI_ERR_RANK);
    CHECK_CLASS(transfer(data, 1, MPI_INT, -77, 0, WORLD), MPI_ERR_RANK);
    CHECK_CLASS(transfer(data, 1, MPI_INT, 0, -77, WORLD), MPI_ERR_TAG);
    if (!sends) return;
    CHECK_CLASS(transfer(data, 1, MPI_INT, MPI_ANY_SOURCE, 0, WORLD), MPI_ERR_RANK);
    CHECK_CLASS(transfer(data, 1, MPI_INT, 0, MPI_ANY_TAG, WORLD), MPI_ERR_TAG);
}

static void requests_are_checked(void) {
    CHECK_CLASS(MPI_Isend(data, 1, MPI_INT, 0, 0, WORLD, NULL), MPI_ERR_ARG);
    CHECK_CLASS(MPI_Irecv(data, 1, MPI_INT, 0, 0, WORLD, NULL), MPI_ERR_ARG);
    request = MPI_REQUEST_NULL;
    CHECK_CLASS(MPI_Start(&request), MPI_ERR_REQUEST);
    CHECK_CLASS(MPI_Cancel(&request), MPI_ERR_REQUEST);
    CHECK_CLASS(MPI_Request_free(&request), MPI_ERR_REQUEST);
    CHECK_CLASS(MPI_Test(&request, NULL, MPI_STATUS_IGNORE), MPI_ERR_ARG);
    CHECK_CLASS(MPI_Waitany(-1, &request, &flag, MPI_STATUS_IGNORE), MPI_ERR_COUNT);

    MPI_Irecv(data, 1, MPI_INT, 0, 0, MPI_COMM_SELF, &request);
    MPI_Request stale = request;
    CHECK_CLASS(MPI_Start(&request), MPI_ERR_REQUEST);
    CHECK_CLASS(MPI_Pready(0, request), MPI_ERR_REQUEST);
    MPI_Cancel(&request);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    CHECK_CLASS(MPI_Wait(&stale, MPI_STATUS_IGNORE), MPI_ERR_REQUEST);

    MPI_Recv_init(data, 1, MPI_INT, 0, 0, MPI_COMM_SELF, &request);
    CHECK_OK(MPI_Start(&request));
    CHECK_CLASS(MPI_Start(&request), MPI_ERR_REQUEST);
    MPI_Cancel(&request);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    MPI_Request_free(&request);
}

static void probes_are_checked(void) {
    MPI_Message message = MPI_MESSAGE_NULL;
    CHECK_CLASS(MPI_Mrecv(data, 1, MPI_INT, &message, MPI_STATUS_IGNORE), MPI_ERR_REQUEST);
    CHECK_CLASS(MPI_Probe(world_size, 0, WORLD, MPI_STATUS_IGNORE), MPI_ERR_RANK);
    CHECK_CLASS(MPI_Iprobe(0, -77, WORLD, &flag, MPI_STATUS_IGNORE), MPI_ERR_TAG);
    CHECK_CLASS(MPI_Iprobe(0, 0, WORLD, NULL, MPI_STATUS_IGNORE), MPI_ERR_ARG);
    CHECK_CLASS(MPI_Mprobe(0, 0, MPI_COMM_NULL, &message, MPI_STATUS_IGNORE), MPI_ERR_COMM);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    if (!strcmp(argv[1], "fatal") && world_rank == 1) MPI_Send(data, 1, MPI_INT, 7, 0, WORLD);
    errors_return();
    Transfer *sends[] = {send_, ssend, bsend, rsend, isend, issend, send_init, sending_half};
    Transfer *receives[] = {receive, ireceive, receive_init, receiving_half};
    for (int i = 0; i < COUNT_OF(sends); i++) refuses_bad_arguments(sends[i], 1);
    for (int i = 0; i < COUNT_OF(receives); i++) refuses_bad_arguments(receives[i], 0);
    CHECK_OK(MPI_Sendrecv_replace(NULL, 0, MPI_DATATYPE_NULL, 0, 0, 0, 0, MPI_COMM_SELF, MPI_STATUS_IGNORE));
    requests_are_checked();
    probes_are_checked();

    /* The failed calls left no message and no receive behind. */
    MPI_Barrier(WORLD);
    MPI_Iprobe(MPI_ANY_SOURCE, MPI_ANY_TAG, WORLD, &flag, MPI_STATUS_IGNORE);
    CHECK(!flag);
    MPI_Barrier(WORLD);
    CHECK_OK(MPI_Sendrecv_replace(data, 1, MPI_INT, next_rank(), 0, previous_rank(), 0, WORLD, MPI_STATUS_IGNORE));
    return MPI_Finalize();
}
