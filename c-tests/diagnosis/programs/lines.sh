# shellcheck shell=bash
# What the tests of faults.c share. $1 says on how many hosts they run.
source "$(dirname "${BASH_SOURCE[0]}")/../../common/check.sh"

programs=$ROOT/c-tests/diagnosis/programs
mpicc -g -O0 "$programs/faults.c" -o faults
ulimit -Sc 0
flags=(--timeout 100 --bind-to none)
[[ ${1-} != two_hosts ]] || flags+=(-launcher fork -hosts "a,b" -x UCX_NET_DEVICES=lo)

# frame FUNCTION: a pattern for the line of a stack that shows the function at its marked line.
frame() { echo "^    $1 at .*/faults.c:$(grep -n "/\* at $1 \*/" "$programs/faults.c" | cut -d: -f1)( |$)"; }

# ends STATUS ARGUMENT...: runs a job, and leaves what it printed in $log.
ends() {
    local status=0
    log=$(mpirun "${flags[@]}" "${@:2}" 2>&1) || status=$?
    ((status == $1)) || fail "status $status from ${*:2}: $log"
}

lacks() { ! grep -qE -- "$2" <<<"$1" || fail "/$2/ in: $1"; }
