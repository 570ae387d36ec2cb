/* The names that routines are exported under. A routine `x` is the static function `f_x`. */

/* MPICH's routines call the MPI_ functions, so that C tools see them, and so do the standard ABI's. Those are
 * compiled twice, the second time with PROFILING. Open MPI's call PMPI_, and its tools wrap both languages. */
#if defined(STRIDE_ABI_OPENMPI)
#define CALL(function) P##function
#define TWINS(function, ordinary, profiling) ALIAS(function, ordinary) ALIAS(function, profiling)
#elif defined(PROFILING)
#define CALL(function) P##function
#define TWINS(function, ordinary, profiling) ALIAS(function, profiling)
#else
#define CALL(function) function
#define TWINS(function, ordinary, profiling) ALIAS(function, ordinary)
#endif

#define NUMBERED(number) alias_##number
#define UNIQUE(number) NUMBERED(number)
#define ALIAS(target, symbol) extern __typeof__(target) UNIQUE(__COUNTER__) __asm__(symbol) __attribute__((alias(#target)));

/* The four spellings that Fortran compilers use. */
#define SPELLINGS(routine, lower, upper)           \
    TWINS(f_##routine, lower, "p" lower)           \
    TWINS(f_##routine, lower "_", "p" lower "_")   \
    TWINS(f_##routine, lower "__", "p" lower "__") \
    TWINS(f_##routine, upper, "P" upper)

#define FUNCTION(result, lower, upper, ...) \
    static result f_##lower(__VA_ARGS__);   \
    SPELLINGS(lower, #lower, upper)         \
    static result f_##lower(__VA_ARGS__)
#define ROUTINE(lower, upper, ...) FUNCTION(void, lower, upper, __VA_ARGS__)

/* The specific names of mpi_f08. MPICH's module has pmpir_ where the standard has pmpi_. */
#if defined(STRIDE_ABI_MPICH) && defined(PROFILING)
#define F08_NAME(routine, head, tail) ALIAS(f_##routine, "p" head tail) ALIAS(f_##routine, "p" head "r" tail)
#else
#define F08_NAME(routine, head, tail) TWINS(f_##routine, head tail, "p" head tail)
#endif

#ifdef STRIDE_ABI_MPICH
#define MPICH_NAME F08_NAME
#else
#define MPICH_NAME(routine, head, tail)
#endif

#ifdef STRIDE_ABI_OPENMPI
#define OPEN_MPI_NAME F08_NAME
#else
#define OPEN_MPI_NAME(routine, head, tail)
#endif
