/* Routines that take arrays of strings, or the length of a string in an argument. */
#include "support.h"

/* The words `stride` elements apart, up to a blank one, with a null pointer after them. */
static char **c_words(const char *words, size_t length, size_t stride) {
    for (size_t count = 0;; count++) {
        char *word = c_text(words + count * stride * length, length, 1);
        int is_end = !*word;
        free(word);
        if (!is_end) continue;
        char **list = allocate((long)count + 1, sizeof *list);
        while (count--) list[count] = c_text(words + count * stride * length, length, 1);
        return list;
    }
}

static void free_words(char **list) {
    for (char **word = list; word && *word; word++) free(*word);
    free(list);
}

/* Elsewhere the arguments may be anything, such as a list that has no end. */
static int is_root(MPI_Fint comm, MPI_Fint root) {
    int rank = -1;
    if (TO_C(Comm, comm) != MPI_COMM_NULL) PMPI_Comm_rank(TO_C(Comm, comm), &rank);
    return rank == root;
}

ROUTINE(mpi_comm_spawn, "MPI_COMM_SPAWN", char *command, char *argv, MPI_Fint *maxprocs, MPI_Fint *info, MPI_Fint *root,
        MPI_Fint *comm, MPI_Fint *intercomm, MPI_Fint *errcodes, MPI_Fint *ierror, size_t command_length,
        size_t argv_length) {
    OPTIONAL(ierror);
    char *program = c_text(command, command_length, 1);
    char **words = !has_no_arguments(argv) && is_root(*comm, *root) ? c_words(argv, argv_length, 1) : MPI_ARGV_NULL;
    MPI_Comm children = MPI_COMM_NULL;
    *ierror = CALL(MPI_Comm_spawn)(program, words, *maxprocs, TO_C(Info, *info), *root, TO_C(Comm, *comm), &children,
                                   c_errcodes(errcodes));
    *intercomm = TO_FORTRAN(Comm, children);
    free(program), free_words(words);
}

ROUTINE(mpi_comm_spawn_multiple, "MPI_COMM_SPAWN_MULTIPLE", MPI_Fint *count, char *commands, char *argvs,
        MPI_Fint *maxprocs, MPI_Fint *infos, MPI_Fint *root, MPI_Fint *comm, MPI_Fint *intercomm, MPI_Fint *errcodes,
        MPI_Fint *ierror, size_t command_length, size_t argv_length) {
    OPTIONAL(ierror);
    size_t given = is_root(*comm, *root) && *count > 0 ? (size_t)*count : 0;
    char **programs = allocate((long)given + 1, sizeof *programs), ***words = allocate((long)given, sizeof *words);
    for (size_t at = 0; at < given; at++) {
        programs[at] = c_text(commands + at * command_length, command_length, 1);
        if (!has_no_arguments(argvs)) words[at] = c_words(argvs + at * argv_length, argv_length, given);
    }
    HANDLES_TO_C(Info, MPI_Info, infos, (int)given);
    MPI_Comm children = MPI_COMM_NULL;
    *ierror = CALL(MPI_Comm_spawn_multiple)(*count, programs, has_no_arguments(argvs) ? MPI_ARGVS_NULL : words, maxprocs,
                                            c_infos, *root, TO_C(Comm, *comm), &children, c_errcodes(errcodes));
    *intercomm = TO_FORTRAN(Comm, children);
    while (given--) free_words(words[given]);
    free_words(programs), free(words);
    RELEASE_HANDLES(infos);
}

ROUTINE(mpi_info_get, "MPI_INFO_GET", MPI_Fint *info, char *key, MPI_Fint *valuelen, char *value, MPI_Fint *flag,
        MPI_Fint *ierror, size_t key_length, size_t value_length) {
    OPTIONAL(ierror);
    char *name = c_text(key, key_length, 1), *found = allocate(*valuelen + 1L, 1);
    *ierror = CALL(MPI_Info_get)(TO_C(Info, *info), name, *valuelen, found, flag);
    if (*ierror == MPI_SUCCESS && *flag) to_fortran_text(value, value_length, found);
    free(name), free(found);
}

/* Fortran's lengths leave out the NUL, and 0 asks for the length alone in both languages. */
static int c_length(MPI_Fint length) { return length > 0 && length < LONGEST_TEXT ? length + 1 : length; }

ROUTINE(mpi_info_get_string, "MPI_INFO_GET_STRING", MPI_Fint *info, char *key, MPI_Fint *buflen, char *value,
        MPI_Fint *flag, MPI_Fint *ierror, size_t key_length, size_t value_length) {
    OPTIONAL(ierror);
    int length = c_length(*buflen);
    char *name = c_text(key, key_length, 1), *found = allocate(length, 1);
    *ierror = CALL(MPI_Info_get_string)(TO_C(Info, *info), name, &length, found, flag);
    if (*ierror == MPI_SUCCESS && *flag) {
        if (*buflen) to_fortran_text(value, value_length, found);
        *buflen = length - 1;
    }
    free(name), free(found);
}

ROUTINE(mpi_session_get_nth_pset, "MPI_SESSION_GET_NTH_PSET", MPI_Fint *session, MPI_Fint *info, MPI_Fint *n,
        MPI_Fint *pset_len, char *pset_name, MPI_Fint *ierror, size_t name_length) {
    OPTIONAL(ierror);
    int length = c_length(*pset_len);
    char *found = allocate(length, 1);
    *ierror = CALL(MPI_Session_get_nth_pset)(TO_C(Session, *session), TO_C(Info, *info), *n, &length, found);
    if (*ierror == MPI_SUCCESS) {
        if (*pset_len) to_fortran_text(pset_name, name_length, found);
        *pset_len = length - 1;
    }
    free(found);
}
