/* MPI_T shows the settings and lets them be changed before MPI_Init, and its counters count. */
// ranks: 1
// tags: once
// env: STRIDE_EAGER_LIMIT=2k
#include "check.h"

static MPI_T_cvar_handle open_setting(const char *name) {
    MPI_T_cvar_handle handle;
    int index, count;
    CHECK_EQ(MPI_T_cvar_get_index(name, &index), MPI_SUCCESS);
    CHECK_EQ(MPI_T_cvar_handle_alloc(index, NULL, &handle, &count), MPI_SUCCESS);
    CHECK_EQ(count, 1);
    return handle;
}

static void describes_a_setting(void) {
    MPI_Datatype type;
    MPI_T_enum words;
    char name[8];
    int index, length = 0, value, total, in_category;
    CHECK_EQ(MPI_T_cvar_get_index("STRIDE_NOTHING", &index), MPI_T_ERR_INVALID_NAME);
    MPI_T_cvar_get_index("STRIDE_SINGLE_COPY", &index);
    MPI_T_cvar_get_info(index, name, &length, NULL, &type, &words, NULL, NULL, NULL, NULL);
    CHECK(length == sizeof "STRIDE_SINGLE_COPY" && type == MPI_INT);
    length = sizeof name;
    MPI_T_cvar_get_info(index, name, &length, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
    CHECK_STR(name, "STRIDE_");
    MPI_T_enum_get_item(words, 1, &value, name, &length);
    CHECK_STR(name, "off");
    MPI_T_cvar_get_num(&total);
    MPI_T_category_get_index("settings", &index);
    MPI_T_category_get_info(index, NULL, NULL, NULL, NULL, &in_category, NULL, NULL);
    CHECK_EQ(in_category, total);
    CHECK_EQ(MPI_T_cvar_get_info(total, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL), MPI_T_ERR_INVALID_INDEX);
}

static void lists_the_counters(void) {
    char name[64];
    int total, category, indices[64], length, found, kind;
    MPI_T_pvar_get_num(&total);
    CHECK(total > 0 && total <= COUNT_OF(indices));
    MPI_T_category_get_index("counters", &category);
    MPI_T_category_get_pvars(category, total, indices);
    for (int i = 0; i < total; i++) {
        length = sizeof name;
        MPI_T_pvar_get_info(indices[i], name, &length, NULL, &kind, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
        MPI_T_pvar_get_index(name, kind, &found);
        CHECK_EQ(found, i);
    }
#if MPI_VERSION >= 4
    MPI_T_event_get_num(&total);
    CHECK_EQ(total, 0);
    CHECK_EQ(MPI_T_event_get_index("any", &found), MPI_T_ERR_INVALID_NAME);
    CHECK_EQ(MPI_T_event_handle_alloc(0, NULL, MPI_INFO_NULL, &(MPI_T_event_registration){0}), MPI_T_ERR_INVALID_INDEX);
    MPI_T_source_get_num(&total);
    CHECK_EQ(total, 0);
    CHECK_EQ(MPI_T_source_get_timestamp(0, &(MPI_Count){0}), MPI_T_ERR_INVALID_INDEX);
#endif
}

static void send_to_self(int bytes) {
    static char out[4096], in[4096];
    MPI_Sendrecv(out, bytes, MPI_CHAR, 0, 0, in, bytes, MPI_CHAR, 0, 0, MPI_COMM_SELF, MPI_STATUS_IGNORE);
}

/* Only a message above the eager limit waits for its receive. */
static void counts_long_messages(int limit) {
    MPI_T_pvar_session session;
    MPI_T_pvar_handle handle;
    unsigned long long value;
    int index, count;
    CHECK_EQ(MPI_T_pvar_get_index("rendezvous_sends", MPI_T_PVAR_CLASS_COUNTER, &index), MPI_SUCCESS);
    MPI_T_pvar_session_create(&session);
    MPI_T_pvar_handle_alloc(session, index, NULL, &handle, &count);
    send_to_self(limit + 1);
    MPI_T_pvar_start(session, MPI_T_PVAR_ALL_HANDLES);
    send_to_self(limit);
    send_to_self(limit + 1);
    MPI_T_pvar_stop(session, handle);
    send_to_self(limit + 1);
    MPI_T_pvar_readreset(session, handle, &value);
    /* Under --check no send is eager. */
    CHECK_EQ(value, getenv("STRIDE_CHECK") ? 2 : 1);
    MPI_T_pvar_read(session, handle, &value);
    CHECK_EQ(value, 0);
    MPI_T_pvar_session stale = session, other;
    MPI_T_pvar_session_create(&other);
    CHECK_EQ(MPI_T_pvar_read(other, handle, &value), MPI_T_ERR_INVALID_HANDLE);
    CHECK_EQ(MPI_T_pvar_read(session, MPI_T_PVAR_ALL_HANDLES, &value), MPI_T_ERR_INVALID_HANDLE);
    CHECK_EQ(MPI_T_pvar_read(session, (MPI_T_pvar_handle)((size_t)handle + (1 << 30)), &value), MPI_T_ERR_INVALID_HANDLE);
    MPI_T_pvar_session_free(&other);
    CHECK_EQ(MPI_T_pvar_read(session, handle, &value), MPI_SUCCESS);
    MPI_T_pvar_session_free(&session);
    CHECK(session == MPI_T_PVAR_SESSION_NULL);
    CHECK_EQ(MPI_T_pvar_read(stale, handle, &value), MPI_T_ERR_INVALID_SESSION);
}

int main(int argc, char **argv) {
    unsigned long long limit, too_high = 1ULL << 50, lower = 1024;
    int number;
    CHECK_EQ(MPI_T_cvar_get_num(&number), MPI_T_ERR_NOT_INITIALIZED);
    MPI_T_init_thread(MPI_THREAD_SINGLE, &number);
    describes_a_setting();
    lists_the_counters();
    MPI_T_cvar_handle handle = open_setting("STRIDE_EAGER_LIMIT");
    MPI_T_cvar_read(handle, &limit);
    CHECK_EQ(limit, 2048);
    CHECK_EQ(MPI_T_cvar_write(handle, &too_high), MPI_T_ERR_INVALID);
    CHECK_EQ(MPI_T_cvar_write(handle, &lower), MPI_SUCCESS);
    MPI_Init(&argc, &argv);
    CHECK_EQ(MPI_T_cvar_write(handle, &limit), MPI_T_ERR_CVAR_SET_NEVER);
    counts_long_messages(1024);
    MPI_T_cvar_handle_free(&handle);
    CHECK_EQ(MPI_T_cvar_read(handle, &limit), MPI_T_ERR_INVALID_HANDLE);
    MPI_Finalize();
    CHECK_EQ(MPI_T_finalize(), MPI_SUCCESS);
    CHECK_EQ(MPI_T_finalize(), MPI_T_ERR_NOT_INITIALIZED);
    return 0;
}
