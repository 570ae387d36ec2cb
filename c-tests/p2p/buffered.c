/* Buffered sends complete locally, within the room that was attached. */
// ranks: 1 2
// tags: erroneous
#include "messages.h"

enum { BYTES = 270000, MESSAGES = 3, ROOM = MESSAGES * (BYTES + MPI_BSEND_OVERHEAD) };

static char out[ROOM + 1], in[BYTES];

static void send_all(MPI_Comm comm) {
    for (int m = 0; m < MESSAGES; m++) {
        fill_pattern(out, BYTES, m);
        CHECK_OK(MPI_Bsend(out, BYTES, MPI_BYTE, next_rank(), m, comm));
    }
}

static void receive_all(MPI_Comm comm) {
    for (int m = MESSAGES; m--;) {
        CHECK_OK(MPI_Recv(in, BYTES, MPI_BYTE, previous_rank(), m, comm, MPI_STATUS_IGNORE));
        CHECK_PATTERN(in, BYTES, m);
    }
}

static void room_is_reused(void) {
    char *buffer = allocate(ROOM + 1), *detached;
    int size;
    CHECK_CLASS(MPI_Bsend(out, BYTES, MPI_BYTE, next_rank(), 0, WORLD), MPI_ERR_BUFFER);
    CHECK_OK(MPI_Buffer_attach(buffer + 1, ROOM));
    CHECK_CLASS(MPI_Buffer_attach(out, ROOM), MPI_ERR_BUFFER);
    CHECK_CLASS(MPI_Bsend(out, ROOM + 1, MPI_BYTE, next_rank(), 0, WORLD), MPI_ERR_BUFFER);
    for (int round = 0; round < 4; round++) {
        send_all(WORLD);
        receive_all(WORLD);
        MPI_Barrier(WORLD);
    }
    CHECK_OK(MPI_Buffer_detach(&detached, &size));
    CHECK(detached == buffer + 1 && size == ROOM);
    free(buffer);
}

static void detach_waits_for_the_data_to_leave(void) {
    void *buffer = allocate(ROOM);
    int size;
    if (world_rank == 0) {
        CHECK_OK(MPI_Buffer_attach(buffer, ROOM));
        send_all(WORLD);
        CHECK_OK(MPI_Buffer_detach(&buffer, &size));
        memset(buffer, 0, ROOM);
    } else {
        sleep_ms(10);
        receive_all(WORLD);
    }
    free(buffer);
}

#if MPI_VERSION * 10 + MPI_SUBVERSION >= 41
typedef enum { PROCESS, COMMUNICATOR, SESSION, OWNERS } Owner;

static MPI_Comm world_of(MPI_Session session) {
    MPI_Group group;
    MPI_Comm comm;
    MPI_Group_from_session_pset(session, "mpi://WORLD", &group);
    MPI_Comm_create_from_group(group, "buffered", MPI_INFO_NULL, MPI_ERRORS_RETURN, &comm);
    MPI_Group_free(&group);
    return comm;
}

/* BUFFER(attach, ...) calls the owner's form of MPI_Buffer_attach. */
#define BUFFER(verb, ...)                                                      \
    CHECK_OK(owner == PROCESS        ? MPI_Buffer_##verb(__VA_ARGS__)          \
             : owner == COMMUNICATOR ? MPI_Comm_##verb##_buffer(comm, ##__VA_ARGS__) \
                                     : MPI_Session_##verb##_buffer(session, ##__VA_ARGS__))

static void flush_frees_the_room(Owner owner, int automatic) {
    void *memory = allocate(ROOM), *buffer = automatic ? MPI_BUFFER_AUTOMATIC : memory, *detached;
    int size, is_flushed;
    MPI_Session session;
    MPI_Request flush;
    MPI_Session_init(MPI_INFO_NULL, MPI_ERRORS_RETURN, &session);
    MPI_Comm comm = world_of(session);
    BUFFER(attach, buffer, ROOM);
    if (owner != PROCESS) CHECK_CLASS(MPI_Bsend(out, BYTES, MPI_BYTE, next_rank(), 0, WORLD), MPI_ERR_BUFFER);
    send_all(comm);
    BUFFER(iflush, &flush);
    MPI_Test(&flush, &is_flushed, MPI_STATUS_IGNORE);
    CHECK(!is_flushed);
    MPI_Barrier(comm);
    receive_all(comm);
    CHECK_OK(MPI_Wait(&flush, MPI_STATUS_IGNORE));
    send_all(comm);
    receive_all(comm);
    BUFFER(flush);
    BUFFER(detach, &detached, &size);
    CHECK(detached == buffer);
    MPI_Comm_free(&comm), MPI_Session_finalize(&session);
    free(memory);
}
#endif

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    errors_return();
    room_is_reused();
    if (world_size == 2) detach_waits_for_the_data_to_leave();
#if MPI_VERSION * 10 + MPI_SUBVERSION >= 41
    for (Owner owner = 0; owner < OWNERS; owner++) flush_frees_the_room(owner, 0), flush_frees_the_room(owner, 1);
#endif
    return MPI_Finalize();
}
