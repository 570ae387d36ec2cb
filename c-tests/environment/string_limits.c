/* No function writes past a buffer of the MPI_MAX_ size that it is given, even for the longest string that it may hold. */
// ranks: 1
// tags: once
#include "check.h"

enum { ROOM = 2 * MPI_MAX_LIBRARY_VERSION_STRING + 4096, GUARD = 0x7f };
static char text[ROOM];

/* `call` writes into `text`. */
#define CHECK_FITS(size, call) \
    (memset(text, GUARD, ROOM), CHECK_OK(call), CHECK_FILLED(text + (size), ROOM - (size), GUARD), CHECK(memchr(text, 0, size)))

static const char *letters(int count) {
    static char made[ROOM];
    made[count] = 0;
    return memset(made, 'x', count);
}

/* Each key that is given out can be read and deleted. */
static void keys_of(MPI_Info info) {
    int count, length, found;
    for (MPI_Info_get_nkeys(info, &count); count > 0; count--) {
        CHECK_FITS(MPI_MAX_INFO_KEY, MPI_Info_get_nthkey(info, count - 1, text));
        char *key = strdup(text);
        CHECK_OK(MPI_Info_get_valuelen(info, key, &length, &found));
        CHECK_MSG(found, "%s cannot be read", key);
        CHECK_FITS(MPI_MAX_INFO_VAL, MPI_Info_get(info, key, MPI_MAX_INFO_VAL, text, &found));
        CHECK_OK(MPI_Info_delete(info, key));
        free(key);
    }
    MPI_Info_free(&info);
}

static int extent_of(MPI_Datatype type, MPI_Aint *extent, void *state) {
    (void)type, (void)state, *extent = 1;
    return MPI_SUCCESS;
}

static void files(void) {
    char name[1200] = "";
    while (strlen(name) <= MPI_MAX_INFO_VAL) strcat(name, "./");
    MPI_File file;
    MPI_Info info;
    MPI_Offset displacement;
    MPI_Datatype etype, filetype;
    CHECK_OK(MPI_File_open(MPI_COMM_SELF, strcat(name, "file"), MPI_MODE_CREATE | MPI_MODE_RDWR, MPI_INFO_NULL, &file));
    MPI_File_get_info(file, &info), keys_of(info);
    const char *longest = letters(MPI_MAX_DATAREP_STRING - 1);
    CHECK_OK(MPI_Register_datarep(longest, MPI_CONVERSION_FN_NULL, MPI_CONVERSION_FN_NULL, extent_of, NULL));
    CHECK_OK(MPI_File_set_view(file, 0, MPI_BYTE, MPI_BYTE, longest, MPI_INFO_NULL));
    CHECK_FITS(MPI_MAX_DATAREP_STRING, MPI_File_get_view(file, &displacement, &etype, &filetype, text));
    MPI_File_close(&file);
}

int main(int argc, char **argv) {
    int length, code;
    MPI_Info info;
    MPI_Win window;
    MPI_Init(&argc, &argv);
    errors_return();
    MPI_Info_create(&info);
    CHECK_OK(MPI_Info_set(info, letters(MPI_MAX_INFO_KEY), "value"));
    keys_of(info);
    MPI_Comm_get_info(MPI_COMM_WORLD, &info), keys_of(info);
    MPI_Win_create_dynamic(MPI_INFO_NULL, MPI_COMM_SELF, &window);
    MPI_Win_get_info(window, &info), keys_of(info);
    files();

    const char *name = letters(2 * MPI_MAX_OBJECT_NAME);
    MPI_Comm_set_name(MPI_COMM_SELF, name), MPI_Type_set_name(MPI_INT, name), MPI_Win_set_name(window, name);
    CHECK_FITS(MPI_MAX_OBJECT_NAME, MPI_Comm_get_name(MPI_COMM_SELF, text, &length));
    CHECK_FITS(MPI_MAX_OBJECT_NAME, MPI_Type_get_name(MPI_INT, text, &length));
    CHECK_FITS(MPI_MAX_OBJECT_NAME, MPI_Win_get_name(window, text, &length));
    MPI_Win_free(&window);

    MPI_Add_error_class(&code);
    CHECK_OK(MPI_Add_error_string(code, letters(MPI_MAX_ERROR_STRING)));
    CHECK_FITS(MPI_MAX_ERROR_STRING, MPI_Error_string(code, text, &length));
    CHECK_EQ(length, MPI_MAX_ERROR_STRING - 1);
    CHECK_FITS(MPI_MAX_PROCESSOR_NAME, MPI_Get_processor_name(text, &length));
    CHECK_FITS(MPI_MAX_LIBRARY_VERSION_STRING, MPI_Get_library_version(text, &length));
    CHECK_FITS(MPI_MAX_PORT_NAME, MPI_Open_port(MPI_INFO_NULL, text));
    CHECK_OK(MPI_Publish_name("service", MPI_INFO_NULL, text));
    CHECK_FITS(MPI_MAX_PORT_NAME, MPI_Lookup_name("service", MPI_INFO_NULL, text));
    MPI_Unpublish_name("service", MPI_INFO_NULL, text), MPI_Close_port(text);
    return MPI_Finalize();
}
