/* What every ABI's library exports for OpenSHMEM's routines. abi/ffi/shmem defines it. */
#include <shmem.h>
#include <stdbool.h>

enum { STRIDE_SIGNED, STRIDE_UNSIGNED, STRIDE_REAL, STRIDE_COMPLEX };

/* A variant is at most one value of these three lists, and any of the flags. */
enum { STRIDE_FETCH, STRIDE_SWAP, STRIDE_COMPARE_SWAP, STRIDE_ADD, STRIDE_AND, STRIDE_OR, STRIDE_XOR };
enum { STRIDE_ALL, STRIDE_ANY, STRIDE_SOME, STRIDE_VALUE };
enum {
    STRIDE_and_reduce, STRIDE_or_reduce, STRIDE_xor_reduce, STRIDE_max_reduce, STRIDE_min_reduce,
    STRIDE_sum_reduce, STRIDE_prod_reduce, STRIDE_sum_inscan, STRIDE_sum_exscan
};
enum { STRIDE_NONBLOCKING = 16, STRIDE_GETS = 32, STRIDE_FETCHES = 64, STRIDE_VECTOR = 128 };

/* What tells apart the routines that share a function. */
typedef struct {
    const char *name;
    /* The engine's own. */
    void *kept;
    /* The bytes of an element, and the kind of number that it is. */
    uint8_t width, number;
    uint8_t variant;
} Routine;

typedef struct {
    shmem_team_t team;
    bool is_active_set;
    int start, log_stride, size;
    long *work_array;
} Members;

typedef struct {
    const shmem_team_config_t *config;
    long mask;
    shmem_team_t *handle;
} NewTeam;

int stride_shmem_init(Routine *, int requested, int *provided);
void stride_shmem_finalize(Routine *);
_Noreturn void stride_shmem_global_exit(Routine *, int status);
bool stride_shmem_is_running(void);
int stride_shmem_thread_level(Routine *);
int stride_shmem_my_pe(Routine *);
int stride_shmem_n_pes(Routine *);
bool stride_shmem_addr_accessible(Routine *, const void *address, int pe);
void *stride_shmem_ptr(Routine *, shmem_team_t, const void *address, int pe);
void *stride_shmem_allocate(Routine *, size_t size, size_t alignment, bool is_zeroed);
void *stride_shmem_reallocate(Routine *, void *block, size_t size);

int stride_shmem_team_my_pe(Routine *, shmem_team_t);
int stride_shmem_team_n_pes(Routine *, shmem_team_t);
int stride_shmem_team_get_config(Routine *, shmem_team_t, long mask, shmem_team_config_t *);
int stride_shmem_team_translate_pe(Routine *, shmem_team_t from, int pe, shmem_team_t to);
int stride_shmem_team_split_strided(Routine *, shmem_team_t parent, int start, int stride, int size, const NewTeam *);
int stride_shmem_team_split_2d(Routine *, shmem_team_t parent, int xrange, const NewTeam *row, const NewTeam *column);
void stride_shmem_team_destroy(Routine *, shmem_team_t);
int stride_shmem_ctx_create(Routine *, shmem_team_t, long options, shmem_ctx_t *);
void stride_shmem_ctx_destroy(Routine *, shmem_ctx_t);
shmem_team_t stride_shmem_ctx_team(Routine *, shmem_ctx_t);

void stride_shmem_put(Routine *, shmem_ctx_t, void *dest, const void *source, size_t count, int pe);
void stride_shmem_get(Routine *, shmem_ctx_t, void *dest, const void *source, size_t count, int pe);
void stride_shmem_put_signal(Routine *, shmem_ctx_t, void *dest, const void *source, size_t count, int pe, uint64_t *address,
                             uint64_t signal, int operation);
void stride_shmem_strided(Routine *, shmem_ctx_t, void *dest, const void *source, ptrdiff_t dst, ptrdiff_t sst, size_t length,
                          size_t count, int pe);
uint64_t stride_shmem_atomic(Routine *, shmem_ctx_t, const void *dest, uint64_t operand, uint64_t expected, int pe);

uint64_t stride_shmem_wait(Routine *, volatile void *variables, size_t count, size_t *indices, const int *status, int comparison,
                           const void *values);
void stride_shmem_fence(Routine *, shmem_ctx_t);
void stride_shmem_quiet(Routine *, shmem_ctx_t);
void stride_shmem_pe_quiet(Routine *, shmem_ctx_t, const int *pes, size_t count);
void stride_shmem_set_lock(Routine *, volatile long *);
int stride_shmem_test_lock(Routine *, volatile long *);
void stride_shmem_clear_lock(Routine *, volatile long *);

int stride_shmem_sync(Routine *, const Members *, bool completes);
int stride_shmem_broadcast(Routine *, const Members *, void *dest, const void *source, size_t count, int root);
int stride_shmem_collect(Routine *, const Members *, void *dest, const void *source, size_t count, bool are_equal);
int stride_shmem_alltoall(Routine *, const Members *, void *dest, const void *source, size_t count, ptrdiff_t dst, ptrdiff_t sst);
int stride_shmem_reduce(Routine *, const Members *, void *dest, const void *source, size_t count);
