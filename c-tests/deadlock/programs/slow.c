/* Correct programs in which rank 0 waits long for rank 1. The argument says what keeps rank 1. */
#include <fcntl.h>
#include <mpi.h>
#include <poll.h>
#include <pthread.h>
#include <semaphore.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ptrace.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define WORLD MPI_COMM_WORLD
#define IGNORE MPI_STATUS_IGNORE

/* About twice the time that a real deadlock takes to be found. */
static void dawdle(void) { usleep(1500000); }

static void receive(int source, MPI_Comm comm) { MPI_Recv(NULL, 0, MPI_INT, source, 0, comm, IGNORE); }

static void send(int destination, MPI_Comm comm) { MPI_Send(NULL, 0, MPI_INT, destination, 0, comm); }

static void sleeps(void) { dawdle(); }

static void reads(void) { getchar(); }

/* A pipe stands in for a slow file system: it opens only once it has a writer. */
static void opens_file(void) {
    MPI_File file;
    if (mkfifo("slow_file", 0600)) MPI_Abort(WORLD, 1);
    if (fork() == 0) {
        dawdle();
        _exit(open("slow_file", O_WRONLY) < 0);
    }
    double start = MPI_Wtime();
    if (MPI_File_open(MPI_COMM_SELF, "slow_file", MPI_MODE_RDONLY, MPI_INFO_NULL, &file) == MPI_SUCCESS) MPI_File_close(&file);
    if (MPI_Wtime() - start < 1) MPI_Abort(WORLD, 2);
}

static void polls(void) {
    for (double end = MPI_Wtime() + 1.5; MPI_Wtime() < end; usleep(1000)) MPI_Iprobe(0, 0, WORLD, &(int){0}, IGNORE);
}

static void *send_late(void *should_poll) {
    (should_poll ? polls : dawdle)();
    send(1, WORLD);
    return NULL;
}

static void with_thread(void *(*work)(void *), void *argument, MPI_Request request) {
    pthread_t thread;
    pthread_create(&thread, NULL, work, argument);
    if (request == MPI_REQUEST_NULL) receive(1, WORLD);
    MPI_Wait(&request, IGNORE);
    pthread_join(thread, NULL);
}

static void thread_sleeps(void) { with_thread(send_late, NULL, MPI_REQUEST_NULL); }

static void thread_polls(void) { with_thread(send_late, "", MPI_REQUEST_NULL); }

/* Waits that end without any rank's help. */
static void *wait_in_turn(void *unused) {
    sem_t never;
    sem_init(&never, 0, 0);
    if (system("sleep 1.5")) MPI_Abort(WORLD, 1);
    FILE *child = popen("sleep 1.5", "r");
    fgetc(child), pclose(child);
    poll(NULL, 0, 1500);
    sem_timedwait(&never, &(struct timespec){.tv_sec = time(NULL) + 2});
    send(1, WORLD);
    return unused;
}

static void thread_waits(void) { with_thread(wait_in_turn, NULL, MPI_REQUEST_NULL); }

static void *complete_late(void *request) {
    dawdle();
    MPI_Grequest_complete(*(MPI_Request *)request);
    return NULL;
}

static void generalized(void) {
    MPI_Request request;
    MPI_Grequest_start(NULL, NULL, NULL, NULL, &request);
    with_thread(complete_late, &request, request);
}

/* Rank 0 has told mpirun that it sleeps, and is stopped before the message that would wake it. */
static void stopped(int rank) {
    int pid = getpid();
    MPI_Bcast(&pid, 1, MPI_INT, 0, WORLD);
    if (rank == 0) {
        MPI_Barrier(WORLD);
        send(1, WORLD);
        return;
    }
    usleep(700000);
    kill(pid, SIGSTOP);
    if (fork() == 0) {
        dawdle();
        _exit(kill(pid, SIGCONT));
    }
    MPI_Barrier(WORLD);
    receive(0, WORLD);
}

/* Whoever traces a rank may change its mind for it. Here the tracer ends the job with status 0. */
static void traced(void) {
    int pid = getpid(), ready[2];
    if (pipe(ready)) return;
    if (fork() == 0) {
        long refused = ptrace(PTRACE_SEIZE, pid, NULL, NULL);
        if (write(ready[1], &refused, 1) != 1 || refused) _exit(0);
        dawdle();
        kill(pid, SIGUSR1);
        waitpid(pid, NULL, 0);
        _exit(ptrace(PTRACE_DETACH, pid, NULL, SIGUSR1));
    }
    char refused;
    if (read(ready[0], &refused, 1) == 1 && !refused) receive(1, WORLD);
}

static void abort_quietly(int number) { MPI_Abort(WORLD, number - SIGUSR1); }

/* The job with the argument `serves` is the slow one. */
static void meet(int rank, int is_server) {
    char port[MPI_MAX_PORT_NAME] = "";
    MPI_Comm other;
    if (rank == 0 && is_server) MPI_Open_port(MPI_INFO_NULL, port), puts(port);
    if (rank == 0 && !is_server && scanf("%255s", port) != 1) MPI_Abort(WORLD, 1);
    (is_server ? MPI_Comm_accept : MPI_Comm_connect)(port, MPI_INFO_NULL, 0, WORLD, &other);
    if (is_server) dawdle();
    (is_server ? send : receive)(rank, other);
    MPI_Comm_disconnect(&other);
}

int main(int argc, char **argv) {
    int rank;
    MPI_Init_thread(&argc, &argv, MPI_THREAD_MULTIPLE, &(int){0});
    MPI_Comm_rank(WORLD, &rank);
    signal(SIGUSR1, abort_quietly);
    if (!strcmp(argv[1], "stopped")) stopped(rank);
    if (!strcmp(argv[1], "serves") || !strcmp(argv[1], "connects")) meet(rank, !strcmp(argv[1], "serves"));
#define RUN(name) if (rank == 1 && !strcmp(argv[1], #name)) name();
    RUN(sleeps) RUN(reads) RUN(opens_file) RUN(polls)
    RUN(thread_sleeps) RUN(thread_polls) RUN(thread_waits) RUN(generalized) RUN(traced)
    (rank ? send : receive)(1 - rank, WORLD);
    return MPI_Finalize();
}
