/* What the standard makes thread-safe at every level, from threads that run while the main one is in other calls. */
// ranks: 2
// tags: once erroneous
// needs: MPI_Session_init
// case: objects
// case: sessions
#include "check.h"
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/mman.h>

enum { THREADS = 3, ROUNDS = 3000, HELD = 5 };
static atomic_int running = THREADS, errors_handled, main_is_inside, sessions_opened;
static void *unreadable;
static MPI_Info common;
static MPI_Errhandler handles[THREADS][ROUNDS];

static void count_error(MPI_Comm *comm, int *code, ...) {
    int class;
    MPI_Error_class(*code, &class);
    CHECK(*comm == MPI_COMM_WORLD);
    errors_handled += class == MPI_ERR_INFO_NOKEY;
}

static void use_infos(const char *name) {
    MPI_Info infos[HELD];
    char value[8];
    int found;
    for (int i = 0; i < HELD; i++) MPI_Info_dup(common, infos + i), MPI_Info_set(infos[i], "owner", name);
    MPI_Info_set(common, name, name);
    for (int i = 0; i < HELD; i++) {
        MPI_Info_get(infos[i], "owner", sizeof value - 1, value, &found);
        CHECK(found);
        CHECK_STR(value, name);
        MPI_Info_free(infos + i);
    }
    CHECK_OK(MPI_Info_delete(common, name));
    CHECK_CLASS(MPI_Info_delete(common, name), MPI_ERR_INFO_NOKEY);
}

static void use_error_codes(const char *name) {
    char text[MPI_MAX_ERROR_STRING];
    int class, code, got;
    MPI_Add_error_class(&class), MPI_Add_error_code(class, &code), MPI_Add_error_string(code, name);
    MPI_Error_class(code, &got);
    CHECK_EQ(got, class);
    MPI_Error_string(code, text, &got);
    CHECK_STR(text, name);
    MPI_Error_string(MPI_ERR_INFO_NOKEY, text, &got);
}

static void *use_objects(void *number) {
    char name[] = {'a' + (long)number, 0};
    for (int round = 0; round < ROUNDS; round++) {
        use_infos(name), use_error_codes(name);
        CHECK_OK(MPI_Errhandler_free(&handles[(long)number][round]));
    }
    running--;
    return NULL;
}

static void *use_sessions(void *number) {
    while (!main_is_inside) sleep_ms(1);
    for (int round = 0; round < ROUNDS; round++) {
        MPI_Session session;
        MPI_Group group;
        int size;
        CHECK_OK(MPI_Session_init(common, MPI_ERRORS_RETURN, &session));
        sessions_opened++;
        CHECK_OK(MPI_Group_from_session_pset(session, "mpi://WORLD", &group));
        MPI_Group_size(group, &size), MPI_Group_free(&group);
        CHECK_EQ(size, world_size);
        CHECK_OK(MPI_Session_finalize(&session));
    }
    running--;
    return number;
}

/* A page fault keeps the main thread in the middle of a call, where no session may start beside it. */
static void hold_main_thread(int signal) {
    main_is_inside = signal;
    sleep_ms(100);
    CHECK_EQ(sessions_opened, 0);
    mprotect(unreadable, 1, PROT_READ);
}

static void make_slow_call(void) {
    int packed, position = 0;
    unreadable = mmap(NULL, 1, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    sigaction(SIGSEGV, &(struct sigaction){.sa_handler = hold_main_thread, .sa_flags = SA_RESETHAND}, NULL);
    MPI_Pack(unreadable, 1, MPI_INT, &packed, sizeof packed, &position, MPI_COMM_WORLD);
}

int main(int argc, char **argv) {
    int level, sessions = !strcmp(argv[1], "sessions");
    MPI_Init_thread(&argc, &argv, MPI_THREAD_FUNNELED, &level);
    MPI_Errhandler handler;
    MPI_Comm_create_errhandler(count_error, &handler);
    MPI_Comm_set_errhandler(MPI_COMM_WORLD, handler), MPI_Errhandler_free(&handler);
    MPI_Info_create(&common);
    pthread_t threads[THREADS];
    for (long i = 0; i < THREADS; i++)
        for (int round = 0; round < ROUNDS; round++) MPI_Comm_get_errhandler(MPI_COMM_WORLD, &handles[i][round]);
    for (long i = 0; i < THREADS; i++) CHECK(!pthread_create(threads + i, NULL, sessions ? use_sessions : use_objects, (void *)i));

    if (sessions) make_slow_call();
    for (int busy = 1; busy;) {
        MPI_Comm copy;
        MPI_Info used;
        MPI_Comm_dup_with_info(MPI_COMM_WORLD, common, &copy);
        MPI_Comm_get_info(copy, &used), MPI_Info_free(&used);
        MPI_Comm_get_errhandler(copy, &handler), MPI_Errhandler_free(&handler);
        busy = running;
        MPI_Allreduce(MPI_IN_PLACE, &busy, 1, MPI_INT, MPI_MAX, copy);
        MPI_Comm_free(&copy);
    }
    for (int i = 0; i < THREADS; i++) pthread_join(threads[i], NULL);
    CHECK_EQ(errors_handled, sessions ? 0 : THREADS * ROUNDS);
    MPI_Info_free(&common);
    return MPI_Finalize();
}
