/* service serve|call NAME [ADDRESS]: one of two separately started jobs, which meet twice through a published name.
 * Without an address the server must have no network socket. With one, the caller must come through it.
 * With DIE set to `connected` or `apart`, the job exits in that state without a word. */
#include "../../comm/communicators.h"

#include <sys/socket.h>
#include <unistd.h>

static void die_if(const char *state) {
    if (getenv("DIE") && !strcmp(getenv("DIE"), state)) _exit(9);
}

static int network_sockets(void) {
    int count = 0, domain;
    for (int fd = 0; fd < 256; fd++)
        count += !getsockopt(fd, SOL_SOCKET, SO_DOMAIN, &domain, &(socklen_t){sizeof domain}) && domain != AF_UNIX;
    return count;
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int serves = !strcmp(argv[1], "serve"), is_root = rank_in(MPI_COMM_WORLD) == 0;
    char port[MPI_MAX_PORT_NAME] = "";
    MPI_Comm_set_errhandler(MPI_COMM_SELF, MPI_ERRORS_RETURN);
    if (is_root && serves) {
        MPI_Info info = argc > 3 ? info_with("ip_address", argv[3]) : MPI_INFO_NULL;
        CHECK_OK(MPI_Open_port(info, port));
        CHECK_OK(MPI_Publish_name(argv[2], MPI_INFO_NULL, port));
        if (argc > 3) MPI_Info_free(&info);
    } else if (is_root) {
        while (MPI_Lookup_name(argv[2], MPI_INFO_NULL, port) != MPI_SUCCESS) sleep_ms(5);
        /* The first field names the Unix socket, which a caller on another machine would not find. */
        if (argc > 3) port[strlen("stride:")] = '0';
    }
    for (int round = 0; round < 2; round++) {
        MPI_Comm inter, all;
        (serves ? MPI_Comm_accept : MPI_Comm_connect)(port, MPI_INFO_NULL, 0, MPI_COMM_WORLD, &inter);
        if (round == 1) die_if("connected");
        MPI_Intercomm_merge(inter, 0, &all);
        check_peers(all, rank_in(all), size_of(inter) + peers_of(inter), 0, 1);
        if (argc == 3) CHECK_EQ(network_sockets(), 0);
        if (is_root && serves) printf("%d ", size_of(all));
        MPI_Comm_free(&all);
        MPI_Comm_disconnect(&inter);
    }
    die_if("apart");
    if (serves) sleep_ms(50);
    return MPI_Finalize();
}
