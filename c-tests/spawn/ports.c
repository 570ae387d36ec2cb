/* Ports, names and sockets between the two halves of one job. */
// ranks: 4
// tags: once erroneous
// case:
// case: and_join_on_loopback
// tags: one-host
#include "../comm/communicators.h"

#include <arpa/inet.h>
#include <unistd.h>

static MPI_Comm half, inter;
static int is_client;
static char port[MPI_MAX_PORT_NAME];

static void names(void) {
    char service[64], found[MPI_MAX_PORT_NAME];
    snprintf(service, sizeof service, "a b=c\n%.24s", port);
    CHECK_CLASS(MPI_Lookup_name(service, MPI_INFO_NULL, found), MPI_ERR_NAME);
    MPI_Barrier(MPI_COMM_WORLD);
    if (world_rank == 0) CHECK_OK(MPI_Publish_name(service, MPI_INFO_NULL, port));
    MPI_Barrier(MPI_COMM_WORLD);
    CHECK_OK(MPI_Lookup_name(service, MPI_INFO_NULL, found));
    CHECK_STR(found, port);
    CHECK_CLASS(MPI_Publish_name(service, MPI_INFO_NULL, "another"), MPI_ERR_SERVICE);
    CHECK_CLASS(MPI_Unpublish_name(service, MPI_INFO_NULL, "another"), MPI_ERR_SERVICE);
    MPI_Barrier(MPI_COMM_WORLD);
    if (world_rank == 1) CHECK_OK(MPI_Unpublish_name(service, MPI_INFO_NULL, port));
    MPI_Barrier(MPI_COMM_WORLD);
    CHECK_CLASS(MPI_Lookup_name(service, MPI_INFO_NULL, found), MPI_ERR_NAME);
}

/* The server's root has a send pending which the client needs first, so waiting in accept must make progress. */
static void connection(void) {
    static char message[1 << 20];
    MPI_Request send = MPI_REQUEST_NULL;
    MPI_Datatype scattered;
    MPI_Type_vector(1 << 14, 32, 64, MPI_BYTE, &scattered);
    MPI_Type_commit(&scattered);
    if (world_rank == 0) MPI_Isend(message, 1, scattered, 1, 0, MPI_COMM_WORLD, &send);
    if (world_rank == 1) MPI_Recv(message, 1, scattered, 0, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    const char *name = rank_in(half) == is_client ? port : NULL;
    CHECK_OK((is_client ? MPI_Comm_connect : MPI_Comm_accept)(name, MPI_INFO_NULL, is_client, half, &inter));
    MPI_Wait(&send, MPI_STATUS_IGNORE);
    MPI_Type_free(&scattered);
    check_and_free(inter, 2, !is_client, 2);
}

static void giving_up(void) {
    MPI_Info brief = info_with("timeout", "1");
    if (is_client) CHECK_CLASS(MPI_Comm_connect(port, brief, 0, half, &inter), MPI_ERR_PORT);
    MPI_Info_free(&brief);
    MPI_Barrier(MPI_COMM_WORLD);
}

static void join(void) {
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    struct sockaddr *any = (struct sockaddr *)&address;
    int own = socket(AF_INET, SOCK_STREAM, 0), line = own;
    if (!is_client) CHECK(!bind(own, any, sizeof address) && !listen(own, 1));
    if (!is_client) CHECK(!getsockname(own, any, &(socklen_t){sizeof address}));
    if (is_client) MPI_Recv(any, sizeof address, MPI_BYTE, world_rank - 1, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    else MPI_Send(any, sizeof address, MPI_BYTE, world_rank + 1, 0, MPI_COMM_WORLD);
    if (is_client) CHECK(!connect(own, any, sizeof address));
    else line = accept(own, NULL, NULL);
    CHECK_OK(MPI_Comm_join(line, &inter));
    char byte = 'x';
    CHECK(write(line, &byte, 1) == 1 && read(line, &byte, 1) == 1 && byte == 'x');
    check_and_free(inter, 1, world_rank ^ 1, 1);
    close(line);
    CHECK_CLASS(MPI_Comm_join(line, &inter), MPI_ERR_ARG);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    errors_return();
    is_client = world_rank % 2;
    MPI_Comm_split(MPI_COMM_WORLD, is_client, 0, &half);
    MPI_Info loopback = info_with("ip_address", "127.0.0.1");
    if (world_rank == 0) CHECK_OK(MPI_Open_port(loopback, port));
    MPI_Info_free(&loopback);
    MPI_Bcast(port, sizeof port, MPI_CHAR, 0, MPI_COMM_WORLD);
    names();
    connection();
    giving_up();
    connection();
    if (world_rank == 0) CHECK_OK(MPI_Close_port(port));
    MPI_Barrier(MPI_COMM_WORLD);
    CHECK_CLASS(MPI_Close_port(port), MPI_ERR_PORT);
    CHECK_CLASS(MPI_Comm_accept(port, MPI_INFO_NULL, 0, half, &inter), MPI_ERR_PORT);
    CHECK_CLASS(MPI_Comm_connect(port, MPI_INFO_NULL, 0, half, &inter), MPI_ERR_PORT);
    CHECK_CLASS(MPI_Comm_connect("nonsense", MPI_INFO_NULL, 0, half, &inter), MPI_ERR_PORT);
    CHECK_CLASS(MPI_Comm_connect(port, MPI_INFO_NULL, 2, half, &inter), MPI_ERR_ROOT);
    if (argc > 1) join();
    MPI_Comm_free(&half);
    return MPI_Finalize();
}
