/* Generalized requests run their callbacks in the standard's order, and another thread can complete one. */
// ranks: 1
// tags: once
#include "check.h"

#include <pthread.h>

static char calls[16];
static int query_result;

static int query(void *state, MPI_Status *status) {
    strcat(state, "q");
    status->MPI_SOURCE = MPI_PROC_NULL;
    status->MPI_TAG = 9;
    MPI_Status_set_elements(status, MPI_INT, 3);
    MPI_Status_set_cancelled(status, strchr(state, 'c') != NULL);
    return query_result;
}

static int release(void *state) { return strcat(state, "f"), MPI_SUCCESS; }
static int cancel(void *state, int complete) { return strcat(state, complete ? "C" : "c"), MPI_SUCCESS; }

static MPI_Request start(void) {
    MPI_Request request;
    calls[0] = 0;
    MPI_Grequest_start(query, release, cancel, calls, &request);
    return request;
}

static void *complete_later(void *request) {
    sleep_ms(30);
    MPI_Grequest_complete(*(MPI_Request *)request);
    return NULL;
}

int main(int argc, char **argv) {
    MPI_Status status, statuses[2];
    pthread_t thread;
    int flag, count;
    MPI_Init_thread(&argc, &argv, MPI_THREAD_MULTIPLE, &flag);
    errors_return();

    MPI_Request request = start(), copy = request;
    MPI_Test(&request, &flag, &status);
    CHECK(!flag);
    MPI_Cancel(&request);
    pthread_create(&thread, NULL, complete_later, &copy);
    CHECK_OK(MPI_Wait(&request, &status));
    pthread_join(thread, NULL);
    CHECK_STR(calls, "cqf");
    MPI_Get_count(&status, MPI_INT, &count);
    MPI_Test_cancelled(&status, &flag);
    CHECK(status.MPI_SOURCE == MPI_PROC_NULL && status.MPI_TAG == 9 && count == 3 && flag);

    copy = request = start();
    MPI_Request_free(&request);
    CHECK_STR(calls, "");
    CHECK_OK(MPI_Grequest_complete(copy));
    CHECK_STR(calls, "f");

    MPI_Request pair[2] = {MPI_REQUEST_NULL, start()};
    query_result = MPI_ERR_IO;
    MPI_Grequest_complete(pair[1]);
    CHECK_CLASS(MPI_Waitall(2, pair, statuses), MPI_ERR_IN_STATUS);
    CHECK(statuses[0].MPI_ERROR == MPI_SUCCESS && statuses[1].MPI_ERROR == MPI_ERR_IO);
    return MPI_Finalize();
}
