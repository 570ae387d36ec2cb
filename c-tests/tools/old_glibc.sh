#!/bin/bash
# Where mpirun finds a glibc before 2.35, a program whose RPATH names another MPI still runs as one job on ours.
source "$(dirname "$0")/../common/check.sh"

echo 'const char *gnu_get_libc_version(void) { return "2.28"; }' | cc -shared -fPIC -x c - -o old.so
old_mpirun() { LD_PRELOAD=$PWD/old.so mpirun "$@"; }

# Another MPI has our functions, and each of them ends the process.
mkdir other
nm -D --defined-only "$PREFIX/lib/libmpi.so.12" | awk '$3 ~ /^P?MPI_/ && $2 ~ /[TW]/ { print "void " $3 "(void) { __builtin_trap(); }" }' |
    cc -shared -fPIC -x c - -Wl,-soname,libmpi.so.12 -o other/libmpi.so.12
link=(other/libmpi.so.12 "-Wl,--disable-new-dtags,-rpath,$PWD/other:$PWD")
cc -I"$PREFIX/include" -c "$ROOT/c-tests/tools/projects/sum.c"
cc sum.o "${link[@]}" -o program
check_sum "$(old_mpirun -n 2 ./program 2>&1)"
check_sum "$(old_mpirun -n 2 sh -c './program; true' 2>&1)"
! old_mpirun -n 1 mpirun --no-swap -n 1 ./program 2>/dev/null || fail "--no-swap did not undo the swap"

# A profiling library stays in front of the MPI, and a child is not given our library.
cat >tool.c <<'END'
#include <stdlib.h>
int PMPI_Finalize(void);
int MPI_Finalize(void) { return system("echo tool saw $LD_PRELOAD") + PMPI_Finalize(); }
END
cc -shared -fPIC tool.c -o libtool.so
cc sum.o -L. -ltool "${link[@]}" -o profiled
matches "$(old_mpirun -n 2 ./profiled)" "^tool saw $PWD/old.so:[^:]*/libstride_preload.so$"

opens='import ctypes, sys; ctypes.CDLL(sys.argv[1])'
matches "$(old_mpirun -n 1 python3 -c "$opens" "$PWD/other/libmpi.so.12" 2>&1)" 'other/libmpi.so.12 was not swapped'
