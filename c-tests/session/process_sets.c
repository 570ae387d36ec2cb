/* What a session offers, with MPI_Init never called. */
// ranks: 4
// needs: MPI_Session_attach_buffer
// tags: once erroneous
#include "../comm/communicators.h"

static MPI_Session session;
static MPI_Comm everyone;

static void queries(void) {
    int count, length = 0;
    char name[MPI_MAX_PSET_NAME_LEN];
    MPI_Info info;
    MPI_Group group;
    MPI_Session_get_num_psets(session, MPI_INFO_NULL, &count);
    MPI_Session_get_nth_pset(session, MPI_INFO_NULL, 0, &length, NULL);
    CHECK_EQ(length, sizeof "mpi://WORLD");
    MPI_Session_get_nth_pset(session, MPI_INFO_NULL, 1, &length, name);
    CHECK_STR(name, "mpi://SELF");
    MPI_Session_get_pset_info(session, "mpi://WORLD", &info);
    check_info(info, "mpi_size", "4");
    MPI_Session_get_info(session, &info);
    check_info(info, "thread_level", "MPI_THREAD_MULTIPLE");
    CHECK_CLASS(MPI_Session_get_nth_pset(session, MPI_INFO_NULL, count, &length, name), MPI_ERR_ARG);
    CHECK_CLASS(MPI_Group_from_session_pset(session, "mpi://NONE", &group), MPI_ERR_ARG);
    MPI_Session other;
    info = info_with("thread_level", "many");
    CHECK_CLASS(MPI_Session_init(info, MPI_ERRORS_RETURN, &other), MPI_ERR_INFO_VALUE);
    MPI_Info_free(&info);
}

static void constructors(void) {
    int side = world_rank % 2;
    MPI_Group ours = range_of(everyone, side, 3, 2), theirs = range_of(everyone, 1 - side, 3, 2);
    MPI_Comm comm;
    MPI_Comm_create_from_group(ours, "half", MPI_INFO_NULL, MPI_ERRORS_RETURN, &comm);
    check_and_free(comm, 2, side, 2);
    MPI_Intercomm_create_from_groups(ours, 1, theirs, 1, "half", MPI_INFO_NULL, MPI_ERRORS_RETURN, &comm);
    CHECK_CLASS(MPI_Send(NULL, 0, MPI_INT, 2, 0, comm), MPI_ERR_RANK);
    check_and_free(comm, 2, 1 - side, 2);
    MPI_Group_free(&ours);
    MPI_Group_free(&theirs);
    MPI_Info info = info_with("mpi_pset_name", "mpi://SELF");
    MPI_Comm_split_type(everyone, MPI_COMM_TYPE_RESOURCE_GUIDED, 0, info, &comm);
    check_and_free(comm, 1, world_rank, 1);
    MPI_Info_free(&info);
}

/* The session's buffer serves whatever is derived from the session. */
static void buffered_send(void) {
    enum { BYTES = 100000 };
    static char buffer[BYTES + MPI_BSEND_OVERHEAD], message[BYTES];
    MPI_Comm pair, copy;
    MPI_Comm_split(everyone, world_rank / 2, 0, &pair);
    MPI_Comm_dup(pair, &copy);
    CHECK_CLASS(MPI_Bsend(message, BYTES, MPI_BYTE, 0, 0, copy), MPI_ERR_BUFFER);
    MPI_Session_attach_buffer(session, buffer, sizeof buffer);
    fill_pattern(message, BYTES, world_rank);
    CHECK_OK(MPI_Bsend(message, BYTES, MPI_BYTE, 1 - rank_in(copy), 0, copy));
    MPI_Recv(message, BYTES, MPI_BYTE, 1 - rank_in(copy), 0, copy, MPI_STATUS_IGNORE);
    CHECK_PATTERN(message, BYTES, world_rank ^ 1);
    MPI_Comm_free(&copy);
    MPI_Comm_free(&pair);
}

int main(void) {
    MPI_Group group;
    MPI_Session_init(MPI_INFO_NULL, MPI_ERRORS_RETURN, &session);
    MPI_Group_from_session_pset(session, "mpi://WORLD", &group);
    MPI_Comm_create_from_group(group, "everyone", MPI_INFO_NULL, MPI_ERRORS_RETURN, &everyone);
    MPI_Group_free(&group);
    world_rank = rank_in(everyone);
    queries();
    constructors();
    buffered_send();
    MPI_Comm_free(&everyone);
    return MPI_Session_finalize(&session);
}
