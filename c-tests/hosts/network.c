/* The transport between two stand-in hosts. */
// mpirun: -launcher fork -hosts a,b --bind-to none
// env: UCX_NET_DEVICES=lo
// tags: once
// reject: UCX +(ERROR|WARN)
// case: untouched
// case: unattended
// case: asleep
// case: wake_ups
// env: STRIDE_SPIN_MICROSECONDS=0
// case: flood
// case: last_words
// tags: erroneous
// ranks: 4
// case: lost
// exit: nonzero
// expect: rank 0: lost contact with rank 1 on host b
// case: two_gib
// tags: soak
#include "check.h"

#include <dlfcn.h>
#include <pthread.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <time.h>
#include <unistd.h>

enum { KIB = 1024, MIB = KIB * KIB, EAGER = 8 * KIB };
static char message[EAGER];

static void send_to(int rank, int bytes, int tag) { MPI_Send(message, bytes, MPI_BYTE, rank, tag, MPI_COMM_WORLD); }

static void receive_from(int rank, int bytes, int tag) {
    MPI_Recv(message, bytes, MPI_BYTE, rank, tag, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
}

/* UCX leaves no handler and no variable behind, and no thread that would take the program's signals. */
static void untouched(void) {
    MPI_Barrier(MPI_COMM_WORLD);
    const int numbers[] = {SIGSEGV, SIGILL, SIGBUS, SIGFPE, SIGHUP};
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        struct sigaction action;
        sigaction(numbers[i], NULL, &action);
        Dl_info owner;
        if (action.sa_handler == SIG_DFL || action.sa_handler == SIG_IGN) continue;
        CHECK(dladdr((void *)action.sa_handler, &owner) && strstr(owner.dli_fname, "/libmpi"));
    }
    CHECK(!getenv("UCX_ERROR_SIGNALS"));
    sigset_t awaited;
    sigemptyset(&awaited);
    sigaddset(&awaited, SIGUSR1);
    pthread_sigmask(SIG_BLOCK, &awaited, NULL);
    kill(getpid(), SIGUSR1);
    sleep_ms(50);
    CHECK_EQ(sigwaitinfo(&awaited, NULL), SIGUSR1);
}

/* A send that has returned arrives while its sender stays out of MPI, though it had no connection yet. */
static void unattended(void) {
    if (world_rank == 0) {
        fill_pattern(message, EAGER, 1);
        send_to(1, EAGER, 0);
        while (access("received", F_OK)) sleep_ms(5);
    } else {
        sleep_ms(100);
        receive_from(0, EAGER, 0);
        CHECK_PATTERN(message, EAGER, 1);
        fclose(fopen("received", "w"));
    }
}

static void asleep(void) {
    MPI_Barrier(MPI_COMM_WORLD);
    clock_t before = clock();
    if (world_rank == 0) sleep_ms(1000);
    MPI_Barrier(MPI_COMM_WORLD);
    CHECK_MSG(clock() - before < CLOCKS_PER_SEC / 4, "the wait took %ld us of CPU time", (long)(clock() - before));
}

static void *play(void *tag) {
    for (int trip = 0, got; trip < 1000; trip++) {
        if (world_rank == 0) MPI_Send(&trip, 1, MPI_INT, 1, *(int *)tag, MPI_COMM_WORLD);
        MPI_Recv(&got, 1, MPI_INT, !world_rank, *(int *)tag, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        CHECK_EQ(got, trip);
        if (world_rank == 1) MPI_Ssend(&got, 1, MPI_INT, 0, *(int *)tag, MPI_COMM_WORLD);
    }
    return NULL;
}

/* Threads sleep at once, first one and then two on each host, and a lost wake-up would be the end. */
static void wake_ups(void) {
    int tags[] = {0, 1};
    pthread_t other;
    play(&tags[0]);
    pthread_create(&other, NULL, play, &tags[1]);
    play(&tags[0]);
    pthread_join(other, NULL);
}

static long peak_kib(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss;
}

/* 160 MiB go to a rank that is first outside MPI, and then only polls. */
static void flood(void) {
    MPI_Barrier(MPI_COMM_WORLD);
    long before = peak_kib();
    if (world_rank == 1) {
        sleep_ms(400);
        int found;
        for (double start = MPI_Wtime(); MPI_Wtime() - start < 0.4;)
            MPI_Iprobe(0, 1, MPI_COMM_WORLD, &found, MPI_STATUS_IGNORE);
    }
    for (int number = 0; number < 160 * MIB / EAGER; number++) {
        if (world_rank == 0) memcpy(message, &number, sizeof number), send_to(1, EAGER, 0);
        else receive_from(0, EAGER, 0);
        CHECK(!memcmp(message, &number, sizeof number));
    }
    CHECK_MSG(peak_kib() - before < 48 * KIB, "the rank grew by %ld KiB", peak_kib() - before);
}

/* The senders free their requests and go straight to MPI_Finalize. Rank 2 also sends what nobody receives. */
static void last_words(void) {
    enum { MESSAGES = 200, LONG = 4 * MIB };
    static char data[LONG];
    fill_pattern(data, LONG, world_rank);
    for (int number = 0; number <= MESSAGES; number++) {
        int bytes = number < MESSAGES ? EAGER : LONG;
        MPI_Request request;
        if (world_rank % 2 == 0) {
            MPI_Isend(data, bytes, MPI_BYTE, world_rank + 1, 0, MPI_COMM_WORLD, &request);
            MPI_Request_free(&request);
        } else {
            if (number == 0) sleep_ms(200);
            memset(data, 0, bytes);
            MPI_Recv(data, bytes, MPI_BYTE, world_rank - 1, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
            CHECK_PATTERN(data, bytes, world_rank - 1);
        }
    }
    if (world_rank == 2) send_to(1, 1, 0);
}

/* Rank 1 breaks its connections and lives on, so the launcher sees nothing wrong. */
static void lost(void) {
    MPI_Barrier(MPI_COMM_WORLD);
    if (world_rank == 0) receive_from(1, 0, 0);
    sleep_ms(100);
    for (int descriptor = 3; descriptor < 256; descriptor++) {
        struct sockaddr peer;
        if (!getpeername(descriptor, &peer, &(socklen_t){sizeof peer}) && peer.sa_family == AF_INET)
            shutdown(descriptor, SHUT_RDWR);
    }
    pause();
}

/* One system call moves less than this. */
static void two_gib(void) {
    const int count = (1 << 28) + 1000;
    double *data = allocate(count * sizeof *data);
    if (world_rank == 0) fill_pattern(data, count * sizeof *data, 2);
    if (world_rank == 0) MPI_Send(data, count, MPI_DOUBLE, 1, 0, MPI_COMM_WORLD);
    else MPI_Recv(data, count, MPI_DOUBLE, 0, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    CHECK_PATTERN(data, count * sizeof *data, 2);
    free(data);
}

#define CASE(name) {#name, name}
static const struct {
    const char *name;
    void (*run)(void);
} CASES[] = {CASE(untouched), CASE(unattended), CASE(asleep), CASE(wake_ups),
             CASE(flood),     CASE(last_words), CASE(lost),   CASE(two_gib)};

int main(int argc, char **argv) {
    int chosen = 0, provided;
    while (chosen < COUNT_OF(CASES) && strcmp(argv[1], CASES[chosen].name)) chosen++;
    CHECK(chosen < COUNT_OF(CASES));
    MPI_Init_thread(&argc, &argv, CASES[chosen].run == wake_ups ? MPI_THREAD_MULTIPLE : MPI_THREAD_SINGLE, &provided);
    CASES[chosen].run();
    return MPI_Finalize();
}
