# shellcheck shell=bash
# What test scripts share. They start in an empty directory, with the installation in $PREFIX.
set -euo pipefail

ROOT=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
# Downloads are kept here from run to run.
CACHE=$ROOT/build/conformance

fail() {
    echo "CHECK FAILED: $*" >&2
    exit 1
}

skip() {
    echo "$*"
    exit 77
}

# same GOT WANTED
same() { [[ $1 == "$2" ]] || fail "got '$1', not '$2'"; }

# matches TEXT REGEX
matches() { grep -qE -- "$2" <<<"$1" || fail "no /$2/ in: $1"; }

# on_stride RANKS COMMAND...: runs a job, and asserts from the loader's own log that every rank loaded our
# library and nothing of another MPI.
on_stride() {
    local ranks=$1 logs
    logs=$(mktemp -d -p "$PWD")
    "$PREFIX/bin/mpirun" -n "$ranks" -x LD_DEBUG=libs -x LD_DEBUG_OUTPUT="$logs/rank" "${@:2}" || fail "status $? from: ${*:2}"
    sed -n 's/.*calling init: //p' "$logs"/* | grep -E '/lib(mpi|open-pal|open-rte)[^/]*$' >"$logs.all" || true
    ! grep -vF "$PREFIX/lib/" "$logs.all" >&2 || fail "another MPI was loaded"
    (($(grep -cE '/libmpi(_abi)?\.so\.[0-9]+$' "$logs.all") >= ranks)) || fail "not every rank loaded our library"
}

# on_openmpi RANKS COMMAND...: runs a job on Debian's Open MPI, and asserts that every rank loaded that one.
on_openmpi() {
    local ranks=$1 logs
    logs=$(mktemp -d -p "$PWD")
    mpirun.openmpi --allow-run-as-root --oversubscribe --mca pml ob1 --mca btl self,vader --mca osc ^ucx \
        --mca oob_tcp_if_include lo --mca mpi_yield_when_idle 1 -n "$ranks" \
        -x LD_DEBUG=libs -x LD_DEBUG_OUTPUT="$logs/rank" "${@:2}" || fail "status $? on Open MPI from: ${*:2}"
    (($(cat "$logs"/* | grep -cE 'calling init: (/usr)?/lib/[^/]+/libmpi\.so\.40$') >= ranks)) || fail "not every rank loaded Open MPI"
}

# close_to GOT WANTED TOLERANCE: two lists of numbers are equal but for a relative error.
close_to() {
    awk -v got="$1" -v wanted="$2" -v tolerance="$3" 'BEGIN {
        count = split(got, ours)
        if (!count || count != split(wanted, theirs)) exit 1
        for (i = 1; i <= count; i++) if (ours[i] !~ /^-?[0-9]/ || (ours[i] - theirs[i]) ^ 2 > (tolerance * theirs[i]) ^ 2) exit 1
    }' || fail "got '$1', not '$2' to within $3"
}

# python_with NAME REQUIREMENT...: prints the path of a virtual environment that holds these packages.
python_with() {
    local environment=$CACHE/$1
    if [[ ! -e $environment/complete ]]; then
        python3 -m venv "$environment" && "$environment/bin/pip" install -q "${@:2}" >&2 && touch "$environment/complete"
    fi || fail "cannot install ${*:2}"
    echo "$environment"
}

# What tools/projects/sum.c prints at two ranks.
check_sum() { matches "$1" '^2 ranks, sum 1, on Stride MPI'; }

# use_abi NAME: makes the wrappers build for it, or skips the test if it was not built.
use_abi() {
    local -A libraries=([mpich]=libmpi.so.12 [openmpi]=libmpi.so.40 [standard]=libmpi_abi.so.1)
    [[ -e $PREFIX/lib/${libraries[$1]} ]] || skip "the ABI $1 was not built"
    export STRIDE_ABI=$1
}
