#!/bin/bash
# --check names the program's own caller of a library's mistake, can go on, and takes suppressions.
# tags: erroneous native
# timeout: 200
# case: one_host
# case: two_hosts
source "$(dirname "$0")/programs/lines.sh"

cat >solver.c <<'END'
#include <mpi.h>
int solve(int rank) {
    int out = 7, in = 0;
    MPI_Sendrecv(&out, 1, MPI_INT, rank ^ 1, 0, &in, 1, MPI_FLOAT, rank ^ 1, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    return in;
}
END
cat >app.c <<'END'
#include <mpi.h>
#include <stdio.h>
int solve(int rank);
int main(void) {
    int rank, sum = 0;
    MPI_Init(0, 0), MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    for (int step = 0; step < 10; step++) sum += solve(rank);
    MPI_Comm_dup(MPI_COMM_WORLD, &(MPI_Comm){0});
    if (!rank) printf("sum %d\n", sum);
    return MPI_Finalize();
}
END
mpicc -shared -fPIC solver.c -o libsolver.so.3
mpicc -g app.c "$PWD/libsolver.so.3" -o app

ends 1 --check -n 2 ./app
matches "$log" '^    main at .*app.c:7$'
lacks "$log" "^sum|where the job failed"

ends 0 --check-continue -n 4 ./app
for line in "^sum 70$" "^stride: ranks .*: check: error: the type signatures" "^    solve in libsolver.so.3" \
    "kind leak" "errors in 1 place, and went on"; do matches "$log" "$line"; done
(($(grep -c "check: error" <<<"$log") < 4)) || fail "repeated: $log"

for rule in 'signature library libsolver' '* library libsol*.so.3' 'Signature function solve # known' signature; do
    printf '\xef\xbb\xbf# Ours\r\n\r\n%s\r\nleak function main' "$rule" >rules
    ends 0 --check-suppressions rules -n 2 ./app
    same "$log" "sum 70"
done
printf 'leak library libsolver\nsignature library libsolve\nsignature function sol\n' >rules
ends 1 --check-suppressions rules -n 2 ./app
matches "$log" "kind signature"
printf 'leak\nleek\n' >rules
ends 1 --check-suppressions rules -n 2 ./app
matches "$log" 'rules.*2.*"leek" is no kind'
