/* Probes leave a message where it is; matched probes take it out of the matching. */
// ranks: 1 3
#include "messages.h"

static void probe_reports_without_taking(int bytes, int polling) {
    Message out = full_message(bytes, 0, 5), in = empty_message(bytes, polling);
    MPI_Request send;
    MPI_Status status;
    MPI_Isend(out.data, 1, out.type, next_rank(), 5, WORLD, &send);
    for (int found = 0; polling && !found;) MPI_Iprobe(MPI_ANY_SOURCE, 5, WORLD, &found, &status);
    if (!polling) MPI_Probe(previous_rank(), MPI_ANY_TAG, WORLD, &status);
    check_status(&status, previous_rank(), 5, bytes);
    int found, ints;
    MPI_Get_count(&status, MPI_INT, &ints);
    CHECK_EQ(ints, bytes % 4 ? MPI_UNDEFINED : bytes / 4);
    MPI_Iprobe(previous_rank(), 5, WORLD, &found, MPI_STATUS_IGNORE);
    CHECK(found);
    MPI_Iprobe(previous_rank(), 6, WORLD, &found, MPI_STATUS_IGNORE);
    CHECK(!found);
    MPI_Iprobe(MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_SELF, &found, MPI_STATUS_IGNORE);
    CHECK(!found);
    MPI_Recv(in.data, 1, in.type, status.MPI_SOURCE, status.MPI_TAG, WORLD, MPI_STATUS_IGNORE);
    MPI_Wait(&send, MPI_STATUS_IGNORE);
    check_message(&in, bytes, 5);
    free_message(&out);
    free_message(&in);
}

static void matched_probe_hides_its_message(int bytes, int polling) {
    Message out[] = {full_message(bytes, 0, 1), full_message(7, 0, 2)};
    Message first = empty_message(bytes, polling), second = empty_message(7, 0);
    MPI_Request sends[2], receive;
    MPI_Message message;
    MPI_Status status;
    MPI_Comm comm;
    MPI_Comm_dup(WORLD, &comm);
    for (int i = 0; i < 2; i++) MPI_Issend(out[i].data, 1, out[i].type, next_rank(), 8, comm, &sends[i]);
    for (int found = 0; polling && !found;) MPI_Improbe(MPI_ANY_SOURCE, MPI_ANY_TAG, comm, &found, &message, &status);
    if (!polling) MPI_Mprobe(previous_rank(), 8, comm, &message, &status);
    check_status(&status, previous_rank(), 8, bytes);
    MPI_Recv(second.data, 1, second.type, previous_rank(), 8, comm, MPI_STATUS_IGNORE);
    check_message(&second, 7, 2);
    MPI_Comm_free(&comm); /* The message outlives the handle of its communicator. */
    if (polling) {
        MPI_Imrecv(first.data, 1, first.type, &message, &receive);
        MPI_Wait(&receive, &status);
    } else {
        MPI_Mrecv(first.data, 1, first.type, &message, &status);
    }
    CHECK(message == MPI_MESSAGE_NULL);
    check_status(&status, previous_rank(), 8, bytes);
    check_message(&first, bytes, 1);
    for (int i = 0; i < 2; i++) {
        MPI_Wait(&sends[i], MPI_STATUS_IGNORE);
        free_message(&out[i]);
    }
    free_message(&first);
    free_message(&second);
}

static void null_process_is_always_there(void) {
    MPI_Status statuses[6];
    MPI_Message message;
    MPI_Request receive;
    int found[2];
    MPI_Probe(MPI_PROC_NULL, 1, WORLD, &statuses[0]);
    MPI_Iprobe(MPI_PROC_NULL, 1, WORLD, &found[0], &statuses[1]);
    MPI_Mprobe(MPI_PROC_NULL, 1, WORLD, &message, &statuses[2]);
    CHECK(message == MPI_MESSAGE_NO_PROC);
    MPI_Mrecv(NULL, 0, MPI_INT, &message, &statuses[3]);
    CHECK(message == MPI_MESSAGE_NULL);
    MPI_Improbe(MPI_PROC_NULL, 1, WORLD, &found[1], &message, &statuses[4]);
    MPI_Imrecv(NULL, 0, MPI_INT, &message, &receive);
    MPI_Wait(&receive, &statuses[5]);
    CHECK(found[0] && found[1]);
    for (int i = 0; i < COUNT_OF(statuses); i++) check_status(&statuses[i], MPI_PROC_NULL, MPI_ANY_TAG, 0);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    null_process_is_always_there();
    for (int s = 0; s < COUNT_OF(PATH_SIZES); s++)
        for (int polling = 0; polling < 2; polling++) {
            probe_reports_without_taking(PATH_SIZES[s], polling);
            matched_probe_hides_its_message(PATH_SIZES[s], polling);
        }
    return MPI_Finalize();
}
