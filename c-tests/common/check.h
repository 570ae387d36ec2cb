/* What the tests share. A test is a plain MPI program that exits 0; run.py describes its directives.
 * Linking check.c makes every test assert which MPI library is mapped and how large the world is. */
#ifndef CHECK_H
#define CHECK_H

#include <mpi.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

/* A failed check prints its place and ends the rank with status 1. */
#define FAIL(...) check_fail(__FILE__, __LINE__, __VA_ARGS__)
#define CHECK(condition) ((condition) ? (void)0 : FAIL("%s", #condition))
#define CHECK_MSG(condition, ...) ((condition) ? (void)0 : FAIL(__VA_ARGS__))
#define CHECK_EQ(got, want) check_equal(__FILE__, __LINE__, #got, (long long)(got), (long long)(want))
#define CHECK_STR(got, want) check_text(__FILE__, __LINE__, #got, got, want)
/* These two need an error handler that returns: see errors_return(). */
#define CHECK_OK(call) CHECK_CLASS(call, MPI_SUCCESS)
#define CHECK_CLASS(call, error_class) check_class(__FILE__, __LINE__, #call, call, error_class, #error_class)
/* Checks the bytes that fill_pattern() wrote for the same seed. */
#define CHECK_PATTERN(data, bytes, seed) check_pattern(__FILE__, __LINE__, data, bytes, seed)
#define CHECK_FILLED(data, bytes, value) check_filled(__FILE__, __LINE__, data, bytes, value)

/* Set by MPI_Init and MPI_Init_thread. */
extern int world_rank, world_size;

/* Sets MPI_ERRORS_RETURN on MPI_COMM_WORLD and MPI_COMM_SELF. */
void errors_return(void);
/* Ends the test as skipped. Every rank must call it. */
void skip_test(const char *reason) __attribute__((noreturn));
/* Zeroed memory, or a failed test. */
void *allocate(size_t bytes);
void fill_pattern(void *data, size_t bytes, uint64_t seed);
void sleep_ms(int milliseconds);
/* Makes process_vm_readv and process_vm_writev fail with EPERM from now on, as containers do.
 * CHECK_DENY_SINGLE_COPY=1 in the environment does so before main(). */
void deny_single_copy(void);

/* A seeded generator: `Random random = {seed};` gives the same numbers on every rank and machine. */
typedef struct {
    uint64_t state;
} Random;
uint64_t random_next(Random *random);
/* A number from low to high, both included. */
long random_in(Random *random, long low, long high);

void check_fail(const char *file, int line, const char *format, ...) __attribute__((noreturn, format(printf, 3, 4)));
void check_equal(const char *file, int line, const char *what, long long got, long long want);
void check_text(const char *file, int line, const char *what, const char *got, const char *want);
void check_class(const char *file, int line, const char *call, int code, int want, const char *name);
void check_pattern(const char *file, int line, const void *data, size_t bytes, uint64_t seed);
void check_filled(const char *file, int line, const void *data, size_t bytes, unsigned char value);

#ifdef __cplusplus
}
#endif
#endif
