/* Every send mode in its blocking, non-blocking and persistent form, on every path. */
// ranks: 1 2
// variant: STRIDE_RINGS=0
// variant: STRIDE_EAGER_LIMIT=0 STRIDE_SINGLE_COPY=always
#include "messages.h"

typedef int Blocking(const void *, int, MPI_Datatype, int, int, MPI_Comm);
typedef int Starting(const void *, int, MPI_Datatype, int, int, MPI_Comm, MPI_Request *);

static const struct Mode {
    Blocking *blocking;
    Starting *nonblocking, *persistent;
} MODES[] = {
    {MPI_Send, MPI_Isend, MPI_Send_init},
    {MPI_Ssend, MPI_Issend, MPI_Ssend_init},
    {MPI_Bsend, MPI_Ibsend, MPI_Bsend_init},
    {MPI_Rsend, MPI_Irsend, MPI_Rsend_init},
};
enum Form { BLOCKING, NONBLOCKING, PERSISTENT, FORMS };

static void pass_round_the_ring(const struct Mode *mode, enum Form form, int bytes, int tag) {
    Message out = full_message(bytes, 0, tag + world_rank), in = empty_message(bytes, 0);
    MPI_Request receive, send = MPI_REQUEST_NULL;
    MPI_Status status;
    MPI_Irecv(in.data, bytes, MPI_BYTE, previous_rank(), tag, WORLD, &receive);
    MPI_Barrier(WORLD); /* A ready send needs its receive posted. */
    if (form == BLOCKING) mode->blocking(out.data, bytes, MPI_BYTE, next_rank(), tag, WORLD);
    else (form == PERSISTENT ? mode->persistent : mode->nonblocking)(out.data, bytes, MPI_BYTE, next_rank(), tag, WORLD, &send);
    if (form == PERSISTENT) MPI_Start(&send);
    MPI_Wait(&send, MPI_STATUS_IGNORE);
    CHECK_EQ(send != MPI_REQUEST_NULL, form == PERSISTENT);
    if (form == PERSISTENT) MPI_Request_free(&send);
    memset(out.data, 0, bytes);
    MPI_Wait(&receive, &status);
    check_status(&status, previous_rank(), tag, bytes);
    check_message(&in, bytes, tag + previous_rank());
    free_message(&out);
    free_message(&in);
}

static void synchronous_send_waits_for_its_receive(int bytes) {
    Message out = full_message(bytes, 0, 1), in = empty_message(bytes, 0);
    MPI_Request send;
    MPI_Issend(out.data, bytes, MPI_BYTE, next_rank(), 1, WORLD, &send);
    MPI_Probe(previous_rank(), 1, WORLD, MPI_STATUS_IGNORE);
    MPI_Barrier(WORLD);
    int done;
    MPI_Test(&send, &done, MPI_STATUS_IGNORE);
    CHECK(!done);
    MPI_Barrier(WORLD);
    MPI_Recv(in.data, bytes, MPI_BYTE, previous_rank(), 1, WORLD, MPI_STATUS_IGNORE);
    MPI_Wait(&send, MPI_STATUS_IGNORE);
    check_message(&in, bytes, 1);
    free_message(&out);
    free_message(&in);
}

static void null_process_completes_at_once(const struct Mode *mode) {
    int value = 7;
    MPI_Request request;
    MPI_Status status;
    mode->blocking(&value, 1, MPI_INT, MPI_PROC_NULL, 0, WORLD);
    mode->nonblocking(&value, 1, MPI_INT, MPI_PROC_NULL, 0, WORLD, &request);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    MPI_Recv(&value, 1, MPI_INT, MPI_PROC_NULL, 3, WORLD, &status);
    check_status(&status, MPI_PROC_NULL, MPI_ANY_TAG, 0);
    MPI_Irecv(&value, 1, MPI_INT, MPI_PROC_NULL, 3, WORLD, &request);
    MPI_Wait(&request, &status);
    check_status(&status, MPI_PROC_NULL, MPI_ANY_TAG, 0);
    CHECK_EQ(value, 7);
}

static void empty_message_needs_no_datatype(const struct Mode *mode) {
    MPI_Request receive;
    MPI_Status status;
    MPI_Irecv(NULL, 0, MPI_DATATYPE_NULL, 0, 2, MPI_COMM_SELF, &receive);
    mode->blocking(NULL, 0, MPI_DATATYPE_NULL, 0, 2, MPI_COMM_SELF);
    MPI_Wait(&receive, &status);
    check_status(&status, 0, 2, 0);
}

/* Around the length up to which the message travels in its RTS, with gaps at both ends and too little room. */
static void tiny_synchronous_send(int bytes, int room) {
    char out[32], in[32] = {0};
    MPI_Datatype spaced;
    MPI_Request send;
    for (int i = 0; i < COUNT_OF(out); i++) out[i] = i + 1;
    MPI_Type_create_resized(MPI_BYTE, 0, 2, &spaced), MPI_Type_commit(&spaced);
    MPI_Issend(out, bytes, spaced, next_rank(), 2, WORLD, &send);
    CHECK_CLASS(MPI_Recv(in, room, spaced, previous_rank(), 2, WORLD, MPI_STATUS_IGNORE), room < bytes ? MPI_ERR_TRUNCATE : MPI_SUCCESS);
    MPI_Wait(&send, MPI_STATUS_IGNORE);
    for (int i = 0; i < COUNT_OF(in); i++) CHECK_EQ(in[i], i % 2 == 0 && i / 2 < bytes && i / 2 < room ? out[i] : 0);
    MPI_Type_free(&spaced);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int room = 4 << 20, tag = 10;
    void *buffer = allocate(room);
    MPI_Buffer_attach(buffer, room);
    for (int m = 0; m < COUNT_OF(MODES); m++) {
        null_process_completes_at_once(&MODES[m]);
        empty_message_needs_no_datatype(&MODES[m]);
        for (enum Form form = 0; form < FORMS; form++)
            for (int s = form; s < COUNT_OF(PATH_SIZES); s += 2) pass_round_the_ring(&MODES[m], form, PATH_SIZES[s], tag++);
    }
    for (int s = 0; s < COUNT_OF(PATH_SIZES); s++) synchronous_send_waits_for_its_receive(PATH_SIZES[s]);
    MPI_Buffer_detach(&buffer, &room);
    free(buffer);
    errors_return();
    for (int bytes = 1; bytes <= 10; bytes++)
        for (int spare = -1; spare <= 1; spare++) tiny_synchronous_send(bytes, bytes + spare);
    return MPI_Finalize();
}
